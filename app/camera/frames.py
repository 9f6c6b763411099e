"""What a source of video gives."""

import os
from dataclasses import dataclass

import cv2
import numpy as np
from numpy.typing import NDArray

from ...engine.text import Text

Pixels = NDArray[np.uint8]


@dataclass(frozen=True, eq=False)
class Frame:
    """One picture in OpenCV's blue-green-red order, and when it was taken, in seconds."""

    bgr: Pixels
    time: float


@dataclass(frozen=True)
class CameraNews:
    """The camera was lost, or came back."""

    working: bool
    text: Text


def quieten_opencv() -> None:
    """OpenCV and FFmpeg print their own complaints about a missing camera or a damaged file; we say it plainly."""
    os.environ.setdefault("OPENCV_FFMPEG_LOGLEVEL", "-8")
    getattr(cv2.utils, "logging", cv2).setLogLevel(0)  # It moved between OpenCV's releases.
