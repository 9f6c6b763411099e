import pytest

from tilesight.engine.errors import TilesightError
from tilesight.engine.rules import game, game_names
from tilesight.engine.scoring.waits import find_waits
from tilesight.engine.tiles.hand import Hand
from tilesight.engine.tiles.notation import parse_tiles


def waits(name, text, visible="", **situation):
    rules = game(name)
    return find_waits(rules, Hand.parse(text), rules.situation(**situation), parse_tiles(visible))


def test_a_ready_hand_with_the_value_of_each_wait():
    report = waits("sichuan", "123p345p678p99p56p").to_json()
    assert report["away"] == 0
    found = [(wait["tile"], wait["win"], wait["total"], wait["on_discard"]["gain"]) for wait in report["waits"]]
    assert found == [("4p", True, 2, 4), ("7p", True, 2, 4)]


def test_nine_gates_waits_on_nine_tiles():
    assert len(waits("sichuan", "1112345678999m").waits) == 9


def test_a_wait_that_cannot_win_says_why():
    found = waits("sichuan", "123m456m789p23s55s").waits
    assert [(wait.win, wait.reasons[0].id) for wait in found] == [(False, "three_suits")] * 2


def test_a_wait_may_win_only_when_self_drawn():
    wait = waits("hongkong", "123m456p234s78s55p1f").waits[0]
    assert (wait.win, wait.self_drawn.win, wait.on_discard.win) == (True, True, False)
    assert not waits("hongkong", "123m456p234s78s55p1f", discarder="W").waits[0].win


@pytest.mark.parametrize("name", [name for name in game_names() if not game(name).deck.jokers])
@pytest.mark.parametrize("text", ["123456789m1111p", "[111p]123456789m1p"])
def test_a_fifth_copy_is_no_wait(name, text):
    found = waits(name, text + "999s" * (game(name).sets - 4))
    assert found.waits == ()
    assert found.away == 1 or name == "mcr"


def test_a_joker_may_be_the_fifth_copy():
    assert [str(wait.tile) for wait in waits("mhing", "123456789m1111p").waits] == ["1j"]


def test_a_hand_further_off_lists_useful_tiles():
    found = waits("sichuan", "123m456m78m23p55p9s")
    assert (found.away, found.waits) == (1, ())
    assert {str(tile): left for tile, left in found.useful} == {"3m": 3, "6m": 3, "9m": 4, "1p": 4, "4p": 4}


def test_visible_tiles_are_not_left():
    found = waits("sichuan", "123m456m789m23p55p", visible="1111p44p9s")
    assert [(str(wait.tile), wait.left) for wait in found.waits] == [("1p", 0), ("4p", 2)]


def test_the_best_discard_comes_first():
    found = waits("sichuan", "123m456m789m55p346p")
    assert [(str(after.discard), after.chances) for after in found.discards] == [("5p", 6), ("6p", 6), ("3p", 2)]
    assert (found.away, found.complete) == (0, False)
    assert waits("sichuan", "123m456m789m23p55p+4p").complete


def test_a_discard_that_leaves_no_legal_win_comes_last():
    assert str(waits("sichuan", "123m456m789m234p1p1s").discards[0].discard) == "1s"


def test_sichuan_discards_work_towards_a_missing_suit():
    found = waits("sichuan", "123m456m78m123p5p11s")
    assert (found.away, str(found.discards[0].discard)) == (0, "1s")
    assert all(tile.suit != "s" for tile, _ in found.discards[0].useful)
    assert found.discards[-1].waits and not found.discards[-1].chances


def test_sets_in_a_photo_need_not_be_claimed():
    assert all(wait.win for wait in waits("sichuan", "[123m]?456m789m23p55p").waits)
    assert all(wait.win for wait in waits("changchun", "?234m555p789s11z67p").waits)


def test_a_wrong_count_is_refused():
    with pytest.raises(TilesightError, match="12 tiles"):
        waits("sichuan", "123m456m789m23p5p")
