"""Seeded random evenings, slips and all, under every rule set."""

import json
import random
from itertools import permutations

import pytest

from tests.engine.random_hands import hand_for
from tilesight import Game, TilesightError
from tilesight.engine.referee.entries.questions import NeedToKnowError
from tilesight.engine.referee.ledger.settling import fewest_transfers
from tilesight.engine.rules import game_names


def random_entry(rng, table, nested=False):
    player, other = rng.sample(table.players, 2)
    tile = str(rng.choice(table.rules.deck.faces))
    source = rng.choice([{"from": other}, {"self_draw": True}, {"same_discard": True}])
    rare = [fact.id for fact in table.rules.facts if fact.default is False]
    facts = {rng.choice(rare): True} if rare and rng.random() < 0.2 else {}
    value = rng.choice(
        [
            {"hand": str(hand_for(rng, table.rules)), "overrule": rng.random() < 0.5},
            {"total": rng.randint(1, 9)},
            {"patterns": [rng.choice(table.rules.patterns).id]},
        ]
    )
    fields = {
        "win": {"winner": player, **source, **value, "facts": facts},
        "kong": {"player": player, "tile": rng.choice([tile, None])},
        "draw": {"hands": {player: "not_ready"}} if table.shared_discards else {},
        "adjust": {"points": {player: 3, other: -3}, "reason": "a slip"},
        "treasure": {"tile": tile},
    }
    if not nested and rng.random() < 0.15:
        return {"kind": "hand", "entries": [random_entry(rng, table, nested=True) for _ in range(3)]}
    kind = rng.choice([*table.kinds, "win", "win", "win", "kong"])
    return {"kind": kind, **fields.get(kind, {})}


def answered(rng, game, entry, hand=None):
    """The entry once every question about it has had a random answer."""
    for _ in range(30):
        try:
            game.record(entry, hand=hand, preview=True)
            return entry
        except NeedToKnowError as need:
            if not need.question.answers:
                raise
            entry = rng.choice(need.question.answers).entry
    pytest.fail(f"the questions never end: {entry}")


def random_step(rng, game):
    table, shown = game._book.play.forms, game.show()
    ids = [entry["id"] for hand in shown["history"] for entry in hand["entries"]]
    roll = rng.random()
    if roll < 0.05:
        game.undo()
    elif roll < 0.1 and ids:
        game.delete(rng.choice(ids))
    elif roll < 0.2 and ids:
        game.correct(rng.choice(ids), random_entry(rng, table, nested=True))
    else:
        hand = rng.randint(1, shown["hand"]) if roll < 0.3 else None
        entry = answered(rng, game, random_entry(rng, table), hand)
        game.record(entry, hand=hand)
        after = game.show()
        game.undo()
        assert game.show() == shown
        game.record(entry, hand=hand)
        assert game.show() == after


def play_evening(rules, seed, steps):
    rng = random.Random(seed)
    options = {
        "sichuan": {"kong_transfer": seed % 2, "blood_battle": seed % 3 > 0, "base": 0.1},
        "riichi": {"bust": False},
    }.get(rules)
    game = Game(rules, "A,B,C,D", options=options, starting_points=50)
    for _ in range(steps):
        before = game.show()
        try:
            random_step(rng, game)
        except TilesightError:
            assert game.show() == before
        shown = game.show()
        for player, total in game.totals.items():
            assert total == pytest.approx(50 + sum(hand["payments"][player] for hand in shown["history"]))
        if shown["settle_up"] is not None:
            assert sum(game.totals.values()) + shown["pot"] == pytest.approx(200)
    assert Game.from_json(json.dumps(game.to_json())).show() == game.show()
    return game


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("rules", game_names())
def test_totals_balance_and_undo_restores(rules, seed):
    assert play_evening(rules, seed, steps=60).show()["history"]


def fewest_by_search(balances):
    """In any order of players, each run that balances saves one payment."""
    owing = [balance for balance in balances if balance]
    return len(owing) - max(sum(not sum(order[: n + 1]) for n in range(len(order))) for order in permutations(owing))


def test_a_crowd_settles_up_without_a_search():
    assert len(fewest_transfers({str(number): number - 30 for number in range(61)})) == 30


@pytest.mark.parametrize("seed", range(40))
def test_settling_up_takes_the_fewest_payments(seed):
    rng = random.Random(seed)
    points = [rng.randint(-5, 5) for _ in range(rng.randint(1, 5))]
    balances = dict(zip("ABCDEF", [*points, -sum(points)], strict=False))
    payments = fewest_transfers(balances)
    assert len(payments) == fewest_by_search(balances.values())
    for payer, payee, points in payments:
        balances[payer] += points
        balances[payee] -= points
    assert not any(balances.values())
