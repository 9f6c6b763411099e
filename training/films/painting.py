"""Paint a table in two dimensions: each tile is the few sides of its box that face the camera, and a shadow."""

from collections.abc import Mapping
from functools import lru_cache

import cv2
import numpy as np

from tilesight.vision.seen import BACK

from ..data.pack import Pixels
from ..render.placement import Camera, Floats, Placement
from .habits import EDGE
from .scenery import Rgb, Scenery
from .script import THINGS, Script

Box = tuple[int, int, int, int]

_RING = np.array([[-1, 1], [1, 1], [1, -1], [-1, -1]])  # clockwise from a face's top left
_CIRCLE = np.column_stack([np.cos(np.arange(20) * np.pi / 10), np.sin(np.arange(20) * np.pi / 10)])
_THINGS: dict[str, tuple[Floats, float, Rgb, Rgb]] = {  # outline, height, and the colours of the body and the middle
    "cup": (_CIRCLE * 1.4, 3.0, (235, 235, 230), (120, 75, 30)),
    "die": (_RING * 0.3, 0.6, (240, 238, 230), (190, 30, 30)),
    "chip": (_CIRCLE * 0.75, 0.3, (200, 40, 50), (240, 240, 240)),
    "phone": (_RING * np.array([1.1, 2.1]), 0.3, (25, 25, 28), (70, 90, 130)),
}
_BACK_SHARE, _SHADOW, _SUBPIXELS, _SPRITE = 0.3, 0.7, 4, (42, 56)


def fill(canvas: Pixels, corners: Floats, colour: Rgb | Floats) -> None:
    points = np.round((corners - 0.5) * 2**_SUBPIXELS).astype(np.int32)
    cv2.fillConvexPoly(canvas, points, tuple(map(float, colour)), cv2.LINE_AA, _SUBPIXELS)


def hull(points: Floats) -> Floats:
    return np.asarray(cv2.convexHull(points.astype(np.float32))[:, 0], float)


def box_around(points: Floats, margin: int, size: tuple[int, int]) -> Box:
    (left, top), (right, bottom) = np.clip([points.min(axis=0) - margin, points.max(axis=0) + margin], 0, size)
    return int(left), int(top), int(right), int(bottom)


def shadow_of(points: Floats, sun: tuple[float, float]) -> Floats:
    return points + points[:, 2:] * [*sun, -1]


def darken(canvas: Pixels, outlines: list[Floats], softness: int) -> None:
    """Shadows are worked out `softness` times smaller, which blurs them."""
    height, width = canvas.shape[:2]
    shade = np.full((height // softness + 1, width // softness + 1, 3), 255, np.uint8)
    for outline in outlines:
        fill(shade, outline / softness, (255 * _SHADOW,) * 3)
    cv2.multiply(canvas, cv2.resize(shade, None, None, softness, softness)[:height, :width], canvas, 1 / 255)


class Painter:
    """Keeps a `picture` of the table through one camera, and repaints only what changes."""

    def __init__(self, scenery: Scenery, script: Script, camera: Camera) -> None:
        self.scenery, self.body, self.camera = scenery, script.body, camera
        self._sprites = {tile: _sprite(face) for tile, face in scenery.faces.items()}
        self._bare = np.zeros((*camera.size[::-1], 3), np.uint8)
        for texture, reach, border in (
            (scenery.floor, EDGE, cv2.BORDER_WRAP),
            (scenery.cloth, EDGE, cv2.BORDER_TRANSPARENT),
        ):
            corners = camera.project(np.column_stack([_RING * reach, np.zeros(4)]))
            cv2.warpPerspective(texture, onto(texture, corners), camera.size, self._bare, borderMode=border)
        self.picture = self._bare.copy()
        self._pieces: dict[int, Placement] = {}
        self._extent = lru_cache(1024)(self._find_extent)

    def show(self, pieces: Mapping[int, Placement]) -> None:
        changed = {piece for _, piece in pieces.items() ^ self._pieces.items()}
        self._pieces = dict(pieces)
        if not changed:
            return
        corners = np.array([self._extent(piece)[0] for piece in changed]).reshape(-1, 2)
        left, top, right, bottom = box_around(corners, 3, self.camera.size)
        if left >= right or top >= bottom:
            return
        near = [
            piece
            for piece in pieces.values()
            for (x, y, to_x, to_y), _, _ in [self._extent(piece)]
            if x < right and to_x > left and y < bottom and to_y > top
        ]
        patch, origin = self._bare[top:bottom, left:right].copy(), np.array([left, top])
        darken(patch, [self._extent(piece)[1] - origin for piece in near], 3)
        for piece in sorted(near, key=lambda piece: self._extent(piece)[2]):
            self.paint(patch, piece, origin)
        self.picture[top:bottom, left:right] = cv2.GaussianBlur(patch, (3, 3), self.scenery.blur)

    def _solid(self, piece: Placement) -> Floats:
        """The corners of the side that shows, and then those behind them."""
        if piece.tile in THINGS:
            outline, height = _THINGS[piece.tile][:2]
            base = outline @ piece.axes()[:2] + [piece.x, piece.y, piece.lift]
            return np.vstack([base + np.array([0, 0, height]), base])
        face = piece.face(self.body)
        return np.vstack([face, face - piece.axes()[2] * self.body.thickness])

    def _find_extent(self, piece: Placement) -> tuple[Box, Floats, tuple[float, float]]:
        """Its box with its shadow, that shadow, and its place in the order of painting."""
        solid = self._solid(piece)
        shadow = hull(self.camera.project(shadow_of(solid, self.scenery.sun)))
        box = box_around(np.vstack([shadow, self.camera.project(solid)]), 5, self.camera.size)
        return box, shadow, (piece.lift, -float(np.hypot(*(self.camera.position[:2] - (piece.x, piece.y)))))

    def paint(self, canvas: Pixels, piece: Placement, origin: Floats) -> None:
        solid = self._solid(piece)
        seen = self.camera.project(solid) - origin
        front, behind = np.split(seen, 2)
        if piece.tile in THINGS:
            body, middle = _THINGS[piece.tile][2:]
            fill(canvas, hull(seen), np.multiply(body, 0.75))
            fill(canvas, front, body)
            fill(canvas, 0.7 * front + 0.3 * front.mean(axis=0), middle)
            return
        colours, share = (self.scenery.paper, self.scenery.back), 1 - _BACK_SHARE
        if piece.tile == BACK:
            colours, share = colours[::-1], _BACK_SHARE
        seam, axes, centre = front + share * (behind - front), piece.axes(), solid.mean(axis=0)
        for first, outwards in enumerate((axes[1], axes[0], -axes[1], -axes[0])):
            if (self.camera.position - centre) @ outwards > 0:
                edge, light = (
                    [first, (first + 1) % 4],
                    0.72 + 0.24 * outwards[2] - 0.2 * outwards[:2] @ self.scenery.sun,
                )
                for colour, (start, end) in zip(colours, ((front, seam), (seam, behind)), strict=True):
                    side = np.vstack([start[edge], end[edge[::-1]]])
                    fill(canvas, side, np.multiply(colour, 0.7 * light))
                    fill(canvas, 0.86 * side + 0.14 * side.mean(axis=0), np.multiply(colour, light))
        looks_at_us = (self.camera.position - centre) @ axes[2] > 0
        sprite, corners = self._sprites[piece.tile if looks_at_us else BACK], front if looks_at_us else behind
        left, top, right, bottom = box_around(corners, 2, (canvas.shape[1], canvas.shape[0]))
        if left < right and top < bottom and cv2.contourArea(corners.astype(np.float32)) > 4:
            laid = cv2.warpPerspective(sprite, onto(sprite, corners - (left, top)), (right - left, bottom - top))
            under, cover = canvas[top:bottom, left:right], laid[..., 3:] / np.float32(255)
            under[:] = np.minimum(laid[..., :3] * (1 - 0.2 * (piece.lean > 0)) + under * (1 - cover), 255)


def _sprite(face: Pixels) -> Pixels:
    """Small enough to be warped without shimmer, and shaded at its rounded edge."""
    sprite = cv2.resize(face, _SPRITE, interpolation=cv2.INTER_AREA).astype(np.float32)
    for edge in (sprite[0], sprite[-1], sprite[:, 0], sprite[:, -1]):
        edge *= 0.7
    return np.dstack([sprite, np.full(_SPRITE[::-1], 255)]).astype(np.uint8)


def onto(texture: Pixels, corners: Floats) -> np.ndarray:
    own = (_RING * [1, -1] + 1) / 2 * texture.shape[1::-1]
    return cv2.getPerspectiveTransform((own - 0.5).astype(np.float32), (corners - 0.5).astype(np.float32))
