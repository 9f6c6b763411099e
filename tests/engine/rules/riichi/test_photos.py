"""Riichi hands as they lie on a table."""

from dataclasses import replace

import pytest

from tests.vision.made_up import SIZE, row
from tilesight import Game, TilesightError, score
from tilesight.engine.rules import game
from tilesight.vision.reader import read_tiles

WIN = row("123m456p789s23s99p_4s")
DEAD_WALL = row("xx8pxxxx", 300, 500)
POOL = [
    tile for n, text in enumerate(("1z9s4m7s2s8p", "1p3z6s9m2z9p", "6z7m")) for tile in row(text, 900, 100 + 81 * n)
]


def seen(tiles, rules="riichi"):
    return read_tiles(tiles, SIZE, deck=game(rules).deck)


def scored(tiles, **given):
    return score(seen(tiles), "riichi", discarder="W", **given)


@pytest.mark.parametrize(
    ("others", "rows"),
    [
        (DEAD_WALL, ["8p"]),
        (DEAD_WALL + POOL, ["8p"]),
        (DEAD_WALL + POOL + row("1z", 422, 610), ["8p", "1z"]),
        (row("8p3m", 300, 600) + row("1z9s", 300, 682), ["8p3m", "1z9s"]),
        (row("44z", 1100) + row("8p", 200, 560), ["8p"]),
        (POOL, []),
    ],
)
def test_indicators_lie_in_the_wall_or_by_the_hand(others, rows):
    reading = seen(WIN + others).to_json()
    assert (reading["hand"], [each["notation"] for each in reading["indicators"]]) == ("123m45699p23789s+4s", rows)
    assert not seen(WIN + others, "hongkong").indicators


def test_an_indicator_is_scored_and_stays_in_doubt_until_it_is_confirmed():
    verdict = scored(WIN + DEAD_WALL, melds="none")
    (doubt,) = verdict.doubts
    assert (verdict.total, verdict.sure, doubt.flags) == (3, False, ("--fact dora=8p", "--fact dora=none"))
    answered = [scored(WIN + DEAD_WALL, melds="none", facts={"dora": answer}) for answer in ("8p", "none")]
    assert [(each.total, each.sure) for each in answered] == [(3, True), (1, True)]
    table = Game("riichi", "A,B,C,D")
    with pytest.raises(TilesightError, match="seems to show 8p"):
        table.win(seen(WIN + DEAD_WALL), winner="B", discarder="C")
    assert table.show()["history"] == []


def test_a_yakuman_is_not_asked_about_its_indicator():
    verdict = scored(row("19m19p19s1234567z_1z") + DEAD_WALL)
    assert (verdict.total, verdict.sure) == (13, True)


def test_the_second_row_counts_only_after_riichi():
    tiles = WIN + DEAD_WALL + row("3s", 422, 610)
    assert [scored(tiles, facts={"riichi": riichi}, melds="none").total for riichi in (False, True)] == [3, 5]


def test_sideways_claims_a_red_five_and_a_kong_that_hides_one():
    tiles = row("11p67s_8s__x55px_77>7z_>435m")
    tiles[-1] = replace(tiles[-1], red=True)
    report = scored(tiles).to_json()
    assert (report["hand"], report["total"], report["sure"]) == ("[340m](0555p)[777z]11p67s+8s", 3, True)


def test_a_five_of_unclear_colour_is_asked_about_where_red_ones_count():
    tiles = [replace(tile, red=True, colour_unclear=True) if tile.tile == "5p" else tile for tile in WIN]
    (doubt,) = scored(tiles, melds="none").doubts
    assert (doubt.id, doubt.flags) == ("red_or_plain", ("--fix 5=0p", "--fix 5=5p"))
    answered = [scored(tiles, melds="none", fix={5: name}) for name in ("0p", "5p")]
    assert [(each.total, each.sure) for each in answered] == [(2, True), (1, True)]
    assert seen(tiles, "hongkong").sure and scored(tiles, melds="none", options={"preset": "wrc"}).sure


def test_a_ron_tile_that_stayed_in_the_pool_is_named():
    tiles = row("234m567p56s11p__>777z") + POOL
    assert not scored(tiles).win
    assert (scored(tiles, win_tile="4s").total, scored(tiles, win_tile="4s").sure) == (1, True)
