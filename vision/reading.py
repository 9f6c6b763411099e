"""What a picture was read as."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Literal, Self

from ..engine.errors import TilesightError
from ..engine.text import Text
from ..engine.tiles.deck import Deck
from ..engine.tiles.hand import Hand
from ..engine.tiles.notation import LooseTiles
from ..engine.tiles.tile import Tile, tile
from .doubt.reasons import Doubt, Flaw
from .seen import SeenTile


class FaceDownError(TilesightError):
    """The hand cannot be read, because the tile at this index of the reading is face down."""

    def __init__(self, index: int, number: int) -> None:
        message = Text("Tile {number} of the hand is face down; turn it over, or say which tile it is.")
        super().__init__("face_down", message.format(number=number))
        self.index, self.args = index, (index, number)  # `args` are what a copy or a pickle is made from


@dataclass(frozen=True)
class TileGroup:
    """One part of the hand. `tiles` are indices of the reading's tiles."""

    kind: Literal["standing", "winning", "meld", "concealed_kong", "egg", "flowers"]
    tiles: tuple[int, ...]


@dataclass(frozen=True)
class Reading:
    """Every tile in a picture, the hand that some of them form, and what is in doubt.

    Places are in pixels of the upright original, whose width and height are `size`. Where there is no `hand`,
    `problem` says why. `laid_down` is true for a whole hand, or one a tile short, in tidy rows. `discards` are the
    faces in view that are clearly read and not the hand's. `indicators` are rows of tiles, by their indices, that lie
    as those do in a game that has them.
    """

    tiles: tuple[SeenTile, ...]
    size: tuple[int, int]
    hand: Hand | None = None
    groups: tuple[TileGroup, ...] = ()
    doubts: tuple[Doubt, ...] = ()
    problem: TilesightError | None = field(default=None, compare=False)
    laid_down: bool = False
    discards: tuple[Tile, ...] = ()
    indicators: tuple[tuple[int, ...], ...] = field(default=(), kw_only=True)
    # What a correction needs in order to lay the hand out again.
    flaws: tuple[Flaw, ...] = field(default=(), repr=False)
    deck: Deck | None = field(default=None, repr=False)
    _numbers: tuple[int, ...] = field(default=(), repr=False)

    @property
    def numbers(self) -> tuple[int, ...]:
        """What people call each tile. They count from 1, with a gap wherever a tile was removed."""
        return self._numbers or tuple(range(1, len(self.tiles) + 1))

    def numbered(self, numbers: Sequence[int]) -> Self:
        """The same reading with its tiles called by these numbers."""
        if tuple(numbers) == self.numbers:
            return self
        doubts = tuple(each.renumbered(self.tiles, numbers) for each in self.doubts)
        problem = self.problem
        if isinstance(problem, FaceDownError):
            problem = FaceDownError(problem.index, numbers[problem.index])
        return replace(self, doubts=doubts, problem=problem, _numbers=tuple(numbers))

    @property
    def sure(self) -> bool:
        """No tile is doubtful and none seems to be missing."""
        return bool(self.tiles) and all(doubt.id == "which_hand" for doubt in self.doubts)

    @property
    def hand_doubts(self) -> tuple[Doubt, ...]:
        return tuple(doubt for doubt in self.doubts if doubt.of_hand)

    @property
    def hand_sure(self) -> bool:
        """Nothing that could change the hand is in doubt. A doubtful discard does not count."""
        return self.hand is not None and not self.hand_doubts

    def require_hand(self) -> Hand:
        if self.hand is None:
            raise self.problem or ValueError("this reading has no hand")
        return self.hand

    def loose_tiles(self, indices: Sequence[int]) -> LooseTiles:
        seen = [self.tiles[index] for index in indices]
        return LooseTiles(tuple(tile(each.tile) for each in seen), tuple(tile(each.tile) for each in seen if each.red))

    def to_json(self) -> dict[str, object]:
        numbers = self.numbers
        group_of = {index: number for number, group in enumerate(self.groups) for index in group.tiles}
        deck = self.deck or Deck()
        return {
            "tiles": [_tile_json(seen, numbers[index], group_of.get(index)) for index, seen in enumerate(self.tiles)],
            "hand": self.hand and deck.written(self.hand),
            "sure": self.sure,
            "hand_with_doubts": self.hand and deck.written(self.hand, doubts=True),
            "hand_sure": self.hand_sure,
            "size": list(self.size),
            "groups": [{"kind": group.kind, "tiles": list(group.tiles)} for group in self.groups],
            "doubts": [doubt.to_json() for doubt in self.doubts],
            "problem": self.problem and {"id": self.problem.id, **self.problem.text.to_json()},
            "laid_down": self.laid_down,
            "discards": list(map(str, self.discards)),
            "indicators": [{"tiles": list(row), "notation": str(self.loose_tiles(row))} for row in self.indicators],
        }


def _tile_json(seen: SeenTile, number: int, group: int | None) -> dict[str, object]:
    return {
        "number": number,
        "tile": seen.tile,
        "confidence": round(float(seen.confidence), 4),
        "box": [round(float(edge), 1) for edge in seen.box],
        "corners": [[round(float(x), 1), round(float(y), 1)] for x, y in seen.corners],
        "direction": round(seen.direction) % 360,
        "choices": [{"tile": name, "confidence": round(float(chance), 4)} for name, chance in seen.choices],
        "doubtful": bool(seen.doubtful),
        "red": bool(seen.red),
        "group": group,
    }
