"""The photos of wins, as files in a folder for each game: every command checks the database, so it must stay small."""

import re
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from hashlib import sha256
from pathlib import Path

from ..._game.album import Place
from ..._whole_files import write_whole
from ...engine.text import Text
from .database import StorageError

_FILE_NAME = re.compile(r"([0-9]+)-([0-9]+)\.jpg")


class Album:
    """One game's, by its uid."""

    def __init__(self, home: Path, uid: str) -> None:
        self._folder = home / "photos" / sha256(uid.encode()).hexdigest()[:16]

    def path(self, place: Place) -> Path:
        return self._folder / f"{place.revision}-{place.entry}.jpg"

    def places(self) -> list[Place]:
        names = (_FILE_NAME.fullmatch(path.name) for path in self._folder.glob("*.jpg"))
        return [Place(int(name[1]), int(name[2])) for name in names if name]

    def put(self, place: Place, jpeg: bytes) -> None:
        with self._changing():
            self._folder.mkdir(parents=True, exist_ok=True)
            write_whole(self.path(place), jpeg)

    def remove(self, place: Place) -> None:
        with self._changing():
            self.path(place).unlink(missing_ok=True)

    def remove_all(self) -> None:
        shutil.rmtree(self._folder, ignore_errors=True)

    @contextmanager
    def _changing(self) -> Iterator[None]:
        try:
            yield
        except OSError:
            message = Text("{path} cannot be written; check that the disk has room and the folder is not read-only.")
            raise StorageError("cannot_write", message.format(path=self._folder)) from None
