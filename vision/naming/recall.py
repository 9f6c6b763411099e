"""What the models make of a taught set, and how that changes the names that they give."""

from dataclasses import replace
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from ..judgement import Features, Judgement
from ..labels import BONUS, CLASSES, FACES
from ..networks.indexer import Indexer, Indices, inks_of
from ..networks.namer import Floats, Named, Namer, softmax
from ..pictures.pyramid import Pyramid
from ..pictures.shapes import Shapes, sides_of, turned
from ..taught_set import TaughtSet
from .matching import sameness_features

ALIKE = 0.62  # looks this alike are as likely the same face as not
OVERRULING = 0.86  # and this alike, where the namer is sure that the face is another
FAMILIAR_LOOK = (0.8, 0.92)  # a crop is the namer's own not at all at the first likeness, and fully at the second
SAME_FACE = (0.25, 0.5, 0.92)  # from these chances of being its very face, a lesson counts, names a crop, and is sure
OUTDONE = 0.1  # a lesson is passed over if another is this much more alike; one of strange art, if any is
RIVALS = 2  # lessons that are laid over each crop
SPREAD = 0.035
TURN_HINT = 0.25
FAMILIAR = 0.7  # the namer needs no help with a taught face that it names this surely
# Of overlapping cards only a strip shows. Where outlines are narrow, compare with such strips too, and by the index.
STRIPS, INDEX_SHARE = (0.3, 0.4, 0.53, 0.7), 0.55
# Looks make little of colour, which is often all that tells one suit's small index from another's.
INK_SLACK, INK_WEIGHT = (0.03, 0.25), 0.7


class Recall:
    """For each taught picture: its class, the namer's `chances`, and its `looks` at each quarter turn."""

    def __init__(self, namer: Namer, indexer: Indexer, judgement: Judgement, taught: TaughtSet) -> None:
        self._namer, self._indexer, self._taught, count = namer, indexer, taught, len(taught.names)
        self._judgement, self._corrected = judgement, np.array(taught.corrected)
        named = namer.glance(taught.views(range(count)))
        self.classes = np.array([CLASSES.index(name) for name in taught.names])
        self.chances: Floats = named.chances.reshape(count, 4, -1).mean(axis=1)
        self.looks: Floats = named.looks.reshape(count, 4, -1)
        # One correction says nothing of the other faces, so it counts only for the very face that it shows.
        known = np.where(self._corrected, 1, _as_kinds(self.chances)[np.arange(count), self.classes])
        self._strange = known < FAMILIAR
        # For a taught class that the namer missed, or took another face for, the lessons decide among themselves.
        others = (self.classes[:, None] != np.arange(len(CLASSES))) & ~self._corrected[:, None]
        mistaken = (self.chances * others).max(axis=0)
        self._trust = np.ones(len(CLASSES), np.float32)
        np.minimum.at(self._trust, self.classes, np.minimum(known, 1 - mistaken[self.classes] * ~self._corrected))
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

    def rename(
        self, picture: Pyramid, shapes: Shapes, named: Named, indices: Indices, familiarity: Floats
    ) -> tuple[Named, Floats]:
        """`named` in the light of the lessons, and how likely each crop is to be a face that they show."""
        likeness = self._likeness(named.looks, indices)
        chances, learnt, best = self._nearest_taught(named, likeness.max(axis=2), familiarity)
        crops, lessons, features = self.pairs(picture, shapes, named, familiarity)
        if len(crops):
            same = np.interp(self._judgement.chance("lesson_is_same_face", features), SAME_FACE, (0, 0.5, 1))
            # Of a covered card, the strips and the index say more than the whole picture.
            slack = np.where(self._strange[lessons], 0, OUTDONE)
            same *= likeness[crops, lessons].max(axis=1) >= likeness.max(axis=(1, 2))[crops] - slack
            same *= 1 - (indices.shown * indices.narrow)[crops] * self._strange[lessons]
            for crop in np.unique(crops[same > 0]):
                pair = np.where(crops == crop, same + 0.01 * likeness[crops, lessons].max(axis=1), -1).argmax()
                chances[crop] *= 1 - same[pair]
                chances[crop, self.classes[lessons[pair]]] += same[pair]
                if same[pair] >= learnt[crop]:
                    learnt[crop], best[crop] = same[pair], lessons[pair]
        # The namer knows which way is up on a face that it knows, and a correction was stored as the namer saw it.
        by_lesson = (learnt > 0.5) & self._strange[best]
        taught_turns = _turns(likeness[np.arange(len(best)), best], indices, shapes)
        return replace(named, chances=chances, turns=np.where(by_lesson[:, None], taught_turns, named.turns)), learnt

    def pairs(
        self, picture: Pyramid, shapes: Shapes, named: Named, familiarity: Floats
    ) -> tuple[NDArray[np.intp], NDArray[np.intp], Features]:
        """The crops and lessons that may show one face, and the features of each such pair."""
        likeness = np.tensordot(named.looks, self.looks, (1, 2))
        best = likeness.max(axis=2)
        crops, lessons = np.nonzero((best > ALIKE) & (best >= np.sort(best)[:, -RIVALS:][:, :1]))
        if not len(crops):
            return crops, lessons, {}
        turns = likeness[crops, lessons].argmax(axis=1)
        views = picture.crops(turned(shapes[crops], turns)), self._taught.views(lessons, turns=1)
        of_crops = best[crops, lessons], familiarity[crops], named.chances[crops]
        return crops, lessons, sameness_features(*views, *of_crops, self.chances[lessons])

    def _nearest_taught(
        self, named: Named, likeness: Floats, familiarity: Floats
    ) -> tuple[Floats, Floats, NDArray[np.intp]]:
        """Give a face that the namer does not know the name of the nearest that was taught, even if not very near.

        Also gives the chance that this was done, and which picture that is.
        """
        opinion = np.where(self._strange, 0, np.log(_as_kinds(named.chances)[:, self.classes] + 1e-4))
        by_picture = np.where(self._corrected, -1e4, (likeness - ALIKE) / SPREAD + opinion)
        scores = np.full((len(CLASSES), len(likeness)), -np.inf, np.float32)
        np.maximum.at(scores, self.classes, by_picture.T)
        sure = (named.chances * self._trust)[:, : BONUS.start].max(axis=1)
        rival = np.maximum(sure, named.chances[:, BONUS.start : len(FACES)].max(axis=1) * self._trust[BONUS].min())
        shares = softmax(np.column_stack([scores.T, rival**2 * (OVERRULING - ALIKE) / SPREAD]).astype(np.float32))
        # A lesson competes with the namer's own looks, or one odd face would draw in the plain face that it resembles.
        unknown = 1 - sure * np.interp(familiarity, FAMILIAR_LOOK, (0, 1))
        kept = (shares[:, :-1] * ~self._known * unknown[:, None]).astype(np.float32)
        chances = kept + (1 - kept.sum(axis=1, keepdims=True)).clip(0) * named.chances
        best = by_picture.argmax(axis=1)
        return chances, kept[np.arange(len(best)), self.classes[best]], best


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
