"""The tile on offer at a table and the calls made on it, timed by the server so that all phones share one clock."""

import math
import threading
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from ....engine.referee.entries.questions import Json, refusal
from ....engine.referee.entries.values import Player, name_key
from ....engine.referee.judging.wins import ROBBING
from ....engine.referee.ledger.scorebook import Scorebook
from ....engine.referee.procedure import rulings
from ....engine.referee.procedure.clocks import SECONDS, Clocks, rule_on_turn
from ....engine.text import Text
from .keeping import GameStore

_CALLED_ALIKE = {"pung", "kong"}


@dataclass
class _Turn:
    """From one discard to the next. With no `discarder`, it is the dealer's time for the first one."""

    id: int
    began: float
    hand: tuple[int, int]
    discarder: str | None = None
    source: str = "discard"
    warning: Json | None = None
    calls: dict[str, Json] = field(default_factory=dict)
    next_drew_at: float | None = None
    closed: bool = False

    def holds_calls_on(self, discarder: str, source: str) -> bool:
        return (self.discarder, self.source) == (discarder, source) and bool(self.calls) and self.next_drew_at is None


def _stage(book: Scorebook) -> tuple[int, int]:
    """A recorded win or a new hand leaves no tile on offer."""
    return book.number, len(book.play.winners)


class CallBoard:
    """One for each game. Nothing here is stored: a ruling changes no score."""

    def __init__(self, now: Callable[[], float] = time.monotonic) -> None:
        self._now = now
        self._lock = threading.Lock()
        self._clocks = Clocks()
        self._turn: _Turn | None = None
        self._turns = 0

    def set_clocks(self, book: Scorebook, clocks: Mapping[str, object]) -> None:
        self._clocks = Clocks.parse(clocks)

    def deal(self, book: Scorebook) -> None:
        with self._lock:
            self._begin(book)

    def stop(self, book: Scorebook) -> None:
        with self._lock:
            self._turn = None

    def discard(self, book: Scorebook, player: str, source: str, after: int | None) -> None:
        """`after` is the turn that the phone was showing, so the same discard tapped twice starts one clock.

        Once it has been called, it is the same discard until somebody draws or the clocks are stopped.
        """
        rulings.rule(book.play, {"ask": "claim", "from": player, "source": source})
        player = _named(book, player)
        with self._lock:
            last = self._current(book)
            is_behind = last and last.discarder == player and after not in (None, last.id)
            if is_behind or (last and last.holds_calls_on(player, source)):
                return
            turn = self._begin(book)
            turn.discarder, turn.source = player, source
            if last:
                took = rule_on_turn(self._clocks, self._seconds(last), first_discard=last.discarder is None)
                turn.warning = None if took["in_time"] else took | {"player": player}

    def call(self, book: Scorebook, turn: int, player: str, claim: str) -> None:
        """A player may change their call. Making it again, or a kong of a pung or the reverse, keeps its time."""
        player = _named(book, player)
        with self._lock:
            offered = self._on_offer(book, turn)
            made = offered.calls.get(player)
            is_mended = made and (made["claim"] == claim or {made["claim"], claim} == _CALLED_ALIKE)
            at = made["at"] if made and is_mended else self._seconds(offered)
            offered.calls[player] = {"player": player, "claim": claim, "at": at}

    def close(self, book: Scorebook, turn: int) -> None:
        """Nobody else is calling, so the ruling need not wait."""
        with self._lock:
            self._on_offer(book, turn).closed = True

    def next_drew(self, book: Scorebook, turn: int) -> None:
        with self._lock:
            offered = self._on_offer(book, turn)
            if offered.next_drew_at is None:
                offered.next_drew_at = self._seconds(offered)

    def view(self, book: Scorebook) -> Json:
        """It changes once a second while a clock runs, and not after. `fact` is true of any win on this tile."""
        with self._lock:
            clocks, turn = self._clocks, self._current(book)
            play = book.play
            view = {"clocks": clocks.to_json(), "active": play.active, "dealer": play.dealer, "over": bool(book.over)}
            if turn is None:
                return view | {"turn": self._turns, "running": None}
            seconds = self._seconds(turn)
            longest = max(limit or 0 for limit in clocks.to_json().values())
            running = {
                "from": turn.discarder,
                "source": turn.source,
                "seconds": min(math.floor(seconds), math.ceil(longest)),
                "warning": turn.warning,
                "calls": list(turn.calls.values()),
                "next_drew_at": turn.next_drew_at,
            }
            is_closed = turn.closed or (clocks.claim is None and turn.next_drew_at is not None)
        question = running | {"ask": "claim", "now": None if is_closed else seconds, "clocks": clocks.to_json()}
        ruling = rulings.rule(play, question) if turn.discarder else None
        robs = turn.source != "discard" and ROBBING in play.rules.fact_by_id
        return view | {"turn": turn.id, "running": running | {"ruling": ruling, "fact": ROBBING if robs else None}}

    def _begin(self, book: Scorebook) -> _Turn:
        if over := book.over:
            text = Text("The game is over, because {why}; choose to play on, or start a new game.")
            raise refusal("game_over", text, why=over)
        self._turns += 1
        self._turn = _Turn(self._turns, self._now(), _stage(book))
        return self._turn

    def _current(self, book: Scorebook) -> _Turn | None:
        turn = self._turn
        stands = turn and turn.hand == _stage(book) and turn.discarder in (None, *book.play.active)
        return turn if stands and not book.over else None

    def _seconds(self, turn: _Turn) -> float:
        return round(min(self._now() - turn.began, SECONDS.most), 1)

    def _on_offer(self, book: Scorebook, turn_id: int) -> _Turn:
        turn = self._current(book)
        if turn is None or turn.id != turn_id or turn.discarder is None:
            raise refusal("conflict", Text("That tile is no longer on offer; only the latest discard can be claimed."))
        return turn


def _named(book: Scorebook, typed: str) -> str:
    return str(Player(book.play.deal.players).parse(typed))


def board_for(store: GameStore, name: str, boards: dict[str, CallBoard]) -> CallBoard:
    return boards.setdefault(name_key(store.find(name).name), CallBoard())


def report(store: GameStore, name: str, board: CallBoard, do: str | None = None, **event: object) -> Json:
    """The board's view, once it has been told of any event: `do` is one of its methods, and the rest its arguments."""
    with store.reading(name) as book:
        if do:
            getattr(board, do)(book, **event)
        return board.view(book)
