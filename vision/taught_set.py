"""An owner's own set: named pictures of its faces.

The pictures are what is stored, never what a model made of them, so a set outlives any change of model.
"""

import hashlib
import io
import zipfile
import zlib
from collections.abc import Iterable
from functools import cached_property
from typing import Self

import numpy as np

from ..engine.errors import TilesightError
from ..engine.text import Text
from .labels import FACES, INDEX_SIDE
from .pictures.pyramid import Pixels, Pyramid
from .pictures.shapes import index_corners, turned
from .seen import BACK

FORMAT = 1
# A stored picture is a straightened face with a wide margin, and detail enough to read a card's index.
STORED_SIDE, STORED_REACH = 168, 1.4
MOST_PICTURES = 600  # besides corrections, which have a limit for each face
CARD_HEIGHT = 1.5  # in widths

_DAMAGED = Text("This taught set's file is damaged; forget the set and teach it again.")
_NEWER = Text("This set was taught with a newer Tilesight; update Tilesight to use it.")


class TaughtSet:
    """`names` holds the tile that each of `pictures` shows, and `corrected` whether it came from a correction.

    The oldest come first.
    """

    def __init__(self, names: tuple[str, ...], pictures: Pixels, corrected: tuple[bool, ...] | None = None) -> None:
        self.names, self.pictures, self.corrected = names, pictures, corrected or (False,) * len(names)

    @classmethod
    def empty(cls) -> Self:
        return cls((), np.empty((0, STORED_SIDE, STORED_SIDE, 3), np.uint8))

    def __len__(self) -> int:
        return len(self.names)

    @cached_property
    def ids(self) -> tuple[str, ...]:
        """What tells each picture from the others, whatever its place or name."""
        return tuple(hashlib.blake2b(each.tobytes(), digest_size=8).hexdigest() for each in self.pictures)

    def __add__(self, other: "TaughtSet") -> "TaughtSet":
        pictures = np.concatenate([self.pictures, other.pictures])
        return TaughtSet(self.names + other.names, pictures, self.corrected + other.corrected)

    def without(self, which: Iterable[int]) -> "TaughtSet":
        kept = sorted(set(range(len(self.names))).difference(which))
        names, corrected = tuple(self.names[index] for index in kept), tuple(self.corrected[index] for index in kept)
        return TaughtSet(names, self.pictures[kept], corrected)

    def minus(self, other: "TaughtSet") -> "TaughtSet":
        """The lessons that `other` lacks."""
        theirs = set(zip(other.ids, other.names, other.corrected, strict=True))
        ours = zip(self.ids, self.names, self.corrected, strict=True)
        return self.without(index for index, each in enumerate(ours) if each in theirs)

    @property
    def missing(self) -> tuple[str, ...]:
        """The faces not taught, which are read as if there were no lesson."""
        return tuple(face for face in FACES if face not in self.names)

    def to_bytes(self) -> bytes:
        file = io.BytesIO()
        names, corrected = np.array(self.names), np.array(self.corrected)
        np.savez_compressed(file, format=FORMAT, names=names, pictures=self.pictures, corrected=corrected)
        return file.getvalue()

    @classmethod
    def from_bytes(cls, data: bytes) -> Self:
        try:
            with np.load(io.BytesIO(data), allow_pickle=False) as stored:
                version = int(stored["format"])
                if version <= FORMAT:
                    names, pictures = tuple(map(str, stored["names"])), stored["pictures"]
                    corrected = tuple(map(bool, stored.get("corrected", [False] * len(names))))
        except (
            OSError,
            ValueError,
            KeyError,
            TypeError,
            EOFError,
            RuntimeError,
            zipfile.BadZipFile,
            zlib.error,
        ) as error:
            raise TilesightError("damaged_set", _DAMAGED) from error
        if version > FORMAT:
            raise TilesightError("newer_set", _NEWER)
        side = pictures.shape[1] if pictures.ndim == 4 else 0
        fits = side and pictures.shape == (len(names), side, side, 3) and pictures.dtype == np.uint8
        if not names or not fits or len(corrected) != len(names) or not set(names) <= {*FACES, BACK}:
            raise TilesightError("damaged_set", _DAMAGED)
        return cls(names, np.array([Pyramid(each).resized(STORED_SIDE, STORED_SIDE) for each in pictures]), corrected)

    def views(self, which: Iterable[int], shown: float = 1.0, turns: int = 4) -> Pixels:
        """Crops for the namer at each quarter turn: of whole faces, or of a share of their width from the left."""
        half, middle = STORED_SIDE / 2 / STORED_REACH, STORED_SIDE / 2
        face = np.array([[[middle - half * (1 - shown), middle], [half * shown, 0], [0, half]]] * turns, np.float32)
        return np.concatenate([Pyramid(self.pictures[index]).crops(turned(face, -np.arange(turns))) for index in which])

    def index_views(self, which: Iterable[int]) -> Pixels:
        """Crops for the indexer. The pictures are square, so the cards are taken to be of the usual shape."""
        half, squeeze = STORED_SIDE / 2 / STORED_REACH, np.array([CARD_HEIGHT, 1], np.float32)
        corner = index_corners(np.array([[[0, 0], [half / CARD_HEIGHT, 0], [0, half]]], np.float32)) * squeeze
        corner[:, 0] += STORED_SIDE / 2
        return np.concatenate([Pyramid(self.pictures[index]).crops(corner, INDEX_SIDE) for index in which])
