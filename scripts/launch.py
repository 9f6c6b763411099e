"""What a launcher runs: set up if need be, then serve the table. Arguments go to `tilesight serve`."""

import os
import signal
import subprocess
import sys

from engine.text import Text

from .setting_up import PYTHON, set_up_or_exit, tell


def main() -> None:
    set_up_or_exit()
    tell(Text("Starting Tilesight. If the firewall asks, allow Python, so that phones can join."))
    # -P keeps the checkout's folders, such as `app`, from passing for packages.
    command = [str(PYTHON), "-P", "-m", "tilesight.app.cli", "serve", "--lan", "--open", *sys.argv[1:]]
    if os.name != "nt":
        os.execv(PYTHON, command)
    # Windows cannot replace a process. Ctrl+C reaches both, and is the server's to answer.
    signal.signal(signal.SIGINT, lambda number, frame: None)
    sys.exit(subprocess.run(command).returncode)


if __name__ == "__main__":
    main()
