"""What patterns demand of a hand, so that those which no hand shows together are known without any tiles.

A demand may ask for less than its pattern does, and never for more: what is refused here is truly impossible.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import combinations, combinations_with_replacement
from typing import NamedTuple

from ..shapes.special import SEVEN_PAIRS
from ..shapes.usual import STANDARD
from ..tiles.groups import CHOWS, PUNGS
from ..tiles.tile import COPIES, FACES, SUIT_NAMES, Tile
from .ruleset import RuleSet

Run = tuple[Tile, ...]
"""The three tiles of one set."""
Kinds = frozenset[str]
"""Which of the suits, `wind` and `dragon` a hand has."""

_ANY_FACE = frozenset(FACES)
_SETS = tuple(group.tiles for group in (*PUNGS, *CHOWS.values()))


class Demand(NamedTuple):
    """The hand has all the sets of one choice in `sets`, and no tile but those in `only`.

    It has at least so many `pungs`, kongs included, and `claimed` is how many of its sets may have been claimed.
    A `lone_tile` is one of which the hand has no other copy, so that it is not all pungs or all pairs.
    Asking anything of sets or of the pair asks for the usual `shape`. A pattern counts at `most` so many times; one
    whose choices are single sets needs another of them each time.
    """

    sets: Sequence[Sequence[Run]] = ()
    each_set: Callable[[Run], bool] | None = None
    pair: frozenset[Tile] | None = None
    only: frozenset[Tile] = _ANY_FACE
    kinds: Callable[[Kinds], bool] | None = None
    pungs: int = 0
    lone_tile: bool = False
    claimed: range = range(99)
    shape: str | None = None
    most: int = 1

    def times(self, count: int) -> "Demand":
        if count < 2 or not self.sets or len(self.sets[0]) > 1:
            return self._replace(pungs=self.pungs * count)
        return self._replace(sets=list(combinations_with_replacement((run for (run,) in self.sets), count)))

    @property
    def needed_shape(self) -> str | None:
        is_about_sets = self.sets or self.each_set or self.pair or self.pungs or self.claimed.start
        return STANDARD.id if is_about_sets else self.shape


def is_pung(run: Run) -> bool:
    return run[0] is run[1]


def suits_in(kinds: Kinds) -> int:
    return len(kinds.intersection(SUIT_NAMES))


def has_honours(kinds: Kinds) -> bool:
    return len(kinds) > suits_in(kinds)


def clashing(demands: Mapping[str, Demand], rules: RuleSet) -> list[str]:
    """Some of these that no hand meets together, with none to spare; nothing if one meets them all."""
    if _can_be_met(list(demands.values()), rules):
        return []
    needed = list(demands)
    for id in demands:
        if not _can_be_met([demands[other] for other in needed if other != id], rules):
            needed.remove(id)
    return needed


def _can_be_met(demands: Sequence[Demand], rules: RuleSet) -> bool:
    shapes = {demand.needed_shape for demand in demands} - {None}
    claimed = set(range(rules.sets + 1)).intersection(*(demand.claimed for demand in demands))
    only = _ANY_FACE.intersection(*(demand.only for demand in demands))
    if len(shapes) > 1 or not claimed or (SEVEN_PAIRS.id in shapes and any(each.lone_tile for each in demands)):
        return False
    if STANDARD.id in shapes:
        found = _kinds_with_sets(demands, only, rules)
    else:
        every = _kinds_of(only)
        found = (frozenset(some) for size in range(len(every)) for some in combinations(every, size + 1))
    return any(all(demand.kinds(kinds) for demand in demands if demand.kinds) for kinds in found)


def _kinds_with_sets(demands: Sequence[Demand], only: frozenset[Tile], rules: RuleSet) -> Iterable[Kinds]:
    """The kinds of each hand that has the sets demanded. The other sets are not checked for a fifth copy."""

    def allowed(run: Run) -> bool:
        return only.issuperset(run) and all(demand.each_set(run) for demand in demands if demand.each_set)

    fillers = {(_kinds_of(run), is_pung(run)) for run in _SETS if allowed(run)}
    pairs = only.intersection(*(demand.pair for demand in demands if demand.pair))
    sets, copies = rules.sets, COPIES + rules.deck.jokers
    fewest_pungs = max(demand.pungs for demand in demands)
    most_pungs = sets - any(demand.lone_tile for demand in demands)
    for runs in _sets_for_all(demands, allowed, sets):
        held = Counter(tile for run in runs for tile in run)
        if max(held.values(), default=0) > copies:
            continue
        pungs = sum(map(is_pung, runs))
        hands = {(_kinds_of((*held, pair)), pungs) for pair in pairs if held[pair] <= copies - 2}
        for _ in range(sets - len(runs)):
            hands = {(kinds | more, count + pung) for kinds, count in hands for more, pung in fillers}
        yield from (kinds for kinds, count in hands if fewest_pungs <= count <= most_pungs)


def _sets_for_all(demands: Sequence[Demand], allowed: Callable[[Run], bool], sets: int) -> set[tuple[Run, ...]]:
    """Each way to have the sets of every demand. One set may serve several."""
    ways: set[tuple[Run, ...]] = {()}
    for demand in demands:
        if demand.sets:
            choices = [Counter(choice) for choice in demand.sets if all(map(allowed, choice))]
            merged = (Counter(way) | choice for way in ways for choice in choices)
            ways = {tuple(sorted(runs.elements())) for runs in merged if runs.total() <= sets}
    return ways


def _kinds_of(tiles: Iterable[Tile]) -> Kinds:
    return frozenset(tile.suit if tile.is_suited else "wind" if tile.is_wind else "dragon" for tile in tiles)
