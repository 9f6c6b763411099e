"""Which of a user's fixes a taught set learns, and what that changes in the photo that they were made in."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, NamedTuple

from ._finding import see
from ._sets import Change
from .engine.scoring.ruleset import RuleSet
from .engine.tiles.notation import parse_tile
from .vision.reading import Reading
from .vision.seen import BACK, SeenTile

if TYPE_CHECKING:
    from .vision.pictures.loading import Picture

_WHITE = "5z"


class Renamed(NamedTuple):
    number: int
    tile: str
    read_as: str


@dataclass(frozen=True)
class Learnt:
    """What a photo's fixes taught a set, and the names of the earlier lessons that they `replaced`.

    `alike` are the photo's other tiles that the set now reads as one of those faces, by index.
    """

    set: str
    tiles: tuple[Renamed, ...]
    replaced: tuple[str, ...]
    alike: Mapping[int, SeenTile]
    followed: tuple[Renamed, ...]
    """Those of `alike` whose name has changed."""

    def applied_to(self, reading: Reading) -> Reading:
        """Only its tiles change: the hand is for the caller to lay out, with the fixes."""
        return replace(reading, tiles=tuple(self.alike.get(index, seen) for index, seen in enumerate(reading.tiles)))

    def to_json(self) -> dict[str, object]:
        return {
            "set": self.set,
            "tiles": [each._asdict() for each in self.tiles],
            "replaced": list(self.replaced),
            "followed": [each._asdict() for each in self.followed],
        }


def learn_fixes(
    change: Change, picture: "Picture", reading: Reading, fix: Mapping[int, str | None], rules: RuleSet | None
) -> Learnt:
    """`reading` is the picture's before any fix."""
    from .vision.reader import default_recogniser
    from .vision.teaching.corrections import with_corrections

    said = {reading.numbers.index(number): name for number, name in sorted(fix.items())}
    faces = {index: _face(name) for index, name in said.items() if name and _shows(reading, index, name)}
    if not faces:
        return Learnt(change.name, (), (), {}, ())
    tiles = [replace(reading.tiles[index], tile=name) for index, name in faces.items()]
    earlier = change.taught
    change.taught = with_corrections(default_recogniser(), picture, tiles, earlier or None)
    # A second copy of a misread face must not be left as it was, and called sure.
    again = [seen for seen in see(picture, rules, change.taught).tiles if seen.tile in faces.values()]
    alike = {
        index: replace(seen, corners=before.corners)
        for index, before in enumerate(reading.tiles)
        for seen in again
        if index not in said and _is_same_place(before, seen)
    }

    def renamed(names: Mapping[int, str]) -> tuple[Renamed, ...]:
        return tuple(Renamed(reading.numbers[index], name, reading.tiles[index].tile) for index, name in names.items())

    followed = {index: seen.tile for index, seen in alike.items() if seen.tile != reading.tiles[index].tile}
    return Learnt(change.name, renamed(faces), earlier.minus(change.taught).names, alike, renamed(followed))


def _face(name: str) -> str:
    return name if name == BACK else str(parse_tile(name).face)


def _shows(reading: Reading, index: int, name: str) -> bool:
    """Naming a face-down tile says what is under it, not what backs are. Only a blank dragon passes for a back."""
    if reading.tiles[index].tile != BACK or name == BACK:
        return True
    return name == _WHITE and not any(each.kind == "concealed_kong" and index in each.tiles for each in reading.groups)


def _is_same_place(one: SeenTile, other: SeenTile) -> bool:
    first, second, third, _ = one.corners
    return math.dist(one.centre, other.centre) < min(math.dist(first, second), math.dist(second, third)) / 3
