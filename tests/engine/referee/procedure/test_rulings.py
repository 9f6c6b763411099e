"""The twelve referee cases, and what else a ruling turns on."""

import random

import pytest

from tests.engine.referee.playing import NORTHEAST, SICHUAN, kong, play, start, win
from tilesight import TilesightError
from tilesight.engine.referee.procedure.dice import roll_for_dealer
from tilesight.engine.referee.procedure.rulings import rule

WITH_CHOWS = ["mcr", "changchun", "jinzhou", "hongkong", "mhing"]
WITH_ROBBING = ["mcr", "sichuan", "changchun", "jinzhou", "hongkong"]
EVERY_GAME = [*WITH_CHOWS, "sichuan", "red"]


def ask(game, ask, **question):
    game = start(game) if isinstance(game, str) else game
    return rule(game._book.play, {"ask": ask, **question})


def claim(game, discarder, *calls, **question):
    """Each call is its player, its claim, and perhaps its time and hand."""
    calls = [dict(zip(("player", "claim", "at", "hand"), call, strict=False)) for call in calls]
    return ask(game, "claim", calls=calls, **{"from": discarder, "tile": "5p"} | question)


def outcome(ruling):
    return ruling["claim"], ruling["players"], {call["player"]: call["id"] for call in ruling["refused"]}


@pytest.mark.parametrize("rules", [*WITH_CHOWS, "red"])
def test_case_1_a_pung_beats_a_chow(rules):
    ruling = claim(rules, "E", ("S", "chow", 1), ("N", "pung", 2))
    assert (outcome(ruling), ruling["draws_next"]) == (("pung", ["N"], {"S": "outranked"}), "E")


@pytest.mark.parametrize("rules", WITH_CHOWS)
def test_case_2_a_kong_beats_a_chow(rules):
    ruling = claim(rules, "E", ("S", "chow"), ("W", "kong"))
    assert outcome(ruling) == ("kong", ["W"], {"S": "outranked"})
    assert "takes a replacement" in ruling["text"]


@pytest.mark.parametrize("rules", EVERY_GAME)
def test_case_3_a_win_beats_a_pung(rules):
    assert outcome(claim(rules, "E", ("S", "pung"), ("N", "win"))) == ("win", ["N"], {"S": "outranked"})


@pytest.mark.parametrize("rules", WITH_CHOWS)
def test_case_4_only_the_next_player_may_chow(rules):
    assert outcome(claim(rules, "E", ("W", "chow"))) == (None, [], {"W": "not_next"})


def test_case_5_sichuan_has_no_chows():
    assert outcome(claim("sichuan", "E", ("S", "chow"))) == (None, [], {"S": "no_chows"})


@pytest.mark.parametrize("rules", [*WITH_CHOWS, "red"])
def test_case_6_the_nearest_wins_alone(rules):
    ruling = claim(rules, "W", ("S", "win"), ("N", "win"))
    assert (outcome(ruling), ruling["draws_next"]) == (("win", ["N"], {"S": "further"}), None)


def test_case_7_in_sichuan_both_win_and_play_goes_on():
    ruling = claim("sichuan", "W", ("S", "win"), ("N", "win"))
    assert (outcome(ruling), ruling["draws_next"]) == (("win", ["N", "S"], {}), "W")


@pytest.mark.parametrize("rules", WITH_CHOWS)
@pytest.mark.parametrize(("after", "allowed"), [("chow", False), ("pung", False), ("draw", True), ("kong", True)])
def test_case_8_no_kong_on_the_turn_of_a_chow(rules, after, allowed):
    assert ask(rules, "kong", player="S", how="concealed", after=after)["allowed"] is allowed


@pytest.mark.parametrize("rules", [*WITH_CHOWS, "red"])
def test_case_9_a_late_pung_loses_to_a_chow(rules):
    assert outcome(claim(rules, "E", ("S", "chow", 2), ("N", "pung", 3.5))) == ("chow", ["S"], {"N": "late"})


@pytest.mark.parametrize("rules", WITH_ROBBING)
def test_case_10_an_added_kong_can_be_robbed(rules):
    ruling = claim(rules, "S", ("W", "win"), ("N", "pung"), tile="8p", source="added_kong")
    assert (outcome(ruling), ruling["kong_void"]) == (("win", ["W"], {"N": "only_to_win"}), True)


def test_case_11_overrunning_a_turn_is_a_warning():
    assert ask("mcr", "turn", seconds=28, first_discard=True)["in_time"]
    assert ask("mcr", "turn", seconds=15)["in_time"]
    assert ask("mcr", "turn", seconds=16)["text"].startswith("A warning")
    assert ask("mcr", "turn", seconds=16, clocks={"turn": "off"})["in_time"]


@pytest.mark.parametrize(("number", "place"), [(13, (3, 1)), (6, (1, 6))])
def test_case_12_the_pool_has_six_to_a_row(number, place):
    ruling = ask("mcr", "pool", number=number)
    assert (ruling["row"], ruling["column"]) == place


@pytest.mark.parametrize(
    ("calls", "question", "taker"),
    [
        ([("S", "chow", 1), ("N", "pung", 3)], {}, ["N"]),
        ([("N", "pung", 9)], {}, ["N"]),
        ([("N", "pung", 9)], {"next_drew_at": 5}, []),
        ([("S", "chow", 5), ("N", "pung", 4)], {}, ["N"]),
        ([("S", "chow", 4), ("N", "pung", 5)], {}, ["S"]),
        ([("W", "chow", 1), ("N", "pung", 5)], {}, ["N"]),
        ([("W", "pung", 1), ("N", "胡", 5)], {}, ["W"]),
        ([("S", "chow", 1), ("N", "pung", 4)], {"clocks": {"claim": 5}}, ["N"]),
        ([("S", "chow", 1), ("N", "pung", 40)], {"clocks": {"claim": None}}, ["N"]),
    ],
)
def test_the_claim_clock(calls, question, taker):
    assert claim("mcr", "E", *calls, **question)["players"] == taker


def test_a_chow_is_held_until_the_clock_runs_out_or_all_have_answered():
    chow = ("S", "chow", 1)
    assert [claim("mcr", "E", chow, now=now)["final"] for now in (2, 3)] == [False, True]
    assert claim("mcr", "E", chow, ("W", "pass"), ("N", "pass"), now=2)["final"]


@pytest.mark.parametrize(
    ("rules", "call", "question", "id"),
    [
        ("mcr", ("S", "chow", 1, "1379m1289p55s123z"), {}, "no_run"),
        ("mcr", ("S", "chow"), {"tile": "1z"}, "no_run"),
        ("mcr", ("S", "pung", 1, "1379m1259p55s123z"), {}, "too_few_copies"),
        ("mcr", ("S", "kong", 1, "[555p]1379m155s123z"), {}, "pung_is_exposed"),
        ("mcr", ("S", "win", 1, "[123m]789m234s46p11z"), {}, "below_minimum"),
        ("mcr", ("E", "pung"), {}, "own_tile"),
        ("mcr", ("S", "kong"), {"wall": 0}, "no_replacement"),
        ("mcr", ("S", "win"), {"source": "concealed_kong"}, "cannot_rob"),
        ("mhing", ("S", "win"), {"source": "added_kong"}, "cannot_rob"),
        ("red", ("S", "kong"), {}, "no_kongs"),
        ("jinzhou", ("S", "kong"), {"wall": 20}, "no_replacement"),
        ("jinzhou", ("S", "pung", 1, "[123m][111s][999s]55p12s"), {}, "one_in_hand"),
    ],
)
def test_an_illegal_call_is_dropped_with_its_reason(rules, call, question, id):
    assert outcome(claim(rules, "E", call, **question)) == (None, [], {call[0]: id})


def test_legal_calls_pass_the_check_of_their_tiles():
    assert claim("jinzhou", "E", ("S", "win", 1, NORTHEAST), tile="8p")["claim"] == "win"
    assert claim("mhing", "E", ("S", "chow", 1, "1379m139p55s123z1j"))["claim"] == "chow"
    assert ask("red", "chow", player="N", **{"from": "E"})["allowed"]
    assert ask("mcr", "kong", player="S", how="added", tile="5p", hand="[555p]5p1379m155s123z")["allowed"]
    assert not ask("mcr", "kong", player="S", how="concealed", tile="5p", hand="555p1379m1556s123z")["allowed"]


def test_a_ruling_knows_what_the_log_knows():
    game = play(start("sichuan"), win("S", "W", SICHUAN))
    ruling = claim(game, "E", ("S", "win"))
    assert (outcome(ruling), ruling["draws_next"]) == ((None, [], {"S": "left_the_hand"}), "W")
    game = play(start("changchun"), {"kind": "ready", "player": "S"})
    assert outcome(claim(game, "E", ("S", "chow")))[2] == {"S": "declared_ready"}


def test_the_last_four_tiles_force_a_win():
    passing = ("S", "pass", 1, "123m456m789m23p55p")
    assert outcome(claim("sichuan", "E", passing, tile="4p", wall=4)) == ("win", ["S"], {"S": "must_win"})
    assert claim("sichuan", "E", passing, tile="4p", wall=5)["claim"] is None
    assert claim("sichuan", "E", passing, tile="9p", wall=4)["claim"] is None
    assert not ask("sichuan", "pass", wall=4)["allowed"]
    assert ask(start("sichuan", last_four="off"), "pass", wall=4)["allowed"]


@pytest.mark.parametrize(
    "question",
    [{"ask": "dance"}, {"ask": "claim"}, {"ask": "turn", "seconds": -1}, {"ask": "claim", "from": "E", "calls": [1]}],
)
def test_a_question_that_makes_no_sense_is_refused(question):
    with pytest.raises(TilesightError):
        ask("mcr", **question)


def test_the_highest_roll_deals_and_the_turn_order_is_kept():
    for seed in range(30):
        roll = roll_for_dealer("ABCD", random=random.Random(seed))
        sums = {name: sum(dice) for name, dice in roll["rolls"][-1].items()}
        assert [name for name in sums if sums[name] == max(sums.values())] == [roll["dealer"]] == roll["players"][:1]
        assert "".join(roll["players"]) in "ABCDABC"


@pytest.mark.parametrize(
    ("question", "hand", "id"),
    [
        ({"how": "concealed"}, "[123m]5555p4p789s111z", "changes_waits"),
        ({"from": "E"}, "[123m]555p4p789s111z", "changes_waits"),
        ({"how": "added"}, "[555p]456p789s123m11z", "changes_waits"),
        ({"how": "concealed"}, "[123m]5555p9p789s111z", "allowed"),
        ({"from": "E"}, "[123m]555p9p789s111z", "allowed"),
        ({"how": "added"}, "[555p]578p789s123m11z", "allowed"),
    ],
)
def test_after_declaring_ready_a_kong_must_leave_the_waits_unchanged(question, hand, id):
    declared = play(start("changchun"), {"kind": "ready", "player": "S"})
    assert ask(declared, "kong", player="S", tile="5p", hand=hand, **question)["id"] == id
    assert ask("changchun", "kong", player="S", tile="5p", hand=hand, **question)["allowed"]


@pytest.mark.parametrize(("pair", "late", "noted"), [("4p", True, True), ("4p", False, False), ("9p", True, False)])
def test_a_winning_hand_shows_up_a_kong_that_changed_the_waits(pair, late, noted):
    moves = [kong("S", "concealed"), {"kind": "ready", "player": "S"}]
    game = play(start("changchun"), *(reversed(moves) if late else moves))
    added = game.record(win("S", "W", f"[123m](5555p)789s111z{pair}+{pair}"))["added"]
    assert any("from 3p, 4p or 6p to 4p" in note["text"] for note in added[-1]["notes"]) == noted
