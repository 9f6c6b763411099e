"""Dice for the first dealer, and in a hand."""

from typing import Any

from pydantic import Field

from ....engine.referee.entries.values import MOST_ITEMS
from ...services.games import keeping, rulings
from ...services.rules import find_named_rules
from ..games.access import GameName, Store, games_router
from ..inputs import Strict

router = games_router()


class FirstRoll(Strict):
    players: list[str] = Field(min_length=1, max_length=MOST_ITEMS, description="In turn order.")
    rules: str | None = Field(None, description="Roll as this game does. Without it, the highest roll deals.")


class Roll(Strict):
    roll: str = Field("wall", description="One of the `rolls` that `/forms` lists, or `dealer`.")
    total: int | None = Field(None, description="What the table's own dice show. Without it, they are rolled here.")


@router.post("/dice")
def roll_for_dealer(asked: FirstRoll) -> dict[str, Any]:
    """Roll for the first dealer. `seat` is their place among the players as given, from 0."""
    return keeping.roll_for_dealer(asked.players, find_named_rules(asked.rules) if asked.rules else None)


@router.post("/games/{name}/rolls")
def roll(name: GameName, asked: Roll, store: Store) -> dict[str, Any]:
    """Say what the dice mean. Nothing is recorded; where the score depends on it, `entry` is what to record."""
    return rulings.roll(store, name, asked.roll, asked.total)
