"""Find the outlines of tiles, whatever their size in the picture."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ..pictures.pyramid import Pyramid
from ..pictures.shapes import Shapes, corners_of, mirror_of, side_by_side, sides_of, sizes_of
from .runtime import Network
from .votes import Found, agreed, count_votes

Box = tuple[float, float, float, float]

FIRST_AREA, LARGEST_AREA = 480 * 360, 1280 * 960  # pixels shown to the network
GOOD_SIZES = (21.0, 85.0)  # of a tile, in those pixels
CLOSER_SIZE = 30.0  # what a closer look makes of small tiles
NARROW_SIDES = 1.35  # a strip counts as no larger than this many times its shorter side
FAINTEST, WORTH_NAMING, CLEAR = 0.12, 0.25, 0.6
WORTH_A_LOOK = 0.3
UNCLEAR = (0.35, 0.75)  # a belief in this range calls for a second opinion
SECOND_ZOOM = 1.15
AROUND_SMALL, AROUND_UNCLEAR = 4.0, 2.0  # tile sizes of margin: far tiles that were missed lie near those that were not
MOST_STEPS = 2  # closer, or further back
PADDING = 32


@dataclass(frozen=True)
class Look:
    """What was found in one `box` of the picture, shown at `scale`."""

    found: Found
    box: Box
    scale: float

    def say(self, shapes: Shapes, picture: Pyramid) -> NDArray[np.float32]:
        """How much its opinion counts: nothing for a tile that it cut, and little for one too small or large to it."""
        sizes, (smallest, largest) = _sizes(shapes), GOOD_SIZES
        inside = np.hstack([shapes[:, 0] - self.box[:2], self.box[2:] - shapes[:, 0]]) > 0.7 * sizes[:, None]
        whole = (inside | np.equal(self.box, (0, 0, picture.width, picture.height))).all(axis=1)
        fit = np.interp(
            sizes * self.scale, (0.7 * smallest, 1.3 * smallest, largest, 1.5 * largest), (0.03, 1, 1, 0.03)
        )
        return np.asarray(whole * fit, np.float32)


class Finder:
    """Looks once at a size that suits a hand, then again only where tiles are small or one is unclear."""

    def __init__(self, network: Network) -> None:
        self._network = network

    def find(self, picture: Pyramid, search: bool = True) -> Found:
        """With `search`, a first look that finds little is followed by one much nearer and one much further off."""
        looks = [self._overview(picture, search)]
        found = looks[0].found

        def add(shapes: Shapes, margin: float, scale: float, mirrored: bool) -> Found:
            looks.append(self._look(picture, _box_around(shapes, margin, picture), scale, mirrored))
            return agreed(
                [look.found for look in looks], lambda each: np.array([look.say(each, picture) for look in looks])
            )

        for step in range(MOST_STEPS):
            sizes = _sizes(found.shapes)
            far = sizes * _best_scales(looks, found.shapes, picture) < GOOD_SIZES[0]
            small = far & (found.face > WORTH_A_LOOK)
            if found.face[small].sum() < CLEAR * (1 + step):
                break
            walls = far & (found.back > WORTH_A_LOOK) & (step == 0)  # a face may lie on one
            closer = CLOSER_SIZE / float(np.quantile(sizes[small], 0.25))
            found = add(found.shapes[small | walls], AROUND_SMALL, closer, mirrored=bool(step))
        unclear = found.shapes[((found.face > UNCLEAR[0]) | _against_a_face(found)) & (found.face < UNCLEAR[1])]
        if len(unclear) and len(looks) <= MOST_STEPS:
            scale = float(np.median(_best_scales(looks, unclear, picture)))
            found = add(unclear, AROUND_UNCLEAR, scale * SECOND_ZOOM, mirrored=True)
        return found[(found.face + found.back > WORTH_NAMING) | _against_a_face(found)]

    def glance(self, picture: Pyramid, box: Box, scale: float) -> Found:
        """A single look, for a caller who knows how large the tiles are."""
        return self._look(picture, box, scale).found

    def _overview(self, picture: Pyramid, search: bool) -> Look:
        whole, first = (0, 0, picture.width, picture.height), math.sqrt(FIRST_AREA / (picture.width * picture.height))
        look = self._look(picture, whole, first)
        if search and (look.found.face > CLEAR).sum() < 3:
            others = (self._look(picture, whole, scale) for scale in (first / 3.5, first * 2))
            look = max(look, *others, key=lambda each: _evidence(each.found))
        for _ in range(MOST_STEPS + 1):  # from too near only parts of a tile are outlined, so one step may not do
            sizes = _sizes(look.found.shapes[look.found.face > CLEAR]) * look.scale
            if not sizes.size or (usual := float(np.median(sizes))) <= GOOD_SIZES[1]:
                break
            look = self._look(picture, whole, look.scale * GOOD_SIZES[1] * 0.65 / usual)
        return look

    def _look(self, picture: Pyramid, box: Box, scale: float, mirrored: bool = False) -> Look:
        sides = np.subtract(box[2:], box[:2])
        scale = min(scale, math.sqrt(LARGEST_AREA / sides.prod()))
        width, height = (_whole_blocks(side * scale) for side in sides.tolist())
        pixels = picture.window(box, width, height)
        padded = np.zeros((1, height + -height % PADDING, width + -width % PADDING, 3), np.uint8)
        padded[0, :height, :width] = pixels[:, ::-1] if mirrored else pixels
        brightest = float(pixels[::4, ::4].max())
        found = count_votes(self._network(padded, min(max(220 / (brightest + 1), 1), 5))[0][0], FAINTEST)
        found = found[(found.shapes[:, 0, 0] < width) & (found.shapes[:, 0, 1] < height)]
        shapes = (mirror_of(found.shapes, width) if mirrored else found.shapes) * (sides / (width, height))
        shapes[:, 0] += box[:2]
        return Look(Found(shapes.astype(np.float32), found.face, found.back), box, scale)


def _against_a_face(found: Found) -> NDArray[np.bool_]:
    """Even a faint outline there is worth a look: it may be the winning tile."""
    faint = (found.face > FAINTEST / 2) & (found.face < UNCLEAR[0]) & (found.back < CLEAR)
    if faint.any():
        faint[faint] = side_by_side(found.shapes[found.face > CLEAR], found.shapes[faint]).any(axis=0)
    return faint


def _whole_blocks(side: float) -> int:
    """Stretching a side a little is cheaper than padding it."""
    return min(round(side / PADDING) * PADDING, 4096) if side > 6 * PADDING else max(1, round(side))


def _sizes(shapes: Shapes) -> NDArray[np.float32]:
    sizes: NDArray[np.float32] = np.minimum(sizes_of(shapes), NARROW_SIDES * sides_of(shapes).min(axis=1))
    return sizes


def _best_scales(looks: list[Look], shapes: Shapes, picture: Pyramid) -> NDArray[np.float64]:
    """The scale of the nearest look that took in each outline."""
    return np.asarray(np.max([look.scale * (look.say(shapes, picture) > 0) for look in looks], axis=0))


def _box_around(shapes: Shapes, margin: float, picture: Pyramid) -> Box:
    corners, reach = corners_of(shapes), margin * sizes_of(shapes)[:, None, None]
    (left, top), (right, bottom) = (corners - reach).min(axis=(0, 1)), (corners + reach).max(axis=(0, 1))
    return max(0, float(left)), max(0, float(top)), min(picture.width, float(right)), min(picture.height, float(bottom))


def _evidence(found: Found) -> float:
    """Clear tiles count, and large ones for more: the dots on one huge tile can pass for several small tiles."""
    return float((np.maximum(found.belief - CLEAR + 0.2, 0) * sizes_of(found.shapes)).sum())
