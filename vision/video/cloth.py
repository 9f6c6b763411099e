"""What a small picture shows of a table without any tile being found: its cloth, rows of things, and straight edges."""

import cv2
import numpy as np
from numpy.typing import NDArray

from ..pictures.pyramid import Pyramid
from .plane import Places, as_complex, as_pairs

_SHORT_SIDE = 270  # pixels
_SHORTEST_ROW, _THICKEST_ROW, _SHORTEST_EDGE = 22, 26, 30
_ASKEW = 0.12  # radians
_GAP = 23  # the widest thing that does not cut the cloth in two


class Cloth:
    """Whatever has the colour of the picture's middle. All is in the pixels of the whole picture.

    `outline` goes round it, `rows` are the ends of long thin things on it, and `edges` the ends of straight lines.
    """

    def __init__(self, picture: Pyramid) -> None:
        self._size = complex(picture.width, picture.height)
        self._shrink = shrink = min(picture.width, picture.height) / _SHORT_SIDE
        small = picture.resized(round(picture.width / shrink), round(picture.height / shrink))
        shades = np.log(cv2.medianBlur(small, 3).astype(np.float32) + 16)
        middle = np.s_[len(small) // 3 : -len(small) // 3, small.shape[1] // 3 : -small.shape[1] // 3]
        apart = shades - np.median(shades[middle], axis=(0, 1))
        alike = (np.ptp(apart, axis=2) < 0.16) & (np.abs(apart.mean(axis=2)) < 0.35)
        solid = cv2.morphologyEx(alike.astype(np.uint8), cv2.MORPH_OPEN, _square(3))
        parts = cv2.connectedComponents(cv2.morphologyEx(solid, cv2.MORPH_CLOSE, _square(_GAP)))[1]
        largest = 1 + np.bincount(parts[middle].ravel(), minlength=2)[1:].argmax()
        pixels, within = np.argwhere((parts == largest) & alike)[:, ::-1], np.zeros(alike.shape, np.uint8)
        self.outline: Places = np.zeros(0, complex)
        if len(pixels) > _SHORT_SIDE:
            outline = cv2.convexHull(pixels.astype(np.int32))
            cv2.fillConvexPoly(within, outline, 1)
            self.outline = as_complex(outline[:, 0] + 0.5) * shrink
        around = cv2.medianBlur(small, 2 * _GAP + 1).astype(np.float32) + 16
        stands_out = (np.abs(shades - np.log(around)).max(axis=2) > 0.2) & ~alike
        self.rows = self._rows(cv2.erode(within, _square(5), borderValue=(0,)) * stands_out)
        self.edges = self._along_rows(self._edges(small, np.asarray(cv2.dilate(within, _square(7)), np.uint8)))

    def _along_rows(self, edges: Places) -> Places:
        """The stripes of a cloth can outnumber all else, and run any way."""
        if len(self.rows) < 4:
            return edges
        nearest = self.rows[abs(edges.mean(axis=1)[:, None] - self.rows.mean(axis=1)).argmin(axis=1)]
        turns = np.angle((np.diff(edges) / np.diff(nearest))[:, 0] ** 4) / 4
        return np.asarray(edges[abs(turns) < _ASKEW])

    def _rows(self, things: NDArray[np.uint8]) -> Places:
        rows = []
        solid = cv2.morphologyEx(things, cv2.MORPH_CLOSE, _square(3))
        for outline in cv2.findContours(solid, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0]:
            (x, y), sides, angle = cv2.minAreaRect(outline)
            thickness, length = sorted(sides)
            if 1 < thickness < min(_THICKEST_ROW, length / 3) and length > _SHORTEST_ROW:
                along = length / 2 * np.exp(1j * np.radians(angle + 90 * (sides[1] > sides[0])))
                rows.append(complex(x + 0.5, y + 0.5) + np.array([-along, along]))
        found = np.reshape(rows, (-1, 2)).astype(complex) * self._shrink
        return np.asarray(found[~self.near_border(found, 5).any(axis=1)])  # those are arms

    def _edges(self, small: NDArray[np.uint8], within: NDArray[np.uint8]) -> Places:
        found = (cv2.createLineSegmentDetector().detect(colour)[0] for colour in cv2.split(small))
        ends = np.concatenate([np.zeros((0, 2, 2)), *(each.reshape(-1, 2, 2) for each in found if each is not None)])
        x, y = ends.mean(axis=1).clip(0, np.subtract(within.shape[::-1], 1)).astype(int).T
        lines = as_complex(ends + 0.5)
        return np.asarray(lines[(within[y, x] > 0) & (abs(lines[:, 1] - lines[:, 0]) > _SHORTEST_EDGE)] * self._shrink)

    def among_rows(self, points: Places) -> NDArray[np.bool_]:
        if len(self.rows) < 4:
            return np.zeros(len(points), bool)
        around = cv2.convexHull(as_pairs(self.rows.ravel()))
        inside = [cv2.pointPolygonTest(around, point, True) for point in as_pairs(points).tolist()]
        return np.asarray(np.array(inside) > -_THICKEST_ROW / 4 * self._shrink)

    def near_border(self, points: Places, margin: float = 1.5) -> NDArray[np.bool_]:
        pairs, limits = as_pairs(points), as_pairs(self._size)
        return np.asarray((np.minimum(pairs, limits - pairs) < margin * self._shrink).any(axis=-1))

    @property
    def has_corners(self) -> bool:
        """Whether it has four straight sides, and they are all in view."""
        if len(self.outline) < 4:
            return False
        outline = as_pairs(self.outline)
        corners = cv2.approxPolyDP(outline, 0.03 * cv2.arcLength(outline, True), True)[:, 0]
        area = cv2.contourArea(outline)
        is_square = len(corners) == 4 and cv2.contourArea(corners) > 0.93 * area
        return (
            is_square
            and area > 0.1 * self._size.real * self._size.imag
            and not self.near_border(as_complex(corners)).any()
        )


def _square(side: int) -> NDArray[np.uint8]:
    return np.ones((side, side), np.uint8)
