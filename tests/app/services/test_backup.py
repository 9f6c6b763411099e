"""A backup holds everything, restoring only adds, and a bad file or a kill changes no game."""

import io
import json
import os
import shlex
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path
from random import Random

import pytest
from PIL import Image

import tilesight
from tests.app.cli.running import run
from tilesight import TilesightError
from tilesight.app.services.backup import archive
from tilesight.app.services.games import files, photos
from tilesight.app.storage.games import GameStore

RELEASED = Path(__file__).parents[2] / "release" / "files" / "home"
WIN = "game win friday 123m456m789m23p55p+4p --winner Bo --from Cy"

# For each N, restores into a copy of the data folder, and dies before its Nth statement or file is put in place.
DYING = """
import os, shutil, sqlite3, sys
from itertools import count
from tilesight.app.services.backup.restoring import restore

home, file = sys.argv[1:]
connect, replace = sqlite3.connect, os.replace
for last in count(1, 3):
    os.environ["TILESIGHT_HOME"] = shutil.copytree(home, f"{home}-{last}")
    if not os.fork():
        steps = count(1)
        def step(*_):
            if next(steps) == last:
                os._exit(9)
        def doomed(*arguments, **keywords):
            connection = connect(*arguments, **keywords)
            connection.execute("PRAGMA cache_size = 1")  # so that half-made changes reach the file
            connection.set_trace_callback(step)
            return connection
        sqlite3.connect, os.replace = doomed, lambda *paths: (step(), replace(*paths))
        restore(file)
        os._exit(0)
    if (status := os.waitstatus_to_exitcode(os.wait()[1])) != 9:
        sys.exit(status)
"""


def do(line):
    ran = run(*shlex.split(line))
    assert ran.code == 0, ran
    return ran


@pytest.fixture
def computer(tmp_path, monkeypatch):
    """Moves to the computer of a name, and gives its data folder."""

    def use(name):
        monkeypatch.setenv("TILESIGHT_HOME", str(tmp_path / name))
        return tmp_path / name

    monkeypatch.chdir(tmp_path)
    return use


@pytest.fixture(autouse=True)
def saved(computer):
    """A backup of the computer "old"."""
    for folder in ("rules", "sets"):
        shutil.copytree(RELEASED / folder, computer("old") / folder)
    Image.new("RGB", (300, 200), "red").save("hand.png")
    do("game new friday --rules sichuan --players Ann,Bo,Cy,Di")
    do(WIN)
    do("game photo friday 1 hand.png")
    tilesight.backup("saved.zip")
    return Path("saved.zip")


def everything(home):
    store = GameStore(home)
    games = {
        name: (
            files.export_game(store, name, "json", "en")[1],
            {entry: path.read_bytes() for entry, path in photos.photos_of(store, name).items()},
        )
        for name in (game["name"] for game in store.games())
    }
    kept = [*home.glob("rules/*.toml"), *home.glob("sets/*.npz")]
    return games, {path.relative_to(home).as_posix(): path.read_bytes() for path in kept}


def outcomes(kind, file="saved.zip"):
    return [(each["outcome"], each["kept_as"]) for each in tilesight.restore(file)[kind]]


def test_another_computer_gets_everything_and_a_second_restore_adds_nothing(computer):
    old = everything(computer("old"))
    assert (len(old[0]["friday"][1]), len(old[1])) == (1, 3)
    home = computer("new")
    assert "Games: 1. Photos: 1. House rules: 2. Taught sets: 1." in do("restore saved.zip").out
    assert everything(home) == old
    assert "Already here: 4." in do("restore saved.zip").out
    assert everything(home) == old


def test_games_from_the_release_come_whole(computer):
    shutil.copytree(RELEASED, old := computer("released"))
    assert do("backup released.zip --json").objects[0]["games"] == 7
    new = computer("new")
    tilesight.restore("released.zip")
    assert everything(new) == everything(old)


def book_of_the_group():
    return do("standings --json").objects, do("people list --json").objects


def keep_the_book():
    do("game stake friday 0.25")
    do("game new sunday --rules mcr --players Anne,Bo,Cy,Di --stake 2")
    do("game substitute sunday --out Di --in Flo")
    do("game win sunday --total 8 --winner Anne --from Flo")
    do("game rename sunday Flo Florence")
    do("people merge Anne Ann")
    do("people forget Di")
    do("paid friday --from Cy --to Bo")


def test_people_stakes_and_marked_payments_come_too(computer):
    keep_the_book()
    tilesight.backup("later.zip")
    [standings], _ = old = book_of_the_group()
    assert {each["name"]: each["money"] for each in standings["players"]}["Ann"] == 64
    assert [(each["from"], each["money"]) for each in standings["paid"]] == [("Cy", 0.25)]
    for name, backups in {"new": ["later.zip"], "behind": ["saved.zip", "later.zip", "later.zip"]}.items():
        computer(name)
        for each in backups:
            tilesight.restore(each)
        assert book_of_the_group() == old


def test_a_mark_that_was_taken_back_does_not_return(computer):
    keep_the_book()
    tilesight.backup("marked.zip")
    do(f"paid --undo {book_of_the_group()[0][0]['paid'][0]['id']}")
    tilesight.backup("taken-back.zip")
    tilesight.restore("marked.zip")
    assert book_of_the_group()[0][0]["paid"] == []
    computer("new")
    tilesight.restore("marked.zip")
    tilesight.restore("taken-back.zip")
    assert book_of_the_group()[0][0]["paid"] == []


def test_a_payment_marked_on_both_computers_is_not_paid_twice(computer):
    do("game stake friday 10")
    tilesight.backup("staked.zip")
    do("paid --from Cy --to Bo")
    tilesight.backup("marked.zip")
    computer("new")
    tilesight.restore("staked.zip")
    do("paid --from Cy --to Bo")
    for _ in range(2):
        assert "count once: 1" in do("restore marked.zip").out
        assert book_of_the_group()[0][0]["settle_up"] == []


def test_two_like_parts_of_a_debt_both_count(computer):
    do("game stake friday 10")
    for name in ("first", "second"):
        do("paid --from Cy --to Bo --money 5")
        tilesight.backup(f"{name}.zip")
    computer("new")
    for name in ("first", "second"):
        tilesight.restore(f"{name}.zip")
    assert [each["money"] for each in book_of_the_group()[0][0]["paid"]] == [5, 5]


def test_namesakes_are_both_kept(computer):
    home = computer("new")
    do("game new Friday --rules red --players Ed,Flo")
    do("rules red --save Family")
    games, kept = everything(home)
    report = tilesight.restore("saved.zip")
    assert [each["kept_as"] for each in report["games"] + report["house_rules"]] == ["friday (2)", "family 2", "我家"]
    assert "the backup's is called friday (2)" in str(report["lines"])
    after = everything(home)
    assert games.items() <= after[0].items()
    assert kept.items() <= after[1].items()
    assert outcomes("games") == [("same", "friday (2)")]


def test_a_game_that_went_further_is_extended_and_never_cut_back(computer):
    do("game kong friday --by Di --concealed")
    tilesight.backup("later.zip")
    later, home = everything(computer("old")), computer("new")
    tilesight.restore("saved.zip")
    assert outcomes("games", "later.zip") == [("extended", "friday")]
    assert outcomes("games") == [("same", "friday")]
    assert everything(home) == later


def test_a_game_that_went_two_ways_is_kept_twice(computer):
    do("game kong friday --by Di --concealed")
    tilesight.backup("later.zip")
    home = computer("new")
    tilesight.restore("saved.zip")
    do("game kong friday --by Ann --concealed")
    own = everything(home)[0]["friday"]
    assert outcomes("games", "later.zip") == [("both", "friday (2)")]
    assert outcomes("games", "later.zip") == [("same", "friday (2)")]
    assert everything(home)[0]["friday"] == own


def test_saving_replaces_no_file_unless_told_to(saved):
    before = saved.read_bytes()
    do("game kong friday --by Di --concealed")
    assert "--force" in run("backup", saved).err
    assert saved.read_bytes() == before
    do("backup saved.zip --force")
    assert saved.read_bytes() != before


def repacked(data, changes):
    """With some files' content replaced, or with None left out."""
    file = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as old, zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as new:
        for name, content in ({name: old.read(name) for name in old.namelist()} | changes).items():
            if content is not None:
                new.writestr(name, content)
    return file.getvalue()


BAD = {
    "empty": ("not_a_backup", lambda data: b""),
    "a photo": ("not_a_backup", lambda data: Path("hand.png").read_bytes()),
    "another program's": ("not_a_backup", lambda data: repacked(data, {"contents.json": b"{}"})),
    "cut off": ("damaged_backup", lambda data: data[:-40]),
    "a file missing": ("damaged_backup", lambda data: repacked(data, {"sets/0.npz": None})),
    "a game spoilt": ("damaged_backup", lambda data: repacked(data, {"games/0.json": b"{}"})),
    "a photo spoilt": ("damaged_backup", lambda data: repacked(data, {"photos/0-1-1.jpg": b"text"})),
    "too large": ("too_large", lambda data: repacked(data, {"photos/0-1-1.jpg": bytes(2_000_001)})),
    "newer": (
        "newer_version",
        lambda data: repacked(data, {"contents.json": json.dumps({"format": "tilesight-backup", "version": 2})}),
    ),
}


@pytest.mark.parametrize("fault", BAD)
def test_a_bad_file_is_refused_and_nothing_is_made(saved, computer, fault):
    id, spoil = BAD[fault]
    saved.write_bytes(spoil(saved.read_bytes()))
    home = computer("new")
    with pytest.raises(TilesightError) as refusal:
        tilesight.restore(saved)
    assert refusal.value.id == id
    assert not home.exists()


def test_a_file_over_the_limit_is_not_even_read(saved, monkeypatch):
    monkeypatch.setattr(archive, "LARGEST_BACKUP", saved.stat().st_size - 1)
    monkeypatch.delattr(zipfile, "ZipFile")
    with pytest.raises(TilesightError, match="at most"):
        tilesight.restore(saved)


def test_any_changed_byte_is_refused_or_does_no_harm(saved, computer):
    old, data, random, refused = everything(computer("old")), saved.read_bytes(), Random(1), 0
    # A taught set fills the middle, so the ends are where the structure is.
    for number, at in enumerate(random.sample(range(-1200, 3000), 60)):
        spoilt = bytearray(data)
        spoilt[at] ^= 1 << random.randrange(8)
        saved.write_bytes(spoilt)
        home = computer(f"new {number}")
        try:
            tilesight.restore(saved)
        except TilesightError:
            refused += 1
            assert not home.exists()
        else:
            assert everything(home) == old
    assert refused > 20


def test_a_file_that_cannot_be_written_takes_the_rest_back(computer):
    home = computer("new")
    home.mkdir()
    (home / "sets").write_text("in the way")
    with pytest.raises(TilesightError):
        tilesight.restore("saved.zip")
    assert everything(home) == ({}, {})
    assert not list(home.glob("photos/*/*"))


@pytest.mark.skipif(not hasattr(os, "fork"), reason="each kill would cost a fresh start of Python")
def test_a_kill_leaves_all_of_the_games_or_none_and_restoring_again_finishes(saved, computer):
    do("game new sunday --rules red --players Ed,Flo")
    do("game kong friday --by Di --concealed")
    tilesight.backup("later.zip")
    whole, home = everything(computer("old")), computer("new")
    tilesight.restore(saved)
    for folder in ("photos", "rules", "sets"):
        shutil.rmtree(home / folder)
    before = everything(home)[0]

    subprocess.run([sys.executable, "-c", DYING, home, "later.zip"], check=True)
    killed = list(home.parent.glob("new-*"))
    assert len(killed) > 10
    for each in killed:
        games, kept = everything(computer(each.name))
        assert {name: text for name, (text, _) in games.items()} in [
            {name: text for name, (text, _) in state.items()} for state in (before, whole[0])
        ]
        assert kept.items() <= whole[1].items()
        tilesight.restore("later.zip")
        assert everything(each) == whole
