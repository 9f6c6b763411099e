"""Without tiles, what no hand can be is refused, and what a real hand is never is."""

import json
import random
from contextlib import suppress

import pytest

from tests.engine.random_hands import hand_for
from tests.engine.referee.playing import entries, play, refused, start, totals, win
from tests.engine.worked_examples import SITUATION_KEYS, load_examples
from tilesight import Game, TilesightError
from tilesight._game.answers import problem
from tilesight.engine.referee.entries.moves import Win
from tilesight.engine.referee.judging.without_tiles import score_by_word
from tilesight.engine.referee.ledger.scorebook import Scorebook
from tilesight.engine.rules import game, game_names
from tilesight.engine.scoring.score import score_hand
from tilesight.engine.tiles.hand import Hand


@pytest.mark.parametrize(
    ("rules", "said"),
    [
        ("hongkong", 64),
        ("mcr", 9999),
        ("mhing", 200),
        ("red", 200),
        ("jinzhou", 64),
        ("taiwan", 500),
        ("riichi", 8000),
        ("mcr", "all_simples,all_honours"),
        ("mcr", "big_three_dragons,little_three_dragons"),
        ("mcr", "big_three_dragons,big_three_winds"),
        ("mcr", "pure_straight,mixed_triple_chow"),
        ("mcr", "upper_tiles,lower_tiles"),
        ("mcr", "seven_pairs,dragon_pung"),
        ("mcr", "all_green,all_terminals"),
        ("mcr", "melded_hand,three_concealed_pungs"),
        ("mcr", "pure_straight,dragon_pung,seat_wind"),
        ("mcr", "full_flush" + ",flower" * 9),
        ("hongkong", "big_three_dragons,little_three_dragons"),
        ("hongkong", "all_honours,full_flush"),
        ("hongkong", "robbing_kong,all_pungs"),
        ("sichuan", "robbing_kong,seven_pairs"),
        ("hongkong", "big_four_winds,dragon_pung"),
        ("hongkong", "big_three_dragons,seat_wind,round_wind"),
        ("hongkong", "dragon_pung,dragon_pung,dragon_pung,dragon_pung"),
        ("mhing", "full_flush,half_flush"),
        ("mhing", "all_pungs,royal_run"),
        ("mhing", "high_low,honour_pung"),
        ("red", "all_chows,big_three_dragons"),
        ("red", "full_flush,honour_pung"),
        ("sichuan", "all_pungs,seven_pairs"),
        ("sichuan", "pungs_258,terminal_in_each_set"),
        ("sichuan", "golden_hook,dragon_seven_pairs"),
        ("changchun", "closed_wait,edge_wait"),
        ("jinzhou", "class_1,class_5"),
        ("taiwan", "big_three_dragons,little_three_dragons"),
        ("taiwan", "big_three_dragons,little_four_winds"),
        ("taiwan", "all_chows,dragon_pung"),
        ("taiwan", "all_claimed,concealed_hand"),
        ("riichi", "all_simples,all_honours"),
        ("riichi", "big_three_dragons,little_three_dragons"),
        ("riichi", "big_four_winds,all_terminals"),
    ],
)
def test_what_no_hand_can_be_is_refused_unless_overruled(rules, said):
    table, entry = start(rules), win("S", "W", **{"patterns" if isinstance(said, str) else "total": said})
    assert problem(refused(table, entry, "contradiction"))["overrulable"]
    assert entries(play(table, entry | {"overrule": True}))[0]["result"]["marked"] == "overruled"


def test_a_refusal_names_only_the_patterns_that_clash():
    error = refused(start("mcr"), win("S", "W", patterns="flower,all_simples,all_pungs,all_honours"), "contradiction")
    assert str(error).startswith("One hand cannot be All simples and All honours.")


def test_a_fan_that_is_a_smaller_form_of_another_does_not_add():
    table = play(start("mcr"), win("S", "W", patterns="big_three_dragons,two_dragon_pungs,dragon_pung"))
    assert totals(table) == (-8, 112, -96, -8)


def test_a_familys_values_and_bonuses_raise_the_greatest_total():
    refused(start("hongkong"), win("S", "W", total=33), "contradiction")
    play(start("hongkong", **{"values.dragon_pung": 2}), win("S", "W", total=35))
    play(start("hongkong", **{"bonuses.Lucky": 10}), win("S", "W", total=42))
    play(start("sichuan", **{"bonuses.Lucky": 10}), win("S", "W", total=20))


def test_a_game_that_already_holds_such_a_win_still_imports():
    exported = json.dumps(play(start("hongkong"), win("S", "W", total=32)).to_json())
    table = Game.from_json(exported.replace('"total": 32', '"total": 64'))
    assert (entries(table)[0]["entry"]["total"], table.totals["S"]) == (64, 1536)


@pytest.mark.parametrize("overrule", [False, True])
@pytest.mark.parametrize(
    ("rules", "discarder", "facts"),
    [
        ("sichuan", None, {"kong_discard": True}),
        ("jinzhou", None, {"kong_discard": True}),
        ("sichuan", "W", {"kong_bloom": True}),
        ("sichuan", None, {"heavenly_win": True}),
        ("jinzhou", "W", {"red_kong": True}),
        ("jinzhou", "W", {"robbing_kong": True, "closed": ["W"]}),
        ("changchun", None, {"treasure": "matched", "kong_bloom": True}),
        ("hongkong", None, {"liable": "S"}),
        ("hongkong", "W", {"earthly_win": True}),
        ("mcr", "W", {"robbing_kong": True, "last_tile": True}),
        ("taiwan", "W", {"eighth_flower_from": "N"}),
        ("riichi", None, {"robbing_kong": True}),
    ],
)
def test_facts_that_clash_are_refused_overruled_or_not(rules, discarder, facts, overrule):
    error = refused(start(rules), win("S", discarder, total=8, facts=facts, overrule=overrule), "contradiction")
    assert "overrulable" not in problem(error)


@pytest.mark.parametrize(
    ("rules", "discarder", "pattern"),
    [("sichuan", None, "heavenly_win"), ("changchun", "W", "treasure"), ("jinzhou", "W", "kong_bloom")],
)
def test_a_pattern_that_stands_for_a_fact_clashes_as_the_fact_does(rules, discarder, pattern):
    refused(start(rules), win("S", discarder, patterns=pattern, overrule=True), "contradiction")


def test_a_liable_player_pays_a_total_too():
    assert totals(play(start("hongkong"), win("S", total=3, facts={"liable": "N"}))) == (0, 48, 0, -48)


RICHEST = {
    "mcr": (
        "(1111z)(2222z)(3333z)(4444z)5z12345678f+5z",
        {"concealed_self_draw": "fully_concealed"},
        {"facts": {"kong_bloom": True, "last_tile": True}},
    ),
    "hongkong": (
        "(5555z)(6666z)777z111z9m12345678f+9m",
        {"max_faan": 100},
        {"winner": "E", "facts": {"double_kong": True, "last_tile": True}},
    ),
    "mhing": ("11122223333m55m12345678f+1m", {}, {}),
    "red": ("1122334556789m12345678f+5m", {}, {}),
    "taiwan": (
        "111z222z333z444z555z6z1234567f+6z",
        {"flowers": "any"},
        {"winner": "E", "facts": {"heavenly_win": True}},
    ),
    "riichi": (
        "(1111z)(2222z)(3333z)(4444z)5z+5z",
        {"has_double_yakuman": True},
        {},
    ),
}


@pytest.mark.parametrize("name", RICHEST)
def test_the_greatest_total_is_that_of_a_real_hand(name):
    hand, options, given = RICHEST[name]
    rules = game(name, options)
    total = score_hand(rules, Hand.parse(hand), rules.situation(self_draw=True, **given)).total
    assert total == Scorebook(rules, "E,S,W,N").table.without_tiles.most_total


def real_wins(name, count):
    """The worked examples, each pattern's own example, and seeded random hands."""
    given = [(each["hand"], each) for each in load_examples(name)]
    given += [(pattern.example, pattern.given) for pattern in game(name).patterns]
    for hand, said in given:
        with suppress(TilesightError):
            rules = game(name, said.get("options"))
            yield score_hand(
                rules, Hand.parse(hand), rules.situation(**{id: said[id] for id in SITUATION_KEYS & {*said}})
            )
    rng, rules = random.Random(name), game(name)
    for _ in range(count):
        yield score_hand(rules, hand_for(rng, rules), rules.situation(discarder=rng.choice([None, "W"])))


def check_by_word(verdict):
    rules, situation = verdict.rules, verdict.situation
    table = Scorebook(rules, list("ABCDEF"[: situation.players])).play
    patterns = tuple(award.id for award in verdict.patterns for _ in range(award.times) if award.pattern.in_total)
    for entry in (Win(winner="A", patterns=patterns), Win(winner="A", total=verdict.total)):
        try:
            score_by_word(table, entry, situation)
        except TilesightError as error:
            assert error.id != "contradiction", (verdict, patterns, str(error))


@pytest.mark.parametrize("name", game_names())
def test_the_patterns_and_the_total_of_a_real_win_are_never_called_impossible(name):
    wins = [verdict for verdict in real_wins(name, 100) if verdict.win]
    assert len(wins) > 30
    for verdict in wins:
        check_by_word(verdict)
