"""The frames that a referee follows: a webcam's or a recording's."""

import math
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from ....engine.errors import TilesightError
from ....vision.video.overhead import SHORTEST_INTERVAL
from ...camera.frames import CameraNews as CameraNews
from ...camera.frames import Frame as Frame
from ...camera.video import video_frames
from ...camera.webcam import Webcam, open_device

WHOLE_TABLE = 1920, 1080
"""With fewer pixels, the tiles of a whole table are too small to read."""


def table_webcam(number: int) -> Webcam:
    return Webcam(number, partial(open_device, size=WHOLE_TABLE))


def from_webcam(webcam: Webcam) -> Iterator[Frame | CameraNews]:
    """Times count from the first frame. A camera that never gives one is an error, and one that is lost is news."""
    start = None
    try:
        for item in webcam:
            if isinstance(item, Frame):
                start = item.time if start is None else start
                yield Frame(item.bgr, item.time - start)
            elif start is None:
                raise TilesightError("no_camera", webcam.complaint())
            else:
                yield item
    finally:
        webcam.close()


def check_video(path: Path) -> None:
    """Damage shows only when it is reached, so a video that is to change a game is played through beforehand."""
    for _ in video_frames(path, skip=math.inf):
        pass


def from_video(path: Path, checked_first: bool) -> Iterator[Frame]:
    if checked_first:
        check_video(path)
    yield from video_frames(path, skip=SHORTEST_INTERVAL)
