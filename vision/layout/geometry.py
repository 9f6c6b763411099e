"""Measure the picture in tiles.

Near any one tile the picture is an affine image of the table, so that tile's own edges give a ruler that is right
whatever the perspective, rotation or stretch. Points and vectors are complex numbers.
"""

import math
from collections.abc import Sequence
from itertools import starmap
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..seen import BACK, SeenTile

TILE_HEIGHT = 1.35  # in widths, near enough for every set and deck
ALIKE_UPSIDE_DOWN = {BACK, "5z", "1p", "2p", "3p", "4p", "5p", "8p", "9p", "2s", "4s", "5s", "6s", "8s", "9s"}


def cross(first: complex, second: complex) -> float:
    return first.real * second.imag - first.imag * second.real


class Frame(NamedTuple):
    """A face as a parallelogram: `across` is its width, and `up` its height."""

    centre: complex
    across: complex
    up: complex

    @staticmethod
    def of(tile: SeenTile) -> "Frame":
        a, b, c, d = starmap(complex, tile.corners)
        frame = Frame((a + b + c + d) / 4, (b + c - a - d) / 2, (a + b - c - d) / 2)
        return frame if frame.area > 1e-6 else Frame(frame.centre, 1, -1j)

    @property
    def area(self) -> float:
        return abs(cross(self.across, self.up))

    def measure(self, vector: complex) -> complex:
        """A vector as so many widths across (real) and heights up (imaginary)."""
        along, up = vector / self.across, self.up / self.across
        heights = along.imag / up.imag
        return complex(along.real - heights * up.real, heights)

    def offset(self, other: "Frame") -> complex:
        return self.measure(other.centre - self.centre)

    def scale(self, other: "Frame") -> float:
        """How large another face is beside this one, however it is turned, and whether it stands or lies."""
        up = self.measure(other.up)
        # An overlapped card shows its whole height, but only a strip of its width.
        return max(math.hypot(self.measure(other.across).real, up.real / TILE_HEIGHT), abs(up.imag))

    def slant(self, vector: complex) -> float:
        """Degrees on the table, 0 to 90, between a vector and this face's width."""
        measured = self.measure(vector)
        return math.degrees(math.atan2(abs(measured.imag) * TILE_HEIGHT, abs(measured.real)))

    def quarter_turned(self) -> "Frame":
        return Frame(self.centre, self.up, -self.across)

    def half_turned(self) -> "Frame":
        return Frame(self.centre, -self.across, -self.up)

    def squared_with(self, other: "Frame") -> "Frame":
        """The same parallelogram, with its edges named so that `across` runs as the other's does."""
        across, up = other.measure(self.across), other.measure(self.up)
        turned = abs(up.imag * across.real) < abs(across.imag * up.real)
        frame = self.quarter_turned() if turned else self
        return frame if (up if turned else across).real > 0 else frame.half_turned()

    def blended(self, other: "Frame", share: float) -> "Frame":
        (a, b, c), (x, y, z) = self, other
        return Frame(a + share * (x - a), b + share * (y - b), c + share * (z - c))


def clearances(frames: Sequence[Frame]) -> NDArray[np.float64]:
    """The bare table between every two faces, in tile widths, by the ruler of the first."""
    centre, across, up = np.array(frames, dtype=complex).T

    def measured(vectors: NDArray[np.complex128]) -> NDArray[np.float64]:
        widths, heights = (vectors.conj() * up[:, None]).imag, (across.conj()[:, None] * vectors).imag
        return np.asarray(np.abs(np.array([widths, heights]) / (across.conj() * up).imag[:, None]), dtype=float)

    apart = measured(centre[None] - centre[:, None]) - (1 + measured(across[None]) + measured(up[None])) / 2
    clear: NDArray[np.float64] = np.hypot(apart[0].clip(0), apart[1].clip(0) * TILE_HEIGHT)
    return clear
