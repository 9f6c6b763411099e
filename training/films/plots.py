"""A numbered plot: a game, one hand of it, and the habits of the table that plays it."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from tilesight.engine.scoring.games import game_class

from ..render.placement import Body
from .bots import FOULS, PlayedHand, play_hand
from .habits import Habits, any_collage_habits, any_habits
from .script import Script
from .staging import stage

GAMES = ("hongkong", "mcr", "sichuan", "jinzhou", "changchun", "red")
FOUL_EVERY = 4


@dataclass(frozen=True)
class Plot:
    """East sits at the bottom of the picture."""

    hand: PlayedHand
    habits: Habits
    script: Script


def make_plot(
    number: int, held_back: bool = False, games: Sequence[str] = GAMES, luck: float = 0.7, collage: bool = False
) -> Plot:
    """Every fourth has a foul. Those `held_back` are other hands, and have habits that the rest never have."""
    rng = Random(f"plot {number} {held_back}")
    rules = game_class(games[(number + number // (2 * len(games))) % len(games)])()
    foul = FOULS[number // FOUL_EVERY % len(FOULS)] if number % FOUL_EVERY == FOUL_EVERY - 1 else None
    anyone_chows = rules.option.get("chow_from") == "anyone"
    if (foul == "kong_after_claim" and not rules.deck.kongs) or (foul == "wrong_chow" and anyone_chows):
        foul = "not_a_set"
    hand = play_hand(rng, rules, rng.randrange(4), rng.randrange(4), luck, foul)
    habits = (any_collage_habits if collage else any_habits)(rng, held_back)
    return Plot(hand, habits, stage(rng, [hand], habits, Body(rng.uniform(1.27, 1.42), rng.uniform(0.55, 0.8))))
