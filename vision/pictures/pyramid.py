"""A picture at every halving of its size, from which smaller copies and straightened crops come quickly."""

import math
from typing import cast

import cv2
import numpy as np
from numpy.typing import NDArray

from ..labels import CROP_REACH, CROP_SIDE
from .shapes import Shapes

Pixels = NDArray[np.uint8]


def negative(pixels: Pixels) -> Pixels:
    """Black for white and white for black, with every hue kept."""
    red, green, blue = planes = cv2.split(pixels)
    lightest, darkest = cv2.max(cv2.max(red, green), blue), cv2.min(cv2.min(red, green), blue)
    return cast(
        Pixels, cv2.merge([cv2.add(cv2.subtract(plane, darkest), cv2.bitwise_not(lightest)) for plane in planes])
    )


class Pyramid:
    def __init__(self, pixels: Pixels) -> None:
        self.height, self.width = pixels.shape[:2]
        self._levels = [np.ascontiguousarray(pixels)]

    def _level(self, shrink: float) -> tuple[Pixels, int]:
        """The smallest copy that still has about the detail needed, and how many times smaller it is."""
        level = max(0, min(math.floor(math.log2(shrink * 1.2)), min(self.height, self.width).bit_length() - 1))
        while len(self._levels) <= level:
            last = self._levels[-1]
            rows, columns = last.shape[0] // 2, last.shape[1] // 2
            half = cv2.resize(last[: rows * 2, : columns * 2], (columns, rows), interpolation=cv2.INTER_AREA)
            self._levels.append(cast(Pixels, half))
        return self._levels[level], 2**level

    def resized(self, width: int, height: int) -> Pixels:
        return cast(Pixels, cv2.resize(self._level(self.width / width)[0], (width, height)))

    def window(self, box: tuple[float, float, float, float], width: int, height: int) -> Pixels:
        """The part within left, top, right and bottom, at this size."""
        left, top, right, bottom = box
        if box == (0, 0, self.width, self.height):
            return self.resized(width, height)
        across, down = (right - left) / width, (bottom - top) / height
        source, times = self._level(min(across, down))
        matrix = np.array([[across, 0, left + across / 2], [0, down, top + down / 2]]) / times - [0, 0, 0.5]
        flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
        return cast(Pixels, cv2.warpAffine(source, matrix, (width, height), None, flags, cv2.BORDER_REPLICATE))

    def samples(self, shapes: Shapes, side: int, reach: float) -> NDArray[np.float32]:
        """Like `crops`, but single pixels with no smoothing: enough to measure colours, and far quicker."""
        steps = np.linspace(-reach, reach, side, dtype=np.float32)
        grid = np.stack([np.ones((side, side), np.float32), *np.meshgrid(steps, steps)], axis=2).reshape(-1, 3)
        xs, ys = np.ascontiguousarray((grid @ shapes - 0.5).transpose(2, 0, 1), np.float32)
        sampled = cv2.remap(self._levels[0], xs, ys, cv2.INTER_NEAREST, borderMode=cv2.BORDER_REPLICATE)
        return np.asarray(sampled, np.float32).reshape(len(shapes), side, side, 3)

    def crops(self, shapes: Shapes, side: int = CROP_SIDE, reach: float = CROP_REACH) -> Pixels:
        """Each face as a square seen from straight above. Beyond the picture is black."""
        crops = np.empty((len(shapes), side, side, 3), np.uint8)
        for crop, shape in zip(crops, shapes, strict=True):
            steps = shape[1:].T * (2 * reach / side)
            source, times = self._level(max(float(np.hypot(*steps).min()), 0.01))
            origin = (shape[0] - steps.sum(axis=1) * (side - 1) / 2) / times - 0.5
            matrix = np.column_stack([steps / times, origin])
            cv2.warpAffine(source, matrix, (side, side), crop, cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP)
        return crops
