"""Find the rows that tiles lie in, and the runs of touching tiles within each row."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from statistics import median_low
from typing import NamedTuple

import numpy as np

from ...engine.tiles.tile import COPIES
from ..seen import BACK, SeenTile
from . import tolerances as tol
from .geometry import ALIKE_UPSIDE_DOWN, TILE_HEIGHT, Frame, clearances, cross

WHITE = "5z"
TOUCHING = tol.TOUCHING
_NEIGHBOURS = 14
MAY_BE_WHITE, _MAY_BE_BACK = 0.02, 0.005  # chances


def is_stated(seen: SeenTile) -> bool:
    """Named by a person, not by the models."""
    return seen.confidence == 1 and not seen.choices


def akin(first: str, second: str) -> bool:
    """Whether two faces could be in one set."""
    suited = first[1] == second[1] and first[1] in "mps"
    return first == second or (suited and abs(int(first[0]) - int(second[0])) <= 2)


class _Step(NamedTuple):
    """A tile that could come next in a row."""

    misfit: float
    gap: float
    tile: int
    sideways: bool


@dataclass(eq=False)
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
        one_way = clearances(self.frames) if self.tiles else np.zeros((0, 0))
        self.clearance = np.minimum(one_way, one_way.T)
        nearest = np.argsort(self.clearance, axis=1)[:, :_NEIGHBOURS].tolist()
        self._near = [
            [(other, clear[other]) for other in others if other != index and clear[other] < tol.WIDEST_GAP]
            for index, (others, clear) in enumerate(zip(nearest, self.clearance.tolist(), strict=True))
        ]
        self._hosts: set[int] = set()  # upright tiles with a sideways one of their set beside them
        self._guests: set[int] = set()  # those sideways tiles
        self._chain = self._chain_lengths()
        self._free = set(range(len(self.tiles)))
        self._find_rows()
        self._lift_riders()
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
        if seen.tile != BACK or is_stated(seen) or dict(seen.choices).get(WHITE, 0) > MAY_BE_WHITE:
            return False
        row = next(row.tiles for row in self.rows if index in row.tiles)
        place = row.index(index)
        near = (self.tiles[other] for other in row[max(0, place - 3) : place + 4] if other != index)
        return not any(other.tile == BACK or dict(other.choices).get(BACK, 0) > _MAY_BE_BACK for other in near)

    def touches_lone_back(self, tiles: Sequence[int]) -> bool:
        nearest = self.clearance[list(tiles)].min(axis=0).tolist()
        return any(self.is_lone_back(other) for other, clear in enumerate(nearest) if clear < TOUCHING)

    def upright(self, run: Run) -> list[int]:
        """The run's faces that are not sideways, or failing those all of its tiles."""
        return [at for at in run.tiles if at not in self.sideways and self.tiles[at].tile != BACK] or run.tiles

    def nearest(self, run: Run, other: Run) -> tuple[int, int]:
        """The upright tile of each that lies nearest to the other."""
        first, second = self.upright(run), self.upright(other)
        place = int(self.clearance[first][:, second].argmin())
        return first[place // len(second)], second[place % len(second)]

    def as_read(self, run: Run, *parallel: Run) -> Frame:
        """The run's frame as its owner sees it, going by the way that most faces read."""
        faces = (self.tiles[index] for each in (run, *parallel) for index in self.upright(each))
        ups = (run.frame.measure(Frame.of(seen).up).imag for seen in faces if seen.tile not in ALIKE_UPSIDE_DOWN)
        return run.frame if (sum(ups) or -run.frame.up.imag) >= 0 else run.frame.half_turned()

    def stands(self, run: Run) -> bool:
        """Whether a run's row stands on edge: the camera looks down on it, so its tiles fan out towards their tops."""
        ruler = self.as_read(run)
        frames = [self.frames[index] for index in self.rows[run.row].tiles if index not in self.sideways]
        frames.sort(key=lambda frame: ruler.offset(frame).real)
        leans = [up.real / up.imag for up in (ruler.measure(frame.up) for frame in frames)]
        third = max(1, len(leans) // 3)
        return ruler.up.imag < 0 and (sum(leans[-third:]) - sum(leans[:third])) / third > tol.FANNED

    def raised(self, left: int, middle: int, right: int) -> float:
        """Signs that a tile rests on another that it hides: it is out of line, and larger. Near 0 there are none."""
        if self.sideways & {left, middle, right}:
            return 0.0
        growth = (self.frames[middle].area / self.frames[left].blended(self.frames[right], 0.5).area) ** 0.5 - 1
        # What is out of line for a tidy player is nothing for a careless one.
        usual = max(tol.USUAL_SHIFTS[0], min(tol.USUAL_SHIFTS[1], tol.LEAST_SHIFT + 4 * self._untidiness))
        return self._shift(left, middle, right) / usual + min(growth, tol.MOST_GROWTH) / tol.TELLING_GROWTH

    def _shift(self, left: int, middle: int, right: int) -> float:
        """How far a tile is from midway between its neighbours, in widths."""
        level = self.frames[left].blended(self.frames[right], 0.5)
        shift = level.offset(self.frames[middle])
        return abs(complex(shift.real, shift.imag * TILE_HEIGHT))

    @cached_property
    def _untidiness(self) -> float:
        faces = ([index for index in run.tiles if self.tiles[index].tile != BACK] for run in self.runs)
        threes = (tiles[start : start + 3] for tiles in faces for start in range(len(tiles) - 2))
        shifts = sorted(self._shift(*three) for three in threes if not self.sideways.intersection(three))
        return shifts[len(shifts) // 2] if len(shifts) >= 3 else 1.0

    def _chain_lengths(self) -> list[int]:
        """For each tile, how many lie side by side with it, all the same way."""
        links: set[tuple[int, int]] = set()
        for index, frame in enumerate(self.frames):
            for other, clear in self._near[index]:
                if clear > TOUCHING:
                    break
                if (other, index) not in links and abs(frame.offset(self.frames[other]).imag) < tol.ABREAST:
                    slant = frame.slant(self.frames[other].across)
                    if slant < tol.PARALLEL:
                        links.add((index, other))
                    elif slant > tol.SQUARE_ON and clear < tol.CLOSE and akin(*self.names((index, other))):
                        self._hosts.add(index)
                        self._guests.add(other)
        chains = [{index} for index in range(len(self.frames))]
        for index, other in links:
            # The sideways tiles of melds that lie one behind another are no row.
            if other not in chains[index] and not self._guests.issuperset((index, other)):
                joined = chains[index] | chains[other]
                for member in joined:
                    chains[member] = joined
        return [len(chain) for chain in chains]

    def _find_rows(self) -> None:
        if not self.tiles:
            return
        faces = [index for index in self._free if self.tiles[index].tile != BACK] or [0]
        main = self.frames[max(faces, key=self._chain.__getitem__)]

        def promise(index: int) -> tuple[int, bool, bool, int]:
            """A row grows from an upright tile, so start with long chains, then with what lies as the longest does."""
            chain = self._chain[index]
            return chain * (chain >= 3), index in self._hosts, main.slant(self.frames[index].across) < 45, chain

        for seed in sorted(self._free, key=promise, reverse=True):
            if seed in self._free:
                self._free.remove(seed)
                if self._chain[seed] == 1 and seed not in self._hosts and self._lies_end_to_end(seed):
                    self.frames[seed] = self.frames[seed].quarter_turned()
                start = self.frames[seed]
                before = self._grow(seed, start, -1)[::-1]
                after = self._grow(seed, start, 1)
                tiles = [index for index, _ in before] + [seed] + [index for index, _ in after]
                self.rows.append(Row(tiles, [gap for _, gap in before + after]))

    def _lies_end_to_end(self, index: int) -> bool:
        frame = self.frames[index]
        touching = (self.frames[at] for at, clear in self._near[index] if clear < TOUCHING and self._chain[at] == 1)
        return any(
            frame.slant(other.across) < tol.PARALLEL and abs(frame.offset(other).real) < tol.ABREAST
            for other in touching
        )

    def _grow(self, last: int, ruler: Frame, way: int) -> list[tuple[int, float]]:
        """The tiles that follow `last` one way along its row, each with the gap before it."""
        found = []
        while step := self._next(last, ruler, way):
            _, gap, last, sideways = step
            found.append((last, gap))
            self._free.remove(last)
            frame = self.frames[last] = self.frames[last].squared_with(ruler)
            offset = ruler.offset(frame).imag
            # One tile out of line must not lead the row astray.
            centre = frame.centre - (offset - max(-tol.MOST_DRIFT, min(tol.MOST_DRIFT, offset / 2))) * ruler.up
            if sideways:
                self.sideways.add(last)
            ruler = Frame(centre, *(ruler if sideways else ruler.blended(frame, 0.5))[1:])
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
        offset = ruler.offset(seen)
        twin = self.tiles[last].tile == self.tiles[other].tile != BACK
        most_offset = tol.MOST_OFFSET_OF_A_TWIN if twin else tol.MOST_OFFSET
        if abs(offset.imag) > most_offset or offset.real * way < tol.LEAST_STEP:
            return None
        frame = seen.squared_with(ruler)
        turned = frame.across not in (seen.across, -seen.across)
        in_line = abs(cross(frame.across, ruler.across)) < tol.SAME_HEADING * abs(frame.across) * abs(ruler.across)
        if (not in_line and ruler.slant(frame.across) > tol.PARALLEL) or (turned and self._chain[other] >= 3):
            return None
        width, height = ruler.measure(frame.across).real, abs(ruler.measure(frame.up).imag)
        if not (tol.WIDTHS[0] < width < tol.WIDTHS[1] and tol.HEIGHTS[0] < height < tol.HEIGHTS[1]):
            return None
        # The shape counts for more than the face's direction, which a blank or a one of dots does not show.
        if turned:
            sideways = width > tol.FAR_WIDER or (width > tol.WIDER and height < tol.LOWER)
        else:
            sideways = width > tol.FAR_WIDER and height < tol.FAR_LOWER
        last_width = ruler.measure(self.frames[last].across).real
        # Overlapping cards show only a strip, but for the last of each run.
        unit = max(1.0, 0.0 if sideways else width, 0.0 if last in self.sideways else last_width)
        gap = (abs(offset.real) - (width + last_width) / 2) / unit
        in_a_set = other in self._hosts or other in self._guests or self._chain[other] == 2
        if gap > TOUCHING and in_a_set and turned != (other in self._guests):
            return None  # the near end of a meld that lies at a right angle
        return _Step(abs(offset.real) + tol.OFFSET_MISFIT * abs(offset.imag), gap, other, sideways)

    def _lift_riders(self) -> None:
        """A tile that its row has no room for lies on top of it."""
        for row in self.rows[:]:
            for place in reversed(range(1, len(row.gaps))):
                if row.gaps[place - 1] + row.gaps[place] > -2 * tol.CLOSE:
                    continue
                left, top, right = row.tiles[place - 1 : place + 2]
                rise = self.frames[left].blended(self.frames[right], 0.5).offset(self.frames[top]).imag
                if self.clearance[left, right] < tol.CLOSE and abs(rise) > tol.RIDER_RISE:
                    self.rows.append(Row([row.tiles.pop(place)], []))
                    row.gaps[place - 1 : place + 1] = [float(self.clearance[left, right])]

    def _bridge_stacks(self) -> None:
        """From low down, a stacked tile seems to float above a gap between the two that flank it."""
        lone = {row.tiles[0]: row for row in self.rows if len(row.tiles) == 1}
        for row in self.rows[:]:
            for place in reversed(range(len(row.gaps))):
                left, right = row.tiles[place : place + 2]
                has_room = tol.ONE_TILE_GAP[0] < row.gaps[place] < tol.ONE_TILE_GAP[1]
                if has_room and self.tiles[left].tile == self.tiles[right].tile:
                    hole = self.frames[left].blended(self.frames[right], 0.5)
                    for top in [other for other, _ in self._near[left] if other in lone]:
                        alike = self.tiles[left].tile in (self.tiles[top].tile, BACK) and self.tiles[top].tile != BACK
                        if alike and _within(hole.offset(self.frames[top]), tol.FLOATING_OFFSET):
                            self.rows.remove(lone.pop(top))
                            row.tiles.insert(place + 1, top)
                            row.gaps[place : place + 1] = [0.0, 0.0]
                            break

    def _split(self, row: Row, number: int) -> list[Run]:
        usual = max(0.0, min(median_low(row.gaps or [0.0]), tol.MOST_USUAL_GAP if len(row.gaps) >= 6 else tol.SNUG))
        snug = [gap for gap in row.gaps if gap < tol.SNUG]
        if usual > tol.CLOSE and len(snug) > 0.4 * len(row.gaps):  # in pairs, half of the gaps are partings
            usual = max(0.0, median_low(snug))
        widest = tol.PARTING + tol.PARTING_GROWTH * usual
        # A stacked tile seems to slide over one neighbour and away from the other.
        slides = [min(row.gaps[max(0, place - 1) : place + 2]) - usual for place in range(len(row.gaps))]
        gaps = [gap + 1.5 * slide * (slide < -tol.BARELY) for gap, slide in zip(row.gaps, slides, strict=True)]
        # Where sets are parted only narrowly, all of the partings count or none.
        narrow = usual + tol.NARROW_PARTING
        if widest < max(gaps, default=0) < widest + tol.BARELY and sum(gap > narrow for gap in gaps) > 2:
            widest = narrow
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
                place, name = home.tiles.index(base), self.tiles[rider].tile
                below = self.names(home.tiles[max(0, place - 2) : place + 3])
                if clear > tol.CLOSE or self.tiles[base].tile not in (name, BACK) or self.is_lone_back(rider):
                    continue
                across = home.frame.slant(Frame.of(self.tiles[rider]).across) > tol.SQUARE_ON
                if across and base not in self.sideways and len(home.tiles) > COPIES:
                    continue  # as a winning tile is laid on the row
                offset = home.frame.measure(self.frames[rider].centre - self.frames[base].centre)
                if sum(each in (name, BACK) for each in below) >= 3 and _within(offset, tol.RIDER_OFFSET):
                    home.tiles.insert(place + 1, rider)
                    homes[rider] = home
                    self.runs.remove(run)
                    break


def _within(offset: complex, most: tuple[float, float]) -> bool:
    return abs(offset.real) < most[0] and abs(offset.imag) < most[1]
