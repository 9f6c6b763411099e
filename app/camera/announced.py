"""Remembers the hands that have had their verdict, to tell a new hand from one that was covered or nudged."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from ...vision.reading import Reading
from ...vision.seen import SeenTile
from ...vision.video.settling import FlickeringTile
from .frames import Pixels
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


def _flickers(tiles: Sequence[SeenTile]) -> list[set[str]]:
    return [{tile.tile, tile.choices[0][0]} for tile in tiles if isinstance(tile, FlickeringTile)]


@dataclass
class _Known:
    tiles: list[SeenTile]
    view: Pixels
    open_names: set[str]  # those that its verdict gave for doubtful tiles

    def holds(self, hand: Sequence[SeenTile]) -> bool:
        """Whether these are the same tiles, whichever name a flickering one has now."""
        gained, lost = _names(hand) - _names(self.tiles), _names(self.tiles) - _names(hand)
        return gained.total() == lost.total() and self.open_names.issuperset(gained + lost)

    def was_too_sure(self, hand: Sequence[SeenTile]) -> bool:
        """Whether one of its tiles has begun to flicker since its verdict."""
        return any(self.open_names.isdisjoint(pair) for pair in _flickers(hand))

    def lies_in(self, table: Sequence[SeenTile]) -> bool:
        return sum(lies_among(tile, table, named_alike=True) for tile in self.tiles) >= _MOSTLY * len(self.tiles)

    def is_cleared(self, table: Sequence[SeenTile], scene: Scene) -> bool:
        """Out of sight with bare table in its place, even if the light has changed or the camera has moved."""
        enough = _MOSTLY * len(self.tiles)
        if (_names(self.tiles) & _names(table)).total() >= enough or scene.still_for(self.tiles) < _STILL_SECONDS:
            return False
        gone = sum(scene.taken_away(self.tiles, self.tiles, self.view))
        return max(gone, sum(map(scene.is_plain, self.tiles))) >= enough

    def may_look_like(self, hand: list[SeenTile], scene: Scene) -> bool:
        """Whether all that differs is tiles that are covered, or doubtful where a tile lay before."""
        surplus = _names(hand) - _names(self.tiles)
        excused = _names([tile for tile in hand if tile.doubtful and lies_among(tile, self.tiles)])
        if surplus - excused or surplus.total() > (1 - _MOSTLY) * len(self.tiles):
            return False
        lost = [tile for tile in self.tiles if not lies_among(tile, hand)]
        if not lost or scene.still_for(lost) < _STILL_SECONDS:
            return True
        return not all(scene.taken_away(lost, [*self.tiles, *hand], self.view))


class Announced:
    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self._hands: list[_Known] = []

    @property
    def tiles(self) -> list[SeenTile]:
        return [tile for known in self._hands for tile in known.tiles]

    def add(self, hand: list[SeenTile], table: Sequence[SeenTile]) -> None:
        """Remember a hand, and of the earlier ones only those that still lie beside it."""
        others = [tile for tile in table if not lies_among(tile, hand)]
        open_names = {tile.tile for tile in hand if tile.doubtful}.union(*_flickers(hand))
        new = _Known(hand, self._scene.view, open_names)
        self._hands = [*(known for known in self._hands if known.lies_in(others)), new]

    def forget_cleared(self, table: Sequence[SeenTile]) -> None:
        self._hands = [known for known in self._hands if not known.is_cleared(table, self._scene)]

    def has(self, hand: list[SeenTile]) -> bool:
        hands = [known for known in self._hands if not known.was_too_sure(hand)]
        for known in hands:
            if known.holds(hand):
                if self._scene.still_for(hand) >= _STILL_SECONDS:  # keep up with nudges and with the light
                    known.tiles, known.view = hand, self._scene.view
                return True
        return any(known.may_look_like(hand, self._scene) for known in hands)
