"""Many changes to the games as one transaction."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from .database import Database
from .games import GameStore


class _AlreadyOpen(Database):
    def __init__(self, path: Path, connection: sqlite3.Connection) -> None:
        super().__init__(path)
        self._connection = connection

    @contextmanager
    def transaction(self, write: bool = False) -> Iterator[sqlite3.Connection]:
        yield self._connection


@contextmanager
def all_at_once() -> Iterator[tuple[GameStore, sqlite3.Connection]]:
    """A store of its own, whose changes are all on the disk when the block ends, or none of them."""
    store = GameStore()
    with store.database.transaction(write=True) as connection:
        store.database = _AlreadyOpen(store.database.path, connection)
        yield store, connection
