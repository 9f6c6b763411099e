"""Who still owes whom, once what was marked as paid is left out."""

from collections import Counter
from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import NamedTuple

from ...options.values import Number, read_value
from ...text import Text
from ..entries.questions import refusal
from ..entries.values import name_key
from ..judging.records import exact
from ..ledger.settling import Debt, as_money, fewest_transfers
from .people import People
from .summary import Evening

_MONEY = Number(0.01, 10**13, whole=False)


class Payment(NamedTuple):
    """Money that has changed hands for some `games`, by their ids."""

    id: str
    payer: str
    payee: str
    cents: int
    games: Sequence[str]
    at: str


def read_cents(money: object) -> int:
    cents = 100 * Fraction(exact(read_value(_MONEY, money, Text("field"), "money")))
    if cents.denominator > 1:
        raise refusal("wrong_value", Text("Money is counted in whole cents; give at most two decimal places."))
    return int(cents)


class Accounts:
    """What is owed for the `chosen` games.

    A payment for several games cannot be shared out among them, so from then on they are settled together: choosing
    one of them takes in the rest. Nobody is then asked to pay for an evening that was paid for with its season.
    """

    def __init__(
        self, evenings: Iterable[Evening], chosen: Iterable[Evening], payments: Iterable[Payment], people: People
    ) -> None:
        self._people = people
        self._by_id = {evening.id: evening for evening in evenings}
        payments = [each for each in payments if any(id in self._by_id for id in each.games)]
        partly_gone = {each.id for each in payments if not all(id in self._by_id for id in each.games)}
        made = list(map(self._as_today, payments))
        linked = {id: [id] for id in self._by_id}
        for payment in made:
            together = linked[payment.games[0]]
            for id in payment.games:
                if linked[id] is not together:
                    together += (others := linked[id])
                    linked.update(dict.fromkeys(others, together))
        groups = {linked[evening.id][0]: linked[evening.id] for evening in chosen}
        balances = {first: self._won_in(group) for first, group in groups.items()}
        self.payments = [payment for payment in made if linked[payment.games[0]][0] in groups]
        self.lacks_a_paid_game = any(payment.id in partly_gone for payment in self.payments)
        for payment in self.payments:
            balance = balances[linked[payment.games[0]][0]]
            balance[payment.payer] += payment.cents
            balance[payment.payee] -= payment.cents
        self.unsettled = [self._by_id[id] for first in groups if any(balances[first].values()) for id in groups[first]]
        self._balance: Counter[str] = Counter()
        for balance in balances.values():
            self._balance.update(balance)

    def debts(self) -> list[Debt]:
        """In cents."""
        return fewest_transfers(dict(sorted(self._balance.items())), in_order=True)

    def pay(self, id: str, payer: str, payee: str, money: object, at: str) -> Payment:
        """A payment towards these games: of `money`, or else of all that these two can settle between them."""
        payer, payee = (self._people.person(self._people.spelling(name)) for name in (payer, payee))
        most = min(-self._balance[payer], self._balance[payee])
        if most <= 0:
            text = Text("{payer} owes {payee} nothing now; it may be marked already, so look at the standings again.")
            raise refusal("nothing_owed", text, payer=payer, payee=payee)
        listed = next((int(debt.points) for debt in self.debts() if debt[:2] == (payer, payee)), most)
        if (cents := listed if money is None else read_cents(money)) > most:
            text = Text("{payer} can owe {payee} at most {most} now; give that much or less.")
            raise refusal("more_than_owed", text, payer=payer, payee=payee, most=as_money(most))
        return Payment(id, payer, payee, cents, [evening.id for evening in self.unsettled], at)

    def _won_in(self, ids: Iterable[str]) -> Counter[str]:
        won: Counter[str] = Counter()
        for summary in (self._by_id[id].summary for id in ids):
            for line in summary.lines if summary.losers_pay else ():
                won[self._people.person(line.name)] += line.cents
        return won

    def _as_today(self, payment: Payment) -> Payment:
        games = [id for id in payment.games if id in self._by_id]
        payer, payee = (self._called_now(name, games) for name in (payment.payer, payment.payee))
        return payment._replace(payer=payer, payee=payee, games=games)

    def _called_now(self, name: str, games: Sequence[str]) -> str:
        """A payment follows a player who has since been renamed in the games that it was for."""
        person, summaries = self._people.person, [self._by_id[id].summary for id in games]
        if not any(person(line.name) == person(name) for summary in summaries for line in summary.lines):
            for old, new in (names for summary in summaries for names in summary.renamed):
                name = new if name_key(old) == name_key(name) else name
        return person(name)
