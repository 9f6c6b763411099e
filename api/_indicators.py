"""Indicators that are in a picture with the hand. They are scored as they lie, but only a player can confirm them."""

from contextlib import suppress

from ._doubts import Answer, Doubt
from .engine.errors import TilesightError
from .engine.options.values import SomeTiles
from .engine.scoring.score import score_hand
from .engine.scoring.verdict import Verdict
from .engine.text import Text
from .vision.reading import Reading


def with_indicators(verdict: Verdict, reading: Reading | None) -> tuple[Verdict, tuple[Doubt, ...]]:
    """Each row of them stands for one of the game's facts that name tiles, if that is open and matters."""
    if reading is None or not reading.indicators or not verdict.win:
        return verdict, ()
    facts = [fact for fact in verdict.rules.facts if isinstance(fact.kind, SomeTiles)]
    doubts = []
    for fact, row in zip(facts, reading.indicators, strict=False):
        if any(assumed.id == fact.id for assumed in verdict.assumed):
            with suppress(TilesightError):
                shown = reading.loose_tiles(row)
                verdict = score_hand(verdict.rules, verdict.hand, verdict.asked.with_fact(fact.id, shown))
                text = Text("{fact}: the photo seems to show {tiles}. Is that right?").format(
                    fact=fact.name, tiles=shown
                )
                answers = tuple(Answer(facts={fact.id: value}) for value in (str(shown), None))
                numbers = tuple(reading.numbers[index] for index in row)
                doubts.append(Doubt("indicators", text, numbers, answers=answers))
    return verdict, tuple(doubts)
