"""Moves, from made-up changes."""

from dataclasses import replace

import pytest

from tests.engine.referee.following.table import E, N, S, Table, W, Ways, tiles
from tilesight.engine.tiles.sights import Change

CLAIMS = ["fetch", "at_once", "lay_first", "lay_all"]


def fields(event, *names):
    return tuple(event[name] for name in names)


@pytest.mark.parametrize("ways", [Ways(), Ways(loose=True), Ways(loose=True, arms=0), Ways(wall=13.5, loose=True)])
def test_discards_go_round_the_table(ways):
    table = Table(ways=ways)
    table.play("123456789m123p")
    table.wait(0.6)
    assert table.moves() == [f"{'ESWN'[n % 4]} discard {tile}" for n, tile in enumerate(tiles("123456789m123p"))]
    assert not table.said("foul", "retract", "lost_track", "question")


def test_every_event_has_the_fields_that_programs_rely_on():
    table = Table()
    table.play("12m")
    first, second = table.events
    assert fields(first, "event", "seat", "tile", "sure") == ("discard", "E", "1m", True)
    assert (first["id"], second["id"]) == (1, 2)
    assert 0 <= first["time"] - first["at"] < 1


def test_the_near_player_need_not_be_east():
    table = Table(sides=(2, 3, 0, 1))
    table.play("123m")
    assert table.moves() == ["E discard 1m", "S discard 2m", "W discard 3m"]


@pytest.mark.parametrize("sides", [(0, 1, 2), (0, 1, 3), (0, 2, 3)])
def test_three_players_may_leave_any_side_empty(sides):
    table = Table("sichuan", sides=sides)
    table.play("123456m")
    assert [move[0] for move in table.moves()] == list("ESWESW")
    assert not table.said("foul")


@pytest.mark.parametrize("claim", CLAIMS)
@pytest.mark.parametrize("melds", ["right", "left", "front", "stacked", "pushed"])
def test_claims_name_their_tile_and_feeder(claim, melds):
    table = Table(ways=Ways(claim=claim, melds=melds, loose=True))
    table.play("1z3m")
    table.claim(W, "45m")
    table.discard(W, "2z")
    table.play("7p", N)
    table.claim(W, "77p")
    table.discard(W, "3z")
    table.play("4z9s", N)
    table.claim(W, "999s")
    table.turn(W, "5z")
    chow, pung, kong = table.said("chow", "pung", "kong")
    assert fields(chow, "event", "seat", "tile", "from", "tiles") == ("chow", "W", "3m", "S", ["3m", "4m", "5m"])
    assert fields(pung, "event", "seat", "tile", "from", "tiles") == ("pung", "W", "7p", "N", ["7p"] * 3)
    assert fields(kong, "event", "seat", "tile", "from", "how") == ("kong", "W", "9s", "E", "claimed")
    assert len(table.said("discard")) == 8
    assert not table.said("foul", "lost_track")


@pytest.mark.parametrize(("faces", "tile"), [(0, None), (1, "5p"), (2, "5p"), (4, "5p")])
def test_a_concealed_kong_names_only_a_tile_that_shows(faces, tile):
    table = Table(ways=Ways(kong_faces=faces))
    table.play("1z")
    table.draw(S)
    table.concealed_kong(S, "5p")
    table.turn(S, "2z")
    [kong] = table.said("kong")
    assert fields(kong, "seat", "tile", "how", "from") == ("S", tile, "concealed", None)
    assert faces or "5p" not in str([table.events, table.follower.overview()["seats"]])


def test_a_tile_added_to_a_pung_makes_a_kong():
    table = Table()
    table.play("5p")
    table.claim(W, "55p")
    table.discard(W, "1z")
    table.play("234z", N)
    table.draw(W)
    table.add_to_pung(W, "5p")
    table.turn(W, "5z")
    assert fields(*table.said("kong"), "seat", "tile", "how", "from") == ("W", "5p", "added", None)


def test_flowers_are_set_aside_before_play_and_in_it():
    table = Table()
    table.flower(W, "1f")
    table.play("1z")
    table.draw(S)
    table.flower(S, "6f")
    table.turn(S, "2z")
    assert table.moves() == ["W flower 1f", "E discard 1z", "S flower 6f", "S discard 2z"]


def test_a_discard_that_is_read_as_a_flower_is_still_a_discard():
    table = Table()
    table.play("1z")
    table.turn(S, "3f", sure=False, others=tuple(tiles("1s")))
    table.play("2z", W)
    assert table.moves() == ["E discard 1z", "S discard 1s", "W discard 2z"]


def test_a_discard_that_is_first_shown_before_its_player_is_one_move():
    table = Table(ways=Ways(shows_discard=True))
    table.play("12345m")
    assert [move[-2:] for move in table.moves()] == ["1m", "2m", "3m", "4m", "5m"]


def test_a_discard_that_is_taken_back_is_retracted_and_no_foul():
    table = Table()
    table.play("12m")
    table.take_back(S)
    table.discard(S, "9p")
    table.play("3m", W)
    assert table.moves() == ["E discard 1m", "S discard 9p", "W discard 3m"]
    assert [event["of"] for event in table.said("retract")] == [2]
    assert not table.said("foul")


def test_tiles_that_are_nudged_or_pushed_along_are_no_moves():
    table = Table(ways=Ways(loose=True))
    table.play("123456m")
    table.reach(E, moved=[replace(each, place=each.place + 0.8) for each in table.pool[:2]])
    pushed = table.pool[2:]
    table.reach(N, [replace(each, key=next(table.keys), place=each.place * 0.4 + 2) for each in pushed], pushed)
    table.wait(1)
    table.play("78m", W)
    assert [move[-2] for move in table.moves()] == list("12345678")
    assert not table.said("foul", "hand_ended")


def test_a_better_reading_replaces_a_discard():
    table = Table()
    table.turn(E, "6s", sure=False, others=tuple(tiles("9s")))
    table.look([Change("reread", replace(table.offered, tile=tiles("9s")[0], sure=True, others=()), table.time)])
    assert [(event["event"], event["sure"]) for event in table.events] == [
        ("discard", False),
        ("retract", True),
        ("discard", True),
    ]
    assert table.moves() == ["E discard 9s"]


def test_the_table_can_correct_a_tile():
    table = Table()
    table.play("6s1z")
    table.hear(table.follower.correct(table.pool[0].key, tiles("9s")[0]))
    assert sorted(table.moves()) == ["E discard 9s", "S discard 1z"]


def test_the_overview_has_the_turn_the_sets_and_what_is_unseen():
    table = Table()
    table.play("1z5p")
    table.claim(N, "55p")
    table.discard(N, "1z")
    seen = table.follower.overview()
    assert (seen["turn"], seen["last_discard"]) == ("E", {"player": "N", "tile": "1z"})
    assert seen["seats"][N]["melds"] == [{"tiles": ["5p"] * 3, "concealed": False}]
    assert [seen["unseen"][tile] for tile in ("1z", "5p", "9m")] == [2, 1, 4]


@pytest.mark.parametrize("mixing", ["stirred", "swept", "scattered"])
def test_mixing_ends_a_hand_once_and_adds_no_move(mixing):
    table = Table(ways=Ways(mixing=mixing))
    table.play("123456789m123p")
    table.show(E, "123456789s1122z")
    table.wait(5)
    table.mix()
    table.play("56z")
    assert len(table.said("hand_ended")) == 1
    assert len(table.moves()) == 14
    assert table.moves()[-2:] == ["E discard 5z", "S discard 6z"]
