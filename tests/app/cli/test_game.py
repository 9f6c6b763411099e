import errno
import json
import re
import shlex
from pathlib import Path

import pytest

from tests.app.cli.running import run
from tests.made_up_table import told_recogniser, torn
from tests.vision.made_up import row
from tilesight import Game, TilesightError

HAND = "123m456m789m23p55p+4p"
WITH_KONG = "[2222m][555m][888s][222s]5s+5s"


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("TILESIGHT_HOME", str(tmp_path / "home"))
    monkeypatch.chdir(tmp_path)


def game(line, code=0, stdin=""):
    verb, *rest = shlex.split(line)
    ran = run("game", verb, "friday", *rest, stdin=stdin)
    assert ran.code == code, ran
    return ran


def new(rules="sichuan", more=""):
    game(f"new --rules {rules} --players Ann,Bo,Cy,Di {more}")


def totals():
    return tuple(game("show --json").objects[0]["totals"].values())


@pytest.fixture
def at_a_terminal(monkeypatch):
    monkeypatch.setattr("tilesight.app.cli.game.recording.can_ask", lambda out: True)


def test_a_sichuan_evening():
    new(more="--start 100 --start Di=50")
    assert "9 bamboo" not in game("kong 9s --by Ann --concealed").out + game("show").out
    assert "Cy pays Bo 1" in game(f"win {HAND} --winner Bo --from Cy").out
    game("win --pattern all_pungs --winner Di --from Cy --same-discard")
    game("draw --hand Ann=pig --hand Cy=123p345p678p99p56p")
    shown = game("show --json").objects[0]
    assert (shown["totals"], shown["dealer"]) == ({"Ann": 84, "Bo": 101, "Cy": 113, "Di": 52}, "Cy")
    game("undo")
    assert totals() == (106, 99, 95, 50)
    game("draw")
    assert "To settle up: Cy pays Ann 5; Bo pays Ann 1" in game("end").out
    game("draw", code=1)
    game("play-on")
    game("draw")


def test_changchun_entries():
    new("changchun")
    for line in ("egg 123z --by Cy", "egg 4z --add --by Cy", "ready --by Bo --as plain", "treasure 2p"):
        game(line)
    assert "2 dots" not in game("show").out + game("export").out
    game("win [777z]123m456p99s46s+2p --winner Bo --self-draw")
    assert totals() == (-12, 14, 4, -6)
    game("egg dragons --by Di --in-hand 1 --yes")
    assert totals() == (-14, 13, 3, -2)


def test_a_whole_jinzhou_hand_from_arguments_or_standard_input():
    new("jinzhou")
    lines = ["win [234m]555p789s11m67p+8p --winner Bo --from Cy --fact closed=Di", "kong --by Di --concealed", "follow"]
    assert "--shown Di=7z" in game(f"hand {shlex.join(lines)}").out
    assert totals() == (-20, 8, -16, 28)
    game("undo")
    game("hand -", stdin="\r\n".join([lines[0] + " --shown Di=7z", *lines[1:]]))
    assert totals() == (-28, 0, -24, 52)


def test_the_other_entries():
    new("hongkong")
    for line in (
        "deal --dealer Cy --round 2",
        "false-win --by Ann --penalty 1",
        "adjust Ann=3 Bo=-3 --reason 'a slip'",
    ):
        game(line)
    game("record win winner=Di self_draw total=3")
    shown = game("show --json").objects[0]
    assert (totals(), shown["dealer"], shown["round"]) == ((-16, -18, -15, 49), "Di", 2)
    assert "self_draw" in game("entries").out


def test_a_question_names_its_flags_where_nobody_can_be_asked():
    new()
    assert "--kong 2m=Cy" in game(f"win {WITH_KONG} --winner Bo --from Di", code=1).err
    (report,) = game(f"win {WITH_KONG} --winner Bo --from Di --json", code=1).objects
    assert "--kong 2m=added" in report["error"]
    game(f"win {WITH_KONG} --winner Bo --from Di --kong 2m=Cy")
    assert totals() == (0, 34, -2, -32)


def test_what_stands_in_for_the_tiles_is_named_in_the_chosen_language():
    new()
    assert "Add a photo or a hand, --pattern or --total" in game("win --winner Bo --from Di", code=1).err
    assert "照片或手牌、--pattern 或 --total" in game("win --winner Bo --from Di --lang zh", code=1).err


def test_traditional_chinese_has_one_word_for_a_win():
    ruling = "ruling claim 5p --rules jinzhou --from E --call W:win --concealed-kong --lang zh-Hant"
    assert "「胡」不成立" in run(*ruling.split()).out


def test_a_question_is_asked_at_a_terminal(at_a_terminal):
    new()
    assert "Who fed" in game(f"win {WITH_KONG} --winner Bo --from Di", stdin="who?\ncy\n").err
    assert totals() == (0, 34, -2, -32)


def test_nothing_is_assumed_about_the_hand():
    new("changchun")
    assert "--win-tile 5s" in game("win [777z]123m456p99s456s --winner Bo --from Cy", code=1).err
    game("win [777z]123m456p99s456s --winner Bo --from Cy --win-tile 5s")
    assert totals() == (0, 10, -10, 0)


@pytest.mark.parametrize(
    ("line", "code", "words"),
    [
        (f"win {HAND} --winner Bo", 2, "--self-draw"),
        (f"win {HAND} --winner Zed --self-draw", 1, "Nobody in this game is called 'Zed'"),
        ("win 123m456m789p23s55s+4s --winner Bo --self-draw", 1, "three suits"),
        ("win missing.jpg --winner Bo --self-draw", 1, "missing.jpg"),
        ("win --winner Bo --self-draw", 1, "--total"),
        ("kong 5p --by Bo --added --concealed", 2, "only one"),
        ("follow", 1, "no kind of entry in Sichuan"),
        ("hand 'dance --by Bo'", 2, "no entry 'dance'"),
        ("hand 'win \"123m'", 2, "quotation mark"),
        ("win --total 16 --winner Bo --self-draw", 1, "No hand has 16 fan"),
        ("adjust Ann=5 Bo=-3 Ann=3 --reason slip", 2, "given twice"),
        ("adjust Ann=5 Bo=-3 ann=3 --reason slip", 2, "named twice"),
        ("adjust Ann=1,000 --reason slip", 2, "'Ann' cannot be '1,000'"),
        ("draw --hand Ann=pig --hand Ann=ready", 2, "given twice"),
        ("delete 7", 1, "no entry 7"),
        ("undo", 1, "nothing to undo"),
        ("new --rules sichuan --players A,B,C,D", 1, "already a game"),
        ("new --rules sichuan --players A,B", 2, "4 players"),
    ],
)
def test_a_refusal_is_one_message_and_changes_nothing(line, code, words):
    new()
    before = game("export --json").out
    assert words in game(line, code).err
    assert game("export --json").out == before


def test_an_edit_shows_its_effects_and_waits_for_a_yes():
    new()
    game(f"win {HAND} --winner Bo --from Cy")
    asked = game("correct 1 from=Ann", code=1)
    assert ("Ann pays Bo 1" in asked.out, "--yes" in asked.err, totals()) == (True, True, (0, 1, -1, 0))
    game("correct 1 self_draw=on --yes")
    assert totals() == (-2, 6, -2, -2)
    game("correct 1 win --total 2 --winner Di --from Ann --yes")
    assert totals() == (-4, 0, 0, 4)
    game("delete 1 --preview")
    game("delete 1 --yes")
    assert [change["action"] for change in game("show --changes --json").objects[0]["changes"]][-1] == "delete"
    assert "Corrected, in hand 1" in game("show --changes").out


@pytest.mark.parametrize(("answer", "code", "net"), [("y", 0, (0, 0, 0, 0)), ("n", 1, (0, 1, -1, 0))])
def test_an_edit_is_confirmed_at_a_terminal(at_a_terminal, answer, code, net):
    new()
    game(f"win {HAND} --winner Bo --from Cy")
    game("delete 1", code, stdin=answer + "\n")
    assert totals() == net


def test_a_photo_is_recorded_only_once_no_doubt_stands(monkeypatch, tmp_path):
    photo = told_recogniser(monkeypatch).photograph(torn(row("123456789m2355p__4p"), 3, "2m", 0.3), tmp_path / "a.jpg")
    new()
    assert "--fix 3=3m" in game("win a.jpg --winner Bo --from Cy", code=1).err
    with pytest.raises(TilesightError, match="not for certain"):
        Game("sichuan", "Ann,Bo,Cy,Di").win(photo, winner="Bo", discarder="Cy")
    assert totals() == (0, 0, 0, 0)
    game("win a.jpg --winner Bo --from Cy --fix 3=3m")
    assert totals() == (0, 1, -1, 0)


def test_export_import_list_and_remove(tmp_path):
    new()
    game(f"win {HAND} --winner Bo --from Cy")
    game("export -o night.csv")
    assert (tmp_path / "night.csv").read_bytes().startswith(b"\xef\xbb\xbfHand,")
    assert "--force" in game("export -o night.csv", code=1).err
    game("export -o night.json")
    shown = game("show --json").out
    game("remove", code=1)
    game("remove --yes")
    assert run("game", "list", "--json").objects == []
    assert run("game", "import", "night.json").code == 0
    assert game("show --json").out == shown
    assert run("game", "import", "-", "--name", "copy", stdin=game("export --json").out).code == 0
    assert {each["name"] for each in run("game", "list", "--json").objects} == {"friday", "copy"}
    assert run("game", "import", "night.csv").code == run("game", "import", "nowhere.json").code == 1


def test_a_failed_export_leaves_the_earlier_file(tmp_path, monkeypatch):
    def full_disk(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    new()
    (tmp_path / "friday.json").write_text("last week")
    monkeypatch.setattr("os.fsync", full_disk)
    assert "No space" in game("export -o friday.json --force", code=1).err
    assert [path.read_text() for path in tmp_path.iterdir() if path.is_file()] == ["last week"]


def test_a_repeated_fact_adds_to_its_list_or_is_refused():
    new("jinzhou")
    win = "win [234m]555p789s11m67p+8p --winner Bo --self-draw"
    assert "'class' cannot be '2,3'" in game(f"{win} --fact class=2 --fact class=3", code=2).err
    game(f"{win} --fact closed=Cy --fact closed=Di")
    assert totals() == (-8, 24, -8, -8)


def test_chinese():
    new("jinzhou", "--dice")
    game("draw")
    assert "荒庄，庄家赔分" in game("show --lang zh").out


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("claim 5p --rules mcr --from E --call S:chow@2 --call north:pung@3.5", {"claim": "chow", "players": ["S"]}),
        ("claim --rules mcr --from E --call S:chow@2 --call N:碰@3.5 --clock claim=off", {"players": ["N"]}),
        ("claim 8p --rules mcr --from S --call W:win --added-kong", {"kong_void": True}),
        (f"claim 6p --game friday --from Ann --call Bo:win --hand bo={HAND[:-3]}", {"claim": None}),
        ("chow --rules mhing --option preset=classic --players 6 --by 5 --from 1", {"allowed": True}),
        ("chow --game friday --by Bo --from Ann", {"id": "no_chows"}),
        ("kong --rules mcr --by S --concealed --after chow", {"id": "same_turn"}),
        ("kong --rules jinzhou --by S --from N --wall 21", {"allowed": True}),
        ("kong 5p --rules changchun --by S --from N --ready --hand [123m]4555p789s111z", {"id": "changes_waits"}),
        (f"claim 4p --rules sichuan --from W --wall 3 --hand S={HAND[:-3]}", {"claim": "win", "players": ["S"]}),
        ("pass --game friday --wall 4", {"id": "must_win"}),
        ("clock 28 --first", {"in_time": True}),
        ("clock 16", {"in_time": False}),
        ("pool 13", {"row": 3, "column": 1}),
    ],
)
def test_rulings(line, expected):
    new()
    ruling = json.loads(run("ruling", *line.split(), "--json").out)
    assert ruling | expected == ruling
    assert ruling["text"] in run("ruling", *line.split()).out


def test_the_manuals_examples_run():
    manual = (Path(__file__).parents[3] / "docs" / "keeping-score.md").read_text(encoding="utf-8")
    commands = re.findall(r"^    tilesight (.+)$", manual, re.MULTILINE)
    assert len(commands) > 15
    for command in commands:
        is_edit = re.search("correct|delete|--in-hand", command)
        ran = run(*shlex.split(command), *["--yes"] * bool(is_edit))
        assert ran.code == 0, (command, ran)
