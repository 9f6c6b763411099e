"""What the models make of a taught set, and how that changes the names that they give."""

from functools import cached_property

import numpy as np

from ..networks.indexer import Indexer, Indices, inks_of
from ..networks.labels import BONUS, CLASSES, FACES
from ..networks.namer import Floats, Named, Namer, softmax
from ..pictures.shapes import Shapes, sides_of
from .taught_set import TaughtSet

ALIKE = 0.62  # looks this alike are as likely the same face as not
OVERRULING = 0.86  # and this alike, where the namer is sure that the face is another
SAME_FACE = (0.93, 0.97)  # a lesson on a face that the namer knows counts for nothing at the first, fully at the second
SPREAD = 0.035
TURN_HINT = 0.25
FAMILIAR = 0.7  # the namer needs no help with a taught face that it names this surely
# Of overlapping cards only a strip shows. Where outlines are narrow, compare with such strips too, and by the index.
STRIPS, INDEX_SHARE = (0.3, 0.4, 0.53, 0.7), 0.55
# Looks make little of colour, which is often all that tells one suit's small index from another's.
INK_SLACK, INK_WEIGHT = (0.03, 0.25), 0.7


class Recall:
    """For each taught picture: its class, the namer's `chances`, and its `looks` at each quarter turn."""

    def __init__(self, namer: Namer, indexer: Indexer, taught: TaughtSet) -> None:
        self._namer, self._indexer, self._taught, count = namer, indexer, taught, len(taught.names)
        named = namer.glance(taught.views(range(count)))
        self.classes = np.array([CLASSES.index(name) for name in taught.names])
        self.chances: Floats = named.chances.reshape(count, 4, -1).mean(axis=1)
        self.looks: Floats = named.looks.reshape(count, 4, -1)
        known = _as_kinds(self.chances)[np.arange(count), self.classes]
        self._strange = known < FAMILIAR
        # For a taught class that the namer missed, or took another face for, the lessons decide among themselves.
        mistaken = (self.chances * (self.classes[:, None] != np.arange(len(CLASSES)))).max(axis=0)
        self._trust = np.ones(len(CLASSES), np.float32)
        np.minimum.at(self._trust, self.classes, np.minimum(known, 1 - mistaken[self.classes]))
        self._known = self._trust >= FAMILIAR
        self._known[BONUS] = False  # sets number them differently

    @cached_property
    def _strips(self) -> Floats:
        strange = np.nonzero(self._strange)[0]
        looks = [self._namer.glance(self._taught.views(strange, shown)).looks for shown in STRIPS]
        return np.concatenate(looks).reshape(len(STRIPS), len(strange), 4, -1)

    @cached_property
    def _indices(self) -> tuple[Floats, Floats]:
        """Their looks and inks."""
        corners = self._taught.index_views(np.nonzero(self._strange)[0])
        return self._indexer.glance(corners)[1], inks_of(corners)

    def _likeness(self, looks: Floats, indices: Indices) -> Floats:
        """By crop, taught picture and quarter turn."""
        likeness: Floats = np.tensordot(looks, self.looks, (1, 2))
        if self._strange.any() and indices.narrow.any():
            of_strips = np.tensordot(looks, self._strips, (1, 3)).max(axis=1)
            likeness[:, self._strange] = np.maximum(likeness[:, self._strange], of_strips)
            index_looks, inks = self._indices
            off_colour = np.linalg.norm(indices.inks[:, None] - inks, axis=2).clip(*INK_SLACK) - INK_SLACK[0]
            gain = indices.looks @ index_looks.T - INK_WEIGHT * off_colour - likeness[:, self._strange].max(axis=2)
            likeness[:, self._strange] += (INDEX_SHARE * indices.shown[:, None] * gain)[..., None]
        return likeness

    def rename(self, named: Named, indices: Indices, shapes: Shapes) -> tuple[Named, Floats]:
        """`named` in the light of the lessons, and how likely each crop is to be a face that only they know."""
        likeness, kinds = self._likeness(named.looks, indices), _as_kinds(named.chances)
        opinion = np.where(self._strange, 0, np.log(kinds[:, self.classes] + 1e-4))
        at_best_turn = likeness.max(axis=2)
        by_picture = (at_best_turn - ALIKE) / SPREAD + opinion
        scores = np.full((len(CLASSES), len(likeness)), -np.inf, np.float32)
        np.maximum.at(scores, self.classes, by_picture.T)
        sure = (named.chances * self._trust)[:, : len(FACES)].max(axis=1)
        shares = softmax(np.column_stack([scores.T, sure**2 * (OVERRULING - ALIKE) / SPREAD]).astype(np.float32))
        # A known face that is only somewhat alike leaves it to the namer, or taught faces would crowd out the rest.
        nearest = np.zeros_like(scores)
        np.maximum.at(nearest, self.classes, at_best_turn.T)
        kept = shares[:, :-1] * np.where(self._known, np.interp(nearest.T, SAME_FACE, (0, 1)), 1).astype(np.float32)
        chances = kept + (1 - kept.sum(axis=1, keepdims=True)).clip(0) * named.chances

        crops, best = np.arange(len(likeness)), by_picture.argmax(axis=1)
        learnt = shares[crops, self.classes[best]] * self._strange[best]
        # A lesson on a face that the namer knows says nothing new about whether this is a tile at all.
        no_tile = named.chances[:, -1] * (1 - learnt)
        chances[:, :-1] *= ((1 - no_tile) / (chances[:, :-1].sum(axis=1) + 1e-9))[:, None]
        chances[:, -1] = no_tile
        taught_turns = _turns(likeness[crops, best], indices, shapes)
        return Named(chances, np.where(learnt[:, None] > 0.5, taught_turns, named.turns), named.looks), learnt


def _turns(likeness: Floats, indices: Indices, shapes: Shapes) -> Floats:
    """Which way is up. A face may look much the same at every turn, so its shape and its index count too."""
    quarters = np.eye(4, dtype=np.float32)
    tall = np.tile(np.log(sides_of(shapes))[:, ::-1], 2)
    of_strip = indices.shown * indices.narrow  # a whole card may show an index at both ends
    by_index = of_strip[:, None] * quarters[indices.turns]
    turns: Floats = quarters[(likeness + TURN_HINT * (tall + by_index)).argmax(axis=1)]
    return turns


def _as_kinds(chances: Floats) -> Floats:
    """Each flower gets the chance of being any flower, so that its number comes from the lesson alone."""
    kinds = chances.copy()
    kinds[:, BONUS] = chances[:, BONUS].sum(axis=1, keepdims=True)
    return kinds
