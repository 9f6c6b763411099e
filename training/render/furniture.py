"""Things in a room that are pale, oblong and written on, as tiles are: books, keys, screens and scoring sticks."""

import numpy as np
from numpy.random import Generator

from ..art import characters
from ..art.designs import Design
from ..art.ink import Colour, Ink, any_colour, blank, near, pick, stamp, stamp_glyph, tinted
from .placement import Placement
from .scene import Solid

WOODS = [(0.3, 0.12, 0.08), (0.55, 0.35, 0.18), (0.08, 0.08, 0.1), (0.75, 0.6, 0.4)]


def _paper(rng: Generator) -> Colour:
    return pick(rng, [near(rng, (0.9, 0.9, 0.87), 0.03)] * 2 + [any_colour(rng), near(rng, (0.1, 0.1, 0.1), 0.03)])


def _written(rng: Generator, design: Design, ground: Colour, columns: int, lines: int) -> Ink:
    ink, colour = blank(), any_colour(rng, 0.5) if ground.mean() > 0.45 else near(rng, (0.9, 0.9, 0.9), 0.05)
    letters, size = pick(rng, [characters.CHINESE, characters.LATIN]), rng.uniform(0.35, 0.8)
    for place in range(columns * lines):
        if rng.random() < 0.85:
            x, y = (place % columns + 0.5) / columns, (place // columns + 0.5) / lines
            stamp_glyph(ink, design.glyph(pick(rng, letters)), colour, x, y, size / columns, size / lines)
    return ink


def books(rng: Generator, y: float, design: Design) -> list[Solid]:
    """Spines and leaflets, standing or leaning."""
    x, lean, solids = rng.uniform(-9, 0), pick(rng, [90, 90, 60, 0]), []
    for _ in range(rng.integers(4, 11)):
        half, colour = np.array([pick(rng, [rng.uniform(0.25, 0.8)] * 3 + [1.2]), rng.uniform(1, 3), 0.6]), _paper(rng)
        ink = _written(rng, design, colour, pick(rng, [1, 1, 2, 4]), int(rng.integers(3, 9)))
        if rng.random() < 0.3:
            stamp(ink, tinted(np.full((4, 4), 255, np.uint8), any_colour(rng)), 0.5, rng.random(), 0.8, 0.25)
        centre = np.array([x + half[0], y + (0.6 if lean else half[1]), half[1] if lean else half[2]])
        solids.append(Solid(centre, Placement("", 0, 0, rng.normal(0, 2), lean).axes(), half, colour, 0.05, ink=ink))
        x += 2 * half[0] + rng.uniform(0.02, 0.3)
    return solids


def keys(rng: Generator, y: float, design: Design) -> list[Solid]:
    """A keyboard, or the row of buttons and icons on a screen."""
    colour, left, icons = _paper(rng), rng.uniform(-8, 0), rng.random() < 0.35
    half, pitch = np.array([1, rng.uniform(0.8, 1.3), 0.05 if icons else 0.3]) * rng.uniform(0.3, 0.55), 2.25
    axes, solids = Placement("", 0, 0).axes(), []
    for place in range(8 * (1 if icons else int(rng.integers(2, 4)))):
        ink = _written(rng, design, colour, pick(rng, [1, 1, 3]), pick(rng, [1, 2, 3]))
        if icons:
            ink = blank()
            stamp(ink, tinted(design.symbol(characters.THINGS), any_colour(rng, 0.7)), 0.5, 0.5, 0.6, 0.5)
        centre = np.array([left + place % 8 * half[0] * pitch, y + (0.5 + place // 8) * half[1] * pitch, half[2]])
        solids.append(Solid(centre, axes, half, colour, half[2] * 0.5, 0.08, ink=ink))
    return solids


def sticks(rng: Generator, y: float, design: Design) -> list[Solid]:
    """Scoring sticks, side by side as in a tray."""
    x, turn, solids, ink = rng.normal(0, 3), rng.normal(90, 15), [], blank()
    for place in range(rng.integers(1, 7)):
        colour = pick(rng, design.palette.all)
        stamp(ink, tinted(design.pips.dot, colour), 0.3 + 0.4 * (place % 2), 0.42 + 0.06 * (place // 2), 0.35, 0.045)
    for place in range(rng.integers(3, 9)):
        centre, axes = np.array([x + rng.normal(0, 0.3), y + place * 0.38, 0.07]), Placement("", 0, 0, turn).axes()
        solids.append(
            Solid(centre, axes, np.array([0.18, 1.6, 0.07]), near(rng, (0.93, 0.92, 0.87), 0.01), 0.05, ink=ink)
        )
    return solids


def backrest(rng: Generator, placements: list[Placement], height: float) -> Solid:
    """The rack that a standing row leans on. Between tiles, and past the last, it shows patches of a tile's size."""
    ends = (
        min(each.x for each in placements) - rng.uniform(0.6, 2),
        max(each.x for each in placements) + rng.uniform(0.6, 2),
    )
    half = np.array([(ends[1] - ends[0]) / 2, 0.15, height * rng.uniform(0.35, 0.55)])
    colour = pick(rng, [near(rng, pick(rng, WOODS), 0.04), any_colour(rng)])
    return Solid(np.array([sum(ends) / 2, 0.62, half[2]]), np.eye(3), half, colour, 0.04)
