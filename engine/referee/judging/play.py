"""A game's table, and a hand in play at it, to which entries are added."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import count
from types import MappingProxyType
from typing import Any, NamedTuple

from ...scoring.ruleset import RuleSet
from ...text import Text
from ..entries.entry import Entry, Forms
from ..entries.moves import Kong, shares_discard
from ..entries.questions import Question, refusal
from ..entries.values import POINTS
from .played import Move, Played, Totals
from .policies import Claims, Dealing, Dice, Ending, Evidence, Scoreboard, SidePayments, WithoutTiles
from .records import Deal, HandLog, Points, Record, Result, Transfer

_BEING_JUDGED = 0


class Judgement(NamedTuple):
    """What an entry comes to. `entry` is given where judging completed it, and `deal` where it changes that."""

    text: Text
    transfers: Sequence[Transfer] = ()
    masked: Text | None = None
    notes: Sequence[Text] = ()
    result: Result | None = None
    entry: Entry | None = None
    deal: Deal | None = None


Judges = Mapping[type[Entry], Callable[["Play", Any], Judgement]]
"""For each kind of entry, the function that judges it, and raises to refuse it."""


class Policies(NamedTuple):
    """How a game differs from a plain one. One of its `entries` replaces a usual one of the same `kind`."""

    dealing: type[Dealing] = Dealing
    side_payments: type[SidePayments] = SidePayments
    ending: type[Ending] = Ending
    claims: type[Claims] = Claims
    evidence: type[Evidence] = Evidence
    without_tiles: type[WithoutTiles] = WithoutTiles
    entries: Judges = MappingProxyType({})
    dice: type[Dice] = Dice
    scoreboard: type[Scoreboard] = Scoreboard


class Table:
    """A game's policies and kinds of entry, with its options chosen."""

    def __init__(self, rules: RuleSet, policies: Policies, judges: Judges) -> None:
        self.rules = rules
        self.dealing = policies.dealing(rules)
        self.dice = policies.dice(rules)
        self.scoreboard = policies.scoreboard(rules)
        self.side_payments = policies.side_payments(rules)
        self.ending = policies.ending(rules)
        self.claims = policies.claims(rules)
        self.evidence = policies.evidence(rules)
        self.without_tiles = policies.without_tiles(rules)
        self.kinds = {kind.kind: kind for kind in judges if kind.is_played(rules)}
        self.judges = {kind.kind: judge for kind, judge in judges.items()}

    def forms(self, players: tuple[str, ...], left: tuple[str, ...] = ()) -> Forms:
        most_winners, shared = self.ending.most_winners(len(players)), self.claims.shared_discards
        big_kongs, rounds = bool(self.side_payments.big_kongs()), bool(self.ending.rounds())
        return Forms(self.rules, self.kinds, players, left, most_winners, shared, big_kongs, rounds)


class Play(Played):
    """`offers` are questions that need no answer, about what was assumed.

    While `editing`, a hand may disagree with the kongs in the log, so that the two can be mended one at a time.
    An entry that the edit has not touched is `judging_again`, and nobody is there to answer a question about it.
    """

    def __init__(
        self,
        table: Table,
        deal: Deal,
        records: Iterable[Record] = (),
        pot_before: Points = 0,
        next_id: int = 1,
        totals_before: Totals = MappingProxyType({}),
    ) -> None:
        super().__init__(table.forms(deal.players, deal.waiting + deal.left), deal, records, pot_before, totals_before)
        self.table = table
        self.editing = False
        self.judging_again = False
        self.offers: list[Question] = []
        self._ids = count(next_id)

    @property
    def ended(self) -> bool:
        return self.table.ending.ends_hand([move.entry for move in self.moves], len(self.deal.players))

    def add(self, entry: Entry, id: int | None = None, implied_by: int | None = None) -> Record:
        """Judge an entry and append it. If it ends the hand, it also carries what is settled then."""
        may_end = entry.in_play and implied_by is None
        if may_end and self.ended and not shares_discard(entry):
            raise refusal(
                "hand_over",
                Text("The hand has ended by then; correct the entry that ended it, or put this one in the next hand."),
            )
        count_before = len(self.records)
        text, transfers, masked, notes, result, completed, deal = self.table.judges[entry.kind](self, entry)
        id = id or next(self._ids)
        if isinstance(entry, Kong):  # so that a refund can find its payments
            transfers = [each._replace(about=id) for each in transfers]
        if deal:
            self.deal, self.forms = deal, self.table.forms(deal.players, deal.waiting + deal.left)
        entry = self._entries[id] = completed or entry
        record = Record(id, entry.to_json(), text, tuple(transfers), masked, tuple(notes), result, implied_by)
        self.records[count_before:] = [*(replace(each, implied_by=id) for each in self.records[count_before:]), record]
        if may_end and self.ended:
            settled = self.table.side_payments.at_end_of_hand(self)
            record = replace(record, transfers=(*transfers, *settled.transfers), notes=(*notes, *settled.notes))
            self.records[-1] = record
        if any(each.points > POINTS.most for each in record.transfers):
            raise refusal(
                "too_many_points",
                Text("One payment is at most {most} points; check this entry's value."),
                most=POINTS.most,
            )
        return record

    def imply(self, entry: Entry) -> None:
        """Add what the tiles of the entry being judged show to have happened before it."""
        self.add(entry, implied_by=_BEING_JUDGED)

    def amend(self, move: Move[Entry]) -> None:
        """Judge an earlier record again in its place, now that its entry says more."""
        place, id = self.records.index(move.record), move.record.id
        then = Play(self.table, self.deal, self.records[:place], self.pot_before, totals_before=self.totals_before)
        self.records[place] = then.add(move.entry, id, move.record.implied_by)
        self._entries[id] = then._entries[id]

    def log(self) -> HandLog:
        following = self.table.dealing.next_deal(self).after(self.deal) if self.ended else None
        return HandLog(self.deal, tuple(self.records), following)
