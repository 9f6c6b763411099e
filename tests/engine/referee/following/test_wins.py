"""Wins and their facts. Each is set beside what `score` gives when it is told everything."""

from dataclasses import replace

import pytest

import tilesight
from tests.engine.referee.following.table import E, N, S, Table, W, Ways, tiles
from tilesight.engine.referee.following.logs import Log
from tilesight.engine.scoring.games import game_class
from tilesight.engine.tiles.sights import Change


def assert_paid(table, game, hand, **told):
    verdict = tilesight.score(hand, game, **told)
    win = table.said("win")[-1]
    assert verdict.win
    assert (win["sure"], win["seat"], win["from"]) == (True, told["winner"], told.get("discarder"))
    assert (win["hand"], win["payments"]) == (str(verdict.hand), verdict.payments)
    assert [each["id"] for each in win["patterns"]] == [each.id for each in verdict.patterns]
    assert not table.said("question", "foul")


@pytest.mark.parametrize("ways", [Ways(), Ways(fetches_win=False), Ways(claim="at_once", winning_tile="sorted")])
def test_a_win_on_a_discard_has_the_sets_that_were_claimed(ways):
    table = Table("mcr", ways)
    table.play("1z3m")
    table.claim(W, "12m")
    table.discard(W, "2z")
    table.play("3z4s", N)
    table.win_on_discard(W, "456789m23s99p")
    assert_paid(table, "mcr", "[123m]456789m23s99p+4s", winner="W", discarder="E")
    assert table.moves()[-1] == "E discard 4s"


@pytest.mark.parametrize("winning_tile", ["apart", "end"])
def test_a_self_draw_knows_its_tile_by_where_it_lies(winning_tile):
    table = Table("mcr", Ways(winning_tile=winning_tile))
    table.play("12345z")
    table.self_draw(S, "123456789m24s99p", "3s")
    assert_paid(table, "mcr", "123456789m24s99p+3s", winner="S", self_draw=True)


def test_the_winning_tile_is_asked_for_where_it_is_sorted_in_and_matters():
    table = Table("mcr", Ways(winning_tile="sorted"))
    table.play("12345z")
    table.self_draw(S, "123456789m24s99p", "3s")
    table.wait(4)
    [question] = table.said("question")
    assert (question["text"], table.said("win")[0]["sure"]) == ("Which tile won?", False)
    table.answer("3s")
    verdict = tilesight.score("123456789m24s99p+3s", "mcr", self_draw=True)
    assert [(win["sure"], win["payments"]) for win in table.said("win")] == [(True, verdict.payments)]


def test_a_self_draw_of_the_tile_just_discarded_is_still_a_self_draw():
    table = Table("mcr", Ways(fetches_win=False))
    table.play("1234z3s")
    table.self_draw(S, "123456789m24s99p", "3s")
    assert_paid(table, "mcr", "123456789m24s99p+3s", winner="S", self_draw=True)


def test_a_doubtful_tile_is_asked_about_only_if_it_changes_the_pay():
    for other, questions in (("3z", 0), ("1s", 1)):
        table = Table("mcr")
        table.play("12456z9p")
        table.win_on_discard(N, "123456789m9p234s", doubtful={"4s": other})
        table.wait(4)
        assert len(table.said("question")) == questions
        assert table.said("win")[0]["sure"] == (not questions)


def test_the_wish_for_a_win_chooses_no_reading():
    table = Table("mcr")
    table.play("12456z9p")
    table.win_on_discard(N, "123456789m9p236s", doubtful={"6s": "4s"})
    table.wait(4)
    assert [event["sure"] for event in table.said("win", "question")] == [False, False]


def test_flowers_count_and_two_that_read_alike_need_no_question():
    table = Table("mcr")
    table.flower(S, "3f")
    table.flower(S, "3f")
    table.play("12345z")
    table.self_draw(S, "123456789m24s99p", "3s")
    [win] = table.said("win", "question")
    assert win["payments"] == tilesight.score("123456789m24s99p34f+3s", "mcr", self_draw=True).payments


def test_a_win_on_a_kongs_replacement_blooms():
    table = Table("mcr")
    table.play("12345z")
    table.draw(S)
    table.concealed_kong(S, "5p")
    table.self_draw(S, "123456m24s99p", "3s")
    assert_paid(table, "mcr", "(5555p)123456m24s99p+3s", winner="S", self_draw=True, facts={"kong_bloom": True})


def test_a_kong_that_stays_face_down_is_asked_about():
    table = Table("mcr", Ways(kong_faces=0))
    table.play("12345z")
    table.draw(S)
    table.concealed_kong(S, "5p")
    table.self_draw(S, "123456m24s99p", "3s")
    table.wait(4)
    assert [event["sure"] for event in table.said("win", "question")] == [False, False]


def test_a_kong_that_is_turned_over_needs_no_question():
    table = Table("mcr", Ways(kong_faces=0))
    table.play("12345z")
    table.draw(S)
    table.concealed_kong(S, "5p")
    table.turn(S, "6z")
    table.play("7z3s", W)
    table.win_on_discard(S, "123456789m3s")
    [backs] = table.sets[S]
    table.reach(S, [replace(each, key=next(table.keys), tile=tiles("5p")[0]) for each in backs], backs)
    assert_paid(table, "mcr", "(5555p)123456789m3s+3s", winner="S", discarder="N")


def test_a_kong_whose_backs_go_unseen_still_counts():
    table = Table("mcr")
    table.play("12345z")
    table.draw(S)
    table.lay(S, "5p")
    table.turn(S, "6z")
    table.play("7z3s", W)
    table.win_on_discard(S, "123456789m3s")
    assert "S kong 5p" in table.moves()
    assert_paid(table, "mcr", "(5555p)123456789m3s+3s", winner="S", discarder="N")


def test_faces_that_are_only_imagined_change_no_win():
    table = Table("sichuan")
    for tile in ("1s", "8s"):
        table.play("2345s")
        table.look([Change("came", ghost := table.new(N, *tiles(tile), 3, 14, sure=False), table.time)])
        table.look([Change("went", ghost, table.time)])
    table.play("7s3p")
    table.win_on_discard(N, "123456789m24p99p")
    assert_paid(table, "sichuan", "123456789m24p99p+3p", winner="N", discarder="S")


def test_a_hand_may_be_laid_down_a_few_tiles_at_a_time():
    table = Table("mcr", Ways(fetches_win=False))
    table.play("12345z9s")
    row = [table.new(N, tile, n * 1.02 - 7, 14.5) for n, tile in enumerate(tiles("111123m456p456s9s"))]
    for part in (row[:4], row[4:7], row[7:9], row[9:]):
        table.reach(N, part)
    assert table.moves()[-1] == "S discard 9s"
    assert_paid(table, "mcr", "111123m456p4569s+9s", winner="N", discarder="S")


def test_later_sichuan_wins_wait_for_a_hand_that_could_not_be_read():
    table = Table("sichuan")
    table.play("12345s3p")
    table.win_on_discard(N, "12345678m24p99p")
    table.wait(4)
    table.play("678s")
    table.turn(E, "9s")
    table.self_draw(S, "111222333m4566m", "6m")
    table.wait(4)
    assert [(win["seat"], win["sure"]) for win in table.said("win")] == [("S", False)]
    assert not table.said("foul")


@pytest.mark.parametrize("fetches", [True, False])
def test_a_kong_can_be_robbed(fetches):
    table = Table("mcr", Ways(fetches_win=fetches))
    table.play("3s")
    table.claim(W, "33s")
    table.discard(W, "1z")
    table.play("234z", N)
    table.draw(W)
    table.add_to_pung(W, "3s")
    table.win_on_discard(N, "123456789m24s99p")
    assert_paid(table, "mcr", "123456789m24s99p+3s", winner="N", discarder="W", facts={"robbing_kong": True})


def test_the_last_copy_is_counted():
    table = Table("mcr")
    table.play("1z333s2z3s")
    table.win_on_discard(N, "123456789m24s99p")
    assert_paid(table, "mcr", "123456789m24s99p+3s", winner="N", discarder="S", facts={"last_copy": True})


def test_first_turn_wins():
    table = Table("hongkong")
    table.show(E, "123456789m24s99p", "3s")
    assert (
        table.said("win")[0]["payments"]
        == (
            tilesight.score("123456789m24s99p+3s", "hongkong", winner="E", self_draw=True, facts={"heavenly_win": True})
        ).payments
    )
    table = Table("hongkong")
    table.discard(E, "3s")
    table.win_on_discard(W, "123456789m24s99p")
    assert_paid(table, "hongkong", "123456789m24s99p+3s", winner="W", discarder="E", facts={"earthly_win": True})


def test_the_last_tile_of_the_wall_is_known_by_counting():
    table = Table("sichuan", Ways(pace=0.6))
    table.play(tiles("123456789s12345p" * 4)[:55])
    table.self_draw(N, "123456789m2399m", "1m")
    assert_paid(table, "sichuan", "123456789m2399m+1m", winner="N", self_draw=True, facts={"last_tile": True})


def test_sichuan_plays_on_without_its_winners():
    table = Table("sichuan")
    table.play("12345s3p")
    table.win_on_discard(N, "123456789m24p99p")
    table.play("678s")
    table.turn(E, "9s")
    table.self_draw(S, "111222333m4566m", "6m")
    assert [win["seat"] for win in table.said("win")] == ["N", "S"]
    assert_paid(table, "sichuan", "111222333m4566m+6m", winner="S", self_draw=True, facts={"already_won": "N"})


@pytest.mark.parametrize("fetches", [True, False])
def test_two_may_win_on_one_sichuan_discard(fetches):
    table = Table("sichuan", Ways(fetches_win=fetches))
    table.play("12345s3p")
    table.win_on_discard(W, "123456789m24p99p")
    table.win_on_discard(N, "123456789s12p88p")
    table.wait(1)
    table.play("67s")
    assert [(win["seat"], win["from"], win["sure"]) for win in table.said("win")] == [
        ("W", "S", True),
        ("N", "S", True),
    ]
    assert table.moves()[-2:] == ["E discard 6s", "S discard 7s"]


def test_jinzhou_knows_who_is_still_closed():
    table = Table("jinzhou")
    table.play("1p")
    table.claim(W, "11p")
    table.discard(W, "2p")
    table.claim(E, "22p")
    table.discard(E, "3p")
    table.play("78m3s", S)
    table.win_on_discard(W, "123m456p24s99p")
    assert_paid(table, "jinzhou", "[111p]123m456p24s99p+3s", winner="W", discarder="N", facts={"closed": "S,N"})


def test_changchun_sees_eggs_and_asks_what_was_only_spoken():
    table = Table("changchun")
    table.lay(E, "567z")
    table.discard(E, "1z")
    table.play("2z", S)
    table.claim(E, "22z")
    table.discard(E, "3z")
    table.play("4z1z3s", S)
    table.win_on_discard(E, "123m24s99p")
    table.wait(4)
    assert [(egg["seat"], egg["tiles"]) for egg in table.said("egg")] == [("E", ["5z", "6z", "7z"])]
    [win], [question] = table.said("win"), table.said("question")
    assert (win["hand"], win["sure"]) == ("[222z]{567z}123m99p24s+3s", False)
    assert "eclared" in question["text"]


def test_a_taiwanese_hand_has_seventeen_tiles():
    table = Table("taiwan")
    table.play("12345z3s")
    table.win_on_discard(N, "123456789m456p24s99p")
    assert_paid(table, "taiwan", "123456789m456p24s99p+3s", winner="N", discarder="S")


def test_the_deal_and_the_round_are_those_given():
    table = Table(Log.for_rules(game_class("mcr")(), 4, dealer=W, round=S))
    table.play("14567z3s", W)
    table.win_on_discard(E, "123456m24s99p333z")
    table.wait(4)
    assert table.said("foul")[0]["reason"] == "false_win"


def test_the_next_hand_has_the_next_dealer():
    table = Table("mcr")
    table.play("12345z")
    table.self_draw(S, "123456789m24s99p", "3s")
    table.mix()
    table.play("13456z", S)
    table.self_draw(W, "123456m24s99p222z", "3s")
    assert_paid(table, "mcr", "123456m24s99p222z+3s", winner="W", dealer="S", self_draw=True)


def test_a_plainly_read_tile_is_not_asked_about_along_with_another_doubt():
    table = Table("mcr")
    table.play("12456z")
    row = [table.new(N, tile, n - 7, 14.5) for n, tile in enumerate(tiles("123456789m234s99p"))]
    row[11] = replace(row[11], others=tuple(tiles("1s")))
    table.reach(N, row)
    table.wait(4)
    table.answer("by self-draw")
    while len(table.said("question")) > len(table.said("closed")):
        table.answer(table.said("question")[-1]["answers"][0])
    assert not [event for event in table.said("question") if "was read as" in event["text"]]
    assert table.said("win")[0]["sure"]
