import json
from dataclasses import replace
from itertools import pairwise
from types import SimpleNamespace

import cv2
import numpy as np
import pytest

from tests.vision.made_up import SIZE, painted, row, warped
from tilesight.engine.errors import TilesightError
from tilesight.engine.tiles.deck import Deck
from tilesight.engine.tiles.tile import SUITED
from tilesight.vision.annotate import DOUBTFUL, annotate
from tilesight.vision.pictures.loading import Picture
from tilesight.vision.reader import fix_tiles, read_picture, read_sight, read_tiles
from tilesight.vision.recogniser import Sight

WIN = "123m456p789s11122z"
SICHUAN = Deck(SUITED, chows=False)


def changed(tiles, index, **fields):
    return [replace(tile, **fields) if place == index else tile for place, tile in enumerate(tiles)]


def seen_in(pixels, tiles, faint=()):
    return read_sight(Sight(tiles, faint), Picture(pixels, pixels.shape[1::-1]))


def ids(reading):
    return [doubt.id for doubt in reading.doubts]


def test_json_names_each_tile_its_place_and_its_group():
    tiles = changed(row("123m456p99s78s _ 9s __ 777z"), 0, confidence=0.6, choices=(("2m", 0.3),), doubtful=True)
    data = json.loads(json.dumps(read_tiles(tiles, SIZE).to_json()))
    assert (data["hand"], data["sure"]) == ("[777z]123m456p7899s+9s", False)
    assert data["tiles"][0] == {
        "number": 1,
        "tile": "1m",
        "confidence": 0.6,
        "box": [100, 800, 160, 880],
        "corners": [[100, 800], [160, 800], [160, 880], [100, 880]],
        "direction": 0,
        "choices": [{"tile": "2m", "confidence": 0.3}],
        "doubtful": True,
        "group": 1,
        "red": False,
    }
    assert [group["kind"] for group in data["groups"]] == ["meld", "standing", "winning"]
    assert data["doubts"][0]["text"] == "Tile 1 looks like 1 characters but may be 2 characters; check it."
    assert "二万" in data["doubts"][0]["text_zh"]


def test_places_are_in_pixels_of_the_original():
    tiles = row(WIN)
    recogniser = SimpleNamespace(see=lambda pixels, taught: Sight(tiles[::-1]))
    reading = read_picture(painted(tiles).repeat(2, 0).repeat(2, 1), recogniser=recogniser)
    assert (reading.size, reading.tiles[0].box, reading.sure) == ((3200, 2400), (200, 1600, 320, 1760), True)


def test_a_doubtful_discard_does_not_touch_the_hand():
    reading = read_tiles(changed(row("9p", top=100) + row(WIN), 0, doubtful=True), SIZE)
    assert (reading.sure, reading.hand_sure, reading.discards) == (False, True, ())


def test_two_faces_in_the_room_of_one_are_doubted():
    tiles = list(row(WIN))
    (left, top), _, (right, bottom), _ = tiles[5].corners
    tiles[5:6] = [
        replace(tiles[5], tile="2s", corners=((start, top), (end, top), (end, bottom), (start, bottom)))
        for start, end in pairwise([left, (left + right) / 2, right])
    ]
    assert [place for place, seen in enumerate(read_tiles(tiles, SIZE).tiles) if seen.doubtful] == [5, 6]


def test_a_fix_renames_or_removes_a_tile_and_clears_its_doubt():
    reading = read_tiles(changed(row("1" + WIN), 2, tile="7m", doubtful=True), SIZE)
    fixed = fix_tiles(reading, {0: None, 2: "二万"})
    assert (reading.sure, fixed.sure, str(fixed.hand)) == (False, True, WIN)


def test_a_red_five_is_a_five_that_the_hand_remembers():
    reading = read_tiles(changed(row(WIN) + row("5s", top=100), 4, red=True), SIZE)
    assert (str(reading.hand), [str(five) for five in reading.hand.red_fives]) == (WIN, ["5p"])
    assert [(tile["tile"], tile["red"]) for tile in reading.to_json()["tiles"][3:5]] == [("4p", False), ("5p", True)]


@pytest.mark.parametrize(("fix", "reds"), [({4: "5p"}, ["5p"]), ({4: "4p"}, []), ({0: "0m"}, ["5m", "5p"])])
def test_a_fix_keeps_drops_or_gives_the_red(fix, reds):
    reading = fix_tiles(read_tiles(changed(row(WIN), 4, red=True), SIZE), fix)
    assert [str(five) for five in reading.hand.red_fives] == reds


def test_a_fifth_copy_takes_its_next_choice_and_is_doubted():
    tiles = changed(row("22222m456p789s111z"), 3, confidence=0.9, choices=(("3m", 0.06), ("1m", 0.03)))
    reading = read_tiles(tiles, SIZE)
    assert (str(reading.hand), ids(reading)) == ("22223m456p789s111z", ["steered_tile"])


def test_a_fifth_copy_with_no_other_reading_is_refused():
    with pytest.raises(TilesightError, match="only four"):
        read_tiles(row("22222m456p789s111z"), SIZE).require_hand()


def test_the_deck_limits_only_the_hand():
    reading = read_tiles(row(WIN) + row("1111z", top=100), SIZE)
    assert (str(reading.hand), reading.sure) == (WIN, True)


@pytest.mark.parametrize(("chance", "sure"), [(0.399, True), (0.1, False)])
def test_a_flower_in_sichuan_is_the_bird(chance, sure):
    tiles = changed(row("1f23s456789s11122p"), 0, confidence=0.6, choices=(("1s", chance),), doubtful=True)
    reading = read_tiles(tiles, SIZE, SICHUAN)
    assert (str(reading.hand), reading.sure) == ("11122p123456789s", sure)


def test_a_clear_wind_in_sichuan_stays_a_wind():
    assert str(read_tiles(row(WIN), SIZE, SICHUAN).hand) == WIN


def test_the_wish_for_a_win_steers_nothing():
    tiles = changed(row(WIN), 2, tile="2m", confidence=0.51, choices=(("3m", 0.49),), doubtful=True)
    assert str(read_tiles(tiles, SIZE).hand) == "122m456p789s11122z"


def test_repeated_flower_numbers_are_told_apart():
    reading = read_tiles(row(WIN + " __ 1111f"), SIZE)
    assert len(set(reading.hand.flowers)) == 4 and reading.sure


def test_whites_that_flank_a_pair_may_be_backs():
    reading = read_tiles(row("123m456p78999s _ 5115z"), SIZE)
    assert (str(reading.hand), ids(reading)) == ("(1111z)123m456p78999s", ["white_backs"])
    assert str(fix_tiles(reading, {11: "5z", 14: "5z"}).hand) == "123m456p78999s1155z"


def test_a_wall_of_whites_is_backs():
    reading = read_tiles(row(WIN) + row("555555555z", top=600), SIZE)
    assert {tile.tile for tile in reading.tiles[14:]} == {"back"}
    assert (reading.hand_sure, reading.sure, reading.discards) == (True, False, ())


def test_a_kong_that_is_all_face_down_must_be_named():
    reading = read_tiles(row("123m456p78999s _ xxxx"), SIZE)
    assert reading.problem.id == "face_down"
    assert str(fix_tiles(reading, {12: "7z"}).hand) == "(7777z)123m456p78999s"


@pytest.mark.parametrize("missed", [0, 3, 7, 13])
def test_a_tile_missed_in_a_row_is_noticed(missed):
    tiles = row(WIN)
    assert ids(seen_in(painted(tiles), tiles[:missed] + tiles[missed + 1 :])) == ["missed_tile"]


@pytest.mark.parametrize("table", [(30, 110, 60), (235, 235, 235)])
def test_a_gap_before_a_meld_is_not_a_missed_tile(table):
    tiles = row("123m456p789s2z") + row("111z", 100 + 11 * 61)
    assert seen_in(painted(tiles, table), tiles).sure


def test_a_face_down_tile_in_the_row_is_a_missed_tile():
    assert set(ids(read_tiles(row("123m45p x 789s11122z"), SIZE))) == {"missed_tile"}


def test_something_faint_at_the_end_of_a_row_may_be_a_tile():
    *tiles, last = row(WIN)
    assert ids(seen_in(painted(tiles), tiles, [replace(last, confidence=0.2)])) == ["missed_tile"]


def test_a_row_that_runs_off_the_picture_is_cut_off_unless_it_is_whole():
    short, whole = row("123m456p789s1112z", left=-5), row(WIN, left=-5)
    assert ids(seen_in(painted(short), short)) == ["cut_off"]
    assert seen_in(painted(whole), whole).sure


def test_a_short_hand_near_the_edge_is_cut_off():
    tiles = row("123m456p789s", left=5)
    assert "cut_off" in ids(seen_in(painted(tiles), tiles))


def test_a_row_is_cut_off_only_if_a_tile_shows_in_the_room_at_its_end():
    cut, *tiles = row("1123m456p789s1112z", left=-36)
    assert seen_in(painted(tiles), tiles).sure
    assert ids(seen_in(painted([cut, *tiles]), tiles)) == ["cut_off"]


SPOILED = {
    "too_dark": (lambda pixels: pixels // 8, 1),
    "blurred": (lambda pixels: cv2.GaussianBlur(pixels, (0, 0), 3.5), 1),
    "too_small": (lambda pixels: cv2.resize(pixels, None, fx=0.25, fy=0.25), 0.25),
}


@pytest.mark.parametrize("flaw", SPOILED)
def test_a_poor_picture_explains_a_doubt_but_makes_none(flaw):
    spoil, scale = SPOILED[flaw]
    pixels, tiles = spoil(painted(row(WIN))), warped(row(WIN), np.diag([scale, scale, 1]))
    assert seen_in(pixels, tiles).sure
    doubted = seen_in(pixels, changed(tiles, 0, doubtful=True))
    assert ids(doubted) == ["doubtful_tile", flaw]
    assert fix_tiles(doubted, {0: "1m"}).sure


def test_heavy_blur_is_a_doubt_by_itself():
    reading = seen_in(cv2.GaussianBlur(painted(row(WIN)), (0, 0), 5), row(WIN))
    assert (str(reading.hand), ids(reading), reading.hand_sure) == (WIN, ["blurred"], False)


def test_no_tiles_says_why_where_it_can():
    plain = seen_in(painted([]), [])
    assert (plain.problem.id, plain.sure, plain.doubts) == ("no_tiles", False, ())
    assert "too dark" in str(seen_in(painted([]) // 8, []).problem)


def test_annotation_marks_only_the_doubtful_tile_in_amber():
    tiles = changed(row(WIN), 2, doubtful=True)
    pixels = painted(tiles)
    drawn = np.asarray(annotate(pixels, read_tiles(tiles, SIZE)))
    amber = np.flatnonzero((drawn == DOUBTFUL).all(axis=2).any(axis=0))
    assert abs(amber.min() - tiles[2].box[0]) < 6 and abs(amber.max() - tiles[2].box[2]) < 6
    assert all((drawn[840, round(tile.box[0])] != pixels[840, round(tile.box[0])]).any() for tile in tiles)
    assert (pixels == painted(tiles)).all()
