"""What the table of examples cannot say: wording, arithmetic without tiles, and the treasure on random hands."""

import random
from dataclasses import replace

import pytest

from tests.engine.random_hands import hand_for
from tests.engine.worked_examples import score
from tilesight.engine.rules import game
from tilesight.engine.scoring.patterns import Score
from tilesight.engine.scoring.score import score_hand
from tilesight.engine.scoring.waits import completing_tiles, find_waits
from tilesight.engine.tiles.hand import Hand
from tilesight.engine.tiles.tile import FACES

PLAIN = "[234m]555p789s11z67p+8p"
ONE_OFF = "[777z]123m456p99s46s+2p"


def test_a_missing_suit_is_named_in_both_languages():
    (reason,) = score("changchun", "[234m]555p789m11z67p+8p").reasons
    assert (reason.text.en, reason.text.zh) == (
        "No bamboo: Changchun needs all three suits.",
        "没有条：长春麻将必须三门齐全。",
    )


@pytest.mark.parametrize("hand", [ONE_OFF, "[777z]123m2456p4699s", "?123m2456p4699s777z"])
def test_saying_yes_to_the_treasure_question_wins(hand):
    question = score("changchun", hand).reasons[-1]
    assert "2 dots" in question.text.en
    verdict = score("changchun", hand, **question.remedy)
    assert verdict.total == 4
    assert verdict.notes[0].en == "The treasure, 2 dots, stands for 5 bamboo."


@pytest.mark.parametrize(
    ("hand", "given", "words"),
    [
        (PLAIN, {"discarder": "W"}, "West pays all three shares: East 2 + West 2 + North 1."),
        (ONE_OFF, {"discarder": "W"}, "only a drawn copy is wild"),
        ("[777z]123m456p99s46s+5s", {"facts": {"declared": "plain"}}, "not counted: Closed wait"),
        (PLAIN, {"facts": {"last_tile": True}}, "nothing extra"),
    ],
)
def test_a_note_settles_the_likely_argument(hand, given, words):
    assert any(words in note.en for note in score("changchun", hand, **given).notes)


def test_the_declaration_is_asked_with_each_answer_that_pays_differently():
    (asked,) = score("changchun", "[222m][999p][555s][444z]7s+7s", self_draw=True).assumed
    totals = {answer.flag.removeprefix("--fact declared="): answer.trial.total for answer in asked.answers}
    assert totals == {"all": 4, "wait": 2, "all_pungs": 2, "plain": 1, "no": 0}


@pytest.mark.parametrize(("typed", "total"), [(True, 2), ("yes", 2), ("closed_wait", 2), ("平和", 1), (False, 0)])
def test_a_declaration_is_read_as_people_say_it(typed, total):
    assert score("changchun", "[777z]123m456p99s46s+5s", facts={"declared": typed}).total == total


def test_waits_say_which_tile_is_a_legal_win():
    waits = find_waits(game("changchun"), Hand.parse("[234m]555p22s678s78p")).waits
    assert {str(wait.tile): wait.win for wait in waits} == {"6p": False, "9p": True}
    assert [reason.id for reason in waits[-1].reasons] == ["no_terminal"]


@pytest.mark.parametrize(("table", "times"), [(1, 1), (9, 1), (10, 2), (19, 2), (30, 4), (99, 10), (100, 20)])
def test_table_multiplier(table, times):
    assert score("changchun", PLAIN, {"table": table}, discarder="W").payments["S"] == 5 * times


def test_another_players_egg_is_paid_by_all_three():
    rules = game("changchun")
    (egg,) = Hand.parse("{1234z}").melds
    assert rules.egg_shares(rules.egg_value(egg), owner=2, dealer=0, players=4) == {0: 4, 1: 2, 3: 2}


def test_a_win_without_tiles_pays_like_one_with():
    rules = game("changchun")
    situation = rules.situation(self_draw=True, facts={"treasure": "drawn"})
    picked = rules.score_of([rules.award(id) for id in ("closed_wait", "edge_wait", "treasure", "dealer")], situation)
    assert picked.total == 4
    for each in (picked, Score(total=4, points=4)):
        assert rules.pay(each, situation) == {0: -16, 1: 32, 2: -8, 3: -8}


def test_a_picked_pattern_counts_only_if_it_was_declared():
    rules = game("changchun")
    situation = rules.situation(self_draw=True, facts={"declared": "wait"})
    assert rules.score_of([rules.award("pair_wait"), rules.award("all_pungs")], situation).total == 2


def test_a_drawn_treasure_doubles_the_best_ordinary_win():
    rules, rng = game("changchun", {"seven_pairs": True}), random.Random(1)
    ordinary, drawn = rules.situation(self_draw=True), rules.situation(self_draw=True, facts={"treasure": "drawn"})
    wins = 0
    for _ in range(400):
        hand = hand_for(rng, rules)
        hand = replace(hand, winning=rng.choice([face for face in FACES if hand.all_counts[face] < 3]))
        waiting = hand.without(hand.winning)
        best = max(score_hand(rules, waiting.plus(tile), ordinary).total for tile in completing_tiles(rules, waiting))
        assert score_hand(rules, hand, drawn).total == 2 * best, hand
        untold = score_hand(rules, hand, ordinary)
        assert any(reason.remedy for reason in untold.reasons) == (best > 0 and not untold.win), hand
        wins += best > 0
    assert wins > 40
