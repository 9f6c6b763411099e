"""The launchers for Linux and macOS, which are both `sh`, in a copy of the checkout whose pip only pretends."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.app.web.serving import connect, wait_until
from tilesight.engine.text.languages import languages

ROOT = Path(__file__).parents[1]
HERE_ONLY = ["--host", "127.0.0.1", "--port", "0", "--json"]

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs sh")


def script(path, body):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"#!/bin/sh\n{body}\n")
    path.chmod(0o755)


class Checkout:
    """Each run of its pip is noted in `pip.txt`, and each page that the browser opens in `browser.txt`."""

    def __init__(self, scratch):
        self.root, self.scratch = scratch.resolve() / "麻将 night", scratch
        shutil.copytree(ROOT / "scripts", self.root / "scripts")
        for name in ("start-linux.sh", "start-macos.command", "pyproject.toml"):
            shutil.copy(ROOT / name, self.root)
        (self.root / "engine").symlink_to(ROOT / "engine")
        self.pip_says("Collecting numpy>=1.26\nInstalling collected packages: numpy", 0)
        (self.root / ".venv/checkout").write_text(f"{self.root}\n")
        script(scratch / "bin/python3.13", f'exec "{sys.executable}" "$@"')
        script(scratch / "bin/browser", f'echo "$1" >> "{scratch}/browser.txt"')
        for tool in ("sh", "dirname", "cat"):
            (scratch / "bin" / tool).symlink_to(shutil.which(tool))
        self.environment = {"PATH": str(scratch / "bin"), "BROWSER": "browser", "TILESIGHT_HOME": str(scratch / "home")}
        self.environment |= {name: os.environ[name] for name in ["PYTHONPATH"] if name in os.environ}

    def pip_says(self, words, status):
        pip = f'echo "$@" >> "{self.scratch}/pip.txt"; echo "{words}"; exit {status}'
        script(self.root / ".venv/bin/python", f'[ "$2" = pip ] && {{ {pip}; }}\nexec "{sys.executable}" "$@"')

    def start(self, launcher="start-linux.sh", **environment):
        pipes = dict.fromkeys(("stdout", "stderr"), subprocess.PIPE) | {"stdin": subprocess.DEVNULL}
        command = [self.root / launcher, *HERE_ONLY]
        return subprocess.Popen(command, cwd="/", env=self.environment | environment, encoding="utf-8", **pipes)

    def fails(self, **environment):
        process = self.start(**environment)
        said = process.communicate(timeout=60)[1]
        assert process.returncode == 1
        assert "Traceback" not in said
        return said

    def noted(self, name):
        return (self.scratch / name).read_text().splitlines() if (self.scratch / name).exists() else []


@pytest.fixture
def checkout(tmp_path):
    return Checkout(tmp_path)


def test_it_sets_up_once_opens_the_browser_is_found_by_a_second_start_and_stops_from_the_page(checkout):
    with checkout.start("start-macos.command") as first:
        try:
            address = json.loads(first.stdout.readline())["address"]
            wait_until(lambda: checkout.noted("browser.txt"))
            installs = checkout.noted("pip.txt")
            assert "--prefer-binary" in installs[0]
            second = checkout.start()
            assert json.loads(second.communicate(timeout=60)[0])["address"] == address
            assert (second.returncode, checkout.noted("pip.txt")) == (0, installs)
            assert checkout.noted("browser.txt") == [f"{address}#/more/invite"] * 2
            with connect(address) as page:
                page.post("/page/stop").raise_for_status()
            assert first.wait(30) == 0
        finally:
            first.kill()
        assert re.search(r"Setting up.*Fetching numpy\.*\nInstalling\.+\n.*Starting", first.stderr.read(), re.DOTALL)


@pytest.mark.parametrize(
    ("pip", "advice"),
    [
        ("WARNING: Retrying (Retry(total=1)) NewConnectionError\nNo matching distribution", "needs the internet, just"),
        ("ERROR: No matching distribution found for onnxruntime", "Install the 64-bit Python"),
        ("OSError: [Errno 28] No space left on device", "The disk is full"),
        ("something new", "Setting up failed"),
    ],
)
def test_a_failed_setting_up_gets_plain_advice_and_is_tried_again(checkout, pip, advice):
    checkout.pip_says(pip, 1)
    assert advice in checkout.fails()
    assert (checkout.root / ".venv-setup/log.txt").read_text().strip() == pip
    assert "正在安裝" in checkout.fails(LANG="zh_TW.UTF-8", PYTHONUTF8="1")
    assert len(checkout.noted("pip.txt")) == 2


def test_without_a_fit_python_it_says_how_to_get_one_in_every_language(checkout):
    script(checkout.scratch / "bin/python3.13", "exit 1")
    said = checkout.fails()
    assert all(each.name in said for each in languages().values())
    assert said.count("python.org/downloads") == len(languages())


def test_a_file_manager_that_gives_no_window_gets_one(checkout):
    script(checkout.scratch / "bin/konsole", f'echo "$@" > "{checkout.scratch}/terminal.txt"')
    launcher = checkout.root / "start-linux.sh"
    subprocess.run([launcher], env=checkout.environment | {"DISPLAY": ":0"}, stderr=subprocess.DEVNULL, check=True)
    assert checkout.noted("terminal.txt") == [f"-e sh {launcher}"]


def test_the_windows_launcher_has_its_own_line_endings_and_names_only_what_exists():
    batch = (ROOT / "start-windows.bat").read_bytes().decode()
    assert batch.count("\n") == batch.count("\r\n")
    assert set(re.findall(r"(?:goto |call :)(\w+)", batch)) == set(re.findall(r"^:(\w+)", batch, re.MULTILINE))
    assert all((ROOT / "scripts" / name).exists() for name in re.findall(r"scripts\\(\S+)", batch))
