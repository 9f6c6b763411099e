"""A kept game to and from the content of a file."""

import json
from pathlib import Path

from ...._game import exports
from ...._game.exports import LARGEST_IMPORT as LARGEST_IMPORT
from ...._whole_files import write_whole
from ....engine.referee.entries.questions import Json, refusal
from ....engine.referee.ledger.spreadsheet import to_csv
from ....engine.text import Text
from .keeping import GameStore, keep


def export_game(store: GameStore, name: str, format: str, language: str, ascii: bool = False) -> tuple[str, bytes]:
    """The game's name as it is stored, and its `csv` or `json`."""
    name = store.find(name).name
    with store.reading(name) as book:
        if format == "csv":
            return name, to_csv(book, language)
        content = (json.dumps(exports.to_json(book, name), ensure_ascii=ascii) + "\n").encode()
    if len(content) > LARGEST_IMPORT:
        text = Text("This game would be over {most} MB as JSON, and could not be imported; export it as CSV.")
        raise refusal("too_large", text, most=LARGEST_IMPORT // 1_000_000)
    return name, content


def save(path: Path, content: bytes, replace: bool) -> None:
    """Raises OSError, and then leaves any earlier file as it was."""
    if path.exists() and not replace:
        raise FileExistsError
    if path.is_file() or not path.exists():
        write_whole(path, content)
    else:
        path.write_bytes(content)  # a device or a pipe must not be replaced


def import_game(store: GameStore, content: bytes, name: str | None, unnamed: str, may_be_retry: bool = False) -> Json:
    """Keep an export under `name`, or else its own, or else `unnamed`."""
    book, own_name = exports.from_json(content)
    return keep(store, name or own_name or unnamed, book, may_be_retry)
