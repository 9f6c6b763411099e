"""Standard input and output, whatever encoding the console or pipe has."""

import codecs
import io
import os
import sys
from collections.abc import Iterator

_LONGEST_LINE = 8192  # bytes: more than the longest text that the notation takes


def prepare_streams() -> None:
    """Never fail on a character. A pipe or file in an encoding without Chinese, as on Windows, gets UTF-8."""
    sys.stdout, sys.stderr = sys.stdout or io.StringIO(), sys.stderr or io.StringIO()  # None if they were closed
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            keep = stream.isatty() or "PYTHONIOENCODING" in os.environ or "和".encode(stream.encoding, "ignore")
            stream.reconfigure(encoding=stream.encoding if keep else "utf-8", errors="backslashreplace")


def input_lines() -> Iterator[str]:
    """Each line of standard input that is not blank, as soon as it arrives, however an editor saved it."""
    from ..services.hands import typed_text

    if sys.stdin is None:
        return
    stream = sys.stdin.buffer
    line = stream.readline(_LONGEST_LINE)
    if line.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):  # what PowerShell's `>` writes
        yield from filter(None, map(str.strip, typed_text(line + stream.read()).splitlines()))
        return
    while line:
        rest = line
        while len(rest) == _LONGEST_LINE and not rest.endswith(b"\n"):
            rest = stream.readline(_LONGEST_LINE)
        yield from filter(None, map(str.strip, typed_text(line).split("\r")))
        line = stream.readline(_LONGEST_LINE)
