"""Whether a place that an owner marked shows a tile at all. The models cannot say: its face may be new to them."""

import cv2
import numpy as np
from numpy.typing import NDArray

from ..pictures.pyramid import Pixels, Pyramid
from ..pictures.shapes import Shapes

_SIDE = 48
_INSIDE = 0.8  # of a marked place, which leaves out its neighbours and the table beside it
_FLAT = 32  # levels between its darkest and lightest parts: more than a cloth's mottling, and less than faded ink
_AROUND = 2.0  # how far the surroundings reach, in half tiles from each centre
_COMMON = 0.002  # a colour with this share of the surroundings is one of the table's
_ALL_TABLE = 0.95


def are_blank(picture: Pyramid, shapes: Shapes) -> NDArray[np.bool_]:
    smooth = np.array([cv2.blur(each, (3, 3)) for each in picture.crops(shapes, _SIDE, _INSIDE)])
    return np.asarray(np.ptp(smooth, axis=(1, 2)).max(axis=1) < _FLAT)


def are_like_the_table(picture: Pyramid, shapes: Shapes) -> NDArray[np.bool_]:
    """Whether each place has no colour but those just above and below it."""
    beside = [shapes + np.array([[side], [0], [0]], np.float32) * shapes[:, 2:] for side in (-_AROUND, _AROUND)]
    around = np.concatenate([_colours(picture.crops(each, _SIDE, _INSIDE)) for each in beside], axis=1)
    inside = _colours(picture.crops(shapes, _SIDE, _INSIDE))
    shares = (np.bincount(each, minlength=512) / len(each) for each in around)
    return np.array([(share[own] > _COMMON).mean() > _ALL_TABLE for share, own in zip(shares, inside, strict=True)])


def _colours(crops: Pixels) -> NDArray[np.intp]:
    """Each pixel as one of 512."""
    return np.asarray((crops >> 5).reshape(len(crops), -1, 3) @ (64, 8, 1), np.intp)
