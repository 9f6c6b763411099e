"""Sets with a few odd faces. Some kinds of oddity are learnt from, and doubt is measured on the others."""

from collections.abc import Callable

import cv2
import numpy as np
from numpy.random import Generator

from ..data.pack import Pack
from . import characters
from .designs import HELD_BACK, Design
from .ink import HEIGHT, WIDTH, Ink, any_colour, blank, patchwork, pick, stamp, stamp_glyph, tinted
from .markings import room_for
from .sets import TileSet

ODD_FACES = 6
COUNTED = [f"{rank}{suit}" for suit in "ps" for rank in range(2, 10)]
CHARACTERS = [f"{rank}m" for rank in range(1, 10)]
HONOURS = [f"{rank}z" for rank in range(1, 8)]
_DISC = cv2.circle(np.zeros((64, 64), np.uint8), (32, 32), 31, 255, -1)


def _counted(design: Design, tile: str, places: list[tuple[float, float]], size: float) -> Ink:
    face, is_dot = blank(), tile[1] == "p"
    pip = tinted(design.pips.dot if is_dot else design.pips.stick, pick(design.rng, design.palette.all))
    for x, y in places:
        stamp(face, pip, x, y, size if is_dot else size * 0.55, size * (0.75 if is_dot else 1))
    return face


def pips_astray(design: Design, tile: str, _: Ink) -> Ink:
    """In a ring, or anywhere."""
    if design.rng.random() < 0.5:
        spots = [(x + y % 2 * 0.5, y) for y in range(4) for x in range(3)]
        chosen = design.rng.permutation(spots)[: int(tile[0])] / (2.5, 3) * 0.62 + 0.19
        return _counted(design, tile, chosen.tolist(), design.rng.uniform(0.2, 0.26))
    angles = np.arange(int(tile[0])) * 2 * np.pi / int(tile[0]) + design.rng.uniform(0, np.pi)
    return _counted(design, tile, [(0.5 + 0.28 * np.cos(a), 0.5 + 0.3 * np.sin(a)) for a in angles], 0.23)


def pips_in_rows(design: Design, tile: str, _: Ink) -> Ink:
    across = pick(design.rng, [3, 4])
    lines = -(-int(tile[0]) // across)
    places = [(0.1 + 0.8 * (n % across + 0.5) / across, (n // across + 1) / (lines + 1)) for n in range(int(tile[0]))]
    return _counted(design, tile, places, 0.8 / across)


def huge_index(design: Design, tile: str, face: Ink) -> Ink:
    size = design.rng.uniform(0.24, 0.42)
    stamp_glyph(face, design.glyph(tile[0]), pick(design.rng, design.palette.all), 0.5, 0.5, size, size * 0.85)
    return face


def sticker(design: Design, _: str, face: Ink) -> Ink:
    rng, size = design.rng, design.rng.uniform(0.18, 0.38)
    things = "".join(each for each in characters.THINGS if each not in HELD_BACK)
    mask = pick(rng, [np.full((8, 8), 255, np.uint8), design.symbol(things), design.symbol(things)])
    place = pick(rng, [rng.uniform(0.3, 0.7, 2), room_for(rng, face, size, size * 0.75, None)])
    stamp(face, tinted(mask, any_colour(rng, 0.85)), *place, size, size * 0.75, rng.uniform(0, 90))
    return face


def other_character(design: Design, tile: str, _: Ink) -> Ink:
    return _lettered(design, tile, pick(design.rng, [each for each in characters.WRITING if each != "龍"]))


def _lettered(design: Design, tile: str, character: str) -> Ink:
    face, numeral = blank(), tile[1] == "m"
    if numeral:
        stamp_glyph(face, design.glyph(design.myriad), design.palette.red, 0.5, 0.68, 0.7, 0.42)
    y, height = (0.26, 0.33) if numeral else (0.5, 0.6)
    colour, size = pick(design.rng, [design.palette.blue, *design.palette.all]), design.rng.uniform(0.85, 1.15)
    stamp_glyph(face, design.glyph(character), colour, 0.5, y, 0.62 * size, height * size)
    return face


def formal_numeral(design: Design, tile: str, _: Ink) -> Ink:
    return _lettered(design, tile, characters.FORMAL_NUMERALS[int(tile[0]) - 1])


def latin_only(design: Design, tile: str, _: Ink) -> Ink:
    return _lettered(design, tile, tile[0] if tile[1] == "m" else "ESWNPFC"[int(tile[0]) - 1])


def index_in_a_disc(design: Design, tile: str, face: Ink) -> Ink:
    size = design.rng.uniform(0.22, 0.3)
    x, y = room_for(design.rng, face, size, size * 0.75, (0.5, 0.5))
    stamp(face, tinted(_DISC, pick(design.rng, design.palette.all)), x, y, size, size * 0.75)
    stamp_glyph(face, design.glyph(tile[0]), np.full(3, 0.93, np.float32), x, y, size * 0.55, size * 0.55)
    return face


def scribble(design: Design, _: str, face: Ink) -> Ink:
    line = design.rng.uniform(0.15, 0.85, (int(design.rng.integers(3, 7)), 2)) * (WIDTH, HEIGHT)
    mask = cv2.polylines(np.zeros((HEIGHT, WIDTH), np.uint8), [line.astype(np.int32)], False, 255, 4, cv2.LINE_AA)
    stamp(face, tinted(mask, any_colour(design.rng, 0.5)), 0.5, 0.5, 1, 1)
    return face


def corner_rubbed_off(design: Design, _: str, face: Ink) -> Ink:
    corner = (pick(design.rng, [25, WIDTH - 25]), pick(design.rng, [30, HEIGHT - 30]))
    return face * cv2.blur(cv2.circle(np.ones((HEIGHT, WIDTH), np.float32), corner, 36, 0, -1), (9, 9))[..., None]


def emblem(design: Design, _: str, __: Ink) -> Ink:
    face, things = blank(), "".join(characters.THINGS[::4])  # held back from training
    stamp(face, patchwork(design.rng, design.symbol(things), design.palette.all), 0.5, 0.5, 0.75, 0.62)
    return face


Oddity = Callable[[Design, str, Ink], Ink]
LEARNT: dict[Oddity, list[str]] = {
    pips_astray: COUNTED[1:8] + COUNTED[9:],
    huge_index: COUNTED,
    sticker: [face for face in COUNTED if face[0] != "4"] + CHARACTERS + HONOURS,  # on a four it may be a fifth pip
    other_character: CHARACTERS + HONOURS,
}
UNREADABLE = (pips_astray, other_character)  # the face no longer says what it is
HELD_OUT: dict[Oddity, list[str]] = {
    pips_in_rows: COUNTED,
    index_in_a_disc: COUNTED,
    corner_rubbed_off: COUNTED,
    scribble: COUNTED + CHARACTERS + HONOURS,
    formal_numeral: CHARACTERS,
    latin_only: CHARACTERS + HONOURS,
    emblem: ["1p", "1s", *HONOURS],
}


class OddSet(TileSet):
    """`odd` gives the oddity of each face that has one."""

    def __init__(self, rng: Generator, pack: Pack, oddities: dict[Oddity, list[str]]) -> None:
        super().__init__(rng, pack)
        self.odd: dict[str, Oddity] = {}
        for _ in range(0 if self.dark else ODD_FACES):
            oddity = pick(rng, list(oddities))
            self.odd[pick(rng, oddities[oddity])] = oddity

    def draw(self, tile: str) -> Ink:
        face = super().draw(tile)
        return self.odd[tile](self.design, tile, face) if tile in self.odd else face
