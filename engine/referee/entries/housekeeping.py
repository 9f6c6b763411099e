"""Entries that are about the game and not its play: adjustments, who deals and plays, stopping and playing on."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated

from ...options.values import Number
from ...text import Text
from .entry import Entry, Field, a_player, player_field
from .values import POINTS, ByPlayer, Newcomer, Remark

_MOST_ROUNDS = 1000


class _Housekeeping(Entry):
    in_play, minor = False, True


@dataclass(frozen=True, kw_only=True)
class Adjust(_Housekeeping):
    """Add or take away points, with a reason."""

    kind, title = "adjust", Text("Adjust points", "调整分数")

    points: Annotated[
        Mapping[str, float],
        Field(
            Text("Points", "分数"),
            Text("What does each player gain or lose?", "每人加减多少分？"),
            lambda forms: ByPlayer(forms.players + forms.left, POINTS),
        ),
    ]
    reason: Annotated[
        str, Field(Text("Reason", "原因"), Text("Why are the points adjusted?", "为什么调整分数？"), Remark())
    ]


@dataclass(frozen=True, kw_only=True)
class SetDealer(_Housekeeping):
    """Say who really deals this hand."""

    kind, title, redeals = "deal", Text("Set the dealer", "指定庄家"), True

    dealer: Annotated[str, Field(Text("Dealer", "庄家"), Text("Who deals?", "谁坐庄？"), a_player)]
    round: Annotated[
        int | None,
        Field(
            Text("Round", "圈"),
            Text("Which round is it, counting from 1?", "这是第几圈？"),
            Number(1, _MOST_ROUNDS),
            when=lambda forms: forms.has_rounds,
        ),
    ] = None


@dataclass(frozen=True, kw_only=True)
class Substitute(_Housekeeping):
    """Give a player's seat to someone else, between hands."""

    kind, title, redeals, listed = "substitute", Text("Change a player", "换人"), True, False

    player: Annotated[str, player_field(Text("Who leaves?", "谁下场？"))]
    newcomer: Annotated[str, Field(Text("Newcomer", "上场者"), Text("Who takes the seat?", "谁上场？"), Newcomer())]


@dataclass(frozen=True)
class End(_Housekeeping):
    """End the game, and show who pays whom."""

    kind, title = "end", Text("End the game", "结束本局")


@dataclass(frozen=True)
class PlayOn(_Housekeeping):
    """Go on past the end of the game."""

    kind, title = "play_on", Text("Play on", "继续玩")
