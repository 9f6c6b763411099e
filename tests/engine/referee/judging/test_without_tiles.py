"""A win entered by its patterns or its total pays what its tiles would have, or is refused."""

import pytest

from tests.engine.referee.playing import entries, kong, play, refused, start, totals, win


@pytest.mark.parametrize(
    ("rules", "discarder", "patterns", "total"),
    [
        ("sichuan", "W", "full_flush,flush_pungs", 3),
        ("sichuan", "W", "all_pungs,pungs_258,root", 4),
        ("sichuan", "W", "full_flush,dragon_seven_pairs", 5),
        ("sichuan", "W", "root", 1),
        ("hongkong", "W", "little_three_dragons", 5),
        ("hongkong", "W", "big_three_dragons,dragon_pung", 8),
        ("hongkong", "W", "mixed_terminals", 4),
        ("mcr", None, "all_pungs,no_honours", 8),
        ("mcr", None, "full_flush,no_honours,concealed_hand", 28),
        ("mcr", None, "last_tile_draw", 8),
        ("mhing", "W", "seven_pairs,two_suits,flower", 6),
    ],
)
def test_patterns_combine_as_in_a_hand(rules, discarder, patterns, total):
    game = start(rules, **{"seven_pairs": True} if rules == "mhing" else {})
    assert entries(play(game, win("S", discarder, patterns=patterns)))[0]["result"]["total"] == total


@pytest.mark.parametrize(
    ("rules", "discarder", "said"),
    [
        ("sichuan", "W", {"total": 1.5}),
        ("changchun", "W", {"total": 0}),
        ("changchun", "W", {"total": 3}),
        ("changchun", "W", {"total": 4, "facts": {"declared": "plain"}}),
        ("changchun", "W", {"patterns": "self_draw"}),
        ("changchun", "W", {"patterns": "seven_pairs"}),
        ("jinzhou", "W", {"total": 5}),
        ("hongkong", "W", {"patterns": "all_pungs,all_chows"}),
        ("hongkong", "W", {"patterns": "full_flush,half_flush"}),
        ("mcr", "W", {"patterns": "all_pungs,fully_concealed"}),
        ("mhing", "W", {"patterns": "nothing_connects"}),
        ("red", "W", {"patterns": "high_low"}),
    ],
)
def test_what_cannot_be_is_refused_unless_the_table_overrules(rules, discarder, said):
    game = start(rules)
    refused(game, win("S", discarder, **said), "contradiction")
    assert entries(play(game, win("S", discarder, overrule=True, **said)))[0]["result"]["marked"] == "overruled"


def test_conditions_that_need_no_tiles_still_hold():
    refused(start("changchun"), win("S", "W", total=1, facts={"declared": "no"}), "no_win")
    refused(start("changchun"), win("S", "W", total=1, facts={"just_declared": True}), "no_win")
    refused(start("sichuan"), win("S", "W", total=1, facts={"passed_win": 1}), "no_win")
    refused(start("jinzhou"), win("S", "W", patterns="closed_loser"), "contradiction")


def test_a_logged_declaration_limits_the_win_and_the_entry_says_so():
    game = play(start("changchun"), {"kind": "ready", "player": "S", "declared": "plain"})
    refused(game, win("S", "W", total=2), "contradiction")
    play(game, win("S", "W", patterns="closed_wait"))
    assert totals(game) == (0, 5, -5, 0)
    assert "Closed wait" in entries(game)[-1]["notes"][0]["text"]


def test_the_short_sichuan_tables_have_no_extras():
    game = start("sichuan", patterns="table_a")
    refused(game, win("S", "W", patterns="seven_pairs"), "contradiction")
    assert totals(play(game, win("S", "W", patterns="all_pungs", facts={"kong_discard": True}))) == (0, 2, -2, 0)


def test_robbing_picked_as_a_pattern_voids_the_kong():
    game = play(start("sichuan"), kong("N", "added", "9s"), win("W", "N", patterns="robbing_kong"))
    assert totals(game) == (0, 0, 2, -2)


def test_a_jinzhou_total_says_that_nobody_was_taken_as_closed():
    assert "had opened" in entries(play(start("jinzhou"), win("S", "W", total=4)))[0]["notes"][0]["text"]
