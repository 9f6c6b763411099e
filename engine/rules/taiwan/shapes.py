"""Taiwan's two winning shapes, both of seventeen tiles."""

from collections.abc import Iterator

from ...shapes.distance import IMPOSSIBLE
from ...shapes.usual import Shape, Split, Standard
from ...text import Text
from ...tiles.groups import PAIRS, PUNGS
from ...tiles.hand import Hand

FIVE_SETS = Standard(5)
_PAIRS = 7


class _EightAndAHalf(Shape):
    """Seven pairs and a pung, with no meld. Four alike are two pairs."""

    id = "eight_and_a_half"
    name = Text("seven pairs and a pung")

    def fits(self, hand: Hand) -> bool:
        counts = hand.counts
        return sum(counts) == FIVE_SETS.size and counts.count(3) == 1 and 1 not in counts

    def splits(self, hand: Hand) -> Iterator[Split]:
        if self.fits(hand):
            pairs = [PAIRS[face] for face, count in enumerate(hand.counts) if count != 3 for _ in range(count // 2)]
            yield Split(self.id, (PUNGS[hand.counts.index(3)],), pairs=tuple(pairs))

    def missing(self, hand: Hand, limits: bytes) -> int:
        if hand.melds:
            return IMPOSSIBLE
        counts = hand.counts

        def held_with(pung: int) -> int:
            others = (count for face, count in enumerate(counts) if face != pung)
            towards_pairs = sorted(min(2, count - used) for count in others for used in range(0, count, 2))
            return min(3, counts[pung]) + sum(towards_pairs[-_PAIRS:])

        # Faces of which the hand holds as many serve alike, so one of each is tried.
        return FIVE_SETS.size - max(held_with(counts.index(count)) for count in set(counts))


EIGHT_AND_A_HALF = _EightAndAHalf()
