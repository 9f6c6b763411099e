import io
from pathlib import Path

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFilter

from tests.samples import SAMPLES
from tilesight import TilesightError
from tilesight.vision.layout import reading_order
from tilesight.vision.pictures.loading import load_picture
from tilesight.vision.reader import default_recogniser
from tilesight.vision.taught_set import TaughtSet
from tilesight.vision.teaching.lesson import learn

WAITING = ["1m", "2m", "3m", "4m", "5m", "6m", "7m", "8m", "9m", "2p", "3p", "5p", "5p"]
# Cards that no mahjong set has: the face, a polygon's sides, and its colour.
ODD_CARDS = {"1j": (3, "purple"), "7z": (4, "darkorange"), "1s": (5, "teal"), "2f": (8, "navy")}


def odd_cards(names, cloth="darkgreen", turn=0):
    picture = Image.new("RGB", (1000, 600), cloth)
    draw = ImageDraw.Draw(picture)
    for place, name in enumerate(names):
        left, (sides, colour) = 150 + place * 140, ODD_CARDS[name]
        draw.rounded_rectangle((left, 210, left + 128, 390), 9, "ivory")
        draw.regular_polygon((left + 64, 310, 46), sides, fill=colour)
        draw.text((left + 10, 214), "QXZY"[list(ODD_CARDS).index(name)], colour, font_size=34)
    return load_picture(picture.rotate(turn, Image.Resampling.BICUBIC, fillcolor=cloth))


def read(picture, taught):
    tiles = [tile for tile in default_recogniser().see(picture.pixels, taught).tiles if tile.tile != "back"]
    return [tiles[index].tile for index in reading_order(tiles)]


def lesson(picture, names, **more):
    return learn(default_recogniser(), picture, list(names), **more).taught


@pytest.fixture(scope="module")
def waiting():
    return load_picture(SAMPLES / "waiting.jpg")


@pytest.mark.parametrize("corners", [None, [(698, 390), (150, 210), (150, 390), (698, 210)]])
def test_faces_that_the_models_never_saw_are_read_after_one_lesson(corners):
    taught = lesson(odd_cards(ODD_CARDS), ODD_CARDS, corners=corners)
    hand = ["1s", "1j", "1j", "2f", "7z"]
    assert read(odd_cards(hand, "saddlebrown", 8), None) != hand
    assert read(odd_cards(hand, "saddlebrown", 8), taught) == hand


def test_a_set_stored_in_the_first_format_still_reads():
    taught = TaughtSet.from_bytes((Path(__file__).parent / "stored/format-1.npz").read_bytes())
    assert read(odd_cards(["2f", "7z", "1s", "1j"], "gray"), taught) == ["2f", "7z", "1s", "1j"]


def test_faces_without_a_lesson_are_read_as_before(waiting):
    taught = lesson(waiting, WAITING, earlier=lesson(odd_cards(ODD_CARDS), ODD_CARDS))
    assert {"4p", "9s"} <= set(taught.missing)
    assert "1j" not in taught.missing
    for name in ("changchun.jpg", "sichuan.jpg"):
        other = load_picture(SAMPLES / name)
        assert read(other, taught) == read(other, None)


def test_a_lesson_on_known_faces_renames_nothing_and_weakens_nothing(waiting):
    other = load_picture(SAMPLES / "hongkong.jpg").pixels
    blurred = np.asarray(Image.fromarray(other).filter(ImageFilter.GaussianBlur(7)))
    untaught, taught = (default_recogniser().see(blurred, each).tiles for each in (None, lesson(waiting, WAITING)))
    assert min(tile.confidence for tile in untaught) < 0.95
    assert [tile.tile for tile in taught] == [tile.tile for tile in untaught]
    assert all(now.confidence > was.confidence - 0.05 for now, was in zip(taught, untaught, strict=True))


@pytest.mark.parametrize(
    ("names", "more", "problem"),
    [
        (WAITING[1:], {}, "lesson_count"),
        (["1m", "3m", "2m", *WAITING[3:]], {}, "lesson_slip"),
        (WAITING[::-1], {}, "lesson_slip"),
        ([], {}, "lesson_size"),
        (WAITING, {"corners": [(0, 0), (5, 0), (5, 5), (0, 5)]}, "lesson_corners"),
        (WAITING, {"corners": [(0, 0), (9000, 0), (9000, 500), (0, float("nan"))]}, "lesson_corners"),
    ],
)
def test_a_bad_lesson_is_refused(waiting, names, more, problem):
    with pytest.raises(TilesightError) as refusal:
        lesson(waiting, names, **more)
    assert refusal.value.id == problem


def test_one_face_under_two_names_is_a_slip_unless_the_owner_insists():
    twice = odd_cards(["1j", "1j", "7z"])
    with pytest.raises(TilesightError, match="was named"):
        lesson(twice, ["1j", "1s", "7z"])
    assert lesson(twice, ["1j", "1s", "7z"], insist=True).names == ("1j", "1s", "7z")


def test_damaged_and_newer_files_are_told_apart(waiting):
    whole, newer = lesson(waiting, WAITING).to_bytes(), io.BytesIO()
    np.savez(newer, format=99)
    for data, problem in ((b"", "damaged_set"), (whole[:-40], "damaged_set"), (newer.getvalue(), "newer_set")):
        with pytest.raises(TilesightError) as refusal:
            TaughtSet.from_bytes(data)
        assert refusal.value.id == problem


def test_a_face_taught_rightly_loses_its_wrong_lesson_without_insisting(waiting):
    swapped = lesson(waiting, ["2m", "1m", *WAITING[2:]], insist=True)
    taught = lesson(waiting, WAITING, earlier=swapped)
    assert taught.names == (*WAITING[2:], *WAITING)
    assert read(waiting, taught) == WAITING


def test_a_name_taught_again_loses_its_wrong_picture_but_jokers_add_up():
    wrong = lesson(odd_cards(["1j", "7z"]), ["1j", "1s"])
    taught = lesson(odd_cards(["2f", "1s"]), ["1j", "1s"], earlier=wrong)
    assert taught.names == ("1j", "1j", "1s")
    assert taught.ids[0] == wrong.ids[0]


@pytest.mark.parametrize("insist", [False, True])
@pytest.mark.parametrize("names", [["1m", "2m", "3m"], ["5z"]])
def test_corners_around_bare_cloth_are_refused(waiting, names, insist):
    with pytest.raises(TilesightError, match="do not outline"):
        lesson(waiting, names, corners=[(400, 650), (640, 650), (640, 760), (400, 760)], insist=insist)


def test_corners_around_a_patterned_cloth_are_refused_unless_the_owner_insists():
    weave = np.random.default_rng(0).choice([60, 120], (75, 125, 1)).repeat(8, 0).repeat(8, 1) * [1, 0.7, 0.4]
    cloth, corners = load_picture(weave.astype(np.uint8)), [(200, 200), (560, 200), (560, 360), (200, 360)]
    with pytest.raises(TilesightError, match="no tile at place 1"):
        lesson(cloth, ["1m", "2m", "3m"], corners=corners)
    assert len(lesson(cloth, ["1m", "2m", "3m"], corners=corners, insist=True)) == 3
