"""Following a camera: a phone's frames, the webcam over the table, or a recording."""

from collections import OrderedDict
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from ..._asking import Asking
from ...engine.errors import TilesightError
from ...engine.scoring.ruleset import RuleSet
from ...vision.reading import Reading
from ...vision.taught_set import TaughtSet
from ..camera.feed import TableFeed as TableFeed
from ..camera.frames import CameraNews as CameraNews
from ..camera.frames import Frame
from ..camera.live import LiveReader
from ..camera.video import video_frames
from ..camera.watcher import LOOK_EVERY, Watcher
from ..camera.webcam import Webcam
from .photos import jpeg_uri, reading_report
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
        report = reading_report(live.reading, rules if live.settled else None)
        return report | used.to_json() | {"settled": live.settled}


def newest_hand(feed: TableFeed, rules: RuleSet | None) -> dict[str, object] | None:
    """In the same form as a photo's reading."""
    reading, jpeg = feed.state.hand, feed.hand_jpeg()
    if reading is None or jpeg is None:
        return None
    return reading_report(reading, rules) | table_set().to_json() | {"picture": jpeg_uri(jpeg)}


def follow_table(feed: TableFeed, rules: RuleSet | None, set: str | None) -> Callable[[], dict[str, object]]:
    """Have the table camera read for this game, and give a way to see how things stand."""
    table_set(set)

    def lessons() -> TaughtSet | None:
        with suppress(TilesightError):  # a set that was named may be forgotten while the camera runs
            return table_set(set).taught
        return None

    feed.use(rules, lessons)

    @lru_cache(maxsize=1)
    def verdict(hand: Reading | None) -> dict[str, object] | None:
        with suppress(TilesightError):
            return Asking().score(hand, rules).to_json() if hand and rules else None
        return None

    def look() -> dict[str, object]:
        state = feed.state
        return {
            "working": state.working,
            "ended": state.ended,
            "news": state.news and state.news.to_json(),
            "reading": state.reading and state.reading.to_json(),
            "hand_count": state.hand_count,
            "verdict": verdict(state.hand),
        }

    return look
