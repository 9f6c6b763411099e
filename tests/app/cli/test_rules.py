import re
import shlex

import pytest

from tests.app.cli.running import run
from tilesight.engine.rules import game_names


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("TILESIGHT_HOME", str(tmp_path))


def test_the_games_are_listed():
    assert [game["id"] for game in run("rules", "--json").objects] == list(game_names())
    assert "Chinese Official" in run("rules").out


@pytest.mark.parametrize("game", game_names())
def test_a_games_page_has_every_pattern_fact_and_option(game):
    (described,) = run("rules", game, "--json").objects
    english, chinese = run("rules", game).out, run("rules", game, "--lang", "zh").out
    for each in (*described["patterns"], *described["facts"], *described["options"]):
        assert each["id"] in english
        assert each["description"] in english.replace("--option ", "")
        assert each["description_zh"] in chinese.replace("--option ", "")


@pytest.mark.parametrize("game", game_names())
def test_examples_work_as_they_are_printed(game):
    out = run("rules", game).out
    patterns = run("rules", game, "--json").objects[0]["patterns"]
    printed = {each["id"]: re.search(rf"  {each['id']}\n.*\n +(.*)", out)[1] for each in patterns}
    for id, example in printed.items():
        if "--" in example:  # the engine's own tests cover those that need no flags
            (verdict,) = run("score", *shlex.split(example), "--rules", game, "--json").objects
            assert id in [pattern["id"] for pattern in verdict["patterns"]], example


def test_house_rules_are_saved_listed_and_used():
    assert run("rules", "sichuan", "--option", "base=5", "--option", "values.plain=1", "--save", "我家").code == 0
    assert "我家" in run("rules").out
    (verdict,) = run("score", "123m456m789m23p55p+4p", "--rules", "我家", "--from", "W", "--json").objects
    assert verdict["payments"]["S"] == 10


def test_saved_rules_are_replaced_only_when_asked():
    run("rules", "sichuan", "--option", "base=5", "--save", "family")
    assert run("rules", "sichuan", "--save", "family").code == 1
    assert "base=N  (now 5)" in run("rules", "family").out
    assert run("rules", "family", "--option", "base=2", "--save", "family", "--replace").code == 0
    assert "base=N  (now 2)" in run("rules", "family").out


def test_a_misspelt_game_is_wrong_usage():
    ran = run("rules", "sichaun")
    assert ran.code == 2
    assert "'sichuan'" in ran.err
