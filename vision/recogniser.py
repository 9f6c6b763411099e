"""From pixels to the tiles in them: find, name, and judge how sure to be."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from .doubt.features import is_unfamiliar, naming_features
from .judgement import BUNDLED, Floats, Judgement
from .labels import BACK_CLASS, BONUS, CLASSES, NO_CLASS, WHITE_CLASS
from .naming.colours import seem_black
from .naming.evidence import Evidence
from .naming.examiner import Examiner
from .naming.features import Neighbourhood, presence_features, white_features
from .naming.likeness import Familiar
from .naming.recall import Recall
from .networks.finder import CLEAR, Finder
from .networks.indexer import Indexer
from .networks.namer import Namer
from .networks.runtime import Network
from .networks.votes import Found
from .pictures.pyramid import Pixels, Pyramid, negative
from .pictures.shapes import Shapes, outlines_of, places_within, shapes_of, side_by_side
from .seen import BACK, SeenTile
from .taught_set import TaughtSet

# How likely a thing must be to be a tile, to be reported as faint and to be listed.
FAINT, LISTED = 0.2, 0.5
# How likely a tile must be to be there, and to be rightly named, to raise no doubt.
SURELY_THERE, SURELY_NAMED = 0.6, 0.95
SURELY_WHITE = 0.78  # or surely a back; lower, since the layout also doubts whites that lie where backs do
UNFAMILIAR = 0.8  # the most confidence that an unfamiliar face is given
SHARPENING = 1.15  # the namer is trained to leave a little chance for every name, and this takes it back
KINDS_IN_A_HAND = 5
PLAIN_BACK = 0.05  # the finder sees no more of a face than this, so the namer is spared the walls
_SURELY_PLAIN, _SURELY_RED = 0.3, 0.9  # of the chance that a five is red
_NOT_A_FACE = (("5z", 0.0), ("1j", 0.0))  # every tile offers two other names
_PROBES = np.array([[1, 0, 0], [1, -0.5, -0.5], [1, 0.5, -0.5], [1, 0.5, 0.5], [1, -0.5, 0.5]], np.float32)


@dataclass(frozen=True)
class Sight:
    """The tiles in a picture, and the `faint` things that may be tiles but were left out."""

    tiles: tuple[SeenTile, ...] = ()
    faint: tuple[SeenTile, ...] = ()
    black_tiles: bool = False
    mirrored: bool = False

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
        self.judgement = Judgement.load(folder)
        self._examiner = Examiner(self.namer, self.indexer, Familiar.load(folder), self.judgement)
        self.recall = lru_cache(maxsize=8)(partial(Recall, self.namer, self.indexer, self.judgement))

    def see(self, pixels: Pixels, taught: TaughtSet | None = None) -> Sight:
        picture = Pyramid(pixels)
        sight = self.name(picture, self.finder.find(picture), taught)
        seems_black = _seem_black(picture, sight)
        if sight.sure_kinds >= KINDS_IN_A_HAND and not seems_black:
            return sight
        picture = Pyramid(negative(pixels))  # the models read pale tiles far better
        black = self.name(picture, self.finder.find(picture, search=False), taught)
        lead = black.sure_kinds - sight.sure_kinds
        if seems_black:
            is_black = lead >= 0 or len(black.faces) >= len(sight.faces)
        else:  # unfamiliar pale faces can pass for known ones in the negative, where they are black
            is_black = lead > 2 and not _seem_black(picture, black)
        return replace(black, black_tiles=True) if is_black else sight

    def name(self, picture: Pyramid, found: Found, taught: TaughtSet | None) -> Sight:
        """What these outlines are, taken as pale tiles."""
        found, walls = without_walls(found)
        backs = zip(outlines_of(walls.shapes), walls.back.tolist(), strict=True)
        sight = Sight(tuple(SeenTile(BACK, belief, corners, _NOT_A_FACE) for corners, belief in backs))
        if not len(found.shapes):
            return sight
        evidence = self._examiner.examine(picture, found, walls.shapes, self.recall(taught).rename if taught else None)
        tiles = list(self._judged(evidence))
        return Sight(
            tuple(tile for tile, there in tiles if there >= LISTED) + sight.tiles,
            tuple(tile for tile, there in tiles if FAINT <= there < LISTED and tile.tile != BACK),
            mirrored=evidence.mirrored,
        )

    def _judged(self, evidence: Evidence) -> Iterator[tuple[SeenTile, float]]:
        """Each outline as a tile, with the chance that it is one."""
        around, chance, blank = Neighbourhood(evidence), self.judgement.chance, evidence.white_or_back
        presence = presence_features(around)
        there = np.where(blank, chance("blank_is_there", presence), chance("face_is_there", presence))
        there[_second_outlines(evidence.found.shapes, there)] = 0
        chances = evidence.chances[:, :NO_CLASS] / (evidence.chances[:, :NO_CLASS].sum(axis=1, keepdims=True) + 1e-9)
        named = chance("name_is_right", naming_features(around))
        named = np.minimum(named, np.where(is_unfamiliar(evidence, self.judgement), UNFAMILIAR, 1))
        doubtful = named < SURELY_NAMED
        if (judged := blank & (evidence.learnt < LISTED)).any():
            white = chance("blank_is_white", white_features(around))[judged]
            either = evidence.kinds[judged, WHITE_CLASS]
            chances[judged, WHITE_CLASS], chances[judged, BACK_CLASS] = either * white, either * (1 - white)
            doubtful[judged] = (doubtful[judged] & (white > 0.5)) | (np.maximum(white, 1 - white) < SURELY_WHITE)
            named[judged] = np.where(white > 0.5, named[judged] * white, 1 - white)
        # However faint, a clear face against the hand may be its winning tile.
        against = (presence["plain_and_in_line"] > 0.5) & (there > 0)
        there[against] = np.maximum(there[against], FAINT)
        order = np.argsort(-chances)[:, :3]
        doubtful |= (there < SURELY_THERE) & (order[:, 0] != BACK_CLASS)
        stated = _stated(chances, order, named)
        for place, corners in enumerate(outlines_of(evidence.found.shapes)):
            best, *others = zip((CLASSES[each] for each in order[place]), stated[place].tolist(), strict=True)
            red = float(evidence.red[place])
            is_unclear = _SURELY_PLAIN < red < _SURELY_RED
            tile = SeenTile(*best, corners, tuple(others), bool(doubtful[place]), red > 0.5, colour_unclear=is_unclear)
            yield tile, there[place]


def without_walls(found: Found) -> tuple[Found, Found]:
    """What is worth showing to the namer, and the plain backs. One beside a face may be a kong's, or only a gap."""
    faces = found.face > PLAIN_BACK
    backs = ~faces & (found.back > CLEAR)
    if backs.any():
        faces[backs] = side_by_side(found.shapes[found.face > CLEAR], found.shapes[backs]).any(axis=0)
    return found[faces], found[backs & ~faces]


def _stated(chances: Floats, order: NDArray[np.intp], named: Floats) -> Floats:
    """The chances of the likeliest names. The first is as judged, but for a flower's share of being some flower."""
    chances = chances**SHARPENING / ((chances**SHARPENING).sum(axis=1, keepdims=True) + 1e-9)
    stated = np.take_along_axis(chances, order, 1)
    flower = (order[:, 0] >= BONUS.start) & (order[:, 0] < BONUS.stop)
    share = np.where(flower, stated[:, 0] / (chances[:, BONUS].sum(axis=1) + 1e-9), 1)
    stated[:, 0] = np.clip(named * share, stated[:, 1], np.minimum(1 - stated[:, 1:].sum(axis=1), 0.9999))
    return stated


def _seem_black(picture: Pyramid, sight: Sight) -> bool:
    return seem_black(picture, shapes_of(np.array([tile.corners for tile in sight.faces]).reshape(-1, 4, 2)))


def _second_outlines(shapes: Shapes, presence: Floats) -> NDArray[np.bool_]:
    """Outlines that lie mostly on likelier ones."""
    places = places_within(shapes, (_PROBES @ shapes).reshape(-1, 2)).reshape(len(shapes), len(shapes), len(_PROBES))
    likelier = (presence[:, None] > presence) & (presence[:, None] >= LISTED)
    covered = np.asarray(((places < 0.9) & likelier[..., None]).any(axis=0))
    return np.asarray(covered[:, 0] | (covered.sum(axis=1) > 2))
