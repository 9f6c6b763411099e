"""A game in brief: all that standings need of it, as plain values that are quick to store and read back."""

import json
from collections import Counter
from datetime import date, datetime
from typing import Any, NamedTuple

from ...text import COMMA, Text, joined
from ..entries.moves import Win
from ..judging.records import HandLog, Record, Result, as_number, net
from ..ledger.scorebook import Scorebook
from ..ledger.settling import in_cents


class Line(NamedTuple):
    """One player's game. `best` is their win that brought most points, `best_points`, as JSON text.

    Only a game for places gives a `place` and a `result`, once it is over.
    """

    name: str
    points: float = 0
    cents: int = 0
    hands: int = 0
    wins: int = 0
    self_draws: int = 0
    deal_ins: int = 0
    best_points: float = 0
    best: str = ""
    place: int = 0
    result: float = 0


class Summary(NamedTuple):
    """`rules` is the name that the game was started with, and `game` what they are built on.

    `has_pot` is for points that were paid into the middle of the table, and that nobody has won.
    """

    rules: str
    game: str
    lines: list[Line]
    stake: float | None = None
    losers_pay: bool = True
    hands: int = 0
    renamed: tuple[tuple[str, str], ...] = ()
    for_places: bool = False
    has_pot: bool = False

    @classmethod
    def from_json(cls, data: list[Any]) -> "Summary":
        rules, game, lines, *rest = data
        return cls(rules, game, list(map(Line._make, lines)), *rest)


class Evening(NamedTuple):
    """A game as the book has it. `id` is what payments know it by."""

    id: str
    name: str
    started: str
    summary: Summary

    @property
    def start(self) -> datetime:
        return datetime.fromisoformat(self.started)

    @property
    def day(self) -> date:
        """By this computer's clock. A game that goes on past midnight belongs to the day on which it began."""
        return self.start.astimezone().date()


def summarise(book: Scorebook) -> Summary:
    hands = Counter(name for hand in book.hands if hand.ended for name in hand.deal.players)
    by_tile = [standing for hand in book.hands for wins in _by_tile(hand) if (standing := _standing(book, wins))]
    wins = [win for wins in by_tile for win in wins]
    deal_ins = Counter(wins[0].said.get("from") for wins in by_tile)
    results = outcome.results if (outcome := book.outcome) else {}
    cents, points = in_cents(book.winnings, book.stake or 0), book.points_won()
    lines = []
    for name in book.totals:
        own = [win for win in wins if win.said["winner"] == name]
        counts = hands[name], len(own), sum("from" not in win.said for win in own), deal_ins[name]
        line = Line(name, as_number(points[name]), cents[name], *counts, *_best(book, name, own))
        if name in results:
            place = 1 + sum(other > results[name] for other in results.values())
            line = line._replace(place=place, result=as_number(results[name]))
        lines.append(line)
    return Summary(
        book.rules.label,
        book.rules.id,
        lines,
        None if book.stake is None else as_number(book.stake),
        book.table.side_payments.losers_pay(),
        book.hands_played,
        tuple((each.player, each.name) for each in book.renames),
        book.table.ending.for_places,
        bool(book.pot) and book.final == book.totals,
    )


def _by_tile(hand: HandLog) -> list[list[Record]]:
    """A hand's wins, with those on one discard together."""
    groups: list[list[Record]] = []
    for win in (record for record in hand.records if record.kind == Win.kind):
        if groups and win.said.get("same_discard"):
            groups[-1].append(win)
        else:
            groups.append([win])
    return groups


def _standing(book: Scorebook, wins: list[Record]) -> list[Record]:
    """Where too many won on one discard, those who had to give their points back have not won."""
    if len(wins) == 1 or book.table.claims.wins_that_stand(len(wins)) >= len(wins):
        return wins
    gains = net(wins)
    return [win for win in wins if gains.get(win.said["winner"], 0) > 0]


def _best(book: Scorebook, name: str, wins: list[Record]) -> tuple[float, str]:
    valued = [(net([win]).get(name, 0), win.result) for win in wins if win.result]
    if not valued:
        return 0, ""
    points, result = max(valued, key=lambda each: each[0])
    described = {"hand": result.hand, "total": result.total, **_in_words(book, result).to_json()}
    return as_number(points), json.dumps(described, ensure_ascii=False)


def _in_words(book: Scorebook, result: Result) -> Text:
    amount, patterns = book.rules.amount(result.total), [each.name for each in result.patterns]
    return Text("{amount} ({patterns})").format(amount=amount, patterns=joined(patterns, COMMA)) if patterns else amount
