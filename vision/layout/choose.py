"""Choose which runs of tiles make the hand, from all that are on the table.

Each likely run is tried as the anchor: the hand's longest piece of standing tiles. Taking another run costs more the
further off and the less like a part of a hand it is; leaving one out costs more the closer it lies.
"""

import math
from collections.abc import Iterator
from operator import itemgetter
from typing import NamedTuple

import numpy as np

from ...engine.tiles.deck import Deck
from ..seen import BACK, is_flower
from . import tolerances as tol
from .costs import CLOSE_CALL, FREE, MOST_COST, WEIGHTS, Cost, cost, ramp
from .geometry import Frame, clearances
from .roles import Role, Roles
from .rows import Table

_ANCHORS = 8
_NEAREST_RUNS = 12
_KEPT = 3  # choices of each size
_MOST_MISCOUNT = 4

_Partial = tuple[float, tuple[Role, ...], tuple[Cost, ...]]


class Choice(NamedTuple):
    """The runs of a hand in their roles, the anchor first."""

    roles: tuple[Role, ...]
    cost: Cost

    @property
    def size(self) -> int:
        return sum(role.size for role in self.roles)

    @property
    def tiles(self) -> set[int]:
        parts = (part for role in self.roles for part in (role.standing, *(each.tiles for each in role.sets)))
        return {index for part in parts for index in part}


class Chooser:
    """Runs are known here by their place in `runs`, which leaves out walls and flowers."""

    def __init__(self, table: Table, deck: Deck, size: int) -> None:
        self.table, self.size = table, size
        reader = Roles(table, deck, size)
        read = [(run, roles) for run in table.runs if (roles := reader.of(run))]
        self.runs, self.roles = [run for run, _ in read], [roles for _, roles in read]
        self.backs = [index for index, name in enumerate(reader.names) if name == BACK]
        self.faces = [sum(name != BACK and not is_flower(name) for name in table.names(run.tiles)) for run in self.runs]
        self.is_set = [any(not role.standing for role in roles) for roles in self.roles]
        self.apart = self._distances()
        # Of each run's largest face, since standing tiles and overlapped cards show less than they are.
        self.areas = [max(table.frames[index].area for index in run.tiles) for run in self.runs]
        self.largest = max((area for area, faces in zip(self.areas, self.faces, strict=True) if faces > 1), default=0)

    def choices(self) -> list[Choice]:
        """The cheapest first."""
        company = {run: self._company(run) for run in range(len(self.runs)) if self._can_anchor(run)}
        found: list[Choice] = []
        for anchor in sorted(company, key=lambda run: -company[run] - self.faces[run])[:_ANCHORS]:
            # Beside a likely hand, the short rows of a river are not worth trying.
            likely = found and found[0].cost.total < WEIGHTS["no_hand"] - CLOSE_CALL
            if (
                not likely
                or company[anchor] >= self.size // 2
                or not found[0].tiles.isdisjoint(self.runs[anchor].tiles)
            ):
                found = sorted([*found, *self._around(anchor)], key=lambda each: each.cost.total)
        return found

    def _distances(self) -> list[list[float]]:
        if len(self.runs) < 2:
            return [[0.0]]
        order = [index for run in self.runs for index in run.tiles]
        starts = np.cumsum([0] + [len(run.tiles) for run in self.runs[:-1]])
        between = np.minimum.reduceat(self.table.clearance[np.ix_(order, order)], starts, axis=0)
        distances: list[list[float]] = np.minimum.reduceat(between, starts, axis=1).tolist()
        return distances

    def _can_anchor(self, run: int) -> bool:
        """A tile or two are the heart of a hand only where the rest is sets and pairs."""
        if not any(role.standing for role in self.roles[run]):
            return False
        parts = (faces for faces, is_set in zip(self.faces, self.is_set, strict=True) if is_set or faces == 2)
        return self.faces[run] > 2 or sum(parts) + sum(self.is_set) >= self.size - _MOST_MISCOUNT

    def _company(self, run: int) -> int:
        """How many faces could go with a run: those in its row, and the sets nearby."""
        row, apart = self.runs[run].row, self.apart[run]
        return sum(
            self.faces[other]
            for other, each in enumerate(self.runs)
            if each.row == row or (self.is_set[other] and apart[other] < tol.TILE_REACH)
        )

    def _around(self, anchor: int) -> Iterator[Choice]:
        reached = self._reached(anchor)
        # One's own standing tiles are nearest the camera, and so the largest.
        remote = cost(remote=min(1.5, math.log(max(1.0, self.largest / self.areas[anchor]))))
        options = [(run, distance, *self._taken_or_left(run, anchor, distance)) for run, distance in reached]
        for first in (role for role in self.roles[anchor] if role.standing):
            start = first.cost + remote
            partials: dict[int, list[_Partial]] = {first.size: [(start.total, (first,), (start,))]}
            for run, distance, taken, left in options:
                usable = (role for role in self.roles[run] if len(role.standing) <= len(first.standing))
                ways = [(role, taken + role.cost + self._as_piece(role, first, distance)) for role in usable]
                partials = self._extend(partials, ways, left)
            for size, kept in partials.items():
                is_most = self.size - size <= _MOST_MISCOUNT or 2 * size > sum(self.faces)
                count = cost(unfinished=size == self.size - 1, wrong_count=self.size - size not in (0, 1))
                for total, roles, costs in kept if is_most else ():
                    if total + count.total < MOST_COST:
                        yield Choice(roles, sum(costs, count))

    def _reached(self, anchor: int) -> list[tuple[int, float]]:
        """Nearby runs with their distances, which may be measured from any set or part of the row on the way."""
        distances = {run: apart for run, apart in enumerate(self.apart[anchor]) if run != anchor}
        reached: list[tuple[int, float]] = []
        while distances:
            run = min(distances, key=distances.__getitem__)
            if (distance := distances.pop(run)) > tol.SET_REACH:
                break
            if self.is_set[run] or (distance < tol.TILE_REACH and len(reached) < _NEAREST_RUNS):
                reached.append((run, distance))
            if self.is_set[run] or self.runs[run].row == self.runs[anchor].row:
                for other, known in distances.items():
                    distances[other] = min(known, max(distance / 2, self.apart[run][other]))
        return reached

    def _extend(
        self, partials: dict[int, list[_Partial]], ways: list[tuple[Role, Cost]], left: Cost
    ) -> dict[int, list[_Partial]]:
        """Leave a run out of each choice, or add it in each of its roles."""
        grown: dict[int, list[_Partial]] = {}
        for added, price, more in [((), left, 0), *(((role,), price, role.size) for role, price in ways)]:
            for size, kept in partials.items():
                for total, roles, costs in kept if size + more <= self.size + _MOST_MISCOUNT else ():
                    if total + price.total < MOST_COST:
                        grown.setdefault(size + more, []).append((total + price.total, roles + added, (*costs, price)))
        return {size: sorted(kept, key=itemgetter(0))[:_KEPT] for size, kept in grown.items()}

    def _taken_or_left(self, run: int, anchor: int, distance: float) -> tuple[Cost, Cost]:
        """What it costs to take a run into the hand, and to leave it out."""
        own, home, faces = self.runs[run], self.runs[anchor], self.faces[run]
        near, far = ramp(distance, tol.NEAR, tol.AGAINST), max(0.0, distance - tol.BESIDE)
        if own.row == home.row:
            return cost(far_in_line=far), cost(left_in_line=near * (1 + min(faces, 3)) / 2)
        nearest, beside = self.table.nearest(own, home)
        ruler = self.table.frames[beside]
        scale = ruler.scale(Frame.of(self.table.tiles[nearest]))
        smaller = ramp(-math.log(max(scale, 1e-3)), tol.SAME_SIZE, 4 * tol.SAME_SIZE)
        walled, beyond = self._by_a_wall(run, ruler)
        slant = home.frame.slant(own.frame.across) if len(own.tiles) > 1 else 0.0
        turned = ramp(slant, tol.PARALLEL / 2, tol.SQUARE_ON)
        stray = self._strayness(run, anchor, distance)
        taken = cost(smaller=smaller, among_backs=walled, beyond_wall=beyond)
        if self.is_set[run]:
            on_left = turned and self.table.as_read(home).offset(own.frame).real < 0
            taken += cost(set_far=far, set_turned=turned, set_turned_on_left=turned * on_left, set_stray=stray)
        else:
            if faces == 1 and smaller:  # beyond a standing row, only a lying tile's own edges show how far off it is
                far = max(far, float(clearances([self.table.frames[nearest], ruler])[0, 1]) - tol.BESIDE)
            taken += cost(piece_far=far, piece_turned=turned, piece_stray=stray)
        belonging = (1 - stray) * (1 - smaller) * (not walled and not beyond and faces > 0)
        return taken, cost(
            left_near=near * belonging * (1 + min(faces, 3)) / 2,
            left_lone_tile=belonging * (faces == 1),
            left_in_block=ramp(distance, tol.AGAINST, tol.SNUG) * (faces > 1) * (1 - smaller),
        )

    def _by_a_wall(self, run: int, ruler: Frame) -> tuple[bool, bool]:
        """Whether a run may be part of a wall, and whether a wall lies between it and the hand."""
        own = self.runs[run]
        backs = [index for index in self.backs if index not in own.tiles]
        if not backs:
            return False, False
        may_be_wall = self.faces[run] < 3 and (self.faces[run] == 1 or self.is_set[run])
        walled = may_be_wall and self.table.clearance[own.tiles][:, backs].min() < tol.CLOSE
        way = own.frame.centre - ruler.centre or 1
        shares = ((self.table.frames[index].centre - ruler.centre) / way for index in backs)
        between = sum(0 < each.real < 1 and abs(each.imag * way) < tol.BESIDE * abs(ruler.across) for each in shares)
        return bool(walled), between > 2

    def _strayness(self, run: int, anchor: int, distance: float) -> float:
        """How much nearer a run lies to other loose faces than to the hand, as a discard does."""
        row = self.runs[anchor].row
        others = (other for other, each in enumerate(self.runs) if each.row != row and not self.is_set[other])
        nearest = min((self.apart[run][other] for other in others if other != run), default=math.inf)
        return ramp(distance - nearest, -tol.AGAINST, tol.AGAINST)

    def _as_piece(self, role: Role, anchor: Role, distance: float) -> Cost:
        """A hand has one row of standing tiles and perhaps one tile apart. More of either is less usual."""
        in_line = role.run.row == anchor.run.row
        if not role.standing:
            return FREE
        if role.size == 1:
            return cost(tile_in_line=in_line, tile_out_of_line=not in_line)
        if role.size == 2 and len(set(self.table.names(role.standing)) - {"1j"}) < 2:
            return cost(pair_apart=1)
        if in_line:
            return cost(piece_in_line=1)
        return cost(second_row=1, second_row_far=max(0.0, distance - tol.AGAINST))
