"""Sets and tables unlike the sample pictures, made from them."""

from dataclasses import replace

import cv2
import numpy as np
import pytest

from tests.samples import ANSWERS
from tests.vision.repainting import blank, four_in_the_middle, lettered, red, repainted, sample
from tilesight import read
from tilesight.vision.doubt.features import is_unfamiliar, naming_features
from tilesight.vision.labels import CLASSES
from tilesight.vision.naming.evidence import Evidence
from tilesight.vision.naming.features import Neighbourhood
from tilesight.vision.networks.votes import Found
from tilesight.vision.pictures.loading import load_picture
from tilesight.vision.reader import default_recogniser, read_picture
from tilesight.vision.teaching.corrections import with_corrections


def faces(reading):
    return [tile for tile in reading.tiles if tile.tile != "back"]


def names(reading):
    return [tile.tile for tile in faces(reading)]


def corrected(pixels, place, name):
    tile = faces(read(pixels))[place]
    return with_corrections(default_recogniser(), load_picture(pixels), [replace(tile, tile=name)], None)


def confident_row(tiles, lefts=None, **fields):
    """The evidence on a row of tiles that both networks are sure of."""
    ones = np.ones(len(tiles), np.float32)
    shapes = np.float32([[(left, 100), (30, 0), (0, 40)] for left in lefts or range(100, 100 + 61 * len(tiles), 61)])
    chances = np.full((len(tiles), len(CLASSES)), 1e-4, np.float32)
    chances[range(len(tiles)), [CLASSES.index(name) for name in tiles]] = 0.9956
    papers = np.full((len(tiles), 3), 5.4, np.float32)
    plain = Evidence(
        (1000, 200), Found(shapes, ones, 0 * ones), chances, ones < 0, papers, 6.4 * ones, 0.3 * ones, 0 * ones,
        0 * ones, 0 * ones, 0.98 * ones, ones, 0.98 * ones, shapes[:0], papers[:0],
    )  # fmt: skip
    return replace(plain, **{name: np.float32(values) for name, values in fields.items()})


def test_an_index_among_the_pips_is_no_pip():
    reading = read(repainted(sample("sichuan"), "4p", four_in_the_middle))
    assert (str(reading.hand), reading.sure) == (ANSWERS["sichuan.jpg"]["hand"], True)


def test_a_face_like_none_in_training_is_doubted_and_no_other():
    reading = read(repainted(sample("changchun"), "2m", lettered))
    assert [place for place, tile in enumerate(faces(reading)) if tile.doubtful] == [4]
    assert not reading.hand_sure


@pytest.mark.parametrize(
    ("fields", "doubted"),
    [
        ({}, []),
        ({"familiarity": [0.98, 0.7, 0.98]}, [1]),
        ({"familiarity": [0.98, 0.7, 0.98], "learnt": [0, 1, 0]}, []),
        ({"twin_likeness": [1, 0.6, 0.6]}, [1, 2]),
    ],
)
def test_a_strange_face_or_an_unlike_twin_is_doubted_however_confident_the_namer(fields, doubted):
    evidence = confident_row(["3p", "5p", "5p"], **fields)
    assert np.flatnonzero(is_unfamiliar(evidence, default_recogniser().judgement)).tolist() == doubted


def test_pips_whose_outlines_overlap_are_less_surely_named_than_characters():
    def chances(tiles, lefts):
        features = naming_features(Neighbourhood(confident_row(tiles, lefts)))
        return default_recogniser().judgement.chance("name_is_right", features)

    tidy, slipped = [100, 161, 222], [100, 185, 222]
    assert chances(["3s", "4s", "5s"], tidy).min() > 0.99
    assert chances(["3s", "4s", "5s"], slipped)[1] < min(0.98, chances(["3m", "4m", "5m"], slipped)[1])


def test_one_correction_holds_in_another_photo_and_changes_no_other_face():
    first, second = (repainted(sample(name), "2m", lettered) for name in ("changchun", "hongkong"))
    reading = read_picture(second, taught=corrected(first, 4, "2m"))
    assert (names(reading), reading.sure) == (names(read(sample("hongkong"))), True)


def test_a_correction_is_obeyed_where_the_models_plainly_read_another_face():
    taught = corrected(sample("changchun"), 6, "8s")
    before, after = (names(read_picture(sample("sichuan"), taught=each)) for each in (None, taught))
    assert "4p" in before
    assert after == ["8s" if name == "4p" else name for name in before]


def test_a_lesson_from_a_mirrored_camera_holds_for_a_phone():
    mirrored = sample("waiting")[:, ::-1]
    taught = corrected(mirrored, names(read(mirrored)).index("7m"), "1z")
    assert names(read_picture(sample("waiting"), taught=taught))[5:8] == ["6m", "1z", "8m"]


@pytest.mark.parametrize("name", ["waiting", "hongkong", "sichuan"])
def test_a_mirrored_picture_gives_the_same_hand(name):
    reading = read(sample(name)[:, ::-1])
    assert (reading.hand, reading.hand_sure) == (read(sample(name)).hand, True)


@pytest.mark.parametrize(("name", "five"), [("sichuan", "5p"), ("changchun", "5s"), ("waiting", "5m")])
def test_a_red_five_is_a_five_and_red(name, five):
    plain, reading = read(sample(name)), read(repainted(sample(name), five, red, copies=1))
    assert not plain.hand.red_fives
    assert (reading.hand, [str(each) for each in reading.hand.red_fives], reading.sure) == (plain.hand, [five], True)


def test_blank_white_dragons_are_read_beside_backs():
    reading = read(repainted(sample("mcr"), "5z", blank))
    assert (reading.hand, reading.hand_sure) == (read(sample("mcr")).hand, True)


def test_far_flattened_discards_are_read_with_the_near_hand():
    pixels = sample("sichuan")
    far = cv2.resize(sample("changchun")[370:650], None, fx=0.42, fy=0.3, interpolation=cv2.INTER_AREA)
    pixels[170 : 170 + far.shape[0], 500 : 500 + far.shape[1]] = far
    reading = read(pixels)
    assert str(reading.hand) == ANSWERS["sichuan.jpg"]["hand"]
    assert "".join(map(str, reading.discards)) == "1m2m3m4p5p6p4s5s6s9s9s"


def test_strange_art_is_never_taken_for_a_mirror_image():
    rng, pixels = np.random.default_rng(0), sample("waiting")

    def doodle(face):
        blank(face)
        for _ in range(3):
            line = rng.integers((20, 20), (100, 140), (5, 2)).astype(np.int32)
            cv2.polylines(face, [line], False, rng.integers(0, 150, 3).tolist(), 6, cv2.LINE_AA)

    for name in sorted(set(names(read(pixels)))):
        pixels = repainted(pixels, name, doodle)
    assert not any(default_recogniser().see(each).mirrored for each in (pixels, pixels[:, ::-1].copy()))
