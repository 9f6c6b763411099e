"""Games on the disk: kills, rival writers, and files that cannot be used."""

import json
import random
import shutil
import sqlite3
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest

from tilesight import Game, TilesightError
from tilesight.app.services.games.recording import Action, act, preview
from tilesight.app.storage import database
from tilesight.app.storage.games import FILE_NAME, GameStore
from tilesight.engine.referee.entries.housekeeping import PlayOn
from tilesight.engine.referee.judging.housekeeping import HOUSEKEEPING
from tilesight.engine.referee.ledger import reports
from tilesight.engine.referee.ledger.scorebook import Scorebook
from tilesight.engine.rules import game as rule_set

FIXTURES = Path(__file__).parent / "fixtures"
WIN = Action(entry={"kind": "win", "winner": "Ann", "from": "Bo", "total": 0})

# Each change is a whole hand of two entries, so half of one would show.
WRITER = """
import sys
from pathlib import Path
from tilesight.app.services.games.recording import Action, act
from tilesight.app.storage.games import GameStore

store = GameStore(Path(sys.argv[1]))
entries = [{"kind": "kong", "player": "Bo", "how": "concealed"}]
entries.append({"kind": "win", "winner": "Ann", "from": "Bo", "total": 0})
for number in range(int(sys.argv[3])):
    request = f"{sys.argv[2]}-{number}"
    act(store, "friday", Action(entry={"kind": "hand", "entries": entries}), request)
    print(request, flush=True)
"""


def new_book():
    return Scorebook(rule_set("mhing"), "Ann,Bo")


@pytest.fixture
def store(tmp_path):
    store = GameStore(tmp_path)
    store.create("friday", new_book())
    return store


def state(folder, name="friday"):
    with GameStore(folder).reading(name) as book:
        return reports.state(book)


def error_of(call):
    with pytest.raises(TilesightError) as caught:
        call()
    return caught.value


def writer(folder, label, count):
    command = [sys.executable, "-c", WRITER, folder, label, str(count)]
    return subprocess.Popen(command, stdout=subprocess.PIPE, text=True)


def test_a_history_reads_the_same_from_the_disk_as_when_it_was_played(store, tmp_path):
    hidden = Action(entry={"kind": "kong", "player": "Bo", "how": "concealed", "tile": "6p"})
    for action in (hidden, WIN, WIN, hidden):
        act(store, "friday", action)
    with store.reading("friday") as played, GameStore(tmp_path).reading("friday") as opened:
        history = reports.history(opened)
        assert history == reports.history(played)
    assert ["6 dots" in json.dumps(hand) for hand in history] == [True, False, False]


def test_a_long_game_takes_little_room(store, tmp_path):
    empty = (tmp_path / FILE_NAME).stat().st_size
    for _ in range(60):
        act(store, "friday", WIN)
    assert (tmp_path / FILE_NAME).stat().st_size - empty < 60 * 300
    assert state(tmp_path)["totals"]["Ann"] == 60


def test_a_game_is_found_again_by_its_name_in_any_case(store, tmp_path):
    act(store, "FRIDAY", WIN)
    assert state(tmp_path)["totals"] == {"Ann": 1, "Bo": -1}
    assert error_of(lambda: store.create("Friday", new_book())).id == "game_exists"
    assert "did you mean 'friday'" in str(error_of(lambda: store.find("fridya").revision))


@pytest.mark.parametrize("name", ["'; DROP TABLE games; --", "../../x", "周五", "100%"])
def test_a_name_is_only_text(store, name):
    store.create(name, new_book())
    act(store, name, WIN)
    assert {game["name"]: game["revision"] for game in store.games()} == {name: 1, "friday": 0}


def test_a_name_and_a_request_id_are_taken_up_to_their_limits(store):
    name = store.create("名" * 40, Game("sichuan", "Ann,Bo,Cy,Di")._book)
    assert act(store, name, WIN, "x" * 100)["revision"] == 1
    with pytest.raises(TilesightError, match="1 to 40"):
        store.create("名" * 41, Game("red", "A,B")._book)
    with pytest.raises(TilesightError, match="at most 100"):
        act(store, name, WIN, "x" * 101)


def test_looking_creates_nothing(tmp_path):
    store = GameStore(tmp_path / "home")
    assert (store.games(), error_of(lambda: store.find("x").revision).id) == ([], "unknown_game")
    assert not (tmp_path / "home").exists()


def test_a_retried_request_records_once_even_after_a_restart(store, tmp_path):
    first = act(store, "friday", WIN, "tap-1", expect=0)
    again = act(GameStore(tmp_path), "friday", WIN, "tap-1", expect=0)
    assert again == first | {"repeated": True}
    assert store.find("friday").revision == 1


def test_the_second_of_two_phones_gets_a_conflict_that_says_what_happened(store):
    act(store, "friday", WIN, "one", expect=0)
    for attempt in (
        lambda: act(store, "friday", WIN, "two", expect=0),
        lambda: preview(store, "friday", WIN, expect=0),
    ):
        assert "Ann won on Bo's discard" in str(error_of(attempt))
    assert store.find("friday").revision == 1


def test_a_preview_or_a_refusal_stores_nothing(store, tmp_path):
    before = (tmp_path / FILE_NAME).read_bytes()
    assert preview(store, "friday", WIN)["totals"] == {"Ann": 1, "Bo": -1}
    error_of(lambda: act(store, "friday", Action(entry=WIN.entry | {"winner": "Zed"})))
    assert (tmp_path / FILE_NAME).read_bytes() == before


def test_a_store_notices_a_game_that_was_replaced_behind_it(store, tmp_path):
    backup = (tmp_path / FILE_NAME).read_bytes()
    act(store, "friday", WIN)
    (tmp_path / FILE_NAME).write_bytes(backup)
    act(GameStore(tmp_path), "friday", Action(entry={"kind": "draw"}))
    assert act(store, "friday", WIN)["totals"] == {"Ann": 1, "Bo": -1}
    GameStore(tmp_path).remove("friday")
    assert error_of(lambda: act(store, "friday", WIN)).id == "unknown_game"


def test_what_was_acknowledged_survives_a_kill_and_the_rest_is_whole_or_absent(store, tmp_path):
    rng, acknowledged = random.Random(0), set()
    for kills in range(1, 7):
        with writer(tmp_path, f"run{kills}", 100_000) as process:
            acknowledged.add(process.stdout.readline().strip())
            time.sleep(rng.uniform(0, 0.05))
            process.kill()
            acknowledged.update(process.stdout.read().split())
        with GameStore(tmp_path).reading("friday") as book:
            assert acknowledged <= set(book.requests)
            assert len(book.requests) <= len(acknowledged) + kills
            assert {len(hand.records) for hand in book.hands} == {2}
            assert book.totals["Ann"] == book.revision


def test_rival_processes_and_threads_lose_nothing(store, tmp_path):
    with writer(tmp_path, "a", 25) as first, writer(tmp_path, "b", 25) as second, ThreadPoolExecutor(4) as pool:
        first.stdout.readline()
        list(pool.map(lambda _: act(store, "friday", WIN), range(20)))
        assert (first.wait(), second.wait()) == (0, 0)
    assert (state(tmp_path)["totals"]["Ann"], state(tmp_path)["hands_played"]) == (70, 70)


def test_rivals_may_both_be_first_to_make_the_file(tmp_path):
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda name: GameStore(tmp_path).create(name, new_book()), "abcd"))
    assert len(GameStore(tmp_path).games()) == 4


def with_pragma(monkeypatch, pragma):
    """SQLite's own way to act out a full or read-only disk, which also works for a user whom no permission stops."""
    connect = sqlite3.connect

    def limited(*arguments, **keywords):
        connection = connect(*arguments, **keywords)
        connection.execute(f"PRAGMA {pragma}")
        return connection

    monkeypatch.setattr(sqlite3, "connect", limited)


@pytest.mark.parametrize(("pragma", "id"), [("max_page_count = 1", "disk_full"), ("query_only = ON", "read_only")])
def test_a_disk_that_takes_no_more_loses_nothing(store, tmp_path, monkeypatch, pragma, id):
    stored = []
    with monkeypatch.context() as patch:
        with_pragma(patch, pragma)
        error = error_of(lambda: [stored.append(act(store, "friday", WIN)) for _ in range(200)])
        assert (error.id, state(tmp_path)["totals"]["Ann"]) == (id, len(stored))
    assert str(tmp_path) in str(error)
    assert act(store, "friday", WIN)["totals"]["Ann"] == len(stored) + 1


def test_a_folder_that_cannot_be_made(tmp_path):
    (tmp_path / "file").write_text("")
    assert error_of(lambda: GameStore(tmp_path / "file" / "home").create("x", new_book())).id == "read_only"


def test_a_file_that_another_program_holds(store, tmp_path, monkeypatch):
    monkeypatch.setattr(database, "BUSY_SECONDS", 0.01)
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as other:
        other.execute("BEGIN EXCLUSIVE")
        assert error_of(lambda: act(store, "friday", WIN)).id == "busy"


def run_sql(path, script):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)


@pytest.mark.parametrize(
    ("spoil", "id"),
    [
        (lambda path: path.write_bytes(b"not a database" * 100), "damaged"),
        (lambda path: path.write_bytes(b"S"), "damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:9000]), "damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:-4096] + b"\xa5" * 4096), "damaged"),
        (lambda path: path.write_bytes(path.read_bytes().replace(b'"Ann":0', b'"Ann":7')), "damaged"),
        (lambda path: run_sql(path, "UPDATE changes SET change = substr(change, 1, length(change) - 1)"), "damaged"),
        (
            lambda path: path.write_bytes(path.read_bytes().replace(b"TE TABLE games", b"TE \xff\xfeBLE games")),
            "damaged",
        ),
        (lambda path: run_sql(path, "DELETE FROM changes WHERE revision = 2"), "damaged"),
        (lambda path: (path.unlink(), run_sql(path, "CREATE TABLE recipes (name)")), "damaged"),
        (lambda path: run_sql(path, "PRAGMA user_version = 99"), "newer_version"),
    ],
)
def test_a_file_that_cannot_be_trusted_is_left_as_it_is(store, tmp_path, spoil, id):
    act(store, "friday", WIN), act(store, "friday", WIN)
    path = tmp_path / FILE_NAME
    spoil(path)
    spoilt = path.read_bytes()
    assert error_of(lambda: state(tmp_path)).id == id
    assert error_of(lambda: act(GameStore(tmp_path), "friday", WIN)).id == id
    assert path.read_bytes() == spoilt


def test_a_kind_of_entry_from_a_newer_version_is_said_to_be_so(store, tmp_path, monkeypatch):
    act(store, "friday", Action(entry={"kind": "play_on"}))
    before = (tmp_path / FILE_NAME).read_bytes()
    monkeypatch.delitem(HOUSEKEEPING, PlayOn)
    assert error_of(lambda: act(GameStore(tmp_path), "friday", WIN)).id == "newer_version"
    assert (tmp_path / FILE_NAME).read_bytes() == before


@pytest.mark.parametrize("works", [True, False])
def test_a_migration_runs_wholly_or_not_at_all(store, tmp_path, monkeypatch, works):
    act(store, "friday", WIN)
    before = (tmp_path / FILE_NAME).read_bytes()
    step = ("ALTER TABLE games ADD COLUMN note TEXT", "SELECT note FROM games" if works else "SELECT slip FROM games")
    monkeypatch.setattr(database, "MIGRATIONS", (*database.MIGRATIONS, step))
    if works:
        assert state(tmp_path)["totals"]["Ann"] == state(tmp_path)["hands_played"] == 1
    else:
        error_of(lambda: state(tmp_path))
    assert ((tmp_path / FILE_NAME).read_bytes() != before) is works


FIRST_FORMAT = {
    "sichuan": ({"Ann": 105, "Bo": 97, "Cy": 92, "王芳": 106}, "Bo"),
    "changchun": ({"Ann": -20, "Bo": 30, "Cy": 0, "王芳": -10}, "Bo"),
    "jinzhou": ({"Ann": -28, "Bo": 20, "Cy": 4, "王芳": 4}, "Ann"),
    "mhing": ({"Ann": 0, "Bo": 16, "Cy": 0, "王芳": 0}, "Bo"),
    "red": ({"Ann": 5, "Bo": 16, "Cy": 0, "王芳": 0}, "Bo"),
    "mcr": ({"Ann": -8, "Bo": 35, "Cy": -19, "王芳": -8}, "Bo"),
    "hongkong": ({"Ann": -24, "Bo": 96, "Cy": -48, "王芳": -24}, "Bo"),
}


@pytest.mark.parametrize("name", FIRST_FORMAT)
def test_the_first_format_opens_whole_and_plays_on(tmp_path, name):
    """Never write this fixture anew: it stands for the files that users already have."""
    shutil.copy(FIXTURES / "games-v1.sqlite3", tmp_path / FILE_NAME)
    opened = state(tmp_path, name)
    assert (opened["totals"], opened["dealer"]) == FIRST_FORMAT[name]
    store = GameStore(tmp_path)
    act(store, name, Action(entry={"kind": "draw"}))
    while state(tmp_path, name)["can_undo"]:
        act(store, name, Action("undo"))
    assert state(tmp_path, name)["totals"] == opened["starting_points"]


def test_the_first_export_format_imports_whole():
    saved = json.loads((FIXTURES / "game-v1.json").read_text(encoding="utf-8"))
    game = Game.from_json(saved)
    assert (game.totals, game.dealer) == FIRST_FORMAT["sichuan"]
    assert len(game.to_json()["changes"]) == len(saved["changes"])


def test_the_first_export_format_keeps_the_secrets_of_a_hand_in_play():
    game = Game.from_json((FIXTURES / "game-v1-mid-hand.json").read_bytes())
    game.win("[777z]123m456p99s46s+2p", winner="Bo", self_draw=True)
    # The treasure win is 32, Cy's kong of 8m is an egg of 16, and Di's winds are an egg of 2.
    assert game.totals == {"Ann": -16 - 32 - 4, "Bo": 32 - 16 - 2, "Cy": -8 + 64 - 2, "Di": -8 - 16 + 8}
