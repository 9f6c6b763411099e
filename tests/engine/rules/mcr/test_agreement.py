"""A quick slice of benchmarks/mcr_agreement.py."""

import os
import random
from dataclasses import replace

import pytest

if not os.environ.get("CI"):
    pytest.importorskip("MahjongGB", reason="PyMahjongGB is not installed; it comes with the `oracle` extra")

from tests.engine.rules.mcr import oracle
from tests.engine.rules.mcr.deals import ALL, deals
from tilesight.engine.rules import game
from tilesight.engine.scoring.waits import distance
from tilesight.engine.tiles.hand import Hand


def test_scores_agree_on_hands_that_show_every_fan():
    count, shown, disagreements = oracle.compare(deals(6000, seed=1))
    assert (count, disagreements, oracle.never_shown(shown)) == (6000, [], [])


def test_another_edition_is_seen_to_disagree(monkeypatch):
    monkeypatch.setattr(oracle, "RULES", game("mcr", {"preset": "international"}))
    _, _, disagreements = oracle.compare(deals(200, seed=1))
    assert disagreements


def test_distance_to_ready_agrees():
    rng, compared = random.Random(2), 0
    for deal in deals(400, seed=2):
        changed = rng.randint(0, min(7, len(deal.standing)))
        deal = replace(
            deal, standing=(*rng.sample(deal.standing, len(deal.standing) - changed), *rng.sample(ALL, changed))
        )
        tiles = [*deal.standing, *(tile for tiles, _ in deal.melds for tile in tiles)]
        # With all four of a tile in the hand, PyMahjongGB may count on a fifth.
        if max(map(tiles.count, tiles)) < 4:
            hand = Hand.parse(deal.notation.partition("+")[0])
            assert distance(oracle.RULES, hand) == oracle.oracle_distance(deal), hand
            compared += 1
    assert compared > 200
