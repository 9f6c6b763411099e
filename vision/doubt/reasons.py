"""The reasons not to be sure of a reading, in a player's words."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from ...engine.text import Text, listed
from ...engine.tiles.tile import tile
from ..seen import BACK, SeenTile

_WORDS = {
    "doubtful_tile": Text("Tile {numbers} looks like {name}{other}; check it."),
    "steered_tile": Text(
        "Tile {numbers} was taken as {name}, since this hand cannot hold what it looked most like; check it."
    ),
    "white_backs": Text(
        "The white tile {numbers} may be face down; check which are white dragons.",
        plural="The white tiles {numbers} may be face down; check which are white dragons.",
    ),
    "red_or_plain": Text("It is not clear whether tile {numbers} is a red five or a plain one; check it."),
    "missed_tile": Text(
        "A tile may have been missed next to tile {numbers}; check, or take the photo again with every tile clear."
    ),
    "tile_count": Text(
        "The hand seems to have a tile too few or too many; check that all of it, and nothing else, was read."
    ),
    "stacked_kong": Text("Tile {numbers} seems to lie on another, so its set was taken as a kong; check it."),
    "which_hand": Text(
        "It is not clear where tile {numbers} should count; check the hand, or move other tiles further away.",
        plural="It is not clear where tiles {numbers} should count; check the hand, or move other tiles further away.",
    ),
    "too_dark": Text("The photo is too dark; add light or use the flash."),
    "blurred": Text("The photo is blurred; hold the camera still and tap the tiles to focus."),
    "too_small": Text("The tiles are too small in the photo; move closer."),
    "cut_off": Text("The photo's edge cuts off the row at tile {numbers}; step back to take in every tile."),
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
    """Something amiss in the picture itself. A `mild` one is no doubt of the hand, and may only explain another."""

    id: str
    tiles: tuple[int, ...] = ()
    mild: bool = False


def name_of(code: str) -> Text:
    return Text("a tile's back") if code == BACK else tile(code).name


def doubt(id: str, tiles: tuple[int, ...] = (), of_hand: bool = True, seen: SeenTile | None = None) -> Doubt:
    return Doubt(id, _worded(id, [index + 1 for index in tiles], seen), tiles, of_hand)


def _worded(id: str, numbers: Sequence[int], seen: SeenTile | None) -> Text:
    more = len(numbers) - _MOST_NUMBERS
    told = listed([*numbers[:_MOST_NUMBERS], Text("{n} more").format(n=more)] if more > 1 else numbers)
    name = name_of(seen.tile) if seen else ""
    other: Text | str = ""
    if seen and seen.choices and seen.choices[0][1] >= 0.003:
        other = Text(" but may be {name}").format(name=name_of(seen.choices[0][0]))
    return _WORDS[id].format(numbers=told, count=len(numbers), name=name, other=other)
