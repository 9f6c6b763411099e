"""Following a camera: a phone's frames, a webcam or a recording."""

from collections import OrderedDict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from ...engine.scoring.ruleset import RuleSet
from ...vision.reading import Reading
from ..camera.frames import CameraNews as CameraNews
from ..camera.frames import Frame
from ..camera.live import LiveReader
from ..camera.video import video_frames
from ..camera.watcher import LOOK_EVERY, Watcher
from ..camera.webcam import Webcam
from .photos import reading_report
from .sets import table_set

_MOST_CAMERAS = 64


class Started(NamedTuple):
    width: int
    height: int


class LaidDown(NamedTuple):
    reading: Reading
    seconds: float


def watch_table(source: int | Path, rules: RuleSet, set: str | None) -> Iterator[Started | LaidDown | CameraNews]:
    """What happens on a camera, by its number, or in a video."""
    watcher = Watcher(LiveReader(rules, None if set is None else table_set(set).taught))
    start = None
    for item in Webcam(source) if isinstance(source, int) else video_frames(source, LOOK_EVERY):
        if not isinstance(item, Frame):
            yield item
            continue
        if start is None:
            start = item.time if isinstance(source, int) else 0.0
            yield Started(item.bgr.shape[1], item.bgr.shape[0])
        if reading := watcher.add(item):
            yield LaidDown(reading, round(item.time - start, 2))


class PhoneCameras:
    """For one thread. The camera used longest ago comes first, and is the one forgotten."""

    def __init__(self) -> None:
        self._readers: OrderedDict[str, LiveReader] = OrderedDict()

    def read(self, camera: str, file: bytes, time: float, rules: RuleSet | None, set: str | None) -> dict[str, object]:
        used, readers = table_set(set), self._readers
        if camera not in readers or readers[camera].taught is not used.taught:
            readers[camera] = LiveReader(rules, used.taught)
        readers.move_to_end(camera)
        if len(readers) > _MOST_CAMERAS:
            readers.popitem(last=False)
        live = readers[camera].add(file, time)
        whole = live.reading.hand is not None and live.reading.hand.size == readers[camera].hand_size
        report = reading_report(live.reading, rules if live.settled else None)
        return report | used.to_json() | {"settled": live.settled, "whole": whole}
