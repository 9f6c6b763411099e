"""The rule-set interface: what a game declares, and the hooks that it overrides."""

from bisect import bisect
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import ClassVar

from ..options.values import Choice, Flag, Seats, tidy
from ..shapes.needs import NO_NEEDS, Needs
from ..shapes.usual import Shape, Split, Standard
from ..text import COMMA, OR, Joined, Text, listed
from ..tiles.deck import Deck
from ..tiles.hand import Hand, Meld
from .configuration import Configuration
from .facts import Fact
from .patterns import Award, Breakdown, Pattern, PointTable, Reason, Score
from .situation import Payments, Situation


class RuleSet(Configuration):
    """One game with its options chosen.

    A game is a subclass in a module of `rules/`. It declares the class attributes here and in `Configuration`, and
    defines `score` (or all of `judge`) and `pay`. Hooks get a full hand with its winning tile and melds settled.
    """

    unit: ClassVar[str]
    unit_name: ClassVar[Text]
    clockwise: ClassVar[bool] = False
    hand_size: ClassVar[int] = 14
    own_reading: ClassVar[Text | None] = None
    """One line shown with every score, where the table of values is our own reading."""
    scores_tiles_only: ClassVar[bool] = False
    """True if neither the winning tile nor the situation can change a Score, so that one judgement serves for all."""
    winning_discard_stays: ClassVar[bool] = False
    """True if a winner may leave that tile in the pool, so that naming it completes a hand that is one short."""

    def for_players(self, count: int) -> "RuleSet":
        """These rules at a table of so many, where that changes the tiles."""
        return self

    def make_deck(self) -> Deck:
        return Deck()

    def make_shapes(self) -> tuple[Shape, ...]:
        return (Standard(self.sets),)

    def plays(self, pattern: Pattern) -> bool:
        """False for a pattern that these options leave out, beyond those whose example switches an option on or off."""
        return True

    def is_played(self, pattern: Pattern) -> bool:
        switches = {id: value for id, value in pattern.given.get("options", {}).items() if isinstance(value, bool)}
        return self.plays(pattern) and all(self.option[id] == value for id, value in switches.items())

    def pays_by(self, table: PointTable) -> bool:
        """False for a table that these options leave unused."""
        return True

    def check(self, hand: Hand, situation: Situation) -> None:
        """Raise TilesightError for input that is impossible in this game, beyond what its deck and facts declare."""

    def instant_win(self, hand: Hand, situation: Situation) -> Score | None:
        """A win that needs no shape, such as all eight flowers. The hand may be of any size."""
        return None

    def objections(self, hand: Hand, situation: Situation) -> Iterable[Reason]:
        """Conditions that the hand fails however it is split. Asked of hands with no winning shape too."""
        return ()

    def score(self, hand: Hand, split: Split, situation: Situation) -> Score:
        """The value of one split, with reasons if that split is no legal win."""
        raise NotImplementedError

    def judge(self, hand: Hand, situation: Situation) -> Score:
        """The best legal score over all splits, or the nearest miss with every reason."""
        scores = [self.score(hand, split, situation) for split in self.splits(hand)]
        objections = tuple(self.objections(hand, situation))
        if not scores:
            return Score(reasons=(self.no_shape(), *objections))
        best = best_of(scores)
        return best._replace(reasons=objections + best.reasons) if objections else best

    def total_of(self, awards: Sequence[Award]) -> float:
        """The sum of the awards that add (1 if all of them multiply), times those that multiply."""
        added: float = int(self._only_multiplies)
        factor: float = 1
        for pattern, value, _, _ in awards:
            if pattern.in_total and pattern.op == "add":
                added += value
            elif pattern.in_total:
                factor *= value
        return added * factor

    def points(self, total: float, situation: Situation) -> float:
        """What a total is worth, before `pay` shares it out."""
        return total

    def breakdown(self, score: Score, situation: Situation) -> Breakdown | None:
        """What a win's points depend on besides its total."""
        return None

    def pay(self, score: Score, situation: Situation) -> Payments:
        """Who pays what for the win alone. A win entered by its total alone has no awards and no split."""
        raise NotImplementedError

    def side_payments(self, hand: Hand, situation: Situation) -> Payments:
        """What the kongs and eggs in the winner's hand earn."""
        return {}

    def possible_eggs(self, hand: Hand) -> Iterable[Meld]:
        """Groups among the standing tiles of a photo that may really be eggs."""
        return ()

    def needs(self, hand: Hand, situation: Situation) -> Sequence[Needs]:
        """Each way for an unfinished hand's tiles to become legal. There is none if its melds bar a win."""
        return (NO_NEEDS,)

    def provisos(self, hand: Hand, ready: bool) -> Iterable[Reason]:
        """What a win needs that no distance counts, such as a minimum. A `ready` hand's waits are judged in full."""
        return ()

    def other_values(self, fact: Fact, hand: Hand, situation: Situation, score: Score) -> Iterable[object]:
        """The values to try for an ordinary fact that was not given, to see whether it changes this score."""
        if fact.tries:
            return fact.tries
        if isinstance(fact.kind, Flag):
            return (not fact.default,)
        if isinstance(fact.kind, Seats):
            return [(seat,) for seat in situation.losers]
        if type(fact.kind) is Choice:
            return [choice for choice in fact.kind.choices if choice != fact.default]
        return ()

    @property
    def sets(self) -> int:
        """How many sets a full hand holds, and so the most melds."""
        return self.hand_size // 3

    @property
    def notice(self) -> Text | None:
        """The line that goes with every score."""
        return self.own_reading

    @property
    def uses_round_wind(self) -> bool:
        """Whether it is worth asking which round this is."""
        return "round_wind" in self.pattern_by_id

    @cached_property
    def deck(self) -> Deck:
        return self.make_deck()

    @cached_property
    def shapes(self) -> tuple[Shape, ...]:
        return self.make_shapes()

    def is_complete(self, hand: Hand) -> bool:
        """Whether the hand has one of this game's shapes, whatever its other conditions."""
        for shape in self.shapes:  # noqa: SIM110 (any() doubles the time of the most frequent question)
            if shape.fits(hand):
                return True
        return False

    def splits(self, hand: Hand) -> list[Split]:
        found: list[Split] = []
        for shape in self.shapes:
            if len(hand.melds) <= shape.most_melds:
                found += shape.splits(hand)
        return found

    def amount(self, total: float) -> Text:
        """A total with its unit, such as "1 credit" or "3 faan"."""
        return Text("{total} {unit}").format(total=tidy(total), unit=self.unit_name.format(count=total))

    def worth(self, score: Score, situation: Situation) -> Text:
        """A win's `amount`, with whatever else its points depend on."""
        amount, breakdown = self.amount(score.total), self.breakdown(score, situation)
        return Joined(amount, COMMA, breakdown.summary) if breakdown else amount

    def no_shape(self) -> Reason:
        message = Text("The tiles do not make {shapes}.")
        return Reason("no_shape", message.format(shapes=listed((shape.name for shape in self.shapes), OR)))

    def award(self, id: str, times: int = 1, seats: tuple[int, ...] = ()) -> Award:
        """A pattern at this table's value for it."""
        if (award := self._made.get((id, times, seats))) is None:
            pattern, value = self.pattern_by_id[id], self.values[id]
            award = Award(pattern, value * times if pattern.op == "add" else value**times, times, seats)
            self._made[id, times, seats] = award
        return award

    def score_of(self, awards: Sequence[Award], situation: Situation, split: Split | None = None) -> Score:
        """The score that these awards come to. A game that overrides this passes them through `with_bonuses` too."""
        awards = self.with_bonuses(awards, situation)
        total = tidy(self.total_of(awards))
        return Score(tuple(awards), total, tidy(self.points(total, situation)), (), split)

    def ticked(self, situation: Situation) -> list[Award]:
        """The family's own patterns that the winner has ticked."""
        return [self.awards[id] for id in self.bonuses if situation.facts[id]]

    def with_bonuses(self, awards: Sequence[Award], situation: Situation) -> Sequence[Award]:
        """The awards, and after them each ticked bonus once."""
        if not self.bonuses:
            return awards
        return [*(award for award in awards if award.id not in self.bonuses), *self.ticked(situation)]

    @cached_property
    def _only_multiplies(self) -> bool:
        return all(pattern.op == "multiply" for pattern in self.patterns)

    def look_up(self, table: str, total: float) -> float:
        """The points for a total in one of this game's point tables."""
        rows = self.tables[table]
        totals = sorted(rows)
        return rows[totals[bisect(totals, total, lo=1) - 1]]


def best_of(scores: Sequence[Score]) -> Score:
    """The fewest reasons against it, then the most points. Of equals, the first."""
    if len(scores) == 1:
        return scores[0]
    return max(scores, key=lambda score: (-len(score.reasons), score.points, score.total))
