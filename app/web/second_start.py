"""How a second start finds the server that is running: by a note of its address, and by asking there."""

import json
import ssl
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from http.client import HTTPConnection, HTTPException, HTTPSConnection
from pathlib import Path
from urllib.parse import urlsplit

from .secret import Secret, write_private

_NOTE = "running"
_PATIENCE_SECONDS = 10  # a server that has only just started is listening before it answers


@contextmanager
def noted(folder: Path, address: str) -> Iterator[None]:
    """Where the note cannot be written, the server still runs."""
    note = folder / _NOTE
    with suppress(OSError):
        write_private(note, address.encode())
    try:
        yield
    finally:
        with suppress(OSError):
            if note.read_bytes() == address.encode():
                note.unlink()


def running_link(folder: Path) -> str | None:
    """What opens the running server on this computer. A note that a killed one left behind leads to nothing."""
    with suppress(OSError, ValueError, HTTPException):
        address = (folder / _NOTE).read_text("utf-8")
        match _ask(address):
            case {"error_id": "needs_secret"}:
                return f"{address}?key={Secret(folder / 'secret').value}"
            case {"qr_code": None}:
                return address
    return None


def _ask(address: str) -> object:
    """Without the secret, since another program may have the port by now. Ours is known by its refusal."""
    place = urlsplit(address)
    connection = HTTPConnection(place.netloc, timeout=_PATIENCE_SECONDS)
    if place.scheme == "https":
        self_signed = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
        self_signed.check_hostname, self_signed.verify_mode = False, ssl.CERT_NONE
        connection = HTTPSConnection(place.netloc, timeout=_PATIENCE_SECONDS, context=self_signed)
    with closing(connection):
        connection.request("GET", "/api/invitation")
        return json.loads(connection.getresponse().read(4096))
