"""A hand in play: what its records so far say, and the judging of one more entry."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from itertools import count
from typing import TYPE_CHECKING, Any

from ..options.values import Seat, Seats
from ..scoring.facts import Fact
from ..scoring.situation import Payments, Situation
from ..text import Text
from .log import Deal, Entry, HandLog, Record, Transfer
from .questions import Question, refusal

if TYPE_CHECKING:
    from .table import Table

ROUND_WINDS = 4
_BEING_JUDGED = 0


class Play:
    """`offers` are questions that need no answer, about what was assumed.

    While `editing`, a hand may disagree with the kongs in the log, so that the two can be mended one at a time.
    """

    def __init__(
        self, table: "Table", deal: Deal, records: Iterable[Record] = (), next_id: int = 1, editing: bool = False
    ) -> None:
        self.table = table
        self.rules = table.rules
        self.deal = deal
        self.records = list(records)
        self.editing = editing
        self.offers: list[Question] = []
        self._ids: Iterator[int] = count(next_id)

    @property
    def dealer(self) -> str:
        return self.deal.dealer

    @property
    def seats(self) -> list[str]:
        """The players from the dealer on, so that seat 0 is East."""
        return self.table.in_turn_from(self.dealer)

    def of_kind(self, kind: str, player: str | None = None) -> list[Record]:
        """The records of one kind, perhaps of one player, leaving out any that were robbed."""
        robbed = {record.result.get("robbed") for record in self.records if record.result}
        return [
            record
            for record in self.records
            if record.kind == kind and record.id not in robbed and player in (None, record.entry.get("player"))
        ]

    @property
    def moves(self) -> list[Record]:
        """The records of play itself, without adjustments and the like."""
        return [record for record in self.records if self.table.kinds[record.kind].in_play]

    @property
    def winners(self) -> list[str]:
        return [record.entry["winner"] for record in self.of_kind("win")]

    @property
    def active(self) -> list[str]:
        """The players who are still in the hand."""
        return self.active_after(len(self.winners))

    def active_after(self, wins: int) -> list[str]:
        gone = self.winners[:wins]
        return [player for player in self.table.players if player not in gone]

    def others(self, player: str) -> list[str]:
        return [other for other in self.table.players if other != player]

    @property
    def ended(self) -> bool:
        return self.table.ends_hand([record.entry for record in self.records])

    def require_active(self, *players: str | None) -> None:
        for player in players:
            if player in self.winners:
                raise refusal(
                    "left_the_hand",
                    "{player} has already won and left this hand; name a player who is still in.",
                    "{player} 已经和牌，退出了这一盘；请选还在打的玩家。",
                    player=player,
                )

    def situation(self, winner: str, discarder: str | None, facts: Mapping[str, Any]) -> Situation:
        """A win as the rules see it. `facts` name players where the rules have seats."""
        seats = self.seats
        return self.rules.situation(
            players=len(seats),
            winner=seats.index(winner) + 1,
            round=self.deal.round % ROUND_WINDS + 1,
            discarder=None if discarder is None else seats.index(discarder) + 1,
            self_draw=discarder is None,
            facts={id: self._with_seats(self.rules.fact_by_id[id], value) for id, value in facts.items()},
        )

    def _with_seats(self, fact: Fact, value: Any) -> Any:
        if isinstance(fact.kind, Seats):
            return [self.seats.index(name) + 1 for name in value or ()]
        return self.seats.index(value) + 1 if isinstance(fact.kind, Seat) and value else value

    def by_name(self, shares: Payments) -> dict[str, float]:
        seats = self.seats
        return {seats[seat]: share for seat, share in shares.items()}

    def add(self, typed: Mapping[str, Any], id: int | None = None, implied_by: int | None = None) -> Record:
        """Judge an entry and append it. If it ends the hand, it also carries what is settled then."""
        entry = self.table.read(typed)
        kind = self.table.kinds[entry["kind"]]
        if kind.in_play and self.ended and implied_by is None and not entry.get("same_discard"):
            raise refusal(
                "hand_over",
                "The hand has ended by then; put this entry earlier in it, or in the next hand.",
                "那时这一盘已经结束；请把这条记录放到前面，或记入下一盘。",
            )
        count_before = len(self.records)
        text, transfers, masked, notes, result = kind.judge(self, entry)
        id = id or next(self._ids)
        self.records[count_before:] = [replace(implied, implied_by=id) for implied in self.records[count_before:]]
        record = Record(id, entry, text, _about(transfers, id, kind.id), masked, tuple(notes), result, implied_by)
        self.records.append(record)
        if kind.in_play and self.ended and implied_by is None:
            transfers, notes = self.table.settle_hand(self)
            record = replace(record, transfers=(*record.transfers, *transfers), notes=(*record.notes, *notes))
            self.records[-1] = record
        return record

    def imply(self, entry: Entry) -> Record:
        """Add what the tiles of the entry being judged show to have happened before it."""
        return self.add(entry, implied_by=_BEING_JUDGED)

    def amend(self, record: Record, changes: Mapping[str, Any]) -> None:
        """Judge an earlier record again in its place, now that more is known of it."""
        place = self.records.index(record)
        then = Play(self.table, self.deal, self.records[:place], editing=self.editing)
        self.records[place] = then.add(record.entry | dict(changes), record.id, record.implied_by)

    def log(self) -> HandLog:
        return HandLog(self.deal, tuple(self.records), self.table.next_deal(self) if self.ended else None)


def _about(transfers: Iterable[Transfer], id: int, kind: str) -> tuple[Transfer, ...]:
    """Kong payments point at their kong, so that a refund can find them."""
    return tuple(each._replace(about=id) if kind == "kong" else each for each in transfers)


def how_won(discarder: str | None) -> Text:
    if discarder is None:
        return Text("by self-draw", "自摸")
    return Text("on {name}'s discard", "{name} 点炮").format(name=discarder)
