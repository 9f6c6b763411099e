"""What Hong Kong's example table cannot say: words, scales, waits and wins without tiles."""

import pytest

from tests.engine.worked_examples import score
from tilesight.engine.rules import game
from tilesight.engine.scoring.patterns import Score
from tilesight.engine.scoring.waits import find_waits
from tilesight.engine.tiles.hand import Hand


@pytest.mark.parametrize(
    ("table", "points"),
    [
        ("half_spicy", [1, 2, 4, 8, 16, 24, 32, 48, 64, 96, 128, 192, 256, 384]),
        ("full_spicy", [1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024, 2048, 4096, 8192]),
        ("banded", [1, 2, 4, 8, 16, 16, 16, 32, 32, 32, 64, 64, 64, 64]),
    ],
)
def test_point_tables(table, points):
    rules = game("hongkong", {"point_table": table})
    assert [rules.points(faan, rules.situation()) for faan in range(15)] == [*points, points[-1]]


def test_options_that_span_hands():
    usual, short = game("hongkong").option, game("hongkong", {"rounds": "1", "dealer_stays": "off"}).option
    assert (usual["rounds"], usual["dealer_stays"], short["rounds"], short["dealer_stays"]) == (4, True, 1, False)


def test_a_hand_below_the_minimum_is_told_what_it_has():
    (reason,) = score("hongkong", "123m456p234s78s55p1f+9s", discarder="W").reasons
    assert "needs 3, and the hand has 2 (All Chows 1 and Concealed 1)" in reason.text.en
    assert "平和 1 番" in reason.text.zh


def test_a_capped_hand_says_so():
    assert [note.en for note in score("hongkong", "19m19p19s1234567z+1m").notes] == ["14 faan, capped at 13."]


def test_waits_that_win_only_by_self_pick():
    found = find_waits(game("hongkong"), Hand.parse("123m456p234s78s55p1f"))
    assert [(str(wait.tile), wait.self_drawn.win, wait.on_discard.win) for wait in found.waits] == [
        ("6s", True, False),
        ("9s", True, False),
    ]


def test_a_win_by_patterns_gets_its_self_pick_and_loses_what_a_limit_hand_drops():
    rules = game("hongkong")
    awards = [rules.award(id) for id in ("all_pungs", "all_terminals", "own_flower")]
    scored = rules.score_of(awards, rules.situation(self_draw=True))
    assert ([award.id for award in scored.awards], scored.total) == (["all_terminals", "self_draw"], 11)


def test_a_win_by_its_total():
    rules = game("hongkong", {"dealer_doubles": True})
    situation = rules.situation(discarder="W")
    assert rules.pay(Score(total=5, points=rules.points(5, situation)), situation) == {0: -48, 1: 120, 2: -48, 3: -24}
