"""The tiles. There is one object for each, and it is also that tile's index in a list of counts."""

from collections.abc import Iterable
from itertools import groupby

from ..text import Text

COPIES = 4

SUIT_NAMES = {"m": Text("characters", "万"), "p": Text("dots", "筒"), "s": Text("bamboo", "条")}
_CHINESE_RANKS = "一二三四五六七八九"
_OTHER_NAMES = {
    "z": (
        Text("East wind", "东风"),
        Text("South wind", "南风"),
        Text("West wind", "西风"),
        Text("North wind", "北风"),
        Text("white dragon", "白板"),
        Text("green dragon", "发财"),
        Text("red dragon", "红中"),
    ),
    "f": (
        Text("plum", "梅"),
        Text("orchid", "兰"),
        Text("chrysanthemum", "菊"),
        Text("bamboo flower", "竹"),
        Text("spring", "春"),
        Text("summer", "夏"),
        Text("autumn", "秋"),
        Text("winter", "冬"),
    ),
    "j": (Text("joker", "百搭"),),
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
        made.name = Text(f"{rank} {SUIT_NAMES[suit].en}", _CHINESE_RANKS[rank - 1] + SUIT_NAMES[suit].zh)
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
