"""Tell how far the camera has moved, by the corners that two of its pictures share or by their edges."""

import cv2
import numpy as np
from numpy.typing import NDArray

from ..pictures.pyramid import Pixels
from .plane import Matrix

_HEIGHT, _CORNERS, _FEWEST_MATCHES = 540, 900, 25
_CLOSE = 2.0  # pixels at that height
_SOME_EDGES = 600


class SharpEdges:
    """Some cells of a small picture that show a shift of much less than a cell."""

    def __init__(self, shades: NDArray[np.float32], edges: NDArray[np.bool_]) -> None:
        rows, columns = np.nonzero(edges[1:-1, 1:-1])
        every = len(rows) // _SOME_EDGES + 1
        self.cells = rows, columns = rows[::every] + 1, columns[::every] + 1
        across = shades[rows, columns - 1] - shades[rows, columns + 1]
        down = shades[rows - 1, columns] - shades[rows + 1, columns]
        self._shades, self._slopes = shades[self.cells], np.stack([across.ravel(), down.ravel()]) / 2

    def shift_of(self, shades: NDArray[np.float32]) -> complex:
        """In cells. Those that an arm covers agree on no shift, and count for little."""
        if not len(shades):
            return 0j
        apart, shift = shades - self._shades, np.zeros(2)
        apart = (apart - np.partition(apart, len(apart) // 2, axis=0)[len(apart) // 2]).ravel()
        for tolerance in (0.2, 0.08, 0.04):
            heeded = self._slopes / (1 + ((apart - shift @ self._slopes) / tolerance) ** 2) ** 2
            shift = np.linalg.solve(heeded @ self._slopes.T + np.eye(2), heeded @ apart)
        return complex(*shift)


class Landmarks:
    def __init__(self, bgr: Pixels) -> None:
        self._scale = min(1.0, _HEIGHT / len(bgr))
        grey = cv2.resize(cv2.cvtColor(bgr, cv2.COLOR_BGR2GRAY), None, None, self._scale, self._scale, cv2.INTER_AREA)
        corners, self._looks = cv2.ORB.create(_CORNERS, nlevels=3, fastThreshold=10).detectAndCompute(grey, None)
        self._points = np.array([corner.pt for corner in corners], np.float32)

    def way_back_to(self, before: "Landmarks") -> Matrix | None:
        """What takes this picture's pixels to those of the one before, if they show the same things."""
        if min(len(self._points), len(before._points)) < _FEWEST_MATCHES:
            return None
        matches = cv2.BFMatcher(cv2.NORM_HAMMING, crossCheck=True).match(self._looks, before._looks)
        if len(matches) < _FEWEST_MATCHES:
            return None
        now, then = np.array([(match.queryIdx, match.trainIdx) for match in matches]).T
        matrix, agreeing = cv2.findHomography(self._points[now], before._points[then], cv2.USAC_MAGSAC, _CLOSE)
        if matrix is None or agreeing.sum() < max(_FEWEST_MATCHES, len(matches) / 5):
            return None
        return np.asarray(np.diag([1, 1, before._scale]) @ matrix @ np.diag([1, 1, 1 / self._scale]), np.float64)
