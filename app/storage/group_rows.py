"""The people's spellings and the payments that were marked, as a backup carries them from one computer to another."""

import json
import sqlite3
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Annotated, NamedTuple

from pydantic import BaseModel, ConfigDict, Field

from ...engine.referee.entries.values import name_key
from ...engine.referee.standings.accounts import Payment
from . import group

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


class Merged(NamedTuple):
    rows_changed: int
    marked_on_both: int


def merge_rows(connection: sqlite3.Connection, rows: GroupRows, uids: Mapping[str, str]) -> Merged:
    """What is here stands, except that a payment withdrawn anywhere is withdrawn.

    `uids` says which game here each of the backup's has become.
    """
    theirs = [each.model_copy(update={"games": [uids.get(uid, uid) for uid in each.games]}) for each in rows.payments]
    twins = set(_marked_here_too(connection, theirs))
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
        (each.model_dump() | {"games": json.dumps(each.games)} for each in theirs if each.uid not in twins),
    )
    return Merged(connection.total_changes - before, len(twins))


def _marked_here_too(connection: sqlite3.Connection, theirs: Sequence[_Payment]) -> Iterator[str]:
    """One payment that was marked on both computers has two ids, and would leave its payee owing it back."""

    def what(payment: _Payment | Payment) -> object:
        return name_key(payment.payer), name_key(payment.payee), payment.cents, frozenset(payment.games)

    shared = {each.uid for each in theirs}
    only_here = Counter(what(each) for each in group.payments(connection) if each.id not in shared)
    for each in theirs:
        if only_here[what(each)] and not each.withdrawn and not group.has_payment(connection, each.uid):
            only_here[what(each)] -= 1
            yield each.uid
