"""Where tiles lie on a table, and where the camera stands.

Lengths are in tile widths. Seen from the player's seat, x runs right, y away from the player and z up.
"""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]


@dataclass(frozen=True)
class Body:
    """A piece's size, with a width of 1."""

    height: float = 1.35
    thickness: float = 0.7


@dataclass(frozen=True)
class Placement:
    """One piece. `tile` is in the notation, or `back` for one that lies face down."""

    tile: str
    x: float
    y: float
    turn: float = 0.0  # degrees anticlockwise; at 0 it reads upright from the seat
    lean: float = 0.0  # degrees from lying flat; at 90 it stands facing the seat
    lift: float = 0.0  # height of what it rests on
    spin: float = 0.0  # degrees anticlockwise within its own face: a standing tile upside down, or on its long side

    def axes(self) -> Floats:
        """Rows: the face's right, its up, and the way it looks."""
        turn, lean = math.radians(self.turn), math.radians(self.lean)
        right = np.array([math.cos(turn), math.sin(turn), 0.0])
        away, up = np.array([-math.sin(turn), math.cos(turn), 0.0]), np.array([0.0, 0.0, 1.0])
        top, looks = math.cos(lean) * away + math.sin(lean) * up, math.cos(lean) * up - math.sin(lean) * away
        cos, sin = math.cos(math.radians(self.spin)), math.sin(math.radians(self.spin))
        return np.array([cos * right + sin * top, cos * top - sin * right, looks])

    def centre(self, body: Body) -> Floats:
        rise = np.abs(self.axes()[:, 2]) @ [1, body.height, body.thickness] / 2
        return np.array([self.x, self.y, self.lift + rise])

    def face(self, body: Body) -> Floats:
        """The corners of the side that shows, clockwise from its top left."""
        offsets = np.array([[-1, 1, 1], [1, 1, 1], [1, -1, 1], [-1, -1, 1]]) * [1, body.height, body.thickness] / 2
        return self.centre(body) + offsets @ self.axes()


@dataclass(frozen=True)
class Camera:
    """A pinhole camera. The rows of `axes` are the picture's right, its down, and the line of sight."""

    position: Floats
    axes: Floats
    focal: float
    size: tuple[int, int]

    def project(self, points: Floats) -> Floats:
        seen = (points - self.position) @ self.axes.T
        return self.focal * seen[..., :2] / np.maximum(seen[..., 2:], 1e-3) + np.array(self.size) / 2


def frame(
    points: Floats,
    size: tuple[int, int],
    tilt: float = 25.0,
    bearing: float = 0.0,
    roll: float = 0.0,
    fill: float = 0.85,
    lens: float = 0.9,
) -> Camera:
    """A camera that shows `points` across `fill` of the picture.

    `tilt` is degrees from straight down, `bearing` degrees round the table from the seat, `roll` the turn of the
    picture, and `lens` the focal length as a share of the picture's longer side.
    """
    right, up, back = Placement("", 0, 0, turn=bearing, lean=tilt).axes()
    cos, sin = math.cos(math.radians(roll)), math.sin(math.radians(roll))
    axes = np.array([cos * right + sin * up, sin * right - cos * up, -back])
    points = points.reshape(-1, 3)
    target = (points.min(axis=0) + points.max(axis=0)) / 2
    seen, focal = (points - target) @ axes.T, lens * max(size)
    distance = (np.abs(seen[:, :2]) * focal / (np.array(size) / 2 * fill) - seen[:, 2:]).max()
    return Camera(target - distance * axes[2], axes, focal, size)
