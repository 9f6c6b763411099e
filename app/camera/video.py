"""A video file as a source of frames."""

import math
import os
from collections.abc import Iterator
from pathlib import Path

import cv2
import numpy as np

from ...engine.errors import TilesightError
from ...engine.text import Text
from ...vision.installing import install_command
from .containers import is_whole
from .frames import Frame, quieten_opencv

_USUAL_RATE = 25.0
_SLACK = 1e-3  # timestamps are rounded
_LONGEST_HOLD = 10.0  # seconds: ample for anything to settle, and a bound where a timestamp is wild
_MOST_BAD_FRAMES = 300  # in a row, which is enough to reach a whole picture again
_MISSING = Text("There is no such video file; check its name and folder.")
_CLOSED = Text("The file cannot be opened ({why}); check that you may read it.")
_NOT_VIDEO = Text("This is not a video that can be played; use an MP4, MOV, AVI, MKV or WebM file.")
_CUT_OFF = Text("The video is cut off or damaged after {seconds} seconds; copy it again to see the rest.")
_NONE_LEFT = Text("The video is cut off, and none of it can be played; copy it again.")
_DAMAGED = Text("Part of the video, after {seconds} seconds, is damaged and was skipped; copy it again to see it all.")
_NO_FFMPEG = Text(
    "The OpenCV that is installed was built without FFmpeg, so it plays no video files; use a webcam, or install"
    " another release with: {command}"
)
_PICTURE = Text("This is a photo, not a video; use `tilesight score`.")


def video_frames(path: Path, every: float = 0.0, skip: float = 0.0) -> Iterator[Frame]:
    """Frames at least `every` seconds apart by the file's own timestamps, however long the caller takes.

    Where the file's frames are further apart than that, each is repeated for as long as a player would show it.
    Frames that come less than `skip` seconds after the last one are passed over, which halves their cost.
    """
    if not os.path.isfile(path):
        raise TilesightError("missing_file", _MISSING)
    quieten_opencv()
    if not cv2.videoio_registry.hasBackend(cv2.CAP_FFMPEG):
        command = install_command("opencv-python-headless==4.10.*")
        raise TilesightError("no_ffmpeg", _NO_FFMPEG.format(command=command))
    try:
        file = path.open("rb")
    except OSError as error:
        raise TilesightError("unreadable_file", _CLOSED.format(why=error.strerror)) from None
    with file:
        whole = is_whole(file)
        file.seek(0)
        name = os.path.abspath(path)  # FFmpeg would take some relative names for network addresses
        if name.encode(errors="replace").decode() != name:  # OpenCV takes only names that are valid Unicode
            name = f"/dev/fd/{file.fileno()}"
        video = cv2.VideoCapture(name, cv2.CAP_FFMPEG)
        video.set(cv2.CAP_PROP_ORIENTATION_AUTO, 1)  # off by default in 4.11, which leaves a phone's video on its side
        try:
            yield from _spaced(_frames(video, whole, skip), every)
        finally:
            video.release()


def _frames(video: cv2.VideoCapture, whole: bool | None, skip: float) -> Iterator[Frame]:
    """Every frame that can be decoded, and then whatever was wrong with the file."""
    rate = video.get(cv2.CAP_PROP_FPS)
    step = 1 / (rate if math.isfinite(rate) and 0.01 < rate < 1000 else _USUAL_RATE)
    promised = video.get(cv2.CAP_PROP_FRAME_COUNT)
    count, failures, time, damaged_at = 0, 0, -math.inf, None
    given_at = None
    while failures < _MOST_BAD_FRAMES:
        if not video.grab():  # the end, unless more frames follow
            failures += 1
            continue
        if failures and count and damaged_at is None:
            damaged_at = time
        count, failures = count + 1, 0
        stamp = video.get(cv2.CAP_PROP_POS_MSEC) / 1000
        time = stamp if stamp > time else time + step  # some containers have no timestamps
        if given_at is None or time - given_at >= skip:
            ok, pixels = video.retrieve()
            if ok:
                given_at = time
                yield Frame(np.asarray(pixels, np.uint8), time)
    if count < 2 and whole is not False:
        raise TilesightError("not_a_video", _PICTURE if count else _NOT_VIDEO)
    # Some containers only estimate their count from their length, so both must fall short.
    if whole is False or (whole is None and count < 0.9 * promised and time + 2 < 0.9 * promised * step):
        raise TilesightError("damaged_video", _CUT_OFF.format(seconds=round(time)) if count else _NONE_LEFT)
    if damaged_at is not None:
        raise TilesightError("damaged_video", _DAMAGED.format(seconds=round(damaged_at)))


def _spaced(frames: Iterator[Frame], every: float) -> Iterator[Frame]:
    if not every:
        yield from frames
        return
    shown: Frame | None = None
    due, gap = -math.inf, 0.0

    def held(last: Frame, until: float) -> Iterator[Frame]:
        nonlocal due
        while due + every <= min(until, last.time + _LONGEST_HOLD) + _SLACK:
            yield Frame(last.bgr, due)
            due += every

    for frame in frames:
        if shown:
            gap = frame.time - shown.time
            yield from held(shown, frame.time)
        shown = frame
        if frame.time >= due - _SLACK:
            due = frame.time + every
            yield frame
    if shown:  # Few files say how long their last frame lasts, so it lasts as long as the one before.
        yield from held(shown, shown.time + gap)
