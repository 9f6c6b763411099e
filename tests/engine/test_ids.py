"""Programs and saved files name these ids, so none may go. Append new ones to fixtures/ids.txt once released."""

from pathlib import Path

from tilesight.engine.referee.ledger.reports import entry_kinds
from tilesight.engine.referee.ledger.scorebook import Scorebook
from tilesight.engine.rules import game, game_names
from tilesight.engine.scoring.describe import describe

PINNED = Path(__file__).parent / "fixtures" / "ids.txt"


def current_ids():
    """Each game's unit, and the ids of its patterns, facts, options, their choices, presets, tables and entries."""
    ids = {}
    for name in game_names():
        report = describe(game(name))
        ids[f"{name} unit"] = [report["unit"]]
        ids[f"{name} presets"] = list(report["presets"])
        for section in ("patterns", "facts", "options", "tables"):
            ids[f"{name} {section}"] = [entry["id"] for entry in report[section]]
            for entry in report[section]:
                ids[f"{name} {section} {entry['id']}"] = [choice["id"] for choice in entry.get("choices", ())]
        for kind in entry_kinds(Scorebook(game(name), "E,S,W,N").play):
            ids[f"{name} entry {kind['id']}"] = ["kind", *(field["id"] for field in kind["fields"])]
    return {key: found for key, found in ids.items() if found}


def test_no_id_is_lost_or_repeated():
    ids = current_ids()
    pinned = dict(line.split(": ") for line in PINNED.read_text(encoding="utf-8").splitlines())
    assert {key.split()[0] for key in pinned} >= {"sichuan", "changchun", "jinzhou", "mhing", "red", "mcr", "hongkong"}
    assert not [(key, id) for key, line in pinned.items() for id in line.split() if id not in ids.get(key, ())]
    assert not [key for key, found in ids.items() if len(set(found)) < len(found)]
