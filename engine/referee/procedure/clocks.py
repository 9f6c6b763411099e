"""The table's clocks. Times are passed in as seconds, so nothing here waits."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, fields
from typing import Self

from ...errors import unknown_name
from ...options.values import Number, means_nothing, read_value, word
from ...text import Text
from ..entries.questions import Json

SECONDS = Number(0, 86_400, whole=False)
_CLOCK = Text("clock", "计时")


@dataclass(frozen=True)
class Clocks:
    """Seconds for the dealer's first discard, for every later turn, and to call a discard. None switches one off."""

    first_discard: float | None = 30
    turn: float | None = 15
    claim: float | None = 3

    @classmethod
    def parse(cls, typed: Mapping[str, object] | None) -> Self:
        names = [field.name for field in fields(cls)]
        limits = {}
        for name, limit in (typed or {}).items():
            if word(name) not in names:
                raise unknown_name("unknown_clock", _CLOCK, name, names)
            limits[word(name)] = None if means_nothing(limit) else read_value(SECONDS, limit, _CLOCK, name)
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
        text = Text("In time: this clock is switched off.", "没有超时：这项计时已关闭。")
    elif taken <= limit:
        text = Text("In time: {taken} of {limit} seconds.", "没有超时：用了 {taken} 秒，限时 {limit} 秒。")
    else:
        text = Text(
            "A warning: {taken} seconds is over the {limit} allowed. There is no penalty.",
            "警告：用了 {taken} 秒，超过了 {limit} 秒的限时；不罚分。",
        )
    in_time = limit is None or taken <= limit
    return {"in_time": in_time, "seconds": taken, "limit": limit, **text.format(taken=taken, limit=limit).to_json()}
