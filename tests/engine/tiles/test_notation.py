import copy
import pickle
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tilesight.engine.errors import TilesightError
from tilesight.engine.tiles.deck import Deck
from tilesight.engine.tiles.grammar import LONGEST_TEXT
from tilesight.engine.tiles.hand import Hand
from tilesight.engine.tiles.notation import parse_melds, parse_tile, parse_tiles
from tilesight.engine.tiles.tile import FACES, FLOWERS, JOKER, format_tiles, tile

HAND = "123m456p[777z]99s78s+9s"


@pytest.mark.parametrize(
    "typed",
    [
        "123m 456p [777z] 99s 78s + 9s",
        "1m,2m,3m, 4p,5p,6p, [7z,7z,7z], 9s,9s,7s,8s, +9s",
        "123M456P[777Z]99S78S+9S",
        "１２３ｍ　４５６ｐ，［７７７ｚ］９９ｓ７８ｓ＋９ｓ",
        "123m406p[777z]99s78s+9s",
        "🀇🀈🀉🀜🀝🀞[🀄\ufe0f🀄🀄]🀘🀘🀖🀗+🀘",
        "一万二万三万 4筒5筒6筒 【红中红中红中】 九条九条七条八条 +九条",
        "一二三萬、四伍六饼、[中中中]、9978索 和 九條",
        "123万456筒[中中中]7899条胡9条",
        "\ufeff'123m456p99s78s+9s[777z]'\r\n",
    ],
)
def test_every_spelling_gives_the_same_hand(typed):
    assert Hand.parse(typed) == Hand.parse(HAND)


def test_unicode_tiles_follow_their_own_order():
    assert format_tiles(parse_tiles("🀀🀁🀂🀃🀆🀅🀄🀐🀙🀢🀣🀥🀤🀦🀩🀪")) == "1234567z1s1p123458f1j"


@pytest.mark.parametrize("each", [*FACES, *FLOWERS, JOKER], ids=str)
def test_a_tile_reads_back_from_its_code_and_its_chinese_name(each):
    assert parse_tile(str(each)) is parse_tile(each.name.zh) is each


@pytest.mark.parametrize(
    "text",
    [
        "[78s1j=9s]123m456p11z11j+1j=5z",
        "(2222p){5677z}{1m1p1s}123m1z15f+1z",
        "?[123m]?(5555p)?456s789s11z",
        "[111j]1j=2m1j=3m",
    ],
)
def test_round_trip(text):
    hand = Hand.parse(text)
    assert Hand.parse(hand.notation(doubts=True)) == hand == pickle.loads(pickle.dumps(hand)) == copy.deepcopy(hand)
    assert "?" not in str(hand)


def test_the_parts_of_a_hand():
    hand = Hand.parse("(1111p)[789s]12f123m55m66z+6z")
    assert [(meld.kind, meld.exposed) for meld in hand.melds] == [("kong", False), ("chow", True)]
    assert (hand.size, len(hand.tiles), len(hand.flowers), hand.winning) == (14, 15, 2, tile("6z"))
    assert Hand.parse("123m").winning is None


@pytest.mark.parametrize(
    ("typed", "red"),
    [("[406s]005p34m+０m", "5m55p5s"), ("555m", ""), ("55m1j=0m", ""), ("四0六万", "5m"), ("5p10m", "5m")],
)
def test_red_fives_are_remembered_and_written_as_fives(typed, red):
    hand = Hand.parse(typed)
    assert format_tiles(hand.red_fives) == format_tiles(copy.deepcopy(hand).red_fives) == red
    assert "0" not in str(hand)
    assert {hand} == {Hand.parse(str(hand))}


@pytest.mark.parametrize("typed", ["[406p]05m55p+5m", "[456p]5m05p+0m", "(0555s)0m5p", "[345m][406m]5m"])
def test_red_fives_are_written_on_request_where_they_lie(typed):
    assert Hand.parse(typed).notation(red=True) == Deck(red_fives=True).written(Hand.parse(typed)) == typed
    assert Deck().written(Hand.parse(typed)) == typed.replace("0", "5")


def test_red_fives_last_as_long_as_they_are_held():
    five = tile("5p")
    hand = Hand.parse("?46p05p11z")
    kept = [hand.plus(five), hand.without(five), hand.with_winning(five), hand.with_melds(parse_melds("[456p]"))]
    assert [each.red_fives for each in kept] == [(five,)] * 4
    assert hand.without(five).without(five).plus(five).red_fives == ()
    assert replace(hand, standing=parse_tiles("5m")).red_fives == ()


def test_a_stated_joker_has_one_meaning():
    assert [str(group) for group in Hand.parse("[78s1j]").melds[0].groups] == ["678s", "789s"]
    assert [str(group) for group in Hand.parse("[78s1j=9s]").melds[0].groups] == ["789s"]


@pytest.mark.parametrize(
    ("typed", "id", "says"),
    [
        ("", "notation", "No tiles"),
        ("123m456", "notation", "'456' has no suit"),
        ("123东", "notation", "'123' has no suit"),
        ("123x", "notation", "'123' has no suit"),
        ("hello", "notation", "'h' is not a tile"),
        ("8z", "notation", "no tile 8z"),
        ("0z", "notation", "no tile 0z"),
        ("[123m456p", "notation", "never closed"),
        ("[123m)", "notation", "never closed"),
        ("123m]", "notation", "out of place"),
        ("123m+", "notation", "Exactly one tile"),
        ("123m+45p", "notation", "Exactly one tile"),
        ("123m+1f", "notation", "flower"),
        ("1m+2m+3m", "notation", "more than one +"),
        ("=1m", "notation", "joker"),
        ("1j=1f", "notation", "joker"),
        ("[124m]", "not_a_set", "[124m]"),
        ("[123z]", "not_a_set", "[123z]"),
        ("[891m]", "not_a_set", "[189m]"),
        ("[78s1j=1s]", "not_a_set", "not a set"),
        ("[11f1j]", "not_a_set", "not a set"),
        ("(111m)", "not_a_set", "concealed kong"),
        ("{56z}", "not_a_set", "egg"),
        ("[111m]1m+1m", "too_many_copies", "5 of 1m"),
        ("123456789m" * 7, "tile_count", "too many"),
        ("1" * (LONGEST_TEXT + 1), "text_too_long", "too long"),
    ],
)
def test_a_slip_is_explained(typed, id, says):
    with pytest.raises(TilesightError) as refusal:
        Hand.parse(typed)
    assert refusal.value.id == id
    assert says in str(refusal.value)
    assert not refusal.value.text.zh.isascii()


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.lists(st.sampled_from([*"[](){}+=?0189mzfj 东万", "1j", "123m", "111p", "1j=5s", "5s", "1f"])).map("".join))
def test_any_text_is_read_or_refused(text):
    try:
        hand = Hand.parse(text)
    except TilesightError:
        return
    assert Hand.parse(hand.notation(doubts=True)) == hand


def test_correcting_a_hand():
    seen = Hand.parse("?[123m]?456p789s555z11z")
    assert seen.with_melds(parse_melds("[555z]")) == Hand.parse("[555z]123m456p789s11z")
    assert seen.with_melds(parse_melds("none")) == Hand.parse("123m456p789s555z11z")
    assert seen.with_winning(tile("2m")) == Hand.parse("?13m456p789s555z11z+2m")
    with pytest.raises(TilesightError, match="no 2m"):
        Hand.parse("[123m]456p").with_winning(tile("2m"))
