"""Reading, scoring and waits from start to end, for the library, the command line and the page."""

import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

from ._finding import Corrections, Found, Source, find_hand, fixed, is_picture, see
from ._judging import Judged, Outlook, judge, outlook
from ._learning import Learnt, learn_fixes
from ._sets import changing_set, find_set, find_set_if_any, set_path
from .engine.errors import TilesightError
from .engine.scoring.ruleset import RuleSet
from .engine.scoring.situation import Situation
from .engine.text import Text
from .engine.tiles.hand import Hand
from .engine.tiles.tile import Tile
from .vision.reading import Reading

if TYPE_CHECKING:
    from .vision.pictures.loading import Picture, PictureSource

_NO_FIX = Text("There is nothing to learn without a fix; say what a tile is, like --fix 3=5p.")
_NO_PHOTO = Text("Only a photo can be learnt from; give the photo itself, or leave out --learn.")


class Look(NamedTuple):
    """A picture, its reading before any fix, and what the fixes teach if the answer is not refused."""

    picture: "Picture"
    reading: Reading
    learnt: Learnt | None = None


@dataclass(frozen=True)
class Asking:
    """What a user says besides giving the tiles: corrections, a `set` to read with, and one that is to `learn`."""

    corrections: Corrections = field(default_factory=Corrections)
    set: str | None = None
    learn: str | None = None
    on_look: Callable[[Look], None] = lambda look: None

    def __post_init__(self) -> None:
        if self.learn is not None:
            find_set_if_any(self.learn)
            if not self.corrections.fix:
                raise TilesightError("nothing_to_learn", _NO_FIX)
        find_set(self._other_set)

    @property
    def _other_set(self) -> str | None:
        both = self.set is not None and self.learn is not None and set_path(self.set) == set_path(self.learn)
        return None if both else self.set

    def check(self, are_photos: bool) -> None:
        if self.learn is not None and not are_photos:
            raise TilesightError("nothing_to_learn", _NO_PHOTO)

    def read(self, photo: "Picture | PictureSource", rules: RuleSet | None) -> Reading:
        with self._seen(photo, rules) as reading:
            return fixed(reading, self.corrections.fix, rules)

    def score(
        self, hand: Source, rules: RuleSet, situation: Situation | None = None, visible: Iterable[Tile] = ()
    ) -> Judged:
        rules = rules.for_players(situation.players) if situation else rules
        with self._found(hand, rules) as found:
            return judge(found, rules, situation, visible)

    def waits(
        self, hand: Source, rules: RuleSet, situation: Situation | None = None, visible: Iterable[Tile] = ()
    ) -> Outlook:
        rules = rules.for_players(situation.players) if situation else rules
        with self._found(hand, rules) as found:
            return outlook(found, rules, situation, visible)

    @contextmanager
    def _found(self, source: Source, rules: RuleSet) -> Iterator[Found]:
        if isinstance(source, Hand | Reading) or not is_picture(source):
            self.check(are_photos=False)
            yield find_hand(source, rules, self.corrections)
            return
        with self._seen(source, rules) as reading:
            found = find_hand(reading, rules, self.corrections)
            yield found.named(os.fspath(source)) if isinstance(source, str | os.PathLike) else found

    @contextmanager
    def _seen(self, photo: "Picture | PictureSource", rules: RuleSet | None) -> Iterator[Reading]:
        """The photo's reading before any fix. A lesson is stored only if the block raises nothing."""
        from .vision.pictures.loading import load_picture

        picture, other = load_picture(photo), find_set(self._other_set)
        if self.learn is None:
            reading = see(picture, rules, other)
            self.on_look(Look(picture, reading))
            yield reading
            return
        with changing_set(self.learn) as change:
            reading = see(picture, rules, other + change.taught if other else change.taught or None)
            fixed(reading, self.corrections.fix, rules)  # refuses a number that the photo lacks
            learnt = learn_fixes(change, picture, reading, self.corrections.fix, rules)
            reading = learnt.applied_to(reading)
            self.on_look(Look(picture, reading, learnt))
            yield reading
