"""Writing a backup."""

import os
import zipfile
from datetime import date
from pathlib import Path
from typing import IO, Any

from ...._game import album
from ...._rule_files import saved_files
from ...._rules import rules_folder
from ...._sets import SUFFIX, set_names, sets_folder
from ...._toml_files import bytes_of
from ...._whole_files import writing_whole
from ....engine.errors import TilesightError
from ....engine.text import Text
from ...storage.group_rows import group_rows
from ..games.files import export_game
from ..games.keeping import GameStore
from . import archive


def usual_name() -> str:
    return f"tilesight-{date.today()}.zip"


def backup(file: str | os.PathLike[str], *, replace: bool = False) -> dict[str, Any]:
    """Write all games, photos, house rules and taught sets to one file, and say how many of each there were."""
    path = Path(file)
    if os.path.lexists(path) and not (replace and path.is_file()):
        message = Text("{path} already exists; choose another name.")
        raise TilesightError("file_exists", message.format(path=path))
    try:
        with writing_whole(path) as opened:
            return {"file": str(path), **write_backup(opened)}
    except OSError as error:
        message = Text("{path} cannot be written ({why}); choose another place.")
        raise TilesightError("cannot_write", message.format(path=path, why=error.strerror or error)) from None


def write_backup(file: IO[bytes]) -> dict[str, Any]:
    """Play may go on meanwhile: each game is taken as it stands when its turn comes."""
    store, rules, sets = GameStore(), saved_files(rules_folder()), set_names()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as zipped:
        zipped.writestr(archive.NOTE, "Restore this file whole, with `tilesight restore` or on the page under More.\n")
        oldest_first = [game["name"] for game in reversed(store.games())]
        games = [_add_game(zipped, store, number, name) for number, name in enumerate(oldest_first)]
        for number, path in enumerate(rules.values()):
            zipped.writestr(archive.rules_file(number), bytes_of(path))
        for number, name in enumerate(sets):
            _add_file(zipped, sets_folder() / f"{name}{SUFFIX}", archive.set_file(number))
        with store.database.transaction() as connection:
            rows = group_rows(connection)
        contents = archive.Contents(
            format="tilesight-backup", version=archive.VERSION, games=games, house_rules=[*rules], sets=sets, group=rows
        )
        zipped.writestr(archive.CONTENTS, contents.model_dump_json())
        archive.check_sizes(zipped)
    photos = sum(len(game.photos) for game in games)
    counts = {"games": len(games), "photos": photos, "house_rules": len(rules), "sets": len(sets)}
    text = Text("Games: {games}. Photos: {photos}. House rules: {house_rules}. Taught sets: {sets}.")
    return counts | text.format(**counts).to_json()


def _add_game(zipped: zipfile.ZipFile, store: GameStore, number: int, name: str) -> archive.GameListed:
    kept = store.album(name)
    with store.reading(name) as book:
        places = album.standing(book, kept.places())
    zipped.writestr(archive.game_file(number), export_game(store, name, "json", "en")[1])
    for place in places:
        _add_file(zipped, kept.path(place), archive.photo_file(number, *place))
    return archive.GameListed(name=name, uid=store.find(name).uid, photos=[(*place,) for place in places])


def _add_file(zipped: zipfile.ZipFile, path: Path, name: str) -> None:
    """Photos and taught sets are compressed already."""
    try:
        content = path.read_bytes()
    except OSError as error:
        message = Text("{path} cannot be read ({why}), so no backup was made; put that right and try again.")
        raise TilesightError("cannot_read", message.format(path=path, why=error.strerror)) from None
    zipped.writestr(name, content, zipfile.ZIP_STORED)
