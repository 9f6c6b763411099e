"""A file that the release wrote is backed up and brought up to date, wholly or not at all."""

import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from tilesight.app.storage.games import FILE_NAME, GameStore

RELEASED = Path(__file__).parents[2] / "release" / "files" / "home" / FILE_NAME
BACKUP = "games.v1.sqlite3"

# Dies without any cleaning up, just before its Nth statement.
DYING = """
import os, sqlite3, sys
from itertools import count
from pathlib import Path
from tilesight.app.storage.games import GameStore

connect, statements = sqlite3.connect, count(1)

def doomed(*arguments, **keywords):
    connection = connect(*arguments, **keywords)
    connection.execute("PRAGMA cache_size = 1")  # so that half-made changes reach the file
    connection.set_trace_callback(lambda sql: next(statements) == int(sys.argv[2]) and os._exit(9))
    return connection

sqlite3.connect = doomed
GameStore(Path(sys.argv[1])).find("sichuan")
"""


def contents(path):
    with closing(sqlite3.connect(path)) as connection:
        queries = ("PRAGMA user_version", "SELECT name, setup, started, updated FROM games", "SELECT * FROM changes")
        return [connection.execute(query).fetchall() for query in queries]


@pytest.fixture
def home(tmp_path):
    shutil.copy(RELEASED, tmp_path)
    return tmp_path


def test_the_old_file_is_kept_beside_the_new_and_no_row_changes(home):
    old = contents(home / FILE_NAME)
    assert len(GameStore(home).games()) == 7
    assert contents(home / BACKUP) == old
    assert contents(home / FILE_NAME) == [[(2,)], *old[1:]]
    assert {path.name for path in home.iterdir()} == {FILE_NAME, BACKUP}


def test_two_computers_give_a_game_the_same_identity(home, tmp_path_factory):
    shutil.copy(RELEASED, other := tmp_path_factory.mktemp("other"))
    here, there = ({store.find(game["name"]).uid for game in store.games()} for store in map(GameStore, (home, other)))
    assert here == there
    assert len(here) == 7


def test_a_kill_during_the_migration_leaves_the_old_file_or_the_new(home):
    old, versions = contents(home / FILE_NAME), []
    for statement in range(9, 100, 4):
        status = subprocess.run([sys.executable, "-c", DYING, home, str(statement)], check=False).returncode
        [(version,)], *rows = contents(home / FILE_NAME)
        assert rows == old[1:]
        versions.append((status, version))
        if status == 0:
            break
    assert versions.count((9, 1)) >= 3
    assert versions[-1] == (0, 2)
    assert contents(home / BACKUP) == old
