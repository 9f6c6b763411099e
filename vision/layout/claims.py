"""Whether the plain sets that lie apart were claimed, or the hand was only laid out in groups."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise

from ...engine.tiles.tile import tile
from ..seen import BACK, is_flower
from . import tolerances as tol
from .costs import FREE, Cost, cost, ramp
from .geometry import Frame
from .roles import Role
from .rows import Run, Table, akin

_SHORT_ROW = 5  # a set and a pair
_TELLING = 8  # tiles in order, that it is no chance


def spacings(table: Table, roles: Sequence[Role], rows: Sequence[Role]) -> Iterator[tuple[list[Role], Cost]]:
    """The runs of sets that may be only spaced: none of them, those in line with standing tiles, or all."""
    unmarked = (role for role in roles if not role.standing and not any(each.marked for each in role.sets))
    plain = [role for role in unmarked if any(each.plain for each in role.sets)]
    lines = {row.run.row for row in rows}
    in_line = [role for role in plain if role.run.row in lines]
    for spaced in ([], in_line, plain) if 0 < len(in_line) < len(plain) else ([], plain) if plain else ([],):
        claimed = [role for role in plain if role not in spaced]
        mixed = cost(spaced_and_claimed=bool(spaced and claimed))
        yield spaced, mixed + _as_spaced(table, spaced, rows) + _as_claimed(table, claimed, roles, rows)


def _as_spaced(table: Table, spaced: list[Role], rows: Sequence[Role]) -> Cost:
    if not spaced:
        return FREE
    in_line = any(role.run.row == row.run.row for role in spaced for row in rows)
    return cost(
        spaced_in_line=in_line,
        spaced_out_of_line=not in_line,
        spaced_from_a_long_row=len(rows) == 1 and len(rows[0].standing) > _SHORT_ROW and in_line,
        spaced_far=ramp(min(_apart(table, role.run, row.run) for role in spaced for row in rows), tol.BESIDE, tol.NEAR),
        spaced_in_another_pose=any(not _same_pose(table, role.run, rows[0].run) for role in spaced),
    )


def _as_claimed(table: Table, claimed: list[Role], roles: Sequence[Role], rows: Sequence[Role]) -> Cost:
    if not claimed:
        return FREE
    home = rows[0].run
    alike = [role.run for role in claimed if _same_pose(table, role.run, home)]
    beside = [run for run in alike if run.row == home.row]
    marked = any(each.marked and each.kind == "meld" for role in roles for each in role.sets)
    is_block = len(roles) == 2 and alike and len(claimed[0].sets) > 1 and not beside
    block = alike[0] if is_block and _apart(table, alike[0], home) < tol.NEAR else None
    no_row = len(rows[0].standing) <= 3 and not marked and not block
    in_line = sorted([home, *beside], key=lambda run: home.frame.offset(run.frame).real)
    gaps = [_apart(table, *pair) for pair in pairwise(in_line)]
    gap = min((each for each, pair in zip(gaps, pairwise(in_line), strict=True) if home in pair), default=math.inf)
    return cost(
        claimed_among_groups=any(sum(row.run.row == run.row for row in rows) > 1 for run in alike),
        claimed_with_no_row=no_row,
        claimed_beside_the_pair=no_row and any(role.run.row == row.run.row for role in claimed for row in rows),
        claimed_on_both_sides=home not in (in_line[0], in_line[-1]),
        claimed_evenly_spaced=len(gaps) > 1 and gap < tol.EVEN_GAPS * min(gaps),
        claimed_barely_apart=gap < tol.TOUCHING,
        claimed_standing=bool(beside) and table.stands(home),
        claimed_in_order=block is not None and _sorted_across(table, block, home) and not _with_flowers(table, block),
        claimed_in_front=block is not None and table.as_read(home, block).offset(block.frame).imag < 0,
    )


def _apart(table: Table, first: Run, second: Run) -> float:
    return float(table.clearance[first.tiles][:, second.tiles].min())


def _with_flowers(table: Table, run: Run) -> bool:
    return any(map(is_flower, table.names(run.tiles)))


def _same_pose(table: Table, run: Run, other: Run) -> bool:
    """Whether both stand or both lie, as far as their foreshortening and their lean show."""
    own, ruler = (table.frames[index] for index in table.nearest(run, other))
    if run.row == other.row and abs(ruler.measure(own.up).real) > tol.SAME_LEAN and table.stands(other):
        return False
    # An overlapped card shows only a strip, so the widest faces are compared too.
    uprights = ([table.frames[index] for index in table.upright(each)] for each in (run, other))
    widest = (max(frames, key=lambda frame: abs(frame.across)) for frames in uprights)
    return _same_shape(own, ruler) or _same_shape(*widest)


def _same_shape(frame: Frame, ruler: Frame) -> bool:
    frame = frame.squared_with(ruler)
    shape = abs(ruler.measure(frame.up).imag / ruler.measure(frame.across).real)
    return math.exp(-tol.SAME_POSE) < shape < math.exp(tol.SAME_POSE)


def _sorted_across(table: Table, first: Run, second: Run) -> bool:
    """Whether the second row carries on where the first, in sorted order, left off."""
    names = (table.names(run.tiles) for run in (first, second))
    low, high = ([tile(name) for name in row if name != BACK and not is_flower(name)] for row in names)
    return all(row in (sorted(row), sorted(row, reverse=True)) for row in (low, high)) and max(low) <= min(high)


def in_order(names: Sequence[str]) -> bool:
    """Whether a long line of faces is sorted within each suit, and has each suit together, whichever comes first."""
    faces = [name for name in names if name != BACK and not is_flower(name)]
    steps = [tile(b) - tile(a) for a, b in pairwise(faces) if a[1] == b[1]]
    together = len(faces) - len(steps) == len({name[1] for name in faces})
    return len(faces) >= _TELLING and together and (min(steps) >= 0 or max(steps) <= 0)


def disorder(table: Table, rows: Sequence[Role]) -> float:
    """The share of neighbours that could not be in one set. Discards lie in rows too, but in no order."""
    pairs = [pair for row in rows for pair in pairwise(table.names(row.standing))]
    return sum(not akin(*pair) for pair in pairs) / max(1, len(pairs))
