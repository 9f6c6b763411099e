"""The reasons not to be sure of a reading, in a player's words."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from ...engine.text import Text, listed
from ...engine.tiles.tile import tile
from ..seen import BACK, SeenTile

_WORDS = {
    "doubtful_tile": Text(
        "Tile {numbers} looks like {name}{other}; check it.", "第 {numbers} 张像是{name}{other}；请核对。"
    ),
    "steered_tile": Text(
        "Tile {numbers} was taken as {name}, since this hand cannot hold what it looked most like; check it.",
        "第 {numbers} 张按{name}读取，因为它最像的那张牌不可能在这手牌里；请核对。",
    ),
    "white_backs": Text(
        "The white {tiles} {numbers} may be face down; check which are white dragons.",
        "第 {numbers} 张白色的牌可能是牌背而不是白板；请核对。",
    ),
    "missed_tile": Text(
        "A tile may have been missed next to tile {numbers}; check, or take the photo again with every tile clear.",
        "第 {numbers} 张旁边可能漏读了一张；请核对，或让每张牌都露出来后重拍。",
    ),
    "tile_count": Text(
        "The hand seems to have a tile too few or too many; check that all of it, and nothing else, was read.",
        "这手牌似乎少了或多了一张；请核对是否读全、有没有混入别的牌。",
    ),
    "stacked_kong": Text(
        "Tile {numbers} seems to lie on another, so its set was taken as a kong; check it.",
        "第 {numbers} 张似乎叠在另一张上，所以这副牌按杠读取；请核对。",
    ),
    "which_hand": Text(
        "It is not clear where {tiles} {numbers} should count; check the hand, or move other tiles further away.",
        "看不出第 {numbers} 张是否属于这手牌、属于哪一副；请核对，或把别的牌挪远一些。",
    ),
    "too_dark": Text("The photo is too dark; add light or use the flash.", "照片太暗；请开灯或使用闪光灯。"),
    "blurred": Text(
        "The photo is blurred; hold the camera still and tap the tiles to focus.",
        "照片模糊；请拿稳相机，并点按牌面对焦。",
    ),
    "too_small": Text("The tiles are too small in the photo; move closer.", "照片里的牌太小；请靠近一些。"),
    "cut_off": Text(
        "The photo's edge cuts off the row at tile {numbers}; step back to take in every tile.",
        "照片在第 {numbers} 张处被截断；请退后一点，把所有牌拍进去。",
    ),
}
_MOST_NUMBERS = 6


@dataclass(frozen=True)
class Doubt:
    """`tiles` are indices of the reading's tiles. A doubt is `of_hand` when it could change the hand."""

    id: str
    text: Text
    tiles: tuple[int, ...] = ()
    of_hand: bool = True

    def renumbered(self, seen: Sequence[SeenTile], numbers: Sequence[int]) -> "Doubt":
        """The same doubt, in words that call the reading's tiles by these numbers."""
        first = seen[self.tiles[0]] if self.tiles else None
        return replace(self, text=_worded(self.id, [numbers[index] for index in self.tiles], first))

    def to_json(self) -> dict[str, object]:
        return {"id": self.id, **self.text.to_json(), "tiles": list(self.tiles), "of_hand": self.of_hand}


@dataclass(frozen=True)
class Flaw:
    """Something amiss in the picture itself. A `mild` one is told only to explain another doubt."""

    id: str
    tiles: tuple[int, ...] = ()
    mild: bool = False


def name_of(code: str) -> Text:
    return Text("a tile's back", "牌背") if code == BACK else tile(code).name


def doubt(id: str, tiles: tuple[int, ...] = (), of_hand: bool = True, seen: SeenTile | None = None) -> Doubt:
    return Doubt(id, _worded(id, [index + 1 for index in tiles], seen), tiles, of_hand)


def _worded(id: str, numbers: Sequence[int], seen: SeenTile | None) -> Text:
    more = len(numbers) - _MOST_NUMBERS
    told = listed([*numbers[:_MOST_NUMBERS], Text("{n} more", "另 {n}").format(n=more)] if more > 1 else numbers)
    name, other = name_of(seen.tile) if seen else "", Text("", "")
    if seen and seen.choices and seen.choices[0][1] >= 0.003:
        other = Text(" but may be {name}", "，也可能是{name}").format(name=name_of(seen.choices[0][0]))
    return _WORDS[id].format(numbers=told, tiles="tile" + "s" * (len(numbers) > 1), name=name, other=other)
