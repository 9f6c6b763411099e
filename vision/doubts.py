"""The reasons not to be sure of a reading, in a player's words."""

from dataclasses import dataclass

from ..engine.text import Text, listed
from ..engine.tiles import tile
from .seen import BACK, SeenTile

_WORDS = {
    "doubtful_tile": Text(
        "Tile {numbers} looks like {name}{other}; check it.", "第 {numbers} 张像是{name}{other}；请核对。"
    ),
    "steered_tile": Text(
        "Tile {numbers} was taken as {name}, since this hand cannot hold what it looked most like; check it.",
        "第 {numbers} 张按{name}读取，因为它最像的那张牌不可能在这手牌里；请核对。",
    ),
    "white_backs": Text(
        "The white tiles {numbers} may be face down rather than white dragons; check them.",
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
        "It is not clear what part tile {numbers} has in the hand; check, or move other tiles further away.",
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
    numbers = listed([index + 1 for index in tiles[:_MOST_NUMBERS]])
    name, other = name_of(seen.tile) if seen else "", Text("", "")
    if seen and seen.choices and seen.choices[0][1] >= 0.01:
        other = Text(" but may be {name}", "，也可能是{name}").format(name=name_of(seen.choices[0][0]))
    return Doubt(id, _WORDS[id].format(numbers=numbers, name=name, other=other), tiles, of_hand)
