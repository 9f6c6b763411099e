"""How like a face is to those that the namer learnt, and to others of its name in the same photo."""

from collections.abc import Callable
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from ..judgement import Floats
from ..labels import BONUS
from ..pictures.shapes import Shapes, sides_of

FILE = "familiar.npz"
ALIKE = 0.95  # two views of one face, nearly always
_COMPARABLE = 1.35  # a tile that is this much further off or flatter looks different for that alone
_FEWEST_PIXELS = 16


class Familiar:
    """Typical looks of each kind in training, as (kind, look, number). `training.fitting.judgement` gathers them."""

    def __init__(self, looks: Floats) -> None:
        self._looks = looks

    @classmethod
    def load(cls, folder: Path) -> "Familiar":
        with np.load(folder / FILE) as stored:
            return cls(stored["looks"].astype(np.float32))

    def likeness(self, looks: Floats, kinds: NDArray[np.intp]) -> Floats:
        """Of each look to the nearest of its kind."""
        return np.asarray((self._looks[kinds] @ looks[..., None]).max(axis=(1, 2)), np.float32)


def twin_likeness(
    kinds: NDArray[np.intp],
    shapes: Shapes,
    looks: Floats,
    turns: NDArray[np.intp],
    look_again: Callable[[NDArray[np.intp], NDArray[np.intp]], Floats],
) -> tuple[Floats, NDArray[np.intp]]:
    """For each face: how like it is to its least like twin, and which that is. With no twin, that is itself.

    A kind below 0 has no twins. A look changes with the way up, so `look_again` gives faces' looks at other turns.
    """
    sides = np.log(np.sort(sides_of(shapes)))
    twins = (kinds[:, None] == kinds) & (np.abs(sides[:, None] - sides).max(axis=2) < np.log(_COMPARABLE))
    twins &= (kinds >= 0) & (kinds < BONUS.start) & (sides[:, 0] > np.log(_FEWEST_PIXELS))
    likeness = np.where(twins & twins.T, looks @ looks.T, 1)
    first, second = np.nonzero(np.triu(likeness < ALIKE))
    if len(first):
        quarters = (turns[second] - turns[first]) % 4
        quarters[quarters == 0] = 2  # many faces do not show which end is up
        views, of_pair = np.unique(second * 4 + quarters, return_inverse=True)
        again = (look_again(views // 4, views % 4)[of_pair] * looks[first]).sum(axis=1)
        likeness[first, second] = likeness[second, first] = np.maximum(likeness[first, second], again)
    return likeness.min(axis=1).astype(np.float32), likeness.argmin(axis=1)
