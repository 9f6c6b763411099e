from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from tests.samples import SAMPLES
from tests.vision.teaching.test_teaching import WAITING, lesson
from tilesight.vision.layout import reading_order
from tilesight.vision.pictures.loading import Picture, load_picture
from tilesight.vision.reader import default_recogniser, read_picture
from tilesight.vision.taught_set import TaughtSet
from tilesight.vision.teaching.corrections import CORRECTIONS_A_FACE, with_corrections


@pytest.fixture(scope="module")
def photo():
    return load_picture(SAMPLES / "waiting.jpg")


@pytest.fixture(scope="module")
def row(photo):
    tiles = [tile for tile in read_picture(photo).tiles if tile.tile != "back"]
    return [tiles[index] for index in reading_order(tiles)]


def corrected(photo, earlier, *pairs):
    return with_corrections(default_recogniser(), photo, [replace(tile, tile=name) for tile, name in pairs], earlier)


def test_corrections_are_told_from_taught_pictures_after_storing(photo, row):
    taught = TaughtSet.from_bytes(corrected(photo, lesson(photo, WAITING), (row[0], "1m")).to_bytes())
    assert (taught.names, taught.corrected) == ((*WAITING, "1m"), (False,) * 13 + (True,))
    released = TaughtSet.from_bytes((Path(__file__).parent / "stored/format-1.npz").read_bytes())
    assert released.corrected == (False,) * len(released.names)


@pytest.mark.parametrize(("first", "then"), [("4p", "6p"), ("4p", "4p"), ("1f", "2f")])
def test_correcting_a_tile_again_replaces_its_lesson_at_any_turn(photo, row, first, then):
    earlier = corrected(photo, None, (row[0], "1m"), (row[10], first))
    turned = replace(row[10], corners=(*row[10].corners[1:], row[10].corners[0]))
    assert corrected(photo, earlier, (turned, then)).names == ("1m", then)


def test_the_newest_word_on_a_face_drops_its_twins_and_no_other_face(photo, row):
    assert corrected(photo, lesson(photo, WAITING), (row[12], "4p")).names == (*WAITING[:11], "4p")
    insisted = lesson(photo, [*WAITING[:11], "4p", "4p"], earlier=lesson(photo, WAITING), insist=True)
    assert insisted.names == (*WAITING[:11], *WAITING[:11], "4p", "4p")


def test_only_the_newest_corrections_of_a_face_are_kept(photo, row):
    full = corrected(photo, None, *((tile, "1j") for tile in row[:CORRECTIONS_A_FACE]))
    later = corrected(photo, full, (row[10], "1j"))
    assert len(later.names) == CORRECTIONS_A_FACE
    assert np.array_equal(later.pictures[:-1], full.pictures[1:])


def test_corners_are_in_pixels_of_the_original(photo, row):
    halved = Picture(np.asarray(Image.fromarray(photo.pixels).reduce(2)), photo.size)
    whole, half = (corrected(each, None, (row[10], "3p")).pictures.astype(int) for each in (photo, halved))
    assert np.abs(whole - half).mean() < 8
