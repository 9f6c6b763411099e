"""Check one photo of an owner's tiles against what they say it shows, and add it to their set."""

from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from ...engine.errors import TilesightError
from ...engine.text import Text
from ..doubt.reasons import name_of
from ..labels import CLASSES, NO_CLASS
from ..layout import reading_order
from ..naming.recall import Recall
from ..networks.finder import CLEAR
from ..networks.namer import Floats
from ..pictures.loading import Picture
from ..pictures.pyramid import Pixels, Pyramid
from ..pictures.shapes import Shapes, outlines_of, places_within, shapes_of, sizes_of, turned
from ..recogniser import Recogniser
from ..seen import BACK, Point, SeenTile
from ..taught_set import MOST_PICTURES, TaughtSet
from .bare import are_blank, are_like_the_table
from .faces import NEAR_LOOKS, SAME_PIXELS, cut_faces, may_pass_for, outdated, overruled, pixel_likeness

PLAINLY = 0.93  # the models are seldom wrong when they name a face this surely
SMALLEST_FACE = 16

_WORDS = {
    "lesson_count": Text(
        "{found} tiles were found in the photo but {named} were named; check the list, or mark the row's corners."
    ),
    "lesson_slip": Text(
        "Tile {number} was named {named} but looks like {seen}; check the order, left to right and top row first."
    ),
    "lesson_corners": Text(
        "Those corners do not outline a row of {named} tiles in this photo; give its four outer corners."
    ),
    "lesson_empty": Text("There seems to be no tile at place {number} of that row; move its corners onto the tiles."),
    "lesson_size": Text(
        "A set holds from 1 to {most} pictures of tiles; name fewer, or forget the set and start again."
    ),
}


@dataclass(frozen=True)
class Lesson:
    """The set with the lesson added, and where the lesson's tiles lie, in pixels of the upright original."""

    taught: TaughtSet
    tiles: tuple[SeenTile, ...]


def _refusal(id: str, **fields: object) -> TilesightError:
    return TilesightError(id, _WORDS[id].format(**fields))


def learn(
    recogniser: Recogniser,
    picture: Picture,
    names: Sequence[str],
    earlier: TaughtSet | None = None,
    corners: Sequence[Point] | None = None,
    insist: bool = False,
) -> Lesson:
    """`names` are in reading order. `corners` outline one row that the finder misses.

    `insist` allows likely slips. The earlier lessons that this one contradicts are dropped.
    """
    if not names or len(names) + (earlier.corrected.count(False) if earlier else 0) > MOST_PICTURES:
        raise _refusal("lesson_size", most=MOST_PICTURES)
    sight = recogniser.see(picture.pixels)
    seen = [tile for tile in sight.tiles if tile.tile != BACK or BACK in names]
    if corners is not None:
        shapes = _marked(picture, corners, len(names), [*seen, *sight.faint])
        _check_not_bare(recogniser, Pyramid(sight.as_seen(picture.pixels)), shapes, names, sight.tiles, insist)
    else:
        counts = (seen, [*seen, *sight.faint], sight.tiles, _outlined(recogniser, sight.as_seen(picture.pixels)))
        tiles = next((each for each in counts if len(each) == len(names)), None)
        if tiles is None:
            raise _refusal("lesson_count", found=len(seen), named=len(names))
        shapes = _upright(tiles)
        shapes = shapes[reading_order(_as_tiles(shapes, ["1p"] * len(names)))]
    lesson = cut_faces(sight, picture, shapes, names)
    taught = earlier + lesson if earlier else lesson
    if not insist:
        _check(taught, len(names), recogniser.recall(taught))
    if earlier:
        namer = recogniser.namer
        taught = taught.without([*overruled(namer, earlier, lesson), *outdated(namer, earlier, lesson)])
    return Lesson(taught, _as_tiles(shapes * np.array(picture.scale, np.float32), names))


def _outlined(recogniser: Recogniser, pixels: Pixels) -> tuple[SeenTile, ...]:
    """What the finder alone is clear of: the namer may take a very unfamiliar face for no tile."""
    found = recogniser.finder.find(Pyramid(pixels))
    shapes = found.shapes[found.belief > CLEAR]
    return _as_tiles(shapes, [BACK] * len(shapes))


def _as_tiles(shapes: Shapes, names: Sequence[str]) -> tuple[SeenTile, ...]:
    return tuple(SeenTile(name, 1.0, outline) for name, outline in zip(names, outlines_of(shapes), strict=True))


def _upright(tiles: Sequence[SeenTile]) -> Shapes:
    """Outlines that start at the picture's top left: which way an unfamiliar face points is only a guess."""
    shapes = shapes_of(np.array([tile.corners for tile in tiles]).reshape(-1, 4, 2))
    return turned(shapes, np.array([-round(tile.direction / 90) for tile in tiles], int))


def _marked(picture: Picture, corners: Sequence[Point], count: int, seen: Sequence[SeenTile]) -> Shapes:
    """Equal parts of a marked row, each giving way to a tile that was found in just that place."""
    marks: Floats = (np.array(corners, float).reshape(-1, 2) / picture.scale).astype(np.float32)
    height, width = picture.pixels.shape[:2]
    if len(marks) != 4 or not (np.abs(marks / (width, height) - 0.5) < 0.55).all():
        raise _refusal("lesson_corners", named=count)
    offsets = marks - marks.mean(axis=0)
    marks = marks[np.argsort(np.arctan2(offsets[:, 1], offsets[:, 0]))]  # clockwise, in whatever order they came
    across, down = shapes_of(marks[None])[0, 1:]
    if count > 1 and np.hypot(*down) > np.hypot(*across):
        marks = np.roll(marks, 1 if down[1] > abs(down[0]) else -1, axis=0)
    if not cv2.isContourConvex(marks) or cv2.contourArea(marks) < count * SMALLEST_FACE**2:
        raise _refusal("lesson_corners", named=count)
    row = np.array([(0, 0), (count, 0), (count, 1), (0, 1)], np.float32)
    cells = np.array([[(at, 0), (at + 1, 0), (at + 1, 1), (at, 1)] for at in range(count)], np.float32)
    shapes = shapes_of(cv2.perspectiveTransform(cells, cv2.getPerspectiveTransform(row, marks)).astype(np.float32))
    found = _upright(seen)
    for cell, other in zip(*np.nonzero(places_within(shapes, found[:, 0]) < 0.35), strict=True):
        if 0.8 < sizes_of(found)[other] / sizes_of(shapes)[cell] < 1.15:
            shapes[cell] = found[other]
    return shapes


def _check_not_bare(
    recogniser: Recogniser,
    picture: Pyramid,
    shapes: Shapes,
    names: Sequence[str],
    found: Sequence[SeenTile],
    insist: bool,
) -> None:
    """No insisting makes a face of a blank. A patterned cloth is harder to tell from a tile, so there it does."""
    unfound = ~(places_within(shapes, _upright(found)[:, 0]) < 1).any(axis=1)
    blank, like_table = are_blank(picture, shapes), are_like_the_table(picture, shapes)
    if (blank & unfound & (like_table | ~np.isin(names, ("5z", "1j", BACK)))).any():
        raise _refusal("lesson_corners", named=len(names))
    no_tile = recogniser.namer.glance(picture.crops(shapes)).chances[:, NO_CLASS] > 0.5
    if not insist and (bare := unfound & like_table & no_tile).any():
        raise _refusal("lesson_empty", number=int(bare.argmax()) + 1)


def _check(taught: TaughtSet, new: int, recall: Recall) -> None:
    """Refuse a likely slip among the last `new` pictures."""
    first = len(taught.names) - new
    plain = [CLASSES[row.argmax()] if row.max() > PLAINLY else None for row in recall.chances]
    ordinary_set = sum(name is not None for name in plain[first:]) > new / 2
    likeness = np.tensordot(recall.looks[first:, 0], recall.looks, (1, 2)).max(axis=2)
    for number, (name, seen) in enumerate(zip(taught.names[first:], plain[first:], strict=True), 1):
        near = np.nonzero(likeness[number - 1] > NEAR_LOOKS)[0]
        picture = taught.pictures[first + number - 1]
        twins = {taught.names[other] for other in near if pixel_likeness(picture, taught.pictures[other]) > SAME_PIXELS}
        rivals = [twin for twin in sorted(twins - {name}) if not may_pass_for(name, twin)]
        if ordinary_set and seen and seen != name and _is_slip(name, seen, taught.names[first:]):
            rivals.insert(0, seen)
        if rivals and seen != name:
            raise _refusal("lesson_slip", number=number, named=name_of(name), seen=name_of(rivals[0]))


def _is_slip(name: str, seen: str, names: Sequence[str]) -> bool:
    """Pictorial faces are what lessons are for, so one taken for another is a slip only if the two seem swapped."""
    pictorial = [each[1] in "fj" or each in ("1s", "1p", "5z", "6z", "7z", BACK) for each in (name, seen)]
    if seen not in CLASSES[:-1] or may_pass_for(name, seen):
        return False
    return not all(pictorial) or (seen in names and name[1] not in "fj" and seen[1] not in "fj")
