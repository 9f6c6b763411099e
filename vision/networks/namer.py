"""Name straightened crops."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ..pictures.pyramid import Pixels, Pyramid
from ..pictures.shapes import Shapes, turned
from .labels import BONUS
from .runtime import Network

Floats = NDArray[np.float32]

BATCH = 48  # keeps memory flat however many tiles there are
PLAIN = 0.95  # a first glance this sure needs no second
# Further glances: quarter turns, and how far to zoom out.
GLANCES = ((1, 1.0), (2, 1.08), (3, 0.93))


@dataclass
class Named:
    """For each crop: the chance of each class and of each quarter turn to upright, and its look."""

    chances: Floats
    turns: Floats
    looks: Floats


def softmax(scores: Floats) -> Floats:
    raised = np.exp(scores - scores.max(axis=-1, keepdims=True))
    shares: Floats = raised / raised.sum(axis=-1, keepdims=True)
    return shares


def certainty(chances: Floats) -> Floats:
    """The chance of the likeliest class, with all flowers and seasons as one: sets number them differently."""
    certain: Floats = np.maximum(chances.max(axis=-1), chances[..., BONUS].sum(axis=-1))
    return certain


class Namer:
    def __init__(self, network: Network) -> None:
        self._network = network

    def glance(self, crops: Pixels) -> Named:
        batches = [self._network(crops[start : start + BATCH]) for start in range(0, len(crops), BATCH)]
        classes, turns, looks = map(np.concatenate, zip(*batches, strict=True))
        return Named(softmax(classes), softmax(turns), looks)

    def name(self, picture: Pyramid, shapes: Shapes) -> Named:
        """One glance at each face, and the mean of several at those that are not plain."""
        named = self.glance(picture.crops(shapes))
        unsure = certainty(named.chances) < PLAIN
        if unsure.any():
            views = [turned(shapes[unsure], quarters) * [[1], [zoom], [zoom]] for quarters, zoom in GLANCES]
            further = self.glance(picture.crops(np.concatenate(views, dtype=np.float32))).chances
            total = named.chances[unsure] + further.reshape(len(GLANCES), int(unsure.sum()), -1).sum(axis=0)
            named.chances[unsure] = total / (len(GLANCES) + 1)
        return named
