"""A kept game while a camera follows it: what its screens show, and what the table can say back."""

import math
from collections.abc import Callable, Mapping
from uuid import uuid4

from ....engine.referee.entries.questions import Json
from ....engine.referee.entries.values import unknown_game
from ....engine.referee.procedure.clocks import Clocks
from ....engine.text import Text
from ...camera.frames import CameraNews, Frame
from ...storage.referee import Setup, keep_setup
from ..games.keeping import GameStore
from ..sets import table_set
from .cameras import Camera
from .minutes import Minutes
from .setting_up import TableReferee, log_of_game, referee_for

_SET_EVERY = 1.0  # seconds between looks at which set is on the table


class FollowedGame:
    """For one thread at a time, but `state` can be read from any. Events count from 1 again in each `run`."""

    def __init__(self, store: GameStore, setup: Setup, camera: Camera) -> None:
        self.run, self.setup = uuid4().hex, setup
        self._store, self._minutes = store, Minutes()
        self._revision = self._found_revision()
        log = log_of_game(store, setup.game, camera.video)
        self._referee = referee_for(log, setup.near, Clocks.parse(setup.clocks), None, setup.language)
        self._set_at = -math.inf
        self.state: Json = {}
        self._publish()

    @property
    def trouble(self) -> Text | None:
        return self._referee.trouble

    def hear(self, item: Frame | CameraNews) -> None:
        if isinstance(item, Frame) and item.time - self._set_at >= _SET_EVERY:
            self._set_at = item.time
            self._referee.use_set(table_set().taught)
            self.catch_up()
        if events := self._referee.hear(item):
            self._note(events)

    def preview(self) -> bytes | None:
        return self._referee.preview()

    def tell(self, word: Callable[[TableReferee], list[Json]]) -> None:
        """A lesson that cannot be stored is refused only after the word itself has counted."""
        self._note(word(self._referee))
        self._referee.check_lessons()

    def is_behind(self) -> bool:
        """Whether the game has changed. Any thread may ask."""
        return self._found_revision() != self._revision

    def catch_up(self) -> None:
        if (revision := self._found_revision()) != self._revision:
            self._revision, self._minutes.not_recorded = revision, None
            self._note(self._referee.refresh())
            keep_setup(self.setup)  # which shows that the evening goes on

    def change(self, switches: Mapping[str, bool]) -> None:
        self.setup = self.setup.model_copy(update=switches)
        keep_setup(self.setup)
        self._publish()

    def moves(self) -> Json:
        hands = {"hand": self._minutes.hand, "last_hand": self._minutes.last_hand}
        return {
            name: [each for each in lines if self.setup.slow_turns or each["event"] != "slow"]
            for name, lines in hands.items()
        }

    def picture(self, event: int) -> bytes | None:
        return self._referee.picture(event)

    def _found_revision(self) -> int:
        found = self._store.find(self.setup.game)
        if found.uid != self.setup.uid:
            raise unknown_game(self.setup.game, [])
        return found.revision

    def _note(self, events: list[Json]) -> None:
        self._minutes.add(events)
        self._publish()

    def _publish(self) -> None:
        table, setup = self._referee.table(), self.setup
        near = next(each["player"] for each in table["seats"] if each["side"] == 0)
        if near != setup.near:  # players are renamed and replaced
            self.setup = setup.model_copy(update={"near": near})
            keep_setup(self.setup)
        self.state = {
            **self.setup.model_dump(include={"game", "near", "help", "slow_turns"}),
            "run": self.run,
            **self._minutes.to_json(setup.slow_turns),
            "table": table if setup.help else None,
        }
