"""The folder that holds a user's games, taught sets and house rules."""

import os
from pathlib import Path

from platformdirs import user_data_path


def data_folder() -> Path:
    """`TILESIGHT_HOME` where that is set, else the system's place for user data. It may not exist yet."""
    chosen = os.environ.get("TILESIGHT_HOME")
    return Path(chosen).expanduser() if chosen else user_data_path("tilesight", appauthor=False)
