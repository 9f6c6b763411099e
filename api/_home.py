"""The folder that holds a user's games, taught sets and house rules."""

import os
from pathlib import Path


def data_folder() -> Path:
    """`TILESIGHT_HOME` where that is set, else the system's place for user data. It may not exist yet."""
    if chosen := os.environ.get("TILESIGHT_HOME"):
        return Path(os.path.expanduser(chosen))  # unlike Path.expanduser, it never raises
    from platformdirs import user_data_path

    return user_data_path("tilesight", appauthor=False)
