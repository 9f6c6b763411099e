"""A camera and the players keep one game between them, and nothing is recorded twice."""

from dataclasses import replace
from random import Random

import pytest

import tilesight
from tests.engine.referee.following.acting import act_out, any_ways
from tests.engine.referee.following.table import E, N, S, Table, W, Ways, tiles
from tilesight import TilesightError
from tilesight.app.services.following.setting_up import log_of_game
from tilesight.app.services.games import keeping, recording
from tilesight.app.services.games.recording import Action
from tilesight.engine.scoring.games import game_class
from training.evaluation.events import tally
from training.films.bots import play_hand

PLAYERS = ("Ann", "Bo", "Cy", "Di")
HAND = "123456789m24s99p+3s"
WIN = {"kind": "win", "winner": "Di", "from": "Bo", "hand": HAND}


class Evening(Table):
    def __init__(self, folder, game="mcr", ways=None, **options):
        self.store = keeping.GameStore(folder)
        keeping.keep(self.store, "g", keeping.set_up(game_class(game)(options), PLAYERS, 0)[0])
        super().__init__(self.log(), ways)

    def log(self):
        return log_of_game(self.store, "g")

    def by_hand(self, entry=None, do="record"):
        recording.act(self.store, "g", Action(do, entry))
        self.wait(1.2)

    def entries(self):
        with self.store.reading("g") as book:
            return [[(each.kind, each.said.get("winner")) for each in hand.records] for hand in book.hands]

    def totals(self):
        return keeping.scoreboard(self.store, "g")["totals"]

    def di_wins(self, first=E):
        self.play("12345z3s", first)
        self.win_on_discard((first + 3) % 4, "123456789m24s99p")
        self.wait(1)


def test_a_sure_win_is_recorded_and_so_is_the_next(tmp_path):
    table = Evening(tmp_path)
    table.di_wins()
    paid = tilesight.score(HAND, "mcr", winner="N", discarder="S").payments
    assert list(table.totals().values()) == list(paid.values())
    assert table.said("win")[0]["entry"] == 1
    table.mix()
    table.di_wins(S)
    assert table.entries() == [[("win", "Di")], [("win", "Ann")]]


@pytest.mark.parametrize("told", [{"hand": HAND}, {"hand": None, "total": 20}, {"winner": "di"}])
def test_a_player_cannot_enter_the_cameras_win_again(tmp_path, told):
    table = Evening(tmp_path)
    table.di_wins()
    with pytest.raises(TilesightError) as refused:
        table.by_hand(WIN | told)
    assert refused.value.id == "already_recorded"
    assert table.entries() == [[("win", "Di")]]


@pytest.mark.parametrize("winner", ["Di", "Cy"])
def test_the_camera_leaves_alone_a_hand_that_a_player_entered_first(tmp_path, winner):
    table = Evening(tmp_path)
    table.play("12345z3s")
    table.by_hand(WIN | {"winner": winner})
    table.win_on_discard(N, "123456789m24s99p")
    table.wait(2)
    table.mix()
    table.di_wins(S)
    assert table.entries() == [[("win", winner)], [("win", "Ann")]]
    assert not table.said("question")


def test_a_win_that_is_undone_stays_undone_and_can_be_entered_by_hand(tmp_path):
    table = Evening(tmp_path)
    table.di_wins()
    table.by_hand(do="undo")
    table.show(E, "1479m258p369s145z")
    table.wait(10)
    assert table.entries() == []
    table.by_hand(WIN | {"from": "Cy"})
    table.mix()
    assert table.entries() == [[("win", "Di")]]
    assert not table.said("question")


@pytest.mark.parametrize("after_mixing", [False, True])
def test_nothing_is_paid_until_the_question_is_answered(tmp_path, after_mixing):
    table = Evening(tmp_path, ways=Ways(winning_tile="sorted"))
    table.play("12345z")
    table.self_draw(S, "123456789m24s99p", "3s")
    table.wait(4)
    if after_mixing:
        table.mix()
        table.play("123z", S)
    assert table.entries() == []
    table.answer("3s")
    assert table.entries() == [[("win", "Bo")]]
    with pytest.raises(TilesightError) as refused:
        table.answer("3s")
    assert refused.value.id == "already_settled"
    if after_mixing:
        table.play("45z3s", E)
        table.win_on_discard(E, "123456789m24s99p")
        assert table.entries() == [[("win", "Bo")], [("win", "Ann")]]


def test_an_entry_by_hand_closes_the_question(tmp_path):
    table = Evening(tmp_path, ways=Ways(winning_tile="sorted"))
    table.play("12345z")
    table.self_draw(S, "123456789m24s99p", "3s")
    table.wait(4)
    table.by_hand({"kind": "win", "winner": "Bo", "self_draw": True, "hand": HAND})
    assert [event["of"] for event in table.said("closed")] == [table.said("question")[0]["id"]]
    assert table.entries() == [[("win", "Bo")]]


def test_a_question_that_nobody_answers_does_not_stop_the_next_hand(tmp_path):
    table = Evening(tmp_path, ways=Ways(winning_tile="sorted"))
    table.play("12345z")
    table.self_draw(S, "123456789m24s99p", "3s")
    table.wait(4)
    table.mix()
    table.di_wins(S)
    assert table.entries() == [[("deal", None), ("win", "Ann")]]


def test_kongs_are_paid_once_whoever_enters_them(tmp_path):
    table = Evening(tmp_path, "sichuan")
    table.play("1s")
    table.claim(W, "111s")
    table.turn(W, "2s")
    with pytest.raises(TilesightError):
        table.by_hand({"kind": "kong", "player": "Cy", "from": "Ann"})
    table.by_hand({"kind": "kong", "player": "Di", "how": "concealed"})
    table.draw(N)
    table.concealed_kong(N, "9m")
    table.turn(N, "3s")
    assert table.entries() == [[("kong", None), ("kong", None)]]
    assert table.totals() == {"Ann": -4, "Bo": -2, "Cy": 0, "Di": 6}


def test_a_wall_that_runs_out_is_a_draw(tmp_path):
    table = Evening(tmp_path, ways=Ways(pace=0.6, loose=True))
    table.play(tiles("123456789m123456789p123s" * 4))
    table.wait(2)
    table.mix()
    assert table.entries() == [[("draw", None)]]


def test_a_hand_that_just_stops_is_asked_about(tmp_path):
    table = Evening(tmp_path)
    table.play("123456789m")
    table.mix()
    assert table.entries() == []
    table.answer("Yes")
    assert table.entries() == [[("draw", None)]]


@pytest.mark.parametrize("told", [None, {"hand": None, "total": 20}])
def test_a_restart_leaves_alone_a_win_that_is_recorded_and_still_lies_there(tmp_path, told):
    table = Evening(tmp_path)
    table.play("12345z3s")
    if told:
        table.by_hand(WIN | told)
    table.win_on_discard(N, "123456789m24s99p")
    table.restart(table.log())
    table.wait(5)
    table.mix()
    table.di_wins(S)
    assert not table.said("question", "not_recorded")
    assert table.entries() == [[("win", "Di")], [("win", "Ann")]]


def test_a_win_that_is_found_lying_is_asked_about_even_after_the_mixing(tmp_path):
    table = Evening(tmp_path)
    table.di_wins()
    table.by_hand(do="undo")
    table.restart(table.log())
    table.wait(5)
    table.mix()
    assert [event["text"] for event in table.said("question")] == ["How did Di win?"]
    assert not table.said("closed")


def test_starting_in_mid_hand_finds_the_sets_and_pays_a_plain_win(tmp_path):
    table = Evening(tmp_path)
    table.play("1z3m")
    table.claim(W, "12m")
    table.discard(W, "2z")
    table.play("345z", N)
    table.restart(table.log())
    table.play("67z4s", W)
    table.win_on_discard(W, "456789m23s99p")
    assert table.said("lost_track")[0]["reason"] == "mid_hand"
    paid = tilesight.score("[123m]456789m23s99p+4s", "mcr", winner="W", discarder="E").payments
    assert list(table.totals().values()) == list(paid.values())


def test_a_win_in_the_dark_is_never_guessed_and_the_next_hand_is_followed(tmp_path):
    table = Evening(tmp_path)
    table.play("1234z")
    table.lose_sight("too_dark")
    table.di_wins()
    table.by_hand(WIN)
    table.mix()
    table.regain_sight()
    table.wait(2)
    table.di_wins(S)
    assert table.entries() == [[("win", "Di")], [("win", "Ann")]]


def test_a_dealer_other_than_the_games_is_asked_about(tmp_path):
    table = Evening(tmp_path)
    table.di_wins(W)
    assert (table.entries(), table.said("question")[0]["text"]) == ([], "Who dealt this hand?")
    table.answer("Cy")
    assert table.entries() == [[("deal", None), ("win", "Bo")]]


def test_following_the_dealer_is_paid_in_jinzhou(tmp_path):
    table = Evening(tmp_path, "jinzhou", follow_dealer=True)
    table.play("1111p2m")
    assert table.entries() == [[("follow", None)]]


def test_after_a_change_of_seats_the_dealer_shows_who_sits_where(tmp_path):
    table = Evening(tmp_path)
    table.di_wins()
    table.mix()
    table.by_hand({"kind": "reseat", "players": ["Cy", "Ann", "Di", "Bo"]})
    table.sides = (1, 2, 3, 0)
    table.di_wins()
    table.mix()
    table.di_wins(S)
    assert [hand[-1] for hand in table.entries()] == [("win", "Di"), ("win", "Bo"), ("win", "Cy")]
    assert not table.said("question")


@pytest.mark.parametrize("game", ["hongkong", "sichuan"])
def test_an_evening_by_bots_keeps_itself(tmp_path, game):
    rng = Random(2)
    table = Evening(tmp_path, game, replace(any_ways(rng), winning_tile="apart", mixing="scattered"))
    for _ in range(3):
        with table.store.reading("g") as book:
            rules, deal = book.rules, book.play.deal
        table.events, number = [], book.number
        hand = play_hand(rng, rules, PLAYERS.index(deal.dealer), deal.round % 4)
        assert tally(act_out(table, hand), table.events)[1] == []
        winners = [PLAYERS[move.seat] for move in hand.moves if move.kind == "win"]
        assert [winner for _, winner in table.entries()[number - 1] if winner] == winners


def test_a_hand_that_makes_no_sense_is_given_up_and_the_next_is_followed(tmp_path):
    table = Evening(tmp_path)
    table.play("123456m")
    for number in range(30):
        row = [table.new(number % 4, tile, number // 4 * 3 - 11 + n, 14) for n, tile in enumerate(tiles("1p7z"))]
        table.reach(number % 4, row)
        table.play("9s", number)
    assert [event.get("reason") for event in table.said("lost_track")].count("no_sense") == 1
    table.by_hand(WIN)
    table.mix()
    table.di_wins(S)
    assert table.entries() == [[("win", "Di")], [("win", "Ann")]]


@pytest.mark.parametrize("after_mixing", [False, True])
def test_a_win_waits_for_an_unfinished_hand_that_has_entries(tmp_path, after_mixing):
    table = Evening(tmp_path, "hongkong")
    table.play("123456789m")
    table.by_hand({"kind": "kong", "player": "Di", "how": "concealed"})
    table.mix()
    table.play("12345z3m")
    table.win_on_discard(N, "123456789m24m99m")
    table.wait(1)
    assert [event["reason"] for event in table.said("not_recorded")] == ["last_hand_open"]
    if after_mixing:
        table.mix()
    table.by_hand({"kind": "draw"})
    table.wait(2)
    assert table.entries() == [[("kong", None), ("draw", None)], [("win", "Di")]]
    if not after_mixing:
        table.mix()
    table.play("12345z3m", S)
    table.win_on_discard(E, "123456789m24m99m")
    assert table.entries()[1:] == [[("win", "Di")], [("win", "Ann")]]
