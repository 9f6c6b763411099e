"""What makers add to the traditional faces, and what years of play do to them."""

import cv2
import numpy as np
from numpy.random import Generator

from . import characters
from .designs import Design
from .ink import HEIGHT, WIDTH, Ink, any_colour, pick, stamp, stamp_glyph, tinted

HONOUR_LETTERS = ["ESWNPFC", "ESWNBFC", "ESWNBFC", "ESWNWGR", "ESWNBFZ", "ESWNPFH", "OSWNBFC"]
CORNERS = [(0.14, 0.11), (0.86, 0.11)] * 3 + [(0.14, 0.89), (0.86, 0.89)]


def room_for(rng: Generator, face: Ink, width: float, height: float, near: tuple[float, float] | None) -> np.ndarray:
    """The middle of a bare patch of this size, or of the barest: the nearest to `near`, or else any."""
    size = max(2, round(width * WIDTH)), max(2, round(height * HEIGHT))
    inked = cv2.blur(np.ascontiguousarray(face[..., 3]), size)[::4, ::4]
    y, x = np.mgrid[0:HEIGHT:4, 0:WIDTH:4] / np.array([HEIGHT, WIDTH])[:, None, None]
    wish = (rng.normal(0.5, 0.2, 2) if near is None else np.array(near)).clip(0, 1)
    cost = 6 * inked + np.hypot(x - wish[0], y - wish[1])
    cost[(np.abs(x - 0.5) > 0.46 - width / 2) | (np.abs(y - 0.5) > 0.47 - height / 2)] = np.inf
    best = cost.argmin()
    return np.array([x.flat[best], y.flat[best]])


class Markings:
    """One set's indices, frame and maker's mark."""

    def __init__(self, rng: Generator, design: Design) -> None:
        self.rng, self.design = rng, design
        self.indexed = rng.random() < 0.55
        self.corner = pick(rng, CORNERS)
        self.wanders = pick(rng, [0, 0.25, 0.25, 0.8])  # the share of faces whose index is wherever there is room
        self.size = rng.uniform(0.85, 1.55)
        self.colour = pick(rng, [design.palette.red, design.palette.red, *design.palette.all, None])
        self.letters = pick(rng, HONOUR_LETTERS)
        self.twice = rng.random() < 0.06
        self.suits = pick(rng, ["mpsz"] * 6 + ["mz", "mps"])
        self.frame = pick(rng, [0] * 12 + [1, 2, 3])
        self.frame_colour = pick(rng, [*design.palette.all, any_colour(rng)])
        self.branded = pick(rng, [0, 0, 0, 0.05, 0.3])

    def shows_index(self, tile: str) -> bool:
        return self.indexed and tile[1] in self.suits

    def index_of(self, tile: str) -> str:
        return self.letters[int(tile[0]) - 1] if tile[1] == "z" else tile[0]

    def add_index(self, face: Ink, tile: str) -> None:
        rng, width, height = self.rng, 0.15 * self.size, 0.125 * self.size
        colour = pick(rng, self.design.palette.all) if self.colour is None else self.colour
        hollow = tile in ("4p", "4s", "6s", "8s", "6p", "5z")  # their room is in the middle
        if rng.random() < self.wanders + 0.3 * hollow * bool(self.wanders):
            near = (0.5, 0.5) if hollow and rng.random() < 0.7 else None
        else:
            near = self.corner
        x, y = room_for(rng, face, width * 0.8, height * 0.9, near)
        mask = self.design.glyph(self.index_of(tile))
        stamp_glyph(face, mask, colour, x, y, width, height)
        if self.twice:
            stamp_glyph(face, mask[::-1, ::-1], colour, 1 - x, 1 - y, width, height)

    def add_trim(self, face: Ink) -> None:
        rng = self.rng
        if rng.random() < self.branded:
            size, colour = rng.uniform(0.07, 0.13), pick(rng, self.design.palette.all)
            word = [
                pick(rng, pick(rng, [characters.WRITING, characters.LATIN[10:]])) for _ in range(rng.integers(1, 4))
            ]
            x, y = room_for(rng, face, size * len(word), size, (rng.random(), pick(rng, [0.05, 0.95, 0.95])))
            for place, letter in enumerate(word):
                left = x + (place - (len(word) - 1) / 2) * size
                stamp_glyph(face, self.design.glyph(letter), colour, left, y, size * 0.9, size * 0.75)
        if self.frame:
            mask = cv2.rectangle(np.zeros((HEIGHT, WIDTH), np.uint8), (5, 5), (WIDTH - 6, HEIGHT - 6), 255, self.frame)
            stamp(face, tinted(mask, self.frame_colour), 0.5, 0.5, 1, 1)


def repainted(ink: Ink, by: int) -> Ink:
    """With strokes so many pixels thicker. Deep carving, well filled, closes up a character."""
    if not by:
        return ink
    brush = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (by + 1, by + 1))
    alpha, around = cv2.dilate(ink[..., 3], brush), cv2.blur(ink, (by + 3, by + 3))
    return np.dstack([around[..., :3] / (around[..., 3:] + 1e-4) * alpha[..., None], alpha])


def red_faded(ink: Ink, by: float) -> Ink:
    """Red paint is the first to go."""
    redness = ((ink[..., :1] - ink[..., 1:2]) / (ink[..., 3:] + 1e-4) * 3).clip(0, 1)
    return ink * (1 - by * redness)


def aged(rng: Generator, face: Ink, wear: float, grime: float) -> Ink:
    """With paint rubbed away, and with stains or the grain of bone."""
    if wear:
        patches = rng.random(pick(rng, [(14, 10), (40, 30)]), np.float32) ** 2
        face = face * (1 - wear * cv2.resize(patches, (WIDTH, HEIGHT))[..., None])
    if grime:
        stains = cv2.resize(rng.random(pick(rng, [(5, 4), (2, 40), (30, 22)]), np.float32) ** 4, (WIDTH, HEIGHT))
        face = face + (1 - face[..., 3:]) * grime * stains[..., None] * np.array([0.5, 0.38, 0.2, 1], np.float32)
    return face


def in_one_ink(face: Ink, colour: np.ndarray) -> Ink:
    return np.dstack([face[..., 3:] * colour, face[..., 3]]).astype(np.float32)
