"""Which tile was laid down as the winning one, and where a sideways tile could mean either that or a claim."""

import math
from collections.abc import Sequence
from itertools import pairwise
from statistics import median

from . import tolerances as tol
from .geometry import Frame
from .roles import Role, Set
from .rows import Table

_SHORTEST_ROW = 5


def winning_tile(table: Table, pieces: Sequence[Role]) -> tuple[int | None, tuple[int, ...]]:
    """The one tile that lies alone, is turned or stands out at the row's end; and the tiles that leave it unclear."""
    alone = lone_tiles(table, pieces, pieces)
    if len(alone) == 2 and len(set(table.names(alone))) == 1:
        return alone[1], ()  # a pair, laid apart
    own = {index for role in pieces for index in role.standing}
    line = [index for index in table.rows[pieces[0].run.row].tiles if index in own]
    turned = [index for index in own if index in table.sideways]
    ends = _standing_out(table, line)
    alone = [index for index in alone if index not in line[1:-1]]  # between two groups, it is a third
    for shown in ([index for index in alone if index not in line or index in turned], turned, alone):
        if len(shown) == 1:
            unclear = len(pieces) == 2 and shown[0] not in turned and ends.get(shown[0], 2) < tol.UNCLEARLY_APART[1]
            return shown[0], tuple(shown) * unclear
    end = max(ends, key=ends.__getitem__, default=None)
    if alone or end is None or ends[end] < tol.UNCLEARLY_APART[0]:
        return None, tuple(alone)
    return end if ends[end] > 1 else None, (end,) * (ends[end] < tol.UNCLEARLY_APART[1])


def lone_tiles(table: Table, pieces: Sequence[Role], hand: Sequence[Role]) -> list[int]:
    """The pieces that are one tile. One against a group of two is only that group's crooked third."""
    twos = [index for role in hand if len(role.run.tiles) == 2 for index in role.standing]
    alone = (role.standing[0] for role in pieces if len(role.standing) == 1)
    return [index for index in alone if all(table.clearance[index, other] > tol.SNUG / 2 for other in twos)]


def shown_as_winning(table: Table, pieces: Sequence[Role]) -> tuple[int, ...]:
    """In a hand that is short, a tile that is turned or lies off the row says that another was missed."""
    home = pieces[0]
    off = (role.standing[0] for role in pieces if len(role.standing) == 1 and role.run.row != home.run.row)
    turned = (index for index in home.standing if index in table.sideways)
    return (*off, *turned) if len(home.standing) >= _SHORTEST_ROW else ()


def _standing_out(table: Table, line: list[int]) -> dict[int, float]:
    """For each end of a row, how far it is apart, askew, out of line or squat. At 1 that just means something."""
    if len(line) < _SHORTEST_ROW or table.sideways.intersection(line):
        return {}
    row = table.rows[next(number for number, row in enumerate(table.rows) if line[0] in row.tiles)]
    gaps = [row.gaps[row.tiles.index(index)] for index in line[:-1]]
    frames = list(pairwise(table.frames[index] for index in line))
    usual = median(gaps)
    signs = (
        (tol.APART, [gap - usual for gap in gaps]),
        (tol.ASKEW, [first.slant(second.across) for first, second in frames]),
        (tol.OUT_OF_LINE, [abs(first.offset(second).imag) for first, second in frames]),
        (tol.SQUAT, [_squatness(*pair) for pair in frames]),
    )
    return {
        line[end]: max(steps[end] / max(least, tol.STANDS_OUT * max(steps[1:-1])) for least, steps in signs)
        for end in (0, -1)
    }


def _squatness(first: Frame, second: Frame) -> float:
    """How much one is both wider and lower than the other. The last of some overlapped cards is only wider."""
    wider, lower = math.log(abs(first.across / second.across)), math.log(abs(second.up / first.up))
    return min(abs(wider + lower), 3 * abs(lower)) * (wider * lower > 0)


def turned_for_the_win(table: Table, roles: Sequence[Role]) -> list[Set]:
    """The sets against the row whose sideways tile may mark the winning tile, and not a claim."""
    turns_claims = sum(index in table.sideways for role in roles for index in role.run.tiles) > 1
    found = []
    for role in roles:
        place = {index: at for at, index in enumerate(role.run.tiles)}
        for each in role.sets if role.standing else ():
            steps = [min(abs(place[index] - place[other]) for other in role.standing) for index in each.tiles]
            turned = [step for step, index in zip(steps, each.tiles, strict=True) if index in table.sideways]
            if sorted(steps) == [1, 2, 3] and len(turned) == 1 and (turned == [3] or not turns_claims):
                found.append(each)
    return found
