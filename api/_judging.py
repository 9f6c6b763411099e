"""The one place where a hand, typed or seen, meets the engine: for the library, the command line and the page."""

from collections.abc import Iterable
from dataclasses import dataclass, field, fields
from functools import cached_property
from typing import Any

from ._doubts import Doubt, find_doubts
from ._finding import Found, saying_what_was_read
from .engine.scoring.ruleset import RuleSet
from .engine.scoring.score import score_hand
from .engine.scoring.situation import Situation
from .engine.scoring.verdict import Verdict
from .engine.scoring.waits import Waits, find_waits
from .engine.tiles.tile import Tile
from .vision.reading import Reading


@dataclass(frozen=True, repr=False, kw_only=True)
class Judged(Verdict):
    """A verdict, with the reading that it came from and what is in doubt. Its waits count the `visible` tiles."""

    reading: Reading | None = field(default=None, compare=False)
    doubts: tuple[Doubt, ...] = ()
    visible: tuple[Tile, ...] = ()

    @cached_property
    def waits(self) -> Waits | None:
        waits = super().waits
        if waits is None or not self.visible:
            return waits
        return find_waits(self.rules, waits.hand, self.asked, self.visible)

    def to_json(self) -> dict[str, Any]:
        return super().to_json() | _picture_json(self.reading, self.doubts, self.visible)


@dataclass(frozen=True, repr=False, kw_only=True)
class Outlook(Waits):
    """A hand's waits, with the same additions."""

    reading: Reading | None = field(default=None, compare=False)
    doubts: tuple[Doubt, ...] = ()
    visible: tuple[Tile, ...] = ()

    def to_json(self) -> dict[str, Any]:
        return super().to_json() | _picture_json(self.reading, self.doubts, self.visible)


def judge(found: Found, rules: RuleSet, situation: Situation | None = None, visible: Iterable[Tile] = ()) -> Judged:
    """Score a hand. `visible` are tiles known to be gone besides the discards in its picture."""
    with saying_what_was_read(found.reading, found.hand):
        verdict = score_hand(rules, found.hand, situation)
    return Judged(**_fields(verdict) | _additions(found, find_doubts(found, rules, verdict), visible))


def outlook(found: Found, rules: RuleSet, situation: Situation | None = None, visible: Iterable[Tile] = ()) -> Outlook:
    additions = _additions(found, find_doubts(found, rules), visible)
    with saying_what_was_read(found.reading, found.hand):
        return Outlook(**_fields(find_waits(rules, found.hand, situation, additions["visible"])) | additions)


def _fields(answer: Verdict | Waits) -> dict[str, Any]:
    return {each.name: getattr(answer, each.name) for each in fields(answer)}


def _additions(found: Found, doubts: tuple[Doubt, ...], visible: Iterable[Tile]) -> dict[str, Any]:
    return {
        "source": found.source,
        "sure": not doubts,
        "reading": found.reading,
        "doubts": doubts,
        "visible": (*visible, *(found.reading.discards if found.reading else ())),
    }


def _picture_json(reading: Reading | None, doubts: tuple[Doubt, ...], visible: tuple[Tile, ...]) -> dict[str, Any]:
    report: dict[str, Any] = {"doubts": [doubt.to_json() for doubt in doubts], "visible": list(map(str, visible))}
    return report | ({"tiles": reading.to_json()["tiles"]} if reading else {})
