"""Dots and bamboo sticks: invented motifs in the traditional arrangements."""

import cv2
import numpy as np
from numpy.random import Generator

from ..data.pack import Pixels
from .ink import HEIGHT, WIDTH, Ink, Palette, blank, pick, stamp, tinted


def _grid(xs: list[float], ys: list[float]) -> list[tuple[float, float]]:
    return [(x, y) for y in ys for x in xs]


# For each rank: a dot's diameter, the places, and usual colourings (r, g, b for red, green, blue).
DOTS = {
    2: (0.56, _grid([0.5], [0.26, 0.74]), ["gb", "bb", "gg", "bg", "gr"]),
    3: (0.42, [(0.23, 0.19), (0.5, 0.5), (0.77, 0.81)], ["brg", "brb", "grb"]),
    4: (0.43, _grid([0.26, 0.74], [0.25, 0.75]), ["bggb", "bbbb", "gbbg"]),
    5: (0.39, [*_grid([0.22, 0.78], [0.19, 0.81]), (0.5, 0.5)], ["bggbr", "bbbbr", "gbbgr"]),
    6: (0.37, _grid([0.29, 0.71], [0.16, 0.56, 0.85]), ["ggrrrr", "bbrrrr"]),
    7: (0.31, [(0.18, 0.12), (0.5, 0.23), (0.82, 0.34), *_grid([0.31, 0.69], [0.63, 0.87])], ["gggrrrr", "bbbrrrr"]),
    8: (0.32, _grid([0.3, 0.7], [0.125, 0.375, 0.625, 0.875]), ["bbbbbbbb"]),
    9: (0.32, _grid([0.17, 0.5, 0.83], [0.19, 0.5, 0.81]), ["bbbrrrggg", "bbbrrrbbb", "gggrrrbbb"]),
}
# For each rank: a stick's length, the places, and usual colourings.
STICKS = {
    2: (0.45, _grid([0.5], [0.25, 0.75]), ["gg", "bg"]),
    3: (0.45, [(0.5, 0.25), (0.24, 0.75), (0.76, 0.75)], ["ggg", "bgg"]),
    4: (0.45, _grid([0.27, 0.73], [0.25, 0.75]), ["gggg", "bggb"]),
    5: (0.44, [*_grid([0.18, 0.82], [0.25, 0.75]), (0.5, 0.5)], ["ggggr", "gbbgr", "ggggr"]),
    6: (0.45, _grid([0.18, 0.5, 0.82], [0.25, 0.75]), ["gggggg", "gggbbb"]),
    7: (0.31, [(0.5, 0.165), *_grid([0.18, 0.5, 0.82], [0.5, 0.835])], ["rgggggg", "rgbggbg"]),
    9: (0.31, _grid([0.18, 0.5, 0.82], [0.165, 0.5, 0.835]), ["grggrggrg", "grbgrbgrb"]),
}


def dot(rng: Generator, detail: int = 1) -> Pixels:
    """Rings, petals and spokes, from the rim inwards."""
    mask = np.zeros((96, 96), np.uint8)
    radius, shade = 46.0, 255
    if detail == 1 and rng.random() < 0.12:  # a plain disc or ring
        cv2.circle(mask, (48, 48), 46, 255, -1, cv2.LINE_AA)
        return cv2.circle(mask, (48, 48), int(rng.integers(0, 36)), 0, -1, cv2.LINE_AA)
    while radius > 5:
        cv2.circle(mask, (48, 48), int(radius), shade, -1, cv2.LINE_AA)
        band = rng.uniform(5, 17 if shade else 10) / detail**0.7
        if radius > 14 and rng.random() < 0.3 and (detail > 1 or radius < 42):
            band *= 1.8
            count, spokes = int(rng.integers(4, 9)) * detail, rng.random() < 0.4
            for angle in np.arange(count) * 2 * np.pi / count:
                inner, middle, outer = (
                    (int(48 + reach * np.cos(angle)), int(48 + reach * np.sin(angle)))
                    for reach in (radius - band, radius - band / 2, radius)
                )
                if spokes:
                    cv2.line(mask, inner, outer, 255 - shade, 5 - detail, cv2.LINE_AA)
                else:
                    cv2.circle(mask, middle, int(min(band * 0.36, radius * 2 / count)), 255 - shade, -1, cv2.LINE_AA)
        radius, shade = radius - band, 255 - shade
    return mask


def stick(rng: Generator) -> Pixels:
    """A jointed stick: knobs at the ends and the middle, often with a slit."""
    y, x = np.meshgrid(np.linspace(-1, 1, 96), np.linspace(-1, 1, 40), indexing="ij")
    waist, knob, end = rng.uniform(0.35, 0.85), rng.uniform(0.08, 0.3), rng.uniform(0.7, 0.9)
    joints = pick(rng, [(-end, 0, end)] * 4 + [(-end, end), (-0.45, 0.45), (-end, -0.3, 0.3, end)])
    swell = np.max([np.exp(-(((y - joint) / knob) ** 2)) for joint in joints], axis=0)
    half = (waist + (0.97 - waist) * swell) * np.sqrt(np.clip((1 - np.abs(y)) / rng.uniform(0.02, 0.2), 0, 1))
    if rng.random() < 0.1:  # a leaf, as on old bone sets
        half = 0.97 * (1 - np.abs(y) ** rng.uniform(1.2, 3))
    inside = np.abs(x) < half
    style = rng.random()
    if style < 0.5:
        inside &= (np.abs(x) > rng.uniform(0.1, 0.25)) | (np.abs(y) > end) | (swell > pick(rng, [0.6, 2]))
    elif style < 0.75:
        inside &= (np.abs(x) > half - rng.uniform(0.25, 0.4)) | (np.abs(y) > 0.9) | (swell > 0.9)
    elif style < 0.9:
        inside &= swell < 0.95
    return inside.astype(np.uint8) * 255


class Pips:
    """One set's way of drawing dots and bamboo."""

    def __init__(self, rng: Generator, palette: Palette) -> None:
        self.rng, self.palette = rng, palette
        self.dot, self.stick = dot(rng), stick(rng)
        self.dot_size, self.stick_width = rng.uniform(0.72, 1.1), rng.uniform(0.12, 0.3)

    def _colours(self, colourings: list[str]) -> list[np.ndarray]:
        scheme = pick(self.rng, colourings)
        if self.rng.random() < 0.16:
            scheme = "".join(pick(self.rng, "rgb") for _ in scheme)
        return [self.palette.all["rgb".index(letter)] for letter in scheme]

    def _spread(self, places: list[tuple[float, float]]) -> list[tuple[float, float]]:
        across, down = self.rng.uniform(0.88, 1.06), self.rng.uniform(0.92, 1.03)
        return [(0.5 + (x - 0.5) * across, 0.5 + (y - 0.5) * down) for x, y in places]

    def dots(self, rank: int) -> Ink:
        face, rng = blank(), self.rng
        if rank == 1:
            size = rng.uniform(0.8, 1)
            rosette = dot(rng, int(rng.integers(2, 4)))
            reach = np.hypot(*np.mgrid[-48:48, -48:48])[..., None]
            rim, middle = pick(rng, self.palette.all[1:]), pick(rng, self.palette.all)
            colours = np.where(reach < rng.uniform(10, 24), self.palette.red, np.where(reach < 33, middle, rim))
            stamp(face, tinted(rosette, colours), 0.5, 0.5, size, size * WIDTH / HEIGHT)
            return face
        size, places, colourings = DOTS[rank]
        if rank == 6 and rng.random() < 0.25:
            places = _grid([0.29, 0.71], [0.18, 0.5, 0.82])
        if rank == 3 and rng.random() < 0.5:
            lean = rng.uniform(0.05, 0.3)
            places = [(0.5 - lean, 0.17), (0.5, 0.5), (0.5 + lean, 0.83)]
        if rank == 7 and rng.random() < 0.5:
            drop = rng.uniform(0.03, 0.14)
            places = [(0.18, 0.22 - drop), (0.5, 0.22), (0.82, 0.22 + drop), *places[3:]]
        places = self._spread(places)
        size *= self.dot_size
        for (x, y), colour in zip(places, self._colours(colourings), strict=True):
            motif, width = self.dot, size
            if rank == 5 and (x, y) == (0.5, 0.5):  # the middle dot is often smaller, or of its own pattern
                motif, width = (
                    pick(rng, [motif, motif, dot(rng), dot(rng, 2)]),
                    size * pick(rng, [1, rng.uniform(0.7, 1.1)]),
                )
            stamp(face, tinted(motif, colour), x, y, width, width * WIDTH / HEIGHT)
        return face[:, ::-1].copy() if rng.random() < 0.15 else face

    def bamboo(self, rank: int) -> Ink:
        face, rng = blank(), self.rng
        if rank == 8:
            slant, flip = pick(rng, [rng.uniform(15, 48)] * 9 + [0]), pick(rng, [1, 1, 1, -1])
            for y, side in ((0.25, flip), (0.75, -flip)):
                ink = tinted(self.stick, self.palette.green if rng.random() < 0.8 else self.palette.blue)
                for x, turn in ((0.13, 0), (0.87, 0), (0.36, slant * side), (0.64, -slant * side)):
                    stamp(face, ink, x, y + 0.03 * side * bool(turn), self.stick_width * 0.85, 0.43, turn)
            return face
        length, places, colourings = STICKS[rank]
        for (x, y), colour in zip(self._spread(places), self._colours(colourings), strict=True):
            stamp(face, tinted(self.stick, colour), x, y, self.stick_width, length * rng.uniform(0.95, 1.02))
        return face
