"""What one running server was started with, and whether it is stopping."""

import threading
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Annotated

from fastapi import Depends, Request

from ..services.table_camera import TableFeed
from .addresses import home_address
from .secret import Secret


@dataclass(frozen=True)
class Site:
    """`secret` is None while only this machine can connect. `host` is the name that the QR code gives out.

    `phones` are the addresses of the other devices that have joined.
    """

    host: str = "localhost"
    secret: Secret | None = None
    table_camera: TableFeed | None = None
    on_every_network: bool = False
    on_new_link: Callable[[str], None] = lambda link: None
    phones: set[str] = field(default_factory=set)
    stop_asked: threading.Event = field(default_factory=threading.Event)
    stopping: threading.Event = field(default_factory=threading.Event)

    def host_now(self) -> str:
        """The computer may have joined the Wi-Fi, or moved to another, since it started."""
        return (home_address() or "127.0.0.1") if self.on_every_network else self.host

    def invitation(self, address: str) -> str:
        return f"{address}?key={self.secret.value}" if self.secret else address


async def _site(request: Request) -> Site:
    site: Site = request.app.state.site
    return site


ThisSite = Annotated[Site, Depends(_site)]
