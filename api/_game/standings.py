"""The public standings: several games as one book."""

from collections.abc import Iterable, Mapping
from datetime import date
from typing import Any

from ..engine.referee.entries.questions import Json
from ..engine.referee.entries.values import as_mapping
from ..engine.referee.ledger.scorebook import now
from ..engine.referee.standings import picture
from ..engine.referee.standings.accounts import Payment, read_cents
from ..engine.referee.standings.choosing import Choice
from ..engine.referee.standings.people import People
from ..engine.referee.standings.summary import Evening, summarise
from ..engine.referee.standings.table import Table
from ..engine.text.languages import ENGLISH, language_for
from . import Game


def to_png(report: Json, language: str) -> bytes:
    """In this computer's fonts, and sharp on a phone."""
    from resvg_py import svg_to_bytes

    return svg_to_bytes(picture.to_svg(report, language), zoom=2)


class Standings:
    """The standings of those `games` that have a stake, as they are now. A mapping gives the games names.

    >>> game = Game("sichuan", ["Ann", "Bo", "Cy", "Di"], stake=0.5)
    >>> effects = game.win(winner="Bo", discarder="Cy", total=2)
    >>> Standings([game]).to_json()["settle_up"]
    [{'from': 'Cy', 'to': 'Bo', 'money': 2}]

    `same` maps a spelling to the name of the person meant. `paid` lists payments like those of `settle_up`, which
    then leaves them out.
    """

    def __init__(
        self,
        games: Iterable[Game] | Mapping[str, Game],
        *,
        rules: str | None = None,
        since: date | str | None = None,
        until: date | str | None = None,
        same: Mapping[str, str] | None = None,
        paid: Iterable[Mapping[str, Any]] = (),
    ) -> None:
        named = games if isinstance(games, Mapping) else {str(number): game for number, game in enumerate(games, 1)}
        evenings = [Evening(name, name, game._book.started, summarise(game._book)) for name, game in named.items()]
        choice, merged = Choice((), rules, since, until), dict[str, str]()
        for spelling, name in (same or {}).items():
            People(evenings, merged).check_could_be_one(spelling, name)
            merged[spelling] = name
        people, ids, payments = People(evenings, merged), [each.id for each in choice.among(evenings)], []
        for number, payment in enumerate(map(as_mapping, paid), 1):
            payer, payee = (people.spelling(payment.get(side, "")) for side in ("from", "to"))
            payments.append(Payment(str(number), payer, payee, read_cents(payment.get("money")), ids, now()))
        self._table = Table(evenings, choice, payments, merged)

    def to_json(self) -> dict[str, Any]:
        """What `tilesight standings --json` prints."""
        return self._table.to_json()

    def chart(self) -> dict[str, list[float]]:
        """Each player's running total, at the start and after each game."""
        return {line["player"]: line["totals"] for line in self._table.chart()}

    def to_csv(self, language: str = ENGLISH) -> bytes:
        return self._table.to_csv(language_for(language))

    def to_png(self, language: str = ENGLISH) -> bytes:
        """A picture for the group's chat."""
        return to_png(self.to_json(), language_for(language))
