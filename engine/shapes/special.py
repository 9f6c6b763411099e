"""Winning shapes other than sets and a pair.

Where jokers leave a choice, these give one reading, the one with most honours, and not every meaning of every joker.
"""

from collections.abc import Iterator
from functools import cache
from itertools import combinations, pairwise, permutations, product, repeat

from ..text import Text
from ..tiles.groups import PAIRS
from ..tiles.hand import Hand
from ..tiles.tile import FACES, HONOURS, TERMINALS_AND_HONOURS, Tile
from .distance import IMPOSSIBLE, tiles_missing
from .needs import Needs
from .splitting import divides, divisions
from .usual import Shape, Split

_SIZE = 14

KNITTED_RUNS = tuple(
    tuple(FACES[9 * suit + first + step] for suit, first in enumerate(order) for step in (0, 3, 6))
    for order in permutations(range(3))
)
"""The six ways to take 147 of one suit, 258 of another and 369 of the third."""


class SevenPairs(Shape):
    """Seven pairs and no meld. Four alike are two pairs unless the pairs must be `distinct`."""

    id = "seven_pairs"
    name = Text("seven pairs")

    def __init__(self, distinct: bool = False) -> None:
        self.distinct = distinct

    def fits(self, hand: Hand) -> bool:
        if hand.melds or hand.counts.count(1) > hand.wild or hand.size != _SIZE:
            return False
        if self.distinct and max(hand.counts) > 2:
            return False
        return sum(count % 2 for count in hand.counts) <= hand.wild

    def splits(self, hand: Hand) -> Iterator[Split]:
        if self.fits(hand):
            pairs = [PAIRS[face] for face, count in enumerate(hand.counts) if count for _ in range((count + 1) // 2)]
            if len(pairs) < 7:
                pairs += [pair for pair in reversed(PAIRS) if pair not in pairs][: 7 - len(pairs)]
            yield Split(self.id, pairs=tuple(pairs))

    def missing(self, hand: Hand, limits: bytes) -> int:
        if hand.melds:
            return IMPOSSIBLE
        counts = map(min, hand.counts, limits, repeat(2 if self.distinct else _SIZE))
        held = [min(2, count - used) for count in counts for used in range(0, count, 2)]
        return max(0, _SIZE - sum(sorted(held)[-7:]) - hand.wild)

    def missing_with(self, hand: Hand, limits: bytes, needs: Needs) -> int:
        if hand.melds:
            return IMPOSSIBLE
        # Each pair that there could be, with how many of its tiles are held, the fullest first.
        pairs = [
            (min(2, max(0, hand.counts[face] - used)), face)
            for face in FACES
            for used in range(0, min(limits[face] - 1, 1 if self.distinct else _SIZE), 2)
        ]
        pairs.sort(reverse=True)
        terminals = {pair[1].suit: pair for pair in reversed(pairs) if pair[1].is_terminal_or_honour}
        most = -IMPOSSIBLE
        for chosen in [[pair] for pair in terminals.values()] if needs.terminal else [[]]:
            lacking = set(needs.suits) - {face.suit for _, face in chosen}
            chosen += [next(pair for pair in pairs if pair[1].suit == suit) for suit in lacking]
            rest = list(pairs)
            for pair in chosen:
                rest.remove(pair)
            most = max(most, sum(held for held, _ in (chosen + rest)[:7]))
        return max(0, _SIZE - most - hand.wild)


class ThirteenOrphans(Shape):
    """One of each terminal and honour, and a second of any of them."""

    id = "thirteen_orphans"
    name = Text("thirteen orphans")

    def fits(self, hand: Hand) -> bool:
        return hand.counts.count(1) + hand.wild >= 12 and hand.size == _SIZE and not self.missing(hand, b"")

    def splits(self, hand: Hand) -> Iterator[Split]:
        if self.fits(hand):
            paired = max(TERMINALS_AND_HONOURS, key=lambda face: (hand.counts[face], face))
            singles = tuple(face for face in TERMINALS_AND_HONOURS if face is not paired)
            yield Split(self.id, pair=PAIRS[paired], singles=singles)

    def missing(self, hand: Hand, limits: bytes) -> int:
        if hand.melds:
            return IMPOSSIBLE
        held = [hand.counts[face] for face in TERMINALS_AND_HONOURS]
        return max(0, _SIZE - (len(held) - held.count(0)) - (max(held) > 1) - hand.wild)


class KnittedStraight(Shape):
    """All nine tiles of a knitted run, one set and a pair. Jokers are not tried."""

    id = "knitted_straight"
    name = Text("a knitted straight")
    most_melds = 1

    def fits(self, hand: Hand) -> bool:
        return any(divides(_less(hand.counts, run)) for run in runs) if (runs := _whole_runs(hand)) else False

    def splits(self, hand: Hand) -> Iterator[Split]:
        for run in _whole_runs(hand):
            for sets, pair in divisions(_less(hand.counts, run)):
                yield Split(self.id, (*(meld.groups[0] for meld in hand.melds), *sets), pair, singles=run)

    def missing(self, hand: Hand, limits: bytes) -> int:
        costs = [
            sum(not hand.counts[face] for face in run)
            + tiles_missing(_less(hand.counts, run), _less(limits, run), 1 - len(hand.melds))
            for run in KNITTED_RUNS
            if len(hand.melds) <= 1 and all(limits[face] for face in run)
        ]
        return min(costs, default=IMPOSSIBLE)


def _whole_runs(hand: Hand) -> list[tuple[Tile, ...]]:
    counts = hand.counts
    # Whichever run it is, some suit has its 1, 4 and 7; most hands stop here.
    if hand.size != _SIZE or not (
        counts[0] * counts[3] * counts[6] or counts[9] * counts[12] * counts[15] or counts[18] * counts[21] * counts[24]
    ):
        return []
    return [run for run in KNITTED_RUNS if all(map(counts.__getitem__, run))]


class _AllDifferent(Shape):
    """Fourteen different tiles and no meld."""

    def _pool(self, counts: bytes) -> tuple[Tile, ...]:
        """At least fourteen tiles that may go together, holding as many of these as can be."""
        raise NotImplementedError

    def fits(self, hand: Hand) -> bool:
        return hand.counts.count(1) + hand.wild == hand.size == _SIZE and not self.missing(hand, b"")

    def splits(self, hand: Hand) -> Iterator[Split]:
        if self.fits(hand):
            best_first = sorted(self._pool(hand.counts), key=lambda face: (hand.counts[face], face), reverse=True)
            yield Split(self.id, singles=tuple(sorted(best_first[:_SIZE])))

    def missing(self, hand: Hand, limits: bytes) -> int:
        if hand.melds:
            return IMPOSSIBLE
        return max(0, _SIZE - _held(hand.counts, self._pool(hand.counts)) - hand.wild)


class KnittedHonours(_AllDifferent):
    """Fourteen different tiles out of one knitted run and the seven honours."""

    id = "knitted_honours"
    name = Text("honours and knitted tiles")

    def _pool(self, counts: bytes) -> tuple[Tile, ...]:
        return max(KNITTED_RUNS, key=lambda run: _held(counts, run)) + HONOURS


class NothingConnects(_AllDifferent):
    """Fourteen different tiles, any two of a suit at least three ranks apart."""

    id = "nothing_connects"
    name = Text("Nothing Connects")

    def _pool(self, counts: bytes) -> tuple[Tile, ...]:
        choices = product(*(_best_spreads(counts[start : start + 9], start) for start in (0, 9, 18)))
        pools = [characters + dots + bamboo + HONOURS for characters, dots, bamboo in choices]
        return max((pool for pool in pools if len(pool) >= _SIZE), key=lambda pool: (_held(counts, pool), len(pool)))


@cache
def _spreads(size: int) -> list[tuple[int, ...]]:
    return [ranks for ranks in combinations(range(9), size) if all(high - low >= 3 for low, high in pairwise(ranks))]


def _best_spreads(counts: bytes, start: int) -> list[tuple[Tile, ...]]:
    """The two, and the three, well-spaced tiles of a suit that hold most. (3 and 7 leave no room for a third.)"""
    best = [max(_spreads(size), key=lambda ranks: _held(counts, ranks)) for size in (2, 3)]
    return [tuple(FACES[start + rank] for rank in ranks) for ranks in best]


def _held(counts: bytes, faces: tuple[int, ...]) -> int:
    return sum(counts[face] > 0 for face in faces)


def _less(counts: bytes, faces: tuple[Tile, ...]) -> bytes:
    rest = bytearray(counts)
    for face in faces:
        rest[face] = max(0, rest[face] - 1)
    return bytes(rest)


SEVEN_PAIRS = SevenPairs()
SEVEN_DISTINCT_PAIRS = SevenPairs(distinct=True)
THIRTEEN_ORPHANS = ThirteenOrphans()
KNITTED_STRAIGHT = KnittedStraight()
KNITTED_HONOURS = KnittedHonours()
NOTHING_CONNECTS = NothingConnects()
