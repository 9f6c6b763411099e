"""Whole hands by bots, at tables of many sizes and habits."""

from random import Random

import pytest

from tests.engine.referee.following.acting import act_out, any_ways
from tests.engine.referee.following.table import Table
from tilesight.engine.referee.following.logs import Log
from tilesight.engine.scoring.games import game_class
from training.evaluation.events import tally
from training.films.bots import FOULS, play_hand


def counts_of(game, seed, foul=None):
    rng, rules = Random(seed), game_class(game)()
    hand = play_hand(rng, rules, rng.randrange(4), rng.randrange(4), foul=foul)
    table = Table(Log.for_rules(rules, 4, hand.dealer, hand.round), any_ways(rng), seed=seed)
    truth = act_out(table, hand)
    return tally(truth, table.events)


@pytest.mark.parametrize("game", ["hongkong", "mcr", "sichuan", "jinzhou", "changchun", "red", "taiwan"])
@pytest.mark.parametrize("seed", range(3))
def test_legal_play_is_followed_and_no_payment_is_wrong(game, seed):
    _, faults = counts_of(game, seed)
    assert [fault for fault in faults if not fault.startswith("wins asked about")] == []


@pytest.mark.parametrize("foul", FOULS)
def test_a_planted_foul_is_called_once(foul):
    counts, _ = counts_of("hongkong", 1, foul)
    assert (counts["fouls called"], counts["fouls invented"], counts["wins sure and wrong"]) == (1, 0, 0)
