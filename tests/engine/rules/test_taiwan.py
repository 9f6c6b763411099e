"""Taiwanese at the table. Its hands are in examples/taiwan.toml."""

import random

import pytest

from tests.engine.random_hands import disturbed
from tests.engine.referee.playing import draw, play, refused, start, totals, win
from tilesight.engine.referee.ledger.scorebook import Scorebook
from tilesight.engine.referee.procedure.claims import Call, Discard, rule_on_claims
from tilesight.engine.referee.procedure.clocks import Clocks
from tilesight.engine.rules import game
from tilesight.engine.rules.taiwan.shapes import EIGHT_AND_A_HALF
from tilesight.engine.tiles.hand import Hand
from tilesight.engine.tiles.notation import parse_tile
from tilesight.engine.tiles.tile import FACES

NO_TAI = "[123m]456m789p234s78s44z+9s"
THREE_TAI = "123m456m789p234s78s55p+9s"
WINDS_AND_FLOWERS = "[111z][222z]123p456p78p99p26f+9p"


def deal(game):
    shown = game.show()
    return shown["dealer"], shown.get("repeats", 0)


def test_the_dealer_repeats_after_a_win_or_a_draw_and_the_log_supplies_the_tai():
    game = play(start("taiwan"), win("E", "W", NO_TAI), draw())
    assert (deal(game), totals(game)) == (("E", 2), (40, 0, -40, 0))
    play(game, win("S", "E", NO_TAI))
    assert (deal(game), totals(game)) == (("S", 0), (-40, 80, -40, 0))


def test_the_deal_passes_after_the_most_repeats():
    game = play(start("taiwan", max_repeats=1), draw())
    assert deal(game) == ("E", 1)
    assert deal(play(game, draw())) == ("S", 0)


def test_a_game_ends_when_the_last_dealer_of_its_last_round_loses_the_deal():
    game = play(start("taiwan", rounds=1), *(win(winner, None, NO_TAI) for winner in "SWNN"))
    assert not game.show()["over"]
    assert play(game, win("E", None, NO_TAI)).show()["over"]


def test_the_broken_wall_gives_the_winds_for_one_hand():
    game = play(start("taiwan"), {"kind": "break_wall", "player": "W"})
    refused(game, {"kind": "break_wall", "player": "N"}, "contradiction")
    refused(game, win("S", "W", WINDS_AND_FLOWERS, facts={"break_seat": "N"}), "contradiction")
    assert totals(play(game, win("S", "W", WINDS_AND_FLOWERS))) == (0, 80, -80, 0)
    assert totals(play(game, win("W", "N", WINDS_AND_FLOWERS))) == (0, 80, 30, -110)


def test_every_winner_on_a_discard_is_paid_and_a_dealer_among_them_stays():
    game = play(start("taiwan", winners="all"), draw(), win("S", "W", THREE_TAI))
    play(game, win("E", "W", NO_TAI, same_discard=True))
    assert (deal(game), totals(game)) == (("E", 2), (60, 60, -120, 0))


def test_by_default_only_the_first_in_turn_wins():
    game = play(start("taiwan"), win("E", "W", NO_TAI))
    refused(game, win("S", "W", THREE_TAI, same_discard=True), "one_winner")


def test_where_only_three_may_share_a_discard_the_later_of_two_is_not_paid():
    game = play(start("taiwan", winners="three"), win("E", "S", total=1), win("W", "S", total=2, same_discard=True))
    assert (deal(game), totals(game)) == (("S", 0), (0, -50, 50, 0))
    play(game, win("N", "S", total=0, same_discard=True))
    assert (deal(game), totals(game)) == (("E", 1), (50, -130, 50, 30))


def test_the_last_discard_is_the_last_for_every_winner_on_it():
    game = play(start("taiwan", winners="all"), win("S", "W", NO_TAI, facts={"last_tile": True}))
    assert totals(play(game, win("N", "W", NO_TAI, same_discard=True))) == (0, 40, -80, 40)


@pytest.mark.parametrize(
    ("winners", "callers", "granted"),
    [("nearest", "SWN", "S"), ("all", "WN", "WN"), ("three", "WN", "W"), ("three", "SWN", "SWN")],
)
def test_a_ruling_on_several_wins(winners, callers, granted):
    table = Scorebook(game("taiwan", {"winners": winners}), "E,S,W,N").play
    ruling = rule_on_claims(table, Discard("E", parse_tile("9s")), [Call(name, "win") for name in callers], Clocks())
    assert "".join(call.player for call in ruling.granted) == granted


@pytest.mark.parametrize(
    ("entry", "paid"),
    [
        (win("S", "W", "1234567f"), (0, 110, -110, 0)),
        (win("S", None, "12345678f"), (-120, 340, -110, -110)),
        (win("S", None, patterns=["eight_flowers"]), (-120, 340, -110, -110)),
        (win("S", None, patterns=["concealed_hand"]), (-70, 190, -60, -60)),
        (win("S", "W", patterns=["big_three_dragons", "dragon_pung"]), (0, 110, -110, 0)),
        (win("S", "W", patterns=["flower_set", "own_flower"]), (0, 60, -60, 0)),
        (win("S", "E", total=0), (-40, 40, 0, 0)),
    ],
)
def test_wins_by_flowers_and_without_tiles(entry, paid):
    assert totals(play(start("taiwan"), entry)) == paid


def test_patterns_that_no_hand_has_together_are_refused():
    refused(start("taiwan"), win("S", "W", patterns=["all_chows", "dragon_pung"]), "contradiction")
    refused(start("taiwan"), win("S", None, patterns=["all_chows"]), "contradiction")
    refused(start("taiwan"), win("S", None, patterns=["seven_rob_one"]), "no_win")


def test_each_exchange_brings_eight_and_a_half_one_tile_nearer():
    rng, limits = random.Random(0), bytes([4] * len(FACES))
    for changes in [0, 1, 2, 3] * 5:
        hand = disturbed(rng, Hand.parse("1111m2244p55s99s333z6z+6z"), changes)
        away = EIGHT_AND_A_HALF.missing(hand, limits)
        assert away <= changes and (away == 0) == EIGHT_AND_A_HALF.fits(hand)
        swaps = [hand.without(gone).plus(new) for gone in set(hand.loose) for new in FACES if hand.counts[new] < 4]
        assert min(EIGHT_AND_A_HALF.missing(each, limits) for each in swaps) == max(0, away - 1) or not away
