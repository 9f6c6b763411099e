"""A video file as a source of frames."""

import math
import os
from collections.abc import Iterator
from pathlib import Path

import cv2
import numpy as np

from ...engine.errors import TilesightError
from ...engine.text import Text
from .frames import Frame, quieten_opencv

_USUAL_RATE = 25.0
_MISSING = Text("There is no such video file; check its name and folder.")
_CLOSED = Text("The file cannot be opened ({why}); check that you may read it.")
_NOT_VIDEO = Text("This is not a video that can be played; use an MP4, MOV, AVI, MKV or WebM file.")
_CUT_OFF = Text("The video is cut off or damaged after {seconds} seconds; copy it again to see the rest.")
_PICTURE = Text("This is a photo, not a video; use `tilesight score`.")


def video_frames(path: Path, every: float = 0.0) -> Iterator[Frame]:
    """Frames at least `every` seconds apart by the file's own timestamps, however long the caller takes."""
    if not os.path.isfile(path):
        raise TilesightError("missing_file", _MISSING)
    quieten_opencv()
    try:
        file = path.open("rb")
    except OSError as error:
        raise TilesightError("unreadable_file", _CLOSED.format(why=error.strerror)) from None
    with file:
        name = os.path.abspath(path)  # FFmpeg would take some relative names for network addresses
        if name.encode(errors="replace").decode() != name:  # OpenCV takes only names that are valid Unicode
            name = f"/dev/fd/{file.fileno()}"
        video = cv2.VideoCapture(name, cv2.CAP_FFMPEG)
        try:
            yield from _frames(video, every)
        finally:
            video.release()


def _frames(video: cv2.VideoCapture, every: float) -> Iterator[Frame]:
    rate = video.get(cv2.CAP_PROP_FPS)
    step = 1 / (rate if math.isfinite(rate) and 0.01 < rate < 1000 else _USUAL_RATE)
    promised = video.get(cv2.CAP_PROP_FRAME_COUNT)
    count, time, due = 0, -math.inf, -math.inf
    while video.grab():
        count += 1
        stamp = video.get(cv2.CAP_PROP_POS_MSEC) / 1000
        time = stamp if stamp > time else time + step  # some containers have no timestamps
        if time >= due:
            ok, pixels = video.retrieve()
            if ok:
                due = time + every - 1e-3
                yield Frame(np.asarray(pixels, np.uint8), time)
    if count < 2:
        raise TilesightError("not_a_video", _PICTURE if count else _NOT_VIDEO)
    # Some containers only estimate their count from their length, so a file is cut off only if both fall short.
    if count < 0.9 * promised and time + 2 < 0.9 * promised * step:
        raise TilesightError("damaged_video", _CUT_OFF.format(seconds=round(time)))
