"""The table watcher on a thread of its own, for the server to show on the page."""

import math
import threading
import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING, Any

import cv2

from ...engine.errors import TilesightError
from ...engine.scoring.ruleset import RuleSet
from ...engine.text import Text
from ...vision.reader import read_picture, read_tiles
from ...vision.reading import Reading
from .announced import lies_among
from .frames import CameraNews, Frame
from .live import LiveReader
from .playback import Playback
from .watcher import LOOK_EVERY, Watcher
from .webcam import Webcam

if TYPE_CHECKING:
    from ...vision.recogniser import Recogniser
    from ...vision.taught_set import TaughtSet

_HANDS_KEPT = 12
_STILL_ASKING = 2.0  # seconds


@dataclass(frozen=True, eq=False)
class LaidHand:
    """Hands count from 1. `jpeg` is the frame in which it settled, sharp enough to learn from."""

    number: int
    reading: Reading
    jpeg: bytes
    reader: LiveReader
    at: datetime


@dataclass(frozen=True)
class TableState:
    """`reading` is the table as it is now, `hands` the latest few, and `news` why the camera is not `working`."""

    working: bool = False
    news: Text | None = None
    reading: Reading | None = None
    hands: tuple[LaidHand, ...] = ()
    ended: bool = False


class TableFeed:
    """Watches a camera by its number, or plays a video in real time. `on_change` is called on the feed's thread."""

    def __init__(
        self, source: int | Path, on_change: Callable[[], None] = lambda: None, recogniser: "Recogniser | None" = None
    ) -> None:
        self.state = TableState()
        self.source = source
        self._camera = self._open()
        self._on_change, self._recogniser = on_change, recogniser
        self._watcher = Watcher(LiveReader(recogniser=recogniser))
        self._renewed_at = -LOOK_EVERY
        self._rules: RuleSet | None = None
        self._asked_at = -math.inf
        self._lessons: Callable[[], TaughtSet | None] = lambda: None
        self._newest: Frame | None = None
        self._encoded: tuple[Frame, bytes] | None = None
        self._stopped = threading.Event()
        self._thread: threading.Thread | None = None

    def _open(self) -> Webcam | Playback:
        return Webcam(self.source) if isinstance(self.source, int) else Playback(self.source, LOOK_EVERY)

    def start(self, lessons: Callable[[], "TaughtSet | None"] = lambda: None) -> None:
        """Read with whatever taught set `lessons` gives at the time."""
        self._lessons = lessons
        self._thread = threading.Thread(target=self._run, name="table", daemon=True)
        self._thread.start()

    def stop(self) -> None:
        self._stopped.set()
        self._camera.close()
        if self._thread:
            self._thread.join(5)

    def lend(self) -> None:
        """Let go of the camera, which only one reader can have."""
        self.stop()
        self._newest = None
        self._update(working=False, ended=False, reading=None, news=Text("The referee is using this camera."))

    def take_back(self) -> None:
        self._camera, self._renewed_at = self._open(), -LOOK_EVERY
        self._watcher = Watcher(LiveReader(recogniser=self._recogniser))
        self._update(news=None)
        self._stopped.clear()
        self.start(self._lessons)

    def ask_for(self, rules: RuleSet | None) -> None:
        """Look for this game's hands, unless someone is still asking for another's. Ask again at each look."""
        now = time.monotonic()
        if rules and (rules is self._rules or now - self._asked_at > _STILL_ASKING):
            self._rules, self._asked_at = rules, now

    def read_again(self, laid: LaidHand, taught: "TaughtSet") -> Reading:
        """The same tiles, as another set names them."""
        if taught is laid.reader.taught:
            return laid.reading
        deck, size = laid.reader.deck, laid.reader.hand_size
        again = read_picture(laid.jpeg, deck, taught, self._recogniser, size)
        same = [tile for tile in again.tiles if lies_among(tile, laid.reading.tiles)]
        return again if len(same) == len(again.tiles) else read_tiles(same, again.size, deck, size)

    def _renew_reader(self) -> None:
        """Hands already announced stay announced."""
        old, new = self._watcher.reader, LiveReader(self._rules, self._lessons(), self._recogniser)
        if (new.deck, new.hand_size, new.taught) != (old.deck, old.hand_size, old.taught):
            self._watcher.reader, self._watcher.live = new, None

    def jpeg(self) -> bytes | None:
        """The newest frame, encoded once however many phones ask."""
        frame, encoded = self._newest, self._encoded
        if frame is None:
            return None
        if encoded is None or encoded[0] is not frame:
            encoded = self._encoded = frame, _jpeg(frame)
        return encoded[1]

    def _run(self) -> None:
        news = Text("The video has ended.")
        try:
            self._follow(self._camera)
        except TilesightError as error:
            news = error.text
        finally:
            self._update(working=False, ended=True, news=news)

    def _follow(self, items: Iterable[Frame | CameraNews]) -> None:
        for item in items:
            if isinstance(item, Frame):
                self._take(item)
            elif not item.working:
                self._newest = None
                self._update(working=False, news=item.text, reading=None)

    def _take(self, frame: Frame) -> None:
        self._newest = frame
        if frame.time - self._renewed_at >= LOOK_EVERY / 2:
            self._renewed_at = frame.time
            self._renew_reader()
        hand = self._watcher.add(frame)
        live = self._watcher.live
        reading = live.reading if live else None
        if hand:
            earlier = self.state.hands
            number = earlier[-1].number + 1 if earlier else 1
            laid = LaidHand(number, hand, _jpeg(frame, 95), self._watcher.reader, datetime.now(UTC))
            self._update(working=True, news=None, reading=reading, hands=(*earlier, laid)[-_HANDS_KEPT:])
        elif reading is not self.state.reading or not self.state.working:
            self._update(working=True, news=None, reading=reading)

    def _update(self, **changes: Any) -> None:
        self.state = replace(self.state, **changes)
        if not self._stopped.is_set():
            self._on_change()


def _jpeg(frame: Frame, quality: int = 80) -> bytes:
    return cv2.imencode(".jpg", frame.bgr, [cv2.IMWRITE_JPEG_QUALITY, quality])[1].tobytes()
