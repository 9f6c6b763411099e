"""Hands as people type them."""

import random

import pytest

import tilesight
from tests.app.cli.running import run
from tests.engine.random_hands import hand_for
from tilesight.engine.errors import TilesightError
from tilesight.engine.rules import game
from tilesight.engine.text.languages import languages
from tilesight.engine.tiles.hand import Hand


@pytest.mark.parametrize(
    ("typed", "plain"),
    [
        ("W1 W2 W3 B9 B9 F1 J1", "123m99p17z"),
        ("[J3J3J3] t1,t2,t3 F4 J2 +J2", "[555z]123s46z+6z"),
        ("123m789sEEECC", "123m789s11177z"),
        ("123M789SEEECC", "123m789s11177z"),
        ("WWW123m789sSS[FFF]N+N", "[666z]123m789s223334z+4z"),
        ("PP123m456s", "123m456s55z"),
        ("S 123m 456p", "123m456p2z"),
        ("1m 5sr P P", "1m0s55z"),
        ("345sr 4r56p 5r5m", "340s406p05m"),
        ("红5筒 赤五万 红中", "0p0m7z"),
        ("m123p99z111", "123m99p111z"),
        ("m123 f12 j1 [z777] s78 +s9", "[777z]123m78s12f1j+9s"),
        ("s123 p456 S S", "123s456p22z"),
        ("万123 筒99", "123m99p"),
        ("m123 99p", "123m99p"),
        ("123万 筒99 EE", "123m99p11z"),
        ("123 p456 s 11z 中", "123p456s117z"),
        ("万 123 筒 99 东东东", "123m99p111z"),
        ("么雞 么鸡 么筒", "11s1p"),
        ("碰 中中中 吃 123万 46筒 自摸 5筒", "[777z][123m]46p+5p"),
        ("吃123万456筒碰中中中", "[123m][777z]456p"),
        ("碰：中，暗杠 5万，槓 東東東東，678万", "[777z](5555m)[1111z]678m"),
        ("碰【中中中】", "[777z]"),
        ("123m/99p", "123m99p"),
        ("1 2 3 characters, 9 9 dots, east east east, green green", "123m99p11166z"),
        ("One two three bams; red, 5 dots; pung red dragons; tsumo White", "123s[777z]7z5p+5z"),
        ("red red 5 6 7 dots", "567p77z"),
        ("2 3 4 characters; West wind x2; last, green dragon", "234m33z+6z"),
        ("二三四万；西风 x2；最后一张发财", "234m33z+6z"),
        ("1 bamboo; bamboo flower; joker=9 bamboo ×2", "1s4f1j=9s1j=9s"),
    ],
)
def test_a_spelling_gives_the_plain_hand(typed, plain):
    hand, meant = Hand.parse(typed), Hand.parse(plain)
    assert (hand, hand.red_fives) == (meant, meant.red_fives)


@pytest.mark.parametrize(
    ("typed", "meanings"),
    [
        ("S123P", ("2z123p", "123s5z")),
        ("m1 m2 m3 F1", ("Botzone's 1z", "flower, 1f")),
        ("W1 456p", ("Botzone's 1m", "West wind")),
        ("W1 F 23m", ("Botzone's 1m", "West wind")),
        ("W123 B99", ("Botzone's 1m2m3m", "West wind")),
        ("red 5 dots", ("red five", "red dragon")),
        ("5mr5p", ("0m5p", "5m0p")),
        ("中中中碰 555万", ("before", "after")),
    ],
)
def test_an_ambiguous_spelling_names_both_meanings(typed, meanings):
    with pytest.raises(TilesightError) as refusal:
        Hand.parse(typed)
    assert refusal.value.id == "ambiguous"
    assert all(meaning in str(refusal.value) for meaning in meanings), refusal.value


def test_slashes_make_no_path_of_a_hand():
    assert tilesight.score("[111m]/456m/789m/23p/55p/+4p", "sichuan").win
    with pytest.raises(TilesightError, match="5 of 1m"):
        tilesight.score("11111m/23p", "sichuan")
    with pytest.raises(TilesightError, match="file"):
        tilesight.score("photos/1m", "sichuan")


@pytest.mark.parametrize("language", languages())
def test_the_line_printed_under_a_hand_can_be_typed_back(language):
    rng = random.Random(0)
    for rules, hands in {
        "hongkong": [hand_for(rng, game("hongkong")) for _ in range(12)],
        "changchun": [Hand.parse("{1m1p1s}[777z]12p1155z+3p")],
        "mhing": [Hand.parse("[7s1j=8s1j=9s][7z1j=7z1j=7z]123m55p4s1j12345678f+5s")],
    }.items():
        for hand in hands:
            notation, words = run("score", hand, "--rules", rules, "--lang", language).out.splitlines()[:2]
            assert Hand.parse(words) == Hand.parse(notation) == hand, words
