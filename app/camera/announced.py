"""Remembers the hands that have had their verdict, to tell a new hand from one that was covered or nudged."""

import math
from collections import Counter
from collections.abc import Sequence

from ...vision.reading import Reading
from ...vision.seen import SeenTile
from .scene import Scene

_STILL_SECONDS = 0.8
_MOSTLY = 0.7


def hand_tiles(reading: Reading) -> list[SeenTile]:
    return [reading.tiles[index] for group in reading.groups for index in group.tiles]


def lies_among(tile: SeenTile, others: Sequence[SeenTile], *, named_alike: bool = False) -> bool:
    reach = math.dist(tile.corners[0], tile.corners[2]) / 4
    return any(
        math.dist(tile.centre, other.centre) < reach for other in others if not named_alike or other.tile == tile.tile
    )


def _names(tiles: Sequence[SeenTile]) -> Counter[str]:
    return Counter(tile.tile for tile in tiles)


class Announced:
    def __init__(self) -> None:
        self.hands: list[list[SeenTile]] = []

    def add(self, hand: list[SeenTile], table: Sequence[SeenTile]) -> None:
        """Remember a hand, and of the earlier ones only those that still lie beside it."""
        others = [tile for tile in table if not lies_among(tile, hand)]
        self.hands = [
            known
            for known in self.hands
            if sum(lies_among(tile, others, named_alike=True) for tile in known) >= _MOSTLY * len(known)
        ]
        self.hands.append(hand)

    def forget_cleared(self, table: Sequence[SeenTile], scene: Scene) -> None:
        """Forget each hand that is out of sight with bare table in its place. One under an arm is kept."""
        self.hands = [
            known
            for known in self.hands
            if (_names(known) & _names(table)).total() >= _MOSTLY * len(known) or not _is_cleared(known, scene)
        ]

    def has(self, hand: list[SeenTile], scene: Scene) -> bool:
        for known in self.hands:
            if _names(hand) == _names(known):
                known[:] = hand  # it may have been pushed along
                return True
        return any(_is_poor_view_of(known, hand, scene) for known in self.hands)


def _is_poor_view_of(known: list[SeenTile], hand: list[SeenTile], scene: Scene) -> bool:
    """Whether all that differs is tiles that are covered, or doubtful where a tile lay before."""
    surplus = _names(hand) - _names(known)
    excused = _names([tile for tile in hand if tile.doubtful and lies_among(tile, known)])
    if surplus - excused or surplus.total() > (1 - _MOSTLY) * len(known):
        return False
    gone = [tile for tile in known if not lies_among(tile, hand)]
    return not (gone and _is_cleared(gone, scene))


def _is_cleared(tiles: Sequence[SeenTile], scene: Scene) -> bool:
    return scene.still_for(tiles) >= _STILL_SECONDS and sum(map(scene.is_bare, tiles)) >= _MOSTLY * len(tiles)
