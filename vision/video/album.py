"""Small pictures of what was done with each tile.

Only faces that lay flat on the table are sharp. All else is kept too coarse to show a hidden tile.
"""

from collections import OrderedDict, deque
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from ...engine.tiles.sights import Change
from ..pictures.pyramid import Pixels, negative
from ..taught_set import STORED_SIDE, TaughtSet
from .arms import REMEMBERED
from .backdrop import CELLS, Backdrop
from .mirror import Mirror
from .pieces import PatchReader, Piece
from .plane import Plane, as_pairs

MOST_TILES = 600  # more than come in two hands
_SIDE, _FACE, _PREVIEW = 320, (40, 53), 640  # pixels
_IN_A_ROW = _SIDE // _FACE[0]
_BLUR = 0.6  # tile widths
_MARK = (0, 220, 255)
_CORNERS = np.array([[1, -0.7, -0.7], [1, 0.7, -0.7], [1, 0.7, 0.7], [1, -0.7, 0.7]])


@dataclass(frozen=True)
class _Entry:
    """`scene` is the table at the moment when the tile was put down."""

    piece: Piece
    scene: Pixels
    time: float


class Album:
    """Tiles are known by the keys of `Lying`."""

    def __init__(self, mirror: Mirror, reader: PatchReader) -> None:
        self._mirror, self._reader = mirror, reader
        self._scenes: deque[tuple[float, Pixels]] = deque()
        self._entries: OrderedDict[int, _Entry] = OrderedDict()

    def remember(self, backdrop: Backdrop) -> None:
        self._scenes.append((backdrop.time, _coarse(backdrop)))
        while self._scenes[0][0] < backdrop.time - REMEMBERED:
            self._scenes.popleft()

    def add(self, change: Change, piece: Piece, backdrop: Backdrop) -> None:
        if change.kind != "came":
            return
        then = next((scene for time, scene in self._scenes if time == change.time), None)
        self._entries[change.lying.key] = _Entry(piece, _coarse(backdrop) if then is None else then, change.time)
        if len(self._entries) > MOST_TILES:
            self._entries.popitem(last=False)

    def picture(self, keys: Iterable[int]) -> bytes | None:
        """A JPEG of the table with the arm that laid these tiles, their places marked, and their faces below."""
        entries = [entry for key in keys if (entry := self._entries.get(key))]
        if not entries:
            return None
        scene = max(entries, key=lambda entry: entry.time).scene
        rows = -(-len(entries) // _IN_A_ROW)
        picture = np.full((_SIDE + rows * _FACE[1], _SIDE, 3), 255, np.uint8)
        table = cv2.resize(scene, (_SIDE, _SIDE), interpolation=cv2.INTER_CUBIC)
        for number, entry in enumerate(entries):
            corners = _CORNERS @ entry.piece.outline * (_SIDE * CELLS / 2 / len(scene)) + _SIDE * (0.5 + 0.5j)
            cv2.polylines(table, [as_pairs(corners).round().astype(np.int32)], True, _MARK, 2, cv2.LINE_AA)
            top, left = _SIDE + number // _IN_A_ROW * _FACE[1], number % _IN_A_ROW * _FACE[0]
            face = cv2.resize(self._righted(entry.piece.face), _FACE)
            picture[top : top + _FACE[1], left : left + _FACE[0]] = face[..., ::-1]
        picture[:_SIDE] = self._righted(np.asarray(table, np.uint8))
        return _jpeg(picture)

    def lesson(self, key: int, name: str) -> TaughtSet | None:
        """That tile's face under the name that the players gave it, to be added to their set."""
        if not (entry := self._entries.get(key)):
            return None
        view = self._righted(entry.piece.view)
        view = negative(view) if self._reader.black_tiles else view
        return TaughtSet((name,), np.array([cv2.resize(view, (STORED_SIDE, STORED_SIDE))]), (True,))

    def _righted(self, pixels: Pixels) -> Pixels:
        return np.ascontiguousarray(pixels[:, ::-1]) if self._mirror.mirrored else pixels


def preview(bgr: Pixels, plane: Plane | None, lying: Sequence[Piece]) -> bytes:
    """A JPEG of a whole frame, for aiming the camera."""
    scale = _PREVIEW / max(bgr.shape)
    sharp = cv2.resize(bgr, None, None, scale, scale, cv2.INTER_AREA)
    picture = cv2.GaussianBlur(sharp, (0, 0), _BLUR * (plane.face_width() * scale if plane else _PREVIEW / 30))
    shown = np.zeros(sharp.shape[:2], np.uint8)
    for piece in lying if plane else ():
        assert plane
        corners = plane.pixels(_CORNERS * [1, 0.7, 0.7] @ piece.outline) * scale
        cv2.fillConvexPoly(shown, as_pairs(corners).round().astype(np.int32), 1)
    return _jpeg(np.where(shown[..., None], sharp, picture))


def _jpeg(bgr: Pixels) -> bytes:
    return cv2.imencode(".jpg", bgr, (cv2.IMWRITE_JPEG_QUALITY, 80))[1].tobytes()


def _coarse(backdrop: Backdrop) -> Pixels:
    return np.asarray(cv2.GaussianBlur(backdrop.small, (0, 0), _BLUR * CELLS), np.uint8)[::2, ::2].copy()
