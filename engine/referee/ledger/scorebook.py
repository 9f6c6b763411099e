"""A game's journal of changes, and the totals and deal that follow from replaying it."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from copy import copy
from datetime import UTC, datetime
from typing import NamedTuple

from ...options.values import read_value
from ...scoring.games import freeze
from ...scoring.ruleset import RuleSet
from ...text import Text
from ..entries.housekeeping import End, PlayOn
from ..entries.questions import Json, refusal
from ..entries.terms import STAKE, Rename, Stake, Terms
from ..entries.values import PLAYERS_NAME, POINTS, ByPlayer, check_distinct, clean_name, split_names
from ..judging.play import Play
from ..judging.played import Totals
from ..judging.policies import Outcome
from ..judging.records import POT, Deal, HandLog, Points, Record, exact, net, with_gains
from ..judging.seating import check_seats_may_change, seats_for
from ..judging.tables import table_for
from .renaming import Renaming
from .takeovers import takeover, with_points_passed


class Change(NamedTuple):
    """One step of the journal: hand `number` becomes `hand`. Nothing is erased, so an undo is a change too.

    `action` is record, insert, correct, delete or undo; or rename or stake, whose `terms` are for the whole game and
    leave its hand as it is. `request` is the caller's own id, so that a retry is known.
    """

    action: str
    number: int
    hand: HandLog
    at: str
    request: str | None = None
    terms: Terms | None = None


class Setup(NamedTuple):
    """What a game began with, under the names of that time."""

    players: tuple[str, ...]
    starting_points: dict[str, Points]
    stake: Points | None


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="seconds")


def as_moment(written: str) -> str:
    """A time from a file, as games keep it. What is no time is taken as now."""
    with suppress(ValueError, OverflowError):
        if 1970 < (moment := datetime.fromisoformat(written).astimezone(UTC)).year < 3000:
            return moment.isoformat(timespec="seconds")
    return now()


class _Step(NamedTuple):
    """What is needed to take back one change. For one of `terms`, that is all that they `replaced`."""

    number: int
    before: HandLog
    next_id: int
    terms: Terms | None = None
    replaced: tuple[Setup, dict[str, Points], tuple[HandLog, ...]] | None = None


class Scorebook:
    """Applying a change costs the same however long the game is, and judges nothing: see `planning` for that.

    `players` began the game. `totals` has everyone who has played in it. These and the hands go by today's names;
    `setup` and the changes stay as they were written. `stake` is the money for one point.
    A game's own starting points go to those who are given none, or to everyone if all are given 0.
    """

    def __init__(
        self,
        rules: RuleSet,
        players: str | Sequence[str],
        starting_points: float | Mapping[str, object] = 0,
        frozen_rules: Json | None = None,
        stake: object = None,
    ) -> None:
        self._seats = seats_for(rules, len(names := split_names(players)))
        self.rules = rules.for_players(self._seats)
        self.frozen_rules = frozen_rules or freeze(rules)
        self.players = tuple(clean_name(name, PLAYERS_NAME) for name in names)
        check_distinct(self.players)
        self.table = table_for(self.rules)
        if len(self.players) > self._seats:
            check_seats_may_change(self.table)
        if not isinstance(starting_points, Mapping):
            starting_points = dict.fromkeys(self.players, starting_points)
        given = read_value(ByPlayer(self.players, POINTS), starting_points, Text("setting"), "starting_points")
        usual, given = self.table.ending.starting_points(self._seats), given if any(given.values()) else {}
        self.starting_points = {name: exact(given.get(name, usual)) for name in self.players}
        self.stake = None if stake is None else exact(read_value(STAKE, stake, Text("setting"), "stake"))
        self.setup = Setup(self.players, self.starting_points, self.stake)
        self.started = now()
        self.totals = dict(self.starting_points)
        self.pot: Points = 0
        self.hands: list[HandLog] = []
        self.hands_played = 0
        self.changes: list[Change] = []
        self.replaced: list[HandLog] = []
        """For each change, the hand as it was before."""
        self.requests: dict[str, int] = {}
        self.next_id = 1
        self._steps: list[_Step] = []
        self._stops: dict[int, str] = {}
        self._began: dict[int, Deal] = {}
        self._last_takeover = 0

    @property
    def revision(self) -> int:
        return len(self.changes)

    @property
    def last_played(self) -> str:
        """A stake or a name that is mended long afterwards does not count."""
        return as_moment(next((change.at for change in reversed(self.changes) if not change.terms), self.started))

    def started_by(self, written: str) -> None:
        """The first release dated an imported game by its import, so its first entry may know better."""
        self.started = min(map(as_moment, (written, *(change.at for change in self.changes[:1]))))

    @property
    def number(self) -> int:
        """The hand in play, or the next one to be dealt, counting from 1."""
        return len(self.hands) + (not self.hands or self.hands[-1].ended)

    def hand(self, number: int) -> HandLog:
        """A hand keeps the deal that it really had. One in which nothing has been played follows the last."""
        records = self.latest(number)
        return self.hands[number - 1] if self._is_dealt(records) else HandLog(self.deal_passed_to(number), records)

    def _is_dealt(self, records: Sequence[Record]) -> bool:
        return any(kind.in_play or kind.redeals for kind in (self.table.kinds[record.kind] for record in records))

    def deal_before_entries(self, number: int) -> Deal:
        """The deal as it was passed on, unless an earlier hand has since been mended to leave other people there."""
        passed = self.deal_passed_to(number)
        began = self._began.get(number, passed) if self._is_dealt(self.latest(number)) else passed
        return passed if passed.has_the_people_of(began) else began

    def deal_passed_to(self, number: int) -> Deal:
        if number == 1:
            return Deal(self.players[: self._seats], self.players[0], waiting=self.players[self._seats :])
        previous = self.hands[number - 2]
        return previous.next_deal or previous.deal

    def resume(self, number: int, hand: HandLog) -> Play:
        """Take up hand `number` with this deal and these records."""
        since = net(record for each in self.hands[number - 1 :] for record in each.records)
        totals = {name: total - since.get(name, 0) for name, total in self.totals.items()}
        return Play(self.table, hand.deal, hand.records, self.pot - since.get(POT, 0), self.next_id, totals)

    @property
    def play(self) -> Play:
        """The hand in play."""
        return self.resume(self.number, self.hand(self.number))

    @property
    def over(self) -> Text | None:
        """Why the game is over, if it is."""
        stop = self._stops[max(self._stops)] if self._stops else None
        if stop == End.kind:
            return Text("the table ended it")
        hand = self.hand(self.number)
        has_begun = any(self.table.kinds[record.kind].in_play for record in hand.records)
        if stop or has_begun or not self.hands_played:
            return None
        return self.table.ending.game_over(self.totals, self.hands_played, hand.deal, self.hands[self.number - 2])

    @property
    def outcome(self) -> Outcome | None:
        """How a game for places finished, once it has."""
        ending = self.table.ending
        has_one = ending.for_places and self.over
        return ending.outcome(self.totals, self.pot, self.starting_points, self.hands) if has_one else None

    @property
    def final(self) -> Totals:
        """The totals, with any pot that the end of the game has handed out."""
        return outcome.final if (outcome := self.outcome) else self.totals

    @property
    def winnings(self) -> dict[str, Points]:
        """What is settled up."""
        if (outcome := self.outcome) and outcome.winnings:
            return {name: outcome.winnings.get(name, 0) for name in self.totals}
        return self.points_won(with_penalties=False)

    def points_won(self, with_penalties: bool = True) -> dict[str, Points]:
        """The totals less starting points, and perhaps less penalties. A takeover passes those on too."""
        aside = dict(self.starting_points)
        for record in (record for hand in self.hands for record in hand.records):
            if names := takeover(record):
                aside[names[1]] = aside.get(names[1], 0) + aside.pop(names[0], 0)
            elif not (with_penalties or self.table.kinds[record.kind].settled):
                aside = with_gains(aside, [record])
        return {name: total - aside.get(name, 0) for name, total in self.final.items()}

    @property
    def renames(self) -> list[Rename]:
        """Those that still stand, in order."""
        return [step.terms for step in self._steps if isinstance(step.terms, Rename)]

    def totals_before(self, number: int) -> dict[str, Points]:
        since = net(record for hand in self.hands[number - 1 :] for record in hand.records)
        return {name: total - since.get(name, 0) for name, total in self.totals.items()}

    def latest(self, number: int) -> tuple[Record, ...]:
        """The records that the next change to this hand replaces."""
        return self.hands[number - 1].records if number <= len(self.hands) else ()

    @property
    def last_step(self) -> _Step | None:
        """The change that an undo would take back."""
        return self._steps[-1] if self._steps else None

    def find(self, id: object) -> tuple[int, Record]:
        """An entry by its id, with the number of its hand."""
        for number in range(len(self.hands), 0, -1):
            for record in self.hands[number - 1].records:
                if record.id == id:
                    return number, record
        raise refusal(
            "unknown_entry", Text("This game has no entry {id}; its history shows the number of each."), id=id
        )

    def apply(self, change: Change) -> None:
        self.replaced.append(self._apply_terms(change) if change.terms else self._apply_to_hand(change))
        self.changes.append(change)
        if change.request:
            self.requests[change.request] = self.revision

    def _apply_terms(self, change: Change) -> HandLog:
        was = Setup(self.players, self.starting_points, self.stake), self.totals, tuple(self.hands)
        if change.action == "undo":
            (self.players, self.starting_points, self.stake), self.totals, hands = self._steps.pop().replaced or was
            self.hands = list(hands)
            if isinstance(terms := change.terms, Rename):
                self._began = {number: deal.renamed(terms.name, terms.player) for number, deal in self._began.items()}
            return change.hand
        self._steps.append(_Step(change.number, change.hand, self.next_id, change.terms, was))
        match change.terms:
            case Stake(stake=stake):
                self.stake = exact(stake)
            case Rename(player=old, name=new):
                renamed = Renaming(self.table.forms(tuple(self.totals)), old, new)
                self.players, self.hands = tuple(map(renamed.name, self.players)), list(map(renamed.hand, self.hands))
                self.starting_points, self.totals = renamed.keys(self.starting_points), renamed.keys(self.totals)
                self._began = {number: deal.renamed(old, new) for number, deal in self._began.items()}
        return change.hand

    def _apply_to_hand(self, change: Change) -> HandLog:
        while len(self.hands) < change.number:
            self.hands.append(HandLog(self.deal_passed_to(len(self.hands) + 1)))
        before = self.hands[change.number - 1]
        if change.action == "undo":
            self.next_id = self._steps.pop().next_id
        else:
            self._steps.append(_Step(change.number, before, self.next_id))
            if not (before.records and self._is_dealt(before.records)):
                self._began[change.number] = self.deal_passed_to(change.number)
            for record in change.hand.records:
                self.next_id = max(self.next_id, record.id + 1)
        self._replace_hand(change.number, before, change.hand)
        if change.number < self._last_takeover:
            later = with_points_passed(self.hands[change.number :], self.totals_before(change.number + 1))
            for number, hand in enumerate(later, change.number + 1):
                self._replace_hand(number, self.hands[number - 1], hand)
        return before

    def as_at(self, revision: int) -> "Scorebook":
        players, points, stake = self.setup
        book = Scorebook(self.rules, players, frozen_rules=self.frozen_rules)
        book.starting_points, book.totals, book.stake = points, points, stake
        for change in self.changes[:revision]:
            book.apply(change)
        return book

    def after(self, change: Change) -> "Scorebook":
        """The hands and totals as a change would leave them, for a preview. This book is not touched."""
        book = copy(self)
        book.hands, book._stops, book._steps = list(self.hands), dict(self._stops), self._steps[-1:]
        book.changes, book.replaced, book.requests, book._began = [], [], {}, dict(self._began)
        book.apply(change)
        return book

    def _replace_hand(self, number: int, before: HandLog, hand: HandLog) -> None:
        self.hands[number - 1] = hand
        self.hands_played += hand.ended - before.ended
        self._stops.pop(number, None)
        for record in hand.records:
            if record.kind in (End.kind, PlayOn.kind):
                self._stops[number] = record.kind
            elif takeover(record):
                self._last_takeover = max(self._last_takeover, number)
        while self.hands and not self.hands[-1].records:
            self.hands.pop()
        if hand.deal != before.deal:
            everyone = (name for each in self.hands for name in each.deal.everyone)
            self.totals = {name: self.totals.get(name, 0) for name in (*self.players, *everyone)}
        gains = net(hand.records, less=before.records)
        self.totals = {name: total + gains.get(name, 0) for name, total in self.totals.items()}
        self.pot += gains.get(POT, 0)
