from dataclasses import replace

import pytest

from tests.made_up_table import torn
from tests.vision.made_up import SIZE, face, row
from tilesight import TilesightError, score
from tilesight.vision.doubt.reasons import Flaw
from tilesight.vision.interpret import interpret
from tilesight.vision.layout import Table
from tilesight.vision.reader import read_tiles

WIN = row("123456789m2355p__4p")
NEAR_MISS = row("122456789m2355p__4p")


def scored(tiles, rules="sichuan", **keywords):
    return score(read_tiles(tiles, SIZE), rules, **keywords)


@pytest.mark.parametrize("doubtful", [True, False])
def test_a_second_choice_that_would_win_is_asked_about_and_never_taken(doubtful):
    verdict = scored(torn(NEAR_MISS, 3, "3m", 0.02, doubtful))
    assert (verdict.win, verdict.sure, verdict.total) == (False, False, 0)
    (doubt,) = verdict.doubts
    assert str(doubt.text) == "Tile 3: is it really 2 characters? As 3 characters the hand would win."
    assert doubt.flags == ("--fix 3=2m", "--fix 3=3m")


@pytest.mark.parametrize(("answer", "win"), [("3m", True), ("2m", False)])
def test_either_answer_settles_the_question(answer, win):
    verdict = scored(torn(NEAR_MISS, 3, "3m", 0.3), fix={3: answer})
    assert (verdict.win, verdict.sure) == (win, True)


@pytest.mark.parametrize(
    ("tiles", "other", "chance"), [(NEAR_MISS, "7m", 0.02), (NEAR_MISS, "3m", 1e-5), (WIN, "2m", 0.02)]
)
def test_a_confident_tile_is_otherwise_left_alone(tiles, other, chance):
    assert scored(torn(tiles, 3, other, chance, doubtful=False)).sure


def test_a_doubt_says_whether_it_would_change_the_score():
    (doubt,) = scored(torn(WIN, 3, "2m", 0.3)).doubts
    assert doubt.matters
    assert "would change the score" in str(doubt.text)
    verdict = scored(torn(WIN, 14, "1p", 0.3))
    assert not verdict.sure
    assert not verdict.doubts[0].matters


def test_a_tile_that_could_be_anything_matters_though_its_choices_score_alike():
    unfamiliar = replace(WIN[-1], confidence=0.6, choices=(("1p", 0.01),), doubtful=True)
    (doubt,) = scored([*WIN[:-1], unfamiliar]).doubts
    assert (doubt.matters, str(doubt.text)) == (True, "Tile 14: is it really 4 dots?")


def test_confirming_a_red_five_keeps_it_red():
    tiles = torn([*WIN[:4], replace(WIN[4], red=True), *WIN[5:]], 5, "6m", 0.3)
    assert scored(tiles).doubts[0].flags == ("--fix 5=0m", "--fix 5=6m")
    assert scored(tiles, fix={5: "0m"}).reading.tiles[4].red


def test_a_doubtful_discard_does_not_touch_the_verdict():
    assert scored(torn(row("9s_2s_7p", left=500, top=200), 1, "6s", 0.4) + WIN).sure


def test_numbers_stay_those_of_the_photo_when_a_tile_is_removed():
    tiles = torn(row("9s122456789m2355p__4p"), 4, "3m", 0.3)
    assert scored(tiles, fix={1: None}).doubts[0].flags == ("--fix 4=2m", "--fix 4=3m")
    assert scored(tiles, fix={1: None, 4: "3m"}).win


def test_a_missed_tile_can_be_added():
    tiles = WIN[:4] + WIN[5:]
    assert {doubt.id for doubt in scored(tiles).doubts} == {"missed_tile"}
    verdict = scored(tiles, add="5m")
    assert (verdict.win, verdict.sure) == (True, True)


def test_a_wrong_count_says_what_was_read():
    with pytest.raises(TilesightError, match="read as 123456789m23p"):
        scored(WIN[:11])


def test_a_wrong_count_says_where_a_tile_may_be_missing():
    with pytest.raises(TilesightError, match="missed next to tile 4"):
        scored(WIN[:4] + WIN[5:13])


def test_a_stacked_kong_can_be_confirmed_or_denied():
    tiles = [*row("234m456p78999p"), face("1m", 900, 800), face("1m", 961, 780), face("1m", 1022, 800)]
    (doubt,) = scored(tiles).doubts
    assert (doubt.id, doubt.flags) == ("stacked_kong", ("--fix 13=1m", '--melds "[111m]"'))
    for answer, meld in (({"fix": {13: "1m"}}, "[1111m]"), ({"melds": "[111m]"}, "[111m]")):
        verdict = scored(tiles, **answer)
        assert (verdict.win, verdict.sure, str(verdict.hand.melds[0])) == (True, True, meld)


@pytest.mark.parametrize("add", ["", "1m"])
def test_a_kong_that_looks_like_a_pung_can_be_stated(add):
    verdict = scored(row("234m456p78999p __ 111m"), melds="[1111m]", add=add)
    assert (verdict.win, str(verdict.hand)) == (True, "[1111m]234m45678999p")


def test_a_turned_tile_at_the_end_is_tried_as_a_claim_and_as_the_winning_tile():
    tiles = row("123m456p99s111z78>9s")
    for said, hand in (({"win_tile": "9s", "melds": "none"}, "123m456p7899s111z+9s"), ({"win_tile": "2m"}, "+2m")):
        assert str(scored(tiles, "mcr", **said).hand).endswith(hand)


def test_a_reading_made_without_rules_is_laid_out_again_for_them():
    verdict = scored(row("123m", top=690) + row("456m45678999p"))  # Sichuan has no claimed chows
    assert (verdict.win, verdict.hand.melds) == (True, ())


def test_a_corrected_reading_keeps_its_numbers_when_it_is_scored():
    reading = scored(torn(row("9s122456789m2355p__4p"), 4, "3m", 0.3), fix={1: None}).reading
    assert score(reading, "sichuan").doubts[0].numbers == (4,)
    assert score(reading, "sichuan", fix={4: "3m"}).win
    with pytest.raises(TilesightError, match="no tile 1"):
        score(reading, "sichuan", fix={1: "3m"})


def test_a_whole_hand_may_be_vouched_for_where_a_tile_seemed_missed():
    reading = interpret(Table(WIN), SIZE, None, [Flaw("missed_tile", (0,))])
    assert score(reading, "sichuan").doubts[0].flags == ("--fix 1=1m", "--add TILE")
    assert score(reading, "sichuan", fix={1: "1m"}).sure


@pytest.mark.parametrize(("rules", "asked"), [("hongkong", ["which_flower"]), ("mcr", [])])
def test_an_unclear_flower_is_asked_about_only_where_its_number_scores(rules, asked):
    tiles = torn(row("123456789m2355m__4m__3f"), 15, "4f", 0.4, doubtful=False)
    assert [doubt.id for doubt in scored(tiles, rules).doubts] == asked
    assert scored(tiles, rules, fix={15: "3f"}).sure
