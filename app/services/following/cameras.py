"""The cameras that the page can choose from, and a look through one before it follows a game."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple, Protocol

from ....engine.errors import TilesightError
from ....engine.referee.following.follower import TROUBLES
from ....engine.text import Text
from ....vision.video.overhead import Overhead
from ...camera.frames import CameraNews, Frame
from ...camera.phone import PhoneCamera
from ...camera.playback import Playback
from ...camera.plugged import Plugged, plugged_in, webcam_called
from .sources import WHOLE_TABLE

VIDEO, PHONE, WEBCAM = "video", "phone", "webcam"
_HIGHEST_NUMBER = 255


class Source(Protocol):
    def __iter__(self) -> Iterator[Frame | CameraNews]: ...

    def close(self) -> None: ...


class Camera(NamedTuple):
    """`device` is its number or its file, as `serve` may have been given it too."""

    id: str
    name: str
    open: Callable[[], Source]
    device: int | Path | None = None

    @property
    def video(self) -> Path | None:
        return self.device if isinstance(self.device, Path) else None

    def to_json(self) -> dict[str, object]:
        return {"id": self.id, "kind": self.id.partition(":")[0], "name": self.name}


def _webcam(plugged: Plugged) -> Camera:
    id = f"{WEBCAM}:{plugged.number}:{plugged.name}"
    return Camera(id, plugged.name, lambda: webcam_called(plugged, WHOLE_TABLE), plugged.number)


def _video(path: Path) -> Camera:
    return Camera(VIDEO, path.name, lambda: Playback(path), path)


def cameras(served: int | Path | None) -> list[Camera]:
    """The webcams, and any video that `serve` was given. A phone names itself, as `phone:NAME`."""
    return [*map(_webcam, plugged_in()), *([_video(served)] if isinstance(served, Path) else [])]


def find_camera(id: str, served: int | Path | None) -> Camera:
    """A webcam need not be plugged in yet."""
    kind, _, rest = id.partition(":")
    number, _, name = rest.partition(":")
    if kind == PHONE and rest:
        return Camera(id, "", PhoneCamera)
    if kind == WEBCAM and number.isdecimal() and int(number) <= _HIGHEST_NUMBER:
        return _webcam(Plugged(int(number), name))
    if id == VIDEO and isinstance(served, Path):
        return _video(served)
    raise TilesightError("no_camera", Text("There is no such camera; choose one from the list."))


class Viewfinder:
    """Says what is wrong with the view, and follows nothing."""

    def __init__(self) -> None:
        self._eye = Overhead()
        self.trouble: Text | None = None

    def hear(self, item: Frame | CameraNews) -> None:
        if isinstance(item, Frame):
            trouble = self._eye.see(item.bgr, item.time).trouble
            self.trouble = trouble and TROUBLES[trouble]
        elif not item.working:
            self.trouble = item.text

    def preview(self) -> bytes | None:
        return self._eye.preview()
