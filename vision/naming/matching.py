"""The features that say whether a tile in a photo is the very face that a lesson shows."""

from contextlib import suppress

import cv2
import numpy as np
from cv2.typing import MatLike

from ..judgement import Features, Floats, beyond
from ..networks.namer import as_kinds, certainty
from ..pictures.pyramid import Pixels

_SIDE, _MARGIN = 40, 6  # the margin leaves out the tile's edges and its neighbours
_STEPS = (cv2.TERM_CRITERIA_COUNT | cv2.TERM_CRITERIA_EPS, 12, 1e-3)
_FAINTEST_INK = 0.04  # below this spread a face is blank, and its noise is nothing to compare


def sameness_features(
    crops: Pixels, lessons: Pixels, likeness: Floats, familiarity: Floats, chances: Floats, lesson_chances: Floats
) -> Features:
    """For pairs of a crop and a lesson. The lesson's name plays no part, so an owner may call any face anything."""
    mismatch, worst = np.array([_either_way_up(*pair) for pair in zip(crops, lessons, strict=True)]).T
    return {
        "looks_apart": np.log((1 - likeness).clip(0.01, 0.5)),
        "nearer_than_the_models_own": (likeness - familiarity).clip(-0.2, 0.2) / 0.2,
        "read_alike": np.sqrt(as_kinds(chances) * as_kinds(lesson_chances)).sum(axis=1),
        "plainly_read": certainty(chances),
        "pixels_apart": np.log(mismatch + 0.02),
        # Faces that the namer does not know all look somewhat alike to it.
        "unknown_and_pixels_apart": (1 - certainty(chances)) * beyond(np.log(mismatch + 0.02), -1.6, 2),
        "one_place_apart": np.log(worst + 0.1),
    }


def _ink(crop: Pixels) -> Floats:
    small = cv2.GaussianBlur(
        cv2.resize(crop, (_SIDE, _SIDE), interpolation=cv2.INTER_AREA).astype(np.float32), (5, 5), 1
    )
    paper = cv2.blur(cv2.dilate(small, np.ones((13, 13), np.uint8)), (9, 9))  # takes out shadows and the lamp's colour
    return np.asarray(1 - small / (paper + 2), np.float32)


def _either_way_up(crop: Pixels, lesson: Pixels) -> tuple[float, float]:
    """Looks hardly show which end of a symmetrical face is up, but its index and its colours do."""
    ink, wanted = _ink(crop), _ink(lesson)[_MARGIN:-_MARGIN, _MARGIN:-_MARGIN]
    return min(_differences(ink, wanted), _differences(ink[::-1, ::-1].copy(), wanted))


def _differences(ink: Floats, wanted: Floats) -> tuple[float, float]:
    """Once one is laid over the other: how far they differ as a whole, and in the place where they differ most."""
    move: MatLike = np.array([[1, 0, _MARGIN], [0, 1, _MARGIN]], np.float32)
    with suppress(cv2.error):  # blank or unrelated faces cannot be aligned
        move = cv2.findTransformECC(wanted.mean(axis=2), ink.mean(axis=2), move.copy(), cv2.MOTION_AFFINE, _STEPS)[1]
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    laid = cv2.warpAffine(ink, move, wanted.shape[:2], None, flags, cv2.BORDER_REPLICATE)
    first, second = ((each - each.mean()) / max(float(each.std()), _FAINTEST_INK) for each in (wanted, laid))
    squares = np.square(first - second).mean(axis=2)
    return float(squares.mean()), float(cv2.blur(squares, (5, 5)).max())
