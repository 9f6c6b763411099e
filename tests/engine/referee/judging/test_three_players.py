"""A table of three: no North seat, and the empty seat neither pays nor is paid."""

import pytest

import tilesight
from tests.engine.referee.playing import NORTHEAST, SICHUAN, draw, kong, play, start, totals, win

THREE = ("E", "S", "W")
SMALL_DRAGONS = "[555z][666z]123m456p7z1f+7z"
MIXED_STRAIGHT = "[123m]456p789s67m33z+8m"


@pytest.mark.parametrize(
    ("rules", "hand", "discarder", "payments"),
    [
        ("sichuan", SICHUAN, None, (-2, 4, -2)),
        ("sichuan", SICHUAN, "W", (0, 1, -1)),
        ("changchun", NORTHEAST, None, (-4, 6, -2)),
        ("changchun", NORTHEAST, "W", (0, 4, -4)),
        ("jinzhou", NORTHEAST, None, (-8, 12, -4)),
        ("jinzhou", NORTHEAST, "W", (0, 8, -8)),
        ("hongkong", SMALL_DRAGONS, None, (-64, 128, -64)),
        ("hongkong", SMALL_DRAGONS, "W", (-24, 72, -48)),
        ("mcr", MIXED_STRAIGHT, None, (-17, 34, -17)),
        ("mcr", MIXED_STRAIGHT, "W", (-8, 24, -16)),
    ],
)
def test_a_win_is_paid_by_two_alone_and_in_a_game(rules, hand, discarder, payments):
    verdict = tilesight.score(hand, rules, players=3, discarder=discarder)
    assert verdict.payments == dict(zip(THREE, payments, strict=True))
    assert totals(play(start(rules, THREE), win("S", discarder, hand))) == payments


def test_there_is_no_north_seat_but_there_is_a_north_round():
    with pytest.raises(tilesight.TilesightError, match="E, S or W"):
        tilesight.score(SICHUAN, "sichuan", players=3, winner="N")
    verdict = tilesight.score("123m456p[444z]99s78s+9s", "hongkong", players=3, round="N")
    assert "round_wind" in [award.id for award in verdict.patterns]


@pytest.mark.parametrize(
    ("rules", "entries", "expected"),
    [
        ("sichuan", [kong("S", "concealed", "5s")], (-2, 4, -2)),
        ("jinzhou", [kong("S", "W", "5s")], (0, 8, -8)),
        ("jinzhou", [draw()], (-8, 4, 4)),
        ("jinzhou", [{"kind": "follow"}], (-8, 4, 4)),
        ("changchun", [kong("W", "added", "5s"), win("S", "W", NORTHEAST)], (-2, 3, -1)),
        ("hongkong", [{"kind": "false_win", "player": "S"}], (1152, -2304, 1152)),
    ],
)
def test_side_payments(rules, entries, expected):
    assert totals(play(start(rules, THREE), *entries)) == expected


def test_a_discarder_who_pays_for_all_pays_two_shares():
    verdict = tilesight.score(NORTHEAST, "changchun", players=3, discarder="W")
    assert verdict.notes[0].en == "West pays both shares: East 2 + West 2."


def test_sichuans_hand_ends_at_the_second_win():
    game = start("sichuan", THREE)
    assert not game.record(win("S", "W", SICHUAN))["hand_ended"]
    assert game.record(win("W", None, SICHUAN))["hand_ended"]
    assert (totals(game), game.show()["dealer"]) == ((-2, 1, 1), "S")


def test_a_round_has_three_deals():
    game = play(start("mcr", THREE), *[draw()] * 3)
    assert (game.show()["round"], game.show()["dealer"]) == (2, "E")
    assert play(game, *[draw()] * 9).show()["over"]
