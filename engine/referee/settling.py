"""The end of the evening: standings, and the fewest payments that square everyone."""

from collections.abc import Mapping, Sequence
from itertools import combinations
from typing import Any

from ..options.values import tidy


def standings(totals: Mapping[str, float]) -> list[dict[str, Any]]:
    """Highest first. Players who tie share a place."""
    return [
        {"place": 1 + sum(other > total for other in totals.values()), "player": player, "total": total}
        for player, total in sorted(totals.items(), key=lambda item: -item[1])
    ]


def fewest_transfers(balances: Mapping[str, float]) -> list[dict[str, Any]]:
    """A group that balances needs one payment fewer than it has members, so the most groups need the fewest."""
    players = [player for player, balance in balances.items() if balance]
    return [payment for group in _most_groups(players, balances) for payment in _square(group, balances)]


def _most_groups(players: Sequence[str], balances: Mapping[str, float]) -> list[Sequence[str]]:
    best = [players] if players else []
    for size in range(1, len(players) - 2):
        for others in combinations(players[1:], size):
            group = [players[0], *others]
            if not tidy(sum(balances[player] for player in group)):
                groups = [group, *_most_groups([player for player in players if player not in group], balances)]
                best = max(best, groups, key=len)
    return best


def _square(group: Sequence[str], balances: Mapping[str, float]) -> list[dict[str, Any]]:
    left = {player: balances[player] for player in group}
    payments: list[dict[str, Any]] = []
    while True:
        payer, payee = min(left, key=left.__getitem__), max(left, key=left.__getitem__)
        points = min(-left[payer], left[payee])
        if points <= 0:
            return payments
        payments.append({"from": payer, "to": payee, "points": points})
        left[payer], left[payee] = tidy(left[payer] + points), tidy(left[payee] - points)
