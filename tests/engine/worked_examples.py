"""Reads the tables of worked examples in examples/, one TOML file for each game.

An example has `name` and `hand`; may have `options` and the arguments of `RuleSet.situation`; and expects any of
`win`, `total`, `points`, `gain`, `patterns` (all the ids, or ids with their values), `payments`, `side_payments`,
`net` (those two added; each is a list in seat order), `reasons` and `assumed` (all the ids), or `error` (its id).
"""

import tomllib
from pathlib import Path

from tilesight.engine.rules import game
from tilesight.engine.scoring.score import score_hand
from tilesight.engine.tiles.hand import Hand

FOLDER = Path(__file__).parent / "examples"
SITUATION_KEYS = {"players", "winner", "dealer", "round", "discarder", "self_draw", "facts"}


def load_examples(name):
    table = tomllib.loads((FOLDER / f"{name}.toml").read_text(encoding="utf-8"))
    return table["example"]


def score(name, hand, options=None, **situation):
    rules = game(name, options)
    return score_hand(rules, Hand.parse(hand), rules.situation(**situation))


def outcome(verdict, expected):
    """The verdict in the terms that an example uses for what it expects."""
    payments, side = list(verdict.payments.values()), list(verdict.side_payments.values())
    values = {award.id: award.value for award in verdict.patterns}
    return {
        "win": verdict.win,
        "total": verdict.total,
        "points": verdict.points,
        "gain": verdict.trial.gain,
        "patterns": values if isinstance(expected.get("patterns"), dict) else sorted(values),
        "payments": payments,
        "side_payments": side,
        "net": [win + extra for win, extra in zip(payments, side, strict=True)],
        "reasons": sorted(reason.id for reason in verdict.reasons),
        "assumed": sorted(assumption.id for assumption in verdict.assumed),
    }
