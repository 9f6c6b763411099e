"""Taught sets by name, in the user's data folder: finding one, and changing it safely."""

import os
import re
import time
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from ._home import data_folder
from ._whole_files import write_whole
from .engine.errors import TilesightError, quoted, unknown_name
from .engine.text import Text

if TYPE_CHECKING:
    from .vision.taught_set import TaughtSet

SUFFIX = ".npz"
_STALE_SECONDS = 30
_RESERVED_BY_WINDOWS = r"(?:con|prn|aux|nul|com\d|lpt\d) *(?:\.|$)"
_NAME = re.compile(rf'(?!{_RESERVED_BY_WINDOWS})\w[^\\/:*?"<>|]{{0,39}}')
_APOSTROPHES = str.maketrans("‘’", "''")


def sets_folder() -> Path:
    return data_folder() / "sets"


def set_names() -> list[str]:
    return sorted(path.stem for path in sets_folder().glob(f"*{SUFFIX}"))


def set_path(name: str) -> Path:
    """Where the set of this name is or would be. Names ignore case, as some file systems do."""
    stem, kept = _plain(name), set_names()
    if not (_NAME.fullmatch(stem) and stem.isprintable()):
        message = Text("{name} cannot name a set; use up to 40 letters, digits, spaces or hyphens, like 'grandma'.")
        raise TilesightError("set_name", message.format(name=quoted(name)))
    # A file that was copied here or renamed may be spelt in any way.
    alike = (each for each in (name, stem, *kept) if each in kept and _plain(each).casefold() == stem.casefold())
    return sets_folder() / f"{next(alike, stem)}{SUFFIX}"


def _plain(name: str) -> str:
    """Without the differences that keyboards make: widths, curly apostrophes and invisible joiners."""
    seen = "".join(char for char in name if unicodedata.category(char) != "Cf")
    return unicodedata.normalize("NFKC", seen).translate(_APOSTROPHES).strip().lower()


def no_such_set(name: str) -> TilesightError:
    if names := set_names():
        return unknown_name("unknown_set", Text("taught set"), name, names)
    message = Text("There is no taught set {name}; teach it first with `tilesight teach`.")
    return TilesightError("unknown_set", message.format(name=quoted(name)))


def find_set(name: str | None) -> "TaughtSet | None":
    """The taught set of this name, read again only when its file has changed."""
    if name is None:
        return None
    path = set_path(name)
    try:
        status = path.stat()
        return _load(path, (status.st_ino, status.st_mtime_ns, status.st_size))
    except (FileNotFoundError, NotADirectoryError):
        raise no_such_set(name) from None
    except OSError as error:
        message = Text("The taught set {name} cannot be opened ({why}); check that you may read {path}.")
        text = message.format(name=quoted(name), why=error.strerror, path=path)
        raise TilesightError("unreadable_set", text) from None


def find_set_if_any(name: str) -> "TaughtSet | None":
    return find_set(name) if os.path.lexists(set_path(name)) else None


@lru_cache(maxsize=4)
def _load(path: Path, version: tuple[int, ...]) -> "TaughtSet":
    from .vision.taught_set import TaughtSet

    return TaughtSet.from_bytes(path.read_bytes())


@dataclass
class Change:
    name: str
    taught: "TaughtSet"


@contextmanager
def changing_set(name: str) -> Iterator[Change]:
    """Stores the `taught` that the block leaves, unless it raises. A new set starts empty; an empty one has no file."""
    from .vision.taught_set import TaughtSet

    with locked(path := set_path(name)):
        before = find_set_if_any(name) or TaughtSet.empty()
        change = Change(path.stem, before)
        yield change
        if not change.taught:
            path.unlink(missing_ok=True)
        elif change.taught is not before:
            write_whole(path, change.taught.to_bytes())


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """One change to a set at a time, across programs, so that two lessons at once are both kept."""
    with writing(path.with_suffix(".lock")) as lock:
        while not _take(lock):
            time.sleep(0.05)
        try:
            yield
        finally:
            lock.unlink(missing_ok=True)


@contextmanager
def writing(path: Path) -> Iterator[Path]:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        yield path
    except OSError as error:
        message = Text(
            "The set cannot be changed ({why}), and is as it was; check that {folder} has room and is not read-only."
        )
        raise TilesightError("cannot_write", message.format(why=error.strerror, folder=path.parent)) from None


def _take(lock: Path) -> bool:
    try:
        lock.touch(exist_ok=False)
    except FileExistsError:
        with suppress(FileNotFoundError):
            if abs(time.time() - lock.stat().st_mtime) > _STALE_SECONDS:  # its program was killed
                lock.unlink()
        return False
    return True
