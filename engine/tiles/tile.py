"""The tiles. There is one object for each, and it is also that tile's index in a list of counts."""

from collections.abc import Iterable
from itertools import groupby

from ..text import Term, Text, one_after_another

COPIES = 4

SUIT_NAMES = {"m": Text("characters"), "p": Text("dots"), "s": Text("bamboo")}
NUMERALS = (
    Text("1", context="numeral"),
    Text("2", context="numeral"),
    Text("3", context="numeral"),
    Text("4", context="numeral"),
    Text("5", context="numeral"),
    Text("6", context="numeral"),
    Text("7", context="numeral"),
    Text("8", context="numeral"),
    Text("9", context="numeral"),
)
_OTHER_NAMES = {
    "z": (
        Text("East wind"),
        Text("South wind"),
        Text("West wind"),
        Text("North wind"),
        Text("white dragon"),
        Text("green dragon"),
        Text("red dragon"),
    ),
    "f": (
        Text("plum"),
        Text("orchid"),
        Text("chrysanthemum"),
        Text("bamboo flower"),
        Text("spring"),
        Text("summer"),
        Text("autumn"),
        Text("winter"),
    ),
    "j": (Text("joker"),),
}


class Tile(int):
    """A kind of tile: 0-8 characters, 9-17 dots, 18-26 bamboo, 27-33 honours, then flowers and jokers.

    `str()` gives its notation. Get one from `tile("5p")` or the tuples below; never construct one.
    A joker whose meaning is stated is a tile of its own, and `face` is what it stands for.
    """

    suit: str
    rank: int
    name: Text
    face: "Tile"
    is_suited: bool
    is_terminal: bool
    is_honour: bool
    is_wind: bool
    is_dragon: bool
    is_terminal_or_honour: bool
    is_flower: bool
    is_joker: bool

    @property
    def term(self) -> Term:
        return Term("tile", str(self), name=self.name)

    @property
    def spelt_out(self) -> Term:
        """For a message that tells the user what to type."""
        return Term("tile", str(self), Text("{code} ({name})").format(code=str(self), name=self.name), self.name)

    def __str__(self) -> str:
        return f"{self.rank}{self.suit}" if self.face is self else f"1j={self.face}"

    __repr__ = __str__

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)

    def __bool__(self) -> bool:
        return True  # 1m is index 0, and `if hand.winning` must not miss it

    def __reduce__(self) -> tuple[object, tuple[str]]:
        return tile, (str(self),)


_BY_CODE: dict[str, Tile] = {}


def _make(suit: str, rank: int, face: Tile | None = None) -> Tile:
    made = Tile(len(_BY_CODE))
    made.suit, made.rank, made.face = suit, rank, face or made
    made.is_suited = suit in SUIT_NAMES
    made.is_terminal = made.is_suited and rank in (1, 9)
    made.is_honour = suit == "z"
    made.is_wind = made.is_honour and rank <= 4
    made.is_dragon = made.is_honour and rank > 4
    made.is_terminal_or_honour = made.is_terminal or made.is_honour
    made.is_flower = suit == "f"
    made.is_joker = suit == "j"
    if made.is_suited:
        made.name = one_after_another((NUMERALS[rank - 1], SUIT_NAMES[suit]))
    else:
        made.name = _OTHER_NAMES[suit][rank - 1]
    _BY_CODE[str(made)] = made
    return made


SUITED = tuple(_make(suit, rank) for suit in SUIT_NAMES for rank in range(1, 10))
HONOURS = tuple(_make("z", rank) for rank in range(1, 8))
FLOWERS = tuple(_make("f", rank) for rank in range(1, 9))
JOKER = _make("j", 1)
FACES = SUITED + HONOURS
"""The 34 tiles that make sets. `FACES[t + 1]` is the tile after `t`."""
JOKER_AS = tuple(_make("j", 1, face) for face in FACES)
"""`JOKER_AS[t]` is a joker that is said to stand for `t`."""

WINDS, DRAGONS = HONOURS[:4], HONOURS[4:]
RED = DRAGONS[-1]
FIVES = SUITED[4::9]
TERMINALS_AND_HONOURS = tuple(face for face in FACES if face.is_terminal_or_honour)


def tile(code: str) -> Tile:
    """The tile with exactly this notation, or KeyError. For what people type, use `notation.parse_tile`."""
    return _BY_CODE[code]


def count_faces(tiles: Iterable[Tile]) -> bytes:
    """How many of each of the 34 faces there are. A joker counts only if its meaning is stated."""
    counts = bytearray(len(FACES))
    for each in tiles:
        if each.face < len(counts):
            counts[each.face] += 1
    return bytes(counts)


def format_tiles(tiles: Iterable[Tile]) -> str:
    """Tiles in the notation, in the order given: `123m55p`."""
    runs = []
    for (suit, is_stated), run in groupby(tiles, lambda each: (each.suit, each.face is not each)):
        written = "".join(str(each if is_stated else each.rank) for each in run)
        runs.append(written if is_stated else written + suit)
    return "".join(runs)
