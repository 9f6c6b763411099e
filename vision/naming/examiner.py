"""Gather the evidence on each outline that the finder gives."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from ..judgement import Floats, Judgement
from ..labels import CLASSES, NO_CLASS, WHITE_CLASS
from ..networks.indexer import Indexer, Indices, with_indices
from ..networks.namer import Named, Namer, as_kinds, certainty
from ..networks.votes import Found
from ..pictures.pyramid import Pyramid
from ..pictures.shapes import Shapes, other_handed, turned
from .colours import edgelessness, papers_and_inks, red_features
from .evidence import Evidence
from .likeness import Familiar, twin_likeness

# Takes what the models made of some outlines, and how familiar each is. Gives it in the light of the owner's lessons,
# with the chance that each outline is a face that was taught.
Lessons = Callable[[Pyramid, Shapes, Named, Indices, Floats], tuple[Named, Floats]]

IS_FIVE = np.isin(CLASSES, ("5m", "5p", "5s"))
_SURELY_MIRRORED = 1.0  # log odds, beyond those of the picture turned back
_KNOWN_ART = 0.7  # the namer's usual certainty; of stranger art it cannot say which way round it is
_PLAIN_TWIN = 0.5


class Examiner:
    def __init__(self, namer: Namer, indexer: Indexer, familiar: Familiar, judgement: Judgement) -> None:
        self._namer, self._indexer, self._familiar, self._judgement = namer, indexer, familiar, judgement

    def examine(self, picture: Pyramid, found: Found, walls: Shapes, lessons: Lessons | None = None) -> Evidence:
        shapes = found.shapes
        named = self._namer.glance(picture.crops(shapes))
        mirrored = False
        if named.mirror_odds > 0:
            other = self._namer.glance(picture.crops(other_handed(shapes)))
            is_known = bool(np.median(other.chances.max(axis=1)) > _KNOWN_ART)
            if mirrored := is_known and named.mirror_odds - other.mirror_odds > _SURELY_MIRRORED:
                shapes, named = other_handed(shapes), other
        self._namer.look_again(picture, shapes, named)
        indices = self._indexer.read(picture, shapes, named)
        named, learnt = with_indices(named, indices), np.zeros(len(shapes), np.float32)
        familiarity = self._familiar.likeness(named.looks, _kinds(named))
        if lessons:
            named, learnt = lessons(picture, shapes, named, indices, familiarity)
        turns, indexed = named.turns.argmax(axis=1), indices.shown**2 * certainty(indices.chances) * indices.narrow
        upright = other_handed(turned(shapes, turns)) if mirrored else turned(shapes, turns)

        def look_again(which: NDArray[np.intp], quarters: NDArray[np.intp]) -> Floats:
            return self._namer.glance(picture.crops(turned(shapes[which], quarters))).looks

        kinds = _kinds(named)
        plain = (np.minimum(found.face, 1 - named.chances[:, NO_CLASS]) > _PLAIN_TWIN) & (indexed < _PLAIN_TWIN)
        fives, red = IS_FIVE[kinds], np.zeros(len(kinds), np.float32)
        if fives.any():
            red[fives] = self._judgement.chance("five_is_red", red_features(picture, upright, kinds, fives))
        twinned = np.where(plain & (red <= 0.5) & (kinds != WHITE_CLASS), kinds, -1)
        likeness, twin = twin_likeness(twinned, shapes, named.looks, turns, look_again)
        papers, middling, inked = papers_and_inks(picture, upright)
        return Evidence(
            size=(picture.width, picture.height),
            found=replace(found, shapes=upright),
            chances=named.chances,
            red=red,
            papers=papers,
            middling=middling,
            inked=inked,
            edgeless=edgelessness(picture, upright, papers),
            indexed=indexed,
            learnt=learnt,
            familiarity=familiarity,
            twin_likeness=likeness,
            twin_familiarity=familiarity[twin],
            walls=walls,
            wall_papers=papers_and_inks(picture, walls)[0] if len(walls) else papers[:0],
            mirrored=mirrored,
        )


def _kinds(named: Named) -> NDArray[np.intp]:
    return np.asarray(as_kinds(named.chances[:, :NO_CLASS]).argmax(axis=1))
