"""What the example tables of Mhing and Red Mahjong cannot say: words, scales and wins without tiles."""

import pytest

from tests.engine.worked_examples import score
from tilesight.engine.rules import game
from tilesight.engine.scoring.games import freeze, thaw
from tilesight.engine.scoring.patterns import Score

ROYAL_RUN = "123456789p234s9s2f+9s"


@pytest.mark.parametrize("name", ["mhing", "red"])
def test_points_double_with_each_credit_and_then_with_every_third(name):
    rules = game(name)
    for credits in range(60):
        expected = 2**credits if credits <= 4 else 2 ** min(17, 5 + (credits - 5) // 3)
        assert rules.points(credits, rules.situation()) == expected


@pytest.mark.parametrize(
    ("name", "options", "expected"),
    [
        ("mhing", {}, {"chow_from": "next", "target": None, "hands": None}),
        ("mhing", {"preset": "classic"}, {"chow_from": "anyone", "target": 500, "hands": None}),
        ("mhing", {"preset": "classic", "target": "none", "hands": "8"}, {"target": None, "hands": 8}),
        ("red", {}, {"chow_from": "anyone", "target": 300}),
        ("red", {"chow_from": "next", "target": "150"}, {"chow_from": "next", "target": 150}),
    ],
)
def test_options_that_span_hands(name, options, expected):
    chosen = game(name, options).option
    assert {id: chosen[id] for id in expected} == expected


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({}, "house rules can replace it"),
        ({"table": "classic"}, "Mhing's published table"),
        ({"values.flower": 2}, "your own values"),
        ({"tables.points": "0:1,5:10"}, "your own values"),
    ],
)
def test_every_red_result_says_whose_table_it_is(options, words):
    notice = score("red", ROYAL_RUN, options).to_json()["notice"]
    assert words in notice
    assert "our own reading" in notice
    assert thaw(freeze(game("red", options))).notice.en == notice


def test_mhing_has_no_notice():
    assert score("mhing", ROYAL_RUN).notice is None


def test_a_shape_that_is_off_names_the_option_that_wins():
    hand = "147m258p369s1235z3f+7z"
    reason = score("mhing", hand).reasons[-1]
    assert "'nothing_connects'" in reason.text.en
    assert score("mhing", hand, reason.remedy["options"]).win


def test_an_option_that_would_not_win_is_not_offered():
    verdict = score("mhing", "147m258p369s1235z+7z", {"min_credits": 4})
    assert [reason.id for reason in verdict.reasons] == ["no_shape"]


def test_near_misses_say_what_is_lacking():
    assert "1m-3m" in score("mhing", "137m258p369s1235z+7z", {"preset": "classic"}).reasons[-1].text.en
    (reason,) = score("mhing", "123m456p[777z]99s78s12f+9s", {"min_credits": 3}).reasons
    assert "needs 3 without flowers, and the hand has 1 (Honour Triplet 1)" in reason.text.en
    (reason,) = score("red", "123m456p[777z]99s78s+9s", {"min_points": 8}).reasons
    assert "needs 8, and the hand is worth 2" in reason.text.en


def test_a_win_without_tiles():
    rules = game("mhing", {"payment": "discarder_double"})
    situation = rules.situation(players=3, discarder="E")
    by_patterns = rules.score_of([rules.award("royal_run"), rules.award("broken_royal_run")], situation)
    by_total = Score(total=3, points=rules.points(3, situation))
    assert rules.pay(by_patterns, situation) == rules.pay(by_total, situation) == {0: -16, 1: 24, 2: -8}
