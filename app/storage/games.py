"""The games that a user keeps. Each is its setup and a journal of changes, which is only ever appended to."""

import gc
import json
import sqlite3
from collections import OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from threading import RLock
from typing import Any, NamedTuple
from uuid import uuid4
from zlib import compressobj, crc32, decompressobj

from ..._home import data_folder
from ...engine.errors import quoted
from ...engine.referee.entries.questions import refusal
from ...engine.referee.entries.values import clean_name, is_plain_text, name_key, unknown_game
from ...engine.referee.ledger import stored
from ...engine.referee.ledger.scorebook import Change, Scorebook, now
from ...engine.referee.standings.summary import Evening, Line, Summary, summarise
from ...engine.text import Text
from .database import Database, StorageError
from .photos import Album

FILE_NAME = "games.sqlite3"
_GAMES_KEPT_IN_MEMORY = 16
_MOST_HANDS_SUMMARISED = 64
"""At each change. A longer game waits until standings are asked for, so that recording in it stays as quick."""


class Found(NamedTuple):
    """`revision` is how many changes the game has had. `uid` is the same on any computer that it is restored to."""

    id: int
    name: str
    revision: int
    uid: str


@dataclass
class _Loaded:
    """A replayed game. Each checksum covers the rows before it, so this one vouches for all that was replayed.

    A change is compressed with the JSON of the `last` as its dictionary, since most of their words are the same.
    """

    id: int
    book: Scorebook
    checksum: int
    last: bytes = b""


class GameStore:
    """Safe to share between threads, and to use beside other processes. It replays only what is new to it."""

    def __init__(self, folder: Path | None = None) -> None:
        self.database = Database((folder or data_folder()) / FILE_NAME)
        self._loaded: OrderedDict[int, _Loaded] = OrderedDict()
        self._lock = RLock()

    def games(self, imports_count: bool = False) -> list[dict[str, Any]]:
        """Every game in brief, the one last played first, or perhaps imported. `players` are those there now."""
        latest = "max(updated, added)" if imports_count else "updated"
        columns = "name, setup, checksum, players, revision, started, updated"
        games = []
        with self.database.transaction() as connection:
            rows = connection.execute(f"SELECT {columns} FROM games ORDER BY {latest} DESC, id DESC")
            for name, text, checksum, present, revision, started, updated in rows:
                setup = self._setup(text, checksum)
                players = json.loads(present) if present else setup["players"]
                brief = {"name": name, "rules": setup["rules"]["label"], "players": players}
                games.append(brief | {"revision": revision, "started": started, "updated": updated})
        return games

    def evenings(self) -> list[Evening]:
        """Every game as standings need it. Only those whose summary is behind are replayed."""
        query = """SELECT uid, name, started, players IS NULL, setup, games.checksum, summary, summaries.checksum
            FROM games LEFT JOIN summaries ON game = id AND summaries.revision = games.revision ORDER BY id"""
        evenings, replayed = [], []
        with self._lock, self.database.transaction() as connection:
            for uid, name, started, is_untouched, setup, setup_sum, text, checksum in connection.execute(query):
                if is_untouched:  # since the first release wrote it, so it has no stake and no new names
                    summary = _unstaked(self._setup(setup, setup_sum))
                elif isinstance(text, str) and crc32(text.encode()) == checksum:
                    summary = Summary.from_json(json.loads(text))
                else:
                    game = self._load(connection, name)
                    replayed.append((game.id, game.book.revision, summary := summarise(game.book)))
                evenings.append(Evening(uid, name, started, summary))
        if replayed:
            # Standings can be read from a disk that takes no more.
            with suppress(StorageError), self.database.transaction(write=True) as connection:
                for each in replayed:
                    _keep_summary(connection, *each)
        return evenings

    def create(self, name: str, book: Scorebook, uid: str | None = None) -> str:
        """Store a new game, or an imported one with its changes. Returns the name as it is stored."""
        name = clean_name(name, Text("a game's name"))
        with self.database.transaction(write=True) as connection:
            if connection.execute("SELECT 1 FROM games WHERE name_key = ?", (name_key(name),)).fetchone():
                raise refusal(
                    "game_exists",
                    Text("There is already a game called {name}; choose another name."),
                    name=quoted(name),
                )
            setup = _dump(stored.dump_setup(book))
            checksum = crc32(setup.encode())
            times = book.started, book.started, "" if uid else now()
            row = name, name_key(name), setup, checksum, *times, uid or uuid4().hex
            columns = "name, name_key, setup, checksum, started, updated, added, uid, revision"
            id = connection.execute(f"INSERT INTO games ({columns}) VALUES (?, ?, ?, ?, ?, ?, ?, ?, 0)", row).lastrowid
            _append(connection, _Loaded(id or 0, book, checksum), 0)
        return name

    def remove(self, name: str) -> None:
        """Delete a game for good, with its photos."""
        with self._lock, self.database.transaction(write=True) as connection:
            id, _, _, uid = _find(connection, name)
            for table in ("changes", "summaries"):
                connection.execute(f"DELETE FROM {table} WHERE game = ?", (id,))
            connection.execute("DELETE FROM games WHERE id = ?", (id,))
            self._loaded.pop(id, None)
        Album(self.database.path.parent, uid).remove_all()

    def album(self, name: str) -> Album:
        return Album(self.database.path.parent, self.find(name).uid)

    def find(self, name: str) -> Found:
        """Its revision is a cheap way to see whether another process has made a change."""
        with self.database.transaction() as connection:
            return _find(connection, name)

    @contextmanager
    def reading(self, name: str) -> Iterator[Scorebook]:
        """The game as it stands. Look at it only inside the block, and do not change it."""
        with self._lock:
            with self.database.transaction() as connection:
                loaded = self._load(connection, name)
            yield loaded.book

    @contextmanager
    def writing(self, name: str) -> Iterator[tuple[Scorebook, list[Change]]]:
        """The game, which nobody else can change meanwhile, and a list of changes that are stored as the block ends."""
        changes: list[Change] = []
        with self._lock, self.database.transaction(write=True) as connection:
            loaded = self._load(connection, name)
            yield loaded.book, changes
            # If these never reach the disk, the checksum will not be found there, and the game is read anew.
            for change in changes:
                loaded.book.apply(change)
            if changes:
                _append(connection, loaded, loaded.book.revision - len(changes))

    def _load(self, connection: sqlite3.Connection, name: str) -> _Loaded:
        id, _, revision, _ = _find(connection, name)
        loaded = self._loaded.pop(id, None)
        if loaded is None or loaded.checksum != _checksum_at(connection, id, loaded.book.revision):
            row = connection.execute("SELECT setup, checksum, started FROM games WHERE id = ?", (id,))
            setup, checksum, started = row.fetchone()
            loaded = _Loaded(id, stored.load_setup(self._setup(setup, checksum)), checksum)
            loaded.book.started = started
        with _collector_paused():
            self._replay(connection, loaded)
        if loaded.book.revision != revision:
            raise self.database.trouble("damaged")
        loaded.book.started_by(loaded.book.started)
        self._loaded[id] = loaded
        if len(self._loaded) > _GAMES_KEPT_IN_MEMORY:
            self._loaded.popitem(last=False)
        return loaded

    def _replay(self, connection: sqlite3.Connection, game: _Loaded) -> None:
        query = "SELECT change, checksum FROM changes WHERE game = ? AND revision > ? ORDER BY revision"
        texts = []
        for row, checksum in connection.execute(query, (game.id, game.book.revision)):
            checked = self._checked(row, checksum, game.checksum)
            is_plain = isinstance(row, str)  # as the first release wrote it
            game.checksum, game.last = checksum, checked if is_plain else decompressobj(zdict=game.last).decompress(row)
            texts.append(game.last)
        for data in json.loads(b"[%b]" % b",".join(texts)):  # in one go, all the rows share their keys
            try:
                change = stored.load_change(data, game.book, untouched=True)
            except KeyError:  # the checksum holds, so some Tilesight wrote it
                raise self.database.trouble("newer_version") from None
            game.book.apply(change)

    def _setup(self, text: object, checksum: int) -> Any:
        return json.loads(self._checked(text, checksum, 0))

    def _checked(self, row: object, checksum: int, previous: int) -> bytes:
        """SQLite would not notice a changed digit inside a row."""
        content = row.encode() if isinstance(row, str) else row
        if not isinstance(content, bytes) or crc32(content, previous) != checksum:
            raise self.database.trouble("damaged")
        return content


@contextmanager
def _collector_paused() -> Iterator[None]:
    """A replay makes many objects and no garbage, and looking for some would take a fifth of its time."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


def _dump(data: object) -> str:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"))


def _append(connection: sqlite3.Connection, game: _Loaded, after: int) -> None:
    """Store the book's changes that follow a revision, and all that is kept about it to save replaying it."""
    book = game.book
    for index in range(after, book.revision):
        text = _dump(stored.dump_change(book.changes[index], book, book.replaced[index].records)).encode()
        packer = compressobj(zdict=game.last)
        packed = packer.compress(text) + packer.flush()
        game.checksum, game.last = crc32(packed, game.checksum), text
        connection.execute("INSERT INTO changes VALUES (?, ?, ?, ?)", (game.id, index + 1, packed, game.checksum))
    deal = book.hand(book.number).deal
    row = book.revision, book.started, book.last_played, _dump(deal.listed + deal.waiting), game.id
    connection.execute("UPDATE games SET revision = ?, started = ?, updated = ?, players = ? WHERE id = ?", row)
    if len(book.hands) <= _MOST_HANDS_SUMMARISED:
        _keep_summary(connection, game.id, book.revision, summarise(book))


def _keep_summary(connection: sqlite3.Connection, game: int, revision: int, summary: Summary) -> None:
    text = _dump(summary)
    query = "REPLACE INTO summaries SELECT id, revision, ?, ? FROM games WHERE id = ? AND revision = ?"
    connection.execute(query, (text, crc32(text.encode()), game, revision))


def _unstaked(setup: dict[str, Any]) -> Summary:
    return Summary(setup["rules"]["label"], setup["rules"]["rules"], list(map(Line, setup["players"])))


def _checksum_at(connection: sqlite3.Connection, game: int, revision: int) -> int | None:
    if revision:
        row = connection.execute("SELECT checksum FROM changes WHERE game = ? AND revision = ?", (game, revision))
    else:
        row = connection.execute("SELECT checksum FROM games WHERE id = ?", (game,))
    return next((int(checksum) for (checksum,) in row), None)


def _find(connection: sqlite3.Connection, name: str) -> Found:
    key = name_key(name)
    query = "SELECT id, name, revision, uid FROM games WHERE name_key = ?"
    if is_plain_text(key) and (row := connection.execute(query, (key,)).fetchone()):
        return Found(*row)
    raise unknown_game(name, [each for (each,) in connection.execute("SELECT name FROM games ORDER BY updated DESC")])
