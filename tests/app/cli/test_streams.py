"""Standard input, and output to consoles and pipes of any encoding."""

import json
import os
import subprocess
import sys

import pytest

from tests.app.cli.running import run

LINES = "123m456m789m23p55p+4p\r\n\r\n一万二万三万456m789m23p55p+4筒\r\n"


def tilesight(*arguments, **environment):
    command = [sys.executable, "-m", "tilesight.app.cli", *arguments]
    return subprocess.run(command, capture_output=True, env=os.environ | environment)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "gbk"])
def test_hands_on_standard_input_however_they_were_saved(encoding):
    ran = run("score", "-", "--rules", "sichuan", "--json", stdin=LINES.encode(encoding))
    assert (ran.code, [verdict["win"] for verdict in ran.objects]) == (0, [True, True])


def test_an_endless_line_is_one_error():
    ran = run("waits", "-", "--rules", "sichuan", "--json", stdin="1m" * 500_000 + "\n123m456m789m23p55p\n")
    assert [each.get("error_id") for each in ran.objects] == ["text_too_long", None]


def test_a_hand_typed_with_spaces_and_no_quotes_is_one_hand():
    (verdict,) = run("score", "123m", "456m", "789m", "23p", "55p", "+", "4p", "--rules", "sichuan", "--json").objects
    assert verdict["hand"] == "123456789m2355p+4p"


def test_control_characters_never_reach_the_terminal():
    assert "\x1b" not in run("score", "\x1b[2J", "--rules", "sichuan").err


def test_a_console_without_chinese_loses_nothing_from_json():
    done = tilesight(
        "score", "一万二万三万456m789m23p55p+4p", "--rules", "sichuan", "--json", PYTHONIOENCODING="cp1252"
    )
    assert json.loads(done.stdout.decode("ascii"))["source"].startswith("一万")


def test_a_pipe_without_chinese_gets_utf_8():
    done = tilesight("rules", "sichuan", "--lang", "zh", LC_ALL="C", PYTHONUTF8="0", PYTHONCOERCECLOCALE="0")
    assert (done.returncode, "清一色" in done.stdout.decode()) == (0, True)


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
@pytest.mark.parametrize(
    ("words", "said"),
    [
        ("rules --lang en", "The disk is full"),
        ("--version", "The disk is full"),
        ("game new g --rules mhing --players A,B --json --lang zh", "磁盘已满"),
    ],
)
def test_output_to_a_full_disk_gets_one_clear_line(tmp_path, words, said):
    command = [sys.executable, "-m", "tilesight.app.cli", *words.split()]
    environment = os.environ | {"TILESIGHT_HOME": str(tmp_path), "LC_ALL": "C.UTF-8"}
    with open("/dev/full", "w") as full:
        done = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, env=environment, encoding="utf-8")
    assert (done.returncode, done.stderr.count("\n"), said in done.stderr) == (1, 1, True)


def test_help_lists_every_command():
    ran = run("--help")
    assert ran.code == 0
    assert all(f"\n  {name} " in ran.out for name in ("read", "score", "waits", "rules", "teach", "watch", "game"))
