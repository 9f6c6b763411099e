"""Cheap questions about the picture, answered from a thumbnail: has this part moved, and is it bare table?"""

from collections.abc import Sequence

import cv2
import numpy as np
from numpy.typing import NDArray

from ...vision.seen import SeenTile
from .frames import Frame

_WIDTH = 320
_MOVED = 20  # grey levels: above a webcam's noise once pixels are averaged, below one tile swapped for another
_SAME_COLOUR = 32
_DARK = 20


class Scene:
    def __init__(self) -> None:
        self._small = np.zeros((0, 0, 3), np.uint8)
        self._reference = np.zeros((0, 0), np.uint8)
        self._moved_at: NDArray[np.float64] = np.zeros((0, 0))
        self._scale, self._time = 1.0, 0.0

    def add(self, frame: Frame) -> None:
        height, width = frame.bgr.shape[:2]
        self._scale, self._time = min(1.0, _WIDTH / width), frame.time
        size = round(width * self._scale), max(1, round(height * self._scale))
        self._small = np.asarray(cv2.resize(frame.bgr, size, interpolation=cv2.INTER_AREA), np.uint8)
        grey = np.asarray(cv2.cvtColor(self._small, cv2.COLOR_BGR2GRAY), np.uint8)
        if grey.shape != self._reference.shape:
            self._reference, self._moved_at = grey, np.full(grey.shape, frame.time)
        # Each spot is compared with how it looked when it last moved, so that slow changes add up.
        differs = np.asarray(cv2.absdiff(grey, self._reference) > _MOVED, np.uint8)
        moved = (differs > 0) & (cv2.boxFilter(differs, -1, (3, 3), normalize=False) >= 3)  # lone spots are noise
        self._reference[moved], self._moved_at[moved] = grey[moved], frame.time

    def still_for(self, tiles: Sequence[SeenTile] = ()) -> float:
        """Seconds since anything moved on or beside these tiles, or anywhere if there are none."""
        parts = [self._moved_at[self._window(tile, margin=2.0)] for tile in tiles] or [self._moved_at]
        return self._time - max((float(part.max()) for part in parts if part.size), default=self._time)

    def is_bare(self, tile: SeenTile) -> bool:
        """Whether the place where a tile lay now has the colour of the table, and not of an arm or of the dark."""
        place = self._small[self._window(tile, margin=-0.2)]
        table = np.median(self._small[::6, ::6], axis=(0, 1))
        if not place.size or table.max() < _DARK:
            return False
        return bool(np.abs(np.median(place, axis=(0, 1)) - table).max() < _SAME_COLOUR)

    def _window(self, tile: SeenTile, margin: float) -> tuple[slice, slice]:
        left, top, right, bottom = (edge * self._scale for edge in tile.box)
        grow = margin * min(right - left, bottom - top)
        return (
            slice(max(0, int(top - grow)), max(0, int(bottom + grow) + 1)),
            slice(max(0, int(left - grow)), max(0, int(right + grow) + 1)),
        )
