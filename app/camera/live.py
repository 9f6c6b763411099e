"""Reads the frames of one camera, and reports what they agree on."""

from collections.abc import Callable
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING

from ...engine.scoring.ruleset import RuleSet
from ...vision.layout import HAND_SIZE
from ...vision.pictures.loading import PictureSource, load_picture
from ...vision.reader import default_recogniser, read_sight
from ...vision.reading import Reading
from ...vision.video.settling import Settler

if TYPE_CHECKING:
    from ...vision.recogniser import Recogniser
    from ...vision.taught_set import TaughtSet


class Live:
    """Whether the frames agree, and on what. The hand is laid out only if someone asks for the `reading`."""

    def __init__(self, settled: bool, read: Callable[[], Reading]) -> None:
        self.settled, self._read = settled, read

    @cached_property
    def reading(self) -> Reading:
        return self._read()


class LiveReader:
    """One for each camera."""

    def __init__(
        self, rules: RuleSet | None = None, taught: "TaughtSet | None" = None, recogniser: "Recogniser | None" = None
    ) -> None:
        self.deck = rules.deck if rules else None
        self.hand_size = rules.hand_size if rules else HAND_SIZE
        self.taught, self._recogniser = taught, recogniser
        self._tiles, self._faint = Settler(), Settler()

    def add(self, frame: PictureSource, time: float) -> Live:
        """Take an RGB array or a picture file's bytes, seen at `time` seconds."""
        picture = load_picture(frame)
        sight = (self._recogniser or default_recogniser()).see(picture.pixels, self.taught)
        agreed = self._tiles.add(sight.tiles, time)
        sight = replace(sight, tiles=agreed.tiles, faint=self._faint.add(sight.faint, time).tiles)
        return Live(agreed.settled, lambda: read_sight(sight, picture, self.deck, self.hand_size))
