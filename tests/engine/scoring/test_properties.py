"""Seeded properties that every game must have."""

import json
import random
from dataclasses import replace

import pytest

from tests.engine.random_hands import disturbed, hand_for
from tilesight.engine.referee.judging.tables import table_for
from tilesight.engine.rules import game, game_names
from tilesight.engine.scoring.describe import describe
from tilesight.engine.scoring.score import score_hand
from tilesight.engine.scoring.waits import completing_tiles, distance
from tilesight.engine.tiles.hand import Hand
from tilesight.engine.tiles.notation import parse_melds
from tilesight.engine.tiles.tile import JOKER

each_game = pytest.mark.parametrize("name", game_names())


def cases(rules, count):
    rng = random.Random(rules.id)
    for _ in range(count):
        players = rng.choice(rules.players)
        winner, other = rng.sample(range(1, players + 1), 2)
        how = rng.choice([{"self_draw": True}, {"discarder": other}])
        yield (
            rng,
            hand_for(rng, rules),
            rules.situation(players=players, winner=winner, dealer=rng.randint(1, players), **how),
        )


@each_game
def test_tile_order_never_matters_and_the_notation_round_trips(name):
    rules = game(name)
    for rng, hand, situation in cases(rules, 100):
        parts = [*map(str, hand.standing + hand.flowers), *map(str, hand.melds)]
        rng.shuffle(parts)
        shuffled = Hand.parse(" ".join(parts) + f" +{hand.winning}")
        assert Hand.parse(str(hand)) == shuffled == hand
        assert score_hand(rules, shuffled, situation).trial == score_hand(rules, hand, situation).trial


@each_game
def test_payments_sum_to_zero(name):
    rules = game(name)
    wins, losers_pay = 0, table_for(rules).side_payments.losers_pay()
    for _, hand, situation in cases(rules, 300):
        verdict = score_hand(rules, hand, situation)
        wins += verdict.win
        assert verdict.win != bool(verdict.reasons)
        assert (verdict.trial.gain > 0) == verdict.win
        assert sum(verdict.payments.values()) == (0 if losers_pay else verdict.points)
        assert sum(verdict.side_payments.values()) == 0
    assert wins > 20


@each_game
def test_a_photo_never_scores_more_than_the_truth_and_its_answers_hold(name):
    rules = game(name)
    for _, hand, situation in cases(rules, 12):
        truth = score_hand(rules, hand, situation)
        standing = hand.loose + tuple(tile for meld in hand.melds if meld.kind != "kong" for tile in meld.tiles)
        row = Hand(
            standing, tuple(replace(kong, certain=False) for kong in hand.kongs), hand.flowers, melds_known=False
        )
        guess = score_hand(rules, row, situation)
        json.dumps(guess.to_json())
        if truth.win:
            assert guess.win
            assert guess.trial.gain <= truth.trial.gain
        asked = [assumption for assumption in guess.assumed if assumption.kind == "hand"]
        assert asked or guess.trial.result == truth.trial.result
        for answer in (answer for assumption in asked for answer in assumption.answers):
            if "melds" in answer.given:
                told = row.with_melds(parse_melds(answer.given["melds"]))
            else:
                told = row.with_winning(answer.trial.hand.winning)
            again = score_hand(rules, told, situation).trial
            assert (again.win, again.gain) == (answer.trial.win, answer.trial.gain), (row, answer.given)


@each_game
def test_ready_means_that_some_tile_completes_the_hand(name):
    rules = game(name)
    for rng, hand, _ in cases(rules, 60):
        hand = disturbed(rng, hand, rng.choice([0, 1, 2]))
        short = hand.without(hand.winning)
        assert (distance(rules, short) == 0) == bool(completing_tiles(rules, short)), short


@pytest.mark.parametrize(
    ("name", "options"), [("mhing", {}), ("mhing", {"preset": "classic"}), ("red", {"jokers": "on"})]
)
def test_a_joker_never_scores_less_than_the_tile_in_its_place(name, options):
    rules = game(name, options)
    for rng, hand, situation in cases(rules, 40):
        before = score_hand(rules, hand, situation)
        for _ in range(3):
            hand = hand.without(rng.choice([tile for tile in hand.loose if tile is not JOKER] or [JOKER])).plus(JOKER)
            after = score_hand(rules, hand, situation)
            assert after.win
            assert after.total >= before.total, hand
            before = after


@each_game
def test_everything_is_described_in_both_languages(name):
    report = json.loads(json.dumps(describe(game(name))))
    for entry in report["patterns"] + report["facts"] + report["options"]:
        assert entry["name"] and entry["description"], entry
        assert not entry["name_zh"].isascii() and not entry["description_zh"].isascii(), entry


@each_game
def test_every_listed_value_of_every_option_scores(name):
    for option in describe(game(name))["options"]:
        values = [choice["id"] for choice in option.get("choices", ())] if option["type"] == "choice" else []
        for value in values + [True, False] * (option["type"] == "flag"):
            rules = game(name, {option["id"]: value})
            assert rules.chosen_options()[option["id"]] == value
            for _, hand, situation in cases(rules, 3):
                verdict = score_hand(rules, hand, situation)
                assert verdict.win != bool(verdict.reasons)
