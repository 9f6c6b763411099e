from collections import Counter
from dataclasses import replace
from random import Random

import cv2
import numpy as np
import pytest

from tests.vision.video.filming import FLAT, GREEN, PAPER, Table, scenery, told, watch
from tilesight.app.camera.frames import Frame
from tilesight.app.camera.video import video_frames
from tilesight.vision.video.overhead import Overhead
from training.evaluation.sights import slips
from training.films import sample
from training.films.scenery import Person, View

A_ROUND = [("came", "1m", 0), ("came", "2m", 1), ("went", "2m", 3), ("came", "7z", 3)]


def a_round():
    """Each tile lies nearer to someone else, and one arm only passes over."""
    table = Table()
    table.put(0, "1m", 3 - 4j)
    table.reach(1, -9 - 6j)
    table.put(3, None, -3 + 1j, table.put(1, "2m", -3 + 1j))
    table.put(3, "7z", 4 + 3j)
    return table


def test_every_change_in_the_sample_film_is_told():
    tally = Counter()
    assert list(slips(sample.script(), watch(video_frames(sample.PATH, 0.19)), tally)) == []
    assert (tally["came"], tally["went"], tally["false mixing"], tally["mixing missed"]) == (28, 3, 0, 0)


@pytest.mark.parametrize(
    "changes",
    [
        {"cutouts": FLAT, "people": (Person(sleeve=tuple(0.95 * each for each in GREEN)),) * 4},
        {"lights": ((0.3, 0, (0.55, 0.5, 0.4), 0.2),), "bumps": ((0.6, (1, -0.6, 2)),)},
        {"shake": 2},
    ],
    ids=["sleeves like the cloth", "a lamp and a bump", "a shaky stand"],
)
def test_tiles_are_told_with_their_arms_despite(changes):
    looks = watch(a_round().frames(scenery(**changes)))
    assert told(looks) == A_ROUND
    last = [change.lying for look in looks for change in look.changes][-1]
    assert abs(last.place - (4 + 3j)) < 0.5


def test_a_mirror_image_is_turned_back():
    table, tiles = Table(), ["1m", "6z", "2m", "3m", "6z"]
    for number, tile in enumerate(tiles):
        table.put(number % 4, tile, 2 * number - 3 + 0j)
    looks = watch(table.frames(scenery(view=View(tilt=10, mirrored=True))))
    assert told(looks) == [("came", tile, number % 4) for number, tile in enumerate(tiles)]
    assert abs([change for look in looks for change in look.changes][-1].lying.place - 5) < 0.5


def test_a_black_set_is_read():
    black = {tile: 255 - face for tile, face in scenery().faces.items() if tile != "back"}
    assert told(watch(a_round().frames(scenery(faces=black, paper=(25, 25, 25))))) == A_ROUND


def test_a_row_that_closes_up_loses_only_the_tile_that_was_taken():
    table = Table()
    first, second, third = (table.lay(tile, 1.05 * n + 4j) for n, tile in enumerate(["4p", "5p", "6p"]))
    table.lay("5p", 4j, second, after=0.6)
    table.lay("6p", 1.05 + 4j, third, after=0.6)
    table.put(2, None, 4j, first)
    assert told(watch(table.frames())) == [("went", "4p", 2)]


def test_a_tile_under_a_cup_has_not_gone():
    table = Table()
    table.lay("4p", 2j)
    cup = table.put(0, "cup", 2j)
    table.now += 1.5
    table.put(0, None, 2j, cup)
    assert told(watch(table.frames())) == []


def test_pale_backs_are_not_blank_white_dragons():
    table = Table()
    table.put(0, "1m", 4j)
    for n in range(4):
        table.lay("back", 10 + 1.04 * n + 15j, after=0.6)
    table.reach(0, 12 + 15j)
    table.put(1, "5z", 4 + 0j)
    look = scenery(back=(185, 205, 235), faces={"5z": np.full((8, 8, 3), PAPER, np.uint8)})
    assert told(watch(table.frames(look))) == [("came", "1m", 0), *[("came", "back", 0)] * 4, ("came", "5z", 1)]


def test_backs_with_a_picture_are_no_faces():
    pictured = (scenery().faces["7z"] * (0.55, 0.7, 0.6)).astype(np.uint8)
    looks = watch(a_round().frames(scenery(back=(130, 160, 130), faces={"back": pictured})))
    assert (looks[0].changes, told(looks)) == ((), A_ROUND)


def test_a_hand_that_is_shown_with_no_arm_is_read_at_once():
    table, tiles = Table(), ["1m", "2m", "3m", "4p", "5p", "6p", "7z", "7z"]
    for n, tile in enumerate(tiles):
        table.lay(tile, 1.04 * n - 4 + 12.8j, after=0.5)
    table.now = 0.2
    assert sorted(tile for _, tile, _ in told(watch(table.frames(scenery(cutouts=FLAT))))) == tiles


def test_tiles_that_jump_about_are_being_mixed():
    table, rng = Table(), Random(0)
    for step in range(16):
        for n in range(45):
            place = complex(rng.uniform(-9, 9), rng.uniform(-9, 9))
            table.lay(rng.choice(["1m", "4p", "back"]), place, 1000 + n, 0.5 + step / 8, rng.uniform(0, 360))
    table.now = 1.6
    looks = watch(table.frames(scenery(cutouts=FLAT)))
    assert (looks[2].mixing, looks[-1].mixing, told(looks)) == (False, True, [])


@pytest.mark.parametrize(("shade", "trouble"), [(5, "too_dark"), (170, "covered")])
def test_what_happened_unseen_is_told_afterwards(shade, trouble):
    table = Table()
    table.put(0, "1m", 4j)
    table.now += 0.5
    frames = (Frame(np.full_like(f.bgr, shade), f.time) if 0.1 < f.time < 1.2 else f for f in table.frames())
    looks = watch(frames)
    assert (looks[5].trouble, looks[-1].trouble, told(looks)) == (trouble, None, [("came", "1m", None)])


def test_pictures_show_no_standing_tile():
    """The far player's tiles face a camera that is behind them."""
    pictures = []
    for hidden in ("1m", "4p"):
        table, camera = Table(), Overhead()
        table.script.edits = [
            replace(edit, placed=replace(edit.placed, tile=hidden)) if edit.placed.lean else edit
            for edit in table.script.edits
        ]
        table.put(0, "2m", 4j)
        [change] = [
            c for look in watch(table.frames(scenery(view=View(tilt=35, lens=2))), camera) for c in look.changes
        ]
        for jpeg in (camera.preview(), camera.album.picture([change.lying.key])):
            pictures.append(cv2.imdecode(np.frombuffer(jpeg, np.uint8), cv2.IMREAD_GRAYSCALE).astype(np.float32))
    for first, second in zip(pictures[:2], pictures[2:], strict=True):
        apart = (first - second)[:320] if first.shape[1] == 320 else first - second
        assert np.abs(apart - cv2.GaussianBlur(apart, (0, 0), 2)).max() < 12
