"""What a game can award, and what it makes of one hand."""

from collections.abc import Mapping
from dataclasses import KW_ONLY, dataclass, field
from typing import Any, Literal, NamedTuple

from ..shapes.usual import Split
from ..text import COMMA, Joined, Text, joined
from .situation import Given


@dataclass(frozen=True)
class Pattern:
    """A scoring pattern. `example` is a hand that shows it when scored with `given`.

    `given` holds arguments of `RuleSet.situation`, and perhaps `options`. A pattern that is not `in_total` changes
    payments only, as a dealer's double does. One that `repeats` may be awarded more than once.
    """

    id: str
    name: Text
    value: float
    description: Text
    example: str
    _: KW_ONLY
    given: Mapping[str, Any] = field(default_factory=dict)
    op: Literal["add", "multiply"] = "add"
    in_total: bool = True
    repeats: bool = False


class Award(NamedTuple):
    """A pattern found in a hand. `value` covers all `times` of it; `seats` are the only payers it affects, if any."""

    pattern: Pattern
    value: float
    times: int = 1
    seats: tuple[int, ...] = ()

    @property
    def id(self) -> str:
        return self.pattern.id

    @property
    def name(self) -> Text:
        return self.pattern.name

    @property
    def op(self) -> str:
        return self.pattern.op


class Reason(NamedTuple):
    """Why a hand does not win.

    `remedy` makes it a question that one tap can answer: `{"facts": {"treasure": "drawn"}}`, or `{"options": ...}`.
    """

    id: str
    text: Text
    remedy: Given | None = None

    def to_json(self) -> dict[str, Any]:
        return {"id": self.id, **self.text.to_json(), **({"remedy": self.remedy} if self.remedy else {})}


class Score(NamedTuple):
    """A game's judgement of one hand: a win unless it has `reasons`.

    `total` is in the game's unit, and `points` is the amount that `RuleSet.pay` starts from.
    """

    awards: tuple[Award, ...] = ()
    total: float = 0
    points: float = 0
    reasons: tuple[Reason, ...] = ()
    split: Split | None = None
    notes: tuple[Text, ...] = ()


class Breakdown(NamedTuple):
    """A second count that a win's points depend on, line by line. `summary` is said beside the total."""

    id: str
    name: Text
    lines: tuple[tuple[Text, float], ...]
    total: float
    summary: Text

    @property
    def sentence(self) -> Text:
        lines = joined((Joined(name, " ", value) for name, value in self.lines), COMMA)
        return Text("{name}: {value}").format(name=self.name, value=lines)

    def to_json(self) -> dict[str, Any]:
        lines = [{**name.to_json("name"), "value": value} for name, value in self.lines]
        whole = {"id": self.id, **self.name.to_json("name"), **self.summary.to_json("summary")}
        return {self.id: self.total, "breakdown": whole | {"lines": lines, "total": self.total}}


@dataclass(frozen=True)
class PointTable:
    """Points for a total, which house rules may replace. Each row holds from its total up to the next row."""

    id: str
    name: Text
    rows: Mapping[int, float]
