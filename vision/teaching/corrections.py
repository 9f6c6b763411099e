"""Add to an owner's set the tiles that they corrected or confirmed in a photo."""

from collections.abc import Mapping, Sequence

import numpy as np

from ..pictures.loading import Picture
from ..pictures.shapes import shapes_of
from ..recogniser import Recogniser
from ..seen import SeenTile
from ..taught_set import TaughtSet
from .faces import cut_faces, overruled

CORRECTIONS_A_FACE = 5  # only the newest are kept, so that years of play neither fill a set nor slow it


def with_corrections(
    recogniser: Recogniser, picture: Picture, tiles: Sequence[SeenTile], earlier: TaughtSet | None
) -> TaughtSet:
    """`tiles` carry the owner's names, and corners in pixels of the original. Their pictures come last, in order."""
    shapes = shapes_of(np.array([tile.corners for tile in tiles]) / picture.scale)
    sight = recogniser.see(picture.pixels, earlier)
    lesson = cut_faces(sight, picture, shapes, [tile.tile for tile in tiles], corrected=True)
    return with_lesson(recogniser, earlier, lesson)


def with_names(recogniser: Recogniser, taught: TaughtSet, names: Mapping[int, str | None]) -> TaughtSet:
    """The set with pictures renamed by index, as if they had just been corrected, or removed by None."""
    renamed = {index: name for index, name in names.items() if name}
    lesson = TaughtSet(tuple(renamed.values()), taught.pictures[list(renamed)], (True,) * len(renamed))
    return with_lesson(recogniser, taught.without(names), lesson) if lesson else taught.without(names)


def with_lesson(recogniser: Recogniser, earlier: TaughtSet | None, lesson: TaughtSet) -> TaughtSet:
    """The corrections in `lesson` come last, and replace whatever they overrule."""
    if not earlier:
        return lesson
    kept = earlier.without(overruled(recogniser.namer, earlier, lesson))
    return kept.without(index for name in set(lesson.names) for index in _crowded_out(kept, lesson, name)) + lesson


def _crowded_out(earlier: TaughtSet, lesson: TaughtSet, name: str) -> list[int]:
    oldest_first = [index for index, each in enumerate(earlier.names) if each == name and earlier.corrected[index]]
    return oldest_first[: max(0, len(oldest_first) + lesson.names.count(name) - CORRECTIONS_A_FACE)]
