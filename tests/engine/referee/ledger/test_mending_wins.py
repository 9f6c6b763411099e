"""Wins that were forgotten or misentered, in a hand that went on: no refusal may point to a step that fails too."""

import pytest

from tests.engine.referee.playing import SICHUAN, draw, entries, kong, play, refused, start, totals, win

HANDS = {"E": "ready:1", "S": "not_ready", "W": "not_ready", "N": "ready:0"}


def hands_of(players):
    return draw(**{player: HANDS[player] for player in players})


def as_if(game, *played, **options):
    """The game stands as one in which these were recorded in the first place."""
    right = play(start(game.show()["rules"]["id"], **options), *played)
    assert (totals(game), game.dealer) == (totals(right), right.dealer)
    assert [entry["kind"] for entry in entries(game)] == [entry["kind"] for entry in entries(right)]


def test_a_drawn_sichuan_hand_is_given_a_winner():
    game = play(start("sichuan"), hands_of("ESWN"))
    game.record(win("S", "W", total=2), hand=1)
    as_if(game, win("S", "W", total=2), hands_of("EWN"))


@pytest.mark.parametrize("rules", ["jinzhou", "hongkong", "changchun"])
def test_a_win_that_ends_the_hand_replaces_its_draw(rules):
    game = play(start(rules), draw())
    assert [entry["kind"] for entry in game.record(win("S", "W", total=4), hand=1)["removed"]] == ["draw"]
    as_if(game, win("S", "W", total=4))


def test_a_forgotten_third_win_replaces_the_draw_and_keeps_the_kong_that_it_showed():
    wins, shown = [win("S", "W", total=1), win("W", "E", total=1)], "(1111m)234m567m22p34p"
    told = [{"tile": "1m", "after_wins": 2}]
    game = play(start("sichuan"), *wins, draw(E=shown, N="not_ready") | {"kongs": told})
    game.record(win("N", "E", total=0), hand=1)
    as_if(game, *wins, kong("E", "concealed", "1m"), win("N", "E", total=0))
    game.delete(entries(game)[2]["id"])


def test_a_draw_whose_winner_is_deleted_waits_for_that_players_hand():
    game = play(start("sichuan"), win("S", "W", total=2), hands_of("EWN"))
    assert "S's hand was not given" in game.delete(1)["added"][0]["notes"][0]["text"]
    assert totals(game) == (0, 0, 0, 0)
    game.correct(2, hands_of("ESWN"))
    as_if(game, hands_of("ESWN"))


def test_a_forgotten_win_goes_before_its_discarder_left():
    game = play(start("sichuan"), win("S", total=1), draw())
    game.record(win("N", "S", total=1), hand=1)
    as_if(game, win("N", "S", total=1), win("S", total=1), draw())


def test_a_forgotten_win_offers_each_earlier_place_that_pays_differently():
    played = [kong("E", "concealed"), win("S", "W", total=1), draw()]
    game, forgotten = play(start("sichuan"), *played), win("N", total=1)
    (offer,) = game.record(forgotten, hand=1, preview=True)["offers"]
    assert [answer["flag"] for answer in offer["answers"]] == ["--before 2", "--before 1"]
    game.record(offer["answers"][1]["entry"], hand=1)
    as_if(game, forgotten, *played)
    assert "before" not in entries(game)[0]["entry"]
    game.correct(4, forgotten | {"before": 2})
    as_if(game, played[0], forgotten, *played[1:])
    refused(game, win("W", "E", total=1, before=3), "unknown_entry", hand=1)


def test_a_forgotten_win_on_a_shared_discard_goes_beside_the_first():
    first, rest = win("S", "W", total=1), [kong("E", "concealed"), draw()]
    game, shared = play(start("sichuan"), first, *rest), win("N", "W", total=1, same_discard=True)
    game.record(shared, hand=1)
    as_if(game, first, shared, *rest)


@pytest.mark.parametrize("id", [1, 3])
def test_either_of_two_wins_may_become_one_on_the_others_discard(id):
    wins, between = {1: win("S", "W", total=1), 3: win("N", "W", total=2)}, kong("E", "concealed")
    game, shared = play(start("sichuan"), wins[1], between, wins[3], draw()), wins[id] | {"same_discard": True}
    game.correct(id, shared)
    as_if(game, *([wins[1], shared, between] if id == 3 else [between, wins[3], shared]), draw())


def shared_discard(hand=None):
    worth = {"hand": hand} if hand else {"total": 0}
    return play(start("sichuan"), win("S", "W", **worth), win("N", "W", same_discard=True, **worth), draw())


def test_those_who_shared_a_discard_follow_its_correction():
    game = shared_discard()
    game.correct(1, win("S", "E", total=0))
    assert totals(game) == (-2, 1, 0, 1)
    game.correct(1, win("S", total=0))
    as_if(game, win("S", total=0), win("N", "E", total=0), draw())


def test_the_first_of_two_on_one_discard_may_be_deleted():
    game = shared_discard()
    game.delete(1)
    as_if(game, win("N", "W", total=0), draw())


def test_the_tile_of_a_shared_discard_is_mended_one_hand_at_a_time():
    game, other = shared_discard(SICHUAN), SICHUAN.replace("+4p", "+1p")
    assert "check the winning tile" in game.correct(1, win("S", "W", other))["added"][1]["notes"][0]["text"]
    assert not game.correct(2, win("N", "W", other, same_discard=True))["added"][0]["notes"]


def test_a_second_win_without_tiles_asks_whether_it_was_on_the_same_discard():
    game = play(start("sichuan"), win("S", "W", total=1))
    assert not game.record(win("N", "E", total=1), preview=True)["asks"]
    (ask,) = game.record(win("N", "W", total=1), preview=True)["asks"]
    for answer, dealer in zip(ask["answers"], "WS", strict=True):
        assert not game.record(answer["entry"])["asks"]
        assert play(game, draw()).dealer == dealer
        game.undo()
        game.undo()


def test_several_forgotten_entries_join_a_hand_that_has_ended():
    forgotten = [kong("E", "concealed"), win("S", "W", total=1)]
    game = play(start("sichuan"), win("N", "W", total=1), draw())
    game.record({"kind": "hand", "entries": forgotten}, hand=1)
    as_if(game, win("N", "W", total=1), *forgotten, draw())
