"""The table's clocks. Times are passed in as seconds, so nothing here waits."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass
from typing import Self

from ...errors import unknown_name
from ...options.values import Number, means_nothing, mention, read_value, word
from ...text import Text
from ..entries.questions import Json

SECONDS = Number(0, 86_400, whole=False)
_CLOCK = Text("clock")
_NAMES = {
    "first_discard": Text("The dealer's first discard"),
    "turn": Text("Every later turn"),
    "claim": Text("Calling a discard"),
}


@dataclass(frozen=True)
class Clocks:
    """Seconds for the dealer's first discard, for every later turn, and to call a discard. None switches one off."""

    first_discard: float | None = 30
    turn: float | None = 15
    claim: float | None = 3

    @classmethod
    def parse(cls, typed: Mapping[str, object] | None) -> Self:
        limits = {}
        for name, limit in (typed or {}).items():
            if word(name) not in _NAMES:
                raise unknown_name("unknown_clock", _CLOCK, name, _NAMES)
            clock = mention("setting", name, _NAMES[word(name)])
            limits[word(name)] = None if means_nothing(limit) else read_value(SECONDS, limit, _CLOCK, clock)
        return cls(**limits)

    def is_late(self, seconds: float | None) -> bool:
        """Whether a call came too long after the discard. Exactly at the limit is in time."""
        return seconds is not None and self.claim is not None and seconds > self.claim

    def to_json(self) -> dict[str, float | None]:
        return asdict(self)


def rule_on_turn(clocks: Clocks, seconds: object, first_discard: bool = False) -> Json:
    """A turn runs from the previous discard to one's own, through any claim or kong. Overrunning is only warned."""
    taken = read_value(SECONDS, seconds, _CLOCK, "seconds")
    limit = clocks.first_discard if first_discard else clocks.turn
    if limit is None:
        text = Text("In time: this clock is switched off.")
    elif taken <= limit:
        text = Text("In time: {taken} of {limit} seconds.")
    else:
        text = Text("A warning: {taken} seconds is over the {limit} allowed. There is no penalty.")
    in_time = limit is None or taken <= limit
    return {"in_time": in_time, "seconds": taken, "limit": limit, **text.format(taken=taken, limit=limit).to_json()}
