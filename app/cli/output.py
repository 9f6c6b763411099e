"""Where every command speaks: plain words in one language, or JSON. Nothing printed here is read as markup."""

import json
import re
import sys
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cached_property
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple

import typer

from ...engine.errors import TilesightError
from ...engine.text import Term, Text
from ...engine.text.languages import Language, system_language
from .progress import ProgressBar

if TYPE_CHECKING:
    import rich.console
    import rich.segment

UNREADABLE, WRONG_USAGE = 1, 2

_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069]")
_PIPE_WIDTH = 100_000  # lines that are not for a terminal are never wrapped


class Styled(NamedTuple):
    """Words with a rich style, such as `bold green`."""

    words: object
    style: str


def _as_flag(term: Term) -> str | None:
    """An option with the value that it would need."""
    return f"--option {term.code}" if term.kind == "option" and "=" in term.code else None


class Output:
    """A part of a line is a Text, a Styled, a list of parts, or anything that has a `str`."""

    last_language: ClassVar[Language | None] = None
    """The command's own, for what is said after it has failed."""

    def __init__(self, as_json: bool = False, language: Language | None = None) -> None:
        self.as_json = as_json
        self.language = str(language or system_language())
        Output.last_language = language
        self.failures = 0
        self._after_gap = True
        self._bar: ProgressBar | None = None

    @cached_property
    def console(self) -> "rich.console.Console":
        from rich.console import Console

        width = None if sys.stdout.isatty() else _PIPE_WIDTH
        return Console(width=width, markup=False, emoji=False, highlight=False)

    def words(self, part: object) -> str:
        """One part in the chosen language, with nothing left in it that could steer a terminal."""
        if isinstance(part, Text):
            part = part.showing(_as_flag).say(self.language)
        return _CONTROLS.sub("?", str(part))

    def say(self, *parts: object, indent: int = 0) -> None:
        """One line of plain output, or with no parts a gap after what went before. With --json it prints nothing."""
        if not self.as_json and (parts or not self._after_gap):
            self.table([[list(parts)]], indent=indent)

    def table(
        self,
        rows: Iterable[Sequence[object]],
        header: Sequence[object] | None = None,
        right: Collection[int] = (),
        indent: int = 0,
    ) -> None:
        """Columns lined up, those in `right` to the right. With --json it prints nothing."""
        if self.as_json:
            return
        lines = [[Styled(cell, "dim") for cell in header], *rows] if header else rows
        if cells := [[self._segments(part) for part in line] for line in lines]:
            from rich.segment import Segments

            from .columns import lay_out

            self._hide_bar()
            self.console.print(Segments(lay_out(self.console, cells, right, indent)), crop=False)
            self._after_gap = not any(cells[-1])

    def emit(self, report: Mapping[str, Any]) -> None:
        """One object on one line. Without --json it prints nothing."""
        if self.as_json:
            is_unicode = (sys.stdout.encoding or "").lower().startswith("utf")
            line = json.dumps(report, ensure_ascii=not is_unicode)
            self._hide_bar()
            print(_CONTROLS.sub(lambda found: f"\\u{ord(found[0]):04x}", line), flush=True)

    def warn(self, *parts: object) -> None:
        """A line on standard error, with or without --json."""
        self._hide_bar()
        print("".join(map(self.words, parts)), file=sys.stderr, flush=True)

    def fail(self, source: str, error: TilesightError) -> None:
        """Report one input that got no answer. The command goes on, and `finish` gives status 1."""
        self.failures += 1
        self.emit({"source": source, **error.to_json()})
        if not self.as_json:
            self.warn(f"{shortened(source)}: " if source else "", error.text)

    @contextmanager
    def progress(self, total: int) -> Iterator[Callable[[int], None]]:
        """A bar on standard error, where that is a terminal and there is more than one step."""
        if total < 2 or not sys.stderr.isatty():
            yield lambda steps: None
            return
        self._bar = ProgressBar(self.words(Text("Reading")), total)
        try:
            yield self._bar.advance
        finally:
            self._hide_bar()
            self._bar = None

    def finish(self) -> None:
        if self.failures:
            raise typer.Exit(UNREADABLE)

    @contextmanager
    def usage(self) -> Iterator[None]:
        """An error in this block is wrong usage: say it, and exit with status 2."""
        try:
            yield
        except TilesightError as error:
            self.emit({"source": "", **error.to_json()})
            self.warn(error.text)
            raise typer.Exit(WRONG_USAGE) from None

    @contextmanager
    def refusing(self, source: str = "") -> Iterator[None]:
        """An error in this block ends the command: say it, and exit with status 1."""
        try:
            yield
        except TilesightError as error:
            self.fail(source, error)
            self.finish()

    def _hide_bar(self) -> None:
        if self._bar:
            self._bar.hide()

    def _segments(self, part: object) -> "list[rich.segment.Segment]":
        from rich.segment import Segment

        return [
            Segment(words, self.console.get_style(style) if style else None) for words, style in self._runs(part, "")
        ]

    def _runs(self, part: object, style: str) -> Iterator[tuple[str, str]]:
        """An inner style comes later, and so wins."""
        if isinstance(part, list):
            for each in part:
                yield from self._runs(each, style)
        elif isinstance(part, Styled):
            yield from self._runs(part.words, f"{style} {part.style}")
        elif words := self.words(part):
            yield words, style


def shortened(source: str) -> str:
    return source if len(source) <= 200 else f"{source[:60]}...{source[-60:]}"


def signed(points: float) -> Styled:
    """A gain or a loss."""
    return Styled(f"{points:+}" if points else "0", "green" if points > 0 else "red" if points else "dim")
