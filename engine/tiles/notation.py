"""Reads tiles and melds from text. For a whole hand there is `Hand.parse`."""

from ..errors import quoted
from .grammar import plain_text, slip, tokenise
from .hand import Hand, Meld
from .tile import Tile


def parse_tiles(text: str) -> tuple[Tile, ...]:
    """Read a plain run of tiles, keeping their order and allowing any number of copies."""
    tiles: list[Tile] = []
    for token in tokenise(plain_text(text)):
        if isinstance(token, str):
            raise slip(
                "{mark} does not belong here; give tiles only, like 123m55p.",
                "这里不能有 {mark}；请只写牌，例如 123m55p。",
                mark=quoted(token),
            )
        tiles += token
    return tuple(tiles)


def parse_tile(text: str) -> Tile:
    """Read one tile."""
    tiles = parse_tiles(text)
    if len(tiles) != 1:
        raise slip(
            "{text} is not one tile; write one like 5p or 7z.",
            "{text} 不是一张牌；请写成 5p 或 7z 这样。",
            text=quoted(text),
        )
    return tiles[0]


def parse_melds(text: str) -> tuple[Meld, ...]:
    """Read melds alone, such as `[123m](5555p)`. Nothing, or "none", means that there are no melds."""
    if text.strip().lower() in ("", "none", "[]", "无"):
        return ()
    hand = Hand.parse(text)
    if hand.loose or hand.flowers:
        raise slip(
            "Each meld goes in brackets, like [123m](5555p); write none if there are no melds.",
            "每副亮出的牌都要写在括号里，例如 [123m](5555p)；没有就写 none。",
        )
    return hand.melds
