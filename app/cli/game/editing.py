"""A whole hand in one go, and undoing, correcting and deleting."""

import shlex
from collections.abc import Sequence
from typing import Annotated

import typer

from ....engine.errors import quoted, unknown_name
from ....engine.referee.fields import MOST_ITEMS
from ....engine.referee.log import Entry
from ....engine.referee.questions import refusal
from ....engine.referee.table import WHOLE_HAND
from ....engine.text import Text
from ...storage.games import GameStore
from .. import flags
from ..output import Output
from ..streams import input_lines
from .entries import ENTRIES, field_values
from .recording import Name, Preview, Yes, refusing, submit

Id = Annotated[int, typer.Argument(metavar="ENTRY", help="Its number, as `game show` gives it.")]


def _split(line: str) -> list[str]:
    words = shlex.shlex(line, posix=True)
    words.whitespace_split, words.commenters, words.escape = True, "", ""  # a backslash is part of a Windows path
    try:
        return list(words)
    except ValueError:
        raise refusal(
            "wrong_value",
            "{line} has a quotation mark that is not closed; close it.",
            "{line} 里的引号没有配对；请补上。",
            line=quoted(line),
        ) from None


def _entry_from(words: Sequence[str]) -> Entry:
    """An entry that is written as its own command would be, without `tilesight game` and the game's name."""
    verb = words[0] if words else ""
    if verb not in ENTRIES:
        raise unknown_name("wrong_value", Text("entry", "记录"), verb, ENTRIES)
    app = typer.Typer(add_completion=False, rich_markup_mode=None, pretty_exceptions_enable=False)
    app.command(add_help_option=False)(ENTRIES[verb])
    entry: Entry = app(list(words[1:]), prog_name=verb, standalone_mode=False)
    return entry


def whole_hand(
    entries: Annotated[list[str], typer.Argument(metavar="ENTRY...", help="- reads them from standard input.")],
) -> Entry:
    """Record a whole hand in one go, with its entries in order.

    \b
    tilesight game hand friday "kong 5p --by Ann --from Di" "win photo.jpg --winner Bo --from Cy"
    """
    lines = (
        [line for _, line in zip(range(MOST_ITEMS + 1), input_lines(), strict=False)] if entries == ["-"] else entries
    )
    return {"kind": WHOLE_HAND, "entries": [_entry_from(_split(line)) for line in lines]}


def undo(name: Name, preview: Preview = False, as_json: flags.Json = False, lang: flags.Lang = None) -> None:
    """Take back the last entry, correction or deletion."""
    out = Output(as_json, lang)
    with refusing(out, name):
        submit(out, name, {"do": "undo"}, preview=preview)


def correct(
    name: Name,
    id: Id,
    new: Annotated[list[str], typer.Argument(metavar="(NEW ENTRY | FIELD=VALUE...)")],
    preview: Preview = False,
    yes: Yes = False,
    as_json: flags.Json = False,
    lang: flags.Lang = None,
) -> None:
    """Correct an earlier entry. Its effects are shown first, and later hands stay as they were played.

    \b
    tilesight game correct friday 3 from=Ann
    tilesight game correct friday 3 win photo.jpg --winner Bo --self-draw
    """
    out = Output(as_json, lang)
    with refusing(out, name):
        if "=" in new[0].split(" ")[0]:
            with GameStore().reading(name) as book:
                entry = _with_fields(book.find(id)[1].entry, field_values(new))
        else:
            entry = _entry_from(new if new[1:] else _split(new[0]))
        submit(out, name, {"do": "correct", "id": id, "entry": entry}, yes, preview)


def _with_fields(entry: Entry, changes: Entry) -> Entry:
    """A new value also clears the fields that say the same thing another way."""
    rivals = {"from": ("self_draw", "how"), "self_draw": ("from",), "how": ("from",), "tile": ("ordinary",)}
    if not (entry.get("overrule") or changes.get("overrule")):
        rivals |= {"hand": ("total", "patterns"), "total": ("hand", "patterns"), "patterns": ("hand", "total")}
    cleared = {rival for id, value in changes.items() if value for rival in rivals.get(id, ())}
    return {id: value for id, value in entry.items() if id not in cleared} | changes


def delete(
    name: Name, id: Id, preview: Preview = False, yes: Yes = False, as_json: flags.Json = False, lang: flags.Lang = None
) -> None:
    """Delete an earlier entry. Its effects are shown first, and later hands stay as they were played."""
    out = Output(as_json, lang)
    with refusing(out, name):
        submit(out, name, {"do": "delete", "id": id}, yes, preview)
