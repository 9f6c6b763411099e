import random

from tests.engine.random_hands import complete_hand, disturbed
from tilesight.engine.shapes.splitting import completing, divides, divisions
from tilesight.engine.tiles.hand import Hand
from tilesight.engine.tiles.tile import FACES, format_tiles


def with_one_more(counts, face):
    return bytes(count + (at == face) for at, count in enumerate(counts))


def test_the_completing_tiles_are_those_found_by_trying_every_face():
    rng = random.Random(0)
    for index in range(300):
        hand = disturbed(rng, complete_hand(rng), index % 2)
        counts = hand.without(hand.winning).counts
        assert completing(counts) == [face for face in FACES if divides(with_one_more(counts, face))]


def test_nine_gates_waits_on_its_whole_suit_and_a_fifth_copy_is_listed():
    assert format_tiles(completing(Hand.parse("1112345678999p").counts)) == "123456789p"
    assert format_tiles(completing(Hand.parse("1111z").counts)) == "1z"


def test_a_pair_in_every_suit_is_no_division():
    assert divisions(Hand.parse("11123m11123p11s11z").counts) == []
