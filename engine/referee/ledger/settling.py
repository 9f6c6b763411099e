"""The end of the evening: points as money, and the fewest payments that square everyone."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from itertools import combinations
from math import floor
from typing import NamedTuple

from ..judging.records import Points, as_number

_MOST_SEARCHED = 12
"""Players. The search for groups doubles with each, so more than this settle as one group."""


class Debt(NamedTuple):
    payer: str
    payee: str
    points: Points


def in_cents(points: Mapping[str, Points], stake: Points) -> dict[str, int]:
    """Each is within a cent of its exact amount, and what added up to zero still does.

    The odd cents go to those whom rounding down would cost most, and among equals to the first.
    """
    amounts = {player: 100 * each * stake for player, each in points.items()}
    cents = {player: floor(amount) for player, amount in amounts.items()}
    odd = round(sum(amounts.values())) - sum(cents.values())
    for player in sorted(cents, key=lambda player: cents[player] - amounts[player])[:odd]:
        cents[player] += 1
    return cents


def as_money(cents: Points) -> float:
    return as_number(Fraction(cents, 100))


def money_text(money: float) -> str:
    """With its cents, if it has any."""
    return f"{money:.2f}".removesuffix(".00")


def fewest_transfers(balances: Mapping[str, Points], in_order: bool = False) -> list[Debt]:
    """A group that balances needs one payment fewer than it has members, so the most groups need the fewest.

    The largest debts go first, unless they are to be `in_order` of the players: then paying one reshuffles no other.
    """
    players = [player for player, balance in balances.items() if balance]
    return [debt for group in _most_groups(players, balances) for debt in _square(group, balances, in_order)]


def _most_groups(players: Sequence[str], balances: Mapping[str, Points]) -> list[Sequence[str]]:
    best = [players] if players else []
    for size in range(1, len(players) - 2) if len(players) <= _MOST_SEARCHED else ():
        for others in combinations(players[1:], size):
            group = [players[0], *others]
            if not sum(balances[player] for player in group):
                groups = [group, *_most_groups([player for player in players if player not in group], balances)]
                best = max(best, groups, key=len)
    return best


def _square(group: Sequence[str], balances: Mapping[str, Points], in_order: bool) -> list[Debt]:
    left = {player: balances[player] for player in group}
    rank = (lambda player: (left[player] > 0) - (left[player] < 0)) if in_order else left.__getitem__
    debts: list[Debt] = []
    while True:
        payer, payee = min(left, key=rank), max(left, key=rank)
        points = min(-left[payer], left[payee])
        if points <= 0:
            return debts
        debts.append(Debt(payer, payee, points))
        left[payer], left[payee] = left[payer] + points, left[payee] - points
