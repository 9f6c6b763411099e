"""One tile that a hand waits for, and what it would be worth."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from ..errors import TilesightError
from ..tiles.hand import Hand
from ..tiles.tile import Tile
from .patterns import Reason, Score
from .situation import Situation
from .trials import Judge, Trial


@dataclass(frozen=True)
class Wait:
    """A tile that completes the shape, with the result for each way that it could come, a self-draw first."""

    tile: Tile
    left: int
    """Copies that are neither in the hand nor among the visible tiles."""
    trials: tuple[Trial, ...]
    hands: Sequence[Hand] = field(default=(), compare=False, repr=False)
    """The hand with this tile, for each choice of melds that was left open."""

    @property
    def trial(self) -> Trial:
        """The first way that wins, or else the first."""
        return next((trial for trial in self.trials if trial.win), self.trials[0])

    @property
    def win(self) -> bool:
        return self.trial.win

    @property
    def total(self) -> float:
        return self.trial.total

    @property
    def reasons(self) -> tuple[Reason, ...]:
        """Why this tile would not win, without the questions that only a finished hand can answer."""
        reasons = self.trial.score.reasons
        return tuple(reason for reason in reasons if reason.remedy is None) or reasons

    @property
    def self_drawn(self) -> Trial | None:
        return next((trial for trial in self.trials if trial.situation.self_draw), None)

    @property
    def on_discard(self) -> Trial | None:
        return next((trial for trial in self.trials if not trial.situation.self_draw), None)

    def to_json(self) -> dict[str, Any]:
        return {
            "tile": str(self.tile),
            **self.trial.summary(),
            "left": self.left,
            "patterns": [award.id for award in self.trial.score.awards if self.win],
            "reasons": [reason.to_json() for reason in self.reasons],
            "self_drawn": self.self_drawn.summary() if self.self_drawn else None,
            "on_discard": self.on_discard.summary() if self.on_discard else None,
        }


def try_wait(judge: Judge, hands: Sequence[Hand], ways: Sequence[Situation]) -> tuple[Trial, ...]:
    """Judge a completed hand as a win is judged: self-drawn and on a discard, as far as `ways` has those."""
    trials: dict[bool, Trial] = {}
    refusals = []
    for way in ways:
        try:
            if way.self_draw not in trials:
                trials[way.self_draw] = judge.try_lowest(hands, way)
        except TilesightError as refusal:
            refusals.append(refusal)
    if not trials:
        reason = Reason(refusals[0].id, refusals[0].text)
        return (judge.settle(hands[0], ways[0], Score(reasons=(reason,))),)
    return tuple(trials.values())
