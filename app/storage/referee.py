"""How the camera referee was set up, so that it goes on after a restart."""

import time
from contextlib import suppress
from pathlib import Path

from pydantic import BaseModel

from ..._home import data_folder
from ..._whole_files import write_whole

_SAME_EVENING = 2 * 60 * 60  # seconds


class Setup(BaseModel, frozen=True):
    """`game` has the `uid`, and `near` is the player at the bottom of the picture."""

    camera: str
    game: str
    uid: str
    near: str | None
    clocks: dict[str, float | None]
    language: str
    help: bool = True
    slow_turns: bool = True


def _path() -> Path:
    return data_folder() / "server" / "referee.json"


def keep_setup(setup: Setup | None) -> None:
    """A disk that refuses costs only the setting up again."""
    with suppress(OSError):
        if setup is None:
            _path().unlink(missing_ok=True)
        else:
            _path().parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            write_whole(_path(), setup.model_dump_json().encode())


def recent_setup() -> Setup | None:
    """Next week's hands must not go into this week's game."""
    with suppress(OSError, ValueError):
        if time.time() - _path().stat().st_mtime < _SAME_EVENING:
            return Setup.model_validate_json(_path().read_bytes())
    return None
