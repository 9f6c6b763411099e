"""Standings across the games that are kept, and marking payments."""

from collections.abc import Sequence
from hashlib import sha256
from sqlite3 import Connection
from uuid import uuid4

from ...._rules import rule_names
from ....engine.errors import quoted
from ....engine.referee.entries.questions import Json, refusal
from ....engine.referee.entries.values import is_plain_text
from ....engine.referee.ledger.scorebook import now
from ....engine.referee.ledger.settling import money_text as money_text
from ....engine.referee.standings.choosing import Choice as Choice
from ....engine.referee.standings.summary import Evening
from ....engine.referee.standings.table import Table
from ....engine.text import Text
from ...storage import group
from ...storage.games import GameStore

_ID_LENGTH = 8


def _table(connection: Connection, evenings: Sequence[Evening], choice: Choice) -> Table:
    same = group.spellings(group.people(connection))
    return Table(evenings, choice, group.payments(connection), same, rule_names() if choice.rules else ())


def _read(store: GameStore, choice: Choice) -> Table:
    evenings = store.evenings()
    with store.database.transaction() as connection:
        return _table(connection, evenings, choice)


def standings(store: GameStore, choice: Choice, with_chart: bool = False) -> Json:
    table = _read(store, choice)
    return table.to_json() | ({"chart": table.chart()} if with_chart else {})


def export_standings(store: GameStore, choice: Choice, format: str, language: str) -> bytes:
    """As `csv`, or as a picture: `png`, or `svg` for a device to draw in its own fonts."""
    from ...._game.standings import to_png
    from ....engine.referee.standings import picture

    table = _read(store, choice)
    if format == "csv":
        return table.to_csv(language)
    return to_png(table.to_json(), language) if format == "png" else picture.to_svg(table.to_json(), language).encode()


def mark_paid(
    store: GameStore, choice: Choice, payer: str, payee: str, money: object = None, request: str | None = None
) -> None:
    """Money has changed hands for the chosen games. One whose `request` id was seen before is not marked again."""
    id = sha256((request or uuid4().hex).encode(errors="replace")).hexdigest()[:_ID_LENGTH]
    evenings = store.evenings()
    with store.database.transaction(write=True) as connection:
        if not group.has_payment(connection, id):
            group.add_payment(
                connection, _table(connection, evenings, choice).accounts.pay(id, payer, payee, money, now())
            )


def unmark(store: GameStore, id: str) -> None:
    """Take back a payment that was marked by mistake."""
    with store.database.transaction(write=True) as connection:
        if not (is_plain_text(id) and group.has_payment(connection, id)):
            text = Text("No payment {id} was marked; the standings list those that were.")
            raise refusal("unknown_payment", text, id=quoted(id))
        group.withdraw_payment(connection, id)
