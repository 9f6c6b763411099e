"""Fans that relate sets to one another, under the principles that stop a set from being counted twice.

A set may be joined to sets already used only once. So the largest combination is taken first, a set left over adds
at most one fan, and fans between two sets never close a ring.
"""

from functools import lru_cache
from itertools import combinations
from operator import itemgetter, sub

from ...tiles.tile import Tile

# Keyed by (in one suit?, steps between the ranks). Where not in one suit, every set is in a different one.
_CHOWS = {
    (True, (0, 0, 0)): "quadruple_chow",
    (True, (1, 1, 1)): "four_pure_shifted_chows",
    (True, (2, 2, 2)): "four_pure_shifted_chows",
    (True, (0, 0)): "pure_triple_chow",
    (True, (3, 3)): "pure_straight",
    (True, (1, 1)): "pure_shifted_chows",
    (True, (2, 2)): "pure_shifted_chows",
    (False, (3, 3)): "mixed_straight",
    (False, (0, 0)): "mixed_triple_chow",
    (False, (1, 1)): "mixed_shifted_chows",
    (True, (0,)): "pure_double_chow",
    (False, (0,)): "mixed_double_chow",
    (True, (3,)): "short_straight",
    (True, (6,)): "two_terminal_chows",
}
_PUNGS = {
    (True, (1, 1, 1)): "four_pure_shifted_pungs",
    (True, (1, 1)): "pure_shifted_pungs",
    (False, (0, 0)): "triple_pung",
    (False, (1, 1)): "mixed_shifted_pungs",
    (False, (0,)): "double_pung",
}
_ORDER = [*_CHOWS.values(), *_PUNGS.values()]
_SUBSETS = [
    [(members, itemgetter(*members)) for size in (2, 3, 4) for members in combinations(range(sets), size)]
    for sets in range(5)
]


@lru_cache(maxsize=8192)
def _relation(tiles: tuple[Tile, ...], chows: bool) -> str | None:
    """The fan that needs all of these sets."""
    suits = len({tile.suit for tile in tiles})
    if suits not in (1, len(tiles)):
        return None
    ranks = sorted([tile.rank for tile in tiles])
    return (_CHOWS if chows else _PUNGS).get((suits == 1, tuple(map(sub, ranks[1:], ranks))))


@lru_cache(maxsize=8192)
def combined(tiles: tuple[Tile, ...], chows: bool) -> tuple[str, ...]:
    """The fans among the chows, or among the suit pungs, that start at these tiles."""
    related = []
    for members, pick in _SUBSETS[len(tiles)]:
        if fan := _relation(pick(tiles), chows):
            related.append((_ORDER.index(fan), members, fan))
    if len(related) < 2:
        return tuple([fan for _, _, fan in related])

    fans = []
    cluster = list(range(len(tiles)))
    for _, members, fan in sorted(related):
        joined = {cluster[each] for each in members}
        if len(joined) == len(members):
            fans.append(fan)
            cluster = [min(joined) if each in joined else each for each in cluster]
    return tuple(fans)
