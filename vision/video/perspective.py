"""Fit the view from straight above in which rows run along the axes, and tiles have their true size."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from .plane import TILE_HEIGHT, Matrix, Places, moved, through

_TOLERANCES = (0.5, 0.3, 0.2, 0.12, 0.08, 0.05, 0.05, 0.05)  # ever less is let pass, as the fit comes nearer
_PRIORS = np.array([1e-3, 0.05, 0.05, 1e-3, 0.02, 0.02])  # against scale, squeeze, shear, turn and perspective
_MOST_SQUEEZE = 0.17  # as from 45 degrees off
_AGREES, _NUDGE = 0.12, 1e-4
_USUAL_SPAN = 36  # tile widths across a picture, where there is no tile to measure


class Clues(NamedTuple):
    """Pairs of pixels. `steps` go from a tile in a row to the next, which is one width whether it stands or lies.

    `faces` go across a face and then down it, in either order, and `lines` run along one of the table's sides.
    """

    steps: Places
    faces: Places
    lines: Places


class Fit(NamedTuple):
    """With how many clues agree on its size, and how much length of line on its turn, in tile widths."""

    matrix: Matrix
    measures: int
    straight: float


def fit_view(clues: Clues, size: complex) -> Fit:
    """Clues that disagree with the rest count for little: walls stand askew, and not all lines are the table's."""
    centred = np.diag([1 / size.imag, 1 / size.imag, 1]) @ moved(-size / 2)
    steps, faces, lines = (through(centred, each) for each in clues)
    straight, widths = np.diff(np.vstack([steps, lines])), abs(np.diff(np.vstack([steps, faces])))
    first = _USUAL_SPAN / min(1, size.real / size.imag) if not len(widths) else 1 / np.quantile(widths, 0.4)
    first *= np.exp(-1j * np.angle((straight**4 / abs(straight) ** 3).sum()) / 4)
    line_weights = np.minimum(abs(np.diff(lines)[:, 0] * first), 12) / 3
    weights = np.concatenate([np.ones(2 * len(steps) + len(faces)), line_weights])

    def misses(terms: NDArray[np.float64]) -> NDArray[np.float64]:
        step, face, line = (np.diff(through(_matrix(first, terms), each))[:, 0] for each in (steps, faces, lines))
        sides = np.sort(abs(face).reshape(-1, 2)) / (1, TILE_HEIGHT)
        return np.concatenate([np.log(abs(step)), _askew(step), np.log(sides).ravel(), _askew(line)])

    terms = np.zeros(len(_PRIORS))
    for tolerance in _TOLERANCES:
        now = misses(terms)
        slopes = (
            np.array([misses(terms + nudge) - now for nudge in np.eye(len(terms)) * _NUDGE]).clip(-0.01, 0.01) / _NUDGE
        )
        heeded = slopes * weights / (1 + (now / tolerance) ** 2) ** 2
        terms -= np.linalg.solve(heeded @ slopes.T + np.diag(_PRIORS), heeded @ now + _PRIORS * terms).clip(-0.3, 0.3)
        terms[1:3] = terms[1:3].clip(-_MOST_SQUEEZE, _MOST_SQUEEZE)
    lengths, turns, sides, along = np.split(
        abs(misses(terms)) < _AGREES, np.cumsum([len(steps), len(steps), len(faces)])
    )
    measures = lengths.sum() + 1.5 * sides.sum()
    return Fit(_matrix(first, terms) @ centred, int(measures), float(turns.sum() + line_weights @ along))


def _matrix(first: complex, terms: NDArray[np.float64]) -> Matrix:
    scale, squeeze, shear, turn, *slope = terms
    same = first * np.exp(scale + 1j * turn)
    other = same * complex(squeeze, shear)
    across, down = same + other, 1j * (same - other)
    return np.array([[across.real, down.real, 0], [across.imag, down.imag, 0], [*slope, 1]])


def _askew(ways: Places) -> NDArray[np.float64]:
    return np.asarray(np.angle(ways**4) / 4)
