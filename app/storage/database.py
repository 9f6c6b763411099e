"""The SQLite file of games: its transactions, bringing it up to date, and what to say when it cannot be used."""

import errno
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from ...engine.errors import TilesightError
from ...engine.text import Text
from .schema import APPLICATION_ID, MIGRATIONS

BUSY_SECONDS = 30

_TROUBLES = {
    "disk_full": Text("The disk that holds {path} is full, so nothing was saved; free some space and try again."),
    "disk_error": Text(
        "{path} could not be read or written, so nothing was saved; check that the disk works and has space."
    ),
    "read_only": Text(
        "{path} cannot be opened or written, so nothing was saved; make its folder writable, or set TILESIGHT_HOME"
        " to one that is."
    ),
    "damaged": Text(
        "{path} is damaged or is not a file of games, and was left as it is; restore it from a backup, or move it"
        " aside to start afresh."
    ),
    "newer_version": Text("{path} was written by a newer Tilesight, and was left as it is; upgrade to open it."),
    "busy": Text("Another program is holding {path}, so nothing was saved; close it and try again."),
}
_BY_CODE = {
    sqlite3.SQLITE_FULL: "disk_full",
    sqlite3.SQLITE_IOERR: "disk_error",
    sqlite3.SQLITE_READONLY: "read_only",
    sqlite3.SQLITE_CANTOPEN: "read_only",
    sqlite3.SQLITE_PERM: "read_only",
    sqlite3.SQLITE_BUSY: "busy",
    sqlite3.SQLITE_LOCKED: "busy",
}


class StorageError(TilesightError):
    """The fault is the file's or the disk's, and not the entry's."""


class Database:
    """Opens the file anew for each transaction, so that any number of threads and processes can share it."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._is_checked = False

    def trouble(self, id: str) -> StorageError:
        return StorageError(id, _TROUBLES[id].format(path=self.path))

    @contextmanager
    def transaction(self, write: bool = False) -> Iterator[sqlite3.Connection]:
        """All of it is on the disk when the block ends, or none of it. Reading never creates the file."""
        try:
            with closing(self._connect(write)) as connection:
                self._begin(connection, write)
                yield connection
                connection.execute("COMMIT")
        except (sqlite3.Error, UnicodeDecodeError) as error:  # SQLite's complaint may quote a damaged schema
            # The low byte is the primary result code.
            raise self.trouble(_BY_CODE.get(getattr(error, "sqlite_errorcode", 0) & 0xFF, "damaged")) from error
        except OSError as error:
            raise self.trouble("disk_full" if error.errno in (errno.ENOSPC, errno.EDQUOT) else "read_only") from error

    def _connect(self, write: bool) -> sqlite3.Connection:
        if write:
            self.path.parent.mkdir(parents=True, exist_ok=True)
        size = self.path.stat().st_size if self.path.exists() else 0
        if size == 1:
            raise self.trouble("damaged")  # SQLite would take a file of one byte for an empty one
        connection = sqlite3.connect(self.path if write or size else ":memory:", BUSY_SECONDS, isolation_level=None)
        # The rollback journal, unlike a write-ahead log, leaves one file that can be copied or read from any folder.
        connection.execute("PRAGMA synchronous = EXTRA")
        return connection

    def _begin(self, connection: sqlite3.Connection, write: bool) -> None:
        connection.execute("BEGIN IMMEDIATE" if write else "BEGIN")
        version = self._version(connection)
        if version < len(MIGRATIONS) and not write:
            connection.execute("ROLLBACK")
            connection.execute("BEGIN IMMEDIATE")
            version = self._version(connection)
        if version and not self._is_checked:
            if connection.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
                raise self.trouble("damaged")
            self._is_checked = True
        if 0 < version < len(MIGRATIONS):
            self._back_up(version)
        for number, statements in enumerate(MIGRATIONS[version:], version + 1):
            for statement in (*statements, f"PRAGMA user_version = {number}"):
                connection.execute(statement)

    def _back_up(self, version: int) -> None:
        """While nobody else can write. SQLite does the copying, since closing the file here would drop its lock."""
        draft = self.path.with_suffix(".draft")
        draft.unlink(missing_ok=True)
        try:
            with closing(sqlite3.connect(self.path, BUSY_SECONDS)) as old, closing(sqlite3.connect(draft)) as copy:
                old.backup(copy)
            draft.replace(self.path.with_suffix(f".v{version}{self.path.suffix}"))
        finally:
            draft.unlink(missing_ok=True)

    def _version(self, connection: sqlite3.Connection) -> int:
        version: int = connection.execute("PRAGMA user_version").fetchone()[0]
        if version > len(MIGRATIONS):
            raise self.trouble("newer_version")
        is_ours = version > 0 and connection.execute("PRAGMA application_id").fetchone()[0] == APPLICATION_ID
        if not is_ours and (version or connection.execute("SELECT count(*) FROM sqlite_master").fetchone()[0]):
            raise self.trouble("damaged")
        return version
