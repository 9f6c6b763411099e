"""Gives this checkout a virtual environment. It runs before anything is installed, so on the standard library alone.

python -m scripts.setting_up [EXTRAS]     print the environment's folder
"""

import os
import platform
import re
import sqlite3
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from engine.errors import TilesightError
from engine.text import Text
from engine.text.languages import language_for, system_language

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
LOG = ROOT / ".venv-setup" / "log.txt"

# The newest release often has no wheel for an older Mac or a new Python, and pip would start to compile it.
_NEVER_COMPILED = "cffi,cryptography,numpy,opencv-python-headless,pillow,pillow-heif,pydantic-core"
_PIP = ["-m", "pip", "install", "--disable-pip-version-check", "--no-input", "--retries=2", "--prefer-binary"]
_FETCHING = re.compile(r"^Collecting ([\w.-]+)|^Installing collected", re.MULTILINE)

_NO_NETWORK = Text("Setting up needs the internet, just this once. Connect this computer, and start Tilesight again.")
_NO_ROOM = Text("The disk is full. Make 1 GB of room, and start Tilesight again.")
_NO_WHEELS = Text(
    "Some of Tilesight's parts are not made for Python {version} on this computer. Install the 64-bit Python 3.13"
    " from https://www.python.org/downloads/ and start Tilesight again."
)
_FAILED = Text("Setting up failed. Check the internet connection, and start Tilesight again.")
_READ_ONLY = Text("Tilesight cannot write in {folder} ({why}). Move that folder to your desktop, and start it there.")
# In order: with no network, pip also says that nothing matches.
_CAUSES = {
    r"Errno 28|No space left|WinError 112": _NO_ROOM,
    r"Retry(ing)? \(|Connect(ion|Timeout)Error|ProxyError|SSLError|ReadTimeout|Could not fetch URL": _NO_NETWORK,
    r"No matching distribution|ResolutionImpossible|requires a different Python": _NO_WHEELS,
}


def tell(text: Text, end: str = "\n") -> None:
    language = language_for(chosen) if (chosen := os.environ.get("TILESIGHT_LANG")) else system_language()
    print(text.say(language), end=end, file=sys.stderr, flush=True)


def set_up(extras: str = "") -> None:
    """Does nothing, and needs no network, once it has been done for this folder and this list of packages."""
    stamp, wanted = VENV / f"installed-{extras or 'plain'}", (ROOT / "pyproject.toml").read_bytes()
    if _is_made() and _holds(stamp, wanted):
        return
    try:
        with _alone():
            if not (_is_made() and _holds(stamp, wanted)):
                _install(extras)
                (VENV / "checkout").write_bytes(os.fsencode(ROOT) + b"\n")
                stamp.write_bytes(wanted)
    except (OSError, sqlite3.Error) as error:
        text = _cause(str(error)) or _READ_ONLY.format(folder=ROOT, why=getattr(error, "strerror", None) or str(error))
        raise TilesightError("cannot_set_up", text) from None


def _holds(path: Path, content: bytes) -> bool:
    return path.exists() and path.read_bytes() == content


def _is_made() -> bool:
    """Not if the folder was moved, if its Python was removed, or if the first setting up never finished."""
    try:
        is_ours = _holds(VENV / "checkout", os.fsencode(ROOT) + b"\n")
        return is_ours and subprocess.run([PYTHON, "-S", "-c", ""], capture_output=True).returncode == 0
    except OSError:
        return False


@contextmanager
def _alone() -> Iterator[None]:
    """SQLite's is the one lock in the standard library that every system has, and that ends with its process."""
    LOG.parent.mkdir(exist_ok=True)
    with closing(sqlite3.connect(LOG.with_name("lock"), timeout=0)) as lock:
        told = False
        while True:
            try:
                lock.execute("BEGIN EXCLUSIVE")
                break
            except sqlite3.OperationalError as error:
                if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                    raise
            if not told:
                tell(Text("Tilesight is being set up in another window; waiting for that."))
            told = True
            time.sleep(0.5)
        yield


def _install(extras: str) -> None:
    tell(Text("Setting up Tilesight. This needs the internet, and takes a few minutes the first time."))
    if not _is_made():
        tell(Text("Preparing"), end="")
        _run([sys.executable, "-m", "venv", "--clear", str(VENV)])
    pip = [str(PYTHON), *_PIP, f"--only-binary={_NEVER_COMPILED}"]
    tell(Text("Finding out what is needed"), end="")
    _run([*pip, "--editable", f".[{extras}]" if extras else "."])
    if not extras:  # Some systems have no HEIC reader, and do well enough without.
        tell(Text("Adding iPhone photos"), end="")
        _run([*pip, "pillow-heif>=1"], needed=False)


def _run(command: Sequence[str], needed: bool = True) -> None:
    """Shows a line for each package and a dot for each second, and leaves the rest in the log."""
    environment = os.environ | {"PYTHONUNBUFFERED": "1", "PYTHONIOENCODING": "utf-8"}
    with (
        LOG.open("wb") as log,
        subprocess.Popen(command, cwd=ROOT, env=environment, stdout=log, stderr=subprocess.STDOUT) as process,
    ):
        shown = 0
        while process.returncode is None:
            with suppress(subprocess.TimeoutExpired):
                process.wait(1)
            steps = _FETCHING.findall(LOG.read_text("utf-8", "replace")) if needed else []
            for package in steps[shown:]:
                print(file=sys.stderr)
                tell(Text("Fetching {package}").format(package=package) if package else Text("Installing"), end="")
            shown = len(steps)
            print(".", end="", file=sys.stderr, flush=True)
    print(file=sys.stderr)
    if needed and process.returncode:
        cause = _cause(LOG.read_text("utf-8", "replace")) or _FAILED
        text = Text("{problem} The details are in {log}").format(problem=cause, log=LOG)
        raise TilesightError("cannot_set_up", text)


def _cause(log: str) -> Text | None:
    found = (text for signs, text in _CAUSES.items() if re.search(signs, log))
    return next((text.format(version=platform.python_version()) for text in found), None)


def set_up_or_exit(extras: str = "") -> None:
    try:
        set_up(extras)
    except TilesightError as error:
        tell(error.text)
        sys.exit(1)
    except KeyboardInterrupt:
        sys.exit(1)


if __name__ == "__main__":
    set_up_or_exit(*sys.argv[1:2])
    print(VENV)
