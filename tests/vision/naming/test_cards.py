"""Overlapping cards, drawn here in a font and style that the training renderer does not have."""

from collections import Counter

import numpy as np
import pytest
from PIL import Image, ImageDraw

from tilesight.vision.labels import INDEX_SIDE
from tilesight.vision.naming.recall import INK_SLACK
from tilesight.vision.networks.indexer import inks_of
from tilesight.vision.pictures.loading import load_picture
from tilesight.vision.reader import default_recogniser, read_picture
from tilesight.vision.teaching.lesson import learn

WIDTH, HEIGHT = 160, 240
HAND = ["2p", "3p", "4p", "7p", "8p", "9p", "3s", "4s", "5s", "6s", "7s", "8s", "9s", "9s"]
# Faces of no mahjong set: a polygon's sides, and its colour.
ODD = {"1z": (3, "purple"), "2z": (4, "darkorange"), "3z": (5, "teal"), "4z": (3, "teal"), "7z": (8, "purple")}


def suit_mark(draw, suit, x, y, size):
    if suit == "p":
        draw.ellipse((x - size, y - size, x + size, y + size), outline="navy", width=size // 3)
        draw.ellipse((x - size / 3, y - size / 3, x + size / 3, y + size / 3), "navy")
    else:
        draw.rectangle((x - size / 3, y - size * 1.4, x + size / 3, y + size * 1.4), "green")
        for joint in (y - size * 1.4, y, y + size * 1.4):
            draw.ellipse((x - size / 2, joint - 3, x + size / 2, joint + 3), "green")


def card(name):
    picture = Image.new("RGBA", (WIDTH, HEIGHT))
    draw = ImageDraw.Draw(picture)
    draw.rounded_rectangle((0, 0, WIDTH - 1, HEIGHT - 1), 10, "ivory", "gray", 2)
    if name in ODD:
        sides, colour = ODD[name]
        draw.regular_polygon((22, 58, 16), sides, fill=colour)
        draw.regular_polygon((90, 135, 40), sides, fill=colour)
        return picture
    rank, suit = int(name[0]), name[1]
    draw.text((21, 28), name[0], "navy" if suit == "p" else "green", anchor="mm", font_size=40, stroke_width=1)
    suit_mark(draw, suit, 21, 70, 12)
    for pip in range(rank):
        suit_mark(draw, suit, 62 + pip % 3 * 28, 80 + pip // 3 * 42, 12)
    return picture


def laid(names, step, turn=0, leftwards=False):
    picture = Image.new("RGB", (1300, 1300), "darkolivegreen")
    cards = [(card(name), (200 + step * place, 530 + place * 7 % 5)) for place, name in enumerate(names)]
    for each, corner in cards[::-1] if leftwards else cards:
        picture.paste(each, corner, each)
    return load_picture(picture.rotate(turn, Image.Resampling.BICUBIC, fillcolor="darkolivegreen"))


def names(reading):
    return sorted(tile.tile for tile in reading.tiles)


@pytest.mark.parametrize("turn", [0, 12, 90])
@pytest.mark.parametrize("step", [46, 60])
def test_overlapping_cards_are_read_by_their_index(step, turn):
    reading = read_picture(laid(HAND, step, turn))
    assert len(reading.tiles) == reading.hand.size == len(HAND)
    plain = Counter(tile.tile for tile in reading.tiles if not tile.doubtful)
    assert plain <= Counter(HAND) and plain.total() >= len(HAND) - 2


@pytest.mark.parametrize("step", [46, 52, 60])
def test_bare_strips_upside_down_are_read_or_doubted(step):
    reading = read_picture(laid(HAND, step, 180))
    assert names(reading) == sorted(HAND) or not reading.sure


@pytest.mark.parametrize("step", [46, 60])
def test_cards_with_their_indices_covered_are_not_read_surely(step):
    assert not read_picture(laid(HAND, step, leftwards=True)).sure


def test_a_lesson_on_whole_cards_reads_them_overlapping():
    taught = learn(default_recogniser(), laid(ODD, 190), list(ODD)).taught
    hand = ["3z", "1z", "4z", "4z", "7z", "2z", "1z", "3z", "7z"]
    assert names(read_picture(laid(hand, 48, 5))) != sorted(hand)
    reading = read_picture(laid(hand, 48, 5), taught=taught)
    assert names(reading) == sorted(hand)
    assert all(tile.corners[3][1] - tile.corners[0][1] > HEIGHT / 2 for tile in reading.tiles)  # upright


def test_an_ink_has_one_colour_in_any_light():
    def corner(ink, light):
        pixels = np.full((INDEX_SIDE, INDEX_SIDE, 3), 250.0)
        pixels[20:30, 18:28] = ink
        return (pixels * light).astype(np.uint8)

    purple, magenta, lamp = (110, 50, 160), (170, 30, 100), (0.6, 0.45, 0.3)
    by_day, by_lamp, other = inks_of(np.array([corner(purple, 1), corner(purple, lamp), corner(magenta, 1)]))
    assert np.linalg.norm(by_day - by_lamp) < INK_SLACK[0]
    assert np.linalg.norm(by_day - other) > INK_SLACK[1]
