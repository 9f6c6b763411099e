"""Faces that lie as indicators do: a few in a wall, or in a short row or two that were set down by the hand."""

from collections.abc import Collection

from ..seen import BACK, is_flower
from . import tolerances as tol
from .rows import Table

_LONGEST_ROW = 5
_MOST_ROWS = 2
_MOST_SET_DOWN = 14  # two full rows, and four tiles set aside. More faces than that are a table's discards

Tiles = tuple[int, ...]


def indicator_rows(table: Table, hand: Collection[int]) -> tuple[Tiles, ...]:
    """The likeliest row, and then any other of its length, which may have been turned up from beneath it."""
    outside = {index: seen.tile for index, seen in enumerate(table.tiles) if index not in hand}
    backs = [index for index, name in outside.items() if name == BACK]
    faces = {index for index, name in outside.items() if name != BACK and not is_flower(name)}
    rows = [row for run in table.runs if (row := tuple(index for index in run.tiles if index in faces))]

    def apart(row: Tiles, others: Collection[int]) -> float:
        return float(table.clearance[list(row)][:, list(others)].min(initial=tol.SET_REACH))

    def is_few(row: Tiles) -> bool:
        company = [other for other in rows if apart(row, other) < tol.AGAINST or other is row]
        return len(company) <= _MOST_ROWS and all(len(other) <= _LONGEST_ROW for other in company)

    # Several alike are tiles that were set aside, or a meld.
    short = [row for row in rows if is_few(row) and (len(row) == 1 or len(set(table.names(row))) > 1)]
    in_a_wall = [row for row in short if apart(row, backs) < tol.CLOSE]
    anchors = in_a_wall[:1]
    others = [
        row
        for row in short
        if row not in in_a_wall
        if (len(faces) <= _MOST_SET_DOWN and apart(row, hand) < tol.SET_REACH)
        or any(apart(row, anchor) < tol.BESIDE for anchor in anchors)
    ]
    # What is set aside lies in line with the hand, like its melds.
    in_line = {index for row in table.rows if any(index in hand for index in row.tiles) for index in row.tiles}
    first, *rest = [*in_a_wall, *sorted(others, key=lambda row: (row[0] in in_line, row)), ()]
    second = next((row for row in rest if len(row) == len(first)), ())
    return tuple(row for row in (first, second) if row)
