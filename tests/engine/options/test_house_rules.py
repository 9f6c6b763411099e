import json
from pathlib import Path

import pytest

from tilesight._rule_files import house_rule_names, load_rules, save_house_rules
from tilesight._toml_files import LARGEST_FILE
from tilesight.engine.errors import TilesightError
from tilesight.engine.rules import game, game_names
from tilesight.engine.scoring.games import freeze, thaw
from tilesight.engine.scoring.score import score_hand
from tilesight.engine.tiles.hand import Hand

FIXTURES = Path(__file__).parents[1] / "fixtures"
FAMILY = '# 我们家\nrules = "sichuan"\n\n[options]\ncap = 3\nself_draw = "nothing"\n\n[values]\nall_pungs = 2\n'
EXPECTED = game("sichuan", {"cap": 3, "self_draw": "nothing", "values.all_pungs": 2})


def same(first, second):
    return freeze(first) | {"label": ""} == freeze(second) | {"label": ""}


@pytest.mark.parametrize(
    "data",
    [
        FAMILY.encode(),
        FAMILY.replace("\n", "\r\n").encode("utf-8-sig"),
        FAMILY.replace("\n", "\r\n").encode("utf-16"),
        FAMILY.encode("utf-16-be"),
        FAMILY.encode("utf-32"),
        FAMILY.replace("我们家", "Règles “Müller”").encode("mac_roman"),
        FAMILY.replace("\n", "\r").encode("gbk"),
        FAMILY.replace('"sichuan"', "“Sichuan”").replace('"nothing"', "nothing").replace("= 3", "＝３").encode(),
    ],
    ids=["plain", "notepad", "utf-16", "utf-16-be", "utf-32", "old code page", "gbk", "as typed"],
)
def test_however_it_was_saved(tmp_path, data):
    (tmp_path / "family.toml").write_bytes(data)
    assert same(load_rules("family", folder=tmp_path), EXPECTED)


def test_by_name_or_by_path_with_options_on_top(tmp_path):
    path = tmp_path / "Our Family.toml.txt"
    path.write_text(FAMILY, encoding="utf-8")
    assert house_rule_names(tmp_path) == ["Our Family"]
    assert same(load_rules(path), load_rules("our family", folder=tmp_path))
    rules = load_rules("Our Family", {"cap": "none"}, tmp_path)
    assert (rules.label, rules.option["cap"], rules.option["self_draw"]) == ("Our Family", None, "nothing")
    assert score_hand(rules, Hand.parse("[222m][777m]444s99s55s+5s")).total == 2
    with pytest.raises(TilesightError, match="no rule set"):
        load_rules(path, allow_paths=False)
    with pytest.raises(TilesightError, match="did you mean 'Our Family'"):
        load_rules("our famly", folder=tmp_path)


@pytest.mark.parametrize(
    ("text", "says"),
    [
        (FAMILY.replace("cap", "kap"), "no option 'kap'; did you mean 'cap'"),
        (FAMILY.replace("nothing", "nothin"), "'self_draw' cannot be 'nothin'; did you mean 'nothing'"),
        (FAMILY.replace("= 3", "= -3"), "'cap' cannot be '-3'"),
        (FAMILY.replace("all_pungs", "all_pung"), "did you mean 'all_pungs'"),
        (FAMILY.replace("= 2", '= "two"'), "'all_pungs' cannot be 'two'"),
        (FAMILY.replace("[options]", "[option]"), "did you mean 'options'"),
        (FAMILY.replace("[options]", ""), r"'cap' is in the wrong place.*\[options\]"),
        (FAMILY.replace("rules", "rule"), "did you mean 'rules'"),
        (FAMILY.replace("sichuan", "sichaun"), "did you mean 'sichuan'"),
        (FAMILY.replace("cap = 3", "cap 3"), "Line 5, 'cap 3'"),
        ("format = 2\n" + FAMILY, "newer Tilesight"),
        ('rules = "sichuan"\noptions = 3', "is a section"),
        ('rules = "hongkong"\n[tables.half_spicy]\nthree = 8', "'half_spicy' cannot be"),
        ("", "No game is named"),
        ("a = " + "[" * 5000, "cannot be read"),
        (FAMILY + "a." * 30_000 + "a = 1", "Line 10"),
        (FAMILY.replace("= 3", "= 0x" + "f" * 5000), "cannot be read"),
        ("\n" * 60_000 + "a = b" + " " * 5000 + "!", "Line 60001"),
        ("#" * (LARGEST_FILE + 1), "too large"),
    ],
    ids=lambda value: value[:30] if "\n" not in value else "",
)
def test_a_mistake_is_named(tmp_path, text, says):
    (tmp_path / "family.toml").write_text(text, encoding="utf-8")
    with pytest.raises(TilesightError, match=rf"^family\.toml: .*{says}"):
        load_rules("family", folder=tmp_path)


def test_saving_keeps_what_is_there(tmp_path):
    save_house_rules(EXPECTED, "我们家", tmp_path / "rules")
    with pytest.raises(TilesightError, match="exist already"):
        save_house_rules(game("sichuan"), "我们家", tmp_path / "rules")
    assert same(load_rules("我们家", folder=tmp_path / "rules"), EXPECTED)


@pytest.mark.parametrize("name", ["sichuan", "a/b", ""])
def test_a_name_that_could_not_be_found_again_is_refused(tmp_path, name):
    with pytest.raises(TilesightError, match="cannot be called"):
        save_house_rules(EXPECTED, name, tmp_path)


@pytest.mark.parametrize("name", game_names())
def test_every_game_freezes_and_saves_whole(name, tmp_path):
    plain = game(name)
    changes = {f"values.{plain.patterns[1].id}": 7} | {f"tables.{table.id}": "0:1,5:9" for table in plain.point_tables}
    for rules in (plain, plain.with_options(changes), *(game(name, {"preset": preset}) for preset in plain.presets)):
        thawed = thaw(json.loads(json.dumps(freeze(rules))))
        assert (freeze(thawed), thawed.notice) == (freeze(rules), rules.notice)
        assert same(load_rules(save_house_rules(rules, "ours", tmp_path, overwrite=True)), rules)


def test_format_1_still_opens():
    saved = load_rules(FIXTURES / "house_rules_format_1.toml")
    frozen = thaw(json.loads((FIXTURES / "frozen_rules_format_1.json").read_text(encoding="utf-8")))
    for rules in (saved, frozen):
        verdict = score_hand(rules, Hand.parse("222m444p666s88s99m1f+8s"), rules.situation(discarder="W"))
        assert (verdict.total, verdict.payments) == (3, {"E": 0, "S": 40, "W": -40, "N": 0})


def test_a_path_in_nobodys_home_is_refused():
    with pytest.raises(TilesightError, match="cannot be read"):
        load_rules("~no-such-user/family.toml")
