"""Seeded random evenings, slips and all, under every rule set."""

import json
import random
from collections import Counter
from fractions import Fraction
from itertools import permutations

import pytest

from tests.engine.random_hands import hand_for
from tilesight import Game, Standings, TilesightError
from tilesight.engine.referee.entries.questions import NeedToKnowError
from tilesight.engine.referee.ledger.settling import fewest_transfers
from tilesight.engine.rules import game_names

NAMES = "ABCDEFGab"
"""Some are one person's in two cases, and so are refused while the other plays."""
ABOUT_PEOPLE = ("substitute", "reseat", "join", "leave", "rename", "stake", "penalty")


def random_entry(rng, table, nested=False, kinds=None):
    player, other = rng.sample(table.players, 2)
    anyone, tile = rng.choice(table.players + table.left), str(rng.choice(table.rules.deck.faces))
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
        "penalty": {"player": player, "points": 5, "reason": "late"},
        "substitute": {"player": anyone, "newcomer": rng.choice(NAMES), "take_over": rng.random() < 0.5},
        "reseat": {"players": rng.sample(table.players, len(table.players))},
        "join": {"newcomer": rng.choice(NAMES)},
        "leave": {"player": anyone},
        "rename": {"player": anyone, "name": rng.choice(NAMES)},
        "stake": {"stake": rng.choice([0, 0.005, 1 / 8, 0.333333, 2, -1])},
    }
    if not (nested or kinds) and rng.random() < 0.15:
        return {"kind": "hand", "entries": [random_entry(rng, table, nested=True) for _ in range(3)]}
    kind = rng.choice(kinds or [*table.kinds, "rename", "stake", *["win"] * 6, "kong"])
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


def random_step(rng, game, kinds):
    table, shown = game._book.play.forms, game.show()
    ids = [entry["id"] for hand in shown["history"] for entry in hand["entries"]]
    roll = rng.random()
    if roll < 0.05:
        game.undo()
    elif roll < 0.1 and ids:
        game.delete(rng.choice(ids))
    elif roll < 0.2 and ids:
        game.correct(rng.choice(ids), random_entry(rng, table, nested=True, kinds=kinds))
    else:
        hand = rng.randint(1, shown["hand"]) if roll < 0.3 else None
        entry = answered(rng, game, random_entry(rng, table, kinds=kinds), hand)
        game.record(entry, hand=hand)
        after = game.show()
        game.undo()
        assert game.show() == shown
        game.record(entry, hand=hand)
        assert game.show() == after


def check_points(shown):
    entries = [entry for hand in shown["history"] for entry in hand["entries"]]
    for player, total in shown["totals"].items():
        paid = sum(entry["payments"][player] for entry in entries)
        assert total == pytest.approx(shown["starting_points"].get(player, 0) + paid)
    if shown["settle_up"] is not None:
        lost = sum(sum(entry["payments"].values()) for entry in entries if entry["kind"] == "penalty")
        start = sum(shown["starting_points"].values())
        assert sum(shown["totals"].values()) + shown["pot"] == pytest.approx(start + lost)


def check_seats(game, shown):
    present = shown["players"] + shown["waiting"]
    assert len({name.lower() for name in shown["totals"]}) == len(shown["totals"])
    assert len(set(present)) == len(present)
    assert set(present) <= set(shown["totals"])
    assert shown["dealer"] in shown["players"]
    for hand in game._book.hands:
        for win in (record for record in hand.records if record.kind == "win"):
            parties = {party for each in win.transfers for party in each[:2] if isinstance(party, str)}
            assert parties <= set(hand.deal.players)


def check_money(game, shown):
    book = game._book
    cents = Counter({name: round(100 * money) for name, money in shown["money"].items()})
    assert all(abs(cents[name] - 100 * Fraction(points) * book.stake) < 1 for name, points in book.winnings.items())
    standings = Standings([game]).to_json()
    assert {row["name"]: row["money"] for row in standings["players"]} == shown["money"]
    if shown["settle_up"] is not None and not shown["pot"]:
        for debt in standings["settle_up"]:
            cents[debt["from"]] += round(100 * debt["money"])
            cents[debt["to"]] -= round(100 * debt["money"])
        assert not any(cents.values())


def play_evening(rules, seed, steps, kinds=None):
    """The seed decides whether three, four or five begin."""
    rng = random.Random(seed)
    options = {
        "sichuan": {"kong_transfer": seed % 2, "blood_battle": seed % 3 > 0, "base": 0.1},
        "riichi": {"bust": False},
    }.get(rules)
    counts = {"taiwan": (4, 4, 5), "riichi": (3, 4, 4)}.get(rules, (3, 4, 5))
    game = Game(rules, list(NAMES[: counts[seed % 3]]), options=options, starting_points=50, stake=0.015)
    for _ in range(steps):
        before = game.show()
        try:
            random_step(rng, game, kinds)
        except TilesightError:
            assert game.show() == before
        shown = game.show()
        check_points(shown)
        check_seats(game, shown)
        check_money(game, shown)
    assert Game.from_json(json.dumps(game.to_json())).show() == game.show()
    return game


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("rules", game_names())
def test_totals_balance_and_undo_restores(rules, seed):
    assert play_evening(rules, seed, steps=60).show()["history"]


def test_the_same_holds_while_people_keep_coming_and_going():
    kinds = [*ABOUT_PEOPLE, "substitute", "win", "win", "draw"]
    games = [play_evening(rules, seed, 40, kinds) for seed, rules in enumerate(game_names())]
    changes = [change for game in games for change in game._book.changes]
    recorded = {record.kind for change in changes for record in change.hand.records}
    assert recorded | {change.action for change in changes} >= {*ABOUT_PEOPLE, "correct", "delete", "insert"}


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
