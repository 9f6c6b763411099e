"""The backup's file, format 1: a ZIP whose `contents.json` lists the rest. No name in it is ever used as a path."""

import os
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import IO, Literal

from pydantic import PositiveInt

from ...._game.exports import LARGEST_IMPORT
from ...._toml_files import LARGEST_FILE
from ....engine.errors import TilesightError
from ....engine.text import Text
from ...storage.group_rows import Checked, GroupRows, Name

CONTENTS = "contents.json"
NOTE = "tilesight-backup.txt"
"""The first file, by whose name a backup that was cut off is still known."""
VERSION = 1
LARGEST_BACKUP = 2_000_000_000
"""Bytes, of the file and of all that it unpacks to."""
_LARGEST = {
    CONTENTS: 20_000_000,
    "games": LARGEST_IMPORT,
    "photos": 2_000_000,
    "rules": LARGEST_FILE + 1,
    "sets": 10**8,
}
_MOST_FILES = 100_000


class GameListed(Checked):
    """`photos` are each a revision and an entry."""

    name: Name
    uid: Name
    photos: list[tuple[PositiveInt, PositiveInt]]


class _Heading(Checked):
    """What every version begins with."""

    format: Literal["tilesight-backup"]
    version: int


class Contents(_Heading):
    games: list[GameListed]
    house_rules: list[Name]
    sets: list[Name]
    group: GroupRows

    def files(self) -> Iterator[str]:
        for number, game in enumerate(self.games):
            yield game_file(number)
            yield from (photo_file(number, *place) for place in game.photos)
        yield from map(rules_file, range(len(self.house_rules)))
        yield from map(set_file, range(len(self.sets)))


def game_file(number: int) -> str:
    return f"games/{number}.json"


def photo_file(game: int, revision: int, entry: int) -> str:
    return f"photos/{game}-{revision}-{entry}.jpg"


def rules_file(number: int) -> str:
    return f"rules/{number}.toml"


def set_file(number: int) -> str:
    return f"sets/{number}.npz"


def damaged() -> TilesightError:
    text = Text("This backup is damaged or cut off, so nothing was changed; copy it again, or use another.")
    return TilesightError("damaged_backup", text)


def _foreign() -> TilesightError:
    text = Text("This is not a Tilesight backup, so nothing was changed; choose the ZIP file that Tilesight saved.")
    return TilesightError("not_a_backup", text)


def _too_large() -> TilesightError:
    text = Text(
        "A backup holds at most {size} MB in {count} files, each of an ordinary size, so nothing was changed; copy the"
        " data folder instead."
    )
    return TilesightError("too_large", text.format(size=LARGEST_BACKUP // 1_000_000, count=_MOST_FILES))


def check_outside(size: int, start: bytes) -> None:
    """What a file's size and its first bytes can tell."""
    if not start.startswith(b"PK"):
        raise _foreign()
    if size > LARGEST_BACKUP:
        raise _too_large()


def check_sizes(archive: zipfile.ZipFile) -> None:
    """Saving checks this too, so that it never writes what could not be restored."""
    files = archive.infolist()
    if len(files) > _MOST_FILES or sum(max(each.file_size, each.compress_size) for each in files) > LARGEST_BACKUP:
        raise _too_large()
    if any(each.file_size > _LARGEST.get(each.filename.partition("/")[0], LARGEST_BACKUP) for each in files):
        raise _too_large()


class Backup:
    """An archive whose list of contents is sound, and whose every file is there and has its checksum."""

    def __init__(self, file: IO[bytes]) -> None:
        size = file.seek(0, os.SEEK_END)
        file.seek(0)
        check_outside(size, start := file.read(64))
        with _refusing(damaged if NOTE.encode() in start else _foreign):
            self._archive = zipfile.ZipFile(file)
            self._archive.getinfo(CONTENTS)
        check_sizes(self._archive)
        self.contents = _contents_in(self.read(CONTENTS))
        for name in self.contents.files():
            if not self.read(name).startswith(b"\xff\xd8\xff" if name.endswith(".jpg") else b""):
                raise damaged()

    def read(self, name: str) -> bytes:
        with _refusing(damaged):
            entry = self._archive.getinfo(name)
            # Only with these two does asking for so many bytes limit what is unpacked.
            if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise zipfile.BadZipFile
            with self._archive.open(entry) as opened:
                return opened.read(entry.file_size + 1)


def _contents_in(text: bytes) -> Contents:
    with _refusing(_foreign):
        heading = _Heading.model_validate_json(text)
    if heading.version > VERSION:
        message = Text("This backup was saved by a newer Tilesight, so nothing was changed; upgrade to restore it.")
        raise TilesightError("newer_version", message)
    with _refusing(damaged):
        return Contents.model_validate_json(text)


@contextmanager
def _refusing(refusal: Callable[[], TilesightError]) -> Iterator[None]:
    try:
        yield
    except (zipfile.BadZipFile, zlib.error, EOFError, KeyError, OSError, RuntimeError, ValueError, OverflowError):
        raise refusal() from None
