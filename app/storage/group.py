"""What a group keeps beside its games: payments that were marked, and what is known of its people."""

import json
import sqlite3
from collections.abc import Iterable
from typing import NamedTuple

from ...engine.referee.entries.values import name_key
from ...engine.referee.standings.accounts import Payment


class Person(NamedTuple):
    """A name that is a spelling of another, or that is no longer offered for a new game."""

    name: str
    same_as: str | None = None
    forgotten: bool = False


def people(connection: sqlite3.Connection) -> list[Person]:
    rows = connection.execute("SELECT name, same_as, forgotten FROM people")
    return [Person(name, same_as, bool(forgotten)) for name, same_as, forgotten in rows]


def spellings(known: Iterable[Person]) -> dict[str, str]:
    return {person.name: person.same_as for person in known if person.same_as}


def put_person(connection: sqlite3.Connection, person: Person) -> None:
    connection.execute("REPLACE INTO people VALUES (?, ?, ?, ?)", (name_key(person.name), *person))


def payments(connection: sqlite3.Connection) -> list[Payment]:
    """Those that stand, the earliest first."""
    query = "SELECT uid, payer, payee, cents, games, at FROM payments WHERE NOT withdrawn ORDER BY at, rowid"
    return [
        Payment(id, payer, payee, cents, json.loads(games), at)
        for id, payer, payee, cents, games, at in connection.execute(query)
    ]


def has_payment(connection: sqlite3.Connection, id: str) -> bool:
    return connection.execute("SELECT 1 FROM payments WHERE uid = ?", (id,)).fetchone() is not None


def add_payment(connection: sqlite3.Connection, payment: Payment) -> None:
    id, payer, payee, cents, games, at = payment
    row = id, payer, payee, cents, json.dumps(games), at
    connection.execute("INSERT INTO payments VALUES (?, ?, ?, ?, ?, ?, 0)", row)


def withdraw_payment(connection: sqlite3.Connection, id: str) -> None:
    connection.execute("UPDATE payments SET withdrawn = 1 WHERE uid = ?", (id,))
