"""Find the outlines of tiles, whatever their size in the picture."""

import math

import numpy as np
from numpy.typing import NDArray

from ..pictures.pyramid import Pyramid
from ..pictures.shapes import sides_of, sizes_of
from .runtime import Network
from .votes import Found, agreed, count_votes

FIRST_AREA, LARGEST_AREA = 480 * 360, 1280 * 960  # pixels shown to the network
GOOD_SIZES = (23.0, 85.0)  # of a tile, in those pixels
NARROW_SIDES = 1.35  # a strip counts as no larger than this many times its shorter side
FAINTEST, CLEAR = 0.12, 0.6
UNCLEAR = (0.3, 0.8)  # a belief in this range calls for a second opinion
SECOND_ZOOM = 1.15
MOST_STEPS_BACK = 3
PADDING = 32


class Finder:
    """Looks once at a size that suits a hand; again if the tiles are much smaller or larger, or one is unclear."""

    def __init__(self, network: Network) -> None:
        self._network = network

    def find(self, picture: Pyramid, search: bool = True) -> Found:
        """With `search`, a first look that finds little is followed by one much nearer and one much further off."""
        area = picture.width * picture.height
        first, largest = math.sqrt(FIRST_AREA / area), math.sqrt(LARGEST_AREA / area)
        looks = {first: self._look(picture, first)}
        if search and (looks[first].face > CLEAR).sum() < 3:
            looks |= {scale: self._look(picture, scale) for scale in (first / 3.5, first * 2)}
        scale = max(looks, key=lambda scale: _evidence(looks[scale], picture))
        found = looks[scale]
        if not (sizes := _clear_sizes(found)).size:
            return found
        small, usual = np.quantile(sizes, [0.15, 0.5]) * scale
        if small < GOOD_SIZES[0] and scale < largest:
            scale = min(scale * GOOD_SIZES[0] * 1.25 / small, largest)
            found = self._look(picture, scale)
        elif usual > GOOD_SIZES[1]:
            scale, found = self._step_back(picture, scale, found)
        if ((found.face > UNCLEAR[0]) & (found.face < UNCLEAR[1])).any():
            return agreed([found, self._look(picture, scale * SECOND_ZOOM, mirrored=True)])
        return found

    def _step_back(self, picture: Pyramid, scale: float, found: Found) -> tuple[float, Found]:
        """From too near, only parts of a tile are outlined, so one step may not be enough."""
        for _ in range(MOST_STEPS_BACK):
            sizes = _clear_sizes(found) * scale
            if not sizes.size or (usual := float(np.median(sizes))) <= GOOD_SIZES[1]:
                break
            scale *= GOOD_SIZES[1] * 0.65 / usual
            found = self._look(picture, scale)
        return scale, found

    def _look(self, picture: Pyramid, scale: float, mirrored: bool = False) -> Found:
        width, height = (min(max(1, round(side * scale)), 4096) for side in (picture.width, picture.height))
        pixels = picture.resized(width, height)
        padded = np.zeros((1, height + -height % PADDING, width + -width % PADDING, 3), np.uint8)
        padded[0, :height, :width] = pixels[:, ::-1] if mirrored else pixels
        brightest = float(pixels[::4, ::4].max())
        found = count_votes(self._network(padded, min(max(220 / (brightest + 1), 1), 5))[0][0], FAINTEST)
        found = found[(found.shapes[:, 0, 0] < width) & (found.shapes[:, 0, 1] < height)]
        if mirrored:
            found.shapes[:, :, 0] *= -1
            found.shapes[:, 0, 0] += width
            found.shapes[:, 1] *= -1
        back_to_size = np.array([picture.width / width, picture.height / height], np.float32)
        return Found(found.shapes * back_to_size, found.face, found.back)


def _clear_sizes(found: Found) -> NDArray[np.float32]:
    """Of the clear faces, or else of the clear backs."""
    shapes = found.shapes[found.face > CLEAR if (found.face > CLEAR).any() else found.back > CLEAR]
    sizes: NDArray[np.float32] = np.minimum(sizes_of(shapes), NARROW_SIDES * sides_of(shapes).min(axis=1))
    return sizes


def _evidence(found: Found, picture: Pyramid) -> float:
    """Clear tiles count, and large ones for more: the dots on one huge tile can pass for several small tiles."""
    share = sizes_of(found.shapes) / math.sqrt(picture.width * picture.height)
    return float((np.maximum(found.belief - CLEAR + 0.2, 0) * share).sum())
