"""Reads tiles and melds from text. For a whole hand there is `Hand.parse`."""

import re
from dataclasses import dataclass

from ..errors import TilesightError, quoted
from ..text import Term, Text
from .grammar import plain_text, red_fives_in, slip, tokenise
from .hand import Hand, Meld, with_red_fives
from .tile import Tile, format_tiles


@dataclass(frozen=True)
class LooseTiles:
    """Tiles that are no hand, in the order given. `red_fives` has a plain five for each red one among them."""

    tiles: tuple[Tile, ...] = ()
    red_fives: tuple[Tile, ...] = ()

    @staticmethod
    def parse(text: str) -> "LooseTiles":
        return LooseTiles(parse_tiles(text), red_fives_in(plain_text(text)))

    @property
    def term(self) -> Term:
        return Term("hand", str(self))

    def __str__(self) -> str:
        return with_red_fives([format_tiles(self.tiles)], self.red_fives)[0]


def parse_tiles(text: str) -> tuple[Tile, ...]:
    """Read a plain run of tiles, keeping their order and allowing any number of copies."""
    tiles: list[Tile] = []
    for token in tokenise(plain_text(text)):
        if isinstance(token, str):
            raise slip(Text("{mark} does not belong here; give tiles only, like 123m55p."), mark=quoted(token))
        tiles += token
    return tuple(tiles)


def parse_tile(text: str) -> Tile:
    """Read one tile."""
    tiles = parse_tiles(text)
    if len(tiles) != 1:
        raise slip(Text("{text} is not one tile; write one like 5p or 7z."), text=quoted(text))
    return tiles[0]


def parse_melds(text: str) -> tuple[Meld, ...]:
    """Read melds alone, such as `[123m](5555p)`. Nothing, or "none", means that there are no melds."""
    if text.strip().lower() in ("", "none", "[]", "无", "無"):
        return ()
    hand = Hand.parse(text)
    if hand.loose or hand.flowers:
        raise slip(Text("Each meld goes in brackets, like [123m](5555p); write none if there are no melds."))
    return hand.melds


def is_written_in_tiles(text: str) -> bool:
    """Whether the text has some tiles and nothing but the notation's own marks, though it may have slips."""
    try:
        plain = plain_text(text)
    except TilesightError as error:
        return error.id == "ambiguous"
    return bool(re.fullmatch(r"[][(){}+=?|0-9mpszfj]*", plain) and re.search("[0-9][mpszfj]", plain))
