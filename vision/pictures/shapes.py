"""Faces as parallelograms: rows of centre, half the top edge, and half the left edge, in pixels."""

from typing import cast

import numpy as np
from numpy.typing import NDArray

from ..labels import INDEX_HEIGHT, INDEX_WIDTH
from ..seen import Corners

Shapes = NDArray[np.float32]  # (count, 3, 2)

_TO_CORNERS = np.array([[1, -1, -1], [1, 1, -1], [1, 1, 1], [1, -1, 1]], np.float32)


def corners_of(shapes: Shapes) -> NDArray[np.float32]:
    """Clockwise from the top left."""
    return _TO_CORNERS @ shapes


def outlines_of(shapes: Shapes) -> list[Corners]:
    """The corners as plain numbers."""
    return [cast(Corners, tuple(map(tuple, corners))) for corners in corners_of(shapes).tolist()]


def shapes_of(corners: NDArray[np.floating]) -> Shapes:
    """The nearest parallelograms."""
    return (_TO_CORNERS.T @ corners / 4).astype(np.float32)


def sizes_of(shapes: Shapes) -> NDArray[np.float32]:
    """The side of a square of the same area."""
    sizes: NDArray[np.float32] = 2 * np.sqrt(np.abs(np.linalg.det(shapes[:, 1:])))
    return sizes


def sides_of(shapes: Shapes) -> NDArray[np.float32]:
    """Widths and heights, as (count, 2)."""
    sides: NDArray[np.float32] = 2 * np.linalg.norm(shapes[:, 1:], axis=2)
    return sides


def narrowness(shapes: Shapes) -> NDArray[np.float32]:
    """The shorter side over the longer."""
    sides = sides_of(shapes)
    ratios: NDArray[np.float32] = sides.min(axis=1) / sides.max(axis=1)
    return ratios


def index_corners(shapes: Shapes) -> Shapes:
    """Where upright cards have their index. It goes by their height, since another card may cover most of the width."""
    width, height = sides_of(shapes).T
    shares = np.column_stack([INDEX_WIDTH * height / width, np.full(len(shapes), INDEX_HEIGHT)])
    edges = shapes[:, 1:] * shares[..., None]
    centres = shapes[:, :1] + (edges - shapes[:, 1:]).sum(axis=1, keepdims=True)
    return np.concatenate([centres, edges], axis=1, dtype=np.float32)


def turned(shapes: Shapes, quarters: NDArray[np.integer] | int) -> Shapes:
    """The same outlines, each taking the corner so many places clockwise as its top left."""
    order = (np.arange(4) + np.reshape(quarters, (-1, 1))) % 4
    return shapes_of(corners_of(shapes)[np.arange(len(shapes))[:, None], order])


def offsets_within(shapes: Shapes, points: NDArray[np.floating]) -> NDArray[np.float32]:
    """By shape and point: how far across and down the point lies, in that shape's half edges."""
    return np.asarray((points[None] - shapes[:, :1]) @ np.linalg.inv(shapes[:, 1:]), np.float32)


def side_by_side(shapes: Shapes, others: Shapes) -> NDArray[np.bool_]:
    """By shape and other: whether the other lies squarely against one of the shape's four sides."""
    offsets = np.abs(offsets_within(shapes, others[:, 0]))
    along, aside = np.maximum(offsets[..., 0], offsets[..., 1]), np.minimum(offsets[..., 0], offsets[..., 1])
    return np.asarray((along > 1.6) & (along < 2.6) & (aside < 0.6))


def places_within(shapes: Shapes, points: NDArray[np.floating]) -> NDArray[np.float32]:
    """How far out each point lies in each shape: 0 at the centre and 1 on the outline."""
    local = offsets_within(shapes, points)
    places: NDArray[np.float32] = np.maximum(np.abs(local[..., 0]), np.abs(local[..., 1]))
    return places


def mirror_of(shapes: Shapes, width: float) -> Shapes:
    """The outlines in the mirror image of a picture this wide. They still run clockwise."""
    mirrored = shapes * np.array([[-1, 1], [1, -1], [-1, 1]], np.float32)
    mirrored[:, 0, 0] += width
    return mirrored


def other_handed(shapes: Shapes) -> Shapes:
    """The same outlines running the other way round, so that a crop along one is a mirror image."""
    return shapes * np.array([[1], [-1], [1]], np.float32)
