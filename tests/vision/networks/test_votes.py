import numpy as np
import pytest

from tilesight.vision.networks.votes import STRIDE, agreed, count_votes
from tilesight.vision.pictures.pyramid import Pyramid
from tilesight.vision.pictures.shapes import corners_of, places_within, shapes_of, turned

UPRIGHT = np.array([[[40, 30], [10, 0], [0, 15]]], np.float32)


def cells_voting_for(*centres, half=12.0):
    cells = np.zeros((9, 12, 12), np.float32)
    cells[:2], cells[4], cells[7] = -9, np.log(half), 1
    for x, y in centres:
        for row in (y // STRIDE - 1, y // STRIDE):
            for column in (x // STRIDE - 1, x // STRIDE):
                cells[0, row, column] = 4
                cells[2:4, row, column] = (np.array([x, y]) - (np.array([column, row]) + 0.5) * STRIDE) / half
    return cells


def test_touching_tiles_stay_two():
    found = count_votes(cells_voting_for((24, 40), (48, 40)), 0.1)
    assert sorted(found.shapes.round(3).tolist()) == [[[24, 40], [12, 0], [0, 12]], [[48, 40], [12, 0], [0, 12]]]


def test_no_votes_are_no_tiles():
    assert count_votes(cells_voting_for(), 0.1).shapes.shape == (0, 3, 2)


def test_two_looks_average_what_both_saw_and_halve_what_one_saw():
    first, second = (count_votes(cells_voting_for(*each), 0.1) for each in ([(24, 40), (72, 40)], [(26, 40)]))
    both = agreed([first, second], lambda shapes: np.ones((2, len(shapes)), np.float32))
    order = np.argsort(both.shapes[:, 0, 0])
    assert both.shapes[order, 0, 0] == pytest.approx([25, 72])
    assert both.face[order] == pytest.approx([first.face[0], first.face[0] / 2])


def test_a_look_has_no_say_on_what_it_did_not_take_in():
    first, second = (count_votes(cells_voting_for(*each), 0.1) for each in ([(24, 40), (72, 40)], [(26, 40)]))
    both = agreed([first, second], lambda shapes: np.float32([np.ones(len(shapes)), shapes[:, 0, 0] < 50]))
    assert both.face == pytest.approx([first.face[0]] * 2)


def test_corners_and_shapes_agree():
    assert corners_of(UPRIGHT).tolist() == [[[30, 15], [50, 15], [50, 45], [30, 45]]]
    assert (shapes_of(corners_of(UPRIGHT)) == UPRIGHT).all()
    assert corners_of(turned(UPRIGHT, 1))[0, 0].tolist() == [50, 15]
    assert places_within(UPRIGHT, np.array([[40, 30], [45, 45]]))[0] == pytest.approx([0, 1])


@pytest.mark.parametrize("times", [1, 8, 24])
def test_a_crop_shows_exactly_its_face_at_any_size(times):
    pixels = np.zeros((60 * times, 80 * times, 3), np.uint8)
    pixels[15 * times : 45 * times, 30 * times : 40 * times] = 255
    crop = Pyramid(pixels).crops(UPRIGHT * times, 20, 1.0)[0, 2:-2]
    assert crop[:, 1:9].min() > 240
    assert crop[:, 11:].max() < 15
