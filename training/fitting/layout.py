"""Fit the weights in models/layout.json, so that the cheapest reading of a generated table is the true one.

    python -m training.fitting.layout [--count 3000] [--cache FILE.npz]

Each table's readings and their features are listed once, from its corners and with the prior weights; `--cache` keeps
them, and must be deleted when the layout's code changes. The fit is a softmax over each table's readings.
"""

import argparse
import json
import math
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from tilesight.engine.tiles.hand import Hand
from tilesight.vision.interpret import ANY_GAME
from tilesight.vision.layout import Arrangement, Table
from tilesight.vision.layout.choose import Chooser
from tilesight.vision.layout.costs import ODDS, WEIGHTS, WEIGHTS_FILE
from tilesight.vision.layout.decide import rank
from tilesight.vision.seen import BACK

from ..evaluation.layouts import deck_of
from ..render.placement import Floats
from ..render.views import random_sight
from .layout_features import PRIOR

NAMES = list(PRIOR)
WORTH = 600  # all the generated tables together count as this many real ones
SPREAD = 0.25  # how far a weight is believed to lie from its prior, as a share of it
_MARGIN = 3.0  # readings dearer than the cheapest by this much are too unlikely to matter
_STEPS = 400


def _is_true(table: Table, found: Arrangement, truth: Hand) -> bool:
    melds = sorted(sorted(set(table.names(meld.set.tiles)) - {BACK}) for meld in found.melds)
    return (
        sorted(table.names(found.standing)) == sorted(map(str, truth.standing))
        and table.names(found.loose[len(found.standing) :]) == [str(truth.winning)] * (truth.winning is not None)
        and melds == sorted(sorted(set(map(str, meld.tiles))) for meld in truth.melds)
    )


def readings(seeds: range) -> Iterator[list[float]]:
    """A line for each reading: its table's seed, whether it is true, and its features."""
    for seed in seeds:
        size = 17 if seed % 5 == 0 else 14
        layout, tiles, _ = random_sight(seed, size, with_hand=seed % 8 > 0)
        table, deck = Table(tiles), deck_of(layout) or ANY_GAME
        truth = Hand.parse(layout.hand) if layout.hand else None
        found = {(truth is None, (("no_hand", 1.0),))} | {
            (truth is not None and _is_true(table, each, truth), tuple(sorted(each.cost.features)))
            for each in rank(table, Chooser(table, deck, size).choices(), deck, size, _MARGIN)
        }
        if any(true for true, _ in found):  # a hand that the picture partly hides teaches nothing
            for true, features in sorted(found):
                amounts = dict.fromkeys(NAMES, 0.0)
                for name, amount in features:
                    amounts[name] += amount
                yield [seed, true, *amounts.values()]


def fit(lines: Floats, prior: Floats) -> Floats:
    """Gradient descent on the log loss and a Gaussian prior. No weight may be negative: the search counts on that."""
    _, tables = np.unique(lines[:, 0], return_inverse=True)
    true, features = lines[:, 1], lines[:, 2:] * math.log(ODDS)
    share, precision = WORTH / (tables.max() + 1), 1 / (SPREAD * (prior + 0.1)) ** 2
    weights = prior.copy()
    for _ in range(_STEPS):
        odds = np.exp(-features @ weights)
        chances, if_true = (each / np.bincount(tables, each)[tables] for each in (odds, odds * true))
        slope = share * (if_true - chances) @ features + precision * (weights - prior)
        curvature = share * (chances * (1 - chances)) @ features**2 + precision
        weights = np.maximum(0.0, weights - 0.2 * slope / curvature)
    return weights


def exact(lines: Floats, weights: Floats) -> float:
    """The share of tables whose cheapest reading is true."""
    ranked = lines[np.lexsort((lines[:, 2:] @ weights, lines[:, 0]))]
    return float(ranked[np.unique(ranked[:, 0], return_index=True)[1], 1].mean())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--count", type=int, default=3000)
    parser.add_argument("--cache", type=Path)
    args = parser.parse_args()
    WEIGHTS.update(PRIOR)
    if args.cache and args.cache.exists():
        lines = np.load(args.cache)["lines"]
    else:
        lines = np.array(list(readings(range(args.count))))
        if args.cache:
            np.savez_compressed(args.cache, lines=lines)
    prior = np.array(list(PRIOR.values()))
    weights = fit(lines, prior).round(2)
    WEIGHTS_FILE.write_text(json.dumps(dict(zip(NAMES, weights.tolist(), strict=True)), indent=2) + "\n")
    print(f"Cheapest reading true: {exact(lines, prior):.1%} with the prior, {exact(lines, weights):.1%} fitted")


if __name__ == "__main__":
    main()
