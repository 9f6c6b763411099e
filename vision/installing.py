"""How to add a package to the Python that is running, however Tilesight was installed."""

import shlex
import subprocess
import sys
from pathlib import Path


def install_command(requirement: str) -> str:
    """A bare `pip` would be the system's, which neither pipx's environment nor the checkout's can see."""
    by_pipx = Path(sys.prefix, "pipx_metadata.json").exists()
    words = ["pipx", "inject", "--force", "tilesight"] if by_pipx else [sys.executable, "-m", "pip", "install"]
    return (subprocess.list2cmdline if sys.platform == "win32" else shlex.join)([*words, requirement])
