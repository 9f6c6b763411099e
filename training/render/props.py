"""What else is on a table: the cloth, dice, racks, writing, hands and clutter."""

import cv2
import numpy as np
from numpy.random import Generator

from ..art import characters
from ..art.designs import Design
from ..art.ink import Ink, any_colour, blank, bolder, near, pick, stamp, stamp_glyph, tinted
from ..data.pack import Pack
from .placement import Floats, Placement
from .scene import Light, Solid, Table

CLOTHS = [(0.1, 0.45, 0.25), (0.15, 0.6, 0.2), (0.1, 0.3, 0.5), (0.7, 0.25, 0.25), (0.6, 0.5, 0.42), (0.92, 0.92, 0.9)]
SKINS = [(0.9, 0.7, 0.58), (0.8, 0.58, 0.45), (0.93, 0.78, 0.7), (0.55, 0.37, 0.27)]
CLUTTERED = 0.3  # the share of tables that are a photo of other things
DIE_PIPS = [[4], [2, 6], [0, 4, 8], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]]


def random_light(rng: Generator) -> Light:
    way = np.array([*rng.normal(0, 0.55, 2), 1])
    direct = pick(rng, [rng.uniform(0.02, 0.2), rng.uniform(0.1, 0.7)])
    ambient = rng.uniform(0.85, 1.2) - direct * 0.85
    crevices = pick(rng, [0, rng.uniform(0, 1.2)])
    return Light(way / np.linalg.norm(way), ambient, direct, rng.uniform(15, 150), rng.uniform(0.01, 0.3), crevices)


def random_table(rng: Generator, pack: Pack, design: Design) -> Table:
    if rng.random() < CLUTTERED:
        picture = pick(rng, pack.clutter)
        return Table(picture.astype(np.float32) / 255, max(picture.shape) / rng.uniform(9, 26), rng.normal(0, 30))
    kind = rng.random()
    texture = pick(rng, pack.backgrounds["photo" if kind < 0.07 else "swatch"]).astype(np.float32) / 255
    density = rng.uniform(25, 70) if kind < 0.07 else rng.uniform(8, 60)
    if kind > 0.55:
        grain = texture.mean(axis=2, keepdims=True)
        cloth = near(rng, pick(rng, CLOTHS), 0.07) if rng.random() < 0.8 else any_colour(rng)
        texture = cloth * (1 + (grain - grain.mean()) * np.float32(rng.uniform(0, 1.2)))
    if kind > 0.07 and rng.random() < 0.35:
        texture = np.tile(np.hstack([texture, texture[:, ::-1]]), (4, 2, 1))
        _scribble(rng, texture, design)
        density = rng.uniform(22, 50)
    return Table(
        np.ascontiguousarray(texture), density, rng.uniform(0, 360), rng.uniform(0.1, 0.4) * (rng.random() < 0.08)
    )


def _scribble(rng: Generator, texture: Ink, design: Design) -> None:
    """Seams, printed frames, patterns and writing."""
    side = len(texture)
    for _ in range(rng.integers(2, 14)):
        colour, (start, end) = any_colour(rng) * pick(rng, [0.2, 1]), rng.integers(0, side, (2, 2)).tolist()
        kind = rng.random()
        if kind < 0.25:
            cv2.line(texture, start, end, colour.tolist(), int(rng.integers(1, 4)))
        elif kind < 0.4:
            cv2.rectangle(
                texture, start, (start + rng.integers(15, 90, 2)).tolist(), colour.tolist(), pick(rng, [-1, 1, 3])
            )
        elif kind < 0.5:
            cv2.circle(texture, start, int(rng.integers(8, 60)), colour.tolist(), pick(rng, [-1, 2, 5]))
        else:
            size, letters = (
                rng.uniform(0.02, 0.09),
                pick(rng, [characters.CHINESE, characters.LATIN, characters.PLANTS]),
            )
            ink = np.dstack([texture, np.ones(texture.shape[:2], np.float32)])
            for place in range(rng.integers(1, 8)):
                mask = design.symbol(letters) if letters == characters.PLANTS else design.glyph(pick(rng, letters))
                stamp_glyph(ink, mask, colour, start[0] / side + place * size * 1.1, start[1] / side, size, size)
            texture[:] = ink[..., :3]


def _box(rng: Generator, x: float, y: float, half: Floats, turn: float, **looks: object) -> Solid:
    settings = {"colour": any_colour(rng), "rounding": min(half.min() * 0.8, 0.08), **looks}
    return Solid(np.array([x, y, half[2]]), Placement("", 0, 0, turn).axes(), half, **settings)


def die(rng: Generator, x: float, y: float, design: Design) -> Solid:
    """A die, or the large marker that shows the dealer or the wind."""
    ink, half = blank(), pick(rng, [rng.uniform(0.2, 0.35), rng.uniform(0.3, 0.9)])
    colour = pick(rng, design.palette.all)
    if rng.random() < 0.3:
        stamp_glyph(ink, design.glyph(pick(rng, "莊莊庄東南西北")), colour, 0.5, 0.5, 0.62, 0.62)
    else:
        pips, spot = pick(rng, DIE_PIPS), cv2.circle(np.zeros((32, 32), np.uint8), (16, 16), 15, 255, -1)
        size = 0.38 if len(pips) == 1 else rng.uniform(0.16, 0.22)
        for pip in pips:
            stamp(ink, tinted(spot, colour), 0.28 + pip % 3 * 0.22, 0.28 + pip // 3 * 0.22, size, size)
    white = near(rng, (0.93, 0.92, 0.9), 0.02)
    return _box(
        rng,
        x,
        y,
        np.full(3, half),
        rng.uniform(0, 90),
        colour=white,
        rounding=half * rng.uniform(0.25, 0.6),
        ink=ink,
        wrapped=True,
    )


def rack(rng: Generator, y: float, design: Design) -> list[Solid]:
    """A ruler in front of the hand, in lengths that may each carry writing or little printed tiles."""
    colour = pick(rng, [any_colour(rng), near(rng, (0.93, 0.93, 0.92), 0.02), near(rng, (0.08, 0.08, 0.1), 0.02)])
    letters = (
        pick(rng, [np.full(3, 0.95, np.float32), any_colour(rng)]) if colour.mean() < 0.6 else any_colour(rng, 0.4)
    )
    half = np.array([rng.uniform(0.35, 0.8), rng.uniform(0.4, 0.8), rng.uniform(0.05, 0.2)])
    written, boxed = pick(rng, [0, 0.3, 0.9]), rng.random() < 0.35
    solids = [_box(rng, 0, y - half[1], np.array([9, half[1] + 0.05, half[2] - 0.004]), 0, colour=colour)]
    for x in np.arange(-8, 8, half[0] * 2):
        if rng.random() < written:
            ink = blank()
            cells = [(0.26, 0.27), (0.74, 0.27), (0.26, 0.73), (0.74, 0.73)] if boxed else [(0.5, 0.5)]
            for u, v in cells:
                if boxed:
                    stamp(ink, tinted(np.full((4, 4), 255, np.uint8), letters), u, v, 0.42, 0.4)
                size = 0.32 if boxed else 0.8
                stamp_glyph(
                    ink, design.glyph(pick(rng, characters.CHINESE)), colour if boxed else letters, u, v, size, size
                )
            solids.append(_box(rng, x, y - half[1], half, 0, colour=colour, rounding=0.003, ink=ink))
    return solids


def hand(rng: Generator, x: float, y: float, height: float) -> list[Solid]:
    """Fingers whose tips are near (x, y), and the hand and sleeve behind them."""
    skin, turn = near(rng, pick(rng, SKINS), 0.02), rng.normal(0, 60)
    right, ahead, _ = Placement("", 0, 0, turn).axes()
    tip = np.array([x, y, height + 0.3])
    solids = []
    for finger in range(pick(rng, [1, 2, 4, 4])):
        axes = Placement("", 0, 0, turn + rng.normal(0, 6), rng.uniform(-18, 0)).axes()
        centre = tip + right * finger * 0.66 - axes[1] * rng.uniform(1.4, 2)
        solids.append(Solid(centre, axes, np.array([0.32, 1.6, 0.3]), skin, 0.29, gloss=0.1))
    axes, palm = Placement("", 0, 0, turn).axes(), tip + right + [0, 0, 0.5]
    solids.append(Solid(palm - ahead * 4.2, axes, np.array([1.5, 1.9, 0.6]), skin, 0.58, 1.1, gloss=0.1))
    solids.append(Solid(palm - ahead * 8, axes, np.array([1.2, 2.8, 0.8]), pick(rng, [skin, any_colour(rng)]), 0.78))
    return solids


def clutter(rng: Generator, x: float, y: float, design: Design) -> Solid:
    """A chip, a button, a scoring stick, a phone or a slip of paper."""
    radius, ink = rng.uniform(0.3, 0.9), blank()
    if rng.random() < 0.5:
        mark = design.pips.dot if rng.random() < 0.5 else design.glyph(pick(rng, characters.CHINESE + characters.LATIN))
        stamp(ink, tinted(mark, any_colour(rng)), 0.5, 0.5, 0.62, 0.62)
        return _box(rng, x, y, np.array([radius, radius, 0.07]), rng.uniform(0, 360), corner=radius, ink=ink)
    half = np.array(pick(rng, [(0.13, 1.3, 0.05), (1.3, 2.7, 0.15), (2, 1.5, 0.01)]))
    for place in range(rng.integers(0, 16)):
        stamp_glyph(
            ink,
            design.glyph(pick(rng, characters.LATIN)),
            any_colour(rng, 0.5),
            0.2 + place % 4 * 0.2,
            0.2 + place // 4 * 0.2,
            0.13,
            0.1,
        )
    colour = pick(rng, [any_colour(rng), near(rng, (0.92, 0.92, 0.9), 0.02)])
    return _box(rng, x, y, half, rng.uniform(0, 360), colour=colour, ink=ink)


def caption(rng: Generator, picture: Ink, design: Design, keep_clear: Floats) -> None:
    """Write over the picture as a video's subtitles do, away from the points in `keep_clear`."""
    rows, columns = picture.shape[:2]
    size, letters = int(rng.uniform(14, 75)), pick(rng, [characters.WRITING, characters.CHINESE, characters.LATIN])
    colour = pick(rng, [np.full(3, rng.uniform(0.8, 1), np.float32)] * 2 + [any_colour(rng)])
    rim, weight = pick(rng, [np.zeros(3, np.float32), 1 - colour]), int(rng.integers(0, 7))
    ink = np.dstack([picture, np.ones((rows, columns), np.float32)])
    left, y = rng.uniform(0, columns * 0.7), rng.uniform(0, rows)
    for x in left + np.arange(rng.integers(2, 10)) * size * 1.05:
        if np.abs(keep_clear - (x, y)).max(axis=-1).min() > size * 0.8:
            mask = np.pad(bolder(design.glyph(pick(rng, letters)), weight), 6)
            for shape, shade in ((cv2.dilate(mask, np.ones((9, 9), np.uint8)), rim), (mask, colour)):
                stamp_glyph(ink, shape, shade, x / columns, y / rows, size * 1.1 / columns, size * 1.1 / rows)
    picture[:] = ink[..., :3]
