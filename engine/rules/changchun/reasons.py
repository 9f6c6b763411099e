"""Why a hand does not win in Changchun, and what is said beside a score."""

from functools import cache

from ...scoring.patterns import Reason
from ...text import Text, listed
from ...tiles.tile import Tile

NO_TERMINAL = Reason("no_terminal", Text("No 1, 9, wind or dragon: Changchun needs at least one."))
NO_PUNG = Reason("no_pung", Text("No pung: Changchun needs a pung, a kong or an egg."))
NOT_OPEN = Reason("not_open", Text("Not open: Changchun needs a chow, pung or kong claimed from a discard."))
NOT_DECLARED_READY = Reason("not_declared", Text("Not declared: Changchun needs ready to be declared first."))
TOO_SOON = Reason("just_declared", Text("Too soon: a player who declares ready can win only from their own next turn."))

OPEN_FIRST = Reason("must_open", Text("The hand must open first: it cannot win until a chow, pung or kong is claimed."))
OPEN_FIRST_UNLESS_CLAIMED = Reason("must_open", Text("Unless one of its sets was claimed, the hand must open first."))
OPEN_FIRST_OR_PAIRS = Reason(
    "must_open", Text("The hand must open first, by claiming a chow, pung or kong, unless it wins as seven pairs.")
)
DECLARE_FIRST = Reason("must_declare", Text("Once the hand is ready, that must be declared before it can win."))

NOTHING_EXTRA = Text("Changchun pays nothing extra for this: {facts}.")
OWN_SHARES = Text("The discarder had declared, so each loser pays their own share.")
STOOD_FOR = Text("The treasure, {tile}, stands for {meant}.")
DISCARD_NOT_WILD = Text("Even if {tile} was the treasure, only a drawn copy is wild, not a discarded one.")


@cache
def not_named(*patterns: Text) -> Text:
    return Text("Not named when declaring ready, so not counted: {patterns}.").format(patterns=listed(patterns))


def treasure_question(tile: Tile) -> Reason:
    message = Text("Was the {tile} the treasure? If it was, and was drawn, the hand wins.")
    return Reason("maybe_treasure", message.format(tile=tile.spelt_out), {"facts": {"treasure": "drawn"}})
