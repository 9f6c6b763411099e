"""The comparison can fail, and fails only for what would break a program."""

import copy

import pytest

from tests.release.comparing import breaks
from tests.release.loosening import loosened
from tests.release.scenes import played, released

TILE = {
    "tile": "5p",
    "confidence": 0.9,
    "corners": [[0.0, 1.0]] * 4,
    "choices": [{"tile": "3p", "confidence": 0.1}, {"tile": "7p", "confidence": 0.0}],
}
ANSWER = {
    "total": 2,
    "win": True,
    "payments": {"E": -0.5, "S": 0.5},
    "patterns": [{"id": "all_pungs", "name": "All pungs", "name_zh": "对对和"}],
    "tiles": [TILE],
    "rules": [{"id": "mcr", "players": [4]}, {"id": "red", "players": [2, 3, 4]}],
    "unreadable": [],
}
GONE = object()


def broken_fields(field, value, corrected=()):
    changed = parent = copy.deepcopy(ANSWER)
    *outer, last = (int(key) if key.isdigit() else key for key in field.split("."))
    for key in outer:
        parent = parent[key]
    if value is GONE:
        del parent[last]
    else:
        parent[last] = value
    found = breaks({"case": loosened(ANSWER)}, {"case": changed}, corrected)
    return [line.removeprefix("case -> ").partition(":")[0] for line in found]


@pytest.mark.parametrize(
    ("field", "value"),
    [
        ("total", GONE),
        ("total", 3),
        ("total", 2.0),
        ("total", "2"),
        ("total", None),
        ("win", 1),
        ("payments.S", 0.25),
        ("payments.S", GONE),
        ("patterns", []),
        ("patterns", ANSWER["patterns"] * 2),
        ("patterns.0.id", "pungs"),
        ("patterns.0.name", " "),
        ("patterns.0.name", {"en": "All pungs"}),
        ("patterns.0.name_zh", "All pungs"),
        ("tiles.0.tile", "6p"),
        ("tiles.0.confidence", "0.9"),
        ("tiles.0.choices.0.confidence", GONE),
        ("tiles.0.corners", [[0.0, 1.0]]),
        ("rules", {"<by id>": {}}),
    ],
)
def test_a_break_is_reported_at_its_field(field, value):
    assert broken_fields(field, value) == [field]


@pytest.mark.parametrize(
    ("field", "value"),
    [
        ("pot", 0),
        ("patterns.0.name", "All triplets"),
        ("patterns.0.name_zh", "碰碰和"),
        ("tiles.0.confidence", 0.8),
        ("tiles.0.choices.0.tile", "4p"),
        ("rules", [{"id": "japanese"}, *ANSWER["rules"]]),
    ],
)
def test_an_addition_or_new_wording_is_no_break(field, value):
    assert broken_fields(field, value) == []


def test_a_listed_game_may_neither_go_nor_change():
    assert broken_fields("rules.0", GONE) == ["rules.mcr"]
    assert broken_fields("rules.0.players", [3]) == ["rules.mcr.players.0"]


def test_a_correction_excuses_its_own_case_and_field_only():
    assert broken_fields("payments.S", 1, [("case", "payments", "was wrong")]) == []
    assert broken_fields("payments.S", 1, [("case", "pay", "was wrong"), ("other", "payments", "was wrong")]) != []


def test_a_missing_flag_or_command_is_reported():
    now = played("flags")
    del now["score --help"]["flags"]["--from"], now["game undo --help"]
    assert breaks(released("flags"), now) == [
        "score --help -> flags.--from: is gone",
        "game undo --help -> : was not run",
    ]


def test_melds_may_swap_places_but_not_tiles():
    def reading(groups, of_tiles):
        melds = [{"kind": "meld", "tiles": tiles} for tiles in groups]
        return {"case": {"laid_down": True, "groups": melds, "tiles": [{"group": group} for group in of_tiles]}}

    released = reading([[0], [1]], [0, 1])
    assert not breaks(released, reading([[1], [0]], [1, 0]))
    assert breaks(released, reading([[1], [0]], [0, 1]))
