"""One scripted game for each rule set, from the first deal to settling up."""

import pytest

from tests.engine.referee.playing import NORTHEAST, SICHUAN, draw, kong, play, refused, start, totals, win
from tilesight import Game

SEATS = "ESWN"


def test_sichuan_until_the_table_stops():
    game = start("sichuan")
    play(game, kong("E", "concealed"), win("S", "W", SICHUAN), win("N", None, SICHUAN), win("E", "W", total=2))
    assert (totals(game), game.dealer) == ((8, -1, -9, 2), "S")
    play(game, win("E", "N", total=0), win("S", total=1, same_discard=True) | {"self_draw": False})
    play(game, draw(W="ready:3", N="not_ready"))
    assert (totals(game), game.dealer) == ((9, 1, -1, -9), "N")
    play(game, draw(E="pig", S="pig", W="not_ready", N="not_ready"), {"kind": "end"})
    shown = game.show()
    assert (totals(game), shown["over"], shown["dealer"]) == ((-23, -31, 31, 23), True, "N")
    assert shown["settle_up"] == [{"from": "E", "to": "N", "points": 23}, {"from": "S", "to": "W", "points": 31}]


def play_out_rounds(game, hand, first=0):
    """The player after the dealer wins on the next one's discard, until the match ends. Returns the hands played."""
    played = first
    while not game.show()["over"]:
        dealer = SEATS.index(game.dealer)
        assert (dealer, game.show()["round"]) == (played % 4, played // 4 + 1)
        game.record(win(SEATS[(dealer + 1) % 4], SEATS[(dealer + 2) % 4], hand))
        played += 1
    return played


def test_changchun_for_four_rounds():
    game = play(start("changchun"), {"kind": "ready", "player": "E"}, win("E", "N", NORTHEAST))
    assert (totals(game), game.dealer) == ((8, 0, 0, -8), "E")
    assert play_out_rounds(game, NORTHEAST) == 16
    assert totals(game) == (8, 0, 0, -8)
    refused(game, draw(), "game_over")


def test_jinzhou_for_four_rounds():
    game = play(start("jinzhou"), {"kind": "follow"}, kong("S", "W", "7z"), draw())
    assert (totals(game), game.dealer) == ((-24, 32, -16, 8), "E")
    assert play_out_rounds(game, NORTHEAST) == 16
    assert totals(game) == (-24, 32, -16, 8)
    assert len(game.show()["settle_up"]) == 3


def test_mcr_passes_the_deal_even_when_the_dealer_wins():
    game = play(start("mcr"), win("E", "S", total=11))
    assert (totals(game), game.dealer) == ((35, -19, -8, -8), "S")
    assert play_out_rounds(game, "[123m][456m][789m]11s23p+4p", first=1) == 16
    # A pure straight and all chows are 18. Four rounds of that would cancel out, so only the first hand's lack shows.
    assert totals(game) == (35 + 8, -19 - 42, -8 + 26, -8 + 8)


def test_hongkong_moves_the_seat_and_round_winds():
    hand = "[222z]234p567p99p88p+8p"
    game = start("hongkong", rounds=2, bonus_tiles="off")
    faan = []
    play(game, draw(), win("E", "S", total=3), {"kind": "false_win", "player": "N"})
    assert game.dealer == "E"
    while not game.show()["over"]:
        winner = "N" if game.dealer != "N" else "E"
        faan.append(game.record(win(winner, game.dealer, hand))["added"][0]["result"]["total"])
    # A pung of South is North's seat wind when West deals, East's when North does, and the second round's wind.
    assert faan == [3, 3, 4, 4, 4, 4, 5, 5]
    assert sum(totals(game)) == 0


def test_classic_mhing_for_six_ends_at_500():
    game = start("mhing", list("ABCDEF"), preset="classic")
    play(game, win("F", "A", "[555z][666z]777z111z2p+2p"), draw(), win("B", None, "[123m]567p999s34s44z+5s"))
    assert (totals(game), game.dealer, game.show()["over"]) == ((0, 0, 0, 0, 0, 256), "D", False)
    shown = play(game, win("F", "B", "[234m]234m234p23s11p+4s")).show()
    assert (shown["over"], shown["standings"][0], shown["settle_up"]) == (
        True,
        {"place": 1, "player": "F", "total": 512},
        None,
    )


def test_mhing_for_two_over_a_fixed_number_of_hands_can_tie():
    shown = play(start("mhing", ["A", "B"], hands=2), win("A", "B", total=3), win("B", total=3)).show()
    assert (shown["over"], [row["place"] for row in shown["standings"]]) == (True, [1, 1])


def test_red_for_two_to_300_and_beyond():
    game = start("red", ["A", "B"])
    play(game, win("A", "B", "112233456789s5s+5s"), draw(), win("B", None, "[222m][777m]111z666z5m+5m"))
    assert (totals(game), game.dealer) == ((256, 64), "B")
    play(game, win("A", "B", "[222m][777m]111z666z5m+5m"))
    assert "A has reached 300" in str(refused(game, draw(), "game_over"))
    play(game, {"kind": "play_on"}, win("B", total=0))
    assert (totals(game), game.show()["over"]) == ((320, 65), False)


@pytest.mark.parametrize(("start_with", "expected"), [(100, (100, 101, 99, 100)), ({"W": 7}, (0, 1, 6, 0))])
def test_starting_points_count_in_totals_but_not_in_settling_up(start_with, expected):
    game = play(Game("sichuan", "E,S,W,N", starting_points=start_with), win("S", "W", SICHUAN))
    assert totals(game) == expected
    assert game.show()["settle_up"] == [{"from": "W", "to": "S", "points": 1}]
