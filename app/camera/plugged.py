"""The webcams that are plugged in, by name, since a camera's number may change each time that it is."""

import sys
from typing import NamedTuple

import cv2

from .webcam import Webcam, open_device

_USUAL_BACKENDS = {"win32": cv2.CAP_MSMF, "darwin": cv2.CAP_AVFOUNDATION, "linux": cv2.CAP_V4L2}


class Plugged(NamedTuple):
    number: int
    name: str


def plugged_in() -> list[Plugged]:
    from cv2_enumerate_cameras import enumerate_cameras

    found = enumerate_cameras(_USUAL_BACKENDS.get(sys.platform, cv2.CAP_ANY))
    return sorted(Plugged(each.index, each.name or "") for each in found)


def webcam_called(wanted: Plugged, size: tuple[int, int]) -> Webcam:
    """Never another camera that has taken its number, such as the one that looks at the players."""

    def open_it(_: int) -> cv2.VideoCapture:
        numbers = [each.number for each in plugged_in() if each.name == wanted.name]
        if not numbers:
            return cv2.VideoCapture()
        return open_device(wanted.number if wanted.number in numbers else numbers[0], size)

    return Webcam(wanted.number, open_it)
