"""Recognition runs on one background thread, so the scoreboard always has a core and memory stays bounded."""

import asyncio
import os
import sys
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Annotated, TypeVar

from fastapi import Depends, Request

from .problems import busy

Result = TypeVar("Result")

MOST_WAITING = 16
LATE_SECONDS = 0.5


def _give_way() -> None:
    """Lower this thread's priority a little. Only Linux has one for each thread."""
    if sys.platform == "linux":
        with suppress(OSError):
            os.nice(3)


class Recognition:
    def __init__(self) -> None:
        self._worker = ThreadPoolExecutor(1, "recognition", initializer=_give_way)
        self._waiting = 0
        self._newest: dict[str, threading.Event] = {}

    def prepare(self, work: Callable[[], object]) -> None:
        """Start something that nobody waits for, such as loading the models."""
        self._worker.submit(work)

    async def photo(self, work: Callable[[], Result]) -> Result:
        """A photo waits its turn."""
        if self._waiting >= MOST_WAITING:
            raise busy()
        self._waiting += 1
        try:
            return await asyncio.wrap_future(self._worker.submit(work))
        finally:
            self._waiting -= 1

    async def frame(self, camera: str, work: Callable[[], Result]) -> Result | None:
        """A frame is dropped (None) if, when its turn comes, it is late or its camera has sent a newer one."""
        if self._waiting >= MOST_WAITING // 2:
            return None
        if camera in self._newest:
            self._newest[camera].set()
        overtaken = self._newest[camera] = threading.Event()
        deadline = time.monotonic() + LATE_SECONDS
        try:
            return await self.photo(lambda: None if overtaken.is_set() or time.monotonic() > deadline else work())
        finally:
            if self._newest.get(camera) is overtaken:
                del self._newest[camera]

    def close(self) -> None:
        self._worker.shutdown(wait=False, cancel_futures=True)


async def _recognition(request: Request) -> Recognition:
    recognition: Recognition = request.app.state.recognition
    return recognition


Recognising = Annotated[Recognition, Depends(_recognition)]
