"""Where editions of the Chinese Official rules differ, and the facts of a win."""

from dataclasses import replace

from ...options.settings import Option
from ...options.values import Choice, Number
from ...scoring.facts import KONG_BLOOM, LAST_TILE, ROBBING_KONG, Fact
from ...scoring.situation import Situation
from ...text import Text
from ...tiles.hand import Hand


def _points(*values: int) -> Choice:
    return Choice({str(value): Text("{count} point", plural="{count} points").format(count=value) for value in values})


OPTIONS = (
    Option("minimum", Text("Minimum"), Text("The points that a win needs, flowers aside."), Number(0, 88), 8),
    Option("base", Text("Base"), Text("What every loser pays, apart from the hand's points."), Number(0, 1000), 8),
    Option(
        "two_concealed_kongs",
        Text("Two concealed kongs"),
        Text("The international edition gives 8."),
        _points(6, 8),
        "6",
    ),
    Option(
        "melded_and_concealed_kongs",
        Text("One melded and one concealed kong"),
        Text("The international edition gives 6."),
        _points(5, 6),
        "5",
    ),
    Option(
        "concealed_self_draw",
        Text("Self-drawn seven pairs and the like"),
        Text(
            "What a self-draw adds to a hand that is always concealed: seven pairs, thirteen orphans, honours and "
            "knitted tiles, nine gates or four concealed pungs."
        ),
        Choice(
            {
                "self_draw": Text("Self-drawn, 1 point"),
                "fully_concealed": Text("Fully concealed hand, 4 points"),
            }
        ),
        "self_draw",
    ),
    Option(
        "knitted_distance",
        Text("Count knitted shapes towards ready"),
        Text("When off, the distance to ready ignores knitted shapes until the hand is ready on one."),
        default=True,
    ),
    Option(
        "false_win",
        Text("False win"),
        Text("Officially it pays each player 10 with too few fan, or 20 with no winning shape, and the hand is dead."),
        Choice({"free": Text("No penalty"), "official": Text("The official penalty")}),
        "free",
    ),
    Option(
        "change_seats",
        Text("Change seats", context="option"),
        Text("Four players change seats after each round: A B C D, then B A D C, C D B A and D C A B."),
    ),
)

PRESET_NAMES = {"international": Text("International")}
PRESETS = {
    "international": {
        "two_concealed_kongs": "8",
        "melded_and_concealed_kongs": "6",
        "concealed_self_draw": "fully_concealed",
    }
}


def _needs_no_hidden_copy(hand: Hand, situation: Situation) -> Text | None:
    if hand.winning in hand.standing:
        return Text("the winner holds another {tile} that is not on the table").format(tile=hand.winning)
    return None


FACTS = (
    KONG_BLOOM,
    ROBBING_KONG,
    replace(LAST_TILE, name=Text("Last tile of the wall")),
    Fact(
        "last_copy",
        Text("Last tile of its kind"),
        Text("The other three copies of the winning tile were among the discards and melds."),
        check=_needs_no_hidden_copy,
    ),
)
