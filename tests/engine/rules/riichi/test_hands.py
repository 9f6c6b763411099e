"""What a riichi verdict shows, beyond the worked examples."""

import random
import subprocess
import sys

import pytest
from mahjong.hand_calculating.hand_config import HandConfig, OptionalRules
from mahjong.hand_calculating.scores import ScoresCalculator

import tilesight
from tests.engine.random_hands import hand_for
from tilesight.engine.rules import game
from tilesight.engine.rules.riichi.game import Riichi
from tilesight.engine.scoring.patterns import Score
from tilesight.engine.scoring.score import score_hand
from tilesight.engine.tiles.tile import FACES


def score(hand, **given):
    return tilesight.score(hand, "riichi", **{"discarder": "W"} | given).to_json()


def test_fu_are_listed_with_their_japanese_names_and_add_up():
    report = score("[777z](1111s)234m13p99p+2p")
    assert [(line["name"], line["value"]) for line in report["breakdown"]["lines"]] == [
        ("Base (副底 fuutei)", 20),
        ("Concealed kong of terminals or honours (么九暗槓 yaochuu ankan)", 32),
        ("Open pung of terminals or honours (么九明刻 yaochuu minkou)", 4),
        ("Closed wait (嵌張 kanchan)", 2),
        ("Rounded up (切り上げ kiriage)", 2),
    ]
    assert (report["fu"], report["total"], report["points"]) == (60, 1, 2000)
    assert report["patterns"][0]["name"] == "Red Dragons (中 chun)"


@pytest.mark.parametrize(
    ("hand", "groups"),
    [
        ("1122344m123p123s+3m", {"123m", "44m"}),
        ("1122344m234p234s+3m", {"11m", "234m"}),
        ("112233m66778p99s+8p", {"123m", "678p"}),
        ("111222333m45p99s+6p", {"111m"}),
    ],
)
def test_the_sets_shown_are_those_that_were_scored(hand, groups):
    assert groups <= set(score(hand)["groups"])


def test_three_players_lack_the_middle_characters():
    (reason,) = score("123m456p789s23s99p+4s", players=3)["reasons"]
    assert reason["text"] == "With this many players, Riichi is played without 2 characters and 3 characters."


def test_only_riichi_with_red_fives_writes_them():
    hand = "[406p]234m34567s88p+8s"
    assert "[406p]" in score(hand)["hand"] and "[406p]" in score(hand)["scored_hand"]
    assert "0" not in score(hand, options={"preset": "wrc"})["hand"]


def test_naming_the_winning_tile_completes_a_hand_whose_discard_stayed_in_the_pool():
    short = "123m456p789s34s99p"
    assert [reason["id"] for reason in score(short)["reasons"]] == ["unfinished"]
    assert (score(short, win_tile="5s")["total"], score(short, win_tile="0s")["total"]) == (1, 2)


def test_waits_count_the_indicators_and_know_that_the_fourth_five_is_red():
    waits = tilesight.waits("[777z]123m789s4555p", "riichi", facts={"dora": "3p3p"}).waits
    assert {str(wait.tile): wait.left for wait in waits} == {"3p": 2, "4p": 3, "6p": 4}
    totals = {str(wait.tile): wait.total for wait in tilesight.waits("[777z]99m34555p123s", "riichi").waits}
    assert totals == {"2p": 1, "5p": 2, "9m": 1}


@pytest.mark.parametrize("kiriage", [False, True])
def test_every_han_and_fu_is_priced_as_the_package_prices_it(kiriage):
    rules = game("riichi", {"kiriage": kiriage})
    for han, fu in ((han, fu) for han in range(1, 14) for fu in (20, 25, *range(30, 120, 10))):
        for wind, winner in ((27, "E"), (28, "S")):
            for how in ({"self_draw": True}, {"discarder": "W"}):
                config = HandConfig("self_draw" in how, player_wind=wind, options=OptionalRules(kiriage=kiriage))
                situation = rules.situation(winner=winner, facts={"fu": fu}, **how)
                gain = rules.pay(Score((), han), situation)[situation.winner]
                assert gain == ScoresCalculator.calculate_scores(han, fu, config)["total"], (han, fu, winner, how)


def test_what_is_remembered_of_one_hand_changes_no_other():
    rng, rules, wins = random.Random(0), game("riichi"), 0
    for _ in range(400):
        hand, indicator = hand_for(rng, rules), rng.choice(FACES)
        facts = {"riichi": not hand.is_open and rng.random() < 0.5, "honba": rng.choice([0, 0, 1])}
        facts |= {"dora": str(indicator)} if hand.all_counts[indicator] < 3 else {}
        how = rng.choice([{"self_draw": True}, {"discarder": "W"}, {"discarder": "N"}])
        situation = rules.situation(winner=rng.choice("ES"), facts=facts, **how)
        used, new = (score_hand(each, hand, situation) for each in (rules, Riichi()))
        assert (used.patterns, used.payments, used.breakdown) == (new.patterns, new.payments, new.breakdown)
        wins += used.win
    assert wins > 200


def test_without_red_fives_any_number_of_them_are_plain():
    assert score("123m406p406p78s99p+9s", options={"preset": "wrc"})["total"] == 2


@pytest.mark.parametrize("typed", ["30,15", "30/15", [30, 15], "first:30,second:15"])
def test_uma_is_read_as_rule_books_write_it(typed):
    assert game("riichi", {"uma": typed}).option["uma"] == {"first": 30, "second": 15}


def test_the_package_is_imported_only_to_score_a_riichi_hand():
    program = """
import sys, tilesight
tilesight.score("123m456m789m23p55p+4p", "sichuan"), tilesight.Game("riichi", "A,B,C,D").show()
assert "mahjong" not in sys.modules
tilesight.score("123m456m789m23p55p+4p", "riichi")
assert "mahjong" in sys.modules
"""
    subprocess.run([sys.executable, "-c", program], check=True)
