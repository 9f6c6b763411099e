"""Writes a file so that a full disk or a crash leaves the old one as it was."""

import os
from pathlib import Path


def write_whole(path: Path, data: bytes) -> None:
    path = Path(os.path.realpath(path))
    draft = path.with_name(f".{os.urandom(8).hex()}.draft")
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
