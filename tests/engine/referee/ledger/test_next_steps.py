"""In seeded random hands, the step that a refusal names is never refused in the same way."""

import random
import re
from collections import Counter

import pytest

from tests.engine.referee.ledger.test_random_games import answered, random_entry
from tests.engine.referee.playing import entries
from tilesight import Game, TilesightError
from tilesight.engine.referee.entries.questions import OverrulableError
from tilesight.engine.rules import game_names

NAMES_AN_ENTRY = ("breaks_later_entry", "dead_hand")


def delete_named(game, error, asked=()):
    """Delete the entry that a refusal names, and first any that this names in turn."""
    id = int(re.search(r"[Ee]ntry (\d+)", str(error))[1])
    assert id not in asked, error
    while True:
        try:
            return game.delete(id)
        except TilesightError as further:
            assert further.id in NAMES_AN_ENTRY, (error, further)
            delete_named(game, further, (*asked, id))


def record_as_told(rng, game, entry, hand, followed):
    try:
        game.record(entry := answered(rng, game, entry, hand), hand=hand)
    except OverrulableError:
        assert not entry.get("overrule"), entry
        followed["overrule"] += 1
        record_as_told(rng, game, entry | {"overrule": True}, hand, followed)
    except TilesightError as error:
        if error.id in NAMES_AN_ENTRY:
            followed["delete"] += 1
            delete_named(game, error)
            record_as_told(rng, game, entry, hand, followed)


@pytest.mark.parametrize("rules", game_names())
def test_each_next_step_works(rules):
    rng, followed = random.Random(rules), Counter()
    game = Game(rules, "A,B,C,D")
    for _ in range(200):
        if game.show()["over"] or len(entries(game)) > 15:
            game = Game(rules, "A,B,C,D")
        entry = random_entry(rng, game._book.play.forms, nested=True)
        hand = rng.choice([None, rng.randint(1, game.show()["hand"])])
        record_as_told(rng, game, entry, hand, followed)
    assert followed["overrule"] and followed["delete"]
