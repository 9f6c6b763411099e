"""`game photo`."""

from typing import Annotated

from typer import Argument, Option

from ....engine.referee.entries.questions import refusal
from ....engine.text import Text
from ...services.games import photos
from ...services.games.keeping import GameStore
from .. import flags
from ..output import Output
from .editing import Id
from .recording import Name, refusing


def photo(
    name: Name,
    id: Id,
    file: Annotated[str | None, Argument(metavar="[PHOTO]", help="Keep this one with the win instead.")] = None,
    remove: Annotated[bool, Option("--remove", help="Remove the photo for good.")] = False,
    as_json: flags.Json = False,
    lang: flags.Lang = None,
) -> None:
    """Print where a win's photo is kept, give the win one, or remove it."""
    out, store, path = Output(as_json, lang), GameStore(), None
    with refusing(out, name):
        if remove and file:
            raise refusal("wrong_value", Text("Give a photo or --remove, not both."))
        if remove:
            photos.remove_photo(store, name, id)
        else:
            path = photos.keep_photo(store, name, id, file) if file else photos.photo_of(store, name, id)
    out.emit({"name": name, "entry": id, "photo": path and str(path)})
    out.say(path or Text("The photo was removed."))
