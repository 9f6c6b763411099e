"""An owner's own set: pictures of its faces, and how they change a reading.

The pictures are what is stored, never what a model made of them, so a set outlives any change of model.
"""

import io
import weakref
import zipfile
import zlib
from dataclasses import dataclass
from typing import Self

import numpy as np

from ..engine.errors import TilesightError
from ..engine.text import Text
from .labels import BONUS, CLASSES, FACES
from .namer import Floats, Named, Namer, softmax
from .pyramid import Pixels, Pyramid
from .seen import BACK
from .shapes import Shapes, turned

FORMAT = 1
# A stored picture is a straightened face with more detail and margin than today's namer uses.
STORED_SIDE, STORED_REACH = 112, 1.4
MOST_PICTURES = 600

ALIKE = 0.6  # looks this alike are as likely the same face as not
OVERRULING = 0.85
SPREAD = 0.035
# Of overlapping cards only a strip shows. Where outlines are this narrow, compare with such strips too.
NARROW, STRIPS = 0.56, (0.3, 0.4, 0.53, 0.7)
FAMILIAR = 0.8  # the models need no help with a taught face that they name this surely

_DAMAGED = Text(
    "This taught set's file is damaged; forget the set and teach it again.", "这副牌的文件已损坏；请删除后重新教一遍。"
)
_NEWER = Text(
    "This set was taught with a newer Tilesight; update Tilesight to use it.",
    "这副牌是用更新版本的 Tilesight 教的；请先升级。",
)


@dataclass(frozen=True)
class _Memory:
    """What one namer makes of a set."""

    looks: Floats  # by picture, then quarter turn
    classes: np.ndarray
    familiar: np.ndarray  # by class


class TaughtSet:
    """`names` holds the tile that each of `pictures` shows."""

    def __init__(self, names: tuple[str, ...], pictures: Pixels) -> None:
        self.names, self.pictures = names, pictures
        self._memories: weakref.WeakKeyDictionary[Namer, dict[bool, _Memory]] = weakref.WeakKeyDictionary()

    @classmethod
    def cut_from(cls, picture: Pyramid, shapes: Shapes, names: tuple[str, ...]) -> Self:
        return cls(names, picture.crops(shapes, STORED_SIDE, STORED_REACH))

    def __add__(self, other: "TaughtSet") -> "TaughtSet":
        return TaughtSet(self.names + other.names, np.concatenate([self.pictures, other.pictures]))

    @property
    def missing(self) -> tuple[str, ...]:
        """The faces not taught, which are read as if there were no lesson."""
        return tuple(face for face in FACES if face not in self.names)

    def to_bytes(self) -> bytes:
        file = io.BytesIO()
        np.savez_compressed(file, format=FORMAT, names=np.array(self.names), pictures=self.pictures)
        return file.getvalue()

    @classmethod
    def from_bytes(cls, data: bytes) -> Self:
        try:
            with np.load(io.BytesIO(data), allow_pickle=False) as stored:
                version = int(stored["format"])
                if version <= FORMAT:
                    names, pictures = tuple(map(str, stored["names"])), stored["pictures"]
        except (OSError, ValueError, KeyError, TypeError, EOFError, zipfile.BadZipFile, zlib.error) as error:
            raise TilesightError("damaged_set", _DAMAGED) from error
        if version > FORMAT:
            raise TilesightError("newer_set", _NEWER)
        fits = pictures.shape == (len(names), STORED_SIDE, STORED_SIDE, 3) and pictures.dtype == np.uint8
        if not names or not fits or not set(names) <= {*FACES, BACK}:
            raise TilesightError("damaged_set", _DAMAGED)
        return cls(names, pictures)

    def _views(self, namer: Namer, which: np.ndarray, shown: float) -> Named:
        """The namer's glance at each quarter turn of some pictures, or of a share of their width from the left."""
        half, middle = STORED_SIDE / 2 / STORED_REACH, STORED_SIDE / 2
        face = np.array([[[middle - half * (1 - shown), middle], [half * shown, 0], [0, half]]] * 4, np.float32)
        views = turned(face, -np.arange(4))
        return namer.glance(np.concatenate([Pyramid(picture).crops(views) for picture in self.pictures[which]]))

    def glances(self, namer: Namer) -> tuple[Floats, Floats]:
        """For each picture, the namer's chances, and its look at each quarter turn."""
        named = self._views(namer, np.arange(len(self.names)), 1)
        return named.chances.reshape(len(self.names), 4, -1).mean(axis=1), named.looks.reshape(len(self.names), 4, -1)

    def _memory(self, namer: Namer, with_strips: bool) -> _Memory:
        memories = self._memories.setdefault(namer, {})
        if not memories:
            chances, looks = self.glances(namer)
            classes = np.array([CLASSES.index(name) for name in self.names])
            familiar = np.ones(len(CLASSES), bool)
            familiar[classes[_as_kinds(chances)[np.arange(len(classes)), classes] < FAMILIAR]] = False
            memories[False] = _Memory(looks, classes, familiar)
        whole = memories[False]
        strange = np.nonzero(~whole.familiar[whole.classes])[0]
        if not with_strips or not len(strange):
            return whole
        if True not in memories:
            strips = [self._views(namer, strange, shown).looks.reshape(len(strange), 4, -1) for shown in STRIPS]
            classes = np.concatenate([whole.classes, np.tile(whole.classes[strange], len(STRIPS))])
            memories[True] = _Memory(np.concatenate([whole.looks, *strips]), classes, whole.familiar)
        return memories[True]

    def recall(self, namer: Namer, named: Named, shapes: Shapes) -> tuple[Named, Floats]:
        """`named` in the light of the lessons, and how likely each crop is to be one of the taught faces."""
        edges = np.linalg.norm(shapes[:, 1:], axis=2)
        memory = self._memory(namer, with_strips=bool((edges.min(axis=1) < NARROW * edges.max(axis=1)).any()))
        by_turn = (named.looks @ memory.looks.reshape(-1, memory.looks.shape[2]).T).reshape(len(named.looks), -1, 4)
        likeness = np.full((len(CLASSES), len(by_turn)), -1, np.float32)
        np.maximum.at(likeness, memory.classes, by_turn.max(axis=2).T)
        # Where the models know a taught face well, their opinion of whether this is that face still counts.
        opinion = np.where(memory.familiar, np.log(_as_kinds(named.chances) + 1e-4), 0)
        scores = (likeness.T - ALIKE) / SPREAD + opinion
        shares = softmax(np.column_stack([scores, _untaught_score(named.chances, memory)]).astype(np.float32))
        untaught = shares[:, -1:]
        best = by_turn.reshape(len(by_turn), -1).argmax(axis=1)
        turned_by_lesson = (untaught < 0.5) & ~memory.familiar[memory.classes[best // 4], None]
        turns = np.where(turned_by_lesson, np.eye(4, dtype=np.float32)[best % 4], named.turns)
        return Named(shares[:, :-1] + untaught * named.chances, turns, named.looks), 1 - untaught[:, 0]


def _untaught_score(chances: Floats, memory: _Memory) -> Floats:
    """What the models name surely as a face that had no lesson takes a very close likeness to overrule."""
    without_lesson = np.isin(np.arange(len(FACES)), memory.classes, invert=True)
    sure = (chances[:, : len(FACES)] * without_lesson).max(axis=1)
    score: Floats = sure**4 * (OVERRULING - ALIKE) / SPREAD
    return score


def _as_kinds(chances: Floats) -> Floats:
    """Each flower gets the chance of being any flower, so that its number comes from the lesson alone."""
    kinds = chances.copy()
    kinds[:, BONUS] = chances[:, BONUS].sum(axis=1, keepdims=True)
    return kinds
