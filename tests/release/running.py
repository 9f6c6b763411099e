"""Runs the product as a user would: in a folder of its own, through the `tilesight` command."""

import contextlib
import io
import json
import os
import shlex
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from unittest import mock

import cv2
import httpx

from tilesight.app.cli import main

HERE = Path(__file__).parent
SAMPLES = HERE.parents[1] / "sample_images"


@contextlib.contextmanager
def scratch():
    """A working folder with the sample photos in `photos`, and an empty data folder, `home`."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder, contextlib.chdir(folder):
        shutil.copytree(SAMPLES, "photos", ignore=shutil.ignore_patterns("*.md", "*.json"))
        Path("junk.jpg").write_text("not a photo")
        with mock.patch.dict(os.environ, TILESIGHT_HOME=str(Path("home").resolve()), TILESIGHT_LANG="en"):
            yield


def film(photo, path, seconds=2):
    frame = cv2.resize(cv2.imread(photo), (960, 600), interpolation=cv2.INTER_AREA)
    video = cv2.VideoWriter(path, cv2.VideoWriter_fourcc(*"MJPG"), 5, frame.shape[1::-1])
    for _ in range(5 * seconds):
        video.write(frame)
    video.release()


def run(line, stdin=b""):
    """The exit status, standard output and standard error of `tilesight LINE`."""
    given, out, err = (io.TextIOWrapper(io.BytesIO(data), "utf-8", write_through=True) for data in (stdin, b"", b""))
    status = 0
    with mock.patch.multiple(sys, stdin=given, stdout=out, stderr=err):
        try:
            main(shlex.split(line))
        except SystemExit as stop:
            status = stop.code or 0
    return status, out.buffer.getvalue().decode(), err.buffer.getvalue().decode()


@contextlib.contextmanager
def serving(flags):
    """What `tilesight serve FLAGS` announced, and a client for it. The flags must keep it on loopback."""
    command = [sys.executable, "-c", "from tilesight.app.cli import main; main()", "serve", *flags.split()]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as server:
        try:
            announced = json.loads(server.stdout.readline())
            # With --https its certificate is self-made.
            with httpx.Client(base_url=announced["address"], verify=False, trust_env=False, timeout=60) as client:
                yield announced, client
        finally:
            server.kill()
