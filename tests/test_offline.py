"""We promise to be offline, and to keep to our own folder."""

import json
import os
import subprocess
import sys

import pytest

from tests.samples import SAMPLES
from tilesight import TilesightError
from tilesight.vision.networks.runtime import Network

PHOTO = str(SAMPLES / "sichuan.jpg")
WAYS = {
    "command": ["-m", "tilesight.app.cli", "score", PHOTO, "--rules", "sichuan", "--json"],
    "library": ["-c", f"import json, tilesight; print(json.dumps(tilesight.score({PHOTO!r}, 'sichuan').to_json()))"],
}


@pytest.mark.parametrize("way", WAYS)
def test_reading_a_photo_writes_nothing_outside_our_own_folder(tmp_path, way):
    home, temporary, working = watched = [tmp_path / name for name in ("home", "temporary", "working")]
    for folder in watched:
        folder.mkdir()
        os.utime(folder, (0, 0))  # so that even a file that came and went shows
    # Nothing else is passed on: onnxruntime keeps quiet by itself where it sees the variables of a CI system.
    environment = {
        **{name: os.environ[name] for name in ("PATH", "PYTHONPATH", "SYSTEMROOT") if name in os.environ},
        **dict.fromkeys(("HOME", "USERPROFILE", "APPDATA", "LOCALAPPDATA"), str(home)),
        **dict.fromkeys(("TMPDIR", "TEMP", "TMP"), str(temporary)),
        "TILESIGHT_HOME": str(tmp_path / "ours"),
    }
    done = subprocess.run([sys.executable, *WAYS[way]], cwd=working, env=environment, capture_output=True, check=True)
    assert json.loads(done.stdout)["win"]
    assert [(list(folder.rglob("*")), folder.stat().st_mtime) for folder in watched] == [([], 0)] * 3


@pytest.mark.parametrize(("system", "advice"), [("win32", "Visual C"), ("linux", "install Tilesight again")])
def test_a_runtime_that_cannot_be_loaded_says_what_to_install(monkeypatch, system, advice):
    monkeypatch.setitem(sys.modules, "onnxruntime", None)
    monkeypatch.setattr("sys.platform", system)
    with pytest.raises(TilesightError, match=advice):
        Network("finder")
