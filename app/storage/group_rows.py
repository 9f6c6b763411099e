"""The people's spellings and the payments that were marked, as a backup carries them from one computer to another."""

import json
import sqlite3
from collections.abc import Mapping
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field

Name = Annotated[str, Field(pattern=r"^\P{Cc}+$", max_length=1000)]


class Checked(BaseModel):
    model_config = ConfigDict(strict=True)


class _Person(Checked):
    name_key: Name
    name: Name
    same_as: Name | None
    forgotten: bool


class _Payment(Checked):
    uid: Name
    payer: Name
    payee: Name
    cents: int = Field(gt=0, lt=2**63)
    games: list[Name]
    at: Name
    withdrawn: bool


class GroupRows(Checked):
    people: list[_Person]
    payments: list[_Payment]


def group_rows(connection: sqlite3.Connection) -> GroupRows:
    connection.row_factory = sqlite3.Row
    people = [dict(row) for row in connection.execute("SELECT * FROM people")]
    paid = [{**row, "games": json.loads(row["games"])} for row in connection.execute("SELECT * FROM payments")]
    return GroupRows.model_validate({"people": people, "payments": paid}, strict=False)


def merge_rows(connection: sqlite3.Connection, rows: GroupRows, uids: Mapping[str, str]) -> int:
    """What is here stands, except that a payment withdrawn anywhere is withdrawn. Gives how many rows changed.

    `uids` says which game here each of the backup's has become.
    """
    before = connection.total_changes
    connection.executemany(
        "INSERT OR IGNORE INTO people (name_key, name, same_as, forgotten)"
        " VALUES (:name_key, :name, :same_as, :forgotten)",
        (person.model_dump() for person in rows.people),
    )
    connection.executemany(
        "INSERT INTO payments (uid, payer, payee, cents, games, at, withdrawn)"
        " VALUES (:uid, :payer, :payee, :cents, :games, :at, :withdrawn)"
        " ON CONFLICT (uid) DO UPDATE SET withdrawn = 1 WHERE excluded.withdrawn AND NOT withdrawn",
        (
            each.model_dump() | {"games": json.dumps([uids.get(uid, uid) for uid in each.games])}
            for each in rows.payments
        ),
    )
    return connection.total_changes - before
