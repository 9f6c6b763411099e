"""A set's single lessons: learning them from corrections, seeing them, mending them, and taking any of that back."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from threading import RLock
from typing import TYPE_CHECKING, NamedTuple

from ..._finding import Corrections, fixed
from ..._learning import Learnt, learn_fixes
from ..._sets import Change, changing_set, find_set, find_set_if_any
from ...engine.errors import TilesightError
from ...engine.scoring.ruleset import RuleSet
from ...engine.text import Text
from ...vision.reading import Reading
from .sets import lesson_names, set_name, table_set

if TYPE_CHECKING:
    from PIL.Image import Image

    from ...vision.taught_set import TaughtSet

_MOST_UNDOABLE = 64
_GONE = Text("The set no longer has that lesson; look at its lessons again.")
_OTHER_PHOTO = Text("This is not the photo that was read; take it again.")
_TOO_LATE = Text("That can no longer be undone; change the lesson under More, in Teach your tiles.")


class Lesson(NamedTuple):
    """One stored picture. Its `id` stays the same while other lessons come and go."""

    id: str
    tile: str
    corrected: bool
    picture: "Image"


def list_lessons(name: str) -> list[Lesson]:
    """Oldest first. A set that was just put on the table has none."""
    taught = find_set_if_any(name) if table_set().name == set_name(name) else find_set(name)
    return _lessons(taught) if taught else []


def _lessons(taught: "TaughtSet") -> list[Lesson]:
    from ...vision.teaching.sheet import thumbnail

    return list(map(Lesson, taught.ids, taught.names, taught.corrected, map(thumbnail, taught.pictures)))


def lesson_sheet(lessons: list[Lesson]) -> "Image":
    from ...vision.teaching.sheet import sheet

    return sheet([(each.picture, each.tile) for each in lessons])


def fix_lessons(name: str, fix: Mapping[int, str | None]) -> list[Lesson]:
    """Rename lessons by their number, from 1, or with None remove them. Gives the lessons as they then are."""
    find_set(name)
    with changing_set(name) as change:
        if unknown := [number for number in fix if not 0 < number <= len(change.taught)]:
            message = Text("The set has no lesson {number}; use the numbers in its list.")
            raise TilesightError("no_such_lesson", message.format(number=unknown[0]))
        _mend(change, {number - 1: tile for number, tile in fix.items()})
    return _lessons(change.taught)


def _mend(change: Change, said: Mapping[int, str | None]) -> None:
    from ...vision.reader import default_recogniser
    from ...vision.teaching.corrections import with_names

    names = {index: tile and lesson_names(tile)[0] for index, tile in said.items()}
    change.taught = with_names(default_recogniser(), change.taught, names)


@dataclass(frozen=True)
class _Step:
    set: str
    added: "TaughtSet"
    dropped: "TaughtSet"

    def take_back(self, change: Change) -> None:
        """If all that it added has since been overruled, so has what it dropped."""
        rest = change.taught.minus(self.added)
        if len(rest) < len(change.taught) or not self.added:
            change.taught = rest + self.dropped.minus(rest)


class Steps:
    """The page's changes to lessons, each under a key that the page chose. The latest can be undone.

    A key that is used again replaces its step, so a request that arrives twice counts once.
    """

    def __init__(self) -> None:
        self._steps: dict[str, _Step] = {}
        self._lock = RLock()

    def learn(
        self, key: str, name: str, photo: bytes, reading: Reading, fix: Mapping[int, str], rules: RuleSet
    ) -> Learnt:
        """Learn all the fixes made so far in one photo, whose `reading` is from before any of them."""
        from ...vision.pictures.loading import load_picture

        picture, said = load_picture(photo), Corrections.parse(fix).fix
        if picture.size != reading.size:
            raise TilesightError("wrong_value", _OTHER_PHOTO)
        fixed(reading, said, rules)  # refuses a number that the photo lacks
        with self._step(key, name) as change:
            return learn_fixes(change, picture, reading, said, rules)

    def mend(self, key: str, name: str, id: str, tile: str | None) -> None:
        """Rename a lesson, or with None remove it."""
        said = Corrections.parse({1: tile}).fix[1]
        with self._step(key, name) as change:
            if id not in change.taught.ids:
                raise TilesightError("no_such_lesson", _GONE)
            _mend(change, {index: said for index, each in enumerate(change.taught.ids) if each == id})

    def undo(self, key: str) -> None:
        with self._lock:
            if key not in self._steps:
                raise TilesightError("too_late", _TOO_LATE)
            step = self._steps[key]
            with self._step(key, step.set):
                pass

    @contextmanager
    def _step(self, key: str, name: str) -> Iterator[Change]:
        with self._lock:
            earlier = self._steps.get(key)
            with changing_set(name) as change:
                if earlier and earlier.set == change.name:
                    earlier.take_back(change)
                before = change.taught
                yield change
            self._steps.pop(key, None)
            self._steps[key] = _Step(change.name, change.taught.minus(before), before.minus(change.taught))
            if len(self._steps) > _MOST_UNDOABLE:
                del self._steps[next(iter(self._steps))]
            if earlier and earlier.set != change.name and (earlier.added or earlier.dropped):
                with changing_set(earlier.set) as other:
                    earlier.take_back(other)
