"""What goes on from hand to hand: exact points, a pot, repeats, and who has each seat."""

import pytest

from tests.engine.referee.playing import SICHUAN, draw, entries, kong, play, refused, start, totals, win
from tests.toy.installing import install_kitty
from tilesight import Game, TilesightError
from tilesight.engine.referee.ledger import reports, spreadsheet

kitty = pytest.fixture(install_kitty)


def bet(player, points):
    return {"kind": "side_bet", "player": player, "points": points}


def substitute(player, newcomer):
    return {"kind": "substitute", "player": player, "newcomer": newcomer}


def reimported(game):
    copied = Game.from_json(game.to_json())
    assert (copied.show(), copied.to_json()) == (game.show(), game.to_json())
    return copied


def test_tenths_add_up_exactly_beside_a_large_total():
    game = Game("sichuan", "E,S,W,N", options={"base": 0.1}, starting_points={"E": 10**12})
    for _ in range(30):
        play(game, win("E", "S", total=0), draw())
    assert totals(game) == (10**12 + 3, -3, 0, 0)
    assert {type(total) for total in totals(game)} == {int}


@pytest.mark.parametrize("huge", [win("E", "S", total=60, overrule=True), win("E", total=52, overrule=True)])
def test_a_payment_past_the_limit_is_refused_and_half_a_point_stays(huge):
    game = play(start("sichuan", base=0.5), win("E", "S", total=0), draw())
    refused(game, huge, "too_many_points")
    game.record(huge | {"total": 40})
    game.undo()
    assert totals(reimported(game)) == (0.5, -0.5, 0, 0)


def test_a_pot_waits_through_drawn_hands_and_repeats_are_counted(kitty):
    game = play(start("kitty"), bet("E", 2), draw(), bet("W", 0.5), draw())
    shown = reimported(game).show()
    assert (totals(game), shown["pot"], shown["repeats"], shown["dealer"]) == ((-3, 0, -0.5, 0), 2.5, 2, "E")
    game = play(reimported(game), win("S", "N", SICHUAN))
    shown = game.show()
    assert (totals(game), shown["pot"], shown["repeats"], shown["dealer"]) == ((-3, 3.5, -0.5, -1), 0, 0, "S")
    game.undo()
    assert (game.show()["pot"], game.show()["repeats"]) == (2.5, 2)


def test_an_earlier_win_is_corrected_with_the_pot_of_its_time(kitty):
    game = play(start("kitty"), bet("E", 2), draw(), win("S", "N", SICHUAN), bet("W", 7))
    game.correct(3, win("N", "S", SICHUAN))
    assert (totals(game), game.show()["pot"]) == ((-2, -1, -7, 3), 7)


def test_a_leaver_keeps_their_points_and_the_newcomer_takes_the_seat():
    game = play(start("mcr"), win("S", "E", total=8), substitute("S", "Flo"))
    assert (game.show()["players"], game.dealer) == (["E", "Flo", "W", "N"], "Flo")
    refused(game, win("S", "E", total=8), "unknown_player")
    game = play(reimported(game), win("Flo", "W", total=8))
    assert game.totals == {"E": -24, "S": 32, "W": -24, "N": -16, "Flo": 32}
    assert sum(debt["points"] for debt in game.show()["settle_up"]) == 64
    assert reports.chart(game._book)["Flo"] == [0, 0, 32]
    assert spreadsheet.to_csv(game._book).decode().splitlines()[-1].endswith("-24,32,-24,-16,32")


def test_someone_who_comes_back_has_their_own_points_in_any_seat():
    game = play(start("mcr"), win("S", "E", total=8), substitute("S", "Flo"), draw(), substitute("N", "s"))
    game = play(reimported(game), win("S", "E", total=8))
    assert game.show()["players"] == ["E", "Flo", "W", "S"]
    assert game.totals == {"E": -32, "S": 64, "W": -16, "N": -8, "Flo": -8}


def test_an_earlier_hand_is_corrected_with_its_own_players():
    game = play(start("mcr"), win("S", "E", total=8), substitute("S", "Flo"), draw())
    game.correct(1, win("S", "W", total=9))
    assert game.totals == {"E": -8, "S": 33, "W": -17, "N": -8, "Flo": 0}
    with pytest.raises(TilesightError, match="Nobody in this game is called 'Flo'"):
        game.correct(1, win("Flo", "W", total=9))


def test_a_change_of_players_can_be_taken_back_unless_the_hand_depends_on_it():
    game = play(start("mcr"), draw())
    before = game.show()
    play(game, substitute("S", "Flo"), substitute("W", "Gil"))
    game.delete(3)
    assert game.show()["players"] == ["E", "Flo", "W", "N"]
    game.record(kong("Flo", "concealed"))
    with pytest.raises(TilesightError, match="could not stand"):
        game.delete(2)
    for _ in range(4):
        game.undo()
    assert game.show() == before


def test_a_change_of_players_is_refused_in_mid_hand_or_for_a_name_in_use():
    refused(start("mcr"), substitute("S", "w"), "wrong_name")
    refused(play(start("mcr"), kong("E", "concealed")), substitute("S", "Flo"), "hand_in_play")
    refused(start("mcr"), {"kind": "hand", "entries": [substitute("S", "Flo"), win("S", total=8)]}, "unknown_player")


def test_a_leaver_can_still_have_points_adjusted():
    game = play(start("mcr"), substitute("S", "Flo"), {"kind": "adjust", "points": {"S": 2, "Flo": -2}, "reason": "x"})
    assert entries(reimported(game))[-1]["payments"] == {"E": 0, "S": 2, "W": 0, "N": 0, "Flo": -2}


def test_the_last_word_on_who_deals_stands():
    game = play(start("sichuan"), kong("E", "added"), {"kind": "hand", "entries": [{"kind": "deal", "dealer": "W"}]})
    assert play(game, {"kind": "deal", "dealer": "N"}).dealer == "N"
