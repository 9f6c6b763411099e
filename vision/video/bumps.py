"""Tell how far the camera has moved, by the corners that two of its pictures share."""

import cv2
import numpy as np

from ..pictures.pyramid import Pixels
from .plane import Matrix

_HEIGHT, _CORNERS, _FEWEST_MATCHES = 540, 900, 25
_CLOSE = 2.0  # pixels at that height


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
