"""A group's book on the command line: stakes, standings, payments and people."""

import json
import shlex
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.app.cli.running import run
from tilesight.app.storage.games import FILE_NAME

RELEASED = Path(__file__).parents[2] / "release" / "files"


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("TILESIGHT_HOME", str(tmp_path / "home"))
    monkeypatch.chdir(tmp_path)
    return tmp_path / "home"


def do(*commands):
    """What the last of them prints."""
    for command in commands:
        ran = run(*shlex.split(command), "--json")
        assert ran.code == 0, (command, ran)
    return ran.objects[-1]


def refused(command):
    ran = run(*shlex.split(command), "--json")
    assert ran.code
    return ran.objects[0]["error_id"]


def evening(name, players="Ann,Bo,Cy,Di", day=None):
    """The second player gains 16, the first loses 8 and the others 4."""
    first, second = players.split(",")[:2]
    do(f"game new {name} --rules mcr --players {players} --stake 0.5")
    do(f"game win {name} --total 8 --winner {second} --from {first}")
    if day:
        do(f"game export {name} -o {name}.json", f"game remove {name} --yes")
        path = Path(f"{name}.json")
        path.write_text(json.dumps(json.loads(path.read_bytes()) | {"started": day}))
        do(f"game import {path}")


def money(choice=""):
    return {row["name"]: row["money"] for row in do(f"standings {choice}")["players"]}


def owed(choice=""):
    return {(debt["from"], debt["to"]): debt["money"] for debt in do(f"standings {choice}")["settle_up"]}


def test_standings_follow_every_change_to_a_game():
    evening("friday")
    assert money() == {"Bo": 16, "Cy": -4, "Di": -4, "Ann": -8}
    do("game rename friday Ann Anne", "game stake friday 1", "game substitute friday --out Bo --in Flo --take-over")
    assert money() == {"Flo": 32, "Bo": 0, "Cy": -8, "Di": -8, "Anne": -16}
    do(*["game undo friday"] * 3)
    assert money() == {"Bo": 16, "Cy": -4, "Di": -4, "Ann": -8}


@pytest.mark.parametrize(
    ("command", "id"),
    [
        ("game stake friday -1", "wrong_value"),
        ("game stake friday nan", "wrong_value"),
        ("game stake friday 0.0000001", "wrong_value"),
        ("game rename friday Ann bo", "wrong_name"),
        ("game rename friday Ann \u200b", "wrong_name"),
        ("game substitute friday --out Ann --in Flo", "hand_in_play"),
        ("game reseat friday --players Bo,Ann,Di,Cy", "hand_in_play"),
        ("paid --from Bo --to Ann", "nothing_owed"),
        ("paid --from Ann --to Bo --money 8.01", "more_than_owed"),
        ("paid --from Ann --to Bo --money 0.015", "wrong_value"),
        ("paid --from Zed --to Bo", "unknown_player"),
        ("paid --undo 1234", "unknown_payment"),
        ("people merge Ann Bo", "two_people"),
        ("standings fridya", "unknown_game"),
    ],
)
def test_a_refusal_changes_nothing(home, command, id):
    evening("friday")
    do("game kong friday 5p --by Ann --concealed")
    before = (home / FILE_NAME).read_bytes()
    assert refused(command) == id
    assert (home / FILE_NAME).read_bytes() == before


def test_an_evening_that_was_paid_for_is_left_out_of_its_season():
    evening("one"), evening("two")
    do("paid one --from Ann --to Bo", "paid one --from Cy --to Bo --money 1.50")
    assert owed("one") == {("Cy", "Bo"): 2.5, ("Di", "Bo"): 4}
    assert owed("two") == {("Ann", "Bo"): 8, ("Cy", "Bo"): 4, ("Di", "Bo"): 4}
    assert owed() == {("Ann", "Bo"): 8, ("Cy", "Bo"): 6.5, ("Di", "Bo"): 8}
    assert refused("paid one --from Ann --to Bo") == "nothing_owed"
    do(f"paid --undo {do('standings')['paid'][0]['id']}")
    assert (owed("one")["Ann", "Bo"], money()["Ann"]) == (8, -16)


def test_a_season_that_was_paid_for_is_not_asked_for_again_by_the_evening():
    evening("one"), evening("two")
    do(*(f"paid --from {name} --to Bo" for name in ("Ann", "Cy", "Di")))
    assert owed("one") == owed() == {}
    evening("three")
    do("game rename one Ann Anne", "game rename two Ann Anne")
    assert owed() == owed("three") == {("Ann", "Bo"): 8, ("Cy", "Bo"): 4, ("Di", "Bo"): 4}
    do("game remove one --yes")
    assert "since been deleted" in do("standings two")["notes"][0]["text"]


def test_the_last_evening_goes_on_past_midnight():
    for name, day in {"old": "2020-03-01T20:00", "early": "2020-03-08T20:00", "late": "2020-03-09T00:30"}.items():
        evening(name, day=day)
    assert [game["name"] for game in do("standings --last-evening")["games"]] == ["early", "late"]


def test_a_merge_can_be_taken_back_and_next_week_uses_the_right_name():
    evening("one"), evening("two", "Anne,Bo,Cy,Di")
    do("game join two Flo", "people merge anne Ann")
    assert money()["Ann"] == -16
    again = do("game again three")
    assert (again["players"], again["waiting"], again["stake"]) == (["Ann", "Bo", "Cy", "Di"], ["Flo"], 0.5)
    do("people separate Anne")
    assert (money("one two")["Ann"], money("one two")["Anne"]) == (-8, -8)


def test_playing_again_keeps_the_options_and_says_if_the_house_rules_are_no_longer_the_same():
    do("game new one --rules sichuan --players A,B,C --option cap=5 --start 100")
    again = do("game again two")
    assert (again["rules"]["options"]["cap"], again["totals"]) == (5, dict.fromkeys("ABC", 100))
    Path("ours.toml").write_text('rules = "sichuan"\n[values]\nall_pungs = 2\n')
    do("game new three --rules ours.toml --players A,B,C")
    assert "check the options" in run("game", "again", "four").out


def test_games_of_the_release_join_once_they_have_a_stake(home):
    shutil.copytree(RELEASED / "home", home)
    assert (money(), len(do("standings")["unstaked"])) == ({}, 7)
    before = do("game show sichuan")
    do("game stake sichuan 2")
    assert money() == {name: 2 * (total - before["starting_points"][name]) for name, total in before["totals"].items()}
    assert do("game show sichuan")["history"] == before["history"]


def test_an_imported_game_keeps_its_date():
    export = json.loads((RELEASED / "hongkong.json").read_bytes())
    for change in export["changes"]:
        change["at"] = "2020-03-01T12:00:00+00:00"
    Path("old.json").write_text(json.dumps(export))
    do("game import old.json --name old", "game stake old 1")
    assert {do("game list")[id] for id in ("started", "updated")} == {"2020-03-01T12:00:00+00:00"}
    assert money("--until 2020-12-31") == money() != {}


@pytest.mark.parametrize("spoil", ["DELETE FROM summaries", "UPDATE summaries SET summary = replace(summary, 16, 61)"])
def test_a_summary_that_is_lost_or_damaged_is_made_again(home, spoil):
    evening("friday")
    before = do("standings")
    with closing(sqlite3.connect(home / FILE_NAME)) as connection:
        connection.executescript(spoil)
    assert do("standings") == before


def test_a_backup_holds_stakes_payments_and_people(monkeypatch):
    evening("one", day="2020-03-01T20:00"), evening("two", "Anne,Bo,Cy,Di")
    do("people merge Anne Ann", "people forget Di", "paid one --from Ann --to Bo", "backup all.zip")
    before = do("standings"), run("people", "list", "--json").objects
    monkeypatch.setenv("TILESIGHT_HOME", "elsewhere")
    do("restore all.zip", "restore all.zip")
    assert (do("standings"), run("people", "list", "--json").objects) == before


def test_files_are_saved_and_replace_nothing_unasked():
    evening("friday")
    do("standings --csv all.csv --picture all.png")
    assert Path("all.png").read_bytes().startswith(b"\x89PNG")
    assert "Bo,16,32,1,1,1,0,0" in Path("all.csv").read_text(encoding="utf-8-sig")
    assert refused("standings --csv all.csv") == "file_exists"


def test_an_old_game_that_was_just_imported_is_listed_first_but_is_not_last_time():
    evening("friday")
    do("game new old --rules mcr --players Ed,Flo,Gus,Hal", "game export old -o old.json", "game remove old --yes")
    path = Path("old.json")
    path.write_text(json.dumps(json.loads(path.read_bytes()) | {"started": "2020-03-06T19:00:00+00:00"}))
    do("game import old.json")
    assert [game["name"] for game in run("game", "list", "--json").objects] == ["old", "friday"]
    assert do("game again next")["players"] == ["Ann", "Bo", "Cy", "Di"]
