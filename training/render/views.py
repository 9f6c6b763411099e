"""Views of a laid-out hand, and what a good recogniser would see in them, without rendering anything."""

from itertools import pairwise, product

import cv2
import numpy as np

from tilesight.vision.layout.geometry import ALIKE_UPSIDE_DOWN
from tilesight.vision.seen import SeenTile

from .hands import pick
from .layouts import CARD_THICKNESS, Layout, random_layout
from .placement import Body, Camera, Floats, Placement, frame

CARD_SHARE = 0.15


def random_sight(seed: int, size: int, with_hand: bool = True) -> tuple[Layout, list[SeenTile], Camera]:
    """A layout and the tiles seen in it. Without its hand, the picture is of the rest of the table."""
    rng = np.random.default_rng(seed)
    body = Body(1.5, 0.01) if rng.random() < CARD_SHARE else Body(rng.uniform(1.25, 1.45), rng.uniform(0.45, 0.85))
    layout = random_layout(rng, body, size=size)
    while not with_hand and layout.hand:
        whole = random_layout(rng, body, busy=1.0, size=size)
        if rest := [each for each in whole.placements[len(whole.of_hand) :] if not each.lean]:
            layout = Layout(rest, "", [], "no_hand", None)
    camera = random_view(rng, layout, body)
    return layout, seen_without_models(rng, layout.placements, body, camera), camera


def random_view(rng: np.random.Generator, layout: Layout, body: Body, side: int = 1280) -> Camera:
    """A photo by the hand's owner: mostly from the seat, held any way up, with more or less of the table in it."""
    own = [layout.placements[index] for index in layout.of_hand]
    standing = any(each.lean for each in own)
    tilt = rng.uniform(42, 65) if standing else min(abs(rng.normal(15, 20)), 55)
    roll = pick(rng, {0.0: 7, 90.0: 1, 180.0: 0.5, 270.0: 1, rng.uniform(0, 360): 1}) + rng.normal(0, 4)
    roll = rng.normal(0, 4) if standing else roll  # only a photo from above has no way up
    size = (side, side * 3 // 4)[:: -1 if 45 < roll % 180 < 135 else 1]
    shown = layout.placements if rng.random() < 0.4 or not own else own
    points = np.array([each.face(body) for each in shown])
    return frame(points, size, tilt, rng.normal(0, 10), roll, rng.uniform(0.68, 0.94), rng.uniform(0.75, 1.3))


def uncovered(placements: list[Placement], body: Body) -> list[float]:
    """The share of each piece's width that the next card leaves in view."""
    shares = [1.0] * len(placements)
    for index, (card, following) in enumerate(pairwise(placements)):
        if body.thickness < CARD_THICKNESS and following.lift > card.lift:
            shares[index] = min(1.0, following.x - card.x)
    return shares


def seen_without_models(
    rng: np.random.Generator, placements: list[Placement], body: Body, camera: Camera, jitter: float = 0.025
) -> list[SeenTile]:
    """The faces that show, rightly named, with each corner out by about `jitter` of a tile."""
    faces = np.array([each.face(body) for each in placements])
    for face, share in zip(faces, uncovered(placements, body), strict=True):
        face[[1, 2]] = face[[0, 3]] + (face[[1, 2]] - face[[0, 3]]) * share
    outlines = camera.project(faces)
    tiles = []
    for each, corners, pixels in zip(
        placements, outlines, _pixels_shown(placements, body, camera, outlines), strict=True
    ):
        area = cv2.contourArea(corners.astype(np.float32), oriented=True)
        if (
            area > 0.13 * np.linalg.norm(corners - np.roll(corners, 1, axis=0), axis=1).max() ** 2
            and pixels > 0.55 * area
        ):
            corners = corners + rng.normal(0, jitter * area**0.5, (4, 2))
            half_turn = each.tile in ALIKE_UPSIDE_DOWN and rng.random() < 0.5
            a, b, c, d = ((x, y) for x, y in np.roll(corners, 2 * half_turn, axis=0).tolist())
            tiles.append(SeenTile(each.tile, 0.99, (a, b, c, d)))
    return [tiles[index] for index in rng.permutation(len(tiles))]


def _pixels_shown(placements: list[Placement], body: Body, camera: Camera, outlines: Floats) -> Floats:
    """Paint the pieces from the furthest, and count what is left of each face."""
    canvas = np.zeros(camera.size[::-1], np.uint8)
    block = np.array(list(product((-0.5, 0.5), repeat=3))) * [1, body.height, body.thickness]
    depths = [np.linalg.norm(each.centre(body) - camera.position) - 100 * each.lift for each in placements]
    for index in np.argsort(depths)[::-1].tolist():
        each = placements[index]
        solid = camera.project(each.centre(body) + block @ each.axes())
        cv2.fillConvexPoly(canvas, cv2.convexHull(solid.astype(np.int32)), 0)
        cv2.fillConvexPoly(canvas, outlines[index].astype(np.int32), index + 1)
    return cv2.calcHist([canvas], [0], None, [256], [0, 256]).ravel()[1 : len(placements) + 1].astype(float)
