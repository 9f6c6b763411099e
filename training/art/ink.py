"""Drawing on a face. Ink is premultiplied RGBA in 0..1; places are shares of the face's width and height."""

from collections.abc import Sequence
from typing import TypeVar

import cv2
import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from ..data.pack import Pixels

Ink = NDArray[np.float32]
Colour = NDArray[np.float32]
Item = TypeVar("Item")

WIDTH, HEIGHT = 120, 160


def pick(rng: Generator, items: Sequence[Item]) -> Item:
    return items[int(rng.integers(len(items)))]


def near(rng: Generator, colour: Sequence[float], spread: float) -> Colour:
    return np.clip(np.array(colour) + rng.normal(0, spread, 3), 0, 1).astype(np.float32)


def any_colour(rng: Generator, brightest: float = 1.0) -> Colour:
    return (rng.random(3) * brightest).astype(np.float32)


class Palette:
    """The three inks of a set. Many sets print blue and green nearly black."""

    def __init__(self, rng: Generator) -> None:
        black = (0.07, 0.07, 0.09)
        self.red = near(rng, pick(rng, [(0.75, 0.1, 0.1), (0.55, 0.1, 0.12), (0.88, 0.2, 0.15)]), 0.04)
        self.green = near(rng, pick(rng, [(0.05, 0.42, 0.2), (0.04, 0.25, 0.15), (0.15, 0.58, 0.3), black]), 0.04)
        self.blue = near(rng, pick(rng, [(0.1, 0.17, 0.55), (0.08, 0.1, 0.3), (0.1, 0.35, 0.75), black, black]), 0.03)
        if rng.random() < 0.1:
            self.green, self.blue = any_colour(rng, 0.7), any_colour(rng, 0.7)
        if rng.random() < 0.1:
            self.red = near(rng, pick(rng, [(0.85, 0.25, 0.45), (0.4, 0.1, 0.08), (0.9, 0.4, 0.12)]), 0.04)
        self.all = (self.red, self.green, self.blue)


def blank() -> Ink:
    return np.zeros((HEIGHT, WIDTH, 4), np.float32)


def tinted(mask: Pixels, colour: Colour) -> Ink:
    """A mask in one colour, or in a picture of colours."""
    alpha = mask.astype(np.float32) / 255
    return cv2.merge([alpha * colour[..., 0], alpha * colour[..., 1], alpha * colour[..., 2], alpha])


def patchwork(rng: Generator, mask: Pixels, colours: Sequence[Colour]) -> Ink:
    """A mask in patches of several colours."""
    patches = np.array(colours)[rng.integers(len(colours), size=(3, 3))]
    return tinted(mask, cv2.resize(patches, mask.shape[::-1], interpolation=int(rng.integers(2))))


def from_rgba(pixels: Pixels) -> Ink:
    return tinted(pixels[..., 3], pixels[..., :3].astype(np.float32) / 255)


def from_photo(pixels: Pixels) -> Ink:
    """The ink of a photographed face, with the tile's own colour and shading divided out."""
    face = pixels[5:-5, 5:-5].astype(np.float32)
    small = cv2.resize(face, (22, 30), interpolation=cv2.INTER_AREA)
    ground = cv2.blur(cv2.morphologyEx(small, cv2.MORPH_CLOSE, np.ones((13, 13), np.uint8)), (5, 5))
    shade = np.minimum(face / (cv2.resize(ground, face.shape[1::-1]) * 0.93 + 1), 1)
    alpha = 1 - shade.min(axis=2, keepdims=True)
    ink = np.dstack([shade - (1 - alpha), alpha])
    ink[[0, 1, -2, -1]] *= 0.3
    ink[:, [0, 1, -2, -1]] *= 0.3
    return cv2.resize(ink, (WIDTH, HEIGHT))


def bolder(mask: Pixels, by: int) -> Pixels:
    return cv2.dilate(np.pad(mask, by), cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (by + 1, by + 1))) if by else mask


def stamp(face: Ink, ink: Ink, x: float, y: float, width: float, height: float, turn: float = 0) -> None:
    """Lay `ink` over `face`, centred on (x, y) and turned clockwise by degrees."""
    rows, columns = face.shape[:2]
    size = max(2, round(width * columns)), max(2, round(height * rows))
    ink = cv2.resize(ink, size, interpolation=cv2.INTER_AREA)
    if turn:
        side = int(np.hypot(*size)) + 1
        move = cv2.getRotationMatrix2D((size[0] / 2, size[1] / 2), -turn, 1)
        move[:, 2] += (side - np.array(size)) / 2
        ink = cv2.warpAffine(ink, move, (side, side))
    left, top = round(x * columns - ink.shape[1] / 2), round(y * rows - ink.shape[0] / 2)
    under = face[max(top, 0) : max(top + ink.shape[0], 0), max(left, 0) : max(left + ink.shape[1], 0)]
    ink = ink[max(-top, 0) :, max(-left, 0) :][: under.shape[0], : under.shape[1]]
    under *= 1 - ink[..., 3:]
    under += ink


def stamp_glyph(face: Ink, mask: Pixels, colour: Colour, x: float, y: float, width: float, height: float) -> None:
    """Like `stamp`, but a flat or narrow character such as 一 or 1 keeps its shape."""
    aspect = mask.shape[1] / mask.shape[0]
    stamp(face, tinted(mask, colour), x, y, width * min(1, aspect * 1.15), height * min(1, 1.2 / aspect))


def wobbled(rng: Generator, ink: Ink, pixels: float) -> Ink:
    """Bent a little, as by another carver's hand."""
    rows, columns = ink.shape[:2]
    shift = cv2.resize(rng.normal(0, pixels, (5, 4, 2)).astype(np.float32), (columns, rows), interpolation=2)
    shift[..., 0] += np.arange(columns)
    shift[..., 1] += np.arange(rows)[:, None]
    return cv2.remap(ink, shift, None, cv2.INTER_LINEAR)
