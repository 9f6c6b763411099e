"""A game as CSV."""

import csv
import io
from collections.abc import Iterator

from ...text import Text
from ...text.languages import ENGLISH
from ...text.stored import text_of
from .reports import history
from .scorebook import Scorebook
from .stored import dump_points

_FORMULA_STARTS = tuple("=+-@\t\r＝＋－＠")
_HEADINGS = {
    "number": Text("Hand"),
    "dealer": Text("Dealer"),
    "id": Text("Entry"),
    "text": Text("What happened"),
    "tiles": Text("Tiles"),
    "patterns": Text("Patterns"),
}


def to_csv(book: Scorebook, language: str = ENGLISH) -> bytes:
    """One row an entry, one column a player. The byte order mark is what makes Excel read it as UTF-8."""
    file = io.StringIO()
    csv.writer(file).writerows([_cell(value) for value in row] for row in _rows(book, language))
    return file.getvalue().encode("utf-8-sig")


def _rows(book: Scorebook, language: str) -> Iterator[list[object]]:
    def only(label: Text) -> list[str]:
        return [label.say(language) if column == "text" else "" for column in _HEADINGS]

    yield [*(heading.say(language) for heading in _HEADINGS.values()), *book.totals]
    if any(book.starting_points.values()):
        yield [*only(Text("Starting points")), *dump_points(book.starting_points).values()]
    for hand in history(book):
        for entry in hand["entries"]:
            result = entry["result"] or {}
            names = [
                text_of(each, "name").say(language) + f" ×{each['times']}" * (each["times"] > 1)
                for each in result.get("patterns", ())
            ]
            described = [text_of(entry).say(language), result.get("hand") or "", ", ".join(names)]
            yield [hand["number"], hand["dealer"], entry["id"], *described, *entry["payments"].values()]
    yield [*only(Text("Total")), *dump_points(book.totals).values()]


def _cell(value: object) -> object:
    """A spreadsheet runs a cell that starts like a formula, and turns `007` or `1/2` into a number or a date."""
    if isinstance(value, str) and value:
        is_risky = value.startswith(_FORMULA_STARTS) or not any(char.isalpha() for char in value)
        return "'" + value if is_risky else value
    return value
