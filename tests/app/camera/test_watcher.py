"""The watcher on painted frames, with a recogniser that sees exactly the tiles that are not covered."""

import zlib

import numpy as np
import pytest

from tests.made_up_table import ToldRecogniser, torn
from tests.vision.made_up import painted, row
from tilesight.app.camera.frames import Frame
from tilesight.app.camera.live import LiveReader
from tilesight.app.camera.watcher import Watcher

RATE = 4
SIZE = (1280, 720)
FIRST, SECOND, READY = "123456789m23455p", "111222333s45699p", "123456789m2355p"


def hand(tiles, left=150, top=560):
    return row(tiles, left, top)


class Table:
    def __init__(self, colour=(30, 110, 60)):
        self.colour = colour
        self.recogniser = ToldRecogniser()
        self.watcher = Watcher(LiveReader(recogniser=self.recogniser))
        self.time = 0
        self.readings = []

    @property
    def hands(self):
        return [str(reading.hand) for reading in self.readings]

    def show(self, tiles, seconds=2.0, arm=None):
        """`arm` is a function from the share of the time gone to the left and right of what it covers."""
        background = painted(tiles, self.colour, SIZE)
        for tile in tiles:  # a mark that differs from face to face
            x, y = map(int, tile.centre)
            background[y - 8 : y + 8, x - 8 : x + 8] = zlib.crc32(tile.tile.encode()) % 256
        for frame in range(frames := round(seconds * RATE)):
            pixels, visible = background, tiles
            if arm:
                left, right = arm(frame / frames)
                pixels = background.copy()
                pixels[:, max(0, int(left)) : max(0, int(right))] = (215, 160, 130)
                visible = [tile for tile in tiles if not left - 15 < tile.centre[0] < right + 15]
            self.recogniser.tiles = visible
            self.time += 1 / RATE
            if reading := self.watcher.add(Frame(np.ascontiguousarray(pixels[..., ::-1]), self.time)):
                self.readings.append(reading)
        return self


def test_each_new_hand_gets_one_verdict_in_about_a_second():
    table = Table().show([], 1).show(hand(FIRST), 1.25)
    assert table.hands == [FIRST]
    assert table.show(hand(FIRST), 5).show(hand(SECOND)).show(hand(FIRST)).hands == [FIRST, "45699p111222333s", FIRST]


def test_a_still_table_is_hardly_read():
    assert Table().show(hand(FIRST), 20).recogniser.looks < 15


@pytest.mark.parametrize(
    "arm",
    [
        lambda gone: (1400 * gone - 200, 1400 * gone),
        lambda gone: (945, 1100),
        lambda gone: (100 + 40 * gone, 1100),
        lambda gone: (400, 600),
    ],
    ids=["sweeping", "resting on the last tile", "over the whole hand", "resting in the middle"],
)
def test_an_arm_brings_no_second_verdict(arm):
    assert Table().show(hand(FIRST)).show(hand(FIRST), 3, arm).show(hand(FIRST)).hands == [FIRST]


def test_an_arm_of_nearly_the_tables_colour_is_still_an_arm():
    table = Table(colour=(200, 138, 115)).show(hand(FIRST)).show(hand(FIRST), 3, lambda gone: (945, 1100))
    assert table.show(hand(FIRST)).hands == [FIRST]


def test_a_hand_still_under_fingers_waits_for_them_to_leave():
    def fingers(gone):
        return 950 + 20 * (round(gone * 8) % 2), 1200

    assert Table().show(hand(FIRST), 2, fingers).show(hand(FIRST)).hands == [FIRST]


def test_a_nudged_hand_or_a_new_discard_is_not_a_new_hand():
    table = Table().show(hand(FIRST)).show(hand(FIRST, 220, 440)).show(hand(FIRST, 220, 440) + row("9s", 600, 40))
    assert table.hands == [FIRST]


def test_a_tile_that_turns_doubtful_is_not_a_new_hand():
    assert Table().show(hand(FIRST)).show(torn(hand("122456789m23455p"), 3, "3m", 0.4), 8).hands == [FIRST]


def test_the_same_tiles_laid_again_on_a_cleared_table_are_a_new_hand():
    assert Table().show(hand(FIRST)).show([]).show(hand(FIRST)).hands == [FIRST, FIRST]


def test_drawing_and_discarding_change_the_hand():
    table = Table().show(hand(READY)).show(hand(READY + "9s")).show(hand(READY))
    assert table.hands == [READY, READY + "9s", READY]


def test_walls_and_discards_are_no_hand_but_are_counted():
    around = (
        row("x" * 17, 100, 10) + row("1p9s4m7s2s8p", 450, 160) + row("1p3s6s9m5s1z", 450, 241) + row("2z", 450, 322)
    )
    table = Table().show(around, 3)
    assert table.hands == []
    assert table.show(around + hand(READY, top=635)).hands == [READY]
    assert [str(tile) for tile in table.readings[0].discards].count("1p") == 2


def test_a_second_hand_is_seen_while_the_first_still_lies_there():
    table = Table().show(hand(FIRST)).show(hand(FIRST) + hand(SECOND, top=60), 4)
    assert table.hands == [FIRST, "45699p111222333s"]


def flicker(rhythm, seconds, shaking=False):
    """The verdicts on a hand whose third tile is read as 3m at each `a` and as 2m at each `b`, with their times."""
    table, told = Table(), []
    for frame in range(seconds * RATE):
        left = 150 + 12 * (frame % 2) * shaking
        names = FIRST if rhythm[frame % len(rhythm)] == "a" else "122456789m23455p"
        table.recogniser.tiles = hand(names, left)
        pixels = painted(hand(FIRST, left), size=SIZE)
        if reading := table.watcher.add(Frame(pixels, frame / RATE)):
            told.append((frame / RATE, [{each.tile, each.choices[0][0]} for each in reading.tiles if each.doubtful]))
    return told


@pytest.mark.parametrize("shaking", [False, True])
@pytest.mark.parametrize("rhythm", ["ab", "aab", "abb", "aabb", "aaab", "aaabbb", "abbaaababbbbab"])
def test_a_flickering_tile_gets_one_doubtful_verdict_with_both_names(rhythm, shaking):
    ((time, doubts),) = flicker(rhythm, 8, shaking)
    assert time <= 3.5 and doubts == [{"2m", "3m"}]


def test_a_tile_that_changes_its_name_untouched_before_the_verdict_is_doubtful_in_it():
    assert [doubts for _, doubts in flicker("aaaabbbb", 8)] == [[{"2m", "3m"}]]


def test_a_tile_that_changes_its_name_untouched_takes_back_a_sure_verdict_once():
    assert [doubts for _, doubts in flicker("a" * 10 + "b" * 20, 20)] == [[], [{"2m", "3m"}]]
