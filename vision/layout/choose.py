"""Choose which runs of tiles make the hand, from all that are on the table.

Each likely run is tried as the anchor. Taking another run costs more the further off and the less like a part of a
hand it is; leaving one out costs more the closer it lies. The cheapest choice wins.
"""

import math
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from ...engine.tiles.deck import Deck
from ..seen import BACK, is_flower
from .roles import Role, Roles
from .rows import Run, Table

_ANCHORS = 10
_NEAREST_RUNS = 12
_REACH = 7.0  # tile widths
_BESIDE = 1.5
_MOST_COST = 5.5
_WRONG_COUNT = 4.0
_UNFINISHED = 0.6
_CLOSE_CALL = 0.45


class _Partial(NamedTuple):
    cost: float
    roles: tuple[Role, ...]


@dataclass(frozen=True)
class Choice:
    """`disputed` are the tiles that another choice, nearly as good, would take or leave."""

    roles: tuple[Role, ...]
    cost: float
    disputed: tuple[int, ...] = ()


def tiles_of(roles: tuple[Role, ...]) -> set[int]:
    return {index for role in roles for part in (role.standing, *(each.tiles for each in role.sets)) for index in part}


class Chooser:
    def __init__(self, table: Table, deck: Deck, size: int) -> None:
        self.table, self.size = table, size
        reader = Roles(table, deck)
        read = [(run, roles) for run in table.runs if (roles := reader.of(run))]
        self.runs, self.roles = [run for run, _ in read], [roles for _, roles in read]
        self.faces = [
            sum(reader.names[i] != BACK and not is_flower(reader.names[i]) for i in run.tiles) for run in self.runs
        ]
        self.is_set = [any(not role.standing for role in roles) for roles in self.roles]
        self.apart = self._distances()
        self.largest = max((self._area(run) for run in self.runs if len(run.tiles) > 1), default=1.0)

    def best(self) -> Choice | None:
        by_length = sorted(range(len(self.runs)), key=lambda run: -self.faces[run])
        anchors = [run for run in by_length[:_ANCHORS] if self._can_anchor(run)]
        found = sorted((each for anchor in anchors for each in self._around(anchor)), key=lambda each: each.cost)
        if not found or found[0].cost > _MOST_COST:
            return None
        best, chosen = found[0], tiles_of(found[0].roles)
        rivals = (tiles_of(each.roles) ^ chosen for each in found if each.cost < best.cost + _CLOSE_CALL)
        return Choice(best.roles, best.cost, tuple(sorted(next(filter(None, rivals), self._spare_sets(best.roles)))))

    def _spare_sets(self, roles: tuple[Role, ...]) -> set[int]:
        """Sets that lie with the hand, but that it has no room for."""
        taken = [self.runs.index(role.run) for role in roles]
        spare = (run for run, is_set in enumerate(self.is_set) if is_set and self.faces[run] and run not in taken)
        near = (run for run in spare if min(self.apart[run][own] for own in taken) < _BESIDE)
        return {index for run in near for index in self.runs[run].tiles}

    def _distances(self) -> list[list[float]]:
        if not self.runs:
            return []
        order = [index for run in self.runs for index in run.tiles]
        starts = np.cumsum([0] + [len(run.tiles) for run in self.runs[:-1]])
        between = np.minimum.reduceat(self.table.clearance[np.ix_(order, order)], starts, axis=0)
        distances: list[list[float]] = np.minimum.reduceat(between, starts, axis=1).tolist()
        return distances

    def _around(self, anchor: int) -> list[_Partial]:
        """The best two choices of each size that hold the anchor."""
        home = self.runs[anchor]
        choices = {
            (role.size, bool(role.standing), int(role.size == 1)): [_Partial(role.cost, (role,))]
            for role in self.roles[anchor]
        }
        for run, distance in self._reached(anchor):
            choices = self._extend(choices, run, home, distance)
        finished = []
        for (size, has_standing, _), partials in choices.items():
            for cost, roles in partials:
                if has_standing or size != self.size:
                    finished.append(_Partial(cost + self._count_cost(size, roles) + self._remoteness(roles), roles))
        return finished

    def _reached(self, anchor: int) -> list[tuple[int, float]]:
        """Nearby runs with their distances, which may be measured from any set or part of the row on the way."""
        home = self.runs[anchor]
        distances = {run: apart for run, apart in enumerate(self.apart[anchor]) if run != anchor}
        reached: list[tuple[int, float]] = []
        while distances and len(reached) < _NEAREST_RUNS:
            run = min(distances, key=distances.__getitem__)
            if (distance := distances.pop(run)) > _REACH:
                break
            reached.append((run, distance))
            if self.runs[run].row == home.row or (self.is_set[run] and self._parallel(self.runs[run], home)):
                for other, known in distances.items():
                    distances[other] = min(known, max(distance, self.apart[run][other]))
        return reached

    def _extend(
        self, choices: dict[tuple[int, bool, int], list[_Partial]], run: int, home: Run, distance: float
    ) -> dict[tuple[int, bool, int], list[_Partial]]:
        """Add one run to each choice in each of its roles, or leave it out. Keys: size, has a row, lone tiles."""
        stray = self._is_stray(run, home)
        nearness = max(0.0, min(1.0, (3.0 - distance) / 2.2))
        left_out = nearness * (0.1 if stray or not self.faces[run] else 0.5 + 0.3 * self.faces[run])
        left_out *= 1.0 if self.runs[run].row == home.row or distance < 0.5 else 0.55
        taken = 0.5 * max(0.0, distance - 2.5) + 1.6 * stray
        if not self._parallel(self.runs[run], home):
            taken += 2.5 if len(self.runs[run].tiles) > 1 else 0.3
        grown = {key: [_Partial(cost + left_out, roles) for cost, roles in kept] for key, kept in choices.items()}
        for (size, has_row, singles), kept in choices.items():
            for role in self.roles[run]:
                if size + role.size > self.size + 4:
                    continue
                single = role.size == 1
                key = (size + role.size, has_row or bool(role.standing), min(1, singles + single))
                cost = taken + role.cost + self._standing_cost(role, home, distance, singles > 0 if single else has_row)
                grown.setdefault(key, []).extend(_Partial(each.cost + cost, (*each.roles, role)) for each in kept)
        pruned = {key: sorted(kept, key=lambda each: each.cost)[:2] for key, kept in grown.items()}
        return {key: kept for key, kept in pruned.items() if kept[0].cost < _MOST_COST + _CLOSE_CALL}

    def _standing_cost(self, role: Role, home: Run, distance: float, is_second: bool) -> float:
        """A hand has one row of standing tiles and perhaps one tile apart. More of either is less usual."""
        in_line = role.run.row == home.row
        if not role.standing:
            return 0.0
        if role.size == 1:
            return 0.25 * is_second + (0.1 if in_line else 0.5)
        if not is_second:
            return 0.0 if in_line else 0.1 + 0.1 * distance
        if role.size == 2 and len(set(self.table.names(role.standing)) - {"1j"}) < 2:
            return 0.2
        return 0.9 if in_line else 0.9 + 0.8 * max(0.0, distance - 1.0)

    def _count_cost(self, size: int, roles: tuple[Role, ...]) -> float:
        if size == self.size:
            return 0.0
        if size == self.size - 1:
            return _UNFINISHED + 0.9 * any(role.size == 1 for role in roles) * (len(roles) < 4)
        is_most = size >= 10 or 2 * len(tiles_of(roles)) > sum(self.faces)
        return _WRONG_COUNT if is_most else math.inf

    def _remoteness(self, roles: tuple[Role, ...]) -> float:
        """One's own standing tiles are nearest the camera, and so the largest."""
        own = max(roles, key=lambda role: len(role.standing)).run
        return min(1.2, 0.9 * math.log(max(1.0, self.largest / self._area(own))))

    def _area(self, run: Run) -> float:
        """Of its largest face, since standing tiles and overlapped cards show less than they are."""
        return max(self.table.frames[index].area for index in run.tiles)

    def _parallel(self, run: Run, home: Run) -> bool:
        return run.row == home.row or home.frame.slant(run.frame.across) < 25

    def _is_stray(self, run: int, home: Run) -> bool:
        """A tile or two among others like it, or against a row that is not the hand's, as discards lie."""
        if self.faces[run] > 2 or self.is_set[run] or self.runs[run].row == home.row:
            return False
        return any(
            apart < (2.5 if self.faces[other] == 1 else 0.5 * (self.faces[other] > 3 and not self.is_set[other]))
            and self.runs[other].row not in (home.row, self.runs[run].row)
            for other, apart in enumerate(self.apart[run])
        )

    def _can_anchor(self, run: int) -> bool:
        """A lone tile is the heart of a hand only where all the rest is sets and pairs."""
        rows = (other for other, faces in enumerate(self.faces) if faces > 3 and not self.is_set[other])
        return self.faces[run] > 1 or (self.faces[run] == 1 and all(self.apart[run][row] > 2 for row in rows))
