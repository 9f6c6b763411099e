"""Teaching a set, the sets that there are, and the one that is on the table."""

import os
import re
from collections.abc import Sequence
from contextlib import suppress
from itertools import count
from typing import TYPE_CHECKING, NamedTuple

from ..._sets import changing_set, find_set, find_set_if_any, locked, no_such_set, set_path
from ..._sets import set_names as set_names
from ...engine.errors import TilesightError
from ...engine.text import Text
from ...engine.tiles.notation import parse_tiles
from ...vision.labels import CLASSES
from ...vision.seen import BACK, Point
from ..storage.sets import name_in_use
from ..storage.sets import put_in_use as put_in_use

if TYPE_CHECKING:
    from ...vision.pictures.loading import PictureSource
    from ...vision.taught_set import TaughtSet


class Summary(NamedTuple):
    """The `faces` taught, and those `missing`, which are read as if there were no lesson."""

    name: str
    faces: list[str]
    missing: list[str]
    pictures: int


class TableSet(NamedTuple):
    """The set in use. One that cannot be opened has a `problem`, and tiles are then read without it."""

    name: str | None
    taught: "TaughtSet | None" = None
    problem: TilesightError | None = None

    def to_json(self) -> dict[str, object]:
        return {"set": self.name, "set_problem": self.problem and self.problem.to_json()}


def set_name(typed: str) -> str:
    """The name as it is stored."""
    return set_path(typed).stem


def lesson_names(tiles: str) -> list[str]:
    """Tiles as a user lists them, in order. The word `back` is a tile that lies face down."""
    names: list[str] = []
    for index, part in enumerate(re.split(f"{BACK}|牌背", tiles, flags=re.IGNORECASE)):
        names += [BACK] * bool(index) + ["1j" if tile.is_joker else str(tile) for tile in parse_tiles(part)]
    if not names:
        message = Text("No tiles were named; list those in the photo from left to right, like 123456789m.")
        raise TilesightError("notation", message)
    return names


def teach_set(
    name: str,
    photo: "PictureSource",
    names: Sequence[str],
    corners: Sequence[Point] | None = None,
    insist: bool = False,
) -> Summary:
    """Add one photo's tiles to a set, new or old. A lesson that is refused stores nothing."""
    from ...vision.pictures.loading import load_picture
    from ...vision.reader import default_recogniser
    from ...vision.teaching.lesson import learn

    picture, recogniser = load_picture(photo), default_recogniser()
    with changing_set(name) as change:
        change.taught = learn(recogniser, picture, names, change.taught or None, corners, insist).taught
    return summarise_set(name)


def summarise_set(name: str) -> Summary:
    taught = find_set(name)
    assert taught is not None
    return Summary(set_name(name), sorted(set(taught.names), key=CLASSES.index), list(taught.missing), len(taught))


def forget_set(name: str) -> None:
    path, is_in_use = set_path(name), table_set().name == set_name(name)
    if not (is_in_use or os.path.exists(path)):
        raise no_such_set(name)
    with locked(path):
        path.unlink(missing_ok=True)
    if is_in_use:
        put_in_use(None)


def table_set(asked: str | None = None) -> TableSet:
    """The set that was `asked` for by name, which must open, or else the table's."""
    if asked is not None:
        return TableSet(set_name(asked), find_set(asked))
    name = None
    try:
        name = name_in_use()
        return TableSet(name, find_set_if_any(name) if name else None)
    except TilesightError as error:
        return TableSet(name, problem=error)


def set_to_learn(usual_name: str) -> str:
    """The table's set. Where it has none, one is started, under a name that no other set has."""
    with suppress(TilesightError):
        if name := name_in_use():
            return name
    names = (set_name(f"{usual_name} {number}" if number > 1 else usual_name) for number in count(1))
    name = next(name for name in names if name not in set_names())
    put_in_use(name)
    return name
