import shutil

import cv2
import numpy as np
import pytest
from PIL import Image

from tests.samples import SAMPLES
from tilesight import TilesightError, read
from tilesight.vision.judgement import BUNDLED
from tilesight.vision.reader import default_recogniser
from tilesight.vision.recogniser import Recogniser

CHANGCHUN = sorted(["1m", "2m", "3m", "4p", "5p", "6p", "4s", "5s", "6s", "9s", "9s", "7z", "7z", "7z"])


def faces(picture):
    return [tile for tile in default_recogniser().see(np.array(picture)).tiles if tile.tile != "back"]


def names(picture):
    return sorted(tile.tile for tile in faces(picture))


@pytest.fixture(scope="module")
def photo():
    return Image.open(SAMPLES / "changchun.jpg")


@pytest.mark.parametrize("degrees", [45, 90, 180, 300])
def test_any_rotation_gives_the_same_tiles_and_their_direction(photo, degrees):
    turned = photo.rotate(-degrees, Image.Resampling.BICUBIC, expand=True)
    assert names(turned) == CHANGCHUN
    before, after = (next(tile for tile in faces(each) if tile.tile == "2m") for each in (photo, turned))
    assert abs((after.direction - before.direction - degrees + 180) % 360 - 180) < 10


def test_one_tile_filling_the_frame(photo):
    left, top, right, bottom = next(tile for tile in faces(photo) if tile.tile == "5s").box
    assert names(photo.crop((left - 12, top - 12, right + 12, bottom + 20)).resize((900, 1200))) == ["5s"]


def test_more_than_150_tiles(photo):
    table = np.tile(np.array(photo.crop((40, 190, 1240, 690)).resize((720, 300))), (4, 3, 1))
    assert names(table) == sorted(CHANGCHUN * 12)


def test_a_dim_noisy_webcam(photo):
    pixels = np.array(photo.resize((640, 400))) * [0.3, 0.24, 0.15]
    pixels += np.random.default_rng(0).normal(0, 3, pixels.shape)
    assert names(pixels.clip(0, 255).astype(np.uint8)) == CHANGCHUN


def test_black_tiles_with_pale_ink(photo):
    hue, lightness, saturation = cv2.split(cv2.cvtColor(np.array(photo), cv2.COLOR_RGB2HLS))
    black = cv2.cvtColor(cv2.merge([hue, (255 - lightness * 0.9).astype(np.uint8), saturation]), cv2.COLOR_HLS2RGB)
    assert names(black) == CHANGCHUN
    assert read(black).hand == read(photo).hand
    assert [default_recogniser().see(each).black_tiles for each in (black, np.array(photo))] == [True, False]


@pytest.mark.parametrize("shape", [(16, 16), (16, 2500), (2500, 16), (480, 640)])
@pytest.mark.parametrize("shade", [0, 255])
def test_a_plain_picture_has_no_tiles(shape, shade):
    assert names(np.full((*shape, 3), shade, np.uint8)) == []


def test_each_tile_offers_its_next_two_choices(photo):
    for tile in faces(photo):
        (second, second_chance), (third, third_chance) = tile.choices
        assert len({tile.tile, second, third}) == 3
        assert 1 >= tile.confidence >= second_chance >= third_chance


def test_a_model_with_other_outputs_is_refused(tmp_path):
    for name in ("finder", "namer"):
        shutil.copy(BUNDLED / "finder.onnx", tmp_path / f"{name}.onnx")
    with pytest.raises(TilesightError, match=r"namer\.onnx"):
        Recogniser(tmp_path)
