"""Saving and restoring a backup. Either way it passes through a temporary file, since it may not fit in memory."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from tempfile import TemporaryFile
from typing import Any

from fastapi import Request
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import StreamingResponse

from ....engine.text import Text
from ...services.backup import restoring, saving
from ..games.access import games_router
from ..problems import Problem

router = games_router()

_ZIP = "application/zip"
_FILE = {"content": {_ZIP: {"schema": {"type": "string", "format": "binary"}}}}
_PIECE = 1 << 20


@contextmanager
def _needing_room() -> Iterator[None]:
    try:
        yield
    except OSError:
        text = Text("The computer that runs Tilesight has no room for the backup; free some space and try again.")
        raise Problem(503, "disk_full", text) from None


@router.get("/backup", response_class=StreamingResponse, responses={200: _FILE})
def save_backup() -> StreamingResponse:
    """All games, photos, house rules and taught sets in one file."""
    with _needing_room(), ExitStack() as on_failure:
        saving.write_backup(file := on_failure.enter_context(TemporaryFile()))
        on_failure.pop_all()

    def pieces() -> Iterator[bytes]:
        with file:
            file.seek(0)
            yield from iter(lambda: file.read(_PIECE), b"")

    headers = {
        "Content-Disposition": f'attachment; filename="{saving.usual_name()}"',
        "Content-Length": str(file.tell()),
    }
    return StreamingResponse(pieces(), headers=headers, media_type=_ZIP)


@router.post("/backup", openapi_extra={"requestBody": {"required": True, **_FILE}})
async def restore_backup(request: Request) -> dict[str, Any]:
    """Add a backup to what is kept here. Nothing is replaced: of two namesakes that differ, both are kept."""
    with _needing_room(), TemporaryFile() as file:
        async for piece in request.stream():
            file.write(piece)
        return await run_in_threadpool(restoring.restore_from, file)
