"""The catalogues hold every message of the code and the page. `python -m scripts.catalogues` brings them up to date."""

import ast
import json

import pytest

from scripts.catalogues import FOLDER, ROOT, faults, update
from tilesight.engine.text import FIELD

PYTHON = 'Text("{count} tile", plural="{count} tiles"); Text("East", context="wind"); Text("Hand {number}")'
SCRIPT = 'h("p", `${t("Undo {what}", { what })}`, tIn("badge", "Dealer"), tCount("One hand", "{count} hands", n));'


def test_the_catalogues_are_whole_and_compiled():
    assert list(faults()) == []


def test_a_message_that_is_filled_where_it_is_written_is_given_every_field():
    calls = 0
    for path in (path for package in ("api", "app", "engine", "vision") for path in (ROOT / package).rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_bytes())):
            match node:
                case ast.Call(ast.Attribute(ast.Call(ast.Name("Text"), [ast.Constant(english)]), "format"), _, given):
                    calls += 1
                    names = {each.arg for each in given}
                    assert None in names or set(FIELD.findall(english)) <= names, f"{path}:{node.lineno}"
    assert calls > 100


@pytest.fixture
def project(tmp_path):
    """Some code, with a whole catalogue in Polish, which has three plural forms."""
    (tmp_path / FOLDER / "compiled").mkdir(parents=True)
    (tmp_path / "engine/code.py").write_text(PYTHON)
    (tmp_path / "engine/page.js").write_text(SCRIPT)
    update(tmp_path, ("pl",))
    assert len(list(faults(tmp_path))) == 6
    catalogue = tmp_path / FOLDER / "pl.po"
    lines = catalogue.read_text("utf-8").splitlines()
    for at, line in enumerate(lines):
        if line.startswith("msgid"):
            english = line.partition(" ")[2]
        elif line.startswith("msgstr") and english != '""':
            lines[at] = line.replace('""', english.replace('"', '"pl ', 1))
    catalogue.write_text("\n".join(lines), "utf-8")
    update(tmp_path)
    assert list(faults(tmp_path)) == []
    return tmp_path


def test_a_new_language_is_one_catalogue(project):
    compiled = project / FOLDER / "compiled"
    assert json.loads((compiled / "index.json").read_bytes()) == {"pl": {"name": "polski", "locales": ["pl"]}}
    polish = json.loads((compiled / "pl.json").read_bytes())
    assert [polish["forms"][n] for n in (1, 2, 5, 12, 22)] == [0, 1, 2, 2, 1]
    assert polish["messages"]["badge\x04Dealer"] == ["pl Dealer"]


@pytest.mark.parametrize(
    ("file", "old", "new", "fault"),
    [
        ("engine/code.py", '"East"', '"West"', "'wind: West' has no translation"),
        ("engine/code.py", "tiles", "cards", "'{count} tile' has no translation"),
        ("engine/page.js", '"badge"', '"title"', "'title: Dealer' has no translation"),
        ("engine/page.js", "tIn(", "other(", "'badge: Dealer' is no longer in the code"),
        (FOLDER / "pl.po", "pl Hand {number}", "pl Hand {n}", "'Hand {number}' has other fields in its translation"),
        (FOLDER / "pl.po", "pl Undo {what}", "pl Undo", "'Undo {what}' has other fields in its translation"),
        (FOLDER / "pl.po", 'msgctxt "wind"', '#, fuzzy\nmsgctxt "wind"', "'wind: East' is fuzzy"),
        (FOLDER / "pl.po", "pl East", "wschód", "compiled/pl.json is out of date"),
    ],
)
def test_each_fault_is_found(project, file, old, new, fault):
    (project / file).write_text((project / file).read_text("utf-8").replace(old, new), "utf-8")
    assert any(each.endswith(fault) for each in faults(project))


@pytest.mark.parametrize(
    "call",
    ['Text("")', 'Text("Hand", "盘")', 'Text(f"Hand {number}")', 'Text("Hand " + number)', 'Text("a" if one else "b")'],
)
def test_a_message_that_cannot_be_extracted_is_refused(project, call):
    (project / "engine/code.py").write_text(call)
    with pytest.raises(ValueError, match="one whole string"):
        list(faults(project))
