"""Cheap questions about the picture, answered from a thumbnail: what has moved, and what has gone?"""

from collections.abc import Sequence

import cv2
import numpy as np
from numpy.typing import NDArray

from ...vision.seen import SeenTile
from .frames import Frame, Pixels

_WIDTH = 320
_MOVED = 20  # grey levels: above a webcam's noise once pixels are averaged, below one tile swapped for another
_SAME_COLOUR = 16
_DARK = 20


class Scene:
    def __init__(self) -> None:
        self.view: Pixels = np.zeros((0, 0, 3), np.uint8)
        self._before = np.zeros((0, 0), np.uint8)
        self._moved_at: NDArray[np.float64] = np.zeros((0, 0))
        self._scale, self._time = 1.0, 0.0

    def add(self, frame: Frame) -> None:
        height, width = frame.bgr.shape[:2]
        self._scale, self._time = min(1.0, _WIDTH / width), frame.time
        size = round(width * self._scale), max(1, round(height * self._scale))
        self.view = np.asarray(cv2.resize(frame.bgr, size, interpolation=cv2.INTER_AREA), np.uint8)
        grey = np.asarray(cv2.cvtColor(self.view, cv2.COLOR_BGR2GRAY), np.uint8)
        if grey.shape != self._before.shape:
            self._before, self._moved_at = grey, np.full(grey.shape, frame.time)
        differs = np.asarray(cv2.absdiff(grey, self._before) > _MOVED, np.uint8)
        moved = (differs > 0) & (cv2.boxFilter(differs, -1, (3, 3), normalize=False) >= 3)  # lone spots are noise
        self._before, self._moved_at[moved] = grey, frame.time

    def still_for(self, tiles: Sequence[SeenTile] = ()) -> float:
        """Seconds since anything moved on or beside these tiles, or anywhere if there are none."""
        parts = [self._moved_at[self._window(tile, margin=2.0)] for tile in tiles] or [self._moved_at]
        return self._time - max((float(part.max()) for part in parts if part.size), default=self._time)

    def taken_away(self, tiles: Sequence[SeenTile], hand: Sequence[SeenTile], earlier: Pixels) -> list[bool]:
        """For tiles of a hand that lay in an `earlier` view: whether each has gone, rather than been covered.

        An arm has to come from somewhere, so it changes the table around a tile too, even a table of its own colour.
        """
        if earlier.shape != self.view.shape:
            return [True] * len(tiles)
        changed = np.asarray(cv2.absdiff(self.view, earlier)).max(axis=2) > _SAME_COLOUR
        table = np.ones(changed.shape, bool)
        for tile in hand:
            table[self._window(tile, margin=0.25)] = False
        windows = [(self._window(tile, margin=0), self._window(tile, margin=1.2)) for tile in tiles]
        return [
            bool(
                changed[place].sum() > 0.25 * changed[place].size
                and (changed[around] & table[around]).sum() < 0.15 * table[around].sum()
            )
            for place, around in windows
        ]

    def is_plain(self, tile: SeenTile) -> bool:
        """Whether a tile's place has the colour of most of the picture. Darkness tells nothing."""
        place = self.view[self._window(tile, margin=0)]
        usual = np.median(self.view[::6, ::6], axis=(0, 1))
        if not place.size or usual.max() < _DARK:
            return False
        return bool(np.abs(np.median(place, axis=(0, 1)) - usual).max() < _SAME_COLOUR)

    def _window(self, tile: SeenTile, margin: float) -> tuple[slice, slice]:
        left, top, right, bottom = (edge * self._scale for edge in tile.box)
        grow = margin * min(right - left, bottom - top)
        return (
            slice(max(0, int(top - grow)), max(0, int(bottom + grow) + 1)),
            slice(max(0, int(left - grow)), max(0, int(right + grow) + 1)),
        )
