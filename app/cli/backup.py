"""`tilesight backup` and `tilesight restore`."""

from typing import Annotated

from typer import Argument, Option

from ...engine.errors import TilesightError
from ...engine.text import Text
from ...engine.text.stored import text_of
from ..services.backup import restoring, saving
from . import flags
from .output import Output


def backup(
    file: Annotated[str | None, Argument(metavar="[FILE]", help="Else tilesight-DATE.zip, in this folder.")] = None,
    force: Annotated[bool, Option("--force", help="Replace the file if it exists.")] = False,
    as_json: flags.Json = False,
    lang: flags.Lang = None,
) -> None:
    """Save all games, photos, house rules and taught sets in one file."""
    out, file = Output(as_json, lang), file or saving.usual_name()
    with out.refusing():
        try:
            saved = saving.backup(file, replace=force)
        except TilesightError as error:
            if error.id == "file_exists" and not force:
                message = Text("{path} already exists; choose another name, or add --force to replace it.")
                error.text = message.format(path=file)
            raise
    out.emit(saved)
    out.say(Text("Written to {path}").format(path=file))
    out.say(text_of(saved))


def restore(
    file: Annotated[str, Argument(metavar="FILE", help="What `tilesight backup` wrote.")],
    as_json: flags.Json = False,
    lang: flags.Lang = None,
) -> None:
    """Add a backup to what is kept here. Nothing is replaced: of two namesakes that differ, both are kept."""
    out = Output(as_json, lang)
    with out.refusing(file):
        restored = restoring.restore(file)
    out.emit(restored)
    for line in restored["lines"]:
        out.say(text_of(line))
