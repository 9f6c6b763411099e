import random

import pytest
from mahjong.agari import Agari
from mahjong.shanten import Shanten

from tests.engine.random_hands import complete_hand, disturbed
from tilesight.engine.shapes import special as special_shapes
from tilesight.engine.shapes.usual import STANDARD, Standard
from tilesight.engine.tiles.deck import Deck
from tilesight.engine.tiles.hand import Hand
from tilesight.engine.tiles.tile import FACES, JOKER, tile


def readings(hand):
    return {" ".join(sorted(split.to_json())) for split in STANDARD.splits(hand)}


def missing(shape, hand):
    return shape.missing(hand, Deck().limits(hand))


def test_every_split_is_found_once():
    hand = Hand.parse("11122233344m456p")
    assert readings(hand) == {"111m 222m 333m 44m 456p", "123m 123m 123m 44m 456p", "11m 123m 234m 234m 456p"}
    assert len(list(STANDARD.splits(hand))) == 3


def test_a_meld_stays_as_declared():
    splits = list(STANDARD.splits(Hand.parse("[123m]11223344m55p+1m")))
    assert splits
    assert all([str(group) for group in split.sets if group.exposed] == ["123m"] for split in splits)


def test_the_kinds_of_wait():
    (split,) = STANDARD.splits(Hand.parse("123345m789p555s11z"))
    kinds = {code: {kind for _, kind in split.homes(tile(code))} for code in ("3m", "4m", "7p", "9p", "5s", "1z")}
    assert list(kinds.values()) == [{"edge", "two_sided"}, {"closed"}, {"edge"}, {"two_sided"}, {"pung"}, {"pair"}]


def test_wins_and_distances_agree_with_the_mahjong_package():
    rng = random.Random(1)
    seen = set()
    for _ in range(1500):
        hand = disturbed(rng, complete_hand(rng, meld_chance=0), rng.choice([0, 1, 1, 2, 4, 12]))
        short = hand.without(hand.winning)
        for each in (hand, short):
            expected = Shanten.calculate_shanten_for_regular_hand(list(each.counts))
            assert missing(STANDARD, each) - 1 == expected, each
            seen.add(expected)
        shapes = (STANDARD, special_shapes.SEVEN_DISTINCT_PAIRS, special_shapes.THIRTEEN_ORPHANS)
        assert any(shape.fits(hand) for shape in shapes) == Agari.is_agari(list(hand.counts)), hand
        assert bool(readings(hand)) == STANDARD.fits(hand) == (missing(STANDARD, hand) == 0)
    assert seen >= {-1, 0, 1, 2, 3}


def test_a_joker_splits_as_each_tile_in_its_place_would():
    rng = random.Random(2)
    for _ in range(60):
        short = disturbed(rng, complete_hand(rng), rng.choice([0, 0, 1]))
        short = short.without(short.winning)
        wild = readings(short.plus(JOKER))
        assert wild == set().union(*(readings(Hand.parse(f"{short}+1j={face}")) for face in FACES))
        assert bool(wild) == STANDARD.fits(short.plus(JOKER))


def test_a_joker_is_spent_once():
    assert not STANDARD.fits(Hand.parse("123m456p789s11z15m1j"))
    assert not STANDARD.fits(Hand.parse("123m456p789s123z11j"))
    assert STANDARD.fits(Hand.parse("123m456p789s12z111j"))


def test_seventeen_tiles():
    hand = complete_hand(random.Random(3), sets=5)
    assert Standard(5).fits(hand)
    assert not STANDARD.fits(hand)
    assert missing(Standard(5), hand.without(hand.winning)) == 1


@pytest.mark.parametrize(
    ("shape", "text", "lacking"),
    [
        ("SEVEN_PAIRS", "1111335577889m9m", 0),
        ("SEVEN_PAIRS", "1133557m1z1j2244p1j", 0),
        ("SEVEN_PAIRS", "111335577889m12p", 2),
        ("SEVEN_DISTINCT_PAIRS", "1111335577889m9m", 2),
        ("THIRTEEN_ORPHANS", "119m19p19s1234567z", 0),
        ("THIRTEEN_ORPHANS", "19m19p19s123456z11j", 0),
        ("THIRTEEN_ORPHANS", "159m19p19s1234567z", 1),
        ("KNITTED_STRAIGHT", "147m258p369s[123m]55z", 0),
        ("KNITTED_STRAIGHT", "147m258p368s123m55z", 1),
        ("KNITTED_HONOURS", "147m258p36s123456z", 0),
        ("KNITTED_HONOURS", "147m147p36s123456z", 3),
        ("NOTHING_CONNECTS", "159m36p47s1234567z", 0),
        ("NOTHING_CONNECTS", "37m37p147s1234567z", 0),
        ("NOTHING_CONNECTS", "37m37p37s1234567z1j", 1),
        ("NOTHING_CONNECTS", "147m258p369s123z11j", 0),
        ("NOTHING_CONNECTS", "137m258p369s12357z", 1),
    ],
)
def test_special_shapes(shape, text, lacking):
    shape, hand = getattr(special_shapes, shape), Hand.parse(text)
    assert missing(shape, hand) == lacking
    assert shape.fits(hand) == (lacking == 0)
    assert [len(split.tiles) for split in shape.splits(hand)] == [14] * (lacking == 0)


@pytest.mark.parametrize(
    ("shape", "text"), [("SEVEN_PAIRS", "[111m]1335577m2244p"), ("THIRTEEN_ORPHANS", "[111m]9m19p19s123456z")]
)
def test_a_meld_rules_out_pairs_and_orphans(shape, text):
    assert not getattr(special_shapes, shape).fits(Hand.parse(text))
