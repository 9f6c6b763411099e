"""What the core does for every game: unknowns, refusals and the JSON."""

import json

import pytest

from tests.engine.worked_examples import score
from tilesight.engine.errors import TilesightError
from tilesight.engine.scoring.patterns import Pattern
from tilesight.engine.scoring.ruleset import RuleSet
from tilesight.engine.scoring.score import score_hand
from tilesight.engine.shapes.usual import Standard
from tilesight.engine.text import Text
from tilesight.engine.tiles.hand import Hand

BASIC = "123m456m789m23p55p+4p"


def assumed(verdict):
    return {assumption.id: assumption for assumption in verdict.assumed}


def test_the_json_of_a_win():
    report = json.loads(json.dumps(score("sichuan", "[222m][777m]444s99s55s+5s", discarder="E").to_json()))
    assert Hand.parse(report["hand"]) == Hand.parse("[222m][777m]444s99s55s+5s")
    assert (report["win"], report["total"], report["unit"], report["sure"]) == (True, 1, "fan", True)
    assert report["payments"] == {"E": -2, "S": 2, "W": 0, "N": 0}
    assert report["reasons"] == report["assumed"] == report["alternatives"] == []
    (pattern,) = report["patterns"]
    assert pattern.items() >= {"id": "all_pungs", "name": "All pungs", "value": 1, "op": "add"}.items()


def test_a_self_draw_is_assumed_and_the_discard_shown():
    verdict = score("sichuan", BASIC)
    assert verdict.payments["S"] == 6
    assert [answer.flag for answer in assumed(verdict)["self_draw"].answers] == [
        "--self-draw",
        "--from W",
        "--from N",
        "--from E",
    ]
    assert [(other.label.en, other.trial.gain) for other in verdict.alternatives] == [("on West's discard", 1)]


def test_a_fact_that_needs_a_discard_leaves_only_the_discarder_open():
    verdict = score("sichuan", BASIC, facts={"kong_discard": True})
    assert not verdict.situation.self_draw
    assert list(assumed(verdict)) == ["discarder"]


def test_nothing_is_said_where_nothing_changes():
    assert not score("sichuan", "?[123m]?[555p]?456m789m22p", discarder="W").assumed
    assert not score("sichuan", "123m456m789p23s55s+4s").assumed
    assert not score("red", "?123m456p777z99s789s").assumed


def test_the_lowest_paying_winning_tile_is_taken():
    verdict = score("hongkong", "222m444p666s888s99m1f", discarder="W")
    assert verdict.total == 4
    assert {answer.given["win_tile"]: answer.trial.total for answer in assumed(verdict)["win_tile"].answers}["9m"] == 10
    assert [other.trial.total for other in verdict.alternatives] == [10]


def test_sets_that_lie_apart_may_not_have_been_claimed():
    verdict = score("sichuan", "[111m]?[444m]?[777s]?[333s]?5s+5s", discarder="W")
    assert verdict.total == 1
    melds = assumed(verdict)["melds"]
    assert (melds.kind, melds.changes_payments) == ("hand", True)
    for answer in melds.answers:
        assert answer.trial.total == (2 if answer.given["melds"].count("[") == 4 else 1)


def test_a_row_is_opened_where_only_an_open_hand_wins():
    verdict = score("changchun", "?234m555p789s11z67p+8p", discarder="W")
    assert verdict.win
    assert verdict.scored_hand.is_open
    assert not next(answer for answer in assumed(verdict)["melds"].answers if answer.given["melds"] == "none").trial.win
    assert not score("changchun", "234m555p789s11z67p+8p", discarder="W").win


def test_a_near_miss_in_a_row_is_not_blamed_on_its_melds():
    verdict = score("changchun", "?777z123m456p99s46s+2p", self_draw=True)
    assert "not_open" not in [reason.id for reason in verdict.reasons]
    assert score("changchun", "?777z123m456p99s46s2p", self_draw=True, facts={"treasure": "drawn"}).win


def test_a_fifteenth_tile_is_explained_by_four_alike():
    verdict = score("sichuan", "3333p456p789p12s55s+3s", self_draw=True)
    assert (verdict.win, verdict.total) == (True, 1)
    assert [answer.given["melds"] for answer in assumed(verdict)["melds"].answers] == ["[3333p]", "(3333p)"]


def test_a_wrong_winning_tile_shows_the_right_ones():
    for hand in ("(3333p)456p789p12s55s+9s", "3333p456p789p12s55s+9s"):
        assert [str(wait.tile) for wait in score("sichuan", hand).waits.waits] == ["3s"]


def test_a_fact_narrows_the_unknown_winning_tile():
    verdict = score("sichuan", "123m456m789m234p55p", discarder="W", facts={"robbing_kong": True})
    assert verdict.scored_hand.tiles.count(verdict.scored_hand.winning) == 1


def test_a_win_on_the_pair_keeps_all_its_tiles():
    report = score("sichuan", "123m456m789m234p5p+5p").to_json()
    assert len(Hand.parse(report["hand"]).tiles) == 14
    assert "55p" in report["groups"]


def test_thirteen_tiles_show_the_waits():
    report = score("sichuan", "123m456m789m23p55p").to_json()
    assert (report["win"], report["away"], [wait["tile"] for wait in report["waits"]]) == (False, 0, ["1p", "4p"])


@pytest.mark.parametrize(
    ("name", "hand", "given", "id", "says"),
    [
        ("sichuan", "123m456m789m234p555p", {}, "tile_count", "15 tiles"),
        ("sichuan", "[1111m]456m789m23p", {}, "tile_count", "needs 15"),
        ("red", "[1111p]?[123m]?456p789s11z", {}, "no_kongs", "is a kong"),
        ("sichuan", BASIC + "1f", {}, "too_many_flowers", "Sichuan has none"),
        ("sichuan", "123m456m789m23p55p+1j", {}, "too_many_jokers", "jokers"),
        ("sichuan", "{1m1p1s}456m789m23p55p+4p", {}, "no_eggs", "egg"),
        ("sichuan", BASIC, {"facts": {"kong_bloom": True}}, "contradiction", "'kong_bloom'"),
        ("sichuan", BASIC, {"facts": {"kong_blom": True}}, "unknown_fact", "did you mean 'kong_bloom'"),
        ("sichuan", BASIC, {"facts": {"void_suit": True}}, "wrong_value", "needs a value"),
        ("sichuan", BASIC, {"facts": {"already_won": "E,X"}}, "wrong_value", "E S W N"),
        ("sichuan", BASIC, {"options": {"capp": 3}}, "unknown_option", "did you mean 'cap'"),
        ("sichuan", BASIC, {"options": {"cap": "lots"}}, "wrong_value", "whole number"),
        ("sichuan", BASIC, {"options": {"base": "nan"}}, "wrong_value", "'base'"),
        ("sichuan", BASIC, {"options": {"self_draw": "plus_fun"}}, "wrong_value", "did you mean 'plus_fan'"),
        ("sichuan", BASIC, {"options": {"root": 2}}, "unknown_option", "values.root"),
        ("sichuan", BASIC, {"discarder": "S"}, "contradiction", "own discard"),
        ("sichuan", BASIC, {"discarder": "W", "self_draw": True}, "contradiction", "only one"),
        ("sichuan", BASIC, {"winner": "5"}, "unknown_seat", "E, S, W or N"),
        ("sichuan", BASIC, {"players": 5}, "player_count", "4 players"),
        ("szechuan", BASIC, {}, "unknown_rules", "did you mean 'sichuan'"),
    ],
)
def test_bad_input_is_refused_by_name(name, hand, given, id, says):
    with pytest.raises(TilesightError) as refusal:
        score(name, hand, **given)
    assert refusal.value.id == id
    assert says in str(refusal.value)


def test_more_than_four_players_have_numbered_seats():
    assert list(score("mhing", "[123m]567p999s34s44z+5s", players=6, winner=5).payments.items())[3:] == [
        ("4", -1),
        ("5", 5),
        ("6", -1),
    ]


class Seventeen(RuleSet):
    id, unit, hand_size = "seventeen", "tai", 17
    name = summary = unit_name = Text("Seventeen")
    patterns = (Pattern("plain", name, 1, name, ""),)

    def make_shapes(self):
        return (Standard(5),)

    def score(self, hand, split, situation):
        return self.score_of([self.award("plain")], situation, split)

    def pay(self, score, situation):
        return situation.collect(dict.fromkeys(situation.losers, score.points))


def test_a_game_of_seventeen_tiles_needs_nothing_new():
    assert score_hand(Seventeen(), Hand.parse("?123456789m123p111z55z")).payments["S"] == 3
    assert [str(wait.tile) for wait in score_hand(Seventeen(), Hand.parse("123456789m123p111z5z")).waits.waits] == [
        "5z"
    ]
