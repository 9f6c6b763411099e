"""The one place where a hand, typed or seen, meets the engine."""

from collections.abc import Iterable
from dataclasses import dataclass, field, fields
from functools import cached_property
from typing import Any, TypeVar

from ._doubts import Doubt, find_doubts
from ._finding import Found, saying_what_was_read
from ._indicators import with_indicators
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
        return super().to_json() | _picture_json(self)


@dataclass(frozen=True, repr=False, kw_only=True)
class Outlook(Waits):
    """A hand's waits, with the same additions."""

    reading: Reading | None = field(default=None, compare=False)
    doubts: tuple[Doubt, ...] = ()
    visible: tuple[Tile, ...] = ()

    def to_json(self) -> dict[str, Any]:
        return super().to_json() | _picture_json(self)


_Answer = TypeVar("_Answer", Judged, Outlook)


def judge(found: Found, rules: RuleSet, situation: Situation | None = None, visible: Iterable[Tile] = ()) -> Judged:
    """Score a hand. `visible` are tiles known to be gone besides the discards in its picture."""
    with saying_what_was_read(found.reading, found.hand):
        verdict = score_hand(rules, found.hand, situation)
    verdict, unconfirmed = with_indicators(verdict, found.reading)
    doubts = (*find_doubts(found, rules, verdict), *unconfirmed)
    return _extended(Judged, verdict, found, doubts, _gone(found, visible))


def outlook(found: Found, rules: RuleSet, situation: Situation | None = None, visible: Iterable[Tile] = ()) -> Outlook:
    """A typed hand may leave out its melds. In a photo, missing tiles were more likely missed."""
    gone = _gone(found, visible)
    with saying_what_was_read(found.reading, found.hand):
        waits = find_waits(rules, found.hand, situation, gone, melds_left_out=found.reading is None)
    return _extended(Outlook, waits, found, find_doubts(found, rules), gone)


def _gone(found: Found, visible: Iterable[Tile]) -> tuple[Tile, ...]:
    return (*visible, *(found.reading.discards if found.reading else ()))


def _extended(
    kind: type[_Answer], plain: Verdict | Waits, found: Found, doubts: tuple[Doubt, ...], visible: tuple[Tile, ...]
) -> _Answer:
    own = {each.name: getattr(plain, each.name) for each in fields(plain) if each.name not in ("source", "sure")}
    return kind(**own, source=found.source, sure=not doubts, reading=found.reading, doubts=doubts, visible=visible)


def _picture_json(answer: Judged | Outlook) -> dict[str, object]:
    tiles = {"tiles": answer.reading.to_json()["tiles"]} if answer.reading else {}
    return {"doubts": [each.to_json() for each in answer.doubts], "visible": list(map(str, answer.visible)), **tiles}
