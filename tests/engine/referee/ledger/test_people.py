"""People come and go: renaming, taking over, changing seats and taking turns."""

import json
from pathlib import Path

import pytest

from tests.engine.referee.playing import NORTHEAST, draw, entries, kong, play, refused, start, win
from tilesight import Game, TilesightError
from tilesight.engine.referee.ledger import reports
from tilesight.engine.text.stored import text_of

RELEASED = Path(__file__).parents[3] / "release" / "files"


def reimported(game):
    copied = Game.from_json(json.dumps(game.to_json()))
    assert (copied.show(), copied.to_json()) == (game.show(), game.to_json())
    return copied


def table(game):
    shown = game.show()
    return shown["players"], shown["waiting"], shown["dealer"]


def jinzhou_evening(bo):
    game = Game("jinzhou", ["Ann", bo, "Cy", "Di"], starting_points={bo: 50})
    play(game, kong("Di", bo, "3p"), win("Ann", bo, NORTHEAST, facts={"closed": [bo]}))
    return play(game, {"kind": "adjust", "points": {bo: 1, "Cy": -1}, "reason": "Bo"}, kong(bo, "concealed", "2s"))


def test_a_renamed_player_has_always_had_the_new_name_but_remarks_stay_as_typed():
    game = jinzhou_evening("Bo")
    before = game.show()
    assert game.rename("bo", "王波")["terms"] == "Bo is now called 王波"
    assert game.show() == jinzhou_evening("王波").show()
    game = reimported(game)
    assert game.correct(1, kong("Di", "concealed", "3p"))["payments"]["王波"] == 4
    game.undo(), game.undo()
    assert reimported(game).show() == before
    assert [change["action"] for change in reports.amendments(game._book)] == ["rename", "correct", "undo", "undo"]


@pytest.mark.parametrize("file", ["sichuan.json", "hongkong.json", "red.json"])
def test_a_game_of_the_release_is_renamed_in_every_language(file):
    game = Game.from_json((RELEASED / file).read_bytes())
    totals = game.totals
    for number, name in enumerate(totals):
        game.rename(name, f"Zed{number}")
    assert list(reimported(game).totals.values()) == list(totals.values())
    for entry in entries(game):
        words = str(entry["entry"] | {"reason": ""}) + "".join(text_of(entry).in_every_language())
        assert entry["kind"] == "adjust" or not any(name in words for name in totals)


def test_a_name_that_is_also_a_word_of_the_game_is_renamed_only_as_a_name():
    game = play(start("sichuan", ["added", "5p", "W", "N"]), kong("added", "added", "5p"))
    game.rename("added", "A"), game.rename("5p", "B")
    assert entries(game)[0]["entry"] == {"kind": "kong", "player": "A", "how": "added", "tile": "5p"}


@pytest.mark.parametrize("name", ["w", "Flo", "S", "\u200b\u200d", "\u3164", " "])
def test_a_new_name_is_refused_if_it_is_in_use_or_cannot_be_seen(name):
    game = start("mcr")
    game.substitute("N", "Flo"), game.substitute("Flo", "N")
    refused(game, {"kind": "rename", "player": "S", "name": name}, "wrong_name")


def test_only_the_case_of_a_name_may_change():
    game = start("mcr")
    game.rename("S", "s")
    assert list(game.totals) == ["E", "s", "W", "N"]


def test_a_takeover_passes_on_the_points_and_what_they_started_from():
    game = play(Game("mcr", "E,S,W,N", starting_points=100, stake=1), win("S", "E", total=8))
    assert game.substitute("S", "Flo", take_over=True)["payments"] == {"E": 0, "S": -132, "W": 0, "N": 0, "Flo": 132}
    shown = reimported(game).show()
    assert (shown["money"]["S"], shown["money"]["Flo"]) == (0, 32)
    assert {debt["to"] for debt in shown["settle_up"]} == {"Flo"}
    assert shown["settle_up_note"] == "Settling up leaves out starting points."


def test_a_correction_follows_points_that_were_taken_over():
    game = play(start("mcr"), win("S", "E", total=8))
    game.substitute("S", "Flo", take_over=True), game.draw(), game.substitute("Flo", "Gil", take_over=True)
    before = game.show()
    assert "took over S's points" in game.correct(1, win("E", "S", total=8))["notes"][0]["text"]
    assert reimported(game).totals == {"E": 32, "S": 0, "W": -8, "N": -8, "Flo": 0, "Gil": -16}
    game.undo()
    assert reimported(game).show() == before


def test_after_a_change_of_seats_the_round_has_as_many_deals_to_go():
    game = play(start("mcr"), draw())
    game.reseat("W,E,N,S")
    assert table(game) == (["W", "E", "N", "S"], [], "W")
    game, dealt = reimported(game), []
    for _ in range(8):
        dealt.append((game.dealer, game.show()["round"]))
        game.draw()
    assert dealt == [("W", 1), ("E", 1), ("N", 1), ("S", 2), ("W", 2), ("E", 2), ("N", 2), ("S", 3)]


@pytest.mark.parametrize(
    ("players", "id"), [("W,E,N", "player_count"), ("W,E,N,Zed", "unknown_player"), ("W,E,N,w", "wrong_value")]
)
def test_a_change_of_seats_names_each_player_once(players, id):
    refused(start("mcr"), {"kind": "reseat", "players": players}, id)


@pytest.mark.parametrize(
    "entry",
    [{"kind": "reseat", "players": "S,E,W,N"}, {"kind": "join", "newcomer": "Flo"}, {"kind": "leave", "player": "S"}],
)
def test_nobody_moves_in_mid_hand(entry):
    refused(play(start("sichuan"), win("S", "E", total=1)), entry, "hand_in_play")


def test_a_dealer_who_loses_the_deal_gives_the_seat_to_whoever_has_waited_longest():
    game = play(start("hongkong", "A,B,C,D,E,F"), win("A", total=3))
    assert table(game) == (["A", "B", "C", "D"], ["E", "F"], "A")
    refused(game, win("E", total=3), "unknown_player")
    assert game.record(win("C", total=3))["payments"]["E"] == 0
    assert table(game) == (["E", "B", "C", "D"], ["F", "A"], "B")
    game = play(reimported(game), win("E", total=3), win("E", total=3), win("E", total=3))
    assert (table(game), game.show()["round"]) == ((["E", "F", "A", "B"], ["C", "D"], "E"), 2)
    assert sum(game.totals.values()) == 0


def test_turns_can_be_taken_by_hand_too():
    game = start("mcr", "A,B,C,D,E,F")
    game.substitute("C", "f")
    assert table(game) == (["A", "B", "F", "D"], ["E", "C"], "A")
    game.reseat("C,A,B,D")
    assert table(reimported(game)) == (["C", "A", "B", "D"], ["E", "F"], "C")


def test_mhing_seats_everyone_and_no_table_takes_a_crowd():
    assert table(start("mhing", "A,B,C,D,E")) == (list("ABCDE"), [], "A")
    for rules, count in (("mhing", 7), ("mcr", 13)):
        with pytest.raises(TilesightError) as caught:
            start(rules, list(map(str, range(count))))
        assert caught.value.id == "player_count"


def test_people_come_late_and_go_early():
    game = play(start("red", "A,B,C"), {"kind": "join", "newcomer": "D"}, {"kind": "join", "newcomer": "E"})
    assert table(game) == (["A", "B", "C", "D"], ["E"], "A")
    play(game, {"kind": "leave", "player": "B"}, {"kind": "leave", "player": "A"}, {"kind": "leave", "player": "D"})
    assert table(reimported(game)) == (["E", "C"], [], "E")
    refused(game, {"kind": "leave", "player": "C"}, "player_count")
    refused(game, {"kind": "leave", "player": "A"}, "has_left")
    refused(game, {"kind": "join", "newcomer": "c"}, "wrong_name")
    assert table(play(game, {"kind": "join", "newcomer": "a"})) == (["E", "C", "A"], [], "E")


def test_a_hand_keeps_its_people_when_the_entry_that_brought_one_is_deleted_later():
    game = Game("mhing", "A,B,C")
    game.join("D")
    play(game, draw(), {"kind": "reseat", "players": "D,C,B,A"}, {"kind": "deal", "dealer": "C"})
    game.rename("D", "Di")
    assert "really" in game.delete(1)["notes"][0]["text"]
    game.delete(4)
    assert table(game) == (["Di", "C", "B", "A"], [], "Di")
    reimported(game)
