"""A referee for some rules or for a kept game, with the table's set."""

from collections.abc import Mapping
from contextlib import AbstractContextManager, suppress
from hashlib import sha256
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple
from uuid import uuid4

from ...._following import Referee, near_seat
from ...._following import from_the_game as from_the_game
from ...._following import log_for as log_for
from ....engine.errors import TilesightError
from ....engine.referee.entries.questions import Json
from ....engine.referee.following.logs import GameLog, Log
from ....engine.referee.ledger.scorebook import Change, Scorebook
from ....engine.referee.procedure.clocks import Clocks
from ....engine.text import Text
from ....engine.tiles.tile import Tile
from ...camera.frames import CameraNews, Frame
from ..games.keeping import GameStore
from ..sets import set_to_learn, table_set

if TYPE_CHECKING:
    from ....vision.taught_set import TaughtSet

_ENOUGH_TO_KNOW = 1 << 22  # bytes


class _Kept(NamedTuple):
    store: GameStore
    name: str

    def reading(self) -> AbstractContextManager[Scorebook]:
        return self.store.reading(self.name)

    def writing(self) -> AbstractContextManager[tuple[Scorebook, list[Change]]]:
        return self.store.writing(self.name)


def log_of_game(store: GameStore, name: str, video: Path | None = None) -> Log:
    """What one video shows is recorded once, however often it is followed."""
    source = uuid4().hex
    if video:
        with suppress(OSError), video.open("rb") as file:  # whoever plays it says what is wrong
            source = sha256(file.read(_ENOUGH_TO_KNOW) + str(video.stat().st_size).encode()).hexdigest()
    return GameLog(_Kept(store, name), source[:16])


class TableReferee(Referee):
    """Corrections teach the set that is named, or else the table's, which is started under a name in `language`."""

    def __init__(self, log: Log, near: str | None, clocks: Clocks, set: str | None, language: str) -> None:
        seat, taught = near_seat(log, near), table_set(set).taught
        self._set_up(log, seat, clocks, taught, lambda: set or set_to_learn(Text("Our set").say(language)))
        self._unlearnt: TilesightError | None = None

    @property
    def trouble(self) -> Text | None:
        """Why the table cannot be followed just now."""
        return self._follower.trouble

    def hear(self, item: Frame | CameraNews) -> list[Json]:
        if isinstance(item, Frame):
            return self.see(item.bgr, item.time)
        return [] if item.working else self._told(self._follower.lose_sight(item.text))

    def refresh(self) -> list[Json]:
        """Take in what the players have entered, even while there are no frames."""
        return self._told(self._follower.refresh())

    def check_lessons(self) -> None:
        """Raise whatever kept the last answer or correction from being learnt."""
        error, self._unlearnt = self._unlearnt, None
        if error:
            raise error

    def _learn(self, names: Mapping[int, Tile]) -> None:
        try:
            super()._learn(names)
        except TilesightError as error:
            self._unlearnt = error

    def use_set(self, taught: "TaughtSet | None") -> None:
        self._eye.taught = taught

    def preview(self) -> bytes | None:
        """The latest frame as a JPEG, blurred but for the tiles that lie face up."""
        return self._eye.preview()


def referee_for(log: Log, near: str | None, clocks: Clocks, set: str | None, language: str) -> TableReferee:
    return TableReferee(log, near, clocks, set, language)
