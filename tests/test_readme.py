"""The README's examples, and the links between the pages of the manual."""

import re
import shlex
from pathlib import Path

import pytest

from tests.app.cli.running import run

ROOT = Path(__file__).parents[1]
PAGES = sorted([*ROOT.glob("docs/**/*.md"), *(ROOT / each / "README.md" for each in (".", "models", "sample_images"))])


def block(language):
    return re.search(rf"```{language}\n(.*?)```", (ROOT / "README.md").read_text(encoding="utf-8"), re.DOTALL)[1]


@pytest.fixture(autouse=True)
def in_the_checkout(tmp_path, monkeypatch):
    monkeypatch.setenv("TILESIGHT_HOME", str(tmp_path))
    monkeypatch.chdir(ROOT)


def test_the_first_command_prints_what_is_shown():
    script, *arguments = shlex.split(block("sh").splitlines()[0])
    ran = run(*arguments)
    assert (ROOT / script).is_file()
    assert ran.code == 0
    assert ran.out.startswith(block("text"))


def test_the_library_example_runs():
    exec(block("python"), {})


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_links_lead_somewhere(page):
    prose = re.sub(r"(?s)```.*?```|`.*?`", "", page.read_text(encoding="utf-8"))  # melds look like links
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", prose)
    assert [target for target in targets if not (page.parent / target).exists()] == []
