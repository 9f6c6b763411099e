"""`watch` with the real models, on a video made from the sample renders."""

import subprocess
import sys
from pathlib import Path

import cv2
import numpy as np
from PIL import Image, ImageOps

from tests.app.cli.running import run
from tilesight.app.camera.frames import CameraNews, Frame
from tilesight.engine.text import Text

SAMPLES = Path(__file__).parents[3] / "sample_images"
SIZE, RATE = (1280, 720), 8


def table(name):
    with Image.open(SAMPLES / name) as image:
        return np.ascontiguousarray(np.asarray(ImageOps.pad(image, SIZE))[..., ::-1])


def test_a_video_gets_one_verdict_for_each_hand_whatever_arms_pass(tmp_path):
    won, waiting = table("sichuan.jpg"), table("waiting.jpg")
    arm = [cv2.line(won.copy(), (x, 0), (x + 100, 720), (125, 160, 210), 200) for x in range(0, 1280, 110)]
    writer = cv2.VideoWriter(str(tmp_path / "table.avi"), cv2.VideoWriter.fourcc(*"MJPG"), RATE, SIZE)
    for frame in [won] * 2 * RATE + arm + [won] * 2 * RATE + [waiting] * 2 * RATE:
        writer.write(frame)
    writer.release()
    ran = run("watch", "--video", tmp_path / "table.avi", "--rules", "sichuan", "--json")
    first, second = ran.objects
    assert ran.code == 0
    assert (first["win"], first["total"], first["assumed"][0]["id"]) == (True, 2, "self_draw")
    assert first["time"] < 2
    assert (second["hand"], [wait["tile"] for wait in second["waits"]]) == ("123456789m2355p", ["1p", "4p"])
    assert all(wait["left"] == 4 - second["visible"].count(wait["tile"]) for wait in second["waits"])


def test_a_camera_that_goes_and_returns_is_told_and_ctrl_c_ends_it(monkeypatch):
    def camera(number):
        won = table("sichuan.jpg")
        yield from (Frame(won, 100 + step / 4) for step in range(8))
        yield CameraNews(False, Text("Lost."))
        yield CameraNews(True, Text("Back."))
        yield from (Frame(won, 200 + step / 4) for step in range(8))
        raise KeyboardInterrupt

    monkeypatch.setattr("tilesight.app.services.watching.Webcam", camera)
    ran = run("watch", "--camera", "1", "--rules", "sichuan")
    assert (ran.code, ran.out.count("Win: 2 fan")) == (0, 1)
    assert ran.err.endswith("Lost.\nBack.\nHands seen: 1.\n")


def test_a_file_that_is_no_video_gets_one_line_and_nothing_from_ffmpeg(tmp_path):
    (tmp_path / "table.mp4").write_text("words")
    command = [
        sys.executable,
        "-m",
        "tilesight.app.cli",
        "watch",
        "--video",
        "table.mp4",
        "--rules",
        "mcr",
        "--lang=en",
    ]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert "not a video" in done.stderr


def test_a_camera_and_a_video_together_are_wrong_usage():
    assert run("watch", "--camera", "0", "--video", "a.mp4", "--rules", "mcr").code == 2
