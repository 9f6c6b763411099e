"""A riichi table under a camera. South is the winner, and East deals."""

from dataclasses import replace
from random import Random

import pytest

from tests.engine.referee.following.table import E, N, S, Table, W, Ways, tiles
from tests.engine.referee.following.test_kept_games import Evening
from tilesight.engine.referee.following.follower import Follower
from tilesight.engine.referee.following.logs import Log
from training.evaluation.events import tally
from training.films.imagined import imagine
from training.films.riichi import riichi_plot

PINFU = "123m456p789s23s99p"  # waits on 1s and 4s


def turn_up(table, tile, along=0.0, further_out=0.0, **more):
    table.reach(E, [table.new(W, *tiles(tile), along, table.ways.wall + further_out, **more)])


def dealt(indicator="1z", ways=None, sides=(0, 1, 2, 3), **options):
    table = Table("riichi", ways, sides, **options)
    if indicator:
        turn_up(table, indicator)
    return table


def declared(**more):
    """South declares with their second discard."""
    table = dealt(**more)
    table.play("9m8m7m6m5z")
    table.turn(S, "6z", sideways=True)
    return table


def ron(table, ura=None, standing=PINFU, seat=S):
    table.win_on_discard(seat, standing)
    if ura:
        turn_up(table, ura, further_out=1.5)
    table.wait(5)


def paid(table):
    (win,) = table.said("win")
    assert win["sure"] and not table.said("foul")
    return {pattern["id"] for pattern in win["patterns"]} - {"pinfu"}, list(win["gains"].values())


def asked(table):
    closed = {event["of"] for event in table.said("closed")}
    return [event["text"] for event in table.said("question") if event["id"] not in closed]


def test_a_sideways_discard_is_riichi_and_the_next_round_is_ippatsu():
    table = declared()
    assert [(event["seat"], event["text"]) for event in table.said("riichi")] == [("S", "South declared riichi")]
    table.turn(W, "4s")
    ron(table, ura="8p")
    assert paid(table) == ({"riichi", "ippatsu", "ura_dora"}, [0, 9000, -8000, 0])


def test_ippatsu_ends_with_the_next_discard():
    table = declared()
    table.play("2m3m4m1p4s", first=W)
    ron(table, ura="2z")
    assert paid(table) == ({"riichi"}, [0, 3000, -2000, 0])


def test_a_claim_ends_ippatsu_and_the_tile_turned_in_place_of_a_claimed_one_is_no_new_riichi():
    table = declared()
    table.claim(N, "66z")
    table.discard(N, "2m")
    table.turn(E, "3m")
    table.turn(S, "4m", sideways=True)
    table.turn(W, "4s")
    ron(table, ura="2z")
    assert (len(table.said("riichi")), paid(table)[0]) == (1, {"riichi"})


def test_double_riichi():
    table = dealt()
    table.turn(E, "9m")
    table.turn(S, "8m", sideways=True)
    table.play("7m6m5z6z4s", first=W)
    ron(table, ura="2z")
    assert paid(table)[0] == {"double_riichi"}


@pytest.mark.parametrize(("then", "gains"), [("", [0, 1000, 0, -1000]), ("2m3m4m4s", [0, 2000, 0, -1000])])
def test_the_stick_goes_back_only_if_the_sideways_tile_itself_is_won_on(then, gains):
    table = dealt()
    table.play("9m8m7m6m5z6z7z")
    table.turn(N, "1p" if then else "4s", sideways=True)
    table.play(then)
    ron(table)
    assert paid(table)[1] == (gains if then else [0, 1000, 0, 0])


def test_a_tile_that_is_pushed_round_later_declares_nothing():
    table = dealt()
    table.play("9m8m7m6m5z6z7z")
    table.reach(S, moved=[replace(table.pool[1], upright=table.pool[1].upright * 1j)])
    table.turn(N, "4s")
    ron(table)
    assert (table.said("riichi"), paid(table)) == ([], (set(), [0, 1000, 0, -1000]))


def test_in_a_loose_pool_riichi_is_asked_about():
    table = dealt(ways=Ways(loose=True))
    table.play("9m8m7m6m5z6z4s")
    ron(table)
    assert not table.said("riichi") and not table.said("win")[0]["sure"]
    while questions := asked(table):
        table.answer({"Riichi?": "Yes", "Ippatsu?": "No", "Double riichi?": "No"}.get(questions[0], "None of these"))
    assert paid(table)[0] == {"riichi"}


def test_indicators_that_were_not_seen_are_asked_for():
    table = declared(indicator=None)
    table.turn(W, "4s")
    ron(table)
    assert asked(table) == ["Dora indicators: which is tile 1 of 1?"]
    table.answer("8p")
    assert asked(table) == ["Ura dora indicators: which is tile 1 of 1?"]
    table.answer("None of these")
    assert paid(table) == ({"riichi", "ippatsu", "dora"}, [0, 9000, -8000, 0])


def test_a_white_indicator_may_be_a_pale_back():
    table = dealt("5z")
    table.play("9m8m4s")
    ron(table)
    assert asked(table) == ["Dora indicators: which is tile 1 of 1?"]


def test_a_kong_turns_up_another_indicator():
    table = dealt()
    table.draw(E)
    table.concealed_kong(E, "7z")
    turn_up(table, "8p", along=1.05)
    table.play("9m8m7m6m4s")
    ron(table)
    assert paid(table) == ({"dora"}, [-3900, 3900, 0, 0])


@pytest.mark.parametrize(
    ("discards", "sideways", "why"),
    [
        ("9m1s7m6m5z6z4s", None, "among the player's own discards"),
        ("9m8m7m6m5z6z1s4s", None, "let go by"),
        ("9m8m1s6m5z6z7z4s", 1, "let go by"),
        ("9m8m1s6m5z6z7z4s", None, None),
    ],
)
def test_furiten(discards, sideways, why):
    table = dealt()
    for number, tile in enumerate(tiles(discards)):
        table.turn(number % 4, [tile], sideways=number == sideways)
    ron(table)
    if why:
        (foul,) = table.said("foul")
        assert (foul["seat"], foul["reason"], foul["why"], table.said("win")) == ("S", "false_win", "furiten", [])
        assert why in foul["text"]
    else:
        assert paid(table)[1] == [0, 1000, 0, -1000]


def test_furiten_bars_no_self_draw_and_rests_on_no_doubtful_tile():
    table = dealt()
    table.play("9m1s7m6m5z")
    table.self_draw(S, PINFU, "4s")
    assert paid(table)[0] == {"self_draw"}
    table = dealt()
    table.turn(E, "9m")
    table.turn(S, "1s", sure=False, others=tuple(tiles("7s")))
    table.turn(W, "4s")
    ron(table)
    assert not table.said("foul")


def test_whoever_fed_the_third_dragon_is_liable():
    table = dealt()
    for feeder, dragon, spare in ((E, "5z", "1p"), (W, "6z", "2p"), (W, "7z", "3p")):
        table.turn(feeder, dragon)
        table.claim(S, dragon * 2)
        table.discard(S, spare)
    table.play("9m8m7m", first=W)
    table.self_draw(S, "23m99p", "4m")
    table.wait(5)
    assert paid(table)[1] == [0, 32000, -32000, 0]


def test_three_players_set_norths_aside():
    table = dealt("9m", sides=(0, 1, 2))
    table.play("1z2z3z5z")
    table.draw(S)
    table.lay(S, "4z")
    table.self_draw(S, "123456p789s23s99p", "4s")
    table.wait(5)
    assert paid(table) == ({"self_draw", "kong_bloom", "norths"}, [-2600, 3900, -1300])


def test_nine_terminals_are_no_false_win():
    table = dealt()
    table.turn(E, "4m")
    table.self_draw(S, "19m19p19s1234z556m", "2p")
    table.wait(5)
    table.mix()
    assert not table.said("foul", "win") and table.said("hand_ended")


def test_at_a_draw_the_hands_that_are_shown_are_the_ready_ones():
    table = dealt()
    table.play([tile for tile in tiles("456789m123p78p56s234567z") for _ in range(4)][2:72])
    table.show(W, "123m456p789s23s99p")
    table.wait(5)
    table.mix()
    (draw,) = table.said("draw")
    assert (draw["sure"], list(draw["gains"].values())) == (True, [-1000, -1000, 3000, -1000])


@pytest.mark.parametrize("tapped", ["before", "never"])
def test_a_kept_game_takes_one_stick_and_pays_two_winners(tmp_path, tapped):
    table = Evening(tmp_path, "riichi")
    turn_up(table, "8p")
    table.play("9m8m7m6m5z")
    if tapped == "before":
        table.by_hand({"kind": "riichi", "player": "Bo"})
    table.turn(S, "6z", sideways=True)
    table.wait(1)
    assert table.totals()["Bo"] == 24000
    table.turn(W, "4s")
    ron(table)
    assert table.entries() == [[("riichi", None)]]
    table.answer("None of these")
    ron(table, standing="234m567p56s11p777z", seat=N)
    assert table.entries()[0] == [("riichi", None), ("win", "Bo"), ("win", "Di")]
    assert list(table.totals().values()) == [25000, 32000, 15700, 27300]


def test_a_riichi_that_the_players_took_out_stays_out(tmp_path):
    table = Evening(tmp_path, "riichi")
    turn_up(table, "1z")
    table.play("9m8m7m6m5z")
    table.turn(S, "6z", sideways=True)
    table.by_hand(do="undo")
    table.turn(W, "4s")
    ron(table)
    assert (table.entries(), table.totals()["Bo"]) == ([[("win", "Bo")]], 26000)


def test_a_five_of_unclear_colour_is_asked_about():
    table = dealt(ways=Ways(fetches_win=False))
    table.play("9m8m7m6m5z6z")
    table.turn(W, "5s", red=True, colour_unclear=True)
    ron(table, standing="123m456p789s34s99p")
    assert asked(table) == ["Does the hand have the red 5s?"]
    table.answer("Yes")
    assert paid(table)[0] == {"red_fives"}


@pytest.mark.parametrize("number", [0, 48])
def test_the_bots_hands(number):
    plot = riichi_plot(number)
    follower = Follower(Log.for_rules(plot.hand.rules, 4, plot.hand.dealer, plot.hand.round))
    events = [event.to_json() for look in imagine(plot.script, Random(0)) for event in follower.take(look)]
    assert tally(plot.script.truth, events)[1] == []
    true, said = ([each["seat"] for each in some if each["event"] == "riichi"] for some in (plot.script.truth, events))
    assert said == true
