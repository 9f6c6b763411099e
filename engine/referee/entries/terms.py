"""Entries about the whole game, past hands included. They belong to no hand."""

import unicodedata
from dataclasses import dataclass
from typing import Annotated

from ...options.values import Number, WrongValueError
from ...text import Text
from .entry import Entry, Field
from .seating import anyone
from .values import Newcomer


class _Stake(Number):
    def parse(self, typed: object, players: int) -> float:
        stake = super().parse(typed, players)
        if not stake and float(unicodedata.normalize("NFKC", str(typed))):
            raise WrongValueError(Text("use at most six decimal places."))
        return stake


STAKE = _Stake(0, 1_000_000, whole=False)


@dataclass(frozen=True, kw_only=True)
class Rename(Entry):
    """Change a player's name, in the hands already played too."""

    kind, title = "rename", Text("Rename a player")

    player: Annotated[str, Field(Text("Player"), Text("Whose name changes?"), anyone)]
    name: Annotated[str, Field(Text("New name"), Text("What is the new name?"), Newcomer())]


@dataclass(frozen=True, kw_only=True)
class Stake(Entry):
    """Say what one point is worth, in the hands already played too."""

    kind, title = "stake", Text("Stake", context="money")

    stake: Annotated[float, Field(title, Text("How much money is one point worth?"), STAKE)]


Terms = Rename | Stake
TERMS: dict[str, type[Terms]] = {Rename.kind: Rename, Stake.kind: Stake}
