"""One tile as it was seen in a picture."""

import math
from dataclasses import dataclass, field

Point = tuple[float, float]
Corners = tuple[Point, Point, Point, Point]

BACK = "back"


def is_flower(name: str) -> bool:
    return name.endswith("f")


@dataclass(frozen=True)
class SeenTile:
    """A tile face, or a tile's back, in pixels of the upright picture.

    `tile` is in the notation (`5p`), or `back`. `corners` run clockwise from the face's own top left.
    `choices` are the next likeliest names with their probabilities, best first. A five may be `red`, and
    `colour_unclear` says that it was hard to tell.
    """

    tile: str
    confidence: float
    corners: Corners
    choices: tuple[tuple[str, float], ...] = ()
    doubtful: bool = False
    red: bool = False
    colour_unclear: bool = field(default=False, kw_only=True, repr=False)

    @property
    def box(self) -> tuple[float, float, float, float]:
        """The upright rectangle around the face: left, top, right, bottom."""
        xs, ys = zip(*self.corners, strict=True)
        return min(xs), min(ys), max(xs), max(ys)

    @property
    def centre(self) -> Point:
        xs, ys = zip(*self.corners, strict=True)
        return sum(xs) / 4, sum(ys) / 4

    @property
    def direction(self) -> float:
        """Where the face's top points, in degrees clockwise from straight up.

        Faces that look alike upside down (most dots and bamboo, backs) may be 180 degrees out.
        """
        top_left, top_right, bottom_right, bottom_left = self.corners
        right = top_left[0] + top_right[0] - bottom_right[0] - bottom_left[0]
        down = top_left[1] + top_right[1] - bottom_right[1] - bottom_left[1]
        return math.degrees(math.atan2(right, -down)) % 360
