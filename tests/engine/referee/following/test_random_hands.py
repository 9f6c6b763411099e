"""Whole hands by bots, at tables of many sizes and habits."""

from random import Random

import pytest

from tests.engine.referee.following.acting import act_out, any_ways
from tests.engine.referee.following.table import Table
from tilesight.engine.referee.following.logs import Log
from tilesight.engine.scoring.games import game_class
from tilesight.engine.tiles.tile import FACES, FLOWERS, JOKER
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


@pytest.mark.parametrize("game", ["hongkong", "mcr", "sichuan", "jinzhou", "changchun", "red", "taiwan", "riichi"])
def test_nonsense_pays_nobody(game, seed=0):
    rng = Random(f"{game} {seed}")
    table = Table(game, any_ways(rng))
    faces = [*rng.sample(FACES, 6), *FACES[:4], FLOWERS[0], JOKER, None]
    for _ in range(20):
        seat, along, out = rng.randrange(len(table.sides)), rng.uniform(-14, 8), rng.choice([3, 8, 12, 15])
        came = [
            table.new(seat, rng.choice(faces), along + n, out, sure=rng.random() < 0.8, others=(rng.choice(FACES),))
            for n in range(rng.choice([0, 1, 1, 1, 1, 2, 3, 4, 10, 13, 14]))
        ]
        table.reach(seat, came, rng.sample(list(table.lying.values()), min(len(table.lying), rng.choice([0, 0, 1, 3]))))
        table.wait(rng.choice([0, 0, 0, 1, 4]))
    table.hear(table.follower.finish())
    assert table.events
    assert not [win for win in table.said("win") if win["sure"]]
