"""Read the tiles that lie flat in one patch of the table."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from statistics import median

import cv2
import numpy as np
from numpy.typing import NDArray

from ..networks.finder import WORTH_NAMING
from ..networks.votes import Found
from ..pictures.pyramid import Pixels, Pyramid, negative
from ..pictures.shapes import Shapes, corners_of, other_handed, shapes_of
from ..recogniser import Recogniser
from ..seen import BACK, SeenTile
from ..taught_set import STORED_REACH, TaughtSet
from .glancing import glance
from .plane import TILE_HEIGHT, Matrix, Places, Plane, as_pairs, outlines_through, radius_of

_SHOWN_WIDTH, _CLOSER_WIDTH = 29, 42  # of a face, to the finder
_MARGIN = 1.5  # tile widths round a patch
# The least and the most size and length of a tile that lies flat. One that stands is foreshortened.
_FLAT = np.array([[0.85, 1.05], [1.2, 1.8]])
SPOTS = np.array([[1, across, down] for across in (-0.3, 0, 0.3) for down in (-0.33, 0, 0.33)])
_SURE_OF_SHADE = 5  # readings
_FACE_SIDE = 50
_VIEW_SIDE = round(_FACE_SIDE * STORED_REACH)


@dataclass(frozen=True, eq=False)
class Piece:
    """`outline` is its place, its top edge and its left edge. `view` shows it upright, with a margin."""

    seen: SeenTile
    outline: Places
    view: Pixels

    @property
    def is_stubby(self) -> bool:
        """As is a face that is partly covered, or a standing tile's face together with its top."""
        short, long = sorted(abs(self.outline[1:]))
        return bool(long < 1.2 * short and long < 1.16)

    @property
    def face(self) -> Pixels:
        """With nothing that lies beside it."""
        margin = (_VIEW_SIDE - _FACE_SIDE) // 2
        return self.view[margin:-margin, margin:-margin]

    @property
    def place(self) -> complex:
        return complex(self.outline[0])

    @cached_property
    def spots(self) -> Places:
        return spots_on(self.outline)


def spots_on(outlines: Places) -> Places:
    """Nine places spread over each tile."""
    return np.asarray(outlines @ SPOTS.T)


class PatchReader:
    """It learns from its first few faces whether the set is a black one.

    `sizes` are those of the latest plain faces in the middle of the table, which ought to be 1.
    """

    def __init__(self, recogniser: Recogniser) -> None:
        self._recogniser, self._black_votes = recogniser, 0
        self.sizes: deque[float] = deque(maxlen=9)

    @property
    def black_tiles(self) -> bool:
        return self._black_votes > 0

    def read(
        self,
        bgr: Pixels,
        plane: Plane,
        places: Places,
        wanted: Callable[[Places], NDArray[np.bool_]],
        taught: TaughtSet | None,
        closer: bool = False,
    ) -> list[Piece]:
        """Of the outlines found round these places, only those that are `wanted` are named."""
        width, middle = plane.face_width(complex(places.mean())), as_pairs(plane.pixels(places))
        reach = [middle.min(axis=0) - _MARGIN * width, middle.max(axis=0) + _MARGIN * width]
        (left, top), (right, bottom) = np.clip(reach, 0, bgr.shape[1::-1]).astype(int).tolist()
        if min(right - left, bottom - top) < width:
            return []
        rgb = np.ascontiguousarray(bgr[top:bottom, left:right, ::-1])
        matrix = plane.matrix @ np.array([[1, 0, left], [0, 1, top], [0, 0, 1]])

        scale = (_CLOSER_WIDTH if closer else _SHOWN_WIDTH) / width
        usual = median(self.sizes) if len(self.sizes) > 2 else 1.0

        def see(pixels: Pixels) -> list[SeenTile]:
            picture = Pyramid(pixels)
            found = glance(self._recogniser.finder, picture, (0, 0, picture.width, picture.height), scale)
            found = _strips_joined(found, matrix)
            outlines = outlines_through(matrix, found.shapes)
            pooled = (found.face > 0.9) & (radius_of(outlines[:, 0]) < plane.edge / 2)
            self.sizes.extend(np.sqrt(_areas(outlines[pooled])))
            found = found[
                (found.face + found.back > WORTH_NAMING) & _lie_flat(outlines, plane, usual) & wanted(outlines)
            ]
            return list(self._recogniser.name(picture, found, taught).tiles) if len(found.shapes) else []

        was_black, picture = self.black_tiles, Pyramid(rgb)
        seen = see(negative(rgb) if was_black else rgb)
        if abs(self._black_votes) < _SURE_OF_SHADE:
            other = see(rgb if was_black else negative(rgb)) if closer and not seen else []
            self._black_votes += _black_vote(picture, seen or [tile for tile in other if not tile.doubtful])
            if was_black != self.black_tiles:
                seen = other or see(rgb if was_black else negative(rgb))
        shapes = _shapes(seen)
        crops = map(np.copy, picture.crops(shapes, _VIEW_SIDE, STORED_REACH))  # a kept one must not hold the rest
        return [Piece(*each) for each in zip(seen, outlines_through(matrix, shapes), crops, strict=True)]

    def mirror_odds(self, piece: Piece) -> float:
        """The log odds that this face is a mirror image. One that is symmetrical says nothing."""
        whole = np.divide([[[_VIEW_SIDE, _VIEW_SIDE], [_FACE_SIDE, 0], [0, _FACE_SIDE]]], 2).astype(np.float32)
        picture, namer = Pyramid(negative(piece.view) if self.black_tiles else piece.view), self._recogniser.namer
        shown, turned_back = (namer.glance(picture.crops(each)).mirror_odds for each in (whole, other_handed(whole)))
        return (shown - turned_back) / 2


def _strips_joined(found: Found, matrix: Matrix) -> Found:
    """The finder also knows fanned cards, and can take the rows of a face's dots for those."""
    outlines = outlines_through(matrix, found.shapes)
    strips = (_areas(outlines) < _FLAT[0, 0] ** 2) & (found.face > 0.3)
    near = (abs(outlines[:, :1] - outlines[:, 0]) < 0.85) & strips & strips[:, None]
    shapes, face = found.shapes.copy(), found.face.copy()
    while len(near) and (group := near[near.sum(axis=1).argmax()].copy()).sum() > 1:
        first = group.argmax()
        corners = cv2.boxPoints(cv2.minAreaRect(corners_of(found.shapes[group]).reshape(-1, 2)))
        shapes[first], face[group] = shapes_of(np.asarray(corners, np.float32)), 0
        face[first] = found.face[group].max()
        near &= ~group & ~group[:, None]
    return Found(shapes, face, found.back)


def _black_vote(picture: Pyramid, tiles: list[SeenTile]) -> int:
    """However much ink a pale face has, a third of it is bare."""
    if not (faces := [tile for tile in tiles if tile.tile not in (BACK, "5z")]):
        return 0
    greys = picture.samples(_shapes(faces), 24, 0.78).max(axis=3).reshape(len(faces), -1)
    usual, palest = np.quantile(greys, (0.65, 0.98), axis=1)
    return 1 if np.mean(usual < 0.6 * palest) > 0.5 else -1


def _shapes(tiles: list[SeenTile]) -> Shapes:
    return shapes_of(np.array([tile.corners for tile in tiles]).reshape(-1, 4, 2))


def _areas(outlines: Places) -> NDArray[np.float64]:
    return np.asarray(abs((outlines[:, 1].conjugate() * outlines[:, 2]).imag) / TILE_HEIGHT)


def _lie_flat(outlines: Places, plane: Plane, usual: float) -> NDArray[np.bool_]:
    """Nothing stands in the middle of the table, and the faces there give the `usual` size."""
    slack = np.where(radius_of(outlines[:, 0]) < plane.edge / 2, 1.4, 1.0) if plane.trusted else 1.6
    sizes = np.column_stack([np.sqrt(_areas(outlines)), abs(outlines[:, 1:]).max(axis=1, initial=0)])
    least, most = _FLAT * [[min(usual, 1)], [max(usual, 1)]]
    slack = np.sqrt(slack).reshape(-1, 1)
    return np.asarray(((sizes > least / slack) & (sizes < most * slack)).all(axis=1))
