"""What one running server was started with, and whether it is stopping."""

import threading
from dataclasses import dataclass, field
from typing import Annotated

from fastapi import Depends, Request

from ..services.table_camera import TableFeed
from .secret import Secret


@dataclass(frozen=True)
class Site:
    """`secret` is None while only this machine can connect. `host` is the name that the QR code gives out."""

    host: str = "localhost"
    secret: Secret | None = None
    table_camera: TableFeed | None = None
    stopping: threading.Event = field(default_factory=threading.Event)

    def invitation(self, address: str) -> str:
        return f"{address}?key={self.secret.value}" if self.secret else address


async def _site(request: Request) -> Site:
    site: Site = request.app.state.site
    return site


ThisSite = Annotated[Site, Depends(_site)]
