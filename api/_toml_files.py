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
_BARE_WORD = re.compile(r"([ \t]*)(?!true\b|false\b)([^\W\d]\w*(?: +\w+)*)([ \t]*)")
_NAME_AS_KEY = re.compile(r"(?![A-Za-z0-9_.-]+$)\w[\w '-]*")
_BEFORE_COMMENT = re.compile(r'(?:"[^"]*"|[^#])*')
_MOST_DOTS = 200  # in a line: tomllib's time and memory grow with the square of a dotted key's length


def read_toml(path: Path) -> dict[str, Any]:
    return toml_in(bytes_of(path))[1]


def bytes_of(path: Path) -> bytes:
    """No more than is needed to tell that it is too large."""
    try:
        if not path.is_file():
            raise FileNotFoundError
        with path.open("rb") as file:
            return file.read(LARGEST_FILE + 1)
    except (OSError, ValueError):
        raise _refusal(Text("The file cannot be read; check that it exists and is yours to open.")) from None


def toml_in(data: bytes) -> tuple[str, dict[str, Any]]:
    """The file as strict TOML, with its comments, and what that says."""
    if len(data) > LARGEST_FILE:
        raise _refusal(
            Text("The file is over {size} KB, too large for house rules; choose the right file."),
            size=LARGEST_FILE // 1024,
        )
    text = decoded(data).replace("\r\n", "\n").replace("\r", "\n")
    lines = text.rstrip().split("\n")
    for number, line in enumerate(lines, 1):
        if line.count(".") > _MOST_DOTS and not line.lstrip().startswith("#"):
            raise _bad_line(lines, number)
    try:
        text, parsed = _parsed(text)
        repr(parsed)  # raises for a number too long, or a value too deep, to be named in a message
    except (ValueError, RecursionError) as error:
        place = re.search(r"at line (\d+)", str(error))
        raise _bad_line(lines, min(int(place[1]), len(lines)) if place else len(lines)) from None
    return text, parsed


def _bad_line(lines: Sequence[str], number: int) -> TilesightError:
    return _refusal(
        Text('Line {number}, {line}, cannot be read; write each setting once, like cap = 3 or rules = "sichuan".'),
        number=number,
        line=quoted(lines[number - 1].strip()),
    )


def _parsed(text: str) -> tuple[str, dict[str, Any]]:
    try:
        return text, tomllib.loads(text)
    except tomllib.TOMLDecodeError:
        plain = "\n".join(map(_plain_line, text.replace("\ufeff", "").replace("\x1a", "").split("\n")))
        return plain, tomllib.loads(plain)


def _plain_line(line: str) -> str:
    """Full-width signs, curly quotes, and a word or a name without quotes each have one plain meaning."""
    setting = _BEFORE_COMMENT.findall(line.replace("＃", "#"))[0]
    key, equals, value = unicodedata.normalize("NFKC", setting).translate(_CURLY_QUOTES).partition("=")
    if equals and _NAME_AS_KEY.fullmatch(key.strip()):
        key = f'"{key.strip()}" '
    if bare := _BARE_WORD.fullmatch(value):
        value = bare.expand(r'\1"\2"\3')
    return key + equals + value + line[len(setting) :].replace("＃", "#", 1)


def _refusal(text: Text, /, **fields: object) -> TilesightError:
    return TilesightError("house_rules", text.format(**fields))
