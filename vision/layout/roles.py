"""The parts that one run of touching tiles could play in a hand.

Only a group's own tiles are looked at, never whether the hand would win.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import combinations, product
from typing import Literal

from ...engine.tiles.deck import Deck
from ...engine.tiles.groups import sets_holding
from ...engine.tiles.tile import COPIES, JOKER, tile
from ..seen import BACK, is_flower
from . import tolerances as tol
from .costs import FREE, Cost, cost
from .rows import WHITE, Run, Table, is_stated

_LONGEST_EGG = 8
_EGG_FAMILIES = ({"1z", "2z", "3z", "4z"}, {"5z", "6z", "7z"}, {"1m", "1p", "1s"}, {"9m", "9p", "9s"})


@dataclass(frozen=True)
class Set:
    """Tiles that could be a meld. It is `marked` when a sideways or face-down tile says that it is one."""

    kind: Literal["meld", "concealed_kong", "egg"]
    tiles: tuple[int, ...]
    marked: bool = False
    raised: float = 0.0  # where above 0, a kong whose fourth tile hides one below it: see `Table.raised`
    cost: Cost = field(default=FREE, compare=False)

    @property
    def plain(self) -> bool:
        """It could as well be three of the standing tiles."""
        return self.kind == "meld" and len(self.tiles) == 3 and not self.marked and not self.raised


@dataclass(frozen=True)
class Role:
    """One reading of a run: some standing tiles, and some sets."""

    run: Run
    standing: tuple[int, ...]
    sets: tuple[Set, ...] = ()
    cost: Cost = field(default=FREE, compare=False)

    @property
    def size(self) -> int:
        return len(self.standing) + 3 * len(self.sets)


class Roles:
    def __init__(self, table: Table, deck: Deck, size: int) -> None:
        self.table, self.deck, self.most_sets = table, deck, size // 3
        self.longest = size + self.most_sets + 2  # every set a kong, and a stray tile at each end
        self.names = [seen.tile for seen in table.tiles]

    def of(self, run: Run) -> list[Role]:
        """The cheapest reading for each size and number of sets. A wall, or flowers alone, have none."""
        tiles = tuple(index for index in run.tiles if not is_flower(self.names[index]))
        backs = sum(self.names[index] == BACK for index in tiles)
        if len(tiles) > self.longest or backs > max(COPIES, 0.75 * len(tiles)) or backs == len(tiles) != COPIES:
            return []
        best: dict[tuple[int, int], Role] = {}
        for role in sorted(self._readings(run, tiles), key=lambda role: role.cost.total):
            best.setdefault((role.size, len(role.sets)), role)
        return list(best.values())

    def _readings(self, run: Run, tiles: tuple[int, ...]) -> Iterator[Role]:
        if len(tiles) < 3 and len({self.names[index] for index in tiles}) == 1 and self.table.touches_lone_back(tiles):
            yield Role(run, (), (Set("concealed_kong", tiles, marked=True),), cost(kong_with_one_back=1))
        heads = _cheapest(self._leading_sets(tiles, self.most_sets))
        wholes = [head for head in heads if _length(head) == len(tiles)]
        for head in wholes:
            kongs = sum(each.kind == "meld" and len(each.tiles) == 4 and not each.marked for each in head)
            yield Role(run, (), head, _summed(head) + cost(kong_among_sets=kongs * (len(head) > 1)))
            if all(each.plain for each in head):
                return  # whether these were claimed or only spaced is for `claims` to weigh
        all_sets = len(tiles) <= 3 * self.most_sets and any(not _summed(head).total for head in wholes)
        # Only a set that shows itself to be one can say where the standing tiles end.
        tails = _cheapest(self._leading_sets(tiles[::-1], self.most_sets))
        for head, tail in product(
            *([sets for sets in end if not sets or not sets[-1].plain] for end in (heads, tails))
        ):
            if standing := tiles[_length(head) : max(0, len(tiles) - _length(tail))]:
                yield from self._with_standing(run, standing, head + tail, all_sets)

    def _with_standing(
        self, run: Run, standing: tuple[int, ...], sets: tuple[Set, ...], all_sets: bool
    ) -> Iterator[Role]:
        marked = any(each.marked for each in sets)
        if not marked and any(each.raised for each in sets):
            return  # in a plain row, a tile out of line is only untidy
        faces = [place for place, index in enumerate(standing) if self.names[index] != BACK]
        if 2 * len(faces) <= len(standing):
            return  # a face among backs is a wall's
        against = _summed(sets) + cost(
            sets_as_standing=all_sets,
            sets_against_row=marked,
            plain_sets_against_row=sum(not each.marked for each in sets),
            eggs_against_row=sum(each.kind == "egg" for each in sets),
        )
        for kept in dict.fromkeys((standing, standing[faces[0] : faces[-1] + 1])):
            names = self.table.names(kept)
            turned = self.table.sideways.intersection(kept)
            threes = (kept[at : at + 3] for at in range(len(kept) - 2) if names[at] == names[at + 2])
            odd = cost(
                backs_in_row=names.count(BACK),
                backs_at_row_end=len(standing) - len(kept),
                turned_within_row=len(turned - {run.tiles[0], run.tiles[-1]}),
                turned_in_four=bool(turned) and len(kept) == 4,
                stack_in_row=any(self._raised(three) > tol.SURELY_STACKED for three in threes),
            )
            role = Role(run, kept, sets, against + odd)
            yield role
            yield from self.with_kongs(role)

    def with_kongs(self, role: Role) -> Iterator[Role]:
        """Four alike among the standing tiles are a kong if the count says so."""
        copies = defaultdict(list)
        for index in role.standing:
            copies[self.names[index]].append(index)
        fours = [tuple(alike) for name, alike in copies.items() if len(alike) == COPIES and name not in (BACK, "1j")]
        for count in range(1, len(fours) + 1):
            for chosen in combinations(fours, count):
                rest = tuple(index for index in role.standing if not any(index in four for four in chosen))
                kongs = tuple(Set("meld", four) for four in chosen)
                if rest:
                    yield Role(role.run, rest, role.sets + kongs, role.cost + cost(kongs_in_row=count))

    def _leading_sets(self, tiles: tuple[int, ...], room: int) -> Iterator[tuple[Set, ...]]:
        """Every way to read the first tiles as whole sets, from none upwards."""
        yield ()
        for length in range(3, min(len(tiles), _LONGEST_EGG if self.deck.eggs else 4) + 1) if room else ():
            if first := self._as_set(tiles[:length]):
                yield from ((first, *rest) for rest in self._leading_sets(tiles[length:], room - 1))

    def _as_set(self, tiles: tuple[int, ...]) -> Set | None:
        names = [self.names[index] for index in tiles]
        if WHITE in names and len(set(names) - {WHITE, BACK, "1j"}) == 1:
            return self._white_backed_kong(tiles, names)
        if BACK in names:
            return self._face_down_kong(tiles, names)
        if is_set(tuple(names)):
            turned, raised = len(self.table.sideways.intersection(tiles)), self._raised(tiles)
            marked = turned > 0 and can_claim(names, self.deck)
            odd = cost(extra_turned=max(0, turned - len(tiles) + 2), joker_in_kong=len(names) == 4 and "1j" in names)
            return Set("meld", tiles, marked, raised * (raised > tol.LIKELY_STACKED), odd)
        return Set("egg", tiles) if self.deck.eggs and _is_egg(names) else None

    def _raised(self, tiles: tuple[int, ...]) -> float:
        """Only a pung can hide a fourth tile, and only if that is not to be seen elsewhere."""
        name, *others = self.table.names(tiles)
        may_hide = others == [name] * 2 and (self.names.count(name) != COPIES or name == WHITE)
        raised = self.table.raised(*tiles) if may_hide else 0.0
        return raised * (name != WHITE or raised > tol.SURELY_STACKED)  # blanks have no ink to place their outlines by

    def _white_backed_kong(self, tiles: tuple[int, ...], names: list[str]) -> Set | None:
        if any(is_stated(self.table.tiles[index]) for index in tiles if self.names[index] == WHITE):
            return None
        if len(names) == 3 and BACK not in names and self.table.raised(*tiles) < tol.STACKED_ON_WHITES:
            return None
        kong = self._face_down_kong(tiles, [BACK if name == WHITE else name for name in names])
        flanked = names[0] in (WHITE, BACK) and names[-1] in (WHITE, BACK)
        return kong and replace(kong, cost=kong.cost + cost(white_backs=1 if flanked or BACK in names else 2))

    def _face_down_kong(self, tiles: tuple[int, ...], names: list[str]) -> Set | None:
        faces = set(names) - {BACK}
        if len(faces - {"1j"}) > 1:
            return None
        if len(names) == 4:
            usual = names == names[::-1] or names.count(BACK) == 3
            odd = cost(kong_all_backs=not faces, kong_oddly_turned=not usual)
            return Set("concealed_kong", tiles, marked=True, cost=odd) if names.count(BACK) > 1 else None
        if len(names) == 3 and names.count(BACK) == 2:
            # In the middle, the face lies on top of three backs. At an end, it lies beside them and one was not seen.
            odd = cost(kong_short_of_a_back=names[1] == BACK, kong_on_backs=names[1] != BACK)
            return Set("concealed_kong", tiles, marked=True, cost=odd)
        return None


def _length(sets: tuple[Set, ...]) -> int:
    return sum(len(each.tiles) for each in sets)


def _summed(sets: tuple[Set, ...]) -> Cost:
    return sum((each.cost for each in sets), FREE)


def _cheapest(ways: Iterator[tuple[Set, ...]]) -> list[tuple[Set, ...]]:
    """One way for each number of tiles and of sets. A row of winds can be cut into eggs in thousands."""
    if len(found := list(ways)) < 3:
        return found
    best: dict[tuple[int, int, bool], tuple[Set, ...]] = {}
    for sets in sorted(found, key=lambda sets: sum(each.cost.total for each in sets)):
        best.setdefault((_length(sets), len(sets), bool(sets and sets[-1].plain)), sets)
    return list(best.values())


def _is_egg(names: Sequence[str]) -> bool:
    return len(set(names)) >= 3 and any(family.issuperset(names) for family in _EGG_FAMILIES)


def can_claim(names: Sequence[str], deck: Deck) -> bool:
    """Whether the game lets these tiles be laid down as a claimed set."""
    return is_set(tuple(names)) and (deck.chows or len(set(names) - {"1j"}) < 2)


@lru_cache(maxsize=4096)
def is_set(names: tuple[str, ...]) -> bool:
    faces = tuple(sorted(face for face in map(tile, names) if face is not JOKER))
    return bool(sets_holding(faces, len(names)))
