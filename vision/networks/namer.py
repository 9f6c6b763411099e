"""Name straightened crops."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ..judgement import log_odds
from ..labels import BACK_CLASS, BONUS, FACES, MIRRORED_SHARE, NO_CLASS, WHITE_CLASS
from ..pictures.pyramid import Pixels, Pyramid
from ..pictures.shapes import Shapes, turned
from .runtime import Network

Floats = NDArray[np.float32]

BATCH = 48  # keeps memory flat however many tiles there are
PLAIN = 0.95  # a first glance this sure needs no second
HOPELESS = 0.7  # nor does one this sure that there is no tile, or only a blank
# Further glances: quarter turns, and how far to zoom out.
GLANCES = ((1, 1.0), (2, 1.08), (3, 0.93))
MOST_VOTE = 3.0  # log odds; one odd face must not outvote the rest


@dataclass
class Named:
    """For each crop: the chance of each class, of each quarter turn to upright and of being mirrored, and its look."""

    chances: Floats
    turns: Floats
    mirrored: Floats
    looks: Floats

    @property
    def unsure(self) -> NDArray[np.bool_]:
        """The crops that may show a face, but not plainly which."""
        no_face = self.chances[:, [WHITE_CLASS, BACK_CLASS, NO_CLASS]].sum(axis=1)
        return np.asarray((certainty(self.chances) < PLAIN) & (no_face < HOPELESS))

    @property
    def mirror_odds(self) -> float:
        """The log odds of a mirror image.

        Symmetrical faces say nothing, and a few sets slant their dots the other way, so all faces have a vote.
        """
        votes = (log_odds(self.mirrored) - log_odds(np.array(MIRRORED_SHARE))).clip(-MOST_VOTE, MOST_VOTE)
        return float(votes @ self.chances[:, : len(FACES)].max(axis=1) ** 2)


def softmax(scores: Floats) -> Floats:
    raised = np.exp(scores - scores.max(axis=-1, keepdims=True))
    shares: Floats = raised / raised.sum(axis=-1, keepdims=True)
    return shares


def as_kinds(chances: Floats) -> Floats:
    """With all flowers and seasons as the first of them, since sets number them differently."""
    kinds = chances.copy()
    kinds[..., BONUS] = 0
    kinds[..., BONUS.start] = chances[..., BONUS].sum(axis=-1)
    return kinds


def certainty(chances: Floats) -> Floats:
    """The chance of the likeliest kind."""
    certain: Floats = np.maximum(chances.max(axis=-1), chances[..., BONUS].sum(axis=-1))
    return certain


class Namer:
    def __init__(self, network: Network) -> None:
        self._network = network

    def glance(self, crops: Pixels) -> Named:
        batches = [self._network(crops[start : start + BATCH]) for start in range(0, len(crops), BATCH)]
        classes, poses, looks = map(np.concatenate, zip(*batches, strict=True))
        by_side = softmax(poses).reshape(-1, 2, 4)
        return Named(softmax(classes), by_side.sum(axis=1), by_side[:, 1].sum(axis=1), looks)

    def look_again(self, picture: Pyramid, shapes: Shapes, named: Named) -> None:
        """Where the first glance was not plain, make its chances the mean of several."""
        unsure = named.unsure
        if unsure.any():
            views = [turned(shapes[unsure], quarters) * [[1], [zoom], [zoom]] for quarters, zoom in GLANCES]
            further = self.glance(picture.crops(np.concatenate(views, dtype=np.float32))).chances
            total = named.chances[unsure] + further.reshape(len(GLANCES), int(unsure.sum()), -1).sum(axis=0)
            named.chances[unsure] = total / (len(GLANCES) + 1)
