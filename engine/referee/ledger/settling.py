"""The end of the evening: the fewest payments that square everyone."""

from collections.abc import Mapping, Sequence
from itertools import combinations
from typing import NamedTuple

from ..judging.records import Points

_MOST_SEARCHED = 12
"""Players. The search for groups doubles with each, so more than this settle as one group."""


class Debt(NamedTuple):
    payer: str
    payee: str
    points: Points


def fewest_transfers(balances: Mapping[str, Points]) -> list[Debt]:
    """A group that balances needs one payment fewer than it has members, so the most groups need the fewest."""
    players = [player for player, balance in balances.items() if balance]
    return [debt for group in _most_groups(players, balances) for debt in _square(group, balances)]


def _most_groups(players: Sequence[str], balances: Mapping[str, Points]) -> list[Sequence[str]]:
    best = [players] if players else []
    for size in range(1, len(players) - 2) if len(players) <= _MOST_SEARCHED else ():
        for others in combinations(players[1:], size):
            group = [players[0], *others]
            if not sum(balances[player] for player in group):
                groups = [group, *_most_groups([player for player in players if player not in group], balances)]
                best = max(best, groups, key=len)
    return best


def _square(group: Sequence[str], balances: Mapping[str, Points]) -> list[Debt]:
    left = {player: balances[player] for player in group}
    debts: list[Debt] = []
    while True:
        payer, payee = min(left, key=left.__getitem__), max(left, key=left.__getitem__)
        points = min(-left[payer], left[payee])
        if points <= 0:
            return debts
        debts.append(Debt(payer, payee, points))
        left[payer], left[payee] = left[payer] + points, left[payee] - points
