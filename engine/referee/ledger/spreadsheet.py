"""CSV that a spreadsheet opens as it was meant, and a game as that."""

import csv
import io
import re
from collections.abc import Iterable, Iterator

from ...text import Text
from ...text.languages import ENGLISH
from ...text.stored import text_of
from .reports import history
from .scorebook import Scorebook
from .stored import dump_points

_FORMULA_STARTS = tuple("=+-@#\t\r＝＋－＠")
_MONTH = "jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|(sept?|nov|dec)(ember)?|oct(ober)?"
_PART_OF_A_VALUE = rf"\d|[\W_]|(?<=\d)[et](?=[-+]?\d)|[ap]m|(?<=\d )[ap]|{_MONTH}|[年月日时時分秒]|[上下]午"
_TAKEN_FOR_A_VALUE = re.compile(rf"true|false|[\W_]+|(?=.*\d)({_PART_OF_A_VALUE})++", re.IGNORECASE)
_HEADINGS = {
    "number": Text("Hand"),
    "dealer": Text("Dealer"),
    "id": Text("Entry"),
    "text": Text("What happened"),
    "tiles": Text("Tiles"),
    "patterns": Text("Patterns"),
}


def as_csv(rows: Iterable[Iterable[object]]) -> bytes:
    """Text stays text. The byte order mark is what makes Excel read it as UTF-8."""
    file = io.StringIO()
    csv.writer(file).writerows(map(_cell, row) for row in rows)
    return file.getvalue().encode("utf-8-sig")


def to_csv(book: Scorebook, language: str = ENGLISH) -> bytes:
    """One row an entry, one column a player."""
    return as_csv(_rows(book, language))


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
    """A spreadsheet runs what starts like a formula, and changes `007`, `1e5`, `May 4` or `TRUE` into a value."""
    if isinstance(value, str) and (value.startswith(_FORMULA_STARTS) or _TAKEN_FOR_A_VALUE.fullmatch(value)):
        return "'" + value
    return value
