"""Find the rows that tiles lie in, and the runs of touching tiles within each row."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from statistics import median_low
from typing import NamedTuple

import numpy as np

from ..seen import BACK, SeenTile
from .geometry import TILE_HEIGHT, Frame, clearances, cross

WHITE = "5z"
WIDEST_GAP = 2.8  # tile widths; beyond it a row has ended
TOUCHING = 0.45
_SNUG = 0.14
_BREAK = 0.26  # how much wider than its row's usual gap a gap must be to part two runs
_MOST_SLANT = 24.0  # degrees
_MOST_OFFSET = 0.68  # tile heights out of line: a stacked tile may be this far, the next row is further
_NEIGHBOURS = 14


def is_stated(seen: SeenTile) -> bool:
    """Named by a person, not by the models."""
    return seen.confidence == 1 and not seen.choices


class _Step(NamedTuple):
    """A tile that could come next in a row."""

    misfit: float
    gap: float
    tile: int
    sideways: bool


@dataclass
class Run:
    """Tiles that touch, in order. `frame` is an upright tile of theirs."""

    tiles: list[int]
    row: int
    frame: Frame


@dataclass(frozen=True)
class Row:
    """Tiles in one line. `gaps[n]`, in tile widths, follows `tiles[n]`."""

    tiles: list[int]
    gaps: list[float]


@dataclass
class Table:
    """How the tiles lie. Everything refers to a tile by its index."""

    tiles: Sequence[SeenTile]
    frames: list[Frame] = field(init=False)  # once a tile is in a row, `across` runs along that row
    rows: list[Row] = field(init=False, default_factory=list)
    runs: list[Run] = field(init=False, default_factory=list)
    sideways: set[int] = field(init=False, default_factory=set)

    def __post_init__(self) -> None:
        self.frames = [Frame.of(tile) for tile in self.tiles]
        self.clearance = clearances(self.frames) if self.tiles else np.zeros((0, 0))
        nearest = np.argsort(self.clearance, axis=1)[:, :_NEIGHBOURS].tolist()
        self._near = [
            [(other, clear[other]) for other in others if other != index and clear[other] < WIDEST_GAP]
            for index, (others, clear) in enumerate(zip(nearest, self.clearance.tolist(), strict=True))
        ]
        self._chain = self._chain_lengths()
        self._free = set(range(len(self.tiles)))
        self._find_rows()
        self._bridge_stacks()
        self.runs = [run for number, row in enumerate(self.rows) for run in self._split(row, number)]
        self._seat_riders()

    def reading_order(self) -> list[int]:
        """Row by row from the top, each from the left; rows that run down the picture go by their left to right."""
        if not self.rows:
            return []
        along = self.frames[max(self.rows, key=lambda row: len(row.tiles)).tiles[0]].across
        down = (
            along * 1j if (along * 1j).imag * abs(along.real) + (along * 1j).real * abs(along.imag) > 0 else -along * 1j
        )

        def depth(row: Row) -> float:
            return sum((self.frames[index].centre / down).real for index in row.tiles) / len(row.tiles)

        order = []
        for row in sorted(self.rows, key=depth):
            span = self.frames[row.tiles[-1]].centre - self.frames[row.tiles[0]].centre
            order += row.tiles if max(span.real, span.imag, key=abs) >= 0 else row.tiles[::-1]
        return order

    def renumber(self) -> None:
        """Put the tiles in reading order."""
        order = self.reading_order()
        new = {old: place for place, old in enumerate(order)}
        self.tiles, self.frames = [self.tiles[old] for old in order], [self.frames[old] for old in order]
        self.clearance = self.clearance[order][:, order]
        self.sideways = {new[old] for old in self.sideways}
        for part in [*(row.tiles for row in self.rows), *(run.tiles for run in self.runs)]:
            part[:] = [new[old] for old in part]

    def names(self, tiles: Iterable[int]) -> list[str]:
        return [self.tiles[index].tile for index in tiles]

    def is_lone_back(self, index: int) -> bool:
        """A back with no other near it is no part of a row: as often as not, it is a patch of the tablecloth."""
        seen = self.tiles[index]
        if seen.tile != BACK or is_stated(seen) or dict(seen.choices).get(WHITE, 0) > 0.02:
            return False
        row = next(row.tiles for row in self.rows if index in row.tiles)
        place = row.index(index)
        near = (self.tiles[other] for other in row[max(0, place - 3) : place + 4] if other != index)
        return not any(other.tile == BACK or dict(other.choices).get(BACK, 0) > 0.005 for other in near)

    def touches_lone_back(self, tiles: Sequence[int]) -> bool:
        nearest = self.clearance[list(tiles)].min(axis=0).tolist()
        return any(self.is_lone_back(other) for other, clear in enumerate(nearest) if clear < TOUCHING)

    def raised(self, left: int, middle: int, right: int) -> float:
        """Signs that a tile rests on another that it hides: it is out of line, and larger. Near 0 there are none."""
        if self.sideways & {left, middle, right}:
            return 0.0
        growth = (self.frames[middle].area / self.frames[left].blended(self.frames[right], 0.5).area) ** 0.5 - 1
        # What is out of line for a tidy player is nothing for a careless one.
        usual = max(0.2, min(0.36, 0.08 + 4 * self._untidiness))
        return self._shift(left, middle, right) / usual + min(growth, 0.08) / 0.11

    def _shift(self, left: int, middle: int, right: int) -> float:
        """How far a tile is from midway between its neighbours, in widths."""
        level = self.frames[left].blended(self.frames[right], 0.5)
        shift = level.measure(self.frames[middle].centre - level.centre)
        return abs(complex(shift.real, shift.imag * TILE_HEIGHT))

    @cached_property
    def _untidiness(self) -> float:
        faces = ([index for index in run.tiles if self.tiles[index].tile != BACK] for run in self.runs)
        threes = (tiles[start : start + 3] for tiles in faces for start in range(len(tiles) - 2))
        shifts = sorted(self._shift(*three) for three in threes if not self.sideways.intersection(three))
        return shifts[len(shifts) // 2] if len(shifts) >= 3 else 1.0

    def _chain_lengths(self) -> list[int]:
        """For each tile, how many lie side by side with it, all the same way."""
        chains = [{index} for index in range(len(self.frames))]
        for index, frame in enumerate(self.frames):
            for other, clear in self._near[index]:
                if clear > TOUCHING:
                    break
                if other in chains[index]:
                    continue
                beside = abs(frame.measure(self.frames[other].centre - frame.centre).imag) < 0.35
                if beside and frame.slant(self.frames[other].across) < _MOST_SLANT:
                    joined = chains[index] | chains[other]
                    for member in joined:
                        chains[member] = joined
        return [len(chain) for chain in chains]

    def _find_rows(self) -> None:
        if not self.tiles:
            return
        faces = [index for index in self._free if self.tiles[index].tile != BACK] or [0]
        main = self.frames[max(faces, key=self._chain.__getitem__)]

        def promise(index: int) -> tuple[int, bool, int]:
            """A row grows from an upright tile, so start with long chains, then with what lies as the longest does."""
            chain = self._chain[index]
            return chain * (chain >= 3), main.slant(self.frames[index].across) < 45, chain

        for seed in sorted(self._free, key=promise, reverse=True):
            if seed in self._free:
                self._free.remove(seed)
                if self._lies_end_to_end(seed):
                    self.frames[seed] = self.frames[seed].quarter_turned()
                start = self.frames[seed]
                before = self._grow(seed, start, -1)[::-1]
                after = self._grow(seed, start, 1)
                tiles = [index for index, _ in before] + [seed] + [index for index, _ in after]
                self.rows.append(Row(tiles, [gap for _, gap in before + after]))

    def _lies_end_to_end(self, index: int) -> bool:
        frame = self.frames[index]
        touching = [
            frame.measure(self.frames[other].centre - frame.centre)
            for other, clear in self._near[index]
            if clear < TOUCHING and self._chain[other] == 1 and frame.slant(self.frames[other].across) < _MOST_SLANT
        ]
        return self._chain[index] == 1 and any(abs(offset.real) < 0.35 for offset in touching)

    def _grow(self, last: int, ruler: Frame, way: int) -> list[tuple[int, float]]:
        """The tiles that follow `last` one way along its row, each with the gap before it."""
        found = []
        while step := self._next(last, ruler, way):
            _, gap, last, sideways = step
            found.append((last, gap))
            self._free.remove(last)
            frame = self.frames[last] = self.frames[last].squared_with(ruler)
            offset = ruler.measure(frame.centre - ruler.centre).imag
            # One tile out of line must not lead the row astray.
            centre = frame.centre - (offset - max(-0.12, min(0.12, offset / 2))) * ruler.up
            if sideways:
                self.sideways.add(last)
            ruler = (ruler if sideways else ruler.blended(frame, 0.5))._replace(centre=centre)
        return found

    def _next(self, last: int, ruler: Frame, way: int) -> _Step | None:
        best = None
        for other, clear in self._near[last]:
            if best and clear > max(0.0, best.gap) + TOUCHING:
                break
            if other in self._free and (step := self._step(last, other, ruler, way)):
                best = min(best or step, step)
        return best

    def _step(self, last: int, other: int, ruler: Frame, way: int) -> _Step | None:
        seen = self.frames[other]
        offset = ruler.measure(seen.centre - ruler.centre)
        stackable = self.tiles[last].tile == self.tiles[other].tile != BACK
        if abs(offset.imag) > _MOST_OFFSET + 0.14 * stackable or offset.real * way < 0.3:
            return None
        frame = seen.squared_with(ruler)
        turned = frame.across not in (seen.across, -seen.across)
        in_line = abs(cross(frame.across, ruler.across)) < 0.12 * abs(frame.across) * abs(ruler.across)
        if (ruler.slant(frame.across) > _MOST_SLANT and not in_line) or (turned and self._chain[other] >= 3):
            return None
        width, height = ruler.measure(frame.across).real, abs(ruler.measure(frame.up).imag)
        if not (0.3 < width < 3.3 and 0.4 < height < 2.5):
            return None
        # The shape counts for more than the face's direction, which a blank or a one of dots does not show.
        sideways = width > 1.12 and (height < 0.95 or width > 1.22) if turned else width > 1.22 and height < 0.85
        last_width = ruler.measure(self.frames[last].across).real
        # Overlapping cards show only a strip, but for the last of each run.
        unit = max(1.0, *(w for w, skip in ((width, sideways), (last_width, last in self.sideways)) if not skip), 0.0)
        gap = (abs(offset.real) - (width + last_width) / 2) / unit
        return _Step(abs(offset.real) + 1.5 * abs(offset.imag), gap, other, sideways)

    def _bridge_stacks(self) -> None:
        """From low down, a stacked tile seems to float above a gap between the two that flank it."""
        lone = {row.tiles[0]: row for row in self.rows if len(row.tiles) == 1}
        for row in self.rows[:]:
            for place in reversed(range(len(row.gaps))):
                left, right = row.tiles[place : place + 2]
                if 0.8 < row.gaps[place] < 1.4 and self.tiles[left].tile == self.tiles[right].tile:
                    hole = self.frames[left].blended(self.frames[right], 0.5)
                    for top in [other for other, _ in self._near[left] if other in lone]:
                        offset = hole.measure(self.frames[top].centre - hole.centre)
                        alike = self.tiles[left].tile in (self.tiles[top].tile, BACK) and self.tiles[top].tile != BACK
                        if alike and abs(offset.real) < 0.8 and abs(offset.imag) < 1.3:
                            self.rows.remove(lone.pop(top))
                            row.tiles.insert(place + 1, top)
                            row.gaps[place : place + 1] = [0.0, 0.0]
                            break

    def _split(self, row: Row, number: int) -> list[Run]:
        usual = max(0.0, min(median_low(row.gaps or [0.0]), 0.8 if len(row.gaps) >= 6 else _SNUG))
        snug = [gap for gap in row.gaps if gap < _SNUG]
        if usual > TOUCHING - 0.1 and len(snug) > 0.4 * len(row.gaps):  # in pairs, half of the gaps are partings
            usual = max(0.0, median_low(snug))
        widest = _BREAK + 1.2 * usual
        # A stacked tile seems to slide over one neighbour and away from the other.
        slides = [min(row.gaps[max(0, place - 1) : place + 2]) - usual for place in range(len(row.gaps))]
        gaps = [gap + 1.5 * slide * (slide < -0.15) for gap, slide in zip(row.gaps, slides, strict=True)]
        # Where sets are parted only narrowly, all of the partings count or none.
        if widest < max(gaps, default=0) < widest + 0.15 and sum(gap > usual + 0.09 for gap in gaps) > 2:
            widest = usual + 0.09
        groups = [row.tiles[:1]]
        for gap, index in zip(gaps, row.tiles[1:], strict=True):
            if gap > widest or self.is_lone_back(index) or self.is_lone_back(groups[-1][-1]):
                groups.append([])
            groups[-1].append(index)

        def ruler(group: list[int]) -> Frame:
            upright = [index for index in group if index not in self.sideways] or group
            return self.frames[upright[len(upright) // 2]]

        return [Run(group, number, ruler(group)) for group in groups]

    def _seat_riders(self) -> None:
        """Join a kong's fourth tile to the three that it lies on, or beside the sideways one of."""
        homes = {index: run for run in self.runs for index in run.tiles}
        for run in [run for run in self.runs if len(run.tiles) == 1]:
            rider = run.tiles[0]
            for base, clear in self._near[rider]:
                home = homes[base]
                offset = home.frame.measure(self.frames[rider].centre - self.frames[base].centre)
                if clear > 0.3 or len(home.tiles) < 3 or abs(offset.real) > 0.7 or abs(offset.imag) > 0.92:
                    continue
                if self.tiles[base].tile in (self.tiles[rider].tile, BACK) and not self.is_lone_back(rider):
                    home.tiles.insert(home.tiles.index(base) + 1, rider)
                    self.runs.remove(run)
                    break
