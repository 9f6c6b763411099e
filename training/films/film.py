"""Shoot a script: frames to feed straight to the product, or to write as a video."""

import subprocess
from collections import deque
from collections.abc import Iterable, Iterator
from itertools import chain
from pathlib import Path

import cv2
import numpy as np

from tilesight.app.camera.frames import Frame

from ..data.pack import Pixels
from ..render.placement import Placement
from .collage import Collage
from .people import Studio
from .scenery import Scenery
from .script import Script

_FULL_LIGHT = 200  # so that a light map in bytes can brighten a little


def shoot(script: Script, scenery: Scenery, rate: float) -> Iterator[Frame]:
    maker = Collage if scenery.cutouts else Studio
    painter = maker(scenery, script, scenery.view.camera(edge=script.edge))
    edits, bumps, pieces = deque(script.edits), deque(scenery.bumps), dict[int, Placement]()
    sensor = _Sensor(scenery, script.seconds, painter.picture.shape)
    for time in (np.arange(int(script.seconds * rate)) / rate).tolist():
        if bumps and bumps[0][0] * script.seconds <= time:
            painter = maker(scenery, script, scenery.view.camera(bumps.popleft()[1], script.edge))
            painter.show(pieces)
        if edits and edits[0].time <= time:
            while edits and edits[0].time <= time:
                edit = edits.popleft()
                pieces.pop(edit.piece, None)
                pieces.update({edit.piece: edit.placed} if edit.placed else {})
            painter.show(pieces)
        canvas = painter.picture.copy()
        painter.add_people(canvas, [reach for reach in script.reaches if reach.start < time < reach.end], time)
        yield Frame(sensor.capture(canvas, time), time)


class _Sensor:
    """The light of the moment, a shaky stand, noise and any mirror."""

    def __init__(self, scenery: Scenery, seconds: float, shape: tuple[int, ...]) -> None:
        self._scenery, self._seconds, self._shape = scenery, seconds, shape
        self._rng = np.random.default_rng(0)
        grain = self._rng.normal(2 * scenery.noise, scenery.noise, 1_000_003).clip(0).astype(np.uint8)
        self._noise = np.resize(grain, int(np.prod(shape)) + len(grain))
        self._gains, self._light = np.ones((2, 3)), np.zeros(shape, np.uint8)

    def capture(self, canvas: Pixels, time: float) -> Pixels:
        if shake := self._scenery.shake:
            canvas = np.roll(canvas, tuple(self._rng.integers(-shake, shake + 1, 2)), (0, 1))
        gains = np.ones((2, 3))  # at the left and at the right
        for share, seconds, colour, slope in self._scenery.lights:
            done = np.clip((time - share * self._seconds) / max(seconds, 1e-6), 0, 1)
            gains += done * (np.outer([1 - slope, 1 + slope], colour) - gains)
        if not np.array_equal(gains, self._gains):
            row = np.linspace(*(gains * _FULL_LIGHT).clip(0, 255), self._shape[1]).astype(np.uint8)
            self._gains, self._light[:] = gains, row
        if (gains != 1).any():
            cv2.multiply(canvas, self._light, canvas, 1 / _FULL_LIGHT)
        if self._scenery.noise:
            start = self._rng.integers(len(self._noise) - canvas.size)
            cv2.add(canvas, self._noise[start : start + canvas.size].reshape(self._shape), canvas)
        cv2.cvtColor(canvas, cv2.COLOR_RGB2BGR, canvas)
        return np.asarray(cv2.flip(canvas, 1), np.uint8) if self._scenery.view.mirrored else canvas


def write_video(frames: Iterable[Frame], path: Path, rate: float, quality: int = 23, preset: str = "veryfast") -> None:
    """As H.264, which needs the program `ffmpeg`. A higher `quality` number makes a smaller and rougher file."""
    frames = iter(frames)
    first = next(frames)
    height, width = first.bgr.shape[:2]
    source = f"-f rawvideo -pix_fmt bgr24 -s {width}x{height} -r {rate} -i -"
    coding = f"-c:v libx264 -preset {preset} -crf {quality} -pix_fmt yuv420p -threads 1"
    command = ["ffmpeg", "-v", "error", "-y", *source.split(), *coding.split(), str(path.absolute())]
    with subprocess.Popen(command, stdin=subprocess.PIPE) as encoder:
        assert encoder.stdin
        for frame in chain([first], frames):
            encoder.stdin.write(frame.bgr.data)
    if encoder.returncode:
        raise subprocess.CalledProcessError(encoder.returncode, command)
