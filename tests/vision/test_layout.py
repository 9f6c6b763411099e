import math
import random

import numpy as np
import pytest

from tests.vision.made_up import SIZE, face, row, warped
from tilesight.engine.tiles.deck import Deck
from tilesight.engine.tiles.tile import SUITED
from tilesight.vision.layout import reading_order
from tilesight.vision.reader import read_tiles
from tilesight.vision.seen import SeenTile
from training.evaluation.layouts import from_corners

BEHIND = 690


def turn(degrees):
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    return np.array([[cos, -sin, 0], [sin, cos, 0], [0, 0, 1]])


def heap(names, top=300):
    """Discards, each at its own angle."""
    places = [(200 + 125 * (n % 6), top - 125 * (n // 6)) for n in range(len(names))]
    return [
        warped([face(name, -30, -40)], np.array([[1, 0, x], [0, 1, y], [0, 0, 1]]) @ turn(47 * n))[0]
        for n, (name, (x, y)) in enumerate(zip(names, places, strict=True))
    ]


VIEWS = {
    "from above": np.eye(3),
    "on its side": turn(90),
    "upside down": turn(180),
    "askew": turn(37),
    "squeezed": np.diag([0.6, 1, 1]),
    "stretched and askew": np.diag([1.4, 1, 1]) @ turn(25),
    "from a corner": np.array([[1, 0.2, 0], [0, 0.6, 0], [0.0004, -0.0004, 1]]),
}
LAYOUTS = {
    "one row": (row("123m456p789s11122z"), "?123m456p789s11122z"),
    "thirteen tiles": (row("123m456p789s1112z"), "?123m456p789s1112z"),
    "no win": (row("1479m258p369s1234z"), "?1479m258p369s1234z"),
    "two rows": (row("1234567m", top=BEHIND) + row("89m11155p"), "?123456789m11155p"),
    "two rows, sorted across": (row("123456m", top=BEHIND) + row("789m11155p"), "?123456789m11155p"),
    "whole sets in front": (row("22s999s", top=BEHIND) + row("345p123m789m"), "?123789m345p22999s"),
    "winning tile apart": (row("123m456p789s1112z _ 2z"), "?123m456p789s1112z+2z"),
    "winning tile turned": (row("123m456p789s1112>2z"), "?123m456p789s1112z+2z"),
    "winning tile behind": (row("123m456p789s1112z") + row("2z", 500, BEHIND), "?123m456p789s1112z+2z"),
    "meld apart": (row("123m456p99s789s __ 777z"), "[777z]?123m456p78999s"),
    "meld and winning tile": (row("777z __ 123m456p99s78s _ 9s"), "[777z]123m456p7899s+9s"),
    "melds behind": (row("777z _ 312m", top=BEHIND) + row("456p78999s"), "[123m][777z]456p78999s"),
    "sideways tile": (row("456p78999s 1>23m 7>77z"), "[123m][777z]456p78999s"),
    "turned tile that ends a set and the row": (row("123m456p99s111z78>9s"), "?[789s]?123m456p99s111z"),
    "turned tile in the row's first set": (row("1>23m456p99s111z789s"), "?[123m]?456p78999s111z"),
    "turned tile after a sorted row": (row("11m123456789p34>2s"), "?11m123456789p34s+2s"),
    "turned tile that is not the last": (row("123m456p99s111z7>89s"), "?[789s]?123m456p99s111z"),
    "turned tile between row and meld": (row("456p99s111z13>2m 7>89s"), "[123m]?[789s]456p99s111z"),
    "turned tile, and claims laid apart": (row("777z __ 123m456p99s78>9s"), "[777z]123m456p7899s+9s"),
    "winning tile against a meld": (row("123m456p789s3z _ 3z22>2z"), "[222z]123m456p789s3z+3z"),
    "pairs in one line": (row("11m _ 33m _ 55p _ 77p _ 99s _ 11z _ 2z _ 2z"), "?1133m5577p99s112z+2z"),
    "face-down kong": (row("123m456p78999s _ x11zx"), "(1111z)123m456p78999s"),
    "kong with one face up": (row("123m456p78999s xxx1z"), "?(1111z)123m456p78999s"),
    "face-up kong": (row("123m456p78999s _ 1111z"), "[1111z]?123m456p78999s"),
    "kong in the row": (row("123m1111z456p78999s"), "?[1111z]?123m456p78999s"),
    "four alike but no kong": (row("1111335577889m9m"), "?11113355778899m"),
    "kong stacked on backs": (row("123m456p78999s _ x1zx"), "(1111z)123m456p78999s"),
    "stacked kong": (
        [*row("123m456p78999s"), face("1z", 900, 800), face("1z", 961, 765), face("1z", 1022, 800)],
        "[1111z]?123m456p78999s",
    ),
    "stacked kong from low down": (
        [*row("123m456p78999s"), face("1z", 900, 800), face("1z", 961, 715), face("1z", 1022, 800)],
        "[1111z]?123m456p78999s",
    ),
    "out of line, with the fourth in the row": (
        [*row("123m456p78999s"), face("1m", 900, 800), face("1m", 961, 765), face("1m", 1022, 800)],
        "[111m]?123m456p78999s",
    ),
    "added sideways": (
        [*row("123m456p78999s"), *row("1>11z", 900), face("1z", 961, 738, sideways=True)],
        "[1111z]123m456p78999s",
    ),
    "flowers aside": (row("15f", top=BEHIND) + row("3f 123m456p789s11122z"), "?123m456p789s11122z135f"),
    "five loose groups": (row("123m _ 456p _ 22z _ 789s _ 111z"), "?123m456p789s11122z"),
    "loose in two rows": (row("123m _ 456p", top=BEHIND) + row("22z _ 789s _ 111z"), "?123m456p789s11122z"),
    "seven pairs apart": (row("11m _ 33m _ 55p _ 77p _ 99s _ 11z _ 22z"), "?1133m5577p99s1122z"),
    "jokers": (row("1j23m", top=BEHIND) + row("456p789s1j1122z"), "[23m1j]456p789s1122z1j"),
    "walls and discards": (
        row("123m456p99s789s __ 777z") + row("x" * 12, top=560) + heap(["1z", "2z", "3z", "9p", "9p", "1s", "4m"]),
        "[777z]?123m456p78999s",
    ),
    "discards in rows": (
        row("123m456p789s1112z") + row("19m19p34z", 300, 520) + row("5z", 300, 438),
        "?123m456p789s1112z",
    ),
    "the last discard is close": (
        row("123m456p789s1112z") + row("19m19p34z", 300, 490) + row("2z", 300, 571),
        "?123m456p789s1112z",
    ),
    "cloth taken for a back": (row("123m456p78999s x 777z"), "[777z]?123m456p78999s"),
    "a short row": (row("3s5p3z1p1s6z8p5s"), "?158p135s36z"),
}


@pytest.mark.parametrize("view", VIEWS)
@pytest.mark.parametrize("name", LAYOUTS)
def test_layout_gives_its_hand_from_any_view_in_any_order(name, view):
    tiles, hand = LAYOUTS[name]
    tiles = warped(tiles, VIEWS[view])
    random.Random(name).shuffle(tiles)
    assert read_tiles(tiles, SIZE).hand.notation(doubts=True) == hand


def test_overlapping_cards_show_only_a_strip():
    def fan(text, left):
        names = [tile.tile for tile in row(text)]
        edges = [left + 25 * n for n in range(len(names))]
        spans = zip(names, edges, [*edges[1:], edges[-1] + 60], strict=True)
        return [SeenTile(name, 0.99, ((a, 500), (b, 500), (b, 590), (a, 590))) for name, a, b in spans]

    tiles = fan("123m456p99s78s", 100) + fan("9s", 430) + fan("777z", 540)
    assert str(read_tiles(tiles, SIZE).hand) == "[777z]123m456p7899s+9s"


def test_a_face_beside_two_backs_is_a_doubtful_concealed_kong():
    reading = read_tiles(row("123m456p78999s _ xx1z"), SIZE)
    assert str(reading.hand) == "(1111z)123m456p78999s"
    assert [doubt.id for doubt in reading.hand_doubts] == ["which_hand"]


def test_eggs_are_sets_only_where_the_game_has_them():
    tiles = row("1234z _ 567z", top=BEHIND) + row("123m456p99s")
    assert str(read_tiles(tiles, SIZE, Deck(eggs=True)).hand) == "{1234z}{567z}123m456p99s"
    assert str(read_tiles(row("567z", top=BEHIND) + row("123m456p78999s"), SIZE).hand) == "123m456p78999s567z"


def test_a_chow_apart_is_not_a_meld_where_chows_cannot_be_claimed():
    tiles = row("123m _ 111m", top=BEHIND) + row("456p78999p")
    assert str(read_tiles(tiles, SIZE, Deck(SUITED, chows=False)).hand) == "[111m]123m45678999p"


def test_a_sideways_tile_in_a_chow_is_the_winning_tile_where_chows_cannot_be_claimed():
    for text, hand in (("111456m99p111p>789p", "?111456m1118999p+7p"), ("111456m99p111p78>9p", "?111456m1117899p+9p")):
        assert read_tiles(row(text), SIZE, Deck(SUITED, chows=False)).hand.notation(doubts=True) == hand


def tilted(name, x, y, degrees):
    return warped([face(name, -30, -40)], np.array([[1, 0, x], [0, 1, y], [0, 0, 1]]) @ turn(degrees))


def test_a_tile_askew_is_the_winning_tile_at_the_end_of_a_row_but_not_of_a_loose_group():
    in_a_row = row("123m456p789s1112z") + tilted("2z", 933, 840, 18)
    assert str(read_tiles(in_a_row, SIZE).hand) == "123m456p789s1112z+2z"
    in_groups = row("123m _ 456p _ 22z", top=BEHIND) + row("111z _ 78s") + tilted("9s", 476, 840, 33)
    assert str(read_tiles(in_groups, SIZE).hand) == "123m456p789s11122z"


def test_an_egg_may_touch_a_meld():
    tiles = row("34m678p77s __ 55>5s4231z")
    assert str(read_tiles(tiles, SIZE, Deck(eggs=True)).hand) == "[555s]{1234z}34m678p77s"


def test_a_back_misread_as_a_face_beside_a_pair_is_asked_about():
    reading = read_tiles(row("34566m44489p __ 7p __ 8p33sx"), SIZE)
    assert [(doubt.id, doubt.tiles) for doubt in reading.hand_doubts] == [("which_hand", (11, 12, 13))]


def test_a_tile_against_its_own_pung_is_asked_about():
    reading = read_tiles(row("456p7899s11>11z1>23m"), SIZE)
    assert [(doubt.id, doubt.tiles) for doubt in reading.hand_doubts] == [("which_hand", (7,))]
    assert read_tiles(row("456p78999s1>11z1>23m"), SIZE).hand_sure


def test_hands_of_seventeen():
    tiles = row("777z", top=BEHIND) + row("123m456p789s11122z")
    assert str(read_tiles(tiles, SIZE, hand_size=17).hand) == "[777z]123m456p789s11122z"


def test_a_set_that_the_hand_has_no_room_for_is_asked_about():
    reading = read_tiles(row("777z", top=BEHIND) + row("123m456p789s11122z"), SIZE)
    assert [(doubt.id, doubt.tiles) for doubt in reading.hand_doubts] == [("which_hand", (0, 1, 2))]
    assert reading.sure and not reading.hand_sure


def test_two_whole_hands_are_asked_about():
    reading = read_tiles(row("123m456p789s11122z") + row("456m123p123s33344z", top=200), SIZE)
    assert reading.hand.size == 14 and not reading.hand_sure


def test_a_grid_is_no_hand_but_can_be_sure():
    rows = ("123456789m", "123456789p", "123456789s", "1234567z11m")
    reading = read_tiles([tile for n, text in enumerate(rows) for tile in row(text, top=81 * n)], SIZE)
    assert (reading.hand, reading.problem.id, reading.sure, reading.laid_down) == (None, "no_hand", True, False)


def test_fourteen_scattered_tiles_are_a_hand_but_not_laid_down():
    reading = read_tiles(heap([tile.tile for tile in row("123m456p789s11122z")]), SIZE)
    assert (str(reading.hand), reading.laid_down) == ("123m456p789s11122z", False)


def test_a_laid_down_hand_is_told_from_walls_and_discards():
    table = row("x" * 14, top=560) + heap(["1z", "2z", "9p", "9p", "1s"])
    assert not read_tiles(table, SIZE).laid_down
    reading = read_tiles(table + row("123m456p789s11122z"), SIZE)
    assert reading.laid_down and [str(tile) for tile in reading.discards] == ["9p", "9p", "1s", "1z", "2z"]


@pytest.mark.parametrize(
    ("rows", "laid_down"),
    [
        (["1p9s4m7s2s8p", "1p3s6s9m5s1z", "2z"], False),
        (["1p9s4m7s2s8p2z", "1p3s6s9m5s1z4p"], False),
        (["1234567m", "89m11155p"], True),
    ],
)
def test_rows_of_discards_are_not_a_laid_down_hand(rows, laid_down):
    tiles = [tile for n, text in enumerate(rows) for tile in row(text, top=81 * n)]
    assert read_tiles(tiles, SIZE).laid_down == laid_down


def test_another_players_tiles_are_left_out():
    side = warped(row("555m _ 4f", 0, 0), np.array([[1, 0, 1400], [0, 1, 200], [0, 0, 1]]) @ turn(90))
    assert str(read_tiles(row("123m456p789s1112z") + side, SIZE).hand) == "123m456p789s1112z"


@pytest.mark.parametrize("degrees", [0, 20, -20])
def test_reading_order_is_row_by_row_from_the_top_left(degrees):
    tiles = warped(row("123m _ 456m", top=BEHIND) + row("789m12p"), turn(degrees))
    shuffled = random.Random(1).sample(tiles, len(tiles))
    assert [shuffled[index] for index in reading_order(shuffled)] == tiles


def test_random_layouts_are_nearly_all_read_exactly():
    assert sum(case.right for case in from_corners(range(120))) >= 113


def test_any_boxes_at_all_give_a_reading():
    rng = np.random.default_rng(0)
    names = ["back", "5z", "1m", "2m", "3m", "1f", "1j"]
    for _ in range(150):
        tiles = [
            face(str(rng.choice(names)), 61 * rng.integers(12), 50 * rng.integers(3), bool(rng.random() < 0.2))
            for _ in range(rng.integers(20))
        ]
        reading = read_tiles([*tiles, SeenTile("1p", 0.5, ((5, 5),) * 4)], SIZE)
        assert (reading.hand is None) != (reading.problem is None)
