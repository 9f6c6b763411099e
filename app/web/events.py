"""Server-sent events: what keeps every screen up to date. (Safari refuses WebSockets on a self-made certificate.)"""

import asyncio
import json
from collections.abc import AsyncIterator, Awaitable, Callable

from fastapi.responses import StreamingResponse

from .site import Site

_HEARTBEAT_SECONDS = 5.0


class EventStream(StreamingResponse):
    media_type = "text/event-stream"


def stream_changes(site: Site, look: Callable[[], Awaitable[object]], every: float = 0.2) -> EventStream:
    """Send `await look()` as JSON now and whenever it changes, until the server stops or the secret is renewed."""
    admitted_with = site.secret and site.secret.value

    async def changes() -> AsyncIterator[str]:
        yield "retry: 1000\n\n"
        sent, quiet = None, 0.0
        while not site.stopping.is_set() and admitted_with == (site.secret and site.secret.value):
            state = json.dumps(await look())
            if state != sent:
                sent, quiet = state, 0.0
                yield f"data: {state}\n\n"
            elif quiet >= _HEARTBEAT_SECONDS:
                quiet = 0.0
                yield "event: heartbeat\ndata:\n\n"
            await asyncio.sleep(every)
            quiet += every

    return EventStream(changes())
