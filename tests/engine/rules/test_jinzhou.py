"""What the table of examples cannot say: the notice, replaced classes, and payments without a hand."""

import random

import pytest

from tests.engine.random_hands import hand_for
from tests.engine.worked_examples import score
from tilesight._rule_files import load_rules, save_house_rules
from tilesight.engine.errors import TilesightError
from tilesight.engine.rules import game
from tilesight.engine.rules.jinzhou.side_payments import kong_shares, lap_payment
from tilesight.engine.scoring.games import freeze, thaw
from tilesight.engine.scoring.patterns import Score
from tilesight.engine.scoring.score import score_hand
from tilesight.engine.scoring.waits import completing_tiles

ALL_PUNGS = "[222m][999p]555s77s44m+4m"


def test_a_score_says_in_one_line_that_the_classes_are_our_reading():
    verdict = score("jinzhou", ALL_PUNGS)
    assert "our own reading" in verdict.to_json()["notice"]
    assert "\n" not in verdict.notice.en
    assert verdict.patterns[0].name.to_json().items() >= {"text": "Class 3: All pungs", "text_zh": "三类和：飘"}.items()


def test_a_familys_own_classes_are_saved_and_are_not_called_ours(tmp_path):
    rules = game("jinzhou", {"classes": "all_pungs:4, one_in_hand:5"})
    save_house_rules(rules, "grandma", tmp_path)
    for again in (load_rules("grandma", folder=tmp_path), thaw(freeze(rules))):
        assert (again.values["all_pungs"], again.values["one_in_hand"], again.values["single_wait"]) == (16, 32, 4)
        assert again.notice is None


def test_a_misspelt_pattern_among_the_classes_gets_the_nearest():
    with pytest.raises(ValueError, match="did you mean 'all_pungs'"):
        game("jinzhou", {"classes": "all_pongs:4"})


@pytest.mark.parametrize(
    ("kong", "ordinary"),
    [
        ({"concealed": False, "feeder": 2}, {2: 12}),
        ({"concealed": False}, {0: 4, 2: 4, 3: 4}),
        ({"concealed": True}, {0: 8, 2: 8, 3: 8}),
    ],
)
def test_kongs(kong, ordinary):
    assert kong_shares([0, 2, 3], red=False, **kong) == ordinary
    assert kong_shares([0, 2, 3], red=True, **kong) == {seat: 2 * share for seat, share in ordinary.items()}


def test_following_the_dealer_doubles_each_lap():
    assert [lap_payment(lap, red=False) for lap in (1, 2, 3, 4)] == [4, 8, 16, 32]
    assert [lap_payment(lap, red=True) for lap in (1, 2, 3)] == [8, 16, 32]


def test_a_win_without_tiles_pays_like_one_with():
    rules = game("jinzhou")
    situation = rules.situation(winner="W", discarder="S")
    picked = rules.score_of([rules.award(id) for id in ("plain", "seven_pairs", "dealer")], situation)
    assert rules.pay(picked, situation) == {0: 0, 1: -320, 2: 320, 3: 0}
    all_closed = rules.situation(self_draw=True, facts={"closed": "ESWN"})
    assert rules.pay(Score(total=2, points=2), all_closed) == {0: -64, 1: 128, 2: -32, 3: -32}


def test_a_single_wait_is_exactly_a_hand_with_one_completing_tile():
    rules = game("jinzhou", {"seven_pairs": False, "three_suits": False, "classes": "all_pungs:0,one_in_hand:0"})
    rng, totals = random.Random(1), set()
    for _ in range(400):
        hand = hand_for(rng, rules)
        if (verdict := score_hand(rules, hand, rules.situation(self_draw=True))).win:
            assert verdict.total == (4 if len(completing_tiles(rules, hand.without(hand.winning))) == 1 else 2), hand
            totals.add(verdict.total)
    assert totals == {2, 4}


def test_a_red_kong_alone_names_the_facts_that_it_goes_with():
    with pytest.raises(TilesightError, match="it goes with 'kong_bloom' or 'kong_discard'") as refused:
        score("jinzhou", ALL_PUNGS, facts={"red_kong": True})
    assert "它要与 'kong_bloom' 或 'kong_discard' 一起给出" in refused.value.text.zh
