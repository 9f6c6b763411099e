import itertools
import threading
import time
from unittest.mock import Mock

import cv2
import numpy as np
import pytest

from tilesight.app.camera.frames import CameraNews, Frame
from tilesight.app.camera.webcam import Webcam, open_device


class Device:
    """Stands in for cv2.VideoCapture. Tests set `state` to live, absent, silent, frozen or raising."""

    def __init__(self, state):
        self.state = state
        self.count = 0
        self.open = 0

    def __call__(self, number):
        self.open += 1
        return self

    def isOpened(self):
        return self.state != "absent"

    def read(self):
        time.sleep(0.002)
        if self.state == "raising":
            raise cv2.error("gone")
        if self.state == "silent":
            return False, None
        self.count += self.state == "live"
        return True, np.full((4, 4, 3), list(self.count.to_bytes(3, "little")), np.uint8)

    def release(self):
        self.open -= 1


def next_news(items):
    return next(item for item in itertools.islice(items, 500) if isinstance(item, CameraNews))


def test_a_missing_camera_is_reported_once_and_picked_up_when_it_arrives():
    device = Device("absent")
    items = iter(Webcam(97, device, patience=0.3))
    news = next(items)
    assert not news.working
    assert "Camera 97" in news.text.en
    device.state = "live"
    assert next(items).working
    assert isinstance(next(items), Frame)
    items.close()
    assert device.open == 0


@pytest.mark.parametrize("fault", ["absent", "silent", "frozen", "raising"])
def test_an_unplugged_camera_is_lost_and_comes_back(fault):
    device = Device("live")
    items = iter(Webcam(0, device, patience=0.3))
    assert isinstance(next(items), Frame)
    device.state = fault
    assert "stopped sending" in next_news(items).text.en
    device.state = "live"
    assert next_news(items).working
    assert isinstance(next(items), Frame)
    items.close()


def test_a_slow_reader_gets_the_newest_frame():
    device = Device("live")
    items = iter(Webcam(0, device))
    next(items)
    while device.count < 20:
        time.sleep(0.01)
    assert int.from_bytes(bytes(next(items).bgr[0, 0]), "little") >= 19
    items.close()


def test_the_format_is_asked_for_after_the_size(monkeypatch):
    monkeypatch.setattr(cv2, "VideoCapture", Mock())
    asked = [call.args[0] for call in open_device(0).set.call_args_list]
    assert asked.index(cv2.CAP_PROP_FOURCC) > max(
        map(asked.index, [cv2.CAP_PROP_FRAME_WIDTH, cv2.CAP_PROP_FRAME_HEIGHT])
    )


def test_on_a_mac_the_camera_is_first_opened_on_the_main_thread(monkeypatch):
    device, threads = Device("live"), []
    monkeypatch.setattr("sys.platform", "darwin")
    items = iter(Webcam(0, lambda number: threads.append(threading.current_thread()) or device(number)))
    assert isinstance(next(items), Frame)
    items.close()
    assert (threads[0], device.open) == (threading.main_thread(), 0)
