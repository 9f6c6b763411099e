"""A spare phone as a camera: it sends a picture at a time."""

import threading
import time
from collections.abc import Iterator

import cv2
import numpy as np

from ...engine.text import Text
from ...vision.pictures.loading import load_picture
from .frames import CameraNews, Frame

_SILENT = Text("The phone sends no pictures. Keep it awake, plugged in and on the camera's page.")


class PhoneCamera:
    """Iterate as over a `Webcam`, while another thread calls `send`."""

    def __init__(self, patience: float = 3.0) -> None:
        self._patience = patience
        self._newest: Frame | None = None
        self._is_closed = False
        self._changed = threading.Condition()

    def send(self, file: bytes) -> None:
        arrived = time.monotonic()
        bgr = np.asarray(cv2.cvtColor(load_picture(file).pixels, cv2.COLOR_RGB2BGR), np.uint8)
        with self._changed:
            self._newest = Frame(bgr, arrived)
            self._changed.notify_all()

    def close(self) -> None:
        with self._changed:
            self._is_closed = True
            self._changed.notify_all()

    def __iter__(self) -> Iterator[Frame | CameraNews]:
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self._newest or self._is_closed, self._patience)
                frame, self._newest = self._newest, None
            if self._is_closed:
                return
            yield frame or CameraNews(False, _SILENT)
