"""Every way to divide counted tiles into sets and one pair.

Without jokers each suit is solved once and remembered, so a hand costs four look-ups.
"""

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import combinations_with_replacement, product
from typing import NamedTuple

from ..tiles.groups import CHOWS, PAIRS, PUNGS, Group, sets_holding
from ..tiles.tile import FACES, Tile

Division = tuple[tuple[Group, ...], Group]
"""Sets, and the pair."""

_Groups = tuple[Group, ...]
_Cover = tuple[_Groups, Group | None]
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
    for at in _places(counts):
        if counts[at] >= 2:
            rest = bytearray(counts)
            rest[at] -= 2
            if _are_sets(rest):
                return 1
    return 2


def _places(counts: bytes) -> range:
    """Where a suit may have its pair, or lack one tile."""
    if len(counts) != 9 or sum(counts) % 3 == 1:
        return range(len(counts))
    # The ranks of any set add up to a multiple of three, which leaves only three places.
    return range((2 * sum(counts[1::3]) + sum(counts[2::3])) % 3, 9, 3)


def _are_sets(counts: bytes | bytearray) -> bool:
    ending = running = 0  # chows that need one more rank, and two more
    for count in counts:
        count -= ending + running
        if count < 0:
            return False
        ending, running = running, count % 3
    return not (ending or running)


def completing(counts: bytes) -> list[Tile]:
    """Each face of which one more would make sets and a pair, even if that is a fifth copy."""
    pairs = _pairs_in(counts[:9]), _pairs_in(counts[9:18]), _pairs_in(counts[18:27]), _pairs_in(counts[27:])
    found, total = [], sum(pairs)
    for (start, end), own in zip(SUIT_BOUNDS, pairs, strict=True):
        if own and total - own < 2:
            found += [FACES[start + at] for at in _completing_suit(counts[start:end], 1 - total + own)]
    return found


@lru_cache(maxsize=1 << 16)
def _completing_suit(counts: bytes, pairs: int) -> tuple[int, ...]:
    """Where one more tile leaves a suit as sets and so many pairs."""
    found = []
    for at in _places(counts) if (sum(counts) + 1) % 3 == 2 * pairs else ():
        has_neighbour = counts[at] or counts[at - 1] or counts[at + 1 - len(counts)]
        if has_neighbour and _pairs_in(b"%b%c%b" % (counts[:at], counts[at] + 1, counts[at + 1 :])) == pairs:
            found.append(at)
    return tuple(found)


def divisions(counts: bytes) -> list[Division]:
    """Each distinct division into sets and one pair, with the sets in tile order."""
    found = []
    for characters, dots, bamboo, honours in product(
        _divide_suit(counts[:9], 0),
        _divide_suit(counts[9:18], 9),
        _divide_suit(counts[18:27], 18),
        _divide_suit(counts[27:], 27),
    ):
        if len(pairs := characters[1] + dots[1] + bamboo[1] + honours[1]) == 1:
            found.append((characters[0] + dots[0] + bamboo[0] + honours[0], pairs[0]))
    return found


@lru_cache(maxsize=1 << 16)
def _divide_suit(counts: bytes, start: int) -> tuple[tuple[_Groups, _Groups], ...]:
    """Each way to read one suit as sets, and one pair or none."""
    spare = sum(counts) % 3
    if spare != 2:
        return () if spare else tuple([(sets, ()) for sets in _sets_only(counts, start)])
    found = []
    for at in _places(counts):
        if counts[at] >= 2:
            rest = bytearray(counts)
            rest[at] -= 2
            for sets in _sets_only(rest, start):
                found.append((sets, (PAIRS[start + at],)))
    return tuple(found)


def _sets_only(counts: bytes | bytearray, face: int, ending: int = 0, running: int = 0) -> list[_Groups]:
    """The ways, most pungs first, given the chows from lower faces that need one more rank, and two more."""
    sets: _Groups = ()
    for at, count in enumerate(counts):
        count -= ending + running
        if not count:
            ending, running = running, 0
            continue
        openings = _openings(face + at, count)
        if len(openings) != 1:
            return [
                sets + opened + later
                for opened, chows in openings
                for later in _sets_only(counts[at + 1 :], face + at + 1, running, chows)
            ]
        sets += openings[0][0]
        ending, running = running, openings[0][1]
    return [sets]


@cache
def _openings(at: int, count: int) -> tuple[tuple[_Groups, int], ...]:
    """Each way for so many copies of a face to start sets: those sets, and how many of them are chows."""
    pung, chow = (PUNGS[at],), (CHOWS[FACES[at]],) if at in CHOWS else ()
    return tuple((pung * (count // 3 - n // 3) + chow * n, n) for n in range(count % 3, count + 1, 3) if chow or not n)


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
def _cover(counts: bytes, jokers: int, sets_left: int, pair_left: bool, skip: int) -> tuple[_Cover, ...]:
    """`counts` ends at the last face, and starts at the lowest one held, whose first `skip` groups were tried."""
    if not counts:
        return (((), None),)
    found: list[_Cover] = []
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
