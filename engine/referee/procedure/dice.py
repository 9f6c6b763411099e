"""Dice for the first dealer."""

from collections.abc import Sequence
from random import Random

from ...text import Text
from ..entries.questions import Json


def roll_for_dealer(players: Sequence[str], random: Random | None = None) -> Json:
    """Everyone rolls two dice and the highest deals; tied leaders roll again. `players` comes back dealer first."""
    random = random or Random()
    rounds: list[dict[str, list[int]]] = []
    leaders = list(players)
    while len(leaders) > 1 or not rounds:
        rolls = {name: [random.randint(1, 6), random.randint(1, 6)] for name in leaders}
        rounds.append(rolls)
        leaders = [name for name in leaders if sum(rolls[name]) == max(map(sum, rolls.values()))]
    dealer = leaders[0]
    first = players.index(dealer)
    text = Text("{player} rolled highest, {roll}, and deals first.")
    text = text.format(player=dealer, roll=sum(rounds[-1][dealer]))
    return {"dealer": dealer, "players": [*players[first:], *players[:first]], "rolls": rounds, **text.to_json()}
