"""One camera's frames, handed to one reader on a thread of their own."""

import threading
import time
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice

from ....engine.errors import TilesightError
from ....engine.text import Text
from ...camera.frames import CameraNews, Frame
from .cameras import Camera, Source, Viewfinder
from .followed_game import FollowedGame

_ENDED = Text("The video has ended.")
_FAILED = Text("The referee has met a fault of its own, and has stopped. Start it again, or keep score by hand.")
_FRAMES_TIMED, _FEWEST_A_SECOND = 20, 4
_PREVIEW_EVERY = 0.2  # seconds


class Watch:
    """`ending` says why there will be no more frames."""

    def __init__(self, camera: Camera, source: Source, reader: Viewfinder | FollowedGame) -> None:
        self.camera, self.source, self.reader = camera, source, reader
        self.is_seeing = False
        self.is_too_slow = False
        self._times: deque[float] = deque(maxlen=_FRAMES_TIMED)
        self.ending: Text | None = None
        self.wanted_at = time.monotonic()
        self._preview: bytes | None = None
        self._is_closed = False
        self._turnstile, self._lock = threading.Lock(), threading.Lock()
        self._thread = threading.Thread(target=self._run, name="referee", daemon=True)
        self._thread.start()

    @contextmanager
    def held(self) -> Iterator[None]:
        """The reader, between two frames. Through the turnstile, the thread cannot take it straight back."""
        with self._turnstile:
            self._lock.acquire()
        try:
            yield
        finally:
            self._lock.release()

    def preview(self) -> bytes | None:
        """Made once however many phones ask."""
        with self.held():
            if self._preview is None or time.monotonic() - self.wanted_at >= _PREVIEW_EVERY:
                self._preview, self.wanted_at = self.reader.preview(), time.monotonic()
            return self._preview

    def close(self) -> None:
        self._is_closed = True
        self.source.close()
        self._thread.join(10)

    def _time(self, item: Frame | CameraNews) -> None:
        self.is_seeing = isinstance(item, Frame)
        if isinstance(item, Frame):
            self._times.append(item.time)
        else:
            self._times.clear()
        is_timed = len(self._times) == _FRAMES_TIMED
        self.is_too_slow = is_timed and (self._times[-1] - self._times[0]) * _FEWEST_A_SECOND > _FRAMES_TIMED

    def _run(self) -> None:
        video, reader = self.camera.video, self.reader
        ending: Text | None = _FAILED
        is_following = isinstance(reader, FollowedGame)
        try:
            # A video waits on its first frame until it is followed.
            for item in islice(self.source, 1 if video and not is_following else None):
                with self.held():
                    reader.hear(item)
                self._time(item)
            if isinstance(reader, FollowedGame) and not self._is_closed:
                with self.held():
                    reader.tell(lambda referee: referee.finish())
            ending = _ENDED if is_following else None
        except TilesightError as error:
            ending = error.text
        finally:
            self.ending = ending
            self.source.close()
