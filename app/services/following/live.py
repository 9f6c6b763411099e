"""A server's one camera referee: aimed at the table, then following a game, then off."""

import threading
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress

from ....engine.errors import TilesightError
from ....engine.referee.entries.questions import Json
from ....engine.text import Text
from ...camera.feed import TableFeed
from ...camera.phone import PhoneCamera
from ...storage.referee import Setup, keep_setup, recent_setup
from ..games.keeping import GameStore
from .cameras import VIDEO, Camera, Viewfinder, cameras, find_camera
from .followed_game import FollowedGame
from .sources import check_video
from .watch import Watch

UNWANTED_SECONDS = 120.0
"""After which a camera that follows nothing, and that nobody looks through, is switched off."""

_NO_CAMERA = Text("No camera is chosen; choose one first.")
_STARTED_ANEW = Text("The referee has been stopped or started again since then; look at what it shows now.")
_OTHER_CAMERA = Text("This phone is no longer the referee's camera.")


class LiveReferee:
    """Safe to share between threads. It borrows the camera of `feed` when it needs the same one."""

    def __init__(self, feed: TableFeed | None = None) -> None:
        self._feed, self._served = feed, feed.source if feed else None
        self._watch: Watch | None = None
        self._is_borrowing = False
        self._switching = threading.RLock()

    def cameras(self) -> list[Json]:
        return [each.to_json() for each in cameras(self._served)]

    def prepare(self, id: str) -> Callable[[], None]:
        """Call this on the main thread, where macOS can ask to allow the camera, and what it gives on any.

        That aims the camera, and follows nothing. Choosing the one in use changes nothing.
        """
        camera = find_camera(id, self._served)
        source = None if self._is_on(camera) else camera.open()

        def aim() -> None:
            with self._switching:
                if source and not self._is_on(camera):
                    self._switch(camera, lambda: Watch(camera, source, Viewfinder()))
                    keep_setup(None)

        return aim

    def _is_on(self, camera: Camera) -> bool:
        watch = self._watch
        return watch is not None and watch.camera.id == camera.id and not watch.ending

    def follow(self, store: GameStore, game: str, near: str, clocks: Mapping[str, float | None], language: str) -> None:
        """With the camera that is chosen. A refusal, or being asked for the same again, changes nothing."""
        with self._switching:
            if self._watch is None:
                raise TilesightError("no_camera", _NO_CAMERA)
            camera, reader, found = self._watch.camera, self._watch.reader, store.find(game)
            asked = {"game": found.name, "uid": found.uid, "near": near, "clocks": dict(clocks), "language": language}
            setup = Setup.model_validate({"camera": camera.id, **asked})
            if isinstance(reader, FollowedGame):
                setup = reader.setup.model_copy(update=asked)
                if (reader.setup.uid, reader.setup.near) == (found.uid, near) and not self._watch.ending:
                    return
            self._begin(store, setup, camera)

    def resume(self, store: GameStore) -> None:
        """Go on as before a restart, if that can be done. A video would begin again, so it waits to be asked."""
        if (setup := recent_setup()) and setup.camera != VIDEO:
            with suppress(TilesightError):
                self._begin(store, setup, find_camera(setup.camera, self._served))

    def stop(self) -> None:
        with self._switching:
            self._switch(None, lambda: None)
            keep_setup(None)

    def close(self) -> None:
        """The server is stopping, and may start again."""
        with self._switching:
            watch, self._watch = self._watch, None
            if watch:
                watch.close()

    def state(self) -> Json:
        watch = self._watch
        if watch:
            self._look_after(watch)
            watch = self._watch
        if watch is None:
            return dict.fromkeys(("camera", "trouble", "following")) | dict.fromkeys(("seeing", "slow", "ended"), False)
        trouble = watch.ending or watch.reader.trouble
        return {
            "camera": watch.camera.to_json(),
            "seeing": watch.is_seeing and not watch.ending,
            "slow": watch.is_too_slow and not watch.ending,
            "ended": bool(watch.ending),
            "trouble": trouble and trouble.to_json(),
            "following": watch.reader.state if isinstance(watch.reader, FollowedGame) else None,
        }

    def preview(self) -> bytes | None:
        watch = self._watch
        return watch.preview() if watch else None

    def take_frame(self, camera: str, file: bytes) -> None:
        with self._switching:
            watch = self._watch
        if not (watch and watch.camera.id == camera and isinstance(watch.source, PhoneCamera)):
            raise TilesightError("conflict", _OTHER_CAMERA)
        watch.source.send(file)

    @contextmanager
    def followed(self, run: str) -> Iterator[FollowedGame]:
        """The game, between two frames."""
        watch = self._watch
        if not (watch and isinstance(watch.reader, FollowedGame) and watch.reader.run == run):
            raise TilesightError("conflict", _STARTED_ANEW)
        with watch.held():
            yield watch.reader

    def _look_after(self, watch: Watch) -> None:
        """Take in what players have entered even while there are no frames, and let go of a game that is deleted."""
        try:
            if isinstance(watch.reader, FollowedGame) and watch.reader.is_behind():
                with watch.held():
                    watch.reader.catch_up()
        except TilesightError as error:
            if error.id == "unknown_game":
                self._stop_if(watch)

    def _stop_if(self, watch: Watch) -> None:
        with self._switching:
            if self._watch is watch:
                self.stop()

    def _stop_once_unwanted(self, watch: Watch) -> None:
        while self._watch is watch and (left := watch.wanted_at + UNWANTED_SECONDS - time.monotonic()) > 0:
            time.sleep(min(left, 1.0))
        self._stop_if(watch)

    def _begin(self, store: GameStore, setup: Setup, camera: Camera) -> None:
        if camera.video:
            check_video(camera.video)
        game = FollowedGame(store, setup, camera)
        self._switch(camera, lambda: Watch(camera, camera.open(), game))
        keep_setup(game.setup)

    def _switch(self, camera: Camera | None, start: Callable[[], Watch | None]) -> None:
        if self._watch:
            self._watch.close()
        if self._feed and self._is_borrowing != (wanted := bool(camera and camera.device == self._served)):
            self._is_borrowing = wanted
            (self._feed.lend if wanted else self._feed.take_back)()
        watch = self._watch = start()
        if watch and isinstance(watch.reader, Viewfinder):
            threading.Thread(target=self._stop_once_unwanted, args=[watch], daemon=True).start()
