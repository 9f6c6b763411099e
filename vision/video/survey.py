"""Work out how the table lies in a picture, from its cloth and from the shapes of the tiles on it.

Either may be missing: a cloth can fill the picture or match the floor, and a table can be bare.
"""

import cv2
import numpy as np
from numpy.typing import NDArray

from ...engine.tiles.sights import Trouble
from ..networks.finder import CLEAR, Finder
from ..pictures.pyramid import Pixels, Pyramid
from ..pictures.shapes import Shapes, side_by_side, sizes_of
from .plane import TILE_HEIGHT, Matrix, Places, Plane, as_complex, as_pairs, outlines_through, through

USUAL_EDGE, EDGES = 16.5, (11.0, 25.0)  # tile widths from the middle of a table to its edge
SMALLEST_FACE = 22  # pixels across
_FEW_TILES, _ENOUGH_TILES = 3, 16
_SHORT_SIDE = 180  # of the picture in which the cloth is looked for
_SAME_SIZE, _SAME_SHAPE = 0.035, 0.25
_MOST_PERSPECTIVE = 0.6  # how much nearer things can be, a picture's height away
_PLAYED_ON = 11.5  # this much of every table must be in view


def survey(rgb: Pixels, finder: Finder) -> Plane | None:
    """None if the picture shows neither tiles nor the edges of a table."""
    picture = Pyramid(rgb)
    size = complex(picture.width, picture.height)
    cloth, things = _cloth(picture)
    corners, shapes = _corners(cloth, size), _tiles(picture, finder)
    if corners is not None:
        matrix = np.asarray(cv2.getPerspectiveTransform(as_pairs(corners), as_pairs(_square(USUAL_EDGE))), np.float64)
        on_cloth = np.abs(as_pairs(outlines_through(matrix, shapes)[:, 0])).max(axis=1, initial=0) < USUAL_EDGE
        if on_cloth.sum() >= len(shapes) / 2:
            shapes = shapes[on_cloth]
        else:  # a mat or a console in the middle of the table
            corners = None
    if len(shapes) < _FEW_TILES:
        return None if corners is None else Plane(matrix, USUAL_EDGE, trusted=False)
    if corners is None:
        matrix = _without_perspective(shapes, size)
    stretch, alike = _stretch(outlines_through(matrix, shapes))
    matrix = stretch @ matrix
    edges = outlines_through(matrix, shapes[alike])[:, 1:]
    in_line = np.mean((edges / abs(edges)) ** 4)
    if corners is not None:
        edges = np.diff(through(matrix, corners))
    matrix = _squared_up(matrix, edges, size)
    middle, edge = _middle(matrix, cloth, things, size)
    trusted = alike.sum() >= _ENOUGH_TILES and (corners is not None or abs(in_line) > 0.4)
    return Plane(_moved(-middle) @ matrix, edge, bool(trusted))


def guessed_plane(width: int, height: int) -> Plane:
    """A table that just fills the picture."""
    scale = 2 * USUAL_EDGE / min(width, height)
    return Plane(np.diag([scale, scale, 1]) @ _moved(-complex(width, height) / 2), USUAL_EDGE, trusted=False)


def fault_of_view(plane: Plane, width: int, height: int) -> Trouble | None:
    if not plane.trusted:
        return None
    if plane.face_width() < SMALLEST_FACE:
        return "too_small"
    needed = as_pairs(plane.pixels(max(_PLAYED_ON, plane.edge - 3) * 1j ** np.arange(4)))
    return "out_of_view" if ((needed < 0) | (needed > (width, height))).any() else None


def _square(reach: float) -> Places:
    return np.array([-1 - 1j, 1 - 1j, 1 + 1j, -1 + 1j], np.complex128) * reach


def _moved(by: complex) -> Matrix:
    return np.array([[1, 0, by.real], [0, 1, by.imag], [0, 0, 1]])


def _tiles(picture: Pyramid, finder: Finder) -> Shapes:
    """Faces, and backs that lie in rows. Small ones in a large picture are found only by a closer look."""
    shapes = np.zeros((0, 3, 2), np.float32)
    for share in (1.0, 0.5):
        left, top = picture.width * (1 - share) / 2, picture.height * (1 - share) / 2
        right, bottom = picture.width - left, picture.height - top
        found = finder.glance(picture, (left, top, right, bottom), 1000 / (bottom - top))
        found = found[found.belief > CLEAR]
        found = found[side_by_side(found.shapes, found.shapes).any(axis=1) | (found.face > 0.8)]
        shapes = max(shapes, found.shapes, key=len)
        if len(shapes) >= _ENOUGH_TILES:
            break
    return shapes


def _cloth(picture: Pyramid) -> tuple[Places, Places]:
    """The outline of whatever has the colour of the picture's middle, and the pixels of things that lie on it."""
    shrink = min(picture.width, picture.height) / _SHORT_SIDE
    small = picture.resized(round(picture.width / shrink), round(picture.height / shrink))
    shades = np.log(cv2.medianBlur(small, 3).astype(np.float32) + 16)
    rows, columns = shades.shape[:2]
    apart = shades - np.median(shades[rows // 3 : -rows // 3, columns // 3 : -columns // 3], axis=(0, 1))
    alike = (np.ptp(apart, axis=2) < 0.16) & (np.abs(apart.mean(axis=2)) < 0.35)
    solid = cv2.morphologyEx(alike.astype(np.uint8), cv2.MORPH_OPEN, np.ones((3, 3), np.uint8))
    parts = cv2.connectedComponents(cv2.morphologyEx(solid, cv2.MORPH_CLOSE, np.ones((15, 15), np.uint8)))[1]
    middle = np.bincount(parts[rows // 3 : -rows // 3, columns // 3 : -columns // 3].ravel(), minlength=2)
    cloth = np.argwhere((parts == 1 + middle[1:].argmax()) & alike)[:, ::-1]
    if len(cloth) < _SHORT_SIDE:
        return np.zeros(0, complex), np.zeros(0, complex)
    outline, within = cv2.convexHull(cloth.astype(np.int32)), np.zeros((rows, columns), np.uint8)
    cv2.fillConvexPoly(within, outline, 1)
    within = np.asarray(cv2.erode(within, np.ones((5, 5), np.uint8), borderValue=(0,)), np.uint8)
    things = cv2.erode(within * (apart.mean(axis=2) > 0.35), np.ones((2, 2), np.uint8))
    return as_complex(outline[:, 0] + 0.5) * shrink, as_complex(np.argwhere(things)[:, ::-1]) * shrink


def _near_border(points: Places, size: complex) -> NDArray[np.bool_]:
    pairs, margin = as_pairs(points), min(size.real, size.imag) / _SHORT_SIDE
    return np.asarray(((pairs < margin) | (pairs > (size.real - margin, size.imag - margin))).any(axis=-1))


def _corners(cloth: Places, size: complex) -> Places | None:
    """Clockwise, if the cloth has four straight sides and they are all in view."""
    if len(cloth) < 4:
        return None
    outline = as_pairs(cloth)
    corners = cv2.approxPolyDP(outline, 0.03 * cv2.arcLength(outline, True), True)[:, 0]
    area = cv2.contourArea(outline)
    if len(corners) != 4 or cv2.contourArea(corners) < 0.93 * area or area < 0.1 * size.real * size.imag:
        return None
    points = as_complex(corners)
    return None if _near_border(points, size).any() else points[np.argsort(np.angle(points - points.mean()))]


def _without_perspective(shapes: Shapes, size: complex) -> Matrix:
    """In a picture of a plane, the cube root of a tile's area changes evenly from one side to the other."""
    centred = np.diag([1 / size.imag, 1 / size.imag, 1]) @ _moved(-size / 2)
    if len(shapes) < _ENOUGH_TILES:
        return centred
    places = np.column_stack([as_pairs(through(centred, as_complex(shapes[:, 0]))), np.ones(len(shapes))])
    nearness = (sizes_of(shapes) / np.median(sizes_of(shapes))) ** (2 / 3)
    ridge = np.diag([0.02, 0.02, 0])  # a single wall says nothing of the way across it

    def fit(which: NDArray[np.intp] | NDArray[np.bool_]) -> Matrix:
        return np.asarray(np.linalg.solve(places[which].T @ places[which] + ridge, places[which].T @ nearness[which]))

    guesses = np.array([fit(each) for each in np.random.default_rng(0).integers(len(shapes), size=(80, 4))])
    agreeing = np.abs(guesses @ places.T / nearness - 1) < _SAME_SIZE
    line = fit(agreeing[agreeing.sum(axis=1).argmax()])
    slope = line[:2] / line[2]
    slope *= np.hypot(*slope) < _MOST_PERSPECTIVE
    return np.asarray([[1, 0, 0], [0, 1, 0], [*slope, 1]] @ centred)


def _stretch(outlines: Places) -> tuple[Matrix, NDArray[np.bool_]]:
    """What makes most outlines the shape of a tile, and which those are. Either edge of one may be its longer."""
    undone = np.linalg.inv(as_pairs(outlines[:, 1:]).astype(np.float64))
    metrics = np.concatenate([undone * sides @ undone.transpose(0, 2, 1) for sides in _either_way()])
    scales = np.sqrt(np.linalg.det(metrics))
    near = np.linalg.norm(metrics[:, None] - metrics, axis=(2, 3)) < _SAME_SHAPE * scales[:, None]
    squeezed = np.trace(metrics, axis1=1, axis2=2) / (2 * scales)
    best = near[(near.sum(axis=1) / squeezed**2).argmax()]
    stretch = np.eye(3)
    stretch[:2, :2] = np.linalg.cholesky(metrics[best].mean(axis=0)).T
    return stretch, np.asarray(best.reshape(2, -1).any(axis=0))


def _either_way() -> Matrix:
    return np.array([[1, TILE_HEIGHT**2], [TILE_HEIGHT**2, 1]])


def _squared_up(matrix: Matrix, edges: Places, size: complex) -> Matrix:
    """Turned so that these edges run along the axes, and the bottom of the picture is as near the bottom as may be."""
    turns = np.exp(-1j * np.angle(np.mean((edges / abs(edges)) ** 4)) / 4) * 1j ** np.arange(4)
    down = np.diff(through(matrix, [size / 2, size / 2 + 1j]))
    turn = turns[(turns * down).imag.argmax()]
    return np.asarray([[turn.real, -turn.imag, 0], [turn.imag, turn.real, 0], [0, 0, 1]] @ matrix)


def _middle(matrix: Matrix, cloth: Places, things: Places, size: complex) -> tuple[complex, float]:
    """On each axis: between the cloth's edges if both are in view, or else between the players' own tiles."""
    middle, edges = as_pairs(through(matrix, size / 2)), []
    for axis in range(2):
        for points, beyond in ((cloth, 0.0), (things, 1.5)):
            along = as_pairs(through(matrix, points))[:, axis]
            if not len(along):
                continue
            at_ends = (along < along.min() + 1) | (along > along.max() - 1)
            half = float(np.ptp(along)) / 2 + beyond
            if EDGES[0] < half < EDGES[1] and _near_border(points[at_ends], size).mean() < 0.5:
                middle[axis] = (along.min() + along.max()) / 2
                edges.append(half)
                break
    return complex(*middle), max(edges, default=USUAL_EDGE)
