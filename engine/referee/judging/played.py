"""What the records of one hand say so far. Policies look at it, and change nothing."""

from collections.abc import Iterable, Mapping
from typing import Any, Generic, NamedTuple, TypeVar

from ...options.values import Seat, Seats
from ...scoring.situation import Payments, Situation
from ...text import Text
from ...tiles.seats import parse_seat
from ...tiles.tile import WINDS
from ..entries.entry import E, Entry, Forms
from ..entries.moves import Win
from ..entries.questions import refusal
from ..entries.values import FactValues
from .records import POT, Deal, Points, Record, net

Totals = Mapping[str, Points]
_Entry = TypeVar("_Entry", bound=Entry, covariant=True)


class Move(NamedTuple, Generic[_Entry]):
    """An entry of play, with its record."""

    entry: _Entry
    record: Record


class Played:
    def __init__(
        self, forms: Forms, deal: Deal, records: Iterable[Record], pot_before: Points, totals_before: Totals
    ) -> None:
        self.forms = forms
        self.rules = forms.rules
        self.deal = deal
        self.records = list(records)
        self.pot_before = pot_before
        self.totals_before = totals_before
        self._entries: dict[int, Entry] = {}

    @property
    def dealer(self) -> str:
        return self.deal.dealer

    @property
    def seats(self) -> list[str]:
        """The players from the dealer on, so that seat 0 is East."""
        return self.in_turn_from(self.dealer)

    def in_turn_from(self, player: str) -> list[str]:
        first = self.deal.players.index(player)
        return [*self.deal.players[first:], *self.deal.players[:first]]

    @property
    def pot(self) -> Points:
        return self.pot_before + net(self.records).get(POT, 0)

    def total(self, player: str) -> Points:
        """What a player holds at this point of the game."""
        return self.totals_before.get(player, 0) + net(self.records).get(player, 0)

    @property
    def moves(self) -> list[Move[Entry]]:
        """Play itself, without adjustments and the like."""
        records = [record for record in self.records if self.forms.kinds[record.kind].in_play]
        for record in records:
            if record.id not in self._entries:
                self._entries[record.id] = self.forms.restore(record.said)
        return [Move(self._entries[record.id], record) for record in records]

    @property
    def last_move(self) -> Move[Entry] | None:
        """Leaving out what was only implied by someone's tiles."""
        return next((move for move in reversed(self.moves) if move.record.implied_by is None), None)

    def of_kind(self, kind: type[E], player: str | None = None) -> list[Move[E]]:
        """The moves of one kind, perhaps of one player, leaving out any that were robbed."""
        robbed = {record.result.robbed for record in self.records if record.result}
        return [
            Move(entry, record)
            for entry, record in self.moves
            if isinstance(entry, kind) and record.id not in robbed and player in (None, entry.involved[0])
        ]

    @property
    def winners(self) -> list[str]:
        return [entry.winner for entry, _ in self.moves if isinstance(entry, Win)]

    @property
    def active(self) -> list[str]:
        """The players who are still in the hand."""
        return self.active_after(None)

    def active_after(self, wins: int | None) -> list[str]:
        gone = self.winners[:wins]
        return [player for player in self.deal.players if player not in gone]

    def others(self, player: str) -> list[str]:
        return [other for other in self.deal.players if other != player]

    def require_active(self, *players: str | None) -> None:
        winners = self.winners
        for player in players:
            if player in winners:
                raise refusal(
                    "left_the_hand",
                    Text("{player} has already won and left this hand; name a player who is still in."),
                    player=player,
                )

    def dead_by(self, player: str) -> Record | None:
        """The entry that made this player's hand dead, if any did."""
        dead = (move for move in self.moves if move.entry.leaves_hand_dead(self.rules))
        return next((record for entry, record in dead if entry.involved[0] == player), None)

    def require_alive(self, player: str) -> None:
        if record := self.dead_by(player):
            raise refusal(
                "dead_hand",
                Text("{player}'s hand is dead, so it cannot win or be ready; if that is wrong, delete entry {id}."),
                player=player,
                id=record.id,
            )

    def situation(self, winner: str, discarder: str | None, facts: FactValues) -> Situation:
        """A win as the rules see it."""
        seats = self.seats
        return self.rules.situation(
            players=len(seats),
            winner=seats.index(winner) + 1,
            round=self.deal.round % len(WINDS) + 1,
            discarder=None if discarder is None else seats.index(discarder) + 1,
            self_draw=discarder is None,
            facts={id: self._with_seats(id, value) for id, value in facts.items()},
        )

    def _with_seats(self, fact: str, value: Any) -> Any:
        kind = self.rules.fact_by_id[fact].kind
        if isinstance(kind, Seats):
            return [self.seats.index(name) + 1 for name in value or ()]
        return self.seats.index(value) + 1 if isinstance(kind, Seat) and value else value

    def with_names(self, facts: FactValues) -> FactValues:
        """Facts as a lone hand has them, with players' names in place of seats."""
        seats, named = self.seats, dict(facts)
        for id, value in facts.items():
            if isinstance(kind := self.rules.fact_by_id[id].kind, Seats) and value:
                named[id] = [seats[parse_seat(seat, len(seats))] for seat in value]
            elif isinstance(kind, Seat) and value:
                named[id] = seats[parse_seat(value, len(seats))]
        return named

    def by_name(self, shares: Payments) -> dict[str, float]:
        seats = self.seats
        return {seats[seat]: share for seat, share in shares.items()}
