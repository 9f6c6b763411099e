"""Work out how the table lies in a picture, from its cloth and from the tiles on it.

Either may be missing: a cloth can fill the picture or match the floor, and a table can be bare.
"""

import numpy as np

from ...engine.tiles.sights import Trouble
from ..networks.finder import Finder
from ..networks.votes import Found
from ..pictures.pyramid import Pixels, Pyramid
from ..pictures.shapes import side_by_side, sizes_of
from .cloth import Cloth
from .extent import USUAL_EDGE, middle_and_edge
from .glancing import glance
from .perspective import Clues, fit_view
from .plane import Matrix, Places, Plane, as_complex, as_pairs, moved, through

SMALLEST_FACE = 22  # pixels across
_SHOWN = 1000  # pixels across the picture's shorter side
_FEW_TILES, _ENOUGH = 3, 12
_LIKELY, _PLAIN_FACE, _FEWEST_ACROSS = 0.4, 0.8, 19
_PLAYED_ON = 11.5  # this much of every table must be in view


def survey(rgb: Pixels, finder: Finder) -> Plane | None:
    """None if the picture shows neither tiles nor the edges of a table."""
    picture = Pyramid(rgb)
    size, cloth, tiles = complex(picture.width, picture.height), Cloth(picture), _tiles(picture, finder)
    if max(len(tiles.shapes), len(cloth.rows)) < _FEW_TILES and not cloth.has_corners:
        return None
    among_rows = cloth.among_rows(as_complex(tiles.shapes[:, 0]))
    if among_rows.sum() >= _ENOUGH or (cloth.has_corners and len(cloth.rows) >= 4):
        tiles = tiles[among_rows]  # the others are a pattern on the floor
    steps, faces = _steps(tiles), _edges_of_faces(tiles)
    steps = steps if len(steps) >= _ENOUGH else steps[:0]
    fit = fit_view(Clues(steps, faces, cloth.edges), size)
    matrix = _right_way_up(fit.matrix if len(faces) > _FEW_TILES else _as_square(fit.matrix, steps, cloth.rows), size)
    middle, edge, centred = middle_and_edge(matrix, cloth, steps, size)
    plane = Plane(moved(-middle) @ matrix, edge, min(fit.measures, fit.straight) >= _ENOUGH, centred)
    return plane if len(steps) or len(faces) else plane.scaled(USUAL_EDGE / edge)


def guessed_plane(width: int, height: int) -> Plane:
    """A table that just fills the picture."""
    scale = 2 * USUAL_EDGE / min(width, height)
    return Plane(np.diag([scale, scale, 1]) @ moved(-complex(width, height) / 2), USUAL_EDGE, trusted=False)


def fault_of_view(plane: Plane, width: int, height: int) -> Trouble | None:
    if not plane.trusted:
        return None
    if plane.face_width() < SMALLEST_FACE:
        return "too_small"
    needed = as_pairs(plane.pixels(max(_PLAYED_ON, min(plane.edge, USUAL_EDGE) - 3) * 1j ** np.arange(4)))
    return "out_of_view" if ((needed < 0) | (needed > (width, height))).any() else None


def _tiles(picture: Pyramid, finder: Finder) -> Found:
    """Faces, and backs that lie in rows. Small ones in a large picture are found only by a closer look."""
    looks = []
    for share in (1.0, 0.5):
        left, top = picture.width * (1 - share) / 2, picture.height * (1 - share) / 2
        right, bottom = picture.width - left, picture.height - top
        found = glance(finder, picture, (left, top, right, bottom), _SHOWN / min(right - left, bottom - top))
        found = found[found.belief > _LIKELY]
        fit_in = sizes_of(found.shapes) < min(picture.width, picture.height) / _FEWEST_ACROSS
        found = found[fit_in] if fit_in.sum() >= _ENOUGH else found  # a floor has larger squares
        looks.append(found[side_by_side(found.shapes, found.shapes).any(axis=1) | (found.face > _PLAIN_FACE)])
        if len(looks[-1].shapes) >= _ENOUGH:
            break
    return max(looks, key=lambda found: len(found.shapes))


def _steps(tiles: Found) -> Places:
    """From a tile to the next, where the row goes on."""
    centres = as_complex(tiles.shapes[:, 0])
    apart = np.where(side_by_side(tiles.shapes, tiles.shapes), abs(centres[:, None] - centres), np.inf)
    steps = centres[np.argwhere(apart < 1.5 * apart.min(axis=1, keepdims=True, initial=np.inf))]
    ways = np.diff(steps)
    goes_on = (steps[:, 1:] == steps[:, 0]) & (abs(ways - ways.T) < 0.25 * abs(ways))
    return np.asarray(steps[goes_on.any(axis=1)])


def _edges_of_faces(tiles: Found) -> Places:
    """Of those that lie apart. In a row they may be standing, and so look shorter than they are."""
    outlines = as_complex(
        tiles.shapes[(tiles.face > _PLAIN_FACE) & ~side_by_side(tiles.shapes, tiles.shapes).any(axis=1)]
    )
    return np.asarray((outlines[:, :1, None] + outlines[:, 1:, None] * [-1, 1]).reshape(-1, 2))


def _as_square(matrix: Matrix, steps: Places, rows: Places) -> Matrix:
    """Where tiles were measured along one axis at most, the table's being square gives the other."""
    ways = np.abs(as_pairs(np.diff(through(matrix, steps))[:, 0]))
    measured = np.bincount(ways.argmax(axis=1), minlength=2)
    if measured.min() > _FEW_TILES or len(rows) < 4:
        return matrix
    spans = np.ptp(as_pairs(through(matrix, rows).mean(axis=1)), axis=0)
    stretch = spans[measured.argmax()] / np.maximum(spans, 1)
    return np.asarray(np.diag([*stretch, 1]) @ matrix) if np.abs(np.log(stretch + 1e-9)).max() < 0.35 else matrix


def _right_way_up(matrix: Matrix, size: complex) -> Matrix:
    """Turned by quarters, so that the bottom of the picture is as near the bottom as may be."""
    turns = 1j ** np.arange(4)
    turn = turns[(turns * np.diff(through(matrix, [size / 2, size / 2 + 1j]))).imag.argmax()]
    return np.asarray([[turn.real, -turn.imag, 0], [turn.imag, turn.real, 0], [0, 0, 1]] @ matrix)
