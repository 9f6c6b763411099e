"""Dead hands, penalties that nobody collects, and Chinese Official's false win and change of seats."""

import json

import pytest

from tests.engine.referee.playing import SICHUAN, answers, draw, entries, play, refused, start, totals, win
from tilesight import Game
from tilesight.engine.referee.procedure.legality import against_win
from tilesight.engine.rules import game_names


def dead(player):
    return {"kind": "dead_hand", "player": player}


def false_win(player, **fields):
    return {"kind": "false_win", "player": player, **fields}


def reopened(game):
    return Game.from_json(json.dumps(game.to_json())).show()


@pytest.mark.parametrize("rules", game_names())
def test_a_dead_hand_cannot_win_until_the_next_deal(rules):
    game, worth = play(start(rules), dead("S")), {"total": 8, "overrule": True}
    assert game.show()["marks"]["S"]["text"] == "Dead hand"
    assert "delete entry 1" in str(refused(game, win("S", "W", **worth), "dead_hand"))
    assert against_win(game._book.play, "S", "W", None, None, {}).id == "dead_hand"
    refused(game, dead("S"), "already_dead")
    play(game, win("W", "S", **worth), *[draw()] * (rules == "sichuan"))
    assert game.totals["W"] > game.totals["S"] and not game.show()["marks"]
    play(game, win("S", "W", **worth))
    assert reopened(game) == game.show()


def test_deleting_a_dead_hand_lets_it_win():
    game = play(start("sichuan"), dead("S"))
    game.delete(1)
    assert totals(play(game, win("S", "W", SICHUAN))) == (0, 1, -1, 0)


@pytest.mark.parametrize(("held", "paid"), [("ready:3", 2), ("123m456m789m23p55p", 2), ("123m", 2), ("1m1p1s", 48)])
def test_a_dead_sichuan_hand_is_never_ready_whatever_it_holds(held, paid):
    game = play(start("sichuan"), dead("S"), draw(E="ready:1", S=held, W="not_ready", N="not_ready"))
    assert game.totals["S"] == -paid


def test_a_dead_hand_is_not_offered_as_ready_and_cannot_declare():
    assert list(answers(play(start("sichuan"), dead("S")), draw(E="pig"))) == ["Not ready", "Flower pig"]
    refused(play(start("changchun"), dead("S")), {"kind": "ready", "player": "S"}, "dead_hand")
    refused(play(start("riichi"), dead("S")), {"kind": "riichi", "player": "S"}, "dead_hand")


def test_a_riichi_hand_that_dies_is_not_ready_at_the_draw():
    game = play(start("riichi"), {"kind": "riichi", "player": "S"}, dead("S"))
    assert totals(play(game, draw(E="ready", W="not_ready", N="not_ready"))) == (28000, 23000, 24000, 24000)


def test_a_penalty_lowers_a_total_and_a_place_but_is_not_settled():
    game = play(start("mcr"), win("S", "W", total=8), {"kind": "stake", "stake": 1})
    before = game.show()
    play(game, {"kind": "end"}, {"kind": "penalty", "player": "S", "points": 50, "reason": "late"})
    after = game.show()
    assert totals(game) == (-8, -18, -16, -8)
    assert after["standings"][-1]["player"] == "S"
    assert (after["settle_up"], after["money"]) == (before["settle_up"], before["money"])
    assert entries(game)[-1]["text"] == "S was penalised: late"
    assert reopened(game) == after


@pytest.mark.parametrize("points", [0, -5, "many"])
def test_a_penalty_takes_points_away(points):
    refused(start("mcr"), {"kind": "penalty", "player": "S", "points": points}, "wrong_value")


def test_chinese_officials_false_win_costs_nothing_unless_the_table_chose_that():
    assert totals(play(start("mcr"), false_win("S"), win("S", "W", total=8))) == (-8, 32, -16, -8)


@pytest.mark.parametrize(
    ("said", "each"), [({"fault": "too_few"}, 10), ({"fault": "no_shape"}, 20), ({"penalty": 5}, 5)]
)
def test_the_official_false_win_pays_everyone_and_leaves_the_hand_dead(said, each):
    game = start("mcr", false_win="official")
    assert len(answers(game, false_win("S"))) == 2
    assert totals(play(game, false_win("S", **said))) == (each, -3 * each, each, each)
    refused(game, win("S", "W", total=8), "dead_hand")
    assert (game.show()["hand"], game.dealer) == (1, "E")


def seats_by_round(game):
    seats = []
    for _ in range(4):
        seats.append("".join(game.show()["seats"]))
        play(game, *[draw()] * len(seats[0]))
    return seats


def test_seats_change_after_each_round():
    game = start("mcr", "A,B,C,D", change_seats=True)
    assert seats_by_round(game) == ["ABCD", "BADC", "CDBA", "DCAB"]
    assert game.show()["over"]
    assert reopened(game) == game.show()
    game.undo()
    assert game.show()["counters"][0]["text"] == "Seats this round: D, C, A and B"
    assert seats_by_round(start("mcr", "A,B,C,D")) == ["ABCD"] * 4
    assert seats_by_round(start("mcr", "A,B,C", change_seats=True)) == ["ABC"] * 4


def test_a_seat_wind_goes_by_the_new_seats():
    game = play(start("mcr", "A,B,C,D", change_seats=True), *[draw()] * 4, win("D", "A", "[333z][123m]567m78m44z+9m"))
    assert "seat_wind" in [pattern["id"] for pattern in entries(game)[-1]["result"]["patterns"]]


def test_a_fifth_player_gets_a_turn_after_every_hand_while_seats_change():
    game, waiting = start("mcr", "A,B,C,D,E", change_seats=True), ["E"]
    for _ in range(15):
        dealer = game.dealer
        assert (waiting := play(game, draw()).show()["waiting"]) == [dealer], waiting
