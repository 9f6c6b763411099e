"""Every way to divide counted tiles into sets and one pair.

Without jokers each suit is solved once and remembered, so a hand costs four look-ups.
"""

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import combinations_with_replacement
from typing import NamedTuple

from ..tiles.groups import CHOWS, PAIRS, PUNGS, Group, sets_holding
from ..tiles.tile import FACES

Division = tuple[tuple[Group, ...], Group]
"""Sets, and the pair."""

_SuitDivision = tuple[tuple[Group, ...], Group | None]
SUIT_BOUNDS = ((0, 9), (9, 18), (18, 27), (27, 34))
_EVERY_SET = sets_holding((), 3)


def divides(counts: bytes) -> bool:
    """Whether the tiles are sets and exactly one pair."""
    pairs = _pairs_in(counts[:9]) + _pairs_in(counts[9:18])
    return pairs < 2 and pairs + _pairs_in(counts[18:27]) + _pairs_in(counts[27:]) == 1


@lru_cache(maxsize=1 << 16)
def _pairs_in(counts: bytes) -> int:
    """How many pairs one suit leaves beside its sets: 0 or 1, or 2 if it does not divide."""
    spare = sum(counts) % 3
    if spare == 1:
        return 2
    if len(counts) != 9:
        return min(2, sum((0, 2, 1)[count % 3] for count in counts))
    if spare == 0:
        return 0 if _are_sets(counts) else 2
    # The ranks of any set add up to a multiple of three, which leaves only three places for the pair.
    for at in range((2 * sum(counts[1::3]) + sum(counts[2::3])) % 3, 9, 3):
        if counts[at] >= 2:
            rest = bytearray(counts)
            rest[at] -= 2
            if _are_sets(rest):
                return 1
    return 2


def _are_sets(counts: bytes | bytearray) -> bool:
    ending = running = 0  # chows that need one more rank, and two more
    for count in counts:
        count -= ending + running
        if count < 0:
            return False
        ending, running = running, count % 3
    return not (ending or running)


def divisions(counts: bytes) -> list[Division]:
    """Each distinct division into sets and one pair, with the sets in tile order."""
    if not divides(counts):
        return []
    found: list[_SuitDivision] = [((), None)]
    for start, end in SUIT_BOUNDS:
        ways = _divide_suit(counts[start:end], start)
        if len(ways) == len(found) == 1:
            found[0] = (found[0][0] + ways[0][0], found[0][1] or ways[0][1])
        else:
            found = [(sets + more, pair or other) for sets, pair in found for more, other in ways]
    return [(sets, pair) for sets, pair in found if pair]


@lru_cache(maxsize=1 << 16)
def _divide_suit(counts: bytes, start: int) -> tuple[_SuitDivision, ...]:
    total = sum(counts)
    if total % 3 == 1:
        return ()
    if total % 3 == 0:
        return tuple((sets, None) for sets in _sets_only(list(counts), start, 0))
    found: list[_SuitDivision] = []
    for at, count in enumerate(counts):
        if count >= 2:
            rest = list(counts)
            rest[at] -= 2
            found += [(sets, PAIRS[start + at]) for sets in _sets_only(rest, start, 0)]
    return tuple(found)


def _sets_only(counts: list[int], start: int, at: int) -> Iterator[tuple[Group, ...]]:
    while at < len(counts) and not counts[at]:
        at += 1
    if at == len(counts):
        yield ()
        return
    face = FACES[start + at]
    for pungs in range(counts[at] // 3, -1, -1):
        chows = counts[at] - 3 * pungs
        rest = counts.copy()
        sets = (PUNGS[face],) * pungs
        if chows:
            if face not in CHOWS or min(counts[at + 1], counts[at + 2]) < chows:
                continue
            rest[at + 1] -= chows
            rest[at + 2] -= chows
            sets += (CHOWS[face],) * chows
        for later in _sets_only(rest, start, at + 1):
            yield sets + later


class Skeleton(NamedTuple):
    """The groups that hold every real tile. Jokers alone make `free_sets` more sets, and the pair if it is None."""

    sets: tuple[Group, ...]
    pair: Group | None
    free_sets: int


def skeletons(counts: bytes, jokers: int) -> Iterator[Skeleton]:
    """Each distinct way to place the real tiles when jokers may fill the gaps. A joker may be a fifth copy."""
    wanted, remainder = divmod(sum(counts) + jokers, 3)
    if remainder != 2:
        return
    seen: set[tuple[tuple[int, ...], int]] = set()
    for sets, pair in _cover(counts.lstrip(b"\0"), jokers, wanted, True, 0):
        key = (tuple(sorted(map(id, sets))), id(pair))  # there is one object for each group
        if key not in seen:
            seen.add(key)
            yield Skeleton(sets, pair, wanted - len(sets))


def joker_divisions(counts: bytes, jokers: int) -> Iterator[Division]:
    """Every division under every meaning of the jokers. One may come up twice."""
    for sets, pair, free_sets in skeletons(counts, jokers):
        for free in combinations_with_replacement(_EVERY_SET, free_sets):
            for chosen in (pair,) if pair else PAIRS:
                yield sets + free, chosen


@cache
def _groups_holding(at: int) -> tuple[Group, ...]:
    return (PAIRS[at], *sets_holding((FACES[at],), 3))


@lru_cache(maxsize=1 << 13)
def _cover(counts: bytes, jokers: int, sets_left: int, pair_left: bool, skip: int) -> tuple[_SuitDivision, ...]:
    """`counts` ends at the last face, and starts at the lowest one held, whose first `skip` groups were tried."""
    if not counts:
        return (((), None),)
    found: list[_SuitDivision] = []
    at = len(FACES) - len(counts)
    for index, candidate in enumerate(_groups_holding(at)[skip:], skip):
        is_pair = candidate.kind == "pair"
        if not (pair_left if is_pair else sets_left):
            continue
        # Taking a real tile wherever there is one loses nothing: it and a joker could always change places.
        rest, left = bytearray(counts), jokers
        for tile in candidate.tiles:
            if tile >= at and rest[tile - at]:
                rest[tile - at] -= 1
            else:
                left -= 1
        if left < 0:
            continue
        later = _cover(
            bytes(rest).lstrip(b"\0"),
            left,
            sets_left - (not is_pair),
            pair_left and not is_pair,
            index if rest[0] else 0,
        )
        found += [(sets, candidate) if is_pair else ((candidate, *sets), pair) for sets, pair in later]
    return tuple(found)
