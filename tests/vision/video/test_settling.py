import cmath
import random
from dataclasses import replace

import pytest

from tilesight.vision.seen import SeenTile
from tilesight.vision.video.settling import Settler

HAND = ["1m", "1m", "2m", "2m", "3m", "3m", "4p", "5p", "6p", "7s", "8s", "9s", "5z", "5z"]
OTHER = ["1p", "2p", "3p", "4s", "4s", "4s", "7m", "8m", "9m", "2z", "2z", "2z", "6s", "6s"]


def row(names, turn=1, shift=0j, doubtful=()):
    def tile(place, name):
        left = 100 + 40 * place
        corners = [complex(x, y) * turn + shift for x, y in ((left, 0), (left + 40, 0), (left + 40, 54), (left, 54))]
        return SeenTile(name, 0.97, tuple((z.real, z.imag) for z in corners), (), place in doubtful)

    return [tile(place, name) for place, name in enumerate(names) if name]


def swapped(place, name):
    return [name if index == place else tile for index, tile in enumerate(HAND)]


def play(frames, rate=5):
    settler = Settler()
    return [settler.add(tiles, index / rate) for index, tiles in enumerate(frames)]


def names(agreement):
    return [tile.tile for tile in sorted(agreement.tiles, key=lambda tile: tile.centre)]


@pytest.mark.parametrize("rate", [3, 5, 10, 30])
def test_a_steady_hand_settles_in_about_a_second(rate):
    results = play([row(HAND)] * 2 * rate, rate)
    first = next(index for index, result in enumerate(results) if result.settled)
    assert 0.7 <= first / rate <= 1.1
    assert names(results[first]) == HAND
    assert not any(tile.doubtful for tile in results[first].tiles)


def test_slow_frames_still_need_several_to_agree():
    assert [result.settled for result in play([row(HAND)] * 4, rate=0.2)] == [False, False, True, True]


def test_one_misread_one_miss_and_one_ghost_are_outvoted():
    frames = [row(HAND)] * 10
    frames[5], frames[6], frames[7] = row(swapped(4, "2m")), row(swapped(8, None)), row([*HAND, None, "1z"])
    for result in play(frames)[5:]:
        assert result.settled
        assert names(result) == HAND
        assert not any(tile.doubtful for tile in result.tiles)


@pytest.mark.parametrize("run", [1, 2, 3])
def test_a_flickering_tile_settles_as_doubtful_with_both_names(run):
    results = play([row(swapped(4, "2m") if index // run % 2 else HAND) for index in range(30)], rate=10)
    for result in results[10:]:
        assert result.settled
        (tile,) = [tile for tile in result.tiles if tile.doubtful]
        assert {tile.tile, tile.choices[0][0]} == {"2m", "3m"}


def test_a_tile_doubted_in_every_frame_stays_doubtful():
    assert [tile.tile for tile in play([row(HAND, doubtful={6})] * 8)[-1].tiles if tile.doubtful] == ["4p"]


def test_a_shaking_turning_camera_does_not_unsettle_the_reading():
    chance = random.Random(1)
    frames = [
        row(HAND, cmath.rect(1 + index / 100, chance.uniform(-0.03, 0.03)), complex(chance.uniform(-45, 45), 5 * index))
        for index in range(15)
    ]
    results = play(frames)
    assert all(result.settled and names(result) == HAND for result in results[5:])
    assert {tile.corners for tile in results[-1].tiles} == {tile.corners for tile in frames[-1]}


@pytest.mark.parametrize("after", [OTHER, swapped(0, "9p"), swapped(13, None), [*HAND, "1f"], []])
def test_a_real_change_unsettles_then_settles_without_doubt(after):
    results = play([row(HAND)] * 10 + [row(after)] * 10)
    assert not results[11].settled
    again = next(index for index in range(12, 20) if results[index].settled)
    assert again <= 16
    assert names(results[again]) == [name for name in after if name]
    assert not any(tile.doubtful for tile in results[again].tiles)


@pytest.mark.parametrize("rate", [2, 3, 3.3, 3.75, 4, 5, 10])
def test_nothing_of_an_earlier_hand_lingers_once_the_next_has_settled(rate):
    results = play([row(HAND)] * 12 + [row(OTHER)] * 12, rate)[12:]
    settled = [result for result in results if result.settled]
    assert settled
    assert all(names(result) == OTHER and not any(tile.choices for tile in result.tiles) for result in settled)


def test_the_first_frame_of_another_hand_is_not_settled():
    assert not play([row(HAND)] * 10 + [row(OTHER)])[-1].settled


@pytest.mark.parametrize("rhythm", ["aaab", "aaaaab", "aaaabbbb", "aaaaaaabbbbbbb"])
def test_a_slow_or_rare_flicker_is_remembered(rhythm):
    for result in play([row(HAND if beat == "a" else swapped(4, "2m")) for beat in rhythm * 4])[2 * len(rhythm) :]:
        assert result.settled
        assert [{tile.tile, tile.choices[0][0]} for tile in result.tiles if tile.doubtful] == [{"2m", "3m"}]


@pytest.mark.parametrize(("rhythm", "red"), [("rrr-", True), ("---r", False)])
def test_a_red_five_is_voted_on(rhythm, red):
    frames = [[replace(tile, red=tile.tile == "5p" and beat == "r") for tile in row(HAND)] for beat in rhythm * 3]
    assert {tile.red for result in play(frames)[4:] for tile in result.tiles if tile.tile == "5p"} == {red}
