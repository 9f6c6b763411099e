"""The table's surface: from pixels to the places that `engine.tiles.sights` speaks of, and back."""

from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ..pictures.shapes import Shapes

Places = NDArray[np.complex128]
Matrix = NDArray[np.float64]

TILE_HEIGHT = 1.33  # in tile widths, give or take a tenth


def through(matrix: Matrix, points: ArrayLike) -> Places:
    """Points, as complex numbers, after a perspective transform."""
    at = np.asarray(points, np.complex128)
    x, y, depth = (row[0] * at.real + row[1] * at.imag + row[2] for row in matrix)
    return np.asarray((x + 1j * y) / depth)


def moved(by: complex) -> Matrix:
    return np.array([[1, 0, by.real], [0, 1, by.imag], [0, 0, 1]])


def as_complex(points: NDArray[np.floating | np.integer]) -> Places:
    return np.asarray(points[..., 0] + 1j * points[..., 1], np.complex128)


def as_pairs(points: ArrayLike) -> NDArray[np.float32]:
    return np.stack([np.real(points), np.imag(points)], axis=-1).astype(np.float32)


def outlines_through(matrix: Matrix, shapes: Shapes) -> Places:
    """Rows of a centre, a whole top edge and a whole left edge."""
    centres, *halves = as_complex(shapes).T
    edges = (through(matrix, centres + half) - through(matrix, centres - half) for half in halves)
    return np.column_stack([through(matrix, centres), *edges])


def radius_of(places: ArrayLike) -> NDArray[np.float64]:
    """How far out on a square table."""
    return np.asarray(np.maximum(np.abs(np.real(places)), np.abs(np.imag(places))))


@dataclass(frozen=True, eq=False)
class Plane:
    """`matrix` takes pixels to places. The table reaches to `edge`. A plane that is not `trusted` is a guess.

    It is `centred` once all four sides have been seen.
    """

    matrix: Matrix
    edge: float
    trusted: bool
    centred: bool = False

    def pixels(self, places: ArrayLike) -> Places:
        return through(np.asarray(np.linalg.inv(self.matrix), np.float64), places)

    def face_width(self, place: complex = 0j) -> float:
        """In pixels, of a tile that lies there."""
        middle, right, below = self.pixels([place, place + 1, place + 1j])
        return float(np.sqrt(abs(((right - middle).conjugate() * (below - middle)).imag)))

    def scaled(self, factor: float) -> "Plane":
        """The same table, so many times more tiles across."""
        return replace(self, matrix=np.diag([factor, factor, 1]) @ self.matrix, edge=self.edge * factor)

    def after(self, bump: Matrix) -> "Plane":
        """`bump` takes the pixels of now to those of before."""
        return replace(self, matrix=self.matrix @ bump)
