"""Solids on a table, lit and photographed."""

import itertools
from dataclasses import dataclass

import cv2
import numpy as np

from ..art.ink import Colour, Ink
from ..art.sets import Pieces
from .placement import Camera, Floats, Placement
from .tracer import trace

CUBE = np.array(list(itertools.product((-1, 1), repeat=3)))
FAR = 1e6


@dataclass
class Solid:
    """A rounded box whose +z side may carry ink. Below `split` it has `under_colour`."""

    centre: Floats
    axes: Floats
    half: Floats
    colour: Colour
    rounding: float
    corner: float = 0.0
    under_colour: Colour | None = None
    split: float = -FAR
    gloss: float = 0.3
    relief: float = 0.0
    ink: Ink | None = None
    wrapped: bool = False  # the ink is on every side, as on a die


@dataclass
class Light:
    way: Floats  # towards the lamp
    ambient: float = 0.6
    direct: float = 0.45
    sharpness: float = 40.0
    softness: float = 0.12  # of shadows, in tile widths
    crevices: float = 1.0


@dataclass
class Table:
    texture: np.ndarray  # RGB in 0..1, mirrored without end
    pixels_per_tile: float
    turn: float = 0.0
    reflects: float = 0.0


def solid_of(placement: Placement, pieces: Pieces) -> Solid:
    body, face_down = pieces.body, placement.tile == "back"
    colours = (pieces.back_colour, pieces.colour) if face_down else (pieces.colour, pieces.back_colour)
    split = body.thickness * (pieces.back_share - 0.5) * (-1 if face_down else 1)
    half = np.array([1, body.height, body.thickness]) / 2
    return Solid(
        placement.centre(body), placement.axes(), half, colours[0], pieces.rounding, pieces.corner, colours[1], split,
        pieces.gloss, pieces.relief, pieces.face(placement.tile),
    )  # fmt: skip


def render(
    solids: list[Solid], camera: Camera, table: Table, light: Light, tile_pixels: float
) -> tuple[Ink, np.ndarray]:
    """The picture in 0..1, and for each solid the number of pixels that show its +z side."""
    corners = np.array([solid.centre + (CUBE * solid.half) @ solid.axes for solid in solids])
    picture = _table_picture(table, camera)
    lamp = corners - light.way * (corners[..., 2:] / light.way[2])
    shadow = _footprints(camera.project(lamp), camera, light.softness * tile_pixels)
    resting = corners[corners[..., 2].min(axis=1) < 0.05] * [1, 1, 0]
    contact = _footprints(camera.project(resting), camera, 0.13 * tile_pixels)
    contact *= min(1.0, 0.3 + solids[0].half[2] * 4)  # a card barely shades the table
    picture *= (light.ambient * (1 - 0.75 * contact) + light.direct * light.way[2] * (1 - shadow))[..., None]
    if table.reflects:
        mirror = Camera(camera.position * [1, 1, -1], camera.axes * [1, 1, -1], camera.focal, camera.size)
        reflection = picture.copy()
        _draw(solids, corners, mirror, light, tile_pixels, reflection)
        picture += table.reflects * (reflection - picture)
    depth, owner = _draw(solids, corners, camera, light, tile_pixels, picture)
    picture *= 1 - light.crevices * _crevices(depth, tile_pixels)[..., None]
    return picture, np.bincount(owner.ravel() + 1, minlength=len(solids) + 1)[1:]


def _table_picture(table: Table, camera: Camera) -> Ink:
    width, height = camera.size
    intrinsics = np.array([[camera.focal, 0, width / 2], [0, camera.focal, height / 2], [0, 0, 1]])
    to_picture = intrinsics @ camera.axes @ np.column_stack([[1, 0, 0], [0, 1, 0], -camera.position])
    to_table = np.vstack([cv2.getRotationMatrix2D((0, 0), table.turn, 1 / table.pixels_per_tile), [0, 0, 1]])
    # Wrapping a mirrored copy costs the same at any distance; OpenCV's own mirroring does not.
    texture = np.hstack([table.texture, table.texture[:, ::-1]])
    texture = np.vstack([texture, texture[::-1]])
    return cv2.warpPerspective(texture, to_picture @ to_table, camera.size, borderMode=cv2.BORDER_WRAP)


def _footprints(outlines: Floats, camera: Camera, blur: float) -> np.ndarray:
    mask = np.zeros((camera.size[1] // 2, camera.size[0] // 2), np.uint8)
    for outline in np.clip(outlines / 2, -4000, 4000).astype(np.int32):
        cv2.fillConvexPoly(mask, cv2.convexHull(outline), 255)
    return cv2.resize(_blurred(mask.astype(np.float32) / 255, blur / 2), camera.size)


def _blurred(picture: np.ndarray, sigma: float) -> np.ndarray:
    side = int(sigma * 1.2) * 2 + 1
    return cv2.blur(cv2.blur(picture, (side, side)), (side, side))


def _crevices(depth: np.ndarray, tile_pixels: float) -> np.ndarray:
    """The share of light that is kept from whatever lies deeper than its surroundings."""
    solid = (depth < FAR).astype(np.float32)
    depth = depth * solid
    around = _blurred(depth, tile_pixels * 0.08) / np.maximum(_blurred(solid, tile_pixels * 0.08), 1e-3)
    return np.clip((depth - around - 0.02) * 2, 0, 0.5) * solid


def _draw(
    solids: list[Solid], corners: Floats, camera: Camera, light: Light, tile_pixels: float, picture: Ink
) -> tuple[np.ndarray, np.ndarray]:
    inks = {id(solid.ink): solid.ink for solid in solids if solid.ink is not None}
    texture_of = {key: number for number, key in enumerate(inks)}
    width = int(np.clip(tile_pixels * 1.3, 24, max(ink.shape[1] for ink in inks.values())))
    textures = np.array(
        [cv2.resize(ink, (width, width * 4 // 3), interpolation=cv2.INTER_AREA) for ink in inks.values()]
    )
    rows = [
        [
            *s.centre, *s.axes.ravel(), *s.half, s.rounding, max(s.corner, s.rounding), *s.colour,
            *(s.colour if s.under_colour is None else s.under_colour), s.split, s.gloss, s.relief,
            texture_of.get(id(s.ink), -1), s.wrapped,
        ]
        for s in solids
    ]  # fmt: skip
    right, down, ahead = camera.axes
    first_ray = ahead * camera.focal - right * (camera.size[0] - 1) / 2 - down * (camera.size[1] - 1) / 2
    shared = [first_ray, right, down, light.way, [0, 0, 1]]
    views = np.array([np.array([camera.position - s.centre, *shared]) @ s.axes.T for s in solids])
    seen = camera.project(corners)
    bounds = np.clip(np.hstack([seen.min(axis=1) - 1, seen.max(axis=1) + 2]), 0, camera.size * 2).astype(np.int64)
    depth = np.full(picture.shape[:2], FAR, np.float32)
    owner = np.full(picture.shape[:2], -1, np.int32)
    lighting = np.array([light.ambient, light.direct, light.sharpness])
    trace(np.array(rows, np.float64), views, bounds, textures, lighting, picture, depth, owner)
    return depth, owner
