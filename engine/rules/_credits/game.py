"""Adding up credits and turning them into points."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cached_property, lru_cache
from typing import ClassVar

from ...options.values import tidy
from ...scoring.patterns import Award, Pattern, Reason, Score
from ...scoring.ruleset import RuleSet
from ...scoring.situation import Situation
from ...shapes.usual import STANDARD, Split
from ...text import Text
from ...tiles.hand import Hand
from ...tiles.tile import JOKER
from .jokers import best_split, joker_note
from .patterns import FLOWER, POINTS, RIVALS, SetsPattern
from .traits import Traits, traits_of


class CreditsGame(RuleSet):
    """A game scored in credits. Neither the winning tile nor the seats change them."""

    unit = "credits"
    unit_name = Text("credits", "番")
    clockwise = True
    scores_tiles_only = True
    point_tables = (POINTS,)
    rivals: ClassVar[tuple[tuple[str, ...], ...]] = RIVALS

    def patterns_beside_sets(self, hand: Hand, split: Split) -> dict[str, int]:
        """How often the hand shows each pattern that is neither a flower nor a SetsPattern."""
        return {}

    def shortfall(self, awards: Sequence[Award], total: float) -> Reason | None:
        """Why these credits are too few to win, if they are."""
        raise NotImplementedError

    def plays(self, pattern: Pattern) -> bool:
        return bool(self.values[pattern.id])

    def splits(self, hand: Hand) -> Iterator[Split]:
        """With jokers, only the best of the thousands of readings as sets and a pair."""
        if JOKER not in hand.tiles:
            yield from super().splits(hand)
            return
        if hand.size == self.hand_size and (best := best_split(hand, self._worth)):
            yield best
        for shape in self.shapes:
            if shape.id != STANDARD.id:
                yield from shape.splits(hand)

    def score(self, hand: Hand, split: Split, situation: Situation) -> Score:
        found = self._shown_by(traits_of(split.sets, split.pair.tile)) if split.pair else {}
        found |= self.patterns_beside_sets(hand, split)
        found[FLOWER.id] = len(hand.flowers)
        score = self.score_of([self.award(id, times) for id, times in found.items() if times], situation, split)
        return score._replace(notes=(joker_note(hand, split), *score.notes)) if JOKER in hand.tiles else score

    def score_of(self, awards: Sequence[Award], situation: Situation, split: Split | None = None) -> Score:
        counted = self.counted({award.id: award.value for award in awards if award.value})
        awards = sorted((award for award in awards if award.id in counted), key=lambda award: -award.value)
        total = tidy(sum(counted.values()))
        points = self.points(total, situation)
        notes: tuple[Text, ...] = ()
        if points < self.uncapped_points(total):
            notes = (Text("Capped at {cap} points.", "按封顶 {cap} 分计。").format(cap=points),)
        reason = self.shortfall(awards, total)
        return Score(tuple(awards), total, points, (reason,) if reason else (), split, notes)

    def counted(self, credits: Mapping[str, float]) -> Mapping[str, float]:
        """The credits of each pattern that no other one shuts out."""
        for group in self.rivals:
            present = [id for id in group if id in credits]
            if len(present) > 1:
                present.remove(max(present, key=credits.__getitem__))
                credits = without(credits, present)
        return credits

    def points(self, total: float, situation: Situation) -> float:
        points, cap = self.uncapped_points(total), self.option["point_cap"]
        return points if cap is None else min(points, cap)

    def uncapped_points(self, total: float) -> float:
        usual = POINTS.rows[0]
        # A family's own scale that sets another value for no credits is taken at its word.
        if total < 1 and self.tables[POINTS.id].get(0, usual) == usual:
            points: float = self.option["zero_credit_points"]
            return points
        return self.look_up(POINTS.id, total)

    @cached_property
    def _sets_patterns(self) -> list[SetsPattern]:
        return [pattern for pattern in self.patterns if isinstance(pattern, SetsPattern) and self.values[pattern.id]]

    def _shown_by(self, traits: Traits) -> dict[str, int]:
        return {pattern.id: int(times) for pattern in self._sets_patterns if (times := pattern.times(traits))}

    @cached_property
    def _worth(self) -> Callable[[Traits], float]:
        return lru_cache(maxsize=1 << 13)(self._add_up)

    def _add_up(self, traits: Traits) -> float:
        return sum(self.counted({id: self.values[id] * times for id, times in self._shown_by(traits).items()}).values())


def without(credits: Mapping[str, float], ids: Iterable[str]) -> dict[str, float]:
    dropped = set(ids)
    return {id: value for id, value in credits.items() if id not in dropped}
