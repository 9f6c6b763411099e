"""Where editions of the Chinese Official rules differ, and the facts of a win."""

from dataclasses import replace

from ...options.settings import Option
from ...options.values import Choice, Number
from ...scoring.facts import KONG_BLOOM, LAST_TILE, ROBBING_KONG, Fact
from ...scoring.situation import Situation
from ...text import Text
from ...tiles.hand import Hand


def _points(*values: int) -> Choice:
    return Choice({str(value): Text(f"{value} points", f"{value} 分") for value in values})


OPTIONS = (
    Option(
        "minimum",
        Text("Minimum", "起和分"),
        Text("The points that a win needs, flowers aside.", "和牌至少要有的分数，花牌不算在内。"),
        Number(0, 88),
        8,
    ),
    Option(
        "base",
        Text("Base", "底分"),
        Text("What every loser pays, apart from the hand's points.", "番分之外，每位未和牌者都要付的分数。"),
        Number(0, 1000),
        8,
    ),
    Option(
        "two_concealed_kongs",
        Text("Two concealed kongs", "双暗杠"),
        Text("The international edition gives 8.", "国际版规则计 8 分。"),
        _points(6, 8),
        "6",
    ),
    Option(
        "melded_and_concealed_kongs",
        Text("One melded and one concealed kong", "明暗杠"),
        Text("The international edition gives 6.", "国际版规则计 6 分。"),
        _points(5, 6),
        "5",
    ),
    Option(
        "concealed_self_draw",
        Text("Self-drawn seven pairs and the like", "七对等牌型自摸"),
        Text(
            "What a self-draw adds to a hand that is always concealed: seven pairs, thirteen orphans, honours and "
            "knitted tiles, nine gates or four concealed pungs.",
            "七对、十三幺、全不靠、七星不靠、九莲宝灯、四暗刻这些必然门清的牌型，自摸时加计哪个番种。",
        ),
        Choice(
            {
                "self_draw": Text("Self-drawn, 1 point", "自摸，1 分"),
                "fully_concealed": Text("Fully concealed hand, 4 points", "不求人，4 分"),
            }
        ),
        "self_draw",
    ),
    Option(
        "knitted_distance",
        Text("Count knitted shapes towards ready", "上听数计入组合龙和全不靠"),
        Text(
            "When off, the distance to ready ignores knitted shapes until the hand is ready on one.",
            "关闭后，组合龙和全不靠只在已经听牌时才计入上听数。",
        ),
        default=True,
    ),
)

PRESETS = {
    "international": {
        "two_concealed_kongs": "8",
        "melded_and_concealed_kongs": "6",
        "concealed_self_draw": "fully_concealed",
    }
}


def _needs_no_hidden_copy(hand: Hand, situation: Situation) -> Text | None:
    if hand.winning in hand.standing:
        message = Text("the winner holds another {tile} that is not on the table", "和牌者手里还有一张没亮出的 {tile}")
        return message.format(tile=hand.winning)
    return None


FACTS = (
    KONG_BLOOM,
    ROBBING_KONG,
    replace(LAST_TILE, name=Text("Last tile of the wall", "妙手回春或海底捞月")),
    Fact(
        "last_copy",
        Text("Last tile of its kind", "和绝张"),
        Text(
            "The other three copies of the winning tile were among the discards and melds.",
            "和的那种牌，另外三张都已在牌池或亮出的牌中。",
        ),
        check=_needs_no_hidden_copy,
    ),
)
