"""Where one hand's entries go: nowhere, or into a kept game in which players may be entering things too."""

from collections.abc import Collection, Iterable
from contextlib import AbstractContextManager
from typing import Protocol

from ...scoring.ruleset import RuleSet
from ...text import Term
from ...tiles.seats import parse_seat, seat_codes, seat_name
from ...tiles.tile import Tile
from ..entries.questions import Json
from ..judging.play import Play
from ..judging.records import Deal, HandLog
from ..judging.tables import table_for
from ..ledger.planning import Action, plan
from ..ledger.repeats import CAMERA, is_among
from ..ledger.scorebook import Change, Scorebook

_PLAY_WENT_ON = 3  # discards after an entry that ended a hand, which was therefore not this one


class Log:
    """Keeps nothing. Its players go by their seats' letters.

    The deal is `stated` if someone gave it, and `sound` unless it follows a hand whose result is not known.
    """

    keeps = False

    def __init__(self, play: Play, stated: bool = True, sound: bool = True) -> None:
        self._play, self.stated, self.sound = play, stated, sound
        self.is_blocked = False
        """Whether an earlier hand has yet to be finished, so that nothing can be recorded."""

    @staticmethod
    def for_rules(rules: RuleSet, players: int = 4, dealer: int = 0, round: int = 0) -> "Log":
        names = seat_codes(players)
        return Log(Play(table_for(rules.for_players(players)), Deal(names, names[dealer], round)))

    def show(self, term: Term) -> object:
        """A player as sentences name them."""
        count = len(self._play.deal.players)
        return seat_name(parse_seat(term.code, count), count) if term.kind == "player" else None

    def play(self) -> Play:
        return self._play

    def has_changed(self, discards: int, shown: Collection[str]) -> bool:
        """Look for others' entries, given how far the hand on the table has come and who has laid theirs down."""
        return False

    def insist(self) -> bool:
        """This hand has its result, so an earlier one that left nothing behind is given up. Gives whether one was."""
        return False

    def has(self, key: str) -> bool:
        """Whether this very thing was recorded before, from the same video."""
        return False

    def ended_with(self, shown: Collection[str], lying: Iterable[Tile]) -> bool:
        """Whether the hand before this one was won with what is `lying` there, or by one of those who have `shown`."""
        return False

    def act(self, action: Action, key: str | None = None) -> int | None:
        """Gives the id of the entry that it makes."""
        return None

    def following(self, ended: Play) -> "Log":
        """The next hand's, given this one as far as it is known."""
        play = Play(ended.table, ended.log().next_deal or ended.deal, (), ended.pot)
        return Log(play, stated=False, sound=ended.ended)


class Shelf(Protocol):
    """Lends one kept game."""

    def reading(self) -> AbstractContextManager[Scorebook]: ...

    def writing(self) -> AbstractContextManager[tuple[Scorebook, list[Change]]]: ...


class GameLog(Log):
    """Stands for hand `number` of a kept game. `source` is the same whenever the same video is followed."""

    keeps = True

    def __init__(self, shelf: Shelf, source: str, earlier: "GameLog | None" = None) -> None:
        self._shelf, self._source, self._earlier = shelf, source, earlier
        self._ordinal: int = earlier._ordinal + 1 if earlier else 1
        self._revision, self._ended_at = -1, dict[int, int]()
        self.is_given_up = False
        with shelf.reading() as book:
            super().__init__(book.play)
            self._take_up(book)

    def _take_up(self, book: Scorebook) -> None:
        self.number = book.number
        self.is_blocked = bool(self._earlier and self._earlier.number == self.number and not self._earlier.is_given_up)

    def show(self, term: Term) -> object:
        return None

    def play(self) -> Play:
        with self._shelf.reading() as book:
            hand = book.hand(number := min(self.number, book.number))
            return book.resume(number, HandLog(hand.deal) if self.is_blocked or self.is_given_up else hand)

    def has_changed(self, discards: int, shown: Collection[str]) -> bool:
        with self._shelf.reading() as book:
            before = self._revision, self.number
            if book.number <= self.number:
                self._ended_at.clear()
                if book.number < self.number:  # the last hand's end was undone
                    self._take_up(book)
            elif not self.is_given_up and self._was_another_hand(book, discards, shown):
                self._take_up(book)
            elif self.is_blocked:
                self.insist()
            self._revision = book.revision
            return before != (self._revision, self.number)

    def _was_another_hand(self, book: Scorebook, discards: int, shown: Collection[str]) -> bool:
        """Whether the entry that ended hand `number` was about the hand before this one."""
        if self.is_blocked:
            ours = self._earlier is not None and self._earlier._has_ended_it(book)
            return ours or not set(book.resume(self.number, book.hand(self.number)).winners) & set(shown)
        if self._has_ended_it(book):
            return False
        is_untouched = not discards and not shown
        return is_untouched or discards - self._ended_at.setdefault(self.number, discards) >= _PLAY_WENT_ON

    def _has_ended_it(self, book: Scorebook) -> bool:
        last = next((change for change in reversed(book.changes) if change.number == self.number), None)
        return bool(last and last.request and last.request.startswith(self._request("")))

    def insist(self) -> bool:
        with self._shelf.reading() as book:
            if self.is_blocked and self._earlier and (book.number > self.number or not book.play.moves):
                self._earlier.is_given_up = self._earlier.is_blocked = True
                self.is_blocked = self.stated = self.sound = False
                return True
        return False

    def _request(self, key: str) -> str:
        return f"{CAMERA}{self._source}:{self._ordinal}:{key}"

    def has(self, key: str) -> bool:
        with self._shelf.reading() as book:
            return self._request(key) in book.requests

    def ended_with(self, shown: Collection[str], lying: Iterable[Tile]) -> bool:
        with self._shelf.reading() as book:
            last = book.latest(self.number - 1) if self.number > 1 and not self.play().moves else ()
        wins = [record.said for record in last if record.kind == "win"]
        return any(is_among(win["hand"], lying) if win.get("hand") else win["winner"] in shown for win in wins[-1:])

    def act(self, action: Action, key: str | None = None) -> int | None:
        with self._shelf.writing() as (book, changes):
            entry: Json = dict(action.entry or {})
            is_late = book.number > self.number and action.do == "record"
            if is_late and not entry.get("same_discard"):
                action = action._replace(hand=self.number)
            changes.append(change := plan(book, action, self._request(key or f"r{book.revision}")).change)
            new = [each.id for each in change.hand.records if each.id >= book.next_id and each.implied_by is None]
        return action.id or next(iter(new), None)

    def following(self, ended: Play) -> "GameLog":
        self._earlier = None
        return GameLog(self._shelf, self._source, self)
