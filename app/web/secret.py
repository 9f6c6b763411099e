"""The secret in the QR code. It is kept in the data folder, so phones stay joined across restarts."""

import os
import re
import secrets
import tempfile
from pathlib import Path

_WELL_FORMED = re.compile(rb"[\w-]{22,}")


def write_private(path: Path, content: bytes) -> None:
    """Replace a file in one step with one that only its owner can read."""
    path.parent.mkdir(parents=True, exist_ok=True)
    handle, draft = tempfile.mkstemp(dir=path.parent)
    try:
        with os.fdopen(handle, "wb") as file:
            file.write(content)
        os.replace(draft, path)
    finally:
        Path(draft).unlink(missing_ok=True)


class Secret:
    def __init__(self, path: Path) -> None:
        self._path = path
        stored = path.read_bytes().strip() if path.exists() else b""
        if _WELL_FORMED.fullmatch(stored):
            self.value = stored.decode()
        else:
            self.renew()

    def renew(self) -> None:
        """Lock out every phone that scanned the old code."""
        value = secrets.token_urlsafe(16)
        write_private(self._path, value.encode())
        self.value = value

    def matches(self, offered: str) -> bool:
        return secrets.compare_digest(offered.encode(errors="replace"), self.value.encode())
