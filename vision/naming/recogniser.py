"""From pixels to the tiles in them: find, name, and judge how sure to be."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from ..networks.finder import Finder
from ..networks.indexer import Indexer, with_indices
from ..networks.labels import CLASSES, NOT_A_TILE
from ..networks.namer import Floats, Namer, certainty
from ..networks.runtime import BUNDLED, Network
from ..networks.votes import Found
from ..pictures.pyramid import Pixels, Pyramid, negative
from ..pictures.shapes import Shapes, outlines_of, places_within, shapes_of, turned
from ..seen import BACK, SeenTile
from ..teaching.recall import Recall
from ..teaching.taught_set import TaughtSet

BACK_CLASS, NO_CLASS, WHITE_CLASS = (CLASSES.index(name) for name in (BACK, NOT_A_TILE, "5z"))

# How likely a thing must be to be a tile: to be reported as faint, to be listed, and to be listed without doubt.
FAINT, LISTED, SURELY_THERE = 0.2, 0.58, 0.75
SURELY_NAMED = 0.85
SHARPENING = 1.15  # the namer understates its chances; raised to this power they match how often it is right
KINDS_IN_A_HAND = 5
PLAIN_BACK = 0.05  # the finder sees no more of a face than this, so the namer is spared the walls
_PROBES = np.array([[1, 0, 0], [1, -0.5, -0.5], [1, 0.5, -0.5], [1, 0.5, 0.5], [1, -0.5, 0.5]], np.float32)


@dataclass(frozen=True)
class Sight:
    """The tiles in a picture, and the `faint` things that may be tiles but were left out."""

    tiles: tuple[SeenTile, ...] = ()
    faint: tuple[SeenTile, ...] = ()
    black_tiles: bool = False

    @property
    def faces(self) -> list[SeenTile]:
        return [tile for tile in self.tiles if tile.tile != BACK]

    @property
    def sure_kinds(self) -> int:
        """Kinds, not tiles: where the wrong shade is expected, each bamboo stick can pass for a whole 2 bamboo."""
        return len({tile.tile for tile in self.faces if not tile.doubtful})

    def as_seen(self, pixels: Pixels) -> Pixels:
        """The picture in which the tiles were found, where they are always pale."""
        return negative(pixels) if self.black_tiles else pixels


class Recogniser:
    """Loads the models once. Several threads may share one."""

    def __init__(self, folder: Path = BUNDLED) -> None:
        self.finder = Finder(Network("finder", folder))
        self.namer = Namer(Network("namer", folder))
        self.indexer = Indexer(Network("indexer", folder))
        self._recall = lru_cache(maxsize=8)(partial(Recall, self.namer, self.indexer))

    def see(self, pixels: Pixels, taught: TaughtSet | None = None) -> Sight:
        picture = Pyramid(pixels)
        sight = self._weigh(picture, self.finder.find(picture), taught)
        seem_black = _seem_black(picture, sight)
        if sight.sure_kinds >= KINDS_IN_A_HAND and not seem_black:
            return sight
        picture = Pyramid(negative(pixels))  # the models read pale tiles far better
        black = self._weigh(picture, self.finder.find(picture, search=False), taught)
        lead = black.sure_kinds - sight.sure_kinds
        if seem_black:
            is_black = lead >= 0 or len(black.faces) >= len(sight.faces)
        else:  # unfamiliar pale faces can pass for known ones in the negative, where they are black
            is_black = lead > 2 and not _seem_black(picture, black)
        return replace(black, black_tiles=True) if is_black else sight

    def _weigh(self, picture: Pyramid, found: Found, taught: TaughtSet | None) -> Sight:
        found = found[(found.face > PLAIN_BACK) | (found.back > LISTED)]
        chances = np.zeros((len(found.shapes), len(CLASSES)), np.float32)
        chances[:, BACK_CLASS] = 1
        shapes, belief, faces = found.shapes.copy(), found.belief, found.face > PLAIN_BACK
        if faces.any():
            named = self.namer.name(picture, shapes[faces])
            indices = self.indexer.read(picture, shapes[faces], named)
            named = with_indices(named, indices)
            belief[faces] = _belief_in_blanks(named.chances, found[faces])
            belief[faces] **= 1 - 0.6 * indices.shown**2 * certainty(indices.chances)  # a legible index is on a card
            if taught:
                named, learnt = self._recall(taught).rename(named, indices, shapes[faces])
                belief[faces] = belief[faces] ** (1 - 0.7 * learnt)
            chances[faces] = _blanks_by_context(named.chances, found[faces])
            shapes[faces] = turned(shapes[faces], named.turns.argmax(axis=1))
        presence = _presence(belief, chances)
        chances = chances[:, :NO_CLASS] / (chances[:, :NO_CLASS].sum(axis=1, keepdims=True) + 1e-9)
        presence[_second_outlines(shapes, presence)] = 0
        tiles = list(zip(_seen(shapes, chances, presence), presence.tolist(), strict=True))
        return Sight(
            tuple(tile for tile, there in tiles if there >= LISTED),
            tuple(tile for tile, there in tiles if FAINT <= there < LISTED and tile.tile != BACK),
        )


def _seem_black(picture: Pyramid, sight: Sight) -> bool:
    """Whether the ink is paler than the face, on nearly all of a few faces."""
    if len(sight.faces) < 3:
        return False
    shapes = shapes_of(np.array([tile.corners for tile in sight.faces[:: 1 + len(sight.faces) // 8]]))
    grey = np.sort(picture.crops(shapes, 24, 0.8).reshape(len(shapes), -1, 3) @ np.ones(3, np.float32))
    darkest, middle, palest = (grey[:, round(share * grey.shape[1])] for share in (0.05, 0.5, 0.95))
    return bool(np.mean(palest - middle > 1.5 * (middle - darkest)) > 0.7)


def _blanks_by_context(chances: Floats, found: Found) -> Floats:
    """A blank white dragon and a pale back make the same crop; only the finder saw the tiles around them."""
    blank = chances[:, WHITE_CLASS] + chances[:, BACK_CLASS]
    face, back = chances[:, WHITE_CLASS] * (found.face + 0.02), chances[:, BACK_CLASS] * (found.back + 0.02)
    chances[:, WHITE_CLASS] = blank * face / (face + back + 1e-12)
    chances[:, BACK_CLASS] = np.maximum(blank - chances[:, WHITE_CLASS], 0)
    return chances


def _belief_in_blanks(chances: Floats, found: Found) -> Floats:
    """Over a blank the finder splits its belief between face and back, so there the two add up."""
    blank = chances[:, WHITE_CLASS] + chances[:, BACK_CLASS]
    belief: Floats = np.minimum(found.belief + blank * np.minimum(found.face, found.back), 1)
    return belief


def _presence(belief: Floats, chances: Floats) -> Floats:
    """How likely each thing is to be a tile, by both models. One that cannot be named is less likely."""
    odds = belief / (1.001 - belief) * np.sqrt((1.001 - chances[:, NO_CLASS]) / (chances[:, NO_CLASS] + 0.02) / 36)
    odds *= np.clip(certainty(chances[:, :NO_CLASS]) / SURELY_NAMED, 0.2, 1) ** 2
    presence: Floats = odds / (1 + odds)
    return presence


def _second_outlines(shapes: Shapes, presence: Floats) -> NDArray[np.bool_]:
    """Outlines that lie mostly on likelier ones."""
    places = places_within(shapes, (_PROBES @ shapes).reshape(-1, 2)).reshape(len(shapes), len(shapes), len(_PROBES))
    likelier = (presence[:, None] > presence) & (presence[:, None] >= LISTED)
    covered = np.asarray(((places < 0.9) & likelier[..., None]).any(axis=0))
    return np.asarray(covered[:, 0] | (covered.sum(axis=1) > 2))


def _seen(shapes: Shapes, chances: Floats, presence: Floats) -> Iterator[SeenTile]:
    likeliest = np.argsort(-chances)[:, :3]
    sharpened = chances**SHARPENING
    stated = np.take_along_axis(sharpened / sharpened.sum(axis=1, keepdims=True), likeliest, 1)
    doubtful = (certainty(chances) < SURELY_NAMED) | ((presence < SURELY_THERE) & (likeliest[:, 0] != BACK_CLASS))
    for corners, classes, confidences, doubted in zip(
        outlines_of(shapes), likeliest.tolist(), stated.tolist(), doubtful.tolist(), strict=True
    ):
        best, *others = zip((CLASSES[each] for each in classes), confidences, strict=True)
        yield SeenTile(*best, corners, tuple(others), doubted)
