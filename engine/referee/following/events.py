"""What the referee says, each thing once."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from itertools import count

from ...text import Term, Text
from ...tiles.seats import seat_code
from ..entries.questions import Json
from .pieces import Piece


@dataclass(frozen=True)
class Event:
    """`time` is when it was said, and `at` when it happened. `pieces` are the tiles that it is about."""

    id: int
    time: float
    kind: str
    sure: bool
    text: Text
    fields: Mapping[str, object] = field(default_factory=dict)
    at: float = 0.0
    pieces: tuple[Piece, ...] = ()

    def to_json(self) -> Json:
        head = {"id": self.id, "time": round(self.time, 2), "event": self.kind, "sure": self.sure}
        return head | dict(self.fields) | head | self.text.to_json() | {"at": round(self.at, 2)}


class Voice:
    """Numbers the events, and holds them until they are collected. `show` words the players in a sentence."""

    def __init__(self, show: Callable[[Term], object]) -> None:
        self.time = 0.0
        self.show = show
        self._ids = count(1)
        self._unheard: list[Event] = []

    def say(
        self,
        kind: str,
        text: Text,
        fields: Mapping[str, object] | None = None,
        sure: bool = True,
        at: float | None = None,
        pieces: tuple[Piece, ...] = (),
    ) -> Event:
        happened = self.time if at is None else at
        event = Event(next(self._ids), self.time, kind, sure, text.showing(self.show), fields or {}, happened, pieces)
        self._unheard.append(event)
        return event

    def retract(self, event: Event) -> None:
        self.say("retract", Text("Taken back: {what}").format(what=event.text), {"of": event.id})

    def close(self, event: Event) -> None:
        """A question or a call needs no more attention, though it was rightly made."""
        self.say("closed", Text("Settled: {what}").format(what=event.text), {"of": event.id})

    def collect(self) -> list[Event]:
        unheard, self._unheard = self._unheard, []
        return unheard


def code(seat: int | None, players: int) -> str | None:
    return None if seat is None else seat_code(seat, players)
