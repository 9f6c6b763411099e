"""The parts that one run of touching tiles could play in a hand.

Costs here and in `choose` are on one scale: 0 is how people usually lay tiles out, and 4 is hardly ever.
Only a group's own tiles are looked at, never whether the hand would win.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import combinations
from typing import Literal

from ...engine.tiles.deck import Deck
from ...engine.tiles.groups import sets_holding
from ...engine.tiles.tile import COPIES, JOKER, tile
from ..seen import BACK, is_flower
from .rows import WHITE, Run, Table, is_stated

LONGEST_RUN = 24
SURELY_STACKED = 2.2  # see `Table.raised`
_LIKELY_STACKED = 0.8
_MOST_SETS = 5
_LONGEST_EGG = 8
_EGG_FAMILIES = ({"1z", "2z", "3z", "4z"}, {"5z", "6z", "7z"}, {"1m", "1p", "1s"}, {"9m", "9p", "9s"})


@dataclass(frozen=True)
class Set:
    """Tiles that could be a meld. It is `marked` when a sideways or face-down tile says that it is one."""

    kind: Literal["meld", "concealed_kong", "egg"]
    tiles: tuple[int, ...]
    marked: bool = False
    raised: float = 0.0  # where above 0, a kong whose fourth tile hides one below it: see `Table.raised`
    cost: float = 0.0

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
    cost: float = 0.0

    @property
    def size(self) -> int:
        return len(self.standing) + 3 * len(self.sets)


class Roles:
    def __init__(self, table: Table, deck: Deck) -> None:
        self.table, self.deck = table, deck
        self.names = [seen.tile for seen in table.tiles]

    def of(self, run: Run) -> list[Role]:
        """The cheapest reading of each size. A wall, or flowers alone, have none."""
        tiles = tuple(index for index in run.tiles if not is_flower(self.names[index]))
        backs = sum(self.names[index] == BACK for index in tiles)
        if len(tiles) > LONGEST_RUN or (backs == len(tiles) and backs != COPIES) or backs > max(6, 0.8 * len(tiles)):
            return []
        best: dict[tuple[int, bool], Role] = {}
        for role in sorted(self._readings(run, tiles), key=lambda role: role.cost):
            best.setdefault((role.size, bool(role.standing)), role)
        return list(best.values())

    def _readings(self, run: Run, tiles: tuple[int, ...]) -> Iterator[Role]:
        if len(tiles) < 3 and len({self.names[index] for index in tiles}) == 1 and self.table.touches_lone_back(tiles):
            # The faces of a concealed kong, of whose backs only one was seen.
            yield Role(run, (), (Set("concealed_kong", tiles, marked=True),), 0.8)
        tails = _cheapest(self._leading_sets(tiles[::-1]))
        for head in _cheapest(self._leading_sets(tiles)):
            start = sum(len(each.tiles) for each in head)
            if start == len(tiles):
                kongs = sum(each.kind == "meld" and len(each.tiles) == 4 and not each.marked for each in head)
                yield Role(run, (), head, sum(each.cost for each in head) + 0.35 * kongs * (len(head) > 1))
            for tail in tails:
                stop = len(tiles) - sum(len(each.tiles) for each in tail)
                # Only a set that shows itself to be one can say where the standing tiles end.
                if start < stop and not any(sets and sets[-1].plain for sets in (head, tail)):
                    yield from self._with_standing(run, tiles[start:stop], head + tail)

    def _with_standing(self, run: Run, standing: tuple[int, ...], sets: tuple[Set, ...]) -> Iterator[Role]:
        if any(each.raised and each.kind == "meld" and not any(other.marked for other in sets) for each in sets):
            return  # in a plain row, a tile out of line is only untidy
        faces = [place for place, index in enumerate(standing) if self.names[index] != BACK]
        if not faces:
            return
        cost = sum(each.cost + (0.1 if each.marked else 0.9 if each.kind == "egg" else 0.3) for each in sets)
        for kept in dict.fromkeys((standing, standing[faces[0] : faces[-1] + 1])):
            turned = [index for index in kept if index in self.table.sideways]
            backs = sum(self.names[index] == BACK for index in kept)
            odd = 1.3 * backs + 0.7 * (len(standing) - len(kept))
            ends = {kept[0], kept[-1]} & {run.tiles[0], run.tiles[-1]} if sets else {kept[0], kept[-1]}
            # Four tiles are hardly a row, but they may well be a claimed set with the winning tile against it.
            at_end = 0.25 if sets or len(kept) == 4 else 0.05
            odd += sum(at_end if index == turned[0] and index in ends else 0.5 for index in turned)
            odd += 0.8 * (len(kept) == COPIES and len({self.names[index] for index in kept}) == 1)
            odd += 0.8 * any(self._raised(kept[start : start + 3]) > SURELY_STACKED for start in range(len(kept) - 2))
            role = Role(run, kept, sets, cost + odd)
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
                    yield replace(role, standing=rest, sets=role.sets + kongs, cost=role.cost + 0.25 * count)

    def _leading_sets(self, tiles: tuple[int, ...], room: int = _MOST_SETS) -> Iterator[tuple[Set, ...]]:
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
        turned = len(self.table.sideways.intersection(tiles))
        if _is_set(names):
            raised = self._raised(tiles)
            extra_turned = max(0, turned - len(tiles) + 2)
            return Set(
                "meld",
                tiles,
                turned > 0 and can_claim(names, self.deck),
                raised * (raised > _LIKELY_STACKED),
                cost=0.5 * extra_turned + 0.8 * (len(names) == 4 and "1j" in names),
            )
        return Set("egg", tiles, cost=0.1) if self.deck.eggs and _is_egg(names) else None

    def _raised(self, tiles: tuple[int, ...]) -> float:
        """Only a pung can hide a fourth tile, and only if that is not to be seen elsewhere."""
        name, *others = self.table.names(tiles)
        may_hide = others == [name] * 2 and (self.names.count(name) != COPIES or name == WHITE)
        return self.table.raised(*tiles) if may_hide else 0.0

    def _white_backed_kong(self, tiles: tuple[int, ...], names: list[str]) -> Set | None:
        if any(is_stated(self.table.tiles[index]) for index in tiles if self.names[index] == WHITE):
            return None
        if len(names) == 3 and BACK not in names and self.table.raised(*tiles) < 1.3:
            return None
        kong = self._face_down_kong(tiles, [BACK if name == WHITE else name for name in names])
        flanked = names[0] in (WHITE, BACK) and names[-1] in (WHITE, BACK)
        return kong and replace(kong, cost=kong.cost + (0.4 if flanked or BACK in names else 0.8))

    def _face_down_kong(self, tiles: tuple[int, ...], names: list[str]) -> Set | None:
        faces = set(names) - {BACK}
        if len(faces - {"1j"}) > 1:
            return None
        if len(names) == 4:
            usual = names == names[::-1] or names.count(BACK) == 3
            cost = 2.0 if not faces else 0.0 if usual else 1.0
            return Set("concealed_kong", tiles, marked=True, cost=cost) if names.count(BACK) > 1 else None
        if len(names) == 3 and names.count(BACK) == 2:
            # In the middle, the face lies on top of three backs. At an end, it lies beside them and one was not seen.
            return Set("concealed_kong", tiles, marked=True, cost=1.5 if names[1] == BACK else 0.2)
        return None


def _cheapest(ways: Iterator[tuple[Set, ...]]) -> list[tuple[Set, ...]]:
    """One way for each number of tiles and of sets. A row of winds can be cut into eggs in thousands."""
    best: dict[tuple[int, int, bool], tuple[Set, ...]] = {}
    for sets in sorted(ways, key=lambda sets: sum(each.cost for each in sets)):
        best.setdefault((sum(len(each.tiles) for each in sets), len(sets), bool(sets and sets[-1].plain)), sets)
    return list(best.values())


def _is_egg(names: Sequence[str]) -> bool:
    return len(set(names)) >= 3 and any(family.issuperset(names) for family in _EGG_FAMILIES)


def can_claim(names: Sequence[str], deck: Deck) -> bool:
    """Whether the game lets these tiles be laid down as a claimed set."""
    return _is_set(names) and (deck.chows or len(set(names) - {"1j"}) < 2)


def _is_set(names: Sequence[str]) -> bool:
    faces = tuple(sorted(face for face in map(tile, names) if face is not JOKER))
    return bool(sets_holding(faces, len(names)))
