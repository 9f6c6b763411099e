import json
from pathlib import Path

import pytest

from tests.app.cli.running import run
from tilesight.engine.text.languages import system_language

RELEASED_GAME = Path(__file__).parents[2] / "engine/text/released-game.json"
"""Exported by release 1.0. Its players, its note and its house rules are named in words that the game uses too."""
HAND = "[222m][777m]444s99s55s+5s"


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("TILESIGHT_HOME", str(tmp_path))


@pytest.mark.parametrize(("locale", "language"), [("zh_TW.UTF-8", "zh-Hant"), ("zh_CN.UTF-8", "zh"), ("C", "en")])
def test_the_system_s_locale_chooses_the_language(monkeypatch, locale, language):
    monkeypatch.setenv("LC_ALL", locale)
    assert system_language() == language


def test_a_hand_is_scored_in_traditional_chinese_and_its_json_is_the_same():
    asked = ("score", HAND, "--rules", "sichuan", "--from", "E")
    assert "對對胡" in run(*asked, "--lang", "zh-hant").out
    assert "对对和" in run(*asked, "--lang", "zh").out
    assert run(*asked, "--json", "--lang", "zh-Hant").out == run(*asked, "--json").out


def test_each_place_has_its_own_words_and_they_can_be_typed():
    assert "食糊" in run("rules", "hongkong", "--lang", "zh-Hant").out
    assert run("score", HAND, "--rules", "sichuan", "--from", "東家", "--option", "self_draw=加番").code == 0
    assert run("rules", "sichuan", "--option", "declared_void=開", "--option", "cap=無").code == 0


def test_an_option_to_set_is_shown_as_its_flag():
    assert "Only with --option must_open=off." in run("rules", "changchun").out


def test_a_game_of_the_release_shows_in_traditional_chinese_with_names_as_typed():
    assert run("game", "import", RELEASED_GAME).code == 0
    assert run("game", "kong", "发财局", "1s", "--by", "杠", "--from", "发财").code == 0
    shown = run("game", "show", "发财局", "--lang", "zh-Hant").out
    table = run("game", "export", "发财局", "--format", "csv", "--lang", "zh-Hant").out
    for line in (
        "发财 點槓發財，杠 放槓",
        "发财 胡牌，台 放槍",
        "調整分數：点炮后发红包, 和牌 and 台费",
        "杠 點槓一索，发财 放槓",
        "三元牌",
    ):
        assert line in shown
        assert line in table
    assert "台庄规则" in shown
    exported = json.loads(run("game", "export", "发财局", "--format", "json").out)
    assert exported["changes"][0]["hand"]["records"][0]["text_zh"] == "发财 点杠发财，杠 放杠"
