"""An entry is read once into its class, and its JSON and its form follow from the same fields."""

import dataclasses

import pytest

from tests.engine.referee.playing import SICHUAN, start
from tilesight import Hand, TilesightError
from tilesight.engine.referee.entries.moves import Kong, Win
from tilesight.engine.rules import game_names
from tilesight.engine.tiles.tile import tile


def forms(rules, **options):
    return start(rules, **options)._book.play.forms


def test_what_is_typed_becomes_typed_values():
    win = forms("sichuan").read({"kind": "Win", "winner": "s", "from": "Ｅ", "hand": SICHUAN, "self_draw": "off"})
    assert win == Win(winner="S", discarder="E", hand=Hand.parse(SICHUAN))
    with pytest.raises(dataclasses.FrozenInstanceError):
        win.winner = "W"


def test_json_has_the_released_names_and_no_empty_field_but_keeps_a_zero():
    kong = Kong(player="S", feeder="E", tile=tile("1m"), after_wins=0)
    assert kong.to_json() == {"kind": "kong", "player": "S", "from": "E", "tile": "1m", "after_wins": 0}


def test_a_field_is_taken_only_where_the_table_has_it():
    late = {"kind": "kong", "player": "S", "how": "added", "late": True}
    assert forms("sichuan", late_added_kong="unpaid").read(late).late
    for other in (forms("sichuan", late_added_kong="paid"), forms("mcr")):
        with pytest.raises(TilesightError, match="no field 'late'"):
            other.read(late)


@pytest.mark.parametrize("rules", game_names())
def test_every_kind_is_frozen_and_has_help(rules):
    for kind in forms(rules).kinds.values():
        assert kind.__dataclass_params__.frozen
        assert kind.__doc__.endswith(".")
