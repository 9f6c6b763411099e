"""`tilesight referee` on the sample film."""

import os
import sys
from pathlib import Path

import pytest

import tilesight
from tests.app.cli.running import run
from tests.engine.referee.following.table import S, Table, Ways
from tilesight.app.cli import referee_view
from tilesight.app.cli.output import Output
from tilesight.app.services.following import sources
from training.evaluation.events import tally
from training.films.sample import script

FILM = Path(__file__).parents[3] / "sample_images" / "table.mp4"


@pytest.fixture(autouse=True)
def own_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("TILESIGHT_HOME", str(tmp_path))


@pytest.fixture
def game():
    run("game", "new", "friday", "--rules", "hongkong", "--players", "Ann,Bo,Cy,Di")
    return lambda: run("game", "show", "friday", "--json").objects[0]


def test_the_sample_film_is_followed_into_a_game_once(game):
    ran = run("referee", "--video", FILM, "--game", "friday", "--near", "ann", "--json")
    truth = script().truth
    assert (ran.code, tally(truth, ran.objects)[1]) == (0, [])
    [paid] = [event["payments"] for event in truth if event["event"] == "win"]
    assert list(game()["totals"].values()) == list(paid.values())
    again = run("referee", "--video", FILM, "--game", "friday")
    assert "Ann discards" in again.out
    assert list(game()["totals"].values()) == list(paid.values())


def test_a_video_that_is_cut_off_changes_no_game(game, tmp_path):
    (tmp_path / "cut.mp4").write_bytes(FILM.read_bytes()[:-3000])
    ran = run("referee", "--video", tmp_path / "cut.mp4", "--game", "friday", "--json")
    assert (ran.code, [each["error_id"] for each in ran.objects]) == (1, ["damaged_video"])
    assert not any(game()["totals"].values())


def test_a_missing_camera_is_an_error(game, monkeypatch):
    class Unplugged:
        def isOpened(self):
            return False

        def release(self):
            pass

    monkeypatch.setattr(sources, "open_device", lambda number, size: Unplugged())
    ran = run("referee", "--camera", 57, "--game", "friday", "--json")
    assert (ran.code, ran.objects[0]["error_id"]) == (1, "no_camera")


@pytest.mark.parametrize(
    "flags",
    [
        [],
        ["--rules", "mcr", "--game", "friday"],
        ["--rules", "mcr", "--camera", "0"],
        ["--rules", "mcr", "--near", "Ann"],
        ["--rules", "mcr", "--clock", "turn=soon"],
        ["--rules", "mhing"],
        ["--game", "friday", "--dealer", "S"],
        ["--game", "friday", "--near", "Zed"],
    ],
)
def test_wrong_usage_is_refused(game, flags):
    ran = run("referee", "--video", FILM, *flags)
    assert (ran.code, ran.out) == (2, "")
    assert ran.err


def test_a_question_is_answered_by_its_number(monkeypatch, capsys):
    table = Table("mcr", Ways(winning_tile="sorted"))
    table.play("12345z")
    table.self_draw(S, "123456789m24s99p", "3s")
    table.wait(4)
    keyboard, keys = os.pipe()
    os.write(keys, b"99\n%d\n" % (table.said("question")[0]["answers"].index("3s") + 1))
    os.close(keys)
    monkeypatch.setattr(referee_view, "is_at_a_terminal", lambda: True)

    def answer(id, number):
        return [event.to_json() for event in table.follower.answer(id, number)[0]]

    with open(keyboard) as stdin:
        monkeypatch.setattr(sys, "stdin", stdin)
        commentary = referee_view.Commentary(Output(language="en"), True, answer)
        commentary.show(table.events)
        commentary.take_answers(wait=True)
    lines = capsys.readouterr().out.splitlines()
    won = tilesight.score("123456789m24s99p+3s", "mcr", self_draw=True).payments["S"]
    assert sum("Which tile won?" in line for line in lines) == 2
    assert "?" not in lines[-2]
    assert f"S +{won}" in lines[-1]
