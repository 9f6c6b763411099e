import csv
import os
import subprocess
import sys

import pytest

from tests.app.cli.running import run
from tests.made_up_table import told_recogniser, torn
from tests.vision.made_up import row

WIN = "[222m][777m]444s99s55s+5s"
WITH_A_KONG = "(2222m)[777m]444s99s55s+5s"


def rows_of(path):
    assert path.read_bytes().startswith(b"\xef\xbb\xbf")
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


@pytest.fixture
def sheet(tmp_path):
    return tmp_path / "scores.csv"


def test_each_input_gets_a_row_in_order_whatever_became_of_it(sheet):
    hands = [WIN, "=1+1", "-", WITH_A_KONG]
    flags = ["--rules", "sichuan", "--winner", "W", "--from", "E", "--json", "--csv", sheet]
    ran = run("score", *hands, *flags, stdin="123m456m789p23s55s+4s\n")
    won, refused, lost, with_kong = rows_of(sheet)
    assert (ran.code, len(ran.objects)) == (1, 4)
    assert won == {
        "Input": WIN,
        "Result": "won",
        "Why": "",
        "Tiles": "[222m][777m]4445599s+5s",
        "Total": "1",
        "Unit": "fan",
        "Patterns": "All pungs",
        "Winner": "West",
        "How it was won": "on East's discard",
        "Assumed": "",
        "East": "-2",
        "South": "0",
        "West": "2",
        "North": "0",
    }
    assert (refused["Input"], refused["Result"], refused["Why"]) == ("'=1+1", "not read", ran.objects[1]["error"])
    assert (lost["Result"], lost["Total"], "three suits" in lost["Why"]) == ("did not win", "", True)
    assert [with_kong[seat] for seat in ("East", "South", "West", "North")] == ["-6", "-2", "10", "-2"]


def test_a_doubtful_photo_is_not_called_a_win(sheet, tmp_path, monkeypatch):
    tiles = torn(row("123456789m2355p__4p"), 3, "2m", 0.2)
    photo = told_recogniser(monkeypatch).photograph(tiles, tmp_path / "evening" / "一.jpg")
    assert str(sheet) in run("score", photo.parent, "--rules", "sichuan", "--csv", sheet).out
    (only,) = rows_of(sheet)
    assert (only["Input"], only["Result"]) == (str(photo), "not sure")
    assert "3" in only["Why"]
    assert "self-drawn" in only["Assumed"]


def test_it_is_in_the_users_language_and_replaces_the_last_one(sheet):
    run("score", WIN, WIN, "--rules", "sichuan", "--csv", sheet)
    run("score", WIN, "--rules", "sichuan", "--csv", sheet, "--lang", "zh")
    (only,) = rows_of(sheet)
    assert "对对和" in only.values()
    assert not any(title.isascii() for title in only)


@pytest.mark.parametrize("place", ["1.jpg", ".", "-", "missing/scores.csv", "1.jpg/scores.csv"])
def test_a_bad_place_is_refused_before_any_hand_is_read(tmp_path, monkeypatch, place):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "1.jpg").write_bytes(b"a photo")
    ran = run("score", WIN, "--rules", "sichuan", "--csv", place)
    assert (ran.code, ran.out, "--csv" in ran.err) == (2, "", True)
    assert [each.read_bytes() for each in tmp_path.iterdir()] == [b"a photo"]


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs a device that is always full")
def test_a_full_disk_fails_the_command_after_its_answers():
    ran = run("score", WIN, "--rules", "sichuan", "--csv", "/dev/full")
    assert (ran.code, "Win: 1 fan" in ran.out, "Written" in ran.out) == (1, True, False)
    assert "No space left" in ran.err


def test_photos_get_a_progress_bar_on_a_terminal_and_the_answers_stay_clean(tmp_path):
    pty = pytest.importorskip("pty")
    for name in ("1.jpg", "2.jpg", "3.jpg"):
        (tmp_path / name).write_bytes(b"\xff\xd8\xff")
    screen, terminal = pty.openpty()
    command = [sys.executable, "-m", "tilesight.app.cli", "score", tmp_path, "--rules", "sichuan", "--json"]
    done = subprocess.run(command, stdout=subprocess.PIPE, stderr=terminal, env=os.environ | {"TERM": "xterm"})
    shown = os.read(screen, 65536)
    os.close(screen)
    os.close(terminal)
    assert b"0/3" in shown
    assert b"2/3" in shown
    assert [line[:1] for line in done.stdout.splitlines()] == [b"{"] * 3
