"""Find the middle of a table and how far it reaches, from the players' rows of tiles and from the cloth."""

from collections.abc import Iterator, Sequence
from itertools import combinations, product
from typing import NamedTuple

import numpy as np

from .cloth import Cloth
from .plane import Matrix, Places, as_pairs, radius_of, through

USUAL_EDGE, EDGES = 16.5, (11.0, 25.0)  # tile widths from the middle of a table to its edge
_BEHIND_A_ROW = 1.7  # from a player's tiles to the edge
_ROW_LENGTHS, _HAND_LENGTHS, _ROW_DEPTH = (2.5, 24.0), (11.0, 18.0), 0.9
_LONG_CUT = 12.0  # a shorter stretch of the picture's border takes off only a corner
_EMPTY_SIDE = 1.2  # what it costs to imagine a row
_MOST_ROWS, _LONGEST = 10, 32.0

Span = tuple[float, float]


class _Row(NamedTuple):
    """Where it crosses one axis, and where its middle lies on the other."""

    offset: float
    middle: float


def middle_and_edge(matrix: Matrix, cloth: Cloth, steps: Places, size: complex) -> tuple[complex, float, bool]:
    """And whether all four sides were seen. `steps` join neighbouring tiles.

    An edge that is too far out does little harm, so a doubt is settled that way.
    """
    lengths = abs(np.diff(through(matrix, cloth.edges)))[:, 0]
    like_a_hand = cloth.edges[(lengths > _HAND_LENGTHS[0]) & (lengths < _HAND_LENGTHS[1])]
    ends = as_pairs(through(matrix, np.vstack([cloth.rows, steps, like_a_hand])))
    middle, halves = as_pairs(through(matrix, size / 2)), list[float]()
    shown = float(radius_of(through(matrix, (size + np.array([1, -1]) * [[size.real], [1j * size.imag]]) / 2)).min())
    rows = [_rows(ends[..., ::order], float(middle[::order][0])) for order in (1, -1)]
    limits = [_limits(matrix, cloth, axis) for axis in range(2)]
    rims = [(low, high) if EDGES[0] < (high - low) / 2 < EDGES[1] else None for low, high in limits]
    square, all_seated = _players(rows, rims, limits)
    widths = [high - low for low, high in filter(None, rims)]
    is_square = cloth.has_corners and len(widths) == 2 and abs(widths[0] - widths[1]) < 3
    for axis, rim in enumerate(rims):
        sides = square[axis] if square else _outermost(rows[axis])
        if rim and square and (rim[0] > square[axis][0] + 1 or rim[1] < square[axis][1] - 1):  # only a mat
            rim = None
        if rim and (is_square or not square or abs(sum(rim) - sum(square[axis])) < 1.5):
            middle[axis] = sum(rim) / 2
            halves.append((rim[1] - rim[0]) / 2)
        elif sides:
            middle[axis] = sum(sides) / 2
            halves.append(max((sides[1] - sides[0]) / 2 + _BEHIND_A_ROW, min(USUAL_EDGE, shown)))  # perhaps only walls
        if not rim:
            halves += _behind_rows(rows[axis], *middle[:: 1 - 2 * axis].tolist())
    return complex(*middle), max(halves, default=USUAL_EDGE), is_square or all_seated


def _behind_rows(rows: list[_Row], middle: float, other_middle: float) -> list[float]:
    """Any two rows that face each other across the middle are on the table, which may be longer than it is wide."""
    offsets = [row.offset - middle for row in rows if abs(row.middle - other_middle) < 4]
    facing = (high for low, high in combinations(offsets, 2) if abs(low + high) < 1)
    return [half + _BEHIND_A_ROW for half in facing if EDGES[0] < half < _LONGEST]


def _rows(ends: np.ndarray, middle: float) -> list[_Row]:
    """Those that cross the first axis, and are nearest the middle. `ends` are of rows, or of parts of them."""
    ways = np.abs(ends[:, 1] - ends[:, 0])
    ends = ends[(ways[:, 0] < 0.3 * ways[:, 1]) & (ways[:, 1] < _ROW_LENGTHS[1])]
    points = np.column_stack([ends[..., 0].mean(axis=1).repeat(2), ends[..., 1].ravel()])
    points = points[np.argsort(points[:, 0])]
    groups = np.split(points, 1 + np.nonzero(np.diff(points[:, 0]) > _ROW_DEPTH)[0]) if len(points) else []
    long = (each for each in groups if np.ptp(each[:, 1]) > _ROW_LENGTHS[0])
    rows = (_Row(float(np.median(each[:, 0])), float(each[:, 1].min() + each[:, 1].max()) / 2) for each in long)
    return sorted(sorted(rows, key=lambda row: abs(row.offset - middle))[:_MOST_ROWS])


def _foursomes(rows: list[list[_Row]]) -> Iterator[tuple[Sequence[tuple[_Row, _Row]], bool]]:
    """Two rows across each axis, and whether one of them is only imagined, as where three play."""
    pairs = [list(combinations(each, 2)) for each in rows]
    yield from ((each, False) for each in product(*pairs))
    for axis, way in product((0, 1), (-1, 1)):
        for (first, second), row in product(pairs[axis], rows[1 - axis]):
            facing = _Row(row.offset + way * (second.offset - first.offset), (first.offset + second.offset) / 2)
            yield [(first, second), (min(row, facing), max(row, facing))][:: 1 - 2 * axis], True


def _players(rows: list[list[_Row]], rims: list[Span | None], limits: list[Span]) -> tuple[list[Span] | None, bool]:
    """The four rows that face each other most nearly as four players' do, or any others round the same middle."""
    squares = []
    for pairs, missing in _foursomes(rows):
        sides = [(first.offset, second.offset) for first, second in pairs]
        if missing and np.any((np.array(sides) - limits) * (-1, 1) > 0.5):
            continue
        middle, halves = [sum(each) / 2 for each in sides], [(high - low) / 2 for low, high in sides]
        aside = [abs(row.middle - middle[1 - axis]) for axis in (0, 1) for row in pairs[axis]]
        half, uneven = sum(halves) / 2, abs(halves[0] - halves[1])
        if max(aside) < half / 2 and uneven < 2 and 0.8 * EDGES[0] < half < EDGES[1]:
            off_the_cloth = sum(min(abs(sum(rim) / 2 - at), 2) for rim, at in zip(rims, middle, strict=True) if rim)
            cost = uneven / 1.5 + sum(aside) / 5 + abs(half + _BEHIND_A_ROW - USUAL_EDGE) / 6
            cost += off_the_cloth + _EMPTY_SIDE * missing
            squares.append((cost, half, complex(*middle), sides, not missing and half > EDGES[0] + 1))
    if not squares:
        return None, False
    best = min(squares, key=lambda square: square[0])
    alike = (square for square in squares if abs(square[2] - best[2]) < 1 and square[0] < best[0] + 1)
    return max(alike, key=lambda square: square[1])[3:]


def _outermost(rows: list[_Row]) -> Span | None:
    is_wide = rows and 0.8 * EDGES[0] < (rows[-1].offset - rows[0].offset) / 2 < EDGES[1]
    return (rows[0].offset, rows[-1].offset) if is_wide else None


def _limits(matrix: Matrix, cloth: Cloth, axis: int) -> Span:
    """The cloth's two edges. One that is not in view is endlessly far."""
    along, across = as_pairs(through(matrix, cloth.outline)).T[:: 1 - 2 * axis]
    if not len(along):
        return -np.inf, np.inf
    low, high = float(along.min()), float(along.max())
    ends = (across[cloth.near_border(cloth.outline) & end] for end in (along < low + 8, along > high - 8))
    cut = [len(end) > 1 and np.ptp(end) > _LONG_CUT for end in ends]
    return -np.inf if cut[0] else low, np.inf if cut[1] else high
