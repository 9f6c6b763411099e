from dataclasses import replace

import pytest
from PIL import Image

from tests.app.cli.running import run
from tests.made_up_table import told_recogniser
from tests.samples import SAMPLES
from tests.vision.made_up import row
from tilesight import Hand, TilesightError, read, score

PHOTO = SAMPLES / "waiting.jpg"
SICHUAN = ("--rules", "sichuan")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("TILESIGHT_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(scope="module")
def number():
    """The number of a face's first tile in the photo."""
    names = [seen.tile for seen in read(PHOTO).tiles]
    return lambda face: names.index(face) + 1


def lessons(name="ours"):
    return [each["tile"] for each in run("sets", name, "--json").objects[0]["lessons"]]


def test_a_fix_is_remembered_in_its_own_set_alone(number):
    (answer,) = run("read", PHOTO, "--fix", f"{number('9m')}=1j", "--learn", "Ours", "--json").objects
    assert answer["learnt"]["set"] == "ours"
    assert answer["learnt"]["tiles"] == [{"number": number("9m"), "tile": "1j", "read_as": "9m"}]
    read(PHOTO, fix={number("1m"): "1m"}, learn="theirs")
    assert str(read(PHOTO, set="ours").hand) == answer["hand"] == "12345678m2355p1j"
    assert str(read(PHOTO, set="theirs").hand) == "123456789m2355p"


def test_the_other_copies_of_a_corrected_face_follow_at_once(number):
    ran = run("waits", PHOTO, *SICHUAN, "--fix", f"{number('5p')}=9p", "--learn", "ours")
    assert "123456789m 2399p" in ran.out
    assert f"Tile {number('5p')} is 9p (9 dots), not 5p." in ran.out
    assert "looks the same, and is now read as 9p, not 5p" in ran.out


def test_a_second_word_replaces_the_first_and_a_red_five_is_a_five(number):
    score(PHOTO, "sichuan", fix={number("9m"): "4s"}, learn="ours")
    ran = run("score", PHOTO, *SICHUAN, "--fix", f"{number('9m')}=0s", "--learn", "ours", "--set", "OURS", "--json")
    assert ran.objects[0]["learnt"]["replaced"] == ["4s"]
    assert lessons() == ["5s"]


@pytest.mark.parametrize(("tiles", "fix"), [("123m", "1=none"), ("xxxx__456789m23455p", "1=5z"), ("1mx3m", "2=2m")])
def test_a_removed_or_face_down_tile_teaches_nothing(monkeypatch, tmp_path, tiles, fix):
    photo = told_recogniser(monkeypatch).photograph(row(tiles), tmp_path / "hand.jpg")
    ran = run("read", photo, "--fix", fix, "--learn", "ours")
    assert (ran.code, "Nothing was learnt" in ran.out) == (0, True)
    assert run("sets", "--json").objects == []


@pytest.mark.parametrize(
    ("arguments", "code", "id"),
    [
        ((PHOTO,), 2, "nothing_to_learn"),
        (("123m456m789m23p55p", "--fix", "1=1m"), 2, "nothing_to_learn"),
        (("-", "--fix", "1=1m"), 2, "nothing_to_learn"),
        ((PHOTO, PHOTO, "--fix", "1=1m"), 2, "wrong_value"),
        ((PHOTO, "--fix", "1=1m", "--learn", "../up"), 2, "set_name"),
        ((PHOTO, "--fix", "1=1m", "--set", "nobody"), 2, "unknown_set"),
        ((PHOTO, "--fix", "1=1m", "--fix", "999=1m"), 1, "no_such_tile"),
        ((PHOTO, "--fix", "1=1m", "--add", "123s"), 1, "tile_count"),
    ],
)
def test_a_refused_command_stores_nothing(home, arguments, code, id):
    ran = run("score", "--learn", "ours", *arguments, *SICHUAN, "--json")
    assert (ran.code, ran.objects[0]["error_id"]) == (code, id)
    assert not [path for path in home.rglob("*") if path.is_file()]


def test_the_library_learns_only_from_a_photo():
    for given in (Hand.parse("123m456m789m23p55p"), read(PHOTO)):
        with pytest.raises(TilesightError, match="Only a photo can be learnt from"):
            score(given, "sichuan", fix={1: "1m"}, learn="ours")


def test_a_damaged_set_is_left_as_it_is(home):
    (home / "sets").mkdir(parents=True)
    (home / "sets" / "ours.npz").write_bytes(b"damaged")
    for ran in (run("read", PHOTO, "--fix", "1=1m", "--learn", "ours"), run("sets", "ours", "--fix", "1=none")):
        assert (bool(ran.code), "damaged" in ran.err) == (True, True)
    assert (home / "sets" / "ours.npz").read_bytes() == b"damaged"


def test_lessons_are_seen_renamed_and_removed(number, tmp_path):
    read(PHOTO, fix={number("1m"): "1m", number("9m"): "1j", number("2p"): "2p"}, learn="ours")
    (listed,) = run("sets", "ours", "--annotate", tmp_path, "--json").objects
    with Image.open(listed["annotated"]) as sheet:
        assert sheet.width > 2 * sheet.height
    assert run("sets", "ours", "--fix", "1=none", "--fix", "4=none").code == 1
    assert run("sets", "ours", "--fix", "1=none", "--fix", "2=7z").code == 0
    assert lessons() == ["2p", "7z"]
    assert read(PHOTO, set="ours").tiles[number("9m") - 1].tile == "7z"
    assert "no lessons" in run("sets", "ours", "--fix", "1=none", "--fix", "2=none").out
    assert run("sets", "--json").objects == []


def test_red_fives_are_listed(monkeypatch, tmp_path):
    tiles = row("123456789m23455p")
    tiles[4] = replace(tiles[4], red=True)
    photo = told_recogniser(monkeypatch).photograph(tiles, tmp_path / "hand.jpg")
    for command in ("read", "score", "waits"):
        assert "Red fives: 5m (tile 5)" in run(command, photo, *SICHUAN).out
