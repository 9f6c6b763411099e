"""Adding up credits and turning them into points."""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property, lru_cache
from operator import attrgetter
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

_Found = tuple[tuple[str, int], ...]
"""Patterns, each with how often it is shown."""
_VALUE = attrgetter("value")


class CreditsGame(RuleSet):
    """A game scored in credits. Neither the winning tile nor the seats change them."""

    unit = "credits"
    unit_name = Text("credit", plural="credits")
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

    def splits(self, hand: Hand) -> list[Split]:
        """With jokers, only the best of the thousands of readings as sets and a pair."""
        if JOKER not in hand.tiles:
            return super().splits(hand)
        best = best_split(hand, self._worth) if hand.size == self.hand_size else None
        others = [split for shape in self.shapes if shape.id != STANDARD.id for split in shape.splits(hand)]
        return [best, *others] if best else others

    def score(self, hand: Hand, split: Split, situation: Situation) -> Score:
        found = self._shown_by(traits_of(split.sets, split.pair.tile)) if split.pair else ()
        beside = self.patterns_beside_sets(hand, split).items()
        ticked = [(id, situation.facts[id]) for id in self.bonuses]
        shown = (*found, *beside, (FLOWER.id, len(hand.flowers)), *ticked)
        if (score := self.known_scores.get(shown)) is None:
            score = self.known_scores[shown] = self.score_of([self.award(id, n) for id, n in shown if n], situation)
        notes = (joker_note(hand, split), *score.notes) if JOKER in hand.tiles else score.notes
        return Score(score.awards, score.total, score.points, score.reasons, split, notes)

    def score_of(self, awards: Sequence[Award], situation: Situation, split: Split | None = None) -> Score:
        awards = self.with_bonuses(awards, situation)
        counted = self.counted({award.pattern.id: award.value for award in awards if award.value})
        awards = sorted([award for award in awards if award.pattern.id in counted], key=_VALUE, reverse=True)
        total = tidy(sum(counted.values()))
        points = self.points(total, situation)
        notes: tuple[Text, ...] = ()
        if points == self.option["point_cap"] and points < self.uncapped_points(total):
            notes = (Text("Capped at {cap} points.").format(cap=points),)
        reason = self.shortfall(awards, total)
        return Score(tuple(awards), total, points, (reason,) if reason else (), split, notes)

    def counted(self, credits: Mapping[str, float]) -> Mapping[str, float]:
        """The credits of each pattern that no other one shuts out."""
        for group in self.rivals:
            if len(credits.keys() & group) > 1:
                present = [id for id in group if id in credits]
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
    def _tests(self) -> list[tuple[str, Callable[[Traits], int]]]:
        return [(each.id, each.times) for each in self.patterns if isinstance(each, SetsPattern) and self.plays(each)]

    def _shown_by(self, traits: Traits) -> _Found:
        return tuple([(id, int(times)) for id, test in self._tests if (times := test(traits))])

    @cached_property
    def _worth(self) -> Callable[[Traits], float]:
        return lru_cache(maxsize=1 << 13)(self._add_up)

    def _add_up(self, traits: Traits) -> float:
        return sum(self.counted({id: self.values[id] * times for id, times in self._shown_by(traits)}).values())


def without(credits: Mapping[str, float], ids: Sequence[str]) -> dict[str, float]:
    return {id: value for id, value in credits.items() if id not in ids}
