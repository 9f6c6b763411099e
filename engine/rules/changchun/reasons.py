"""Why a hand does not win in Changchun, and what is said beside a score."""

from functools import cache

from ...scoring.patterns import Reason
from ...text import Text, listed
from ...tiles.tile import Tile

NO_TERMINAL = Reason(
    "no_terminal",
    Text("No 1, 9, wind or dragon: Changchun needs at least one.", "没有幺九或字牌：长春麻将不能断幺九。"),
)
NO_PUNG = Reason(
    "no_pung", Text("No pung: Changchun needs a pung, a kong or an egg.", "没有叉：长春麻将必须有刻子、杠或蛋。")
)
NOT_OPEN = Reason(
    "not_open",
    Text(
        "Not open: Changchun needs a chow, pung or kong claimed from a discard.",
        "没有开门：长春麻将必须吃、碰或明杠过才能和。",
    ),
)
NOT_DECLARED_READY = Reason(
    "not_declared", Text("Not declared: Changchun needs ready to be declared first.", "没有报听：长春麻将必须先报听。")
)
TOO_SOON = Reason(
    "just_declared",
    Text(
        "Too soon: a player who declares ready can win only from their own next turn.",
        "刚刚报听：要再次轮到自己之后才能和。",
    ),
)

NOTHING_EXTRA = Text("Changchun pays nothing extra for this: {facts}.", "长春麻将不为此加番：{facts}。")
OWN_SHARES = Text("The discarder had declared, so each loser pays their own share.", "点炮者已报听，三家各付各的。")
STOOD_FOR = Text("The treasure, {tile}, stands for {meant}.", "宝牌{tile}当作{meant}。")
DISCARD_NOT_WILD = Text(
    "Even if {tile} was the treasure, only a drawn copy is wild, not a discarded one.",
    "即使{tile}是宝牌，也只有自己摸到才算，别人打出的不算。",
)


@cache
def not_named(*patterns: Text) -> Text:
    message = Text(
        "Not named when declaring ready, so not counted: {patterns}.", "报听时没有报，所以不计：{patterns}。"
    )
    return message.format(patterns=listed(patterns))


def treasure_question(tile: Tile) -> Reason:
    message = Text(
        "Was the {name} ({tile}) the treasure? If it was, and was drawn, the hand wins.",
        "{name}（{tile}）是宝牌吗？如果是摸宝，这手牌就和了。",
    )
    return Reason("maybe_treasure", message.format(name=tile.name, tile=tile), {"facts": {"treasure": "drawn"}})
