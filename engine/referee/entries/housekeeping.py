"""Entries that are about the game and not its play: adjustments, who deals, stopping and playing on."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated

from ...options.values import Number
from ...text import Text
from .entry import Entry, Field, a_player
from .values import POINTS, ByPlayer, Remark

_MOST_ROUNDS = 1000


class _Housekeeping(Entry):
    in_play, minor = False, True


@dataclass(frozen=True, kw_only=True)
class Adjust(_Housekeeping):
    """Add or take away points, with a reason."""

    kind, title = "adjust", Text("Adjust points")

    points: Annotated[
        Mapping[str, float],
        Field(
            Text("Points"),
            Text("What does each player gain or lose?"),
            lambda forms: ByPlayer(forms.players + forms.left, POINTS),
        ),
    ]
    reason: Annotated[str, Field(Text("Reason"), Text("Why are the points adjusted?"), Remark())]


@dataclass(frozen=True, kw_only=True)
class SetDealer(_Housekeeping):
    """Say who really deals this hand."""

    kind, title, redeals = "deal", Text("Set the dealer"), True

    dealer: Annotated[str, Field(Text("Dealer"), Text("Who deals?"), a_player)]
    round: Annotated[
        int | None,
        Field(
            Text("Round"),
            Text("Which round is it, counting from 1?"),
            Number(1, _MOST_ROUNDS),
            when=lambda forms: forms.has_rounds,
        ),
    ] = None


@dataclass(frozen=True)
class End(_Housekeeping):
    """End the game, and show who pays whom."""

    kind, title = "end", Text("End the game")


@dataclass(frozen=True)
class PlayOn(_Housekeeping):
    """Go on past the end of the game."""

    kind, title = "play_on", Text("Play on")
