"""What the files of the release must still hold, beyond the recorded answers of the `stored-` scenes."""

import json
from pathlib import Path

import pytest

from tests.release.comparing import breaks
from tests.release.loosening import loosened
from tests.release.running import run, scratch
from tests.release.stored_cases import EXPORTS, GAMES, install_files
from tilesight import Game, read


@pytest.fixture(autouse=True)
def stored_files():
    with scratch():
        install_files()
        yield


def printed(line):
    status, out, err = run(line)
    assert status == 0, err
    return out


def test_the_database_holds_every_game_and_kind_of_entry():
    kinds, actions = set(), set()
    for game in GAMES:
        shown = json.loads(printed(f"game show {game} --changes --json"))
        kinds |= {entry["kind"] for hand in shown["history"] for entry in hand["entries"]}
        actions |= {change["action"] for change in shown["changes"]}
    assert kinds >= {"win", "kong", "draw", "egg", "egg_tile", "ready", "treasure", "follow"}
    assert kinds >= {"false_win", "adjust", "deal", "end", "play_on"}
    assert actions >= {"undo", "correct", "insert", "delete"}


@pytest.mark.parametrize(("game", "file"), EXPORTS.items())
def test_a_stored_game_and_its_old_export_are_the_same_game(game, file):
    stored = Game.from_json(printed(f"game export {game} --json")).show()
    assert breaks({game: loosened(Game.from_json(Path(file).read_bytes()).show())}, {game: stored}) == []


@pytest.mark.parametrize("language", ["en", "zh"])
def test_names_and_notes_show_as_typed_and_secrets_stay_hidden(language):
    shown = printed(f"game show 长春 --lang {language}")
    assert all(typed in shown for typed in ("王芳", "李雷", "上一盘算错了, sorry"))
    assert not any(secret in shown for secret in ("6 bamboo", "8 characters", "六条", "八万"))


def test_a_stored_game_can_be_undone_to_its_start():
    game = Game.from_json(printed("game export sichuan --json"))
    while run("game undo sichuan")[0] == 0:
        game.undo()
    start = {"Ann": 100, "Bo": 100, "Cy": 100, "Di": 50.5}
    assert json.loads(printed("game show sichuan --json"))["totals"] == game.totals == start


def test_the_taught_set_changes_its_own_face_and_no_other():
    plain, taught = ([tile.tile for tile in read("photos/mhing.jpg", set=name).tiles] for name in (None, "grandma"))
    assert plain.count("2z") == 3
    assert taught == ["3z" if tile == "2z" else tile for tile in plain]
