"""What wins in Chinese Official, and for how much."""

from collections.abc import Iterable, Iterator, Sequence
from operator import attrgetter

from ...options.values import tidy
from ...scoring.patterns import Award, Reason, Score
from ...scoring.ruleset import RuleSet
from ...scoring.situation import Payments, Situation
from ...shapes.distance import IMPOSSIBLE
from ...shapes.special import KNITTED_HONOURS, KNITTED_STRAIGHT, SEVEN_PAIRS, THIRTEEN_ORPHANS
from ...shapes.usual import STANDARD, Shape, Split
from ...text import Text, listed
from ...tiles.deck import Deck
from ...tiles.hand import Hand
from ...tiles.tile import FLOWERS
from .._near_misses import minimum_proviso
from .fans import FANS, counted
from .finding import split_fans, tile_fans, win_fans
from .settings import FACTS, OPTIONS, PRESET_NAMES, PRESETS

_VALUE = attrgetter("value")
_ORDER = {fan.id: place for place, fan in enumerate(FANS)}


class ChineseOfficial(RuleSet):
    id = "mcr"
    name = Text("Chinese Official")
    summary = Text("The competition rules: 81 fans, and a win needs 8 points without its flowers.")
    players = range(3, 5)
    unit = "fan"
    unit_name = Text("fan")
    patterns = FANS
    facts = FACTS
    options = OPTIONS
    presets, preset_names = PRESETS, PRESET_NAMES

    def make_deck(self) -> Deck:
        return Deck(flowers=len(FLOWERS))

    def make_shapes(self) -> tuple[Shape, ...]:
        knitted: Iterable[Shape] = (KNITTED_STRAIGHT, KNITTED_HONOURS)
        if not self.option["knitted_distance"]:
            knitted = map(_OnlyWhenReady, knitted)
        return (STANDARD, SEVEN_PAIRS, THIRTEEN_ORPHANS, *knitted)

    def pattern_values(self) -> dict[str, float]:
        kongs = ("two_concealed_kongs", "melded_and_concealed_kongs")
        return super().pattern_values() | {fan: int(self.option[fan]) for fan in kongs}

    def judge(self, hand: Hand, situation: Situation) -> Score:
        splits = self.splits(hand)
        if not splits:
            return Score(reasons=(self.no_shape(),))
        common = tile_fans(hand) + win_fans(hand, situation)
        keep = self.option["concealed_self_draw"] == "fully_concealed"
        readings = [
            (counted(common + split_fans(hand, split, situation), keep) or ["chicken_hand"], split) for split in splits
        ]
        fans, split = max(readings, key=self._merit) if len(readings) > 1 else readings[0]
        fans += ["flower"] * len(hand.flowers)
        awards = [self.award(fan, fans.count(fan)) for fan in sorted(set(fans), key=_ORDER.__getitem__)]
        return self.score_of(awards, situation, split)

    def _merit(self, reading: tuple[list[str], Split]) -> tuple[float, bool, int]:
        """The most points. Ties change only the names shown, and are settled as PyMahjongGB settles them."""
        fans, split = reading
        pair = split.pair.tile if split.pair else -1
        preferred = "pure_triple_chow" in fans or "triple_pung" in fans
        return sum(map(self.values.__getitem__, fans)), preferred, -pair if preferred else pair

    def score_of(self, awards: Sequence[Award], situation: Situation, split: Split | None = None) -> Score:
        score = super().score_of(awards, situation, split)
        qualifying = [award for award in score.awards if award.pattern.id != "flower"]
        if (total := sum(map(_VALUE, qualifying))) >= self.option["minimum"]:
            return score
        text = Text(
            "The hand is worth {total} ({fans}): Chinese Official needs {minimum} fan, not counting flowers."
        ).format(
            total=tidy(total),
            fans=listed(Text("{name} {value}").format(name=a.name, value=a.value) for a in qualifying),
            minimum=self.option["minimum"],
        )
        return score._replace(reasons=(Reason("below_minimum", text),))

    def provisos(self, hand: Hand, ready: bool) -> Iterator[Reason]:
        if (least := self.option["minimum"]) and not ready:
            yield minimum_proviso(self.amount(least))

    def pay(self, score: Score, situation: Situation) -> Payments:
        base = self.option["base"]
        return situation.collect(
            {seat: base + score.points * (situation.discarder in (None, seat)) for seat in situation.losers}
        )


class _OnlyWhenReady(Shape):
    """A shape that wins as usual, but that a hand is not said to be heading for."""

    def __init__(self, shape: Shape) -> None:
        self.id, self.name, self.most_melds, self._shape = shape.id, shape.name, shape.most_melds, shape

    def splits(self, hand: Hand) -> Iterable[Split]:
        return self._shape.splits(hand)

    def missing(self, hand: Hand, limits: bytes) -> int:
        missing = self._shape.missing(hand, limits)
        return missing if missing <= 1 else IMPOSSIBLE
