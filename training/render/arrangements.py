"""Ways that pieces lie on a table, whether or not they make a hand."""

from dataclasses import replace

import numpy as np
from numpy.random import Generator

from tilesight.vision.labels import FACES

from ..art.ink import pick
from .placement import Body, Placement

_HARD = {"1s": 2.0, "5z": 2.0, "1j": 1.5, "5p": 2.5, "4p": 1.5, "5s": 1.3}
WEIGHTS = np.array([_HARD.get(tile, 0.5 if tile[1] == "f" else 1.0) for tile in FACES])


def some_tiles(rng: Generator, count: int, backs: float = 0.03) -> list[str]:
    """Random faces, with the runs and repeats of real hands."""
    tiles: list[str] = []
    while len(tiles) < count:
        first = int(rng.choice(len(FACES), p=WEIGHTS / WEIGHTS.sum()))
        run = pick(rng, [[0], [0], [0], [0, 0], [0, 0, 0], [0, 1, 2]])
        tiles += ["back" if rng.random() < backs else FACES[(first + step) % len(FACES)] for step in run]
    return tiles[:count]


def row(rng: Generator, body: Body, count: int, y: float = 0, lean: float = 0, backs: float = 0.03) -> list[Placement]:
    untidy, gap, upside_down = (
        pick(rng, [0, 0.003, 0.012, 0.04]),
        pick(rng, [0] * 4 + [0.03, 0.15]),
        pick(rng, [0, 0.3]),
    )
    x, placements = -count / 2 + rng.uniform(-1, 1), []
    tiles = some_tiles(rng, count, backs)
    if rng.random() < 0.15:  # blanks side by side show only their seams
        start = int(rng.integers(count))
        tiles = (tiles[:start] + ["5z"] * int(rng.integers(2, 4)) + tiles[start:])[:count]
    for tile in tiles:
        turn = 90 if not lean and rng.random() < 0.06 else 180 * (not lean and rng.random() < upside_down)
        width = body.height if turn == 90 else 1
        spin = 180 * (bool(lean) and rng.random() < upside_down)
        turn += rng.normal(0, untidy * 50)
        placements.append(Placement(tile, x + width / 2, y + rng.normal(0, untidy), turn, lean, spin=spin))
        x += width + gap + untidy + (rng.uniform(0.2, 1.2) if rng.random() < 0.09 else 0)
    return placements


def grid(rng: Generator, body: Body) -> list[Placement]:
    columns, rows = int(rng.integers(2, 13)), int(rng.integers(2, 7))
    pitch = body.height + pick(rng, [0.01, 0.01, 0.05, 0.3])
    gap, untidy, flipped = pick(rng, [0.005, 0.005, 0.06]), pick(rng, [0.003, 0.015]), pick(rng, [0, 0.4])
    return [
        Placement(
            tile, (place % columns - columns / 2) * (1 + gap), place // columns * pitch + rng.normal(0, untidy),
            180 * (rng.random() < flipped) + rng.normal(0, untidy * 40),
        )
        for place, tile in enumerate(some_tiles(rng, columns * rows - int(rng.integers(2))))
    ]  # fmt: skip


def heap(rng: Generator, body: Body, count: int, y: float = 0) -> list[Placement]:
    """Scattered closely, with the odd tile lying on top."""
    reach = np.sqrt(count) * rng.uniform(0.7, 1.2)
    placements: list[Placement] = []
    spots = np.empty((0, 2))
    for tile in some_tiles(rng, count, pick(rng, [0, 0, 0.15, 0.6])):
        tries = rng.uniform(-reach, reach, (30, 2))
        free = tries[(np.linalg.norm(tries[:, None] - spots, axis=2) > body.height * 1.04).all(axis=1)]
        if len(free):
            spots = np.vstack([spots, free[0]])
            placements.append(
                Placement(tile, free[0, 0], y + free[0, 1], rng.uniform(0, 360), 90 * (rng.random() < 0.05))
            )
        elif rng.random() < 0.15:
            placements.append(Placement(tile, tries[0, 0], y + tries[0, 1], rng.uniform(0, 360), 0, body.thickness))
    return placements


def wall(rng: Generator, body: Body, y: float) -> list[Placement]:
    count, left, slant = int(rng.integers(3, 14)), rng.uniform(-8, 0), rng.normal(0, 0.1)
    return [
        Placement("back", left + place * 1.01, y + place * slant, np.degrees(slant), 0, level * body.thickness)
        for level in range(pick(rng, [1, 2, 2]))
        for place in range(count - level)
    ]


def seat_view(rng: Generator, body: Body) -> list[Placement]:
    """A standing hand, with melds lying behind it and a wall or an opponent's tiles beyond."""
    placements = row(rng, body, int(rng.integers(4, 17)), 0, pick(rng, [90, 90, 90, rng.uniform(55, 85)]), 0)
    if rng.random() < 0.3:  # the winning tile, put on top of the row
        under = pick(rng, placements)
        on_top = Placement(some_tiles(rng, 1, 0)[0], under.x + rng.normal(0, 0.3), 0, 0, 90, body.height, 90)
        placements.append(pick(rng, [on_top, on_top, replace(on_top, lean=0, spin=0, turn=90)]))
    if rng.random() < 0.55:
        behind = (body.height + body.thickness) / 2 + rng.uniform(0, 1.5) ** 2
        placements += row(rng, body, int(rng.integers(2, 11)), behind)
    if rng.random() < 0.5:
        placements += wall(rng, body, rng.uniform(5, 7))
    elif rng.random() < 0.5:
        placements += [replace(each, turn=each.turn + 180) for each in row(rng, body, 9, 6, 90, 0)]
    return placements


def laid_rows(rng: Generator, body: Body) -> list[Placement]:
    placements = row(rng, body, int(rng.integers(5, 16)))
    if rng.random() < 0.5:
        placements += row(rng, body, int(rng.integers(3, 10)), body.height + rng.uniform(0, 1.1) ** 2, backs=0.12)
    elif rng.random() < 0.6:  # the winning tile, sideways above the row
        x, y = pick(rng, placements).x + rng.normal(0, 0.3), (body.height + 1) / 2 + 0.02
        placements.append(Placement(pick(rng, ["5z", *some_tiles(rng, 3, 0)]), x, y, rng.normal(90, 3)))
    extra = rng.random()
    if extra < 0.25:
        placements += wall(rng, body, rng.uniform(4.2, 6))
    elif extra < 0.45:
        placements += heap(rng, body, 12, 7.5)
    return placements


def standing_apart(rng: Generator, body: Body) -> list[Placement]:
    tiles, depth = some_tiles(rng, int(rng.integers(4, 10)), 0), rng.uniform(0, 1.2)
    xs = np.cumsum(rng.uniform(1.15, 2, len(tiles)))
    return [
        Placement(tile, x - xs.mean(), rng.uniform(-depth, depth), rng.normal(0, 12), 90)
        for tile, x in zip(tiles, xs, strict=True)
    ]


def rivers(rng: Generator, body: Body) -> list[Placement]:
    """Each player's discards, in rows of six round the middle of the table."""
    placements, untidy = [], pick(rng, [0.004, 0.02])
    for seat in range(4):
        turn, inner = 1j**seat, rng.uniform(3.8, 4.4)
        for place, tile in enumerate(some_tiles(rng, int(rng.integers(2, 16)), 0)):
            tile = "5z" if rng.random() < 0.06 else tile
            at = complex((place % 6 - 2.5) * (1.005 + untidy), -inner - place // 6 * (body.height + untidy)) * turn
            placements.append(
                Placement(tile, at.real, at.imag + rng.normal(0, untidy), 90 * seat + rng.normal(0, untidy * 40))
            )
    return placements + (wall(rng, body, 10) if rng.random() < 0.4 else [])


def strays(rng: Generator, placements: list[Placement]) -> list[Placement]:
    """A few tiles that lie alone, well away from the rest."""
    spots = np.array([(each.x, each.y) for each in placements])
    found: list[Placement] = []
    for tile in some_tiles(rng, 6, 0)[::2]:
        x, y = pick(rng, spots) + rng.normal([0, 2], 2.5)
        if np.hypot(*(spots - (x, y)).T).min() > 2:
            found.append(Placement(tile, x, y, rng.uniform(0, 360)))
            spots = np.vstack([spots, (x, y)])
    return found


def melds(rng: Generator, body: Body) -> list[Placement]:
    """Threes of a kind, some with a fourth on top and some only untidy, and face-down kongs."""
    placements, untidy = [], pick(rng, [0.01, 0.035, 0.07])
    for line in range(rng.integers(1, 4)):
        x, y = rng.uniform(-1, 1), line * (body.height + rng.uniform(0.3, 1.2))
        for tile in some_tiles(rng, 9, 0)[::3]:
            stacked = rng.random() < 0.45
            below = [[tile] * 3] * 3 + [["back"] * 3 if stacked else ["back", tile, tile, "back"]]
            laid = [
                Placement(name, x + place * (1.01 + untidy), y + rng.normal(0, untidy), rng.normal(0, untidy * 30))
                for place, name in enumerate(pick(rng, below))
            ]
            if stacked:
                slip = pick(rng, [0, 0.03, 0.03, 0.3])
                x_slip, y_slip, turn = rng.normal([0, 0, 90 * (rng.random() < 0.1)], [slip, slip / 4, slip * 25])
                placements.append(Placement(tile, laid[1].x + x_slip, laid[1].y + y_slip, turn, 0, body.thickness))
            placements += laid
            x = laid[-1].x + 1.05 + pick(rng, [0, rng.uniform(0.3, 1.2), rng.uniform(0.3, 1.2)])
    return placements


def card_rows(
    rng: Generator, body: Body, overlapping: float, backs: float = 0.03
) -> tuple[list[Placement], list[float]]:
    """Rows of cards, each `overlapping` by that chance, and the share of each card's width that shows."""
    placements, shown = [], []
    for line in range(rng.integers(1, 4)):
        step = rng.uniform(0.27, 0.8) if rng.random() < overlapping else rng.uniform(1.02, 1.25)
        x, untidy, level = 0.0, rng.uniform(0.003, 0.025), 0
        tiles = some_tiles(rng, int(rng.integers(3, 15 if step < 0.6 else 9)), backs)
        for place, tile in enumerate(tiles):
            ends_group = place == len(tiles) - 1 or rng.random() < 0.1
            advance = rng.uniform(1.2, 1.6) if ends_group else step * rng.uniform(0.96, 1.08)
            y = -line * (body.height + 0.25) + rng.normal(0, untidy)
            placements.append(Placement(tile, x, y, rng.normal(0, untidy * 60), 0, level * body.thickness * 1.1))
            shown.append(min(advance, 1))
            x, level = x + advance, (level + 1) * (advance < 1)
    return placements, shown
