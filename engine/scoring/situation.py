"""Everything about a win that the tiles do not show."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import Any, TypedDict

from ..options.values import tidy
from ..tiles.seats import seat_codes
from ..tiles.tile import WINDS, Tile

Payments = dict[int, float]
"""Points gained (or lost, if negative) by each seat."""


class Given(TypedDict, total=False):
    """What a user may add to a request, as they would write it."""

    winner: str
    win_tile: str
    melds: str
    discarder: str
    self_draw: bool
    facts: Mapping[str, object]
    options: Mapping[str, object]


@dataclass(frozen=True, slots=True)
class Situation:
    """Seats count from 0. Make one with `RuleSet.situation`, which checks it and fills in `facts`.

    `given` names the facts that were stated. `how_given` is false until someone says how the tile came, and
    `winner_given` until they say whose hand it is.
    """

    players: int = 4
    winner: int = 1
    dealer: int = 0
    round: int = 0
    discarder: int | None = None
    facts: Mapping[str, Any] = field(default_factory=dict)
    given: frozenset[str] = frozenset()
    how_given: bool = True
    winner_given: bool = True

    @property
    def self_draw(self) -> bool:
        return self.discarder is None

    @property
    def losers(self) -> list[int]:
        seats = [*range(self.players)]
        del seats[self.winner]
        return seats

    @property
    def seat_wind(self) -> Tile:
        """The winner's wind: the dealer is East."""
        return WINDS[(self.winner - self.dealer) % self.players]

    @property
    def round_wind(self) -> Tile:
        return WINDS[self.round]

    def dealing_with(self, payers: Iterable[int]) -> tuple[int, ...]:
        """The payers who are the dealer, or who pay the dealer."""
        return tuple([seat for seat in payers if self.dealer in (seat, self.winner)])

    def collect(self, shares: Mapping[int, float]) -> Payments:
        """Payments in which each of these seats pays the winner its share."""
        payments: Payments = dict.fromkeys(range(self.players), 0)
        for seat, share in shares.items():
            payments[seat] = -share
        payments[self.winner] = sum(shares.values())
        return payments

    def by_seat_code(self, payments: Mapping[int, float]) -> dict[str, float]:
        """Payments as JSON shows them, with every seat present."""
        codes, nothing = _nothing_by_code(self.players)
        named = nothing.copy()
        for seat, amount in payments.items():
            if amount:
                named[codes[seat]] = amount if type(amount) is int else tidy(amount)
        return named

    def with_fact(self, id: str, value: Any) -> "Situation":
        facts, given = {**self.facts, id: value}, self.given | {id}
        seats = self.players, self.winner, self.dealer, self.round, self.discarder
        return Situation(*seats, facts, given, self.how_given, self.winner_given)


@cache
def _nothing_by_code(players: int) -> tuple[tuple[str, ...], dict[str, float]]:
    return seat_codes(players), dict.fromkeys(seat_codes(players), 0)
