"""The table watcher on a thread of its own, for the server to show on the page."""

import threading
import time
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

import cv2

from ...engine.errors import TilesightError
from ...engine.scoring.ruleset import RuleSet
from ...engine.text import Text
from ...vision.reading import Reading
from .frames import CameraNews, Frame
from .live import LiveReader
from .video import video_frames
from .watcher import LOOK_EVERY, Watcher
from .webcam import Webcam

if TYPE_CHECKING:
    from ...vision.recogniser import Recogniser
    from ...vision.taught_set import TaughtSet


@dataclass(frozen=True)
class TableState:
    """`reading` is the table as it is now, `hand` the newest hand, and `news` why the camera is not `working`."""

    working: bool = False
    news: Text | None = None
    reading: Reading | None = None
    hand: Reading | None = None
    hand_count: int = 0
    ended: bool = False


class TableFeed:
    """Watches a camera by its number, or plays a video in real time. `on_change` is called on the feed's thread."""

    def __init__(
        self, source: int | Path, on_change: Callable[[], None] = lambda: None, recogniser: "Recogniser | None" = None
    ) -> None:
        self.state = TableState()
        self._source = Webcam(source) if isinstance(source, int) else source
        self._on_change, self._recogniser = on_change, recogniser
        self._watcher = Watcher(LiveReader(recogniser=recogniser))
        self._renewed_at = -LOOK_EVERY
        self.use(None)
        self._newest: Frame | None = None
        self._hand_frame: Frame | None = None
        self._encoded: tuple[Frame, bytes] | None = None
        self._stopped = threading.Event()
        self._thread = threading.Thread(target=self._run, name="table", daemon=True)

    def start(self) -> None:
        self._thread.start()

    def stop(self) -> None:
        self._stopped.set()
        if isinstance(self._source, Webcam):
            self._source.close()
        if self._thread.is_alive():
            self._thread.join(5)

    def use(self, rules: RuleSet | None, lessons: Callable[[], "TaughtSet | None"] = lambda: None) -> None:
        """Read with this game's tiles from now on, and with whatever taught set `lessons` gives at the time."""
        self._wanted = rules, lessons

    def _renew_reader(self) -> None:
        """Hands already announced stay announced."""
        (rules, lessons), old = self._wanted, self._watcher.reader
        new = LiveReader(rules, lessons(), self._recogniser)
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

    def hand_jpeg(self) -> bytes | None:
        """The frame in which the newest hand settled, sharp enough to learn from."""
        return _jpeg(self._hand_frame, 95) if self._hand_frame else None

    def _run(self) -> None:
        news = Text("The video has ended.")
        try:
            self._follow(self._source if isinstance(self._source, Webcam) else self._paced(self._source))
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
            self._hand_frame = frame
            self._update(working=True, news=None, reading=reading, hand=hand, hand_count=self.state.hand_count + 1)
        elif reading is not self.state.reading or not self.state.working:
            self._update(working=True, news=None, reading=reading)

    def _paced(self, path: Path) -> Iterator[Frame]:
        start = time.monotonic()
        for frame in video_frames(path, LOOK_EVERY):
            if self._stopped.wait(max(0.0, start + frame.time - time.monotonic())):
                return
            yield frame

    def _update(self, **changes: Any) -> None:
        self.state = replace(self.state, **changes)
        if not self._stopped.is_set():
            self._on_change()


def _jpeg(frame: Frame, quality: int = 80) -> bytes:
    return cv2.imencode(".jpg", frame.bgr, [cv2.IMWRITE_JPEG_QUALITY, quality])[1].tobytes()
