"""Entries that are about the game and not its play: adjustments, penalties, who deals, stopping and playing on."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated

from ...options.values import Number
from ...text import Text
from .entry import Entry, Field, a_player
from .values import POINTS, ByPlayer, Player, Remark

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
class Penalty(_Housekeeping):
    """Take points from a player and give them to nobody. Settling up leaves them out."""

    kind, title, settled = "penalty", Text("Penalty that nobody collects"), False

    player: Annotated[
        str,
        Field(Text("Player"), Text("Who is penalised?"), lambda forms: Player(forms.players + forms.left)),
    ]
    points: Annotated[
        float,
        Field(Text("Points"), Text("How many points do they lose?"), Number(0, POINTS.most, whole=False)),
    ]
    reason: Annotated[str, Field(Text("Reason"), Text("What is the penalty for?"), Remark())] = ""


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
