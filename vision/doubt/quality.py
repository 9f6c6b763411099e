"""Whether a picture is too dark, blurred or small, judged on the tiles' faces where there are any."""

from collections.abc import Iterator
from statistics import median

import cv2
import numpy as np
from numpy.typing import NDArray

from ..layout import Table
from ..layout.geometry import Frame
from ..pictures.loading import Pixels
from ..pictures.patches import patches
from ..seen import BACK
from .reasons import Flaw

# Past the first of each pair a flaw explains a doubt; past the second it is one.
_DARK = (50.0, 12.0)  # a face's white, of 255
_SOFT = (0.13, 0.095)  # see `measure`
_SMALL = (20.0, 11.0)  # a face's side in pixels
_SAMPLED = 12
_SIDE = 32


def quality_flaws(pixels: Pixels, table: Table) -> Iterator[Flaw]:
    faces = [frame for frame, seen in zip(table.frames, table.tiles, strict=True) if seen.tile != BACK]
    if not faces:
        yield from _of_empty_picture(pixels)
        return
    faces = sorted(faces, key=lambda frame: -frame.area)[: 2 * _SAMPLED : 1 + (len(faces) > _SAMPLED)]
    brightness, sharpness, side = measure(pixels, faces)
    size_or_focus = ("too_small", side, _SMALL) if side < _SMALL[0] else ("blurred", sharpness, _SOFT)
    for id, value, (poor, hopeless) in (("too_dark", brightness, _DARK), size_or_focus):
        if value < poor:
            yield Flaw(id, mild=value >= hopeless)


def measure(pixels: Pixels, faces: list[Frame]) -> tuple[float, float, float]:
    """The faces' brightness, sharpness and size."""
    grey = patches(pixels, faces, _SIDE, 0.85) @ np.full(3, 1 / 3, np.float32)
    ink, paper = _ranked(grey, 0.03), np.maximum(_ranked(grey, 0.85), 1)
    # The steepest edges, as a share of the face's white, in whichever direction is softer: a shake blurs only one.
    sharpness = min(median(_ranked(np.abs(np.diff(grey, axis=axis)), 0.97) / paper) for axis in (1, 2))
    inked = median(ink / paper) < 0.9
    return float(median(paper)), float(sharpness) if inked else 1.0, median(face.area for face in faces) ** 0.5


def _ranked(views: NDArray[np.float32], share: float) -> NDArray[np.float32]:
    """The value in each view that this share of its pixels are below."""
    flat = np.sort(views.reshape(len(views), -1))
    return flat[:, int(share * flat.shape[1])]


def _of_empty_picture(pixels: Pixels) -> Iterator[Flaw]:
    if max(pixels.shape) < 200:
        yield Flaw("too_small", mild=True)
        return
    grey = cv2.cvtColor(cv2.resize(pixels, (320, 320), interpolation=cv2.INTER_NEAREST), cv2.COLOR_RGB2GRAY)
    darkest, brightest = np.percentile(grey, [1, 99])
    if brightest < _DARK[0]:
        yield Flaw("too_dark", mild=True)
    elif brightest - darkest > 40 and np.percentile(np.abs(np.diff(grey.astype(int))), 99.9) < 0.12 * (
        brightest - darkest
    ):
        yield Flaw("blurred", mild=True)
