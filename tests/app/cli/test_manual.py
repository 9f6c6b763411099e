"""The examples in the manual's pages on the command line and the library."""

import re
import shlex
from pathlib import Path

import pytest

from tests.app.cli.running import run

ROOT = Path(__file__).parents[3]


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / "docs" / page).read_text(encoding="utf-8"), re.DOTALL)


@pytest.fixture(autouse=True)
def in_the_checkout(tmp_path, monkeypatch):
    monkeypatch.setenv("TILESIGHT_HOME", str(tmp_path))
    monkeypatch.chdir(ROOT)


@pytest.mark.parametrize(
    "block", blocks("command-line.md", "console") + blocks("groups.md", "console"), ids=lambda block: block.split()[2]
)
def test_commands_work_and_print_what_is_shown(block):
    for command, shown in re.findall(r"^\$ tilesight (.*)\n((?:(?!\$).*\n)*)", block, re.MULTILINE):
        ran = run(*shlex.split(command))
        assert ran.code == 0
        assert shown in ("", ran.out)


@pytest.mark.parametrize(
    "block",
    blocks("library.md", "python") + blocks("groups.md", "python") + blocks("referee.md", "python"),
    ids=lambda block: block.splitlines()[0],
)
def test_library_examples_run(block):
    exec(block, {})
