"""Changchun's eggs: which groups are special eggs, and what each egg is worth."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations

from ...errors import TilesightError
from ...options.values import mention
from ...text import Text
from ...tiles.deck import Deck
from ...tiles.hand import Hand, Meld
from ...tiles.notation import parse_tiles
from ...tiles.tile import DRAGONS, WINDS, Tile, tile

EGG_SIZE = 3
CHICK = tile("1s")

FAMILIES = tuple(map(frozenset, (WINDS, DRAGONS, parse_tiles("1m1p1s"), parse_tiles("9m9p9s"))))

BIG_EGGS: Mapping[str, Mapping[Tile, int]] = {
    "eight_characters": dict.fromkeys(parse_tiles("12p1s"), 2) | {tile("8m"): 8},
    "dragons": dict.fromkeys(parse_tiles("1p1s567z"), 2),
}
"""For each value of the option `big_eggs`, the kongs that are multiplied, and by how much."""


def is_special_egg(tiles: Sequence[Tile], flying_chick: bool) -> bool:
    """Three different tiles of one family, and any more of it. Flying chicks may stand in for all but one."""
    real = {each for each in tiles if not (flying_chick and each is CHICK)}
    chicks = tiles.count(CHICK) if flying_chick else 0
    return bool(real) and len(real) + chicks >= EGG_SIZE and any(real <= family for family in FAMILIES)


def special_egg_value(size: int) -> int:
    """One for the egg, and one for each tile added to it."""
    return 1 + size - EGG_SIZE


@dataclass(frozen=True)
class EggDeck(Deck):
    """The 136 tiles, where a group in braces must be one of the special eggs."""

    flying_chick: bool = False

    def check_melds(self, hand: Hand, game: Text) -> None:
        super().check_melds(hand, game)
        for meld in hand.melds:
            if meld.egg and not is_special_egg(meld.tiles, self.flying_chick):
                raise not_an_egg(meld)


def not_an_egg(meld: Meld) -> TilesightError:
    if is_special_egg(meld.tiles, flying_chick=True):
        message = Text(
            "{meld} is an egg only if 1 bamboo may stand in; turn on the option {option}, or check the tiles."
        )
    else:
        message = Text(
            "{meld} is not a special egg; braces hold three different winds, the three dragons, the three 1s or the "
            "three 9s, with any more of the same family, and a kong goes in [ ] or ( )."
        )
    return TilesightError(
        "not_a_set", message.format(meld=meld, option=mention("option", "flying_chick", Text("Flying chick")))
    )


def eggs_among(standing: Sequence[Tile], most_added: int, flying_chick: bool) -> list[Meld]:
    """The special eggs that may lie unmarked in a row of tiles."""
    found: dict[tuple[Tile, ...], None] = {}
    for family in FAMILIES:
        pool = tuple(each for each in standing if each in family or (flying_chick and each is CHICK))
        found |= dict.fromkeys(combinations(sorted(set(pool)), EGG_SIZE))
        found |= dict.fromkeys(_all_but_one_group(pool))
    fitting = (tiles for tiles in found if len(tiles) <= EGG_SIZE + most_added)
    return [Meld(tiles, egg=True) for tiles in fitting if is_special_egg(tiles, flying_chick)]


def _all_but_one_group(pool: tuple[Tile, ...]) -> Iterator[tuple[Tile, ...]]:
    """Players add what they can to an egg, so a long one holds all of its family but perhaps one face's copies."""
    yield pool
    for face in dict.fromkeys(pool):
        first = pool.index(face)
        for kept in range(1, pool.count(face) + 1):
            yield pool[:first] + pool[first + kept :]
