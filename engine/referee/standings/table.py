"""The standings of some games, as JSON data and as CSV."""

import json
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from itertools import accumulate
from operator import attrgetter, itemgetter

from ...options.values import tidy
from ...text import Text, listed
from ...text.stored import text_of
from ..entries.questions import Json
from ..judging.records import Points, as_number, exact
from ..ledger.settling import as_money
from ..ledger.spreadsheet import as_csv
from .accounts import Accounts, Payment
from .choosing import Choice
from .people import People
from .summary import Evening, Line

MOST_LINES = 12
"""In a chart. Those who played most get one."""
_MOST_NAMED = 3

COLUMNS = {
    "money": Text("Money"),
    "result": Text("Result", context="with uma"),
    "average_place": Text("Average place"),
    "points": Text("Points"),
    "games": Text("Games", context="how many"),
    "hands": Text("Hands", context="how many"),
    "wins": Text("Wins", context="how many"),
    "self_draws": Text("Self-draws", context="how many"),
    "deal_ins": Text("Deal-ins", context="how many"),
}
BEST_HAND = Text("Best hand")


class Table:
    """Only games that have a stake count, though it may be 0."""

    def __init__(
        self,
        evenings: Sequence[Evening],
        choice: Choice,
        payments: Iterable[Payment],
        same: Mapping[str, str],
        saved_rules: Collection[str] = (),
    ) -> None:
        chosen, people = choice.among(evenings, saved_rules), People(evenings, same)
        self._counted = [evening for evening in chosen if evening.summary.stake is not None]
        self._unstaked = [evening for evening in chosen if evening.summary.stake is None]
        self.accounts = Accounts(evenings, self._counted, payments, people)
        self._for_money = any(evening.summary.stake for evening in self._counted)
        self._has_results = any(line.place for evening in self._counted for line in evening.summary.lines)
        self._lines: dict[str, list[tuple[Evening, Line]]] = defaultdict(list)
        for evening in self._counted:
            for line in evening.summary.lines:
                self._lines[people.person(line.name)].append((evening, line))

    @property
    def ranked_by(self) -> str:
        """Money where there is any. Results only where no other kind of game would be left out by them."""
        if self._for_money:
            return "money"
        by_results = self._has_results and all(evening.summary.for_places for evening in self._counted)
        return "result" if by_results else "points"

    @property
    def columns(self) -> list[str]:
        """Those that say anything about these games."""
        needs = {"money": self._for_money, "result": self._has_results, "average_place": self._has_results}
        return [id for id in COLUMNS if needs.get(id, True)]

    def to_json(self) -> Json:
        return {
            "players": self._players(),
            "settle_up": [_money_between(*debt) for debt in self.accounts.debts()],
            "paid": [
                {"id": each.id, **_money_between(each.payer, each.payee, each.cents), "at": each.at}
                for each in self.accounts.payments
            ],
            "ranked_by": self.ranked_by,
            "columns": [{"id": id, **COLUMNS[id].to_json("name")} for id in self.columns],
            "games": list(map(_in_brief, self._counted)),
            "unstaked": list(map(_in_brief, self._unstaked)),
            "notes": [note.to_json() for note in self._notes()],
        }

    def chart(self) -> list[Json]:
        """Running totals at the start and after each game, of what the players are ranked by."""
        chosen = sorted(self._lines, key=lambda name: -len(self._lines[name]))[:MOST_LINES]
        return [{"player": name, "totals": self._running(name)} for name in self._lines if name in chosen]

    def to_csv(self, language: str) -> bytes:
        columns = self.columns
        headings = [Text("Player"), *(COLUMNS[id] for id in columns), BEST_HAND, Text("Tiles")]
        rows = [[heading.say(language) for heading in headings]]
        for row in self._players():
            best = [text_of(row["best"]).say(language), row["best"]["hand"]] if row["best"] else ["", ""]
            rows.append([row["name"], *(row[column] for column in columns), *best])
        return as_csv(rows)

    def _players(self) -> list[Json]:
        ranks, places = itemgetter(self.ranked_by, "points"), dict[object, int]()
        rows = sorted(map(self._player, sorted(self._lines)), key=ranks, reverse=True)
        return [row | {"place": places.setdefault(ranks(row), place)} for place, row in enumerate(rows, 1)]

    def _player(self, name: str) -> Json:
        played = self._lines[name]
        lines = [line for _, line in played]
        places = [line.place for line in lines if line.place]
        return {
            "name": name,
            "money": as_money(sum(line.cents for line in lines)),
            "points": as_number(sum(exact(line.points) for line in lines)),
            "result": as_number(sum(exact(line.result) for line in lines)) if places else 0,
            "average_place": tidy(round(sum(places) / len(places), 2)) if places else None,
            "games": len({evening.id for evening, _ in played}),
            "hands": sum(line.hands for line in lines),
            "wins": sum(line.wins for line in lines),
            "self_draws": sum(line.self_draws for line in lines),
            "deal_ins": sum(line.deal_ins for line in lines),
            "best": _best_of([each for each in played if each[1].best]),
        }

    def _running(self, name: str) -> list[float]:
        gains: dict[str, Points] = dict.fromkeys((evening.id for evening in self._counted), 0)
        measure = attrgetter("cents" if self._for_money else self.ranked_by)
        for evening, line in self._lines[name]:
            gains[evening.id] += exact(measure(line))
        return [0, *map(as_money if self._for_money else as_number, accumulate(gains.values()))]

    def _notes(self) -> Iterator[Text]:
        if self._unstaked:
            yield Text("Left out until they are given a stake, which may be 0: {games}.").format(
                games=_names(self._unstaked)
            )
        if unpaid := [each for each in self._counted if each.summary.stake and not each.summary.losers_pay]:
            text = Text("Only winners score in {games}, so nobody pays that money and settling up leaves it out.")
            yield text.format(games=_names(unpaid))
        if with_pots := [each for each in self._counted if each.summary.stake and each.summary.has_pot]:
            text = Text("Nobody has won the points left on the table in {games}, so the money does not add up to 0.")
            yield text.format(games=_names(with_pots))
        if self.ranked_by == "result" and (
            unfinished := [each for each in self._counted if not any(line.place for line in each.summary.lines)]
        ):
            yield Text("There is no result until a game is over: {games}.").format(games=_names(unfinished))
        if self.accounts.lacks_a_paid_game:
            yield Text(
                "A payment was also for a game that has since been deleted. All of it now counts for the others, so"
                " take it back if that is wrong."
            )
        counted = {evening.id for evening in self._counted}
        if others := [evening for evening in self.accounts.unsettled if evening.id not in counted]:
            text = Text("Settling up takes in {games} too, since a payment was marked for them together with these.")
            yield text.format(games=_names(others))


def _best_of(played: Sequence[tuple[Evening, Line]]) -> Json | None:
    """Games count in different units, so the best win is the one that brought most money, and then most points."""
    if not played:
        return None
    evening, line = max(played, key=lambda of: (of[1].best_points * (of[0].summary.stake or 0), of[1].best_points))
    return {"game": evening.name, "points": line.best_points, **json.loads(line.best)}


def _money_between(payer: str, payee: str, cents: Points) -> Json:
    return {"from": payer, "to": payee, "money": as_money(cents)}


def _in_brief(evening: Evening) -> Json:
    summary = evening.summary
    return {"name": evening.name, "date": evening.day.isoformat(), "rules": summary.rules, "stake": summary.stake}


def _names(evenings: Sequence[Evening]) -> Text:
    more = len(evenings) - _MOST_NAMED
    rest = [Text("{count} more").format(count=more)] if more > 0 else []
    return listed([*(evening.name for evening in evenings[:_MOST_NAMED]), *rest])
