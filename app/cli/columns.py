"""Lines up cells in columns. Rich's own tables take seconds over a long history, so it only wraps what is too wide."""

from collections.abc import Collection, Iterator, Sequence
from itertools import zip_longest

from rich.cells import cell_len
from rich.console import Console
from rich.segment import Segment
from rich.text import Text

Cell = list[Segment]

_GAP = 2
_NARROWEST = 2
"""Room for one Chinese character."""


def lay_out(console: Console, rows: Sequence[Sequence[Cell]], right: Collection[int], indent: int) -> Iterator[Segment]:
    """The columns in `right` are set to the right. Where all do not fit, the widest give way."""
    sizes = [list(map(_width, row)) for row in rows]
    widths = [max(column) for column in zip_longest(*sizes, fillvalue=0)]
    room = max(20, console.width - indent) - _GAP * (len(widths) - 1)
    while sum(widths) > room and max(widths) > _NARROWEST:
        widths[widths.index(max(widths))] -= 1
    for row, row_sizes in zip(rows, sizes, strict=True):
        cells = [
            [(cell, size)] if size <= width else _wrapped(console, cell, width)
            for cell, size, width in zip(row, row_sizes, widths, strict=False)
        ]
        for line in zip_longest(*cells, fillvalue=([], 0)):
            blank = indent
            for column, (cell, size) in enumerate(line):
                before = widths[column] - size if column in right else 0
                if size:
                    yield Segment(" " * (blank + before))
                    yield from cell
                blank = widths[column] - size - before + _GAP if size else blank + widths[column] + _GAP
            yield Segment.line()


def _width(cell: Cell) -> int:
    return sum([len(text) if text.isascii() else cell_len(text) for text, _, _ in cell])


def _wrapped(console: Console, cell: Cell, width: int) -> list[tuple[Cell, int]]:
    lines = Text.assemble(*((text, style or "") for text, style, _ in cell)).wrap(console, width, overflow="fold")
    for line in lines:
        line.rstrip()
    return [(list(line.render(console)), line.cell_len) for line in lines]
