"""Read cards by their corner index, which is all that shows of most cards in an overlapping row."""

from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from ..labels import CLASSES, FACES, INDEX_SIDE, LOOK_SIZE
from ..pictures.pyramid import Pixels, Pyramid
from ..pictures.shapes import Shapes, index_corners, narrowness, sides_of, turned
from .namer import BATCH, Floats, Named, softmax
from .runtime import Network

NARROW = 0.56  # an outline this narrow may be the strip that shows of a covered card
SHOWN = (0.35, 0.9)  # an index counts for nothing at the first chance, and fully at the second
PICTURE_WEIGHT = 0.6  # the namer's say beside an index: it may have seen only a part of the picture
_INKED = np.s_[15:39, 14:33]  # of an index corner, clear of the card's border and picture
UNINDEXED_ODDS = 10.0  # among cards with an index, one without is this much likelier to be a back, or no card
# Further glances at an index: a little aside, nearer or further off. Where they disagree, the card is doubted.
GLANCES = np.array(
    [
        [[1, across, down], [0, zoom, 0], [0, 0, zoom]]
        for across, down, zoom in ((-0.15, -0.15, 0.9), (0.15, -0.1, 0.92), (-0.1, 0.08, 1.0), (0.1, -0.04, 1.08))
    ],
    np.float32,
)


@dataclass
class Indices:
    """For each outline: the chance that it shows an index, each class's chance if so, its look, ink and turn.

    An outline that was not `read` shows none. A `narrow` one may be the strip of a covered card.
    """

    narrow: NDArray[np.bool_]
    read: NDArray[np.bool_]
    shown: Floats
    chances: Floats
    looks: Floats
    inks: Floats
    turns: NDArray[np.intp]


class Indexer:
    def __init__(self, network: Network) -> None:
        self._network = network

    def glance(self, corners: Pixels) -> tuple[Floats, Floats]:
        """The chances of each class, and the looks."""
        batches = [self._network(corners[start : start + BATCH]) for start in range(0, len(corners), BATCH)]
        classes, looks = map(np.concatenate, zip(*batches, strict=True))
        return softmax(classes), looks

    def read(self, picture: Pyramid, shapes: Shapes, named: Named) -> Indices:
        """Only strips and faces that the namer is unsure of are read, so plain tiles cost nothing."""
        narrow = narrowness(shapes) < NARROW
        read = narrow | named.unsure
        turns = np.add.outer([0, 2], 1 - sides_of(shapes).argmax(axis=1))  # a card is taller than wide
        chances = np.zeros((*turns.shape, len(CLASSES)), np.float32)
        chances[..., -1] = 1
        looks = np.zeros((*turns.shape, LOOK_SIZE), np.float32)
        inks = np.zeros((*turns.shape, 3), np.float32)
        for end, quarters in enumerate(turns if read.any() else ()):
            crops = picture.crops(index_corners(turned(shapes[read], quarters[read])), INDEX_SIDE)
            chances[end, read], looks[end, read] = self.glance(crops)
            inks[end, read] = inks_of(crops)
        best = chances[..., -1].argmin(axis=0), np.arange(len(shapes))
        chances, shown = chances[best], 1 - chances[best][:, -1]
        if (indexed := shown > SHOWN[0]).any():
            corners = index_corners(turned(shapes[indexed], turns[best][indexed]))
            further = self.glance(picture.crops(np.concatenate(GLANCES[:, None] @ corners), INDEX_SIDE))[0]
            chances[indexed] += further.reshape(len(GLANCES), len(corners), -1).sum(axis=0)
        return Indices(narrow, read, shown, _shares(chances[:, :-1]), looks[best], inks[best], turns[best])


def inks_of(corners: Pixels) -> Floats:
    """The colour of each index, whatever the light: how much of the paper's red, green and blue its ink takes."""
    middle = corners[:, _INKED[0], _INKED[1]].reshape(len(corners), -1, 3).astype(np.float32)
    taken = (1 - middle / (np.quantile(middle, 0.75, axis=1, keepdims=True) + 1)).clip(0)
    inks = (taken * taken.max(axis=2, keepdims=True)).sum(axis=1)
    hues: Floats = inks / (np.linalg.norm(inks, axis=1, keepdims=True) + 1e-9)
    return hues


def _shares(weights: Floats) -> Floats:
    shares: Floats = weights / (weights.sum(axis=1, keepdims=True) + 1e-9)
    return shares


def with_indices(named: Named, indices: Indices) -> Named:
    """What the namer made of whole outlines, in the light of their indices."""
    if not indices.read.any():
        return named
    share = np.interp(indices.shown, SHOWN, (0, 1))[:, None]
    of_strip = share * indices.narrow[:, None]
    by_picture = _shares(named.chances[:, :-1])
    by_both = _shares((by_picture + 1e-4) ** PICTURE_WEIGHT * (indices.chances + 1e-4))
    no_tile = named.chances[:, -1:] * (1 - 0.9 * of_strip)  # to the namer, a strip may look like half of a tile
    chances = np.hstack([(share * by_both + (1 - share) * by_picture) * (1 - no_tile), no_tile], dtype=np.float32)
    if share.sum() > max(2.5, indices.read.sum() / 2):
        chances[:, len(FACES) :] *= 1 + UNINDEXED_ODDS * (indices.read * (1 - indices.shown) ** 2)[:, None]
    turns = np.where(of_strip > 0.5, np.eye(4, dtype=np.float32)[indices.turns], named.turns)
    return replace(named, chances=_shares(chances), turns=turns)
