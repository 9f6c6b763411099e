"""`game export` and `game import`."""

import sys
from enum import StrEnum
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from ....engine.referee.entries.questions import refusal
from ....engine.text import Text
from ...services.games import files
from ...services.games.keeping import GameStore
from .. import flags
from ..output import Output
from .recording import Name, refusing
from .views import show_state


class Format(StrEnum):
    csv = "csv"
    json = "json"


def export_game(
    name: Name,
    output: Annotated[Path | None, Option("--output", "-o", metavar="FILE", help="Else standard output.")] = None,
    format: Annotated[
        Format | None, Option("--format", case_sensitive=False, help="Else by the file's ending; else csv.")
    ] = None,
    force: Annotated[bool, Option("--force", help="Replace the file if it exists.")] = False,
    as_json: flags.Json = False,
    lang: flags.Lang = None,
) -> None:
    """Write a game as CSV for a spreadsheet, or as JSON that `game import` reads back whole."""
    out = Output(as_json, lang)
    ending = output.suffix.lower().removeprefix(".") if output else ""
    format = format or (Format(ending) if ending in tuple(Format) else Format.json if as_json else Format.csv)
    with refusing(out, name):
        _, content = files.export_game(GameStore(), name, format, out.language, ascii=output is None)
        if output is None:
            sys.stdout.flush()
            sys.stdout.buffer.write(content)
            sys.stdout.buffer.flush()
            return
        write_file(output, content, force)
    out.emit({"name": name, "file": str(output), "format": format.value})
    out.say(Text("Written to {path}").format(path=output))


def write_file(path: Path, content: bytes, force: bool) -> None:
    try:
        files.save(path, content, replace=force)
    except FileExistsError:
        raise refusal(
            "file_exists", Text("{path} already exists; choose another name, or add --force to replace it."), path=path
        ) from None
    except OSError as error:
        raise refusal(
            "cannot_write",
            Text("{path} cannot be written ({why}); choose another place."),
            path=path,
            why=error.strerror or error,
        ) from None


def _read(file: str) -> bytes:
    try:
        if file == "-":
            return sys.stdin.buffer.read(files.LARGEST_IMPORT + 1) if sys.stdin else b""
        with open(file, "rb") as opened:
            return opened.read(files.LARGEST_IMPORT + 1)
    except OSError as error:
        raise refusal(
            "cannot_read",
            Text("{path} cannot be read ({why}); check its name."),
            path=file,
            why=error.strerror or error,
        ) from None


def import_game(
    file: Annotated[str, Argument(metavar="FILE", help="A game exported as JSON, or - for standard input.")],
    name: Annotated[str | None, Option("--name", metavar="NAME", help="Else the name that it had.")] = None,
    as_json: flags.Json = False,
    lang: flags.Lang = None,
) -> None:
    """Keep a game that was exported as JSON."""
    out = Output(as_json, lang)
    with refusing(out, file):
        state = files.import_game(GameStore(), _read(file), name, Path(file).stem)
    out.emit(state)
    show_state(out, state)
