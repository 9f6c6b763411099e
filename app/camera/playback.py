"""A video that stands in for a camera."""

import threading
import time
from collections.abc import Iterator
from pathlib import Path

from .frames import Frame
from .video import video_frames


class Playback:
    """Its frames come no faster than they were filmed, and none is dropped."""

    def __init__(self, path: Path, every: float = 0.0) -> None:
        self.path, self._every = path, every
        self._closed = threading.Event()

    def close(self) -> None:
        self._closed.set()

    def __iter__(self) -> Iterator[Frame]:
        start = time.monotonic()
        for frame in video_frames(self.path, self._every):
            if self._closed.wait(max(0.0, start + frame.time - time.monotonic())):
                return
            yield frame
