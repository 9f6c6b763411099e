"""What a winning shape is, and the usual one: sets and a pair."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import product
from operator import attrgetter
from typing import Literal

from ..text import Text
from ..tiles.groups import Group
from ..tiles.hand import Hand
from ..tiles.tile import Tile, format_tiles
from .distance import tiles_missing, tiles_missing_with
from .needs import Needs
from .splitting import divides, divisions, joker_divisions, skeletons

WaitKind = Literal["pair", "pung", "closed", "edge", "two_sided"]
_GROUPS = attrgetter("groups")


@dataclass(slots=True)
class Split:
    """One reading of a complete hand, with every joker given a meaning.

    `sets` starts with the melds. Seven pairs has `pairs` and no `pair`; irregular shapes keep their odd tiles in
    `singles`.
    """

    shape: str
    sets: tuple[Group, ...] = ()
    pair: Group | None = None
    pairs: tuple[Group, ...] = ()
    singles: tuple[Tile, ...] = ()

    @property
    def groups(self) -> tuple[Group, ...]:
        """The sets and the pair or pairs."""
        return (*self.sets, self.pair) if self.pair else self.sets + self.pairs

    @property
    def tiles(self) -> list[Tile]:
        return [tile for group in self.groups for tile in group.tiles] + list(self.singles)

    @property
    def chows(self) -> list[Group]:
        return [group for group in self.sets if group.is_chow]

    @property
    def pungs(self) -> list[Group]:
        """Pungs and kongs."""
        return [group for group in self.sets if group.is_pung]

    def homes(self, winning: Tile | None) -> list[tuple[Group, WaitKind]]:
        """Each group that the winning tile may have completed, with the kind of wait that makes."""
        face, homes = winning.face if winning else None, []
        for group in self.groups:
            if face in group.tiles and not group.laid:
                homes.append((group, _wait_kind(group, face)))
        return homes

    def to_json(self) -> list[str]:
        return [str(group) for group in self.groups] + [format_tiles(self.singles)] * bool(self.singles)


def _wait_kind(group: Group, winning: Tile | None) -> WaitKind:
    if not group.is_chow:
        return "pair" if group.kind == "pair" else "pung"
    low, middle, high = group.tiles
    if winning is middle:
        return "closed"
    return "edge" if (high if winning is low else low).is_terminal else "two_sided"


class Shape:
    """A form that a winning hand may take. A new shape defines `splits` and `missing`, and may allow melds."""

    id: str
    name: Text
    most_melds = 0

    def splits(self, hand: Hand) -> Iterable[Split]:
        """Every reading of a full-sized hand in this shape."""
        raise NotImplementedError

    def missing(self, hand: Hand, limits: bytes) -> int:
        """Tiles still to be drawn (1 for a ready hand), with at most `limits` of each face outside the melds."""
        raise NotImplementedError

    def missing_with(self, hand: Hand, limits: bytes, needs: Needs) -> int:
        """The same where the tiles outside the melds must meet `needs`. Only a game that has any asks this."""
        raise NotImplementedError

    def fits(self, hand: Hand) -> bool:
        return any(True for _ in self.splits(hand))


class Standard(Shape):
    """Some sets and a pair: four in most games, five in a game of seventeen tiles."""

    id = "standard"

    def __init__(self, sets: int = 4) -> None:
        self.sets = self.most_melds = sets
        self.size = 3 * sets + 2
        number = {4: Text("four"), 5: Text("five")}.get(sets, sets)
        self.name = Text("{number} sets and a pair").format(number=number)

    def fits(self, hand: Hand) -> bool:
        if hand.size != self.size:
            return False
        return any(skeletons(hand.counts, hand.wild)) if hand.wild else divides(hand.counts)

    def splits(self, hand: Hand) -> list[Split]:
        found: list[Split] = []
        if hand.size == self.size:
            meld_readings = [*product(*map(_GROUPS, hand.melds))]
            for sets, pair in joker_divisions(hand.counts, hand.wild) if hand.wild else divisions(hand.counts):
                for melds in meld_readings:
                    found.append(Split(self.id, melds + sets, pair))
        return found

    def missing(self, hand: Hand, limits: bytes) -> int:
        return max(0, tiles_missing(hand.counts, limits, self.sets - len(hand.melds)) - hand.wild)

    def missing_with(self, hand: Hand, limits: bytes, needs: Needs) -> int:
        return max(0, tiles_missing_with(hand.counts, limits, self.sets - len(hand.melds), needs) - hand.wild)


STANDARD = Standard()
