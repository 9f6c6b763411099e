"""The games that a user keeps. Each is its setup and a journal of changes, which is only ever appended to."""

import json
import sqlite3
from collections import OrderedDict
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from threading import RLock
from typing import Any
from zlib import crc32

from ..._home import data_folder
from ...engine.errors import TilesightError, quoted, suggestion
from ...engine.referee import export, reports
from ...engine.referee.fields import clean_name, is_plain_text, name_key
from ...engine.referee.log import Change, now
from ...engine.referee.planning import plan
from ...engine.referee.questions import refusal
from ...engine.referee.scorebook import Scorebook
from ...engine.text import Text
from .database import Database

FILE_NAME = "games.sqlite3"
LONGEST_REQUEST_ID = 100
_GAMES_KEPT_IN_MEMORY = 16


@dataclass
class _Loaded:
    """A replayed game. Each checksum covers the rows before it, so this one vouches for all that was replayed."""

    id: int
    book: Scorebook
    checksum: int


class GameStore:
    """Safe to share between threads, and to use beside other processes. It replays only what is new to it."""

    def __init__(self, folder: Path | None = None) -> None:
        self._database = Database((folder or data_folder()) / FILE_NAME)
        self._loaded: OrderedDict[int, _Loaded] = OrderedDict()
        self._lock = RLock()

    def games(self) -> list[dict[str, Any]]:
        """Every game in brief, the one last played first."""
        with self._database.transaction() as connection:
            query = "SELECT name, setup, checksum, revision, started, updated FROM games ORDER BY updated DESC, id DESC"
            rows = connection.execute(query).fetchall()
        games = []
        for name, text, checksum, revision, started, updated in rows:
            setup = self._checked(text, checksum, 0)
            brief = {"name": name, "rules": setup["rules"]["label"], "players": setup["players"]}
            games.append(brief | {"revision": revision, "started": started, "updated": updated})
        return games

    def create(self, name: str, book: Scorebook) -> str:
        """Store a new game, or an imported one with its changes. Returns the name as it is stored."""
        name = clean_name(name, Text("a game's name", "牌局的名字"))
        with self._database.transaction(write=True) as connection:
            if connection.execute("SELECT 1 FROM games WHERE name_key = ?", (name_key(name),)).fetchone():
                raise refusal(
                    "game_exists",
                    "There is already a game called {name}; choose another name.",
                    "已经有名为 {name} 的牌局；请换个名字。",
                    name=quoted(name),
                )
            setup = _dump(export.setup_of(book))
            checksum = crc32(setup.encode())
            row = (name, name_key(name), setup, checksum, now(), now())
            columns = "name, name_key, setup, checksum, started, updated, revision"
            id = connection.execute(f"INSERT INTO games ({columns}) VALUES (?, ?, ?, ?, ?, ?, 0)", row).lastrowid
            for revision, change in enumerate(book.changes, 1):
                checksum = _append(connection, id or 0, revision, change, checksum)
        return name

    def remove(self, name: str) -> None:
        """Delete a game for good."""
        with self._lock, self._database.transaction(write=True) as connection:
            id = _find(connection, name)[0]
            connection.execute("DELETE FROM changes WHERE game = ?", (id,))
            connection.execute("DELETE FROM games WHERE id = ?", (id,))
            self._loaded.pop(id, None)

    def revision(self, name: str) -> int:
        """How many changes a game has had: a cheap way to see whether another process has made one."""
        with self._database.transaction() as connection:
            return _find(connection, name)[1]

    @contextmanager
    def reading(self, name: str) -> Iterator[Scorebook]:
        """The game as it stands. Look at it only inside the block, and do not change it."""
        with self._lock:
            with self._database.transaction() as connection:
                loaded = self._load(connection, name)
            yield loaded.book

    def preview(self, name: str, action: Mapping[str, Any], expect: int | None = None) -> dict[str, Any]:
        """The effects of an action, without storing it. Pass its `revision` to `act` as the one to expect."""
        with self.reading(name) as book:
            _check_revision(book, expect)
            return reports.effects(book, plan(book, action)) | {"revision": book.revision}

    def act(
        self, name: str, action: Mapping[str, Any], request: str | None = None, expect: int | None = None
    ) -> dict[str, Any]:
        """Store an action and give its effects. Once this returns, the change is on the disk.

        An action whose `request` id was seen before is not stored again. One that does not `expect` the game's
        revision was made without seeing someone else's, and is refused.
        """
        if request is not None and (len(request) > LONGEST_REQUEST_ID or not is_plain_text(request)):
            message = Text("A request id is at most {most} ordinary characters.", "请求编号最多 {most} 个普通字符。")
            raise TilesightError("wrong_value", message.format(most=LONGEST_REQUEST_ID))
        with self._lock:
            with self._database.transaction(write=True) as connection:
                loaded = self._load(connection, name)
                book = loaded.book
                if request in book.requests:
                    return reports.past_effects(book, book.requests[request]) | {
                        "revision": book.revision,
                        "repeated": True,
                    }
                _check_revision(book, expect)
                planned = plan(book, action, request)
                effects = reports.effects(book, planned)
                checksum = _append(connection, loaded.id, book.revision + 1, planned.change, loaded.checksum)
            book.apply(planned.change)
            loaded.checksum = checksum
            return effects | {"revision": book.revision, "repeated": False}

    def _load(self, connection: sqlite3.Connection, name: str) -> _Loaded:
        id, revision = _find(connection, name)
        loaded = self._loaded.pop(id, None)
        if loaded is None or loaded.checksum != _checksum_at(connection, id, loaded.book.revision):
            setup, checksum = connection.execute("SELECT setup, checksum FROM games WHERE id = ?", (id,)).fetchone()
            loaded = _Loaded(id, export.book_from(self._checked(setup, checksum, 0)), checksum)
        query = "SELECT change, checksum FROM changes WHERE game = ? AND revision > ? ORDER BY revision"
        for text, checksum in connection.execute(query, (id, loaded.book.revision)).fetchall():
            loaded.book.apply(Change.from_json(self._checked(text, checksum, loaded.checksum)))
            loaded.checksum = checksum
        if loaded.book.revision != revision:
            raise self._database.trouble("damaged")
        self._loaded[id] = loaded
        if len(self._loaded) > _GAMES_KEPT_IN_MEMORY:
            self._loaded.popitem(last=False)
        return loaded

    def _checked(self, text: object, checksum: int, previous: int) -> Any:
        """SQLite would not notice a changed digit inside a row."""
        if not isinstance(text, str) or crc32(text.encode(), previous) != checksum:
            raise self._database.trouble("damaged")
        return json.loads(text)


def _dump(data: object) -> str:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"))


def _append(connection: sqlite3.Connection, game: int, revision: int, change: Change, previous: int) -> int:
    text = _dump(change.to_json())
    checksum = crc32(text.encode(), previous)
    connection.execute("INSERT INTO changes VALUES (?, ?, ?, ?)", (game, revision, text, checksum))
    connection.execute("UPDATE games SET revision = ?, updated = ? WHERE id = ?", (revision, now(), game))
    return checksum


def _checksum_at(connection: sqlite3.Connection, game: int, revision: int) -> int | None:
    if revision:
        row = connection.execute("SELECT checksum FROM changes WHERE game = ? AND revision = ?", (game, revision))
    else:
        row = connection.execute("SELECT checksum FROM games WHERE id = ?", (game,))
    return next((int(checksum) for (checksum,) in row), None)


def _find(connection: sqlite3.Connection, name: str) -> tuple[int, int]:
    """A game's id and revision."""
    key = name_key(name)
    query = "SELECT id, revision FROM games WHERE name_key = ?"
    if is_plain_text(key) and (row := connection.execute(query, (key,)).fetchone()):
        return row[0], row[1]
    names = [each for (each,) in connection.execute("SELECT name FROM games ORDER BY updated DESC")]
    advice = suggestion(name, names) if names else Text("start one first.", "请先开一局。")
    raise refusal(
        "unknown_game",
        "There is no game called {name}; {advice}",
        "没有名为 {name} 的牌局；{advice}",
        name=quoted(name),
        advice=advice,
    )


def _check_revision(book: Scorebook, expect: int | None) -> None:
    if expect is None or expect == book.revision:
        return
    latest = reports.past_effects(book, book.revision) if book.revision else {"added": [], "removed": []}
    lines = [Text(each["text"], each["text_zh"]) for each in latest["added"] or latest["removed"]]
    what = Text(" ({did}: {line})", "（{did}：{line}）") if lines else Text("", "")
    did = Text(latest.get("action_name", ""), latest.get("action_name_zh", ""))
    raise refusal(
        "conflict",
        "Someone else has just changed this game{what}, so yours was not recorded; look at it, and enter yours again"
        " if it is still needed.",
        "别人刚刚改动了这局{what}，所以你的这条没有记录；请先看一下，如仍需要再记一次。",
        what=what.format(did=did, line=lines[-1] if lines else ""),
    )
