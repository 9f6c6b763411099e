from collections import Counter
from pathlib import Path

import pytest

from tests.engine.worked_examples import score
from tilesight.engine.rules import game
from tilesight.engine.rules.mcr.fans import FANS, INCLUDES
from tilesight.engine.scoring.patterns import Score
from tilesight.engine.scoring.waits import find_waits
from tilesight.engine.tiles.hand import Hand


def test_there_are_81_fans_in_twelve_grades_and_the_mixed_pair_of_kongs():
    grades = Counter(fan.value for fan in FANS if fan.id != "melded_and_concealed_kongs")
    assert grades == {88: 7, 64: 6, 48: 2, 32: 3, 24: 9, 16: 6, 12: 5, 8: 9, 6: 7, 4: 4, 2: 10, 1: 13}
    assert grades.total() == 81


def test_inclusions_name_real_fans():
    assert set(INCLUDES).union(*INCLUDES.values()) <= {fan.id for fan in FANS}


def test_the_players_reference_lists_each_fan_as_it_is_scored():
    page = (Path(__file__).parents[4] / "docs/games/mcr.md").read_text(encoding="utf-8")
    rows = [f"| {fan.name.en} {fan.name.zh} | {fan.value} | {fan.description} | `{fan.example}` |" for fan in FANS]
    assert [row for row in rows if row not in page] == []


def test_a_hand_under_the_minimum_is_told_what_it_has():
    [reason] = score("mcr", "[234m]345p678s78m22p1234f+9m", discarder="W").reasons
    assert reason.text.en == "The hand is worth 2 (All chows 2): Chinese Official needs 8 fan, not counting flowers."


def test_a_wait_may_win_only_when_self_drawn():
    waits = find_waits(game("mcr"), Hand.parse("234m567m345p78s88p")).waits
    found = {str(wait.tile): (wait.self_drawn.total, wait.on_discard.win) for wait in waits}
    assert found == {"6s": (9, False), "9s": (0, False)}


@pytest.mark.parametrize(
    ("hand", "with_knitted", "without"),
    [("147m258p36s11233z", 1, 4), ("147m258p369s1234z", 0, 0), ("[222z]147m258p369s1z", 0, 0)],
)
def test_distance_with_and_without_knitted_shapes(hand, with_knitted, without):
    assert find_waits(game("mcr"), Hand.parse(hand)).away == with_knitted
    assert find_waits(game("mcr", {"knitted_distance": "off"}), Hand.parse(hand)).away == without


def test_a_win_without_tiles_is_paid_and_held_to_the_minimum():
    rules = game("mcr")
    situation = rules.situation(discarder="N")
    assert rules.pay(Score(total=11, points=11), situation) == {0: -8, 1: 35, 2: -8, 3: -19}
    short = rules.score_of([rules.award("all_pungs"), rules.award("flower", 3)], situation)
    assert [reason.id for reason in short.reasons] == ["below_minimum"]
