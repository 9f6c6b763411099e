"""From a command's arguments to its inputs: photos, the pictures in folders, and typed hands."""

import os
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from ...engine.errors import TilesightError
from ...engine.text import Text
from ...engine.tiles.hand import Hand
from ..services.hands import is_picture
from ..services.photos import looks_like_picture

ANNOTATED = ".annotated"
"""In the name of each annotated copy, so that a folder's copies are not read as further photos."""

_EMPTY_FOLDER = Text("This folder holds no pictures; check its name.")
_CLOSED_FOLDER = Text("This folder cannot be opened; check that you may read it.")
_NEITHER = Text(
    "There is no such file or folder, nor is this a hand; check the name, or type tiles like 123m456p[777z]99s78s+9s."
)
_A_WORD = re.compile("[A-Za-z]{3}")


class Input(NamedTuple):
    """A picture's path or a typed hand. `within` is its path inside the folder that was given."""

    source: str
    is_picture: bool
    within: Path | None = None
    error: TilesightError | None = None


def list_inputs(arguments: Sequence[str], hand_size: int | None) -> list[list[Input] | None]:
    """What each argument stands for, or None for standard input. With no `hand_size`, every input is a picture."""
    hands = hand_size is not None
    if hand_size and _is_one_hand(arguments, hand_size - 1):
        arguments = [" ".join(arguments)]
    return [None if argument == "-" and hands else list(_expand(argument, hands)) for argument in arguments]


def _is_one_hand(arguments: Sequence[str], smallest: int) -> bool:
    """A hand typed with spaces and no quotes arrives in pieces, none of them large enough to be a hand itself."""
    if len(arguments) < 2 or any(argument == "-" or is_picture(argument) for argument in arguments):
        return False
    return _size(" ".join(arguments)) > 0 and all(_size(each) < smallest for each in arguments)


def _size(text: str) -> int:
    try:
        return Hand.parse(text).size
    except TilesightError:
        return 0


def _expand(argument: str, hands: bool) -> Iterator[Input]:
    if not os.path.isdir(argument):
        is_photo = not hands or is_picture(argument)
        is_neither = not is_photo and _A_WORD.match(argument) and not _size(argument)
        yield Input(argument, is_photo, error=TilesightError("notation", _NEITHER) if is_neither else None)
        return
    found = [each for each in _walk(Path(argument), Path(), set()) if ANNOTATED not in Path(each.source).stem]
    yield from found or [Input(argument, False, error=TilesightError("empty_folder", _EMPTY_FOLDER))]


def _walk(root: Path, within: Path, passed: set[str]) -> Iterator[Input]:
    folder = root / within
    passed.add(os.path.realpath(folder))  # so that a link back up the tree is followed only once
    try:
        names = sorted(os.listdir(folder), key=natural_order)
    except OSError:
        yield Input(str(folder), False, within, TilesightError("unreadable_file", _CLOSED_FOLDER))
        return
    for name in names:
        if not os.path.isdir(folder / name):
            if looks_like_picture(folder / name):
                yield Input(str(folder / name), True, within / name)
        elif not name.startswith(".") and os.path.realpath(folder / name) not in passed:
            yield from _walk(root, within / name, passed)


def natural_order(name: str) -> tuple[list[str | int], str]:
    """Sorts 2.jpg before 10.jpg, whatever the case."""
    parts = re.split(r"(\d+)", name.casefold())
    return [int(part) if index % 2 else part for index, part in enumerate(parts)], name
