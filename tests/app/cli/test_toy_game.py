"""A game that is one package can be played on the command line with no other change."""

import shlex

import pytest

from tests.app.cli.running import run
from tests.toy.installing import install_kitty

kitty = pytest.fixture(autouse=True)(install_kitty)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("TILESIGHT_HOME", str(tmp_path))


def game(line, code=0):
    verb, *rest = shlex.split(line)
    ran = run("game", verb, "friday", *rest)
    assert ran.code == code, ran
    return ran


def test_its_own_entry_has_a_command():
    game("new --rules kitty --players Ann,Bo,Cy,Di")
    assert "Ann puts down 3 (bet)" in game("side-bet --by Ann --points 1.5 --doubled").out
    game('hand "side-bet --by Di --points 2" draw')
    assert "In the pot: 5" in game("show").out
    game("correct 2 side-bet --by Di --points 4 --yes")
    game("win 123m456m789m23p55p+4p --winner Bo --from Cy")
    shown = game("show --json").objects[0]
    assert (shown["totals"], shown["pot"]) == ({"Ann": -3, "Bo": 8, "Cy": -1, "Di": -4}, 0)


def test_the_command_has_help_and_checks_its_flags():
    assert "Kitty: record a bet." in run("game", "--help").out
    assert "--doubled" in run("game", "side-bet", "--help").out
    game("new --rules kitty --players Ann,Bo,Cy,Di")
    assert "--points" in game("side-bet --by Ann", code=2).err
    assert "from 0 to 9" in game("side-bet --by Ann --points 10", code=2).err
    assert "No such command" in game("side-pot", code=2).err


def test_another_game_refuses_it():
    game("new --rules sichuan --players Ann,Bo,Cy,Di")
    assert "no kind of entry in Sichuan" in game("side-bet --by Ann --points 1", code=1).err
