"""A second way to picture a script, so that nothing is tuned to the first: flat photos of tiles, pasted on a cloth."""

import math
from collections.abc import Iterable, Mapping
from functools import lru_cache
from itertools import pairwise

import cv2
import numpy as np

from tilesight.vision.seen import BACK

from ..data.pack import Pixels
from ..render.placement import Camera, Floats, Placement
from .painting import Box, box_around, fill, hull, onto
from .places import spot
from .scenery import Scenery
from .script import THINGS, Reach, Script

_RING = np.array([[-1, 1], [1, 1], [1, -1], [-1, -1]])
_DISC = np.array([[math.cos(step * math.pi / 8), math.sin(step * math.pi / 8)] for step in range(16)])
_THING_RADII = {"cup": 1.3, "die": 0.35, "chip": 0.7, "phone": 1.5}
_PHOTO = (45, 60)


class Collage:
    """Keeps a `picture` of the table, as `Painter` does."""

    def __init__(self, scenery: Scenery, script: Script, camera: Camera) -> None:
        assert scenery.cutouts
        self._scenery, self._cutouts, self._script, self._camera = scenery, scenery.cutouts, script, camera
        self._photos = {
            tile: cv2.resize(face, _PHOTO, None, 0, 0, cv2.INTER_AREA) for tile, face in scenery.faces.items()
        }
        self._bare = np.zeros((*camera.size[::-1], 3), np.uint8)
        square = self._pixels(_RING * script.edge)
        cv2.warpPerspective(
            scenery.floor, onto(scenery.floor, square), camera.size, self._bare, borderMode=cv2.BORDER_WRAP
        )
        reach = script.edge + self._cutouts.cloth_beyond
        fills_the_picture = reach > 2 * script.edge
        border = cv2.BORDER_REFLECT if fills_the_picture else cv2.BORDER_TRANSPARENT
        square = square if fills_the_picture else self._pixels(_RING * reach)
        cv2.warpPerspective(scenery.cloth, onto(scenery.cloth, square), camera.size, self._bare, borderMode=border)
        self.picture, self._pieces = self._bare.copy(), dict[int, Placement]()
        self._box = lru_cache(1024)(self._find_box)

    def _pixels(self, places: Floats) -> Floats:
        return self._camera.project(np.column_stack([places, np.zeros(len(places))]))

    def _find_box(self, piece: Placement) -> Box:
        return box_around(self._pixels(_RING * 1.6 + [piece.x, piece.y]), 2, self._camera.size)

    def show(self, pieces: Mapping[int, Placement]) -> None:
        changed = [self._box(piece) for _, piece in pieces.items() ^ self._pieces.items()]
        self._pieces = dict(pieces)
        if not changed:
            return
        left, top, right, bottom = box_around(np.reshape(changed, (-1, 2)), 0, self._camera.size)
        patch = self._bare[top:bottom, left:right].copy()
        for piece in pieces.values():
            x, y, to_x, to_y = self._box(piece)
            if x < right and to_x > left and y < bottom and to_y > top:
                self._paste(patch, piece, np.array([left, top]))
        self.picture[top:bottom, left:right] = cv2.GaussianBlur(patch, (3, 3), self._scenery.blur)

    def _paste(self, canvas: Pixels, piece: Placement, origin: Floats) -> None:
        cutouts, scenery, middle = self._cutouts, self._scenery, np.array([piece.x, piece.y])
        if piece.tile in THINGS:
            fill(canvas, self._pixels(middle + _DISC * _THING_RADII[piece.tile]) - origin, (225, 225, 230))
            return
        is_wall = piece.tile == BACK and abs(np.abs(middle).max() - self._script.wall) < 1e-6
        if is_wall and not cutouts.walls:
            return
        sides = np.array([1, cutouts.standing if piece.lean else self._script.body.height])
        axes = Placement("", 0, 0, piece.turn).axes()[:2, :2]

        def corners(inset: float, shift: Floats | float = 0.0) -> Floats:
            return self._pixels(middle + shift + _RING * (sides / 2 - inset) @ axes) - origin

        if cutouts.shadow:
            fill(canvas, corners(0, np.array([1, -1]) * cutouts.shadow), (25, 35, 30))
        if piece.lean or piece.tile == BACK:
            fill(canvas, corners(0), np.multiply(scenery.back, 0.6))
            fill(canvas, outline := corners(0.05), scenery.back)
            if piece.lean and cutouts.top_edge:
                fill(canvas, np.vstack([0.6 * outline[[3, 2]] + 0.4 * outline[:2], outline[2:]]), scenery.paper)
            return
        if cutouts.rim:
            fill(canvas, corners(0), scenery.paper)
        photo, outline = self._photos[piece.tile], corners(cutouts.rim)
        left, top, right, bottom = box_around(outline, 2, (canvas.shape[1], canvas.shape[0]))
        if left < right and top < bottom:
            under, matrix = canvas[top:bottom, left:right].copy(), onto(photo, outline - (left, top))
            cv2.warpPerspective(photo, matrix, under.shape[1::-1], under, borderMode=cv2.BORDER_TRANSPARENT)
            canvas[top:bottom, left:right] = under

    def add_people(self, canvas: Pixels, reaches: Iterable[Reach], time: float) -> None:
        """An arm is a straight band with a round hand, which moves at an even speed and casts no shadow."""
        for reach in reaches:
            here, there = next(pair for pair in pairwise(reach.stops) if time <= pair[1].arrive)
            share = max(0.0, (time - here.leave) / (there.arrive - here.leave))
            hand = np.array([here.x, here.y]) * (1 - share) + np.array([there.x, there.y]) * share
            root = np.array(spot(reach.seat, 4 * reach.side, -self._script.edge - 3.6))
            if self._cutouts.arm_beyond > 3.6:
                root += (root - hand) / np.linalg.norm(root - hand) * (self._cutouts.arm_beyond - 3.6)
            else:
                root = np.array(spot(reach.seat, 4 * reach.side, -self._script.edge - self._cutouts.arm_beyond))
            root = hand + (root - hand) * min(1, 28 / np.abs(root).max())
            person = self._scenery.people[reach.seat]
            band = np.vstack([root + _DISC * person.girth, hand + _DISC * 0.7 * person.girth])
            fill(canvas, hull(self._pixels(band)), person.skin if person.arm == "bare" else person.sleeve)
            fill(canvas, self._pixels(hand + _DISC * self._cutouts.hand), person.skin)
