"""Adds lessons to taught sets in the user's data folder, and forgets sets. Reading one is the library's job."""

import os
import re
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ..._sets import find_set, no_such_set, set_path
from ..._whole_files import write_whole
from ...engine.errors import TilesightError
from ...engine.text import Text
from ...engine.tiles.notation import parse_tiles
from ...vision.networks.labels import CLASSES
from ...vision.seen import BACK, Point

if TYPE_CHECKING:
    from ...vision.pictures.loading import Picture, PictureSource
    from ...vision.teaching.lesson import Lesson

_STALE_SECONDS = 30


def lesson_names(tiles: str) -> list[str]:
    """Tiles as a user lists them, in order. The word `back` is a tile that lies face down."""
    names: list[str] = []
    for index, part in enumerate(re.split(f"{BACK}|牌背", tiles, flags=re.IGNORECASE)):
        names += [BACK] * bool(index) + ["1j" if tile.is_joker else str(tile) for tile in parse_tiles(part)]
    if not names:
        message = Text(
            "No tiles were named; list those in the photo from left to right, like 123456789m.",
            "没有列出任何牌；请从左到右列出照片里的牌，例如 123456789m。",
        )
        raise TilesightError("notation", message)
    return names


def teach_set(
    name: str,
    picture: "Picture | PictureSource",
    names: Sequence[str],
    corners: Sequence[Point] | None = None,
    insist: bool = False,
) -> "Lesson":
    """Add one photo's tiles to a set, new or old. A lesson that is refused stores nothing."""
    from ...vision.pictures.loading import load_picture
    from ...vision.reader import default_recogniser
    from ...vision.teaching.lesson import learn

    path, loaded, recogniser = set_path(name), load_picture(picture), default_recogniser()
    with _changing(path):
        lesson = learn(recogniser, loaded, names, find_set(name) if path.exists() else None, corners, insist)
        write_whole(path, lesson.taught.to_bytes())
    return lesson


def describe_set(name: str) -> dict[str, Any]:
    """The faces taught, and those `missing`, which are read as if there were no lesson."""
    taught = find_set(name)
    assert taught is not None
    return {
        "name": set_path(name).stem,
        "faces": sorted(set(taught.names), key=CLASSES.index),
        "missing": list(taught.missing),
        "pictures": len(taught.names),
    }


def forget_set(name: str) -> None:
    path = set_path(name)
    if not os.path.exists(path):
        raise no_such_set(name)
    with _changing(path):
        path.unlink(missing_ok=True)


@contextmanager
def _changing(path: Path) -> Iterator[None]:
    """One change to a set at a time, across programs, so that two lessons at once are both kept."""
    lock = path.with_suffix(".lock")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        while not _take(lock):
            time.sleep(0.05)
        try:
            yield
        finally:
            lock.unlink(missing_ok=True)
    except OSError as error:
        message = Text(
            "The set cannot be changed ({why}), and is as it was; check that {folder} has room and is not read-only.",
            "无法更改牌组（{why}），原有内容未变；请确认 {folder} 有空间且不是只读的。",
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
