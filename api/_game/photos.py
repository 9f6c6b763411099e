"""A hand for an entry, from a photo that must leave no doubt."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from .._doubts import Doubt
from .._finding import Corrections, Source, find_hand
from .._judging import judge
from ..engine.errors import TilesightError
from ..engine.referee.entries.moves import Win
from ..engine.referee.judging.play import Play
from ..engine.referee.judging.valuing import situation_now
from ..engine.text import Text
from ..engine.tiles.hand import Hand

if TYPE_CHECKING:
    from ..vision.taught_set import TaughtSet


class DoubtError(TilesightError):
    """A photo's tiles are in doubt in a way that changes the score, so nothing was recorded."""

    def __init__(self, hand: Hand, doubts: tuple[Doubt, ...]) -> None:
        self.doubts = doubts
        message = Text("The photo was read as {hand}, but not for certain, so nothing was recorded. {doubt}")
        super().__init__("doubt", message.format(hand=hand, doubt=doubts[0].text))


def sure_hand(
    play: Play,
    source: Source,
    win: Mapping[str, object] | None,
    corrections: Corrections | None = None,
    taught: "TaughtSet | None" = None,
) -> Hand:
    """The hand in a photo or in the notation, for the entry `win`, or with None for a hand that did not win."""
    found = find_hand(source, play.rules, corrections, taught)
    if found.reading is not None:
        situation = situation_now(play, play.forms.read_as(Win, win)) if win else None
        if doubts := tuple(doubt for doubt in judge(found, play.rules, situation).doubts if doubt.matters or not win):
            raise DoubtError(found.hand, doubts)
    return found.hand
