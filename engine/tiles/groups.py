"""Sets and pairs as a scorer sees them: every tile is a real face, whatever jokers stood in."""

from dataclasses import dataclass, field
from functools import cache
from typing import Literal

from .tile import FACES, Tile, format_tiles

GroupKind = Literal["chow", "pung", "kong", "egg", "pair"]
_SIZES = {"pair": 2, "pung": 3, "kong": 4}


@dataclass(frozen=True, slots=True)
class Group:
    """One set or pair of a split hand.

    `laid` is true for anything on the table, concealed kongs and eggs included; `exposed` only for what was claimed.
    `tile` is the lowest tile, and `is_pung` is true for a kong too.
    """

    kind: GroupKind
    tiles: tuple[Tile, ...]
    laid: bool = False
    exposed: bool = False
    tile: Tile = field(init=False, compare=False)
    is_chow: bool = field(init=False, compare=False)
    is_pung: bool = field(init=False, compare=False)
    is_kong: bool = field(init=False, compare=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "tile", self.tiles[0])
        object.__setattr__(self, "is_chow", self.kind == "chow")
        object.__setattr__(self, "is_pung", self.kind in ("pung", "kong"))
        object.__setattr__(self, "is_kong", self.kind == "kong")

    def __str__(self) -> str:
        return format_tiles(self.tiles)


@cache
def group(kind: GroupKind, lowest: Tile, laid: bool = False, exposed: bool = False) -> Group:
    """The chow, pung, kong or pair that starts at a tile."""
    tiles = FACES[lowest : lowest + 3] if kind == "chow" else (lowest,) * _SIZES[kind]
    return Group(kind, tiles, laid, exposed)


def starts_chow(tile: Tile) -> bool:
    return tile.is_suited and tile.rank <= 7


PAIRS = tuple(group("pair", face) for face in FACES)
PUNGS = tuple(group("pung", face) for face in FACES)
CHOWS = {face: group("chow", face) for face in FACES if starts_chow(face)}


@cache
def sets_holding(faces: tuple[Tile, ...], size: int) -> tuple[Group, ...]:
    """Every set of `size` tiles that holds these faces, the rest being jokers."""
    if size == 4:
        candidates = [group("kong", face) for face in FACES]
    else:
        candidates = [*PUNGS, *CHOWS.values()] if size == 3 else []
    return tuple(each for each in candidates if all(each.tiles.count(face) >= faces.count(face) for face in faces))
