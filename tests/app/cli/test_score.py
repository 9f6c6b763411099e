import pytest

from tests.app.cli.running import run
from tests.made_up_table import told_recogniser, torn
from tests.vision.made_up import row

WIN = "[222m][777m]444s99s55s+5s"


def score(*arguments, rules="sichuan", stdin=""):
    return run("score", *arguments, "--rules", rules, stdin=stdin)


def test_json_has_the_promised_fields():
    ran = score(WIN, "--winner", "W", "--from", "1", "--json")
    (verdict,) = ran.objects
    promised = {
        "source": WIN,
        "hand": "[222m][777m]4445599s+5s",
        "win": True,
        "reasons": [],
        "total": 1,
        "unit": "fan",
        "payments": {"E": -2, "S": 0, "W": 2, "N": 0},
        "assumed": [],
        "sure": True,
    }
    assert ran.code == 0
    assert verdict.items() >= promised.items()
    assert verdict["patterns"][0].items() >= {"id": "all_pungs", "name": "All pungs", "value": 1, "op": "add"}.items()


def test_a_win_shows_the_hand_its_patterns_who_pays_and_what_was_assumed():
    out = score(WIN).out
    for words in (
        "[222m] [777m] 444s 55s 99s + 5s",
        "Win: 1 fan for South, self-drawn",
        "All pungs  1",
        "East, West and North pay 3 each; South gets 9.",
        "if not: --from SEAT",
        "West pays 2; South gets 2.",
    ):
        assert words in out
    assert out.isascii()


def test_chinese():
    out = score(WIN, "--from", "西", "--lang", "zh").out
    assert "对对和" in out
    assert "西家付 2；南家得 2。" in out


def test_no_win_is_an_answer_with_its_reason():
    ran = score("123m456m789p23s55s+4s")
    assert ran.code == 0
    assert "No win" in ran.out
    assert "three suits" in ran.out
    assert "pay" not in ran.out


def test_thirteen_tiles_show_their_waits():
    out = score("123m456m789m23p55p").out
    assert "1p (1 dots)  4 left" in out
    assert "4p (4 dots)  4 left" in out


def test_changchun_asks_about_the_treasure_and_names_the_flag():
    out = score("[777z]123m456p99s46s+2p", rules="changchun").out
    flag = out[out.index("--fact treasure") :].splitlines()[0].split()
    assert score("[777z]123m456p99s46s+2p", *flag, "--json", rules="changchun").objects[0]["total"] == 4


def test_the_winning_tile_and_melds_can_be_given():
    (verdict,) = score("222777m44455599s", "--melds", "[222m][777m]", "--win-tile", "5s", "--json").objects
    assert verdict["hand"] == "[222m][777m]4445599s+5s"


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        (["--option", "capp=3"], "'cap'"),
        (["--option", "cap=many"], "number"),
        (["--fact", "kong_blom"], "'kong_bloom'"),
        (["--from", "W", "--self-draw"], "only one"),
        (["--from", "S"], "own discard"),
        (["--winner", "X"], "not a seat"),
        (["--players", "7"], "not 7"),
        (["--win-tile", "55s"], "not one tile"),
        (["--fix", "3"], "--fix 3=5p"),
        (["--fix", "0=5p"], "--fix 3=5p"),
        (["--set", "untaught"], "tilesight teach"),
        (["--colour"], "--colour"),
    ],
)
def test_wrong_usage_is_status_2(flags, words, tmp_path, monkeypatch):
    monkeypatch.setenv("TILESIGHT_HOME", str(tmp_path))
    ran = score(WIN, *flags)
    assert (ran.code, ran.out) == (2, "")
    assert words in ran.err


@pytest.mark.parametrize("hand", ["11111m23456789p9s", "123m456m", "123m456m789m23p55p+4", "[124m]", "[/bold]"])
def test_a_bad_hand_gets_one_line_and_does_not_stop_the_others(hand):
    ran = score(hand, WIN)
    assert ran.code == 1
    assert ran.err.startswith(f"{hand}: ")
    assert ran.err.count("\n") == 1
    assert "Win: 1 fan" in ran.out
    refused, won = score(hand, WIN, "--json").objects
    assert (refused["source"], "win" in refused, bool(refused["error"]), won["win"]) == (hand, False, True, True)


def test_a_photo_in_doubt_asks_and_the_flag_answers(tmp_path, monkeypatch):
    tiles = torn(row("122456789m2355p__4p"), 3, "3m", 0.2)
    photo = told_recogniser(monkeypatch).photograph(tiles, tmp_path / "hand.jpg")
    out = score(photo).out
    assert "No win (if the tiles are right)" in out
    assert "--fix 3=2m  or  --fix 3=3m" in out
    (verdict,) = score(photo, "--fix", "3=三万", "--json").objects
    assert (verdict["source"], verdict["win"], verdict["sure"]) == (str(photo), True, True)


def test_a_photo_with_no_tiles_gets_no_score(tmp_path, monkeypatch):
    ran = score(told_recogniser(monkeypatch).photograph([], tmp_path / "table.jpg"), "--json")
    assert (ran.code, ran.objects[0]["error_id"]) == (1, "no_tiles")
