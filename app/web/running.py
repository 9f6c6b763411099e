"""Listening on a port, and stopping cleanly."""

import asyncio
import errno
import socket
from contextlib import suppress
from pathlib import Path

import uvicorn

from ...engine.errors import TilesightError, quoted
from ...engine.text import Text
from .server import create_app
from .site import Site

_LAST_ANSWERS_SECONDS = 2
_NEARBY_PORTS = 9


class PortTakenError(TilesightError):
    pass


def listen(host: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except (OSError, TypeError) as error:
        if getattr(error, "errno", None) in (errno.EADDRINUSE, errno.EACCES):
            text = Text("Port {port} is taken or not allowed; stop what is using it, or choose another with --port.")
            raise PortTakenError("cannot_listen", text.format(port=port)) from error
        text = Text("{host} is not an address of this computer; leave out --host, or use --lan.")
        raise TilesightError("cannot_listen", text.format(host=quoted(host))) from error
    # asyncio does not set this on a socket made here. Without it, each answer waits 40 ms for its headers' ACK.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def listen_near(host: str, port: int) -> socket.socket:
    """On the next free port, which is likely to be the same next week, or else on any."""
    for other in range(port + 1, min(port + _NEARBY_PORTS, 65535) + 1):
        with suppress(PortTakenError):
            return listen(host, other)
    return listen(host, 0)


class Server(uvicorn.Server):
    def __init__(self, site: Site, certificate: Path | None = None) -> None:
        config = uvicorn.Config(
            create_app(site),
            ssl_certfile=certificate,
            log_level="error",
            access_log=False,  # It would write out the secret.
            proxy_headers=False,
            ws="none",
            timeout_keep_alive=30,
            timeout_graceful_shutdown=30,
        )
        super().__init__(config)
        self._site = site

    def run(self, sockets: list[socket.socket] | None = None) -> None:
        # Windows' usual loop stops listening for good if a phone drops its connection while it is being accepted.
        with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
            runner.run(self.serve(sockets))

    async def on_tick(self, counter: int) -> bool:
        return await super().on_tick(counter) or self._site.stop_asked.is_set()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        # uvicorn waits for open responses, and an event stream never ends by itself.
        self._site.stopping.set()
        for server in self.servers:
            server.close()
        if self.server_state.tasks:
            await asyncio.wait(self.server_state.tasks, timeout=_LAST_ANSWERS_SECONDS)
        # Nor does a sleeping phone, or an idle browser on HTTPS, answer a polite goodbye.
        for connection in list(self.server_state.connections):
            connection.transport.abort()
        await asyncio.sleep(0)
        await super().shutdown(sockets)
