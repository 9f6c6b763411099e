"""Short ways to play a game in a test. The players are named for their first seats."""

import pytest

from tilesight import Game, TilesightError

SEATS = ("E", "S", "W", "N")

SICHUAN = "123m456m789m23p55p+4p"
NORTHEAST = "[234m]555p789s11m67p+8p"


def start(rules, players=SEATS, **options):
    return Game(rules, players, options=options)


def win(winner, discarder=None, hand=None, **fields):
    source = {"from": discarder} if discarder else {"self_draw": True}
    return {"kind": "win", "winner": winner, **source, **({"hand": hand} if hand else {}), **fields}


def kong(player, how, tile=None, **fields):
    """`how` is added, concealed, or the player who fed it."""
    source = {"how": how} if how in ("added", "concealed") else {"from": how}
    return {"kind": "kong", "player": player, **source, "tile": tile, **fields}


def draw(**hands):
    return {"kind": "draw", **({"hands": hands} if hands else {})}


def play(game, *entries):
    for entry in entries:
        game.record(entry)
    return game


def totals(game):
    return tuple(game.totals.values())


def refused(game, entry, id, **keywords):
    """The error for an entry that must be refused and leave no trace."""
    before = game.to_json()
    with pytest.raises(TilesightError) as caught:
        game.record(entry, **keywords)
    assert caught.value.id == id, caught.value
    assert game.to_json() == before
    return caught.value


def answers(game, entry):
    """The entries that the referee offers in place of one that it has a question about, by their labels."""
    return {answer.label.en: answer.entry for answer in refused(game, entry, "need_to_know").question.answers}


def entries(game):
    return [entry for hand in game.show()["history"] for entry in hand["entries"]]
