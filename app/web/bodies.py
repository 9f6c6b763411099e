"""Limits on the bodies of requests: the size of each, the size of all those in memory, and how long one may stall."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager

from starlette.requests import Request
from starlette.types import Message, Receive

from ...engine.text import Text
from ..services.backup.archive import LARGEST_BACKUP
from ..services.games.files import LARGEST_IMPORT
from .problems import Problem, busy, cut_off

MEGABYTE = 1_000_000
PHOTO_LIMIT = 80 * MEGABYTE
FRAME_LIMIT = 4 * MEGABYTE
SPREADSHEET_LIMIT = 4 * MEGABYTE
OTHER_LIMIT = 1 * MEGABYTE
ALL_AT_ONCE = 3 * PHOTO_LIMIT
STALLED_SECONDS = 30.0

_LIMITS = {
    "/api/photos": PHOTO_LIMIT,
    "/api/game-photos/": PHOTO_LIMIT,
    "/api/sets/": PHOTO_LIMIT,
    "/page/corrections/": PHOTO_LIMIT,
    "/page/many-hands/photos": PHOTO_LIMIT,
    "/page/many-hands/spreadsheet": SPREADSHEET_LIMIT,
    "/api/frames/": FRAME_LIMIT,
    "/api/referee/frames": FRAME_LIMIT,
    "/api/game-files": LARGEST_IMPORT,
    "/api/backup": LARGEST_BACKUP,
}


class Bodies:
    def __init__(self) -> None:
        self._held = 0

    @contextmanager
    def limited(self, request: Request, receive: Receive) -> Iterator[Receive]:
        """Refuse a body that says it is too large, and count the bytes of one that does not say."""
        limit = next((size for path, size in _LIMITS.items() if request.scope["path"].startswith(path)), OTHER_LIMIT)
        room, taken, is_whole = 0, 0, False

        def make_room(size: int) -> None:
            nonlocal room
            if size > limit:
                raise _too_large(limit)
            # Small bodies are not counted, so photos never crowd out an entry. Nor is a backup, which goes to a file.
            if size > max(room, OTHER_LIMIT) and limit != LARGEST_BACKUP:
                if self._held + size - room > ALL_AT_ONCE:
                    raise busy()
                self._held, room = self._held + size - room, size

        async def counting() -> Message:
            nonlocal taken, is_whole
            try:
                # A phone that falls asleep in mid-upload never hangs up.
                async with asyncio.timeout(None if is_whole else STALLED_SECONDS):
                    message = await receive()
            except TimeoutError:
                raise cut_off() from None
            taken, is_whole = taken + len(message.get("body", b"")), not message.get("more_body")
            make_room(taken)
            return message

        declared = request.headers.get("content-length", "")
        try:
            make_room(int(declared) if declared.isdecimal() else 0)
            yield counting
        finally:
            self._held -= room


def _too_large(limit: int) -> Problem:
    text = Text("That is larger than the limit of {size} MB. Send a smaller file.")
    return Problem(413, "too_large", text.format(size=limit // MEGABYTE))
