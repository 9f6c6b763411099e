"""The colours of a face, measured against its own paper so that the light does not matter."""

import numpy as np
from numpy.typing import NDArray

from ..judgement import Features, Floats
from ..pictures.pyramid import Pyramid
from ..pictures.shapes import Shapes

_REACH = 0.78  # of a face: clear of its edges even where the outline is a little out
_BEYOND = 1.3
_COARSE, _FINE = 8, 24
_REDDISH = 0.1


def _paper(views: Floats) -> Floats:
    """The mean of the palest quarter of each view's pixels."""
    pixels = views.reshape(len(views), -1, 3)
    palest = np.argsort(pixels.sum(axis=2))[:, -pixels.shape[1] // 4 :, None]
    return np.asarray(np.take_along_axis(pixels, palest, 1).mean(axis=1) + 4, np.float32)


def papers_and_inks(picture: Pyramid, shapes: Shapes) -> tuple[Floats, Floats, Floats]:
    """For each face: the logarithms of its bare colour and of its middling shade, and the share that is inked."""
    views = picture.samples(shapes, _COARSE, _REACH)
    paper = _paper(views)
    inked = (views / paper[:, None, None]).min(axis=3) < 0.6
    middling = np.sort(views.reshape(len(views), -1, 3).sum(axis=2))[:, _COARSE**2 * 2 // 3]
    return np.log(paper), np.log(middling + 12), inked.mean(axis=(1, 2), dtype=np.float32)


def edgelessness(picture: Pyramid, shapes: Shapes, papers: Floats) -> Floats:
    """How far each face's paper goes on past its outline, as it does round a character printed on a mat."""
    views = picture.samples(shapes, _COARSE, _BEYOND)
    ring = np.concatenate([views[:, 0], views[:, -1], views[:, :, 0], views[:, :, -1]], axis=1)
    alike = (np.abs(np.log(ring + 4) - papers[:, None]) < 0.1).all(axis=2)
    return np.asarray(np.minimum(2 * alike.mean(axis=1), 1), np.float32)


def tint(papers: Floats) -> Floats:
    """Colours, or differences between colours, without their brightness."""
    return np.asarray(np.linalg.norm(papers - papers.mean(axis=-1, keepdims=True), axis=-1), np.float32)


def seem_black(picture: Pyramid, faces: Shapes) -> bool:
    """Whether the ink is paler than the face, on nearly all of a few faces."""
    if len(faces) < 3:
        return False
    views = picture.samples(faces[:: 1 + len(faces) // 8], _FINE, _REACH)
    grey = np.sort(views.reshape(len(views), -1, 3) @ np.ones(3, np.float32))
    darkest, middle, palest = (grey[:, round(share * grey.shape[1])] for share in (0.05, 0.5, 0.95))
    return bool(np.mean(palest - middle > 1.5 * (middle - darkest)) > 0.7)


def red_features(picture: Pyramid, upright: Shapes, kinds: NDArray[np.intp], fives: NDArray[np.bool_]) -> Features:
    """For each five. A plain one has dark ink at an end; a red one has none, unlike the rest of its suit."""
    top, middle, bottom = _redness(picture, upright[fives])
    least = np.minimum(top, bottom)
    in_suit = np.zeros(len(least), np.float32)
    for place in np.nonzero(least > _REDDISH)[0]:
        if (others := ~fives & (kinds // 9 == kinds[fives][place] // 9)).any():
            in_suit[place] = np.median(_redness(picture, upright[others])[::2].min(axis=0))
    return {
        "red_at_both_ends": least.clip(0, 0.4),
        "one_end_less_red": (np.maximum(middle, bottom) - least).clip(0, 0.5),
        "whole_suit_red": in_suit.clip(0, 0.4),
    }


def _redness(picture: Pyramid, upright: Shapes) -> Floats:
    """How red the ink is in the top, middle and bottom thirds, as (3, count): 0 for black, and up to 1."""
    views = picture.samples(upright, _FINE, _REACH)
    taken = (1 - views / _paper(views)[:, None, None]).clip(0).reshape(len(views), 3, -1, 3)
    strength = np.maximum(taken[..., 0], taken[..., 1])
    red = ((taken[..., 1] - taken[..., 0]) * strength**2).mean(axis=2)
    return np.asarray(red / ((strength**3).mean(axis=2) + 0.001), np.float32).T
