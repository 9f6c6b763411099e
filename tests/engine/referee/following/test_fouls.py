"""Fouls and clocks, and what must not be taken for one."""

import pytest

from tests.engine.referee.following.table import E, N, S, Table, W, Ways, tiles


def fouls(table):
    """Even one that was taken back has accused somebody."""
    return [(event["seat"], event["reason"]) for event in table.events if event["event"] == "foul"]


@pytest.mark.parametrize("loose", [False, True])
def test_a_skipped_turn_is_called_once_and_play_follows_the_table(loose):
    table = Table(ways=Ways(loose=loose))
    table.play("12345m")
    table.play("6789m12p", W)
    assert fouls(table) == [("W", "out_of_turn")]
    assert table.said("foul")[0]["of"] == table.said("discard")[5]["id"]
    assert [move[0] for move in table.moves()] == list("ESWNEWNESWN")


def test_a_turn_that_may_have_gone_unseen_is_no_foul():
    table = Table(ways=Ways(loose=True))
    table.play("12345m")
    table.draw(S)
    table.reach(S, stop=1 + 1j)
    table.play("678m", W)
    assert not fouls(table)
    assert [event["seat"] for event in table.said("lost_track")] == ["S"]


def test_nobody_is_accused_of_what_happened_out_of_sight():
    table = Table(ways=Ways(loose=True))
    table.play("12345m")
    table.lose_sight()
    table.play("67m", S)
    table.regain_sight()
    table.play("89m12p", N)
    assert not fouls(table)
    assert [event["event"] for event in table.said("lost_track", "following")][:2] == ["lost_track", "following"]
    assert table.moves()[-4:] == ["N discard 8m", "E discard 9m", "S discard 1p", "W discard 2p"]


@pytest.mark.parametrize(
    ("game", "seat", "own", "reason"),
    [("hongkong", N, "45m", "not_next"), ("sichuan", W, "45m", "no_chows"), ("hongkong", N, "59p", "not_a_set")],
)
@pytest.mark.parametrize("claim", ["fetch", "at_once", "lay_first"])
def test_a_wrong_claim_is_called_once(game, seat, own, reason, claim):
    table = Table(game, Ways(claim=claim))
    table.play("12345s3m")
    table.claim(seat, own)
    table.discard(seat, "6s")
    table.play("789s", seat + 1)
    assert fouls(table) == [("ESWN"[seat], reason)]


def test_only_the_last_discard_can_be_claimed():
    table = Table()
    table.play("12345s")
    table.claim(N, "33s", table.pool[2])
    table.discard(N, "6s")
    table.play("789s")
    assert fouls(table) == [("N", "not_last_discard")]


@pytest.mark.parametrize("faces", [0, 2, 4])
def test_no_kong_on_the_turn_of_a_claim(faces):
    table = Table(ways=Ways(kong_faces=faces))
    table.play("12345s")
    table.claim(N, "55s")
    table.concealed_kong(N, "9m")
    table.turn(N, "6s")
    table.play("789s")
    assert fouls(table) == [("N", "same_turn")]


@pytest.mark.parametrize(("standing", "why"), [("123m456p789s1135z", "no_shape"), ("123m456p789s23s99p", "minimum")])
def test_a_false_win_is_called_with_its_reason(standing, why):
    table = Table("hongkong")
    table.flower(W, "1f")
    table.play("12367z4s")
    table.win_on_discard(W, standing)
    table.wait(1)
    table.show(N, "1199m1199p11992s")
    table.wait(4)
    table.mix()
    assert fouls(table) == [("W", "false_win")]
    assert why in table.said("foul")[0]["why"]
    assert not table.said("win", "draw")


def test_a_doubtful_tile_makes_no_false_win():
    table = Table()
    table.play("12367z4s")
    table.win_on_discard(W, "123m456p789s1135z", doubtful={"3z": "4z"})
    table.wait(5)
    assert not fouls(table)
    assert "enter it by hand" in table.said("question")[0]["text"]


def test_losers_may_show_their_hands():
    table = Table("mcr")
    table.play("12367z4s")
    table.win_on_discard(W, "123456789m23s99p")
    for seat in (N, E, S):
        table.show(seat, "1479m258p369s145z")
    table.wait(5)
    assert not fouls(table)
    assert [event["seat"] for event in table.said("win", "question")] == ["W"]


def test_a_slow_turn_is_said_once_and_is_no_foul():
    table = Table()
    table.play("12m")
    table.wait(20)
    table.play("345m", W)
    [slow] = table.said("slow")
    assert slow["seat"] == "W"
    assert 20 < slow["seconds"] < 23
    assert not fouls(table)


def test_a_call_that_is_dismissed_is_not_made_again():
    table = Table()
    table.play("12345m")
    table.play("6m", W)
    table.wait(1)
    table.hear(table.follower.dismiss(table.said("foul")[0]["id"]))
    table.play("789m", N)
    assert len(fouls(table)) == 1
    assert not table.said("foul")


def test_things_that_look_like_tiles_and_lie_there_from_the_start_hide_no_foul():
    table = Table(ways=Ways(loose=True))
    things = [table.new(W, *tiles("1p"), 0, out, sure=False) for out in (1, 13)]
    table.lying = {each.key: each for each in things}
    table.restart(table.follower.hand.log)
    table.play("12345m")
    table.play("6789m", W)
    assert table.follower.hand.story.from_the_start
    assert fouls(table) == [("W", "out_of_turn")]
