import pytest

from tests.made_up_table import torn
from tests.vision.made_up import SIZE, row
from tilesight import TilesightError, score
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
