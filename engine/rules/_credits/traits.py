"""All that the patterns ask of four sets and a pair. Many readings of a hand with jokers have the same traits."""

from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import combinations
from typing import NamedTuple

from ...tiles.groups import Group
from ...tiles.tile import DRAGONS, FACES, SUIT_NAMES, Tile

_MIDDLE_RANK = 5
_DRAGONS = frozenset(DRAGONS)
_NO_KINDS: frozenset[str] = frozenset()


class Makeup(NamedTuple):
    """Which tiles a hand uses. `low` is ranks 1 to 5 only, and `high` is 5 to 9 only."""

    suits: int
    honours: bool
    all_types: bool
    low: bool
    high: bool


class Chows(NamedTuple):
    """Matching sets are counted in couples, so that three alike count three times."""

    number: int
    identical: int
    doubles: int
    broken_runs: int
    royal_run: bool


class Pungs(NamedTuple):
    number: int
    doubles: int
    honours: int
    different_dragons: int


class Traits(NamedTuple):
    chows: Chows
    pungs: Pungs
    tiles: Makeup
    pair_258: bool


def _kinds_of(tile: Tile) -> frozenset[str]:
    if tile.is_honour:
        return frozenset({"honour", "wind" if tile.is_wind else "dragon"})
    return frozenset({tile.suit, *["below"] * (tile.rank < _MIDDLE_RANK), *["above"] * (tile.rank > _MIDDLE_RANK)})


_KINDS = tuple(map(_kinds_of, FACES))


def traits_of(sets: Iterable[Group], pair: Tile) -> Traits:
    chows: list[Tile] = []
    pungs: list[Tile] = []
    for each in sets:
        (chows if each.is_chow else pungs).append(each.tile)
    of_chows, in_chows = _of_chows(*sorted(chows))
    of_pungs, in_pungs = _of_pungs(*sorted(pungs))
    makeup = _makeup(in_chows.union(in_pungs, _KINDS[pair]))
    return Traits(of_chows, of_pungs, makeup, pair.is_suited and pair.rank in (2, 5, 8))


@lru_cache(maxsize=1 << 14)
def _of_chows(*chows: Tile) -> tuple[Chows, frozenset[str]]:
    """Each chow is given by its lowest tile."""
    identical = doubles = broken_runs = 0
    royal_run, kinds = False, _NO_KINDS
    for first, second in combinations(chows, 2):
        identical += first is second
        doubles += first is not second and first.rank == second.rank
    for chow in set(chows):
        kinds = kinds.union(_KINDS[chow], _KINDS[chow + 2])
        if chow.rank == 1 and chow + 6 in chows:
            broken_runs += min(chows.count(chow), chows.count(chow + 6))
            royal_run |= chow + 3 in chows
    return Chows(len(chows), identical, doubles, broken_runs, royal_run), kinds


@lru_cache(maxsize=1 << 14)
def _of_pungs(*pungs: Tile) -> tuple[Pungs, frozenset[str]]:
    doubles = 0
    for first, second in combinations(pungs, 2):
        doubles += first is not second and first.rank == second.rank and second.is_suited
    honours = [pung for pung in pungs if pung.is_honour]
    dragons = len(_DRAGONS.intersection(honours))
    return Pungs(len(pungs), doubles, len(honours), dragons), _NO_KINDS.union(*map(_KINDS.__getitem__, pungs))


@cache
def _makeup(kinds: frozenset[str]) -> Makeup:
    suits, honours = len(kinds.intersection(SUIT_NAMES)), "honour" in kinds
    all_types = suits == len(SUIT_NAMES) and kinds >= {"wind", "dragon"}
    return Makeup(suits, honours, all_types, not honours and "above" not in kinds, not honours and "below" not in kinds)
