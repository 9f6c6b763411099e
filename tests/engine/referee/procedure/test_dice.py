"""Dice for the first dealer, the wall and a new treasure."""

from random import Random

import pytest

from tests.app.cli.running import run
from tilesight import Game, TilesightError
from tilesight.engine.referee.ledger.scorebook import Scorebook
from tilesight.engine.referee.procedure.dice import roll, roll_for_dealer
from tilesight.engine.rules import game

PLAYERS = ["Ann", "Bo", "Cy", "Di"]
COUNTED = {"Ann": (5, 9), "Bo": (2, 6, 10), "Cy": (3, 7, 11), "Di": (4, 8, 12)}


def play(rules, players=PLAYERS):
    return Scorebook(game(rules), players).play


def test_in_changchun_one_roll_is_counted_round_from_the_roller():
    dealers = set()
    for seed in range(40):
        rolled = roll_for_dealer(PLAYERS, play("changchun").table.dice, Random(seed))
        (only,) = rolled["rolls"]
        assert list(only) == ["Ann"]
        assert sum(only["Ann"]) in COUNTED[rolled["dealer"]]
        assert rolled["players"][0] == rolled["dealer"]
        dealers.add(rolled["dealer"])
    assert dealers == set(PLAYERS)


def test_in_red_mahjong_everyone_rolls():
    assert list(roll(play("red"), "dealer")["rolls"][0]) == PLAYERS


@pytest.mark.parametrize(
    ("rules", "players", "what", "total", "words"),
    [
        ("sichuan", PLAYERS, "wall", 7, "Cy's wall, after 7 stacks"),
        ("mcr", PLAYERS[:3], "wall", 7, "Ann's wall, after 7 stacks"),
        ("taiwan", PLAYERS, "wall", 18, "Bo's wall, after 18 stacks"),
        ("changchun", PLAYERS, "treasure", "9", "tile 9, counted from the back of the wall"),
    ],
)
def test_a_total_is_said_in_words(rules, players, what, total, words):
    assert words in roll(play(rules, players), what, total)["text"]


@pytest.mark.parametrize(
    ("rules", "what", "total", "words"),
    [
        ("sichuan", "treasure", None, "use wall or dealer"),
        ("mhing", "wall", None, "use dealer"),
        ("mcr", "wall", 13, "from 2 to 12"),
    ],
)
def test_a_roll_that_the_game_lacks_is_refused(rules, what, total, words):
    with pytest.raises(TilesightError, match=words):
        roll(play(rules), what, total)


def test_on_the_command_line(tmp_path, monkeypatch):
    monkeypatch.setenv("TILESIGHT_HOME", str(tmp_path))
    new = ("game", "new", "--players", "Ann,Bo,Cy,Di", "--json")
    (state,) = run(*new, "a", "--rules", "changchun", "--dice").objects
    assert sum(state["dice"]["rolls"][0]["Ann"]) in COUNTED[state["dealer"]]
    (wall,) = run("game", "roll", "a", "--json").objects
    assert wall["total"] == sum(wall["dice"])
    assert state["players"][(wall["total"] - 1) % 4] in wall["text"]
    run(*new, "b", "--rules", "taiwan")
    assert "Cy's wall was broken" in run("game", "roll", "b", "--total", "11", "--record").out


def test_in_the_library():
    played = Game("changchun", PLAYERS)
    rolled = played.roll("dealer")
    played.reseat(rolled["players"] if rolled["dealer"] != "Ann" else PLAYERS[::-1])
    assert played.dealer == (rolled["dealer"] if rolled["dealer"] != "Ann" else "Di")
    played.record({"kind": "treasure", "tile": "2p"})
    assert played.record(played.roll("treasure")["entry"])["added"][0]["text"] == "The treasure was changed"
