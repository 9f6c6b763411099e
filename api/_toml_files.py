"""Reads a small TOML file however an editor saved it or a person typed it."""

import re
import tomllib
import unicodedata
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from ._encodings import decoded
from .engine.errors import TilesightError, quoted
from .engine.text import Text

LARGEST_FILE = 64 * 1024

_CURLY_QUOTES = str.maketrans("“”‘’", "\"\"''")
_BARE_WORD = re.compile(
    r"^([ \t]*[\w.-]+[ \t]*=[ \t]*)(?!true\b|false\b)([^\W\d]\w*(?: +\w+)*)([ \t]*(?:#.*)?)$", re.MULTILINE
)
_MOST_DOTS = 200  # in a line: tomllib's time and memory grow with the square of a dotted key's length


def read_toml(path: Path) -> dict[str, Any]:
    try:
        if not path.is_file():
            raise FileNotFoundError
        with path.open("rb") as file:
            data = file.read(LARGEST_FILE + 1)
    except (OSError, ValueError):
        raise _refusal(Text("The file cannot be read; check that it exists and is yours to open.")) from None
    if len(data) > LARGEST_FILE:
        raise _refusal(
            Text("The file is over {size} KB, too large for house rules; choose the right file."),
            size=LARGEST_FILE // 1024,
        )
    # Keys and values are ASCII, so a comment in some old code page may be garbled without harm.
    text = decoded(data).replace("\r\n", "\n").replace("\r", "\n")
    lines = text.rstrip().split("\n")
    for number, line in enumerate(lines, 1):
        if line.count(".") > _MOST_DOTS and not line.lstrip().startswith("#"):
            raise _bad_line(lines, number)
    try:
        parsed = _parsed(text)
        repr(parsed)  # raises for a number too long, or a value too deep, to be named in a message
    except (ValueError, RecursionError) as error:
        place = re.search(r"at line (\d+)", str(error))
        raise _bad_line(lines, min(int(place[1]), len(lines)) if place else len(lines)) from None
    return parsed


def _bad_line(lines: Sequence[str], number: int) -> TilesightError:
    return _refusal(
        Text('Line {number}, {line}, cannot be read; write each setting once, like cap = 3 or rules = "sichuan".'),
        number=number,
        line=quoted(lines[number - 1].strip()),
    )


def _parsed(text: str) -> dict[str, Any]:
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError:
        # Full-width signs, curly quotes and a word without quotes (`cap = none`) each have one plain meaning.
        plain = unicodedata.normalize("NFKC", text).translate(_CURLY_QUOTES).replace("\ufeff", "").replace("\x1a", "")
        return tomllib.loads(_BARE_WORD.sub(r'\1"\2"\3', plain))


def _refusal(text: Text, /, **fields: object) -> TilesightError:
    return TilesightError("house_rules", text.format(**fields))
