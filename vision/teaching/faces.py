"""Cut a lesson's pictures from a photo, and tell which pictures show the very same face."""

from collections.abc import Iterator, Sequence

import cv2
import numpy as np

from ..networks.namer import Floats, Namer
from ..pictures.loading import Picture
from ..pictures.pyramid import Pixels, Pyramid
from ..pictures.shapes import Shapes, other_handed
from ..recogniser import Sight
from ..seen import BACK
from ..taught_set import STORED_REACH, STORED_SIDE, TaughtSet

NEAR_LOOKS, SAME_PIXELS = 0.8, 0.95  # two pictures this alike in both ways are one face
SAME_LOOKS = 0.96  # as are two this alike in looks alone, which hold up better from one photo to the next
SAME_SHOT = 0.985  # pixels this alike show one tile in one photo, or as good as


def cut_faces(
    sight: Sight, picture: Picture, shapes: Shapes, names: Sequence[str], corrected: bool = False
) -> TaughtSet:
    """The faces at `shapes`, which are in `picture.pixels`, as the models saw them."""
    unmirrored = other_handed(shapes) if sight.mirrored else shapes
    pictures = Pyramid(sight.as_seen(picture.pixels)).crops(unmirrored, STORED_SIDE, STORED_REACH)
    return TaughtSet(tuple(names), pictures, (corrected,) * len(names))


def overruled(namer: Namer, earlier: TaughtSet, lesson: TaughtSet) -> Iterator[int]:
    """The earlier pictures of a face that the lesson calls by another name, and corrections that it only repeats."""
    likeness = _likeness(namer, earlier, lesson)
    for was, now in np.argwhere(likeness > NEAR_LOOKS).tolist():
        before, after = earlier.names[was], lesson.names[now]
        if before == after and not earlier.corrected[was]:
            continue
        pixels = max(pixel_likeness(np.rot90(lesson.pictures[now], turn), earlier.pictures[was]) for turn in range(4))
        is_rival = before != after and not may_pass_for(before, after)
        if pixels > SAME_SHOT or (is_rival and (pixels > SAME_PIXELS or likeness[was, now] > SAME_LOOKS)):
            yield was


def outdated(namer: Namer, earlier: TaughtSet, lesson: TaughtSet) -> list[int]:
    """The earlier pictures under a name that the lesson gives to another face. Only jokers differ within a set."""
    again = [index for index, name in enumerate(earlier.names) if name in lesson.names and name != "1j"]
    if not again:
        return []
    old = earlier.without(set(range(len(earlier))).difference(again))
    alike = (_likeness(namer, old, lesson) > NEAR_LOOKS) & (np.array(old.names)[:, None] == lesson.names)
    return [index for index, is_same in zip(again, alike.any(axis=1), strict=True) if not is_same]


def _likeness(namer: Namer, earlier: TaughtSet, lesson: TaughtSet) -> Floats:
    """Of each earlier picture to each new one, at its best turn."""
    new = namer.glance(lesson.views(range(len(lesson)))).looks.reshape(len(lesson), 4, -1)
    old = namer.glance(earlier.views(range(len(earlier)), turns=1)).looks
    return np.asarray(np.tensordot(old, new, (1, 2)).max(axis=2), np.float32)


def pixel_likeness(picture: Pixels, other: Pixels) -> float:
    margin = STORED_SIDE // 6
    middle, whole = (cv2.GaussianBlur(each, (7, 7), 1.5) for each in (picture[margin:-margin, margin:-margin], other))
    return float(cv2.matchTemplate(whole, middle, cv2.TM_CCOEFF_NORMED).max())


def may_pass_for(name: str, other: str) -> bool:
    """Flowers may differ only in a small number, and a back may be as blank as a white dragon."""
    return name[1] == other[1] == "f" or {name, other} == {"5z", BACK}
