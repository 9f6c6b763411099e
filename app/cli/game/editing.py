"""A whole hand in one go, and undoing, correcting and deleting."""

import shlex
from collections.abc import Sequence
from itertools import islice
from typing import Annotated

import typer

from ....engine.errors import quoted, unknown_name
from ....engine.referee.entries.entry import WHOLE_HAND
from ....engine.referee.entries.questions import Json, refusal
from ....engine.referee.entries.values import MOST_ITEMS
from ....engine.text import Text
from ...services.games.keeping import GameStore
from ...services.games.recording import Action, with_fields
from .. import flags
from ..output import Output
from ..streams import input_lines
from .entries import ENTRIES, field_values, games_own
from .recording import Name, Preview, Yes, refusing, submit

Id = Annotated[int, typer.Argument(metavar="ENTRY", help="Its number, as `game show` gives it.")]


def _split(line: str) -> list[str]:
    words = shlex.shlex(line, posix=True)
    words.whitespace_split, words.commenters, words.escape = True, "", ""  # a backslash is part of a Windows path
    try:
        return list(words)
    except ValueError:
        raise refusal(
            "wrong_value", Text("{line} has a quotation mark that is not closed; close it."), line=quoted(line)
        ) from None


def _entry_from(words: Sequence[str]) -> Json:
    """An entry that is written as its own command would be, without `tilesight game` and the game's name."""
    verb = words[0] if words else ""
    known = ENTRIES if verb in ENTRIES else ENTRIES | games_own()
    if verb not in known:
        raise unknown_name("wrong_value", Text("entry"), verb, known)
    app = typer.Typer(add_completion=False, rich_markup_mode=None, pretty_exceptions_enable=False)
    app.command(add_help_option=False)(known[verb])
    entry: Json = app(list(words[1:]), prog_name=verb, standalone_mode=False)
    return entry


def whole_hand(
    entries: Annotated[list[str], typer.Argument(metavar="ENTRY...", help="- reads them from standard input.")],
) -> Json:
    """Record a whole hand in one go, with its entries in order.

    \b
    tilesight game hand friday "kong 5p --by Ann --from Di" "win photo.jpg --winner Bo --from Cy"
    """
    lines = list(islice(input_lines(), MOST_ITEMS + 1)) if entries == ["-"] else entries
    return {"kind": WHOLE_HAND, "entries": [_entry_from(_split(line)) for line in lines]}


def undo(name: Name, preview: Preview = False, as_json: flags.Json = False, lang: flags.Lang = None) -> None:
    """Take back the last entry, correction or deletion."""
    out = Output(as_json, lang)
    with refusing(out, name):
        submit(out, name, Action("undo"), preview=preview)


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
            entry = with_fields(GameStore(), name, id, field_values(new))
        else:
            entry = _entry_from(new if new[1:] else _split(new[0]))
        submit(out, name, Action("correct", entry, id), yes, preview)


def delete(
    name: Name, id: Id, preview: Preview = False, yes: Yes = False, as_json: flags.Json = False, lang: flags.Lang = None
) -> None:
    """Delete an earlier entry. Its effects are shown first, and later hands stay as they were played."""
    out = Output(as_json, lang)
    with refusing(out, name):
        submit(out, name, Action("delete", id=id), yes, preview)
