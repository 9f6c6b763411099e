"""A webcam that shows the sample film, as far and as fast as a test says."""

import queue

from tests.samples import SAMPLES
from tilesight.app.camera.frames import CameraNews
from tilesight.app.camera.plugged import Plugged
from tilesight.app.camera.video import video_frames
from tilesight.engine.text import Text

FILM = SAMPLES / "table.mp4"
CAMERA = "webcam:2:Overhead"
# Seconds by which each has happened.
FIRST_DISCARD, PUNG, THIRD_DISCARD, BEFORE_THE_CHOW, LAST_DISCARD, WON, END = 6.5, 10.5, 13.5, 21.5, 25.5, 32, 40
PAID = {"Ann": -128, "Bo": -128, "Cy": -256, "Di": 512}


class _Opened(queue.Queue):
    is_closed = False

    def close(self):
        self.is_closed = True
        self.put(None)

    def __iter__(self):
        for item in iter(self.get, None):
            try:
                yield item
            finally:
                self.task_done()


class FilmCamera:
    def __init__(self, monkeypatch):
        self._frames = video_frames(FILM, 0.19)
        self.opened = None
        monkeypatch.setattr("tilesight.app.services.following.cameras.plugged_in", lambda: [Plugged(2, "Overhead")])
        monkeypatch.setattr("tilesight.app.services.following.cameras.webcam_called", self._open)

    def _open(self, plugged, size):
        self.opened = _Opened()
        return self.opened

    def show(self, item):
        """Returns once the item has been dealt with."""
        self.opened.put(item)
        with self.opened.all_tasks_done:
            assert self.opened.all_tasks_done.wait_for(lambda: not self.opened.unfinished_tasks, 60)

    def play_to(self, seconds, shown=True):
        for frame in self._frames:
            if shown:
                self.show(frame)
            if frame.time >= seconds:
                return

    def unplug(self):
        self.show(CameraNews(False, Text("Camera 2 has stopped sending pictures.")))
