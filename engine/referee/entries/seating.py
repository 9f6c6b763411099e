"""Entries about who sits where. All are made between hands."""

from dataclasses import dataclass
from typing import Annotated

from ...options.values import Kind
from ...text import Text
from .entry import Entry, Field, Forms
from .values import Newcomer, Player, Players


def anyone(forms: Forms) -> Kind:
    """A player, with a seat or without."""
    return Player(forms.players + forms.left)


class Seating(Entry):
    in_play, minor, redeals, listed = False, True, True, False


@dataclass(frozen=True, kw_only=True)
class Substitute(Seating):
    """Give a player's seat to someone else, between hands."""

    kind, title = "substitute", Text("Change a player")

    player: Annotated[str, Field(Text("Player"), Text("Who leaves?"), anyone)]
    newcomer: Annotated[str, Field(Text("Newcomer"), Text("Who takes the seat?"), Newcomer())]
    take_over: Annotated[bool, Field(Text("Take over"), Text("The seat's points pass to the newcomer."))] = False


@dataclass(frozen=True, kw_only=True)
class Reseat(Seating):
    """Sit in another order, between hands. The first named deals."""

    kind, title = "reseat", Text("Change seats")

    players: Annotated[
        tuple[str, ...],
        Field(
            Text("Players"),
            Text("Who sits where, in turn order from the next dealer?"),
            lambda forms: Players(forms.players + forms.left),
        ),
    ]


@dataclass(frozen=True, kw_only=True)
class Join(Seating):
    """Let in someone who comes late, to an empty seat or to wait for a turn."""

    kind, title = "join", Text("Add a player")

    newcomer: Annotated[str, Field(Text("Newcomer"), Text("Who joins?"), Newcomer())]


@dataclass(frozen=True, kw_only=True)
class Leave(Seating):
    """Let someone go early. Whoever has waited longest takes the seat, or it stays empty."""

    kind, title = "leave", Text("Leave the table")

    player: Annotated[str, Field(Text("Player"), Text("Who leaves?"), anyone)]
