"""All that the patterns ask of four sets and a pair. Many readings of a hand with jokers have the same traits."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from ...tiles.groups import Group
from ...tiles.tile import FACES, SUIT_NAMES, Tile

_MIDDLE_RANK = 5


class Makeup(NamedTuple):
    """Which tiles some groups use. `low` is ranks 1 to 5 only, and `high` is 5 to 9 only."""

    suits: frozenset[str]
    winds: bool
    dragons: bool
    low: bool
    high: bool

    @property
    def honours(self) -> bool:
        return self.winds or self.dragons


class Sets(NamedTuple):
    """What the sets show. Matching sets are counted in couples, so that three alike count three times."""

    chows: int
    pungs: int
    identical_chows: int
    double_chows: int
    double_pungs: int
    honour_pungs: int
    different_dragons: int
    broken_runs: int
    royal_run: bool


class Traits(NamedTuple):
    sets: Sets
    tiles: Makeup
    pair_258: bool


def traits_of(sets: Iterable[Group], pair: Tile) -> Traits:
    chows: list[Tile] = []
    pungs: list[Tile] = []
    for each in sets:
        (chows if each.is_chow else pungs).append(each.tile)
    shown, makeup = _of_sets(tuple(sorted(chows)), tuple(sorted(pungs)))
    return _with_pair(shown, makeup, pair)


@lru_cache(maxsize=1 << 14)
def _of_sets(chows: tuple[Tile, ...], pungs: tuple[Tile, ...]) -> tuple[Sets, Makeup]:
    """Each chow is given by its lowest tile."""
    identical_chows = double_chows = double_pungs = 0
    for first, second in combinations(chows, 2):
        identical_chows += first is second
        double_chows += first is not second and first.rank == second.rank
    for first, second in combinations(pungs, 2):
        double_pungs += first is not second and first.rank == second.rank and second.is_suited
    ones = {chow for chow in chows if chow.rank == 1 and chow + 6 in chows}
    shown = Sets(
        chows=len(chows),
        pungs=len(pungs),
        identical_chows=identical_chows,
        double_chows=double_chows,
        double_pungs=double_pungs,
        honour_pungs=sum([pung.is_honour for pung in pungs]),
        different_dragons=len({pung for pung in pungs if pung.is_dragon}),
        broken_runs=sum([min(chows.count(one), chows.count(one + 6)) for one in ones]),
        royal_run=any(one + 3 in chows for one in ones),
    )
    makeup = Makeup(frozenset(), winds=False, dragons=False, low=True, high=True)
    for tile in (*pungs, *chows, *[FACES[chow + 2] for chow in chows]):
        makeup = _with_tile(makeup, tile)
    return shown, makeup


@lru_cache(maxsize=1 << 14)
def _with_pair(shown: Sets, makeup: Makeup, pair: Tile) -> Traits:
    return Traits(shown, _with_tile(makeup, pair), pair.is_suited and pair.rank in (2, 5, 8))


@lru_cache(maxsize=1 << 12)
def _with_tile(makeup: Makeup, tile: Tile) -> Makeup:
    return Makeup(
        suits=makeup.suits | (SUIT_NAMES.keys() & {tile.suit}),
        winds=makeup.winds or tile.is_wind,
        dragons=makeup.dragons or tile.is_dragon,
        low=makeup.low and tile.is_suited and tile.rank <= _MIDDLE_RANK,
        high=makeup.high and tile.is_suited and tile.rank >= _MIDDLE_RANK,
    )
