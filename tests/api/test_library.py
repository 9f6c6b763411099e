import inspect
import subprocess
import sys

import pytest
from PIL import Image

import tilesight
from tests.made_up_table import told_recogniser
from tests.vision.made_up import row

WIN = "123m456m789m23p55p+4p"


def test_the_public_names_stay():
    names = ["Game", "Hand", "Reading", "Referee", "Standings", "TilesightError", "Verdict", "Waits"]
    names += ["backup", "guide", "read", "restore", "save_rules", "score", "waits"]
    assert tilesight.__all__ == names
    assert [getattr(tilesight, name).__name__ for name in names] == names
    assert not hasattr(tilesight, "judge")


@pytest.mark.parametrize(
    ("function", "by_place", "by_name"),
    [
        ("read", "photo rules", "options set fix"),
        (
            "score",
            "hand rules",
            "players winner dealer round discarder self_draw facts options win_tile melds fix add set",
        ),
        ("waits", "hand rules", "visible players winner dealer round facts options melds fix add set"),
    ],
)
def test_the_public_arguments_stay(function, by_place, by_name):
    arguments = list(inspect.signature(getattr(tilesight, function)).parameters)
    assert arguments[:2] == by_place.split()
    assert set(arguments) >= set(by_name.split())


def test_a_typed_hand_loads_no_image_library():
    program = f"import sys, tilesight; tilesight.score({WIN!r}, 'sichuan'); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True).stdout.split()
    assert "tilesight.engine.scoring" in loaded
    assert not {"numpy", "PIL", "cv2", "onnxruntime", "rich", "typer"} & set(loaded)


def test_score_takes_notation_or_a_hand():
    for hand in (WIN, tilesight.Hand.parse(WIN)):
        verdict = tilesight.score(hand, "sichuan", discarder="W", options={"base": 5})
        assert isinstance(verdict, tilesight.Verdict)
        assert (verdict.win, verdict.sure, verdict.payments) == (True, True, {"E": 0, "S": 5, "W": -5, "N": 0})


def test_score_takes_a_photo_in_any_form(tmp_path, monkeypatch):
    path = told_recogniser(monkeypatch).photograph(row("123456789m2355p__4p"), tmp_path / "hand.jpg")
    with Image.open(path) as image:
        for photo in (path, str(path), path.read_bytes(), image, tilesight.read(path)):
            verdict = tilesight.score(photo, "sichuan")
            assert (str(verdict.hand), verdict.win, verdict.sure) == ("123456789m2355p+4p", True, True)


def test_waits_count_tiles_that_are_listed_and_tiles_in_the_picture(tmp_path, monkeypatch):
    tiles = row("123456789m2355p") + row("1p_9s_1p", left=500, top=200)
    path = told_recogniser(monkeypatch).photograph(tiles, tmp_path / "table.jpg")
    assert {str(w.tile): w.left for w in tilesight.waits(path, "sichuan", visible="4p").waits} == {"1p": 2, "4p": 3}
    assert {str(w.tile): w.left for w in tilesight.score(path, "sichuan").waits.waits} == {"1p": 2, "4p": 4}


@pytest.mark.parametrize(
    ("hand", "keywords", "id"),
    [
        ("nowhere.jpg", {}, "missing_file"),
        ("photos/1", {}, "missing_file"),
        ("123m45", {}, "notation"),
        (WIN, {"fix": {1: "2m"}}, "no_such_tile"),
        (WIN, {"set": "untaught"}, "unknown_set"),
        (WIN, {"set": "../games"}, "set_name"),
    ],
)
def test_bad_input_raises_the_one_error(hand, keywords, id, tmp_path, monkeypatch):
    monkeypatch.setenv("TILESIGHT_HOME", str(tmp_path))
    with pytest.raises(tilesight.TilesightError) as raised:
        tilesight.score(hand, "sichuan", **keywords)
    assert raised.value.id == id
