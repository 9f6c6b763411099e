"""A live camera that may be missing, busy or unplugged at any time."""

import os
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

import cv2
import numpy as np

from ...engine.text import Text
from .frames import CameraNews, Frame, Pixels, quieten_opencv


def open_device(number: int, size: tuple[int, int] = (1280, 720)) -> cv2.VideoCapture:
    """Ask for that size as MJPG, which USB 2 can carry at full rate. The camera may ignore us."""
    quieten_opencv()
    device = cv2.VideoCapture(number)
    device.set(cv2.CAP_PROP_FRAME_WIDTH, size[0])
    device.set(cv2.CAP_PROP_FRAME_HEIGHT, size[1])
    device.set(cv2.CAP_PROP_FOURCC, cv2.VideoWriter.fourcc(*"MJPG"))  # after the size, or DirectShow forgets it
    device.set(cv2.CAP_PROP_BUFFERSIZE, 1)
    return device


class Webcam:
    """Iterate for the newest frame, with news whenever the camera goes or returns. It ends only on `close`.

    A thread drains the device, so that a slow reader gets the present picture and never a queue of old ones.
    Make it on the main thread, the only one from which macOS can ask the user to allow the camera.
    """

    def __init__(self, number: int, opener: Callable[[int], Any] = open_device, patience: float = 3.0) -> None:
        self.number = number
        self._opener = opener
        self._patience = patience
        self._newest: Frame | None = None
        self._failed = False
        self._changed = threading.Condition()
        self._closed = threading.Event()
        if sys.platform == "darwin":
            with suppress(cv2.error):
                opener(number).release()

    def close(self) -> None:
        self._closed.set()
        with self._changed:
            self._changed.notify_all()

    def __iter__(self) -> Iterator[Frame | CameraNews]:
        reader = threading.Thread(target=self._keep_reading, name="webcam", daemon=True)
        reader.start()
        working: bool | None = None
        ever_worked = False
        try:
            while not self._closed.is_set():
                # Some cameras take many seconds to start, and a read from a dead one can block as long.
                frame = self._wait(self._patience * (1 if ever_worked else 4))
                if frame:
                    if working is False:
                        yield CameraNews(True, Text("Camera {n} is back.").format(n=self.number))
                    working = ever_worked = True
                    yield frame
                elif working is not False and not self._closed.is_set():
                    working = False
                    yield self._trouble(ever_worked)
        finally:
            self.close()
            reader.join(self._patience)

    def _wait(self, seconds: float) -> Frame | None:
        with self._changed:
            self._changed.wait_for(lambda: self._newest or self._failed or self._closed.is_set(), seconds)
            frame, self._newest, self._failed = self._newest, None, False
            return frame

    def _keep_reading(self) -> None:
        last: Pixels | None = None
        while not self._closed.is_set():
            try:
                device = self._opener(self.number)
                try:
                    last = self._drain(device, last)
                finally:
                    device.release()
            except cv2.error:
                pass  # Some drivers raise where others return no frame. Both mean: try again.
            with self._changed:
                self._failed = True
                self._changed.notify_all()
            self._closed.wait(self._patience / 3)

    def _drain(self, device: Any, last: Pixels | None) -> Pixels | None:
        """Pass on fresh frames until they stop. A real sensor never repeats itself; an unplugged one may, for ever."""
        fresh_at = time.monotonic()
        while device.isOpened() and not self._closed.is_set() and time.monotonic() - fresh_at < self._patience:
            ok, pixels = device.read()
            if not ok or pixels is None or (last is not None and np.array_equal(pixels, last)):
                self._closed.wait(0.02)
                continue
            last, fresh_at = pixels, time.monotonic()
            with self._changed:
                self._newest = Frame(pixels, fresh_at)
                self._changed.notify_all()
        return last

    def complaint(self) -> Text:
        """Why it has given no picture, for whoever will not wait for one."""
        return Text("Camera {number} {trouble}.").format(number=self.number, trouble=self._fault(ever_worked=False))

    def _trouble(self, ever_worked: bool) -> CameraNews:
        text = Text("Camera {number} {trouble}. Watching resumes when it is back.")
        return CameraNews(False, text.format(number=self.number, trouble=self._fault(ever_worked)))

    def _fault(self, ever_worked: bool) -> Text:
        node = Path(f"/dev/video{self.number}")
        if ever_worked:
            trouble = Text("has stopped sending pictures: check its cable")
        elif sys.platform != "linux":
            trouble = Text(
                "is missing, busy or not allowed: plug it in, close other programs that use it, and allow access"
            )
        elif not node.exists():
            trouble = Text("was not found: plug it in, or try another number")
        elif not os.access(node, os.R_OK | os.W_OK):
            trouble = Text("is not open to your account: add yourself to the 'video' group")
        else:
            trouble = Text("is busy: close the other program that is using it")
        return trouble
