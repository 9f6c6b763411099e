"""What happens on a table, and when: all that a film shows, with no pixels."""

from dataclasses import dataclass, field
from typing import Any

from ..render.placement import Body, Placement
from .habits import EDGE, WALL

THINGS = ("cup", "die", "chip", "phone")


@dataclass(frozen=True)
class Edit:
    """From `time` on, piece number `piece` lies so, or is off the table. Its `tile` may be one of `THINGS`."""

    time: float
    piece: int
    placed: Placement | None


@dataclass(frozen=True)
class Stop:
    """The fingers are here from `arrive` to `leave`, and then go on with what they have `taken`."""

    arrive: float
    leave: float
    x: float
    y: float
    taken: Placement | None = None


@dataclass(frozen=True)
class Reach:
    """One arm's trip, whose first and last stops are off the table. `side` is 1 for a right arm and -1 for a left."""

    seat: int
    side: int
    stops: tuple[Stop, ...]

    @property
    def start(self) -> float:
        return self.stops[0].leave

    @property
    def end(self) -> float:
        return self.stops[-1].arrive


@dataclass
class Script:
    """`truth` holds events as `tilesight referee --json` gives them, each at the time when its arm has left."""

    body: Body = field(default_factory=Body)
    edge: float = EDGE
    wall: float = WALL
    edits: list[Edit] = field(default_factory=list)
    reaches: list[Reach] = field(default_factory=list)
    truth: list[dict[str, Any]] = field(default_factory=list)
    stirrings: list[tuple[float, float]] = field(default_factory=list)
    seconds: float = 0.0
