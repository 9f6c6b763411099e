import math
import random

import numpy as np
import pytest

from tests.vision.made_up import SIZE, face, row, warped
from tilesight.engine.tiles.deck import Deck
from tilesight.engine.tiles.tile import SUITED
from tilesight.vision.layout import reading_order
from tilesight.vision.layout.costs import WEIGHTS
from tilesight.vision.reader import read_tiles
from tilesight.vision.seen import SeenTile
from training.evaluation.layouts import from_corners
from training.fitting.layout import fit
from training.fitting.layout_features import PRIOR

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


def placed(tiles, x, y, degrees=0, scale=1):
    """Tiles that were laid at (0, 0), moved, turned and shrunk."""
    return warped(tiles, np.array([[scale, 0, x], [0, scale, y], [0, 0, 1]]) @ turn(degrees))


def river(*rows, top=0):
    return [tile for n, text in enumerate(rows) for tile in row(text, -183, top + 81 * n)]


def rivers(x=500, y=100):
    rows = (
        ("1z9s4m7s2s8p", "1p3z6s9m"),
        ("2z9p1m4z8s2p", "6z7m3s"),
        ("3z1s9m7z5p8m", "2m6p"),
        ("4z9p6z2s7p3m", "1s5m8p"),
    )
    return [tile for seat, each in enumerate(rows) for tile in placed(river(*each, top=200), x, y, 90 * seat, 0.8)]


def doubts(tiles, **game):
    return [(doubt.id, doubt.tiles) for doubt in read_tiles(tiles, SIZE, **game).hand_doubts]


READY = row("123m456p789s1112z")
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
    "turned tile that ends a set and the row": (row("123m456p99s111z78>9s"), "?123m456p7899s111z+9s"),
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
    "winning tile sideways on its mate": (READY + row(">2z", 822, 719), "?123m456p789s1112z+2z"),
    "winning tile sideways on a pung of its kind": (
        row("11123m456p789s22z") + row(">1m", 151, 719),
        "?11123m456p789s22z+1m",
    ),
    "winning tile on top of the row": (READY + row("2z", 435, 755), "?123m456p789s1112z+2z"),
    "winning tile against the row, discards behind": (
        READY + row(">2z", 400, 719) + heap(["9p", "1s", "4m", "7z"], top=600),
        "?123m456p789s1112z+2z",
    ),
    "winning tile well behind": (READY + row("2z", 400, 580), "?123m456p789s1112z+2z"),
    "a face on the wall": (READY + row("xx2zxxxx", 300, 700), "?123m456p789s1112z"),
    "a face on a wall that is half seen": (READY + row("x2zx", 300, 700), "?123m456p789s1112z"),
    "a face at the wall's end": (READY + row("2zx", 300, 700), "?123m456p789s1112z"),
    "a discard beyond the wall": (READY + row("x" * 9, 200, 705) + row("2z", 400, 580), "?123m456p789s1112z"),
    "a far discard over a standing row": (READY + placed(row("2z", 0, 0), 400, 760, 0, 0.45), "?123m456p789s1112z"),
    "meld behind a standing row": (
        row("123m456p7899s") + warped(row("777z", 0, 0), [[0.85, 0, 300], [0, 0.45, 750], [0, 0, 1]]) + rivers(),
        "[777z]123m456p7899s",
    ),
    "melds along the rim": (row(">77321p __ 7>77z>555z66>6z"), "[555z][666z][777z]1237p+7p"),
    "melds along the rim, none turned": (row("1237p _ 7p ___ 777z345m666z"), "[345m]?[666z]?[777z]?1237p+7p"),
    "melds piled in the corner": (
        row("1237p _ 7p") + row(">777z", 800) + row(">345m", 800, 718) + row(">666z", 800, 636),
        "[345m][666z][777z]1237p+7p",
    ),
    "melds up the side": (
        row("123m4567p _ 7p") + placed(row(">777z3>45m", 0, 0), 760, 880, -90),
        "[345m][777z]123m4567p+7p",
    ),
    "melds at an angle": (
        row("123m4567p _ 7p") + placed(row("77>7z>345m", 0, 0), 760, 800, -40),
        "[345m][777z]123m4567p+7p",
    ),
    "a meld far along the rim": (row("123m456p7899s") + row("7>77z", 1200), "[777z]123m456p7899s"),
    "sets pushed together beside their pair": (row("123m456p789s _ 111z _ 22z"), "?123m456p789s11122z"),
    "groups on a rack": (row("123m _ 1468p _ 6s22556z"), "?123m1468p6s22556z"),
    "groups, a kong and the winning tile": (
        row("777m _ 888m _ 55m _ 77s ___ x55sx") + row("7s", 700, 650),
        "?(5555s)55777888m77s+7s",
    ),
    "four rivers": (READY + rivers(), "?123m456p789s1112z"),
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


@pytest.mark.parametrize(
    ("tiles", "hand"),
    [
        (row("123456m456p789s11122z"), "123456m456p789s11122z"),
        (row("123456m456p789s1112z"), "123456m456p789s1112z"),
        (row("123456m456p789s1112z _ 2z") + row("158f", top=BEHIND), "123456m456p789s1112z158f+2z"),
        (row("123456m45p", top=BEHIND) + row("6p789s11122z"), "123456m456p789s11122z"),
        (row("777z", top=BEHIND) + row("123m456p789s11122z"), "[777z]123m456p789s11122z"),
        (row("2z _ 2z __ >1111m>2222m>3333p>4444s>7777z"), "[1111m][2222m][3333p][4444s][7777z]2z+2z"),
    ],
)
def test_hands_of_seventeen(tiles, hand):
    reading = read_tiles(tiles, SIZE, hand_size=17)
    assert (str(reading.hand), reading.hand_sure) == (hand, True)


@pytest.mark.parametrize(
    ("tiles", "hand"),
    [
        (row("123456m456p789s1112z _ 2z"), "123456m456p789s1112z+2z"),
        (row("123456m456p789s1112z"), "123456m456p789s1112z"),
        (row("123m456p789s1112z _ 2z") + rivers(), "123m456p789s1112z+2z"),
    ],
)
def test_with_no_game_named_the_table_shows_how_long_the_hand_is(tiles, hand):
    reading = read_tiles(tiles, SIZE)
    assert (str(reading.hand), reading.hand_sure) == (hand, True)


def test_fourteen_tiles_of_a_table_are_not_a_sure_hand_of_seventeen():
    assert doubts(row("123m456p789s11122z") + rivers(), hand_size=17)


@pytest.mark.parametrize(
    "name",
    [
        "winning tile sideways on its mate",
        "winning tile on top of the row",
        "winning tile against the row, discards behind",
        "a face on the wall",
        "a discard beyond the wall",
        "meld behind a standing row",
        "melds along the rim",
        "melds piled in the corner",
        "melds up the side",
        "five loose groups",
        "groups on a rack",
        "four rivers",
        "walls and discards",
    ],
)
def test_a_plain_layout_is_not_doubted(name):
    assert doubts(LAYOUTS[name][0]) == []


@pytest.mark.parametrize(
    "tiles",
    [
        row("123m456p99s111z78>9s"),
        row("123m _ 456p _ 789s _ 111z", top=BEHIND) + row("22z"),
        row("123m _ 456p789s22z _ 111z"),
        READY + row("2z", 200, 700) + row("9p", 700, 700),
        row("123m456p789s112z") + row("2z", 400, BEHIND),
        READY + placed(row("234m567p234s5566z", 0, 0), 900, 200, 180, 0.5),
        READY + placed(row("234m567p2346s __ 5>55z", 0, 0), 900, 200, 180, 0.5),
        READY + placed(row("1z9s4m7s2s8p1p3z6s9m2z9p1m", 0, 0), 200, 400, 0, 0.7),
        rivers(),
        river("1z9s4m7s2s8p", "1p3z6s9m5s1z", "2z"),
        row("123m456p7899s") + rivers(),
        row("123m456p7899s") + row("x" * 12, top=560),
        heap(["1z", "2z", "3z", "9p", "9p", "1s", "4m", "5m", "8s", "7z"]),
    ],
    ids=[
        "a turned tile that wins or claims",
        "four sets behind a pair",
        "a set on each side",
        "two tiles that could win",
        "a winning tile for a hand that is short",
        "another player's hand",
        "another player's hand with a meld",
        "a long river",
        "rivers round a centre",
        "one river",
        "ten tiles and the rivers",
        "ten tiles and a wall",
        "ten discards",
    ],
)
def test_what_could_be_another_hand_is_never_sure(tiles):
    reading = read_tiles(tiles, SIZE)
    assert reading.hand is None or "which_hand" in [doubt.id for doubt in reading.hand_doubts]


def test_a_face_against_a_waiting_hand_is_taken_or_asked_about():
    reading = read_tiles(READY + row("2z", 300, 719) + row("x" * 8, 200, 637), SIZE)
    assert not reading.hand_sure


def test_a_set_that_stands_in_a_standing_row_is_no_meld():
    tiles = row("1468p6s22556z _ 123m", -420, 0)
    standing, lying = ([[1, 0, 0], [0, 0.8, 0], [0, lean, 1]] for lean in (0.0006, -0.0006))
    assert str(read_tiles(warped(tiles, standing), SIZE).hand) == "123m1468p6s22556z"
    assert str(read_tiles(warped(tiles, lying), SIZE).hand) == "[123m]1468p6s22556z"


def test_one_gap_that_a_tile_would_fill_is_doubted_but_not_the_gaps_between_groups():
    assert doubts(row("123m457p") + row("789s1112z", 527)) == [("missed_tile", (5,))]
    assert doubts(row("124m45p") + row("7p89s1z", 466) + row("1127z", 771)) == []


def test_the_weights_are_those_of_the_features_that_are_fitted():
    assert list(WEIGHTS) == list(PRIOR) and min(WEIGHTS.values()) >= 0


def test_fitting_moves_a_weight_towards_what_is_true():
    # In each table the true reading has the first feature, and the false one the second.
    lines = np.array([line for table in range(50) for line in ([table, 1, 1, 0], [table, 0, 0, 1])], dtype=float)
    first, second = fit(lines, np.array([1.0, 0.8]))
    assert 0 <= first < second - 0.5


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


@pytest.mark.parametrize("size", [14, 17])
def test_random_layouts_are_nearly_all_read_exactly(size):
    assert sum(case.right for case in from_corners(range(150_000, 150_100), size)) >= 93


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


def test_a_far_discard_seen_over_a_standing_row_is_not_the_winning_tile():
    def lying(rise):
        flattened = np.array([[0.75, 0, 400], [0, 0.2, READY[0].corners[0][1] - rise], [0, 0, 1]])
        return read_tiles(READY + warped([face("2z", 0, 0)], flattened), SIZE)

    assert str(lying(rise=40).hand) == "123m456p789s1112z+2z"
    assert (str(lying(rise=100).hand), lying(rise=100).hand_sure) == ("123m456p789s1112z", True)
