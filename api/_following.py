"""The public Referee: a camera's frames, joined to the engine that explains them."""

import os
from collections import OrderedDict
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any
from uuid import uuid4

from ._game import Game
from ._rules import find_rules
from ._sets import changing_set, find_set
from .engine.errors import TilesightError
from .engine.referee.entries.values import Player
from .engine.referee.following.events import Event
from .engine.referee.following.follower import Follower
from .engine.referee.following.logs import GameLog, Log
from .engine.referee.ledger.scorebook import Change, Scorebook
from .engine.referee.procedure.clocks import Clocks
from .engine.scoring.ruleset import RuleSet
from .engine.text import Text
from .engine.tiles.notation import parse_tile
from .engine.tiles.seats import parse_seat
from .engine.tiles.sights import SIDES
from .engine.tiles.tile import Tile

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    from .vision.taught_set import TaughtSet

Json = dict[str, Any]
_MOST_EVENTS = 2000  # several times what two hands have


class _InMemory:
    """Lends a `Game`'s book."""

    def __init__(self, book: Scorebook) -> None:
        self._book = book

    @contextmanager
    def reading(self) -> Iterator[Scorebook]:
        yield self._book

    @contextmanager
    def writing(self) -> Iterator[tuple[Scorebook, list[Change]]]:
        changes: list[Change] = []
        yield self._book, changes
        for change in changes:
            self._book.apply(change)


def log_for(rules: RuleSet, players: int | None, dealer: str | None, round: str | None) -> Log:
    situation = rules.situation(players=players, dealer=dealer, round=round)
    return Log.for_rules(rules, situation.players, situation.dealer, situation.round)


def near_seat(log: Log, typed: str | None) -> int:
    """In a kept game it is a player's name, or failing that a seat, of which the first player has East."""
    players = log.play().deal.players
    if len(players) > SIDES:
        raise TilesightError("player_count", Text("A camera can follow at most four players, one on each side."))
    if typed is None or not log.keeps:
        return 0 if typed is None else parse_seat(typed, len(players))
    try:
        return players.index(Player(players).parse(typed))
    except TilesightError as error:
        try:
            return parse_seat(typed, len(players))
        except TilesightError:
            raise error from None


class Referee:
    """Follows play in the frames of one fixed camera above a table. Use it from one thread.

    Give it the name of some rules, or a `Game` into which it records wins, kongs and draws. `near` is who sits at the
    bottom of the picture. Each method gives the events that it led to, as `tilesight referee --json` prints them.
    """

    def __init__(
        self,
        rules: "str | os.PathLike[str] | Game",
        *,
        near: str | None = None,
        dealer: str | None = None,
        round: str | None = None,
        players: int | None = None,
        options: Mapping[str, object] | None = None,
        clocks: Mapping[str, object] | None = None,
        set: str | None = None,
    ) -> None:
        if not isinstance(rules, Game):
            log = log_for(find_rules(rules, options), players, dealer, round)
        elif any(each is not None for each in (dealer, round, players, options)):
            raise from_the_game()
        else:
            log = GameLog(_InMemory(rules._book), uuid4().hex)
        self._set_up(log, near_seat(log, near), Clocks.parse(clocks), find_set(set), lambda: set)

    def _set_up(
        self, log: Log, near: int, clocks: Clocks, taught: "TaughtSet | None", learner: Callable[[], str | None]
    ) -> None:
        """`learner` names the set that corrections teach."""
        from .vision.video.overhead import Overhead

        deal = log.play().deal
        first_side = (deal.players.index(deal.dealer) - near) % SIDES if len(deal.players) == SIDES else None
        self._eye, self._follower = Overhead(taught, first_side), Follower(log, near, clocks)
        self._learner = learner
        self._events: OrderedDict[int, Event] = OrderedDict()
        self._hand_began = 0

    def see(self, bgr: "NDArray[np.uint8]", time: float) -> list[Json]:
        """Take the next frame, in OpenCV's order of colours, and its time in seconds."""
        return self._told(self._follower.take(self._eye.see(bgr, time)))

    def finish(self) -> list[Json]:
        """There will be no more frames. Questions can still be answered."""
        return self._told(self._follower.finish())

    def answer(self, question: int, number: int) -> list[Json]:
        """Answer a question by its id, with the place of one of its `answers`, counting from 0."""
        events, names = self._follower.answer(question, number)
        self._learn(names)
        return self._told(events)

    def dismiss(self, call: int) -> list[Json]:
        """Overrule a foul or a clock by its id."""
        return self._told(self._follower.dismiss(call))

    def correct(self, move: int, tile: str) -> list[Json]:
        """Say which tile a discard or a flower of the hand in play really is. The set learns it."""
        event, named = self._events.get(move), parse_tile(tile).face
        if event is None or len(event.pieces) != 1 or event.kind not in ("discard", "flower", "indicator"):
            raise TilesightError("unknown_move", Text("Only a single tile of the hand in play can be corrected."))
        events = self._follower.correct(event.pieces[0].key, named)
        self._learn({event.pieces[0].key: named})
        return self._told(events)

    def picture(self, event: int) -> bytes | None:
        """A small JPEG of an event of this hand or the last. Only tiles that lay face up can be made out in it."""
        found = self._events.get(event)
        return self._eye.album.picture(piece.key for piece in found.pieces) if found else None

    def table(self) -> Json:
        """Whose turn it is, the last discard, each player's sets, and how many copies of each tile are unseen."""
        return self._follower.overview()

    def _told(self, events: Iterable[Event]) -> list[Json]:
        told = []
        for event in events:
            self._events[event.id] = event
            told.append(event.to_json())
            if event.kind == "hand_ended":
                while next(iter(self._events)) < self._hand_began:
                    self._events.popitem(last=False)
                self._hand_began = event.id
        while len(self._events) > _MOST_EVENTS:
            self._events.popitem(last=False)
        return told

    def _learn(self, names: Mapping[int, Tile]) -> None:
        from .vision.reader import default_recogniser
        from .vision.teaching.corrections import with_lesson

        lessons = [lesson for key, tile in names.items() if (lesson := self._eye.album.lesson(key, str(tile)))]
        if lessons and (name := self._learner()):
            with changing_set(name) as change:
                for lesson in lessons:
                    change.taught = with_lesson(default_recogniser(), change.taught or None, lesson)
            self._eye.taught = change.taught


def from_the_game() -> TilesightError:
    message = Text("A kept game has its own rules, players, dealer and round; leave those out, or change the game.")
    return TilesightError("contradiction", message)
