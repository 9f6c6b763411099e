"""Editing house rules: one file for the page, the command line and the library, with its comments kept."""

import pytest

import tilesight
from tests.app.cli.running import run
from tilesight import TilesightError
from tilesight.app.services import house_rules
from tilesight.app.services.rules import find_rules

FAMILY = """\
# 奶奶的规则，别改！
rules = "red"

[Options]
# Grandma likes a short game
target = 100   # since 1998
"Point Cap" = 64

[values]
all_pungs = 4  # Bo's idea
twin_chows = 0

[tables.points]
0 = 2  # a chicken
3 = 10

[bonuses]
"Lucky Hat" = 2  # whoever wears it
"""


@pytest.fixture(autouse=True)
def family(tmp_path, monkeypatch):
    monkeypatch.setenv("TILESIGHT_HOME", str(tmp_path))
    (tmp_path / "rules").mkdir()
    (tmp_path / "rules" / "family.toml").write_text(FAMILY, "utf-8")
    return tmp_path / "rules" / "family.toml"


def edit(changes, without=()):
    now = house_rules.changes_in(find_rules("family"))
    options = {key: value for key, value in now["options"].items() if key not in without} | changes
    wanted = find_rules(now["game"], options)
    house_rules.save_rules(wanted, "Family", version=now["version"])
    assert house_rules.changes_in(find_rules("family"))["options"] == house_rules.changes_in(wanted)["options"]


def test_saving_without_a_change_leaves_every_byte(family):
    edit({})
    assert family.read_text("utf-8") == FAMILY


def test_only_the_lines_that_change_are_touched(family):
    table = [[0, 1], [3, 10], [6, 40]]
    changes = {"target": 200, "point_cap": None, "values.all_pungs": 5, "tables.points": table, "bonuses.Lucky Hat": 3}
    edit(changes, without=["values.twin_chows"])
    expected = FAMILY
    for old, new in [("= 100", "= 200"), ("= 64", '= "none"'), ("= 4", "= 5"), ("twin_chows = 0\n", "")]:
        expected = expected.replace(old, new)
    for old, new in [("0 = 2  #", "0 = 1  #"), ("3 = 10\n", "3 = 10\n6 = 40\n"), ('" = 2', '" = 3')]:
        expected = expected.replace(old, new)
    assert family.read_text("utf-8") == expected


@pytest.mark.parametrize(
    "data",
    [
        FAMILY.replace("\n", "\r\n").encode("utf-16"),
        FAMILY.replace('"red"', "“red”").replace('"Lucky Hat" =', "幸运帽 ＝").encode("gbk"),
        FAMILY.replace("[tables.points]\n0 = 2  # a chicken\n3 = 10", "[tables]\npoints = [2, 4, 8]").encode(),
        FAMILY.replace('"Point Cap" = 64', '"values.high_low" = 5').encode(),
        '# 奶奶的规则，别改！\nrules = "mhing"\npreset = "classic"\noptions = {target = 100}   # since 1998'.encode(),
    ],
    ids=["notepad", "as typed", "a list", "as a flag", "a preset"],
)
def test_a_file_is_edited_however_it_was_written(family, data):
    family.write_bytes(data)
    edit({"target": None, "tables.points": "0:1,5:9", "bonuses.全家福": 1.5}, without=["kongs", "bonuses.Lucky Hat"])
    assert "# 奶奶的规则，别改！" in family.read_text("utf-8")
    assert "# since 1998" in family.read_text("utf-8")


def test_an_edit_of_an_older_version_is_refused(family):
    seen = house_rules.changes_in(find_rules("family"))["version"]
    edit({"target": 200})
    with pytest.raises(TilesightError, match="exist already"):
        house_rules.save_rules(find_rules("red"), "family", version=seen)
    assert find_rules("family").option["target"] == 200


def test_each_bad_value_is_placed_and_the_good_ones_are_applied():
    changes = [
        ("target", "-4"),
        ("values.all_pungs", "7"),
        ("tables.points", [["0", "1"], ["3", "8"], ["3", "9"], ["5", "16"], ["6", "x"]]),
        ("bonuses.Hat", "1"),
        ("bonuses.hat", "2"),
    ]
    checked = house_rules.check(find_rules("red"), changes)
    assert [(each["change"], each["row"]) for each in checked["problems"]] == [(0, None), (2, 2), (2, 4), (4, None)]
    assert checked["problems"][1]["error"] == "That cannot be used; keep one row for a total of 3."
    assert {each["id"]: each["value"] for each in checked["rules"]["patterns"]}["all_pungs"] == 7


def test_what_the_options_leave_without_effect_is_said_to_be():
    def idle(*changes):
        rules = house_rules.check(find_rules("hongkong"), changes)["rules"]
        played = {each["id"]: each["played"] for each in rules["patterns"]}
        return played["seven_pairs"], [each["id"] for each in rules["tables"] if each["in_use"]]

    assert idle() == (False, ["half_spicy"])
    assert idle(("seven_pairs", True), ("point_table", "banded")) == (True, ["banded"])


def test_editing_or_deleting_never_changes_a_game(family):
    run("game", "new", "friday", "--rules", "family", "--players", "Ann,Bo")
    win = ("game", "win", "friday", "[123m]567p999s34s44z+5s", "--winner", "Bo", "--self-draw", "--fact", "lucky hat")
    assert run(*win, "--json").objects[0]["payments"]["Bo"] == 2
    tilesight.save_rules("family", "family", options={"tables.points": "0:50", "bonuses.Lucky Hat": None}, replace=True)
    assert "# since 1998" in family.read_text("utf-8")
    assert run("rules", "family", "--remove").code == 0
    assert not family.exists()
    assert run(*win, "--json").objects[0]["totals"]["Bo"] == 4
    assert run("rules", "red", "--remove").code == 1


def test_the_guide_is_the_same_on_the_command_line_and_in_the_library():
    assert run("rules", "family", "--guide", "--json").objects == [tilesight.guide("family")]
    assert "先得到 100 分" in run("rules", "family", "--guide", "--lang", "zh").out
    assert "--fact lucky_hat" in run("rules", "family").out
