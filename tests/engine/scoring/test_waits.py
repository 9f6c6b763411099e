import pytest

import tilesight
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


def test_a_discard_that_leaves_no_legal_win_is_not_offered():
    assert [str(each.discard) for each in waits("sichuan", "123m456m789m234p1p1s").discards] == ["1s"]


def test_sichuan_discards_work_towards_a_missing_suit():
    found = waits("sichuan", "123m456m78m123p5p11s")
    assert (found.away, [str(each.discard) for each in found.discards]) == (1, ["1s"])
    assert all(tile.suit != "s" for tile, _ in found.discards[0].useful)


@pytest.mark.parametrize(
    ("name", "text", "away"),
    [
        ("sichuan", "[999s]89m6789p5568s", 2),
        ("sichuan", "123m456p789s1122s", 3),
        ("changchun", "[234m]555p789m11z67p", 2),  # no bamboo
        ("changchun", "[234m]555p678s22s56p", 1),  # no terminal
        ("changchun", "[234m]345p789s77z67p", 1),  # no pung
        ("jinzhou", "[234m]345p789s77z67p", 0),  # the red pair serves as one
        ("changchun", "234m555p789s11z67p", 0),  # opening does not count
    ],
)
def test_away_counts_to_tiles_that_the_game_allows(name, text, away):
    assert waits(name, text).away == away


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("sichuan", "[111m][222p][333s]5566s"),
        ("sichuan", "[123m]456m789m23p55p"),
        ("jinzhou", "[123m][111p][999s][555s]7z"),
    ],
)
def test_melds_may_bar_any_win(name, text):
    found = waits(name, text)
    assert (found.possible, found.useful, [each.id for each in found.provisos]) == (False, (), ["cannot_win"])


@pytest.mark.parametrize(
    ("name", "text", "provisos"),
    [
        ("changchun", "234m555p789s11z67p", ["must_open"]),
        ("changchun", "?234m555p789s11z67p", ["must_open"]),
        ("changchun", "[234m]555p789s11z6p2z", ["must_declare"]),
        ("hongkong", "[123m]456p789s24s9p12z", ["minimum"]),
        ("hongkong", "[123m]456p789s24s99p", []),
    ],
)
def test_what_the_distance_does_not_count_is_said(name, text, provisos):
    assert [each.id for each in waits(name, text).provisos] == provisos


def test_legal_waits_come_first():
    found = waits("changchun", "[234m]555p678s22s78p").waits
    assert [(str(wait.tile), wait.win) for wait in found] == [("9p", True), ("6p", False)]


def test_a_minimum_makes_no_discard_a_step_back_and_a_futile_one_is_marked():
    found = waits("hongkong", "[123m]456p789s234s99p", discarder="W")
    assert {each.away for each in found.discards} == {0}
    assert {str(each.discard) for each in found.discards if each.futile} == {"5p", "9p", "3s", "7s", "8s"}


def test_whose_hand_it_is_is_said_where_it_matters():
    (seat,) = waits("hongkong", "[333z]123m456p78s99s").assumed
    assert seat.text.en == "The hand is South's."
    assert [(answer.given["winner"], answer.trial.total) for answer in seat.answers if answer.trial.win] == [("W", 3)]
    assert not waits("hongkong", "[333z]123m456p78s99s", winner="W").assumed
    assert not waits("hongkong", "[777z]123m456p78s99s").assumed


@pytest.mark.parametrize(("name", "concealed"), [("mcr", 88), ("hongkong", 11)])
def test_claimed_sets_are_asked_about_as_for_a_win(name, concealed):
    (melds,) = waits(name, "?1112345678999p").assumed
    assert next(answer.trial.total for answer in melds.answers if answer.given == {"melds": "none"}) >= concealed
    assert [each["id"] for each in tilesight.score("?1112345678999p", name).to_json()["assumed"]] == ["melds"]
    assert not waits(name, "1112345678999p").assumed


@pytest.mark.parametrize("name", ["sichuan", "mcr", "changchun"])
def test_the_standing_tiles_alone_have_waits_but_no_score(name):
    found = tilesight.waits("11223m55p", name)
    assert (found.away, found.chances, [(str(wait.tile), wait.total) for wait in found.waits]) == (0, 3, [("3m", 0)])
    assert found.provisos[0].text.en.startswith("2 sets are missing, so there is no score")
    assert str(tilesight.waits("11223m559p", name).discards[0].discard) == "9p"
    with pytest.raises(TilesightError, match="7 tiles"):
        tilesight.score("11223m55p", name)


def test_sets_in_a_photo_need_not_be_claimed():
    assert all(wait.win for wait in waits("sichuan", "[123m]?456m789m23p55p").waits)
    assert all(wait.win for wait in waits("changchun", "?234m555p789s11z67p").waits)


def test_a_wrong_count_is_refused():
    with pytest.raises(TilesightError, match="12 tiles"):
        waits("sichuan", "123m456m789m23p5p")
