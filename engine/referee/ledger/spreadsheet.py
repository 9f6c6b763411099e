"""A game as CSV."""

import csv
import io
from collections.abc import Iterator

from ...text import Text
from .reports import history
from .scorebook import Scorebook
from .stored import dump_points

_FORMULA_STARTS = tuple("=+-@\t\r＝＋－＠")
_HEADINGS = {
    "number": Text("Hand", "盘"),
    "dealer": Text("Dealer", "庄家"),
    "id": Text("Entry", "编号"),
    "text": Text("What happened", "内容"),
    "tiles": Text("Tiles", "牌面"),
    "patterns": Text("Patterns", "番种"),
}


def to_csv(book: Scorebook, chinese: bool = False) -> bytes:
    """One row an entry, one column a player. The byte order mark is what makes Excel read it as UTF-8."""
    file = io.StringIO()
    csv.writer(file).writerows([_cell(value) for value in row] for row in _rows(book, chinese))
    return file.getvalue().encode("utf-8-sig")


def _rows(book: Scorebook, chinese: bool) -> Iterator[list[object]]:
    def only(label: Text) -> list[str]:
        return [label[chinese] if column == "text" else "" for column in _HEADINGS]

    suffix = "_zh" if chinese else ""
    yield [*(heading[chinese] for heading in _HEADINGS.values()), *book.totals]
    if any(book.starting_points.values()):
        yield [*only(Text("Starting points", "起始分")), *dump_points(book.starting_points).values()]
    for hand in history(book):
        for entry in hand["entries"]:
            result = entry["result"] or {}
            names = [
                each["name" + suffix] + f" ×{each['times']}" * (each["times"] > 1)
                for each in result.get("patterns", ())
            ]
            described = [entry["text" + suffix], result.get("hand") or "", ", ".join(names)]
            yield [hand["number"], hand["dealer"], entry["id"], *described, *entry["payments"].values()]
    yield [*only(Text("Total", "总分")), *dump_points(book.totals).values()]


def _cell(value: object) -> object:
    """A spreadsheet runs a cell that starts like a formula, and turns `007` or `1/2` into a number or a date."""
    if isinstance(value, str) and value:
        is_risky = value.startswith(_FORMULA_STARTS) or not any(char.isalpha() for char in value)
        return "'" + value if is_risky else value
    return value
