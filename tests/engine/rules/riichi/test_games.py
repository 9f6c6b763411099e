"""Kept riichi games. The players are named for their first seats, and numbers are those of the worked examples."""

import json

import pytest

from tilesight import Game, TilesightError

A, B, C = "123m456p789s23s99p+4s", "[777z]234m567p56s11p+4s", "[555z][666z][777z]23m99p+4m"


def start(players="ESWN", points=None, **options):
    return Game(
        "riichi", list(players), options=options, starting_points=dict(zip(players, points or (), strict=False))
    )


def riichi(player):
    return {"kind": "riichi", "player": player}


def win(winner, source=None, hand=A, **fields):
    how = {"from": source} if source else {"self_draw": True}
    return {"kind": "win", "winner": winner, "hand": hand, **how, **fields}


def draw(ready="", players="ESWN", **others):
    return {"kind": "draw", "hands": {name: "ready" if name in ready else "not_ready" for name in players} | others}


def honba(count):
    return {"kind": "honba", "count": count}


def play(game, *entries):
    """What each player gained."""
    before = game.totals
    for entry in entries:
        game.record(entry)
    return [total - before[name] for name, total in game.totals.items()]


def table(game):
    shown = game.show()
    return shown["dealer"], shown["repeats"], shown["pot"]


def refusal(game, entry):
    before = game.show()
    with pytest.raises(TilesightError) as refused:
        game.record(entry)
    assert game.show() == before
    return refused.value


def answer(game, entry, label):
    return next(each.entry for each in refusal(game, entry).question.answers if each.label.en == label)


def at_all_last(points, **options):
    game = start(points=points, **options)
    game.record({"kind": "deal", "dealer": "N", "round": 2})
    return game


def test_each_table_has_its_own_starting_points():
    assert set(start().totals.values()) == {25000}
    assert set(start(preset="ema").totals.values()) == {30000}
    assert set(start("ESW").totals.values()) == {35000}
    assert list(start(points=[0, 50000]).totals.values()) == [0, 50000, 25000, 25000]


def test_points_stay_with_their_seat():
    game, change = start(), {"kind": "substitute", "player": "S", "newcomer": "X"}
    for entry in (change, {"kind": "join", "newcomer": "X"}, {"kind": "leave", "player": "S"}):
        assert refusal(game, entry).id == "seats_are_fixed"
    for entry in (change | {"take_over": True}, win("X", "W"), {"kind": "end"}):
        game.record(entry)
    assert game.show()["results"] == {"X": 36, "E": 5, "N": -15, "W": -26}


def test_2_the_winner_takes_the_honba_and_every_stick():
    game = start()
    play(game, riichi("N"), {"kind": "abortive_draw"}, {"kind": "abortive_draw", "reason": "four_kongs"})
    assert table(game) == ("E", 2, 1000)
    assert [each["text"] for each in game.show()["counters"]] == ["East 1", "2 honba", "1 riichi stick"]
    assert play(game, riichi("S"), win("S")) == [-1500, 4300, -900, -900]
    assert table(game) == ("S", 0, 0)


def test_3_the_dealer_stays_after_a_win():
    game = start()
    assert play(game, riichi("E"), win("E")) == [3900, -1300, -1300, -1300]
    assert table(game) == ("E", 1, 0)


def test_5_no_stick_is_paid_for_a_riichi_discard_that_is_won_on():
    game, entry = start(), win("S", "W", B, facts={"dora": "6z"})
    play(game, riichi("W"))
    (offer,) = game.record(entry, preview=True)["offers"]
    game.record(offer["answers"][1]["entry"])
    assert list(game.totals.values()) == [25000, 32700, 17300, 25000]


@pytest.mark.parametrize("order", [("S", "N"), ("N", "S")])
@pytest.mark.parametrize(("preset", "gains"), [("tenhou", [0, 1000, -3300, 2300]), ("ema", [0, 2300, -3600, 1300])])
def test_6_and_7_two_winners_in_either_order(preset, gains, order):
    game, hands = start(preset=preset), {"S": A, "N": B}
    wins = [win(name, "W", hands[name], same_discard=name == order[1]) for name in order]
    assert play(game, honba(1), riichi("S"), *wins) == gains
    assert table(game) == ("S", 0, 0)
    assert Game.from_json(json.dumps(game.to_json())).show() == game.show()


def test_8_only_the_nearest_wins():
    game = start(preset="wrc")
    assert play(game, honba(1), riichi("S"), win("N", "W", B)) == [0, -1000, -1300, 2300]
    assert refusal(game, win("S", "W", same_discard=True)).id == "one_winner"


def test_three_wins_abandon_the_hand():
    game = start()
    wins = [win("S", "W"), win("N", "W", B, same_discard=True), win("E", "W", None, total=5, same_discard=True)]
    assert play(game, riichi("S"), *wins) == [0, -1000, 0, 0]
    assert table(game) == ("E", 1, 1000)


def test_10_a_displaced_winner_returns_the_honba_to_the_liable_player():
    game = start()
    assert play(game, honba(1), win("S", "W", C, facts={"liable": "E"})) == [-16300, 32300, -16000, 0]
    assert play(game, win("N", "W", "23m456p789s234s11p+4m", same_discard=True)) == [300, -300, -1300, 1300]


@pytest.mark.parametrize(
    ("entries", "gains", "after"),
    [
        ([riichi("S"), draw("SN")], [-1500, 500, -1500, 1500], ("S", 1, 1000)),
        ([draw("E")], [3000, -1000, -1000, -1000], ("E", 1, 0)),
        ([draw("ESW")], [1000, 1000, 1000, -3000], ("E", 1, 0)),
        ([draw("ESWN")], [0, 0, 0, 0], ("E", 1, 0)),
        ([honba(2), draw("N", W="nagashi")], [-4000, -2000, 8000, -2000], ("S", 3, 0)),
        ([honba(2), riichi("W"), {"kind": "false_win", "player": "S"}], [4000, -8000, 2000, 2000], ("E", 2, 0)),
        ([{"kind": "false_win", "player": "E"}], [-12000, 4000, 4000, 4000], ("E", 0, 0)),
    ],
)
def test_15_to_17_hands_that_nobody_wins(entries, gains, after):
    game = start()
    assert (play(game, *entries), table(game)) == (gains, after)


def test_18_three_players():
    game, hand = start("ESW"), "123456p789s23s99p+4s"
    assert play(game, honba(1), riichi("S"), win("S", hand=hand, facts={"norths": 2})) == [-4100, 6200, -2100]
    assert play(game, draw("E", "ESW")) == [2000, -1000, -1000]
    assert play(game, win("E", "S", hand)) == [1200, -1200, 0]
    assert (game.show()["round"], refusal(game, win("S", "W")).id) == (2, "no_win")
    assert refusal(game, {"kind": "abortive_draw", "reason": "four_winds"}).id == "wrong_value"


@pytest.mark.parametrize(
    ("preset", "results"),
    [("tenhou", [46, 16, -20, -42]), ("mleague", [36, 36, -19.6, -52.4]), ("wrc", [20.5, 20.5, -14.6, -37.4])],
)
def test_19_results(preset, results):
    game = at_all_last([35500, 35500, 20400, 8600], preset=preset, abortive_draws=True)
    play(game, riichi("N"), {"kind": "abortive_draw"})
    assert (game.show()["over"], game.show()["results"]) == (False, None)
    play(game, {"kind": "end"})
    shown = game.show()
    oka = 10 * (preset == "wrc")  # these players began 5,000 short of that preset's start
    assert list(shown["results"].values()) == [results[0] + oka / 2, results[1] + oka / 2, *results[2:]]
    assert sum(row["total"] for row in shown["standings"]) == (99000 if preset == "wrc" else 100000)


def test_a_tournaments_chombo_comes_off_the_result():
    game = start(preset="wrc")
    assert play(game, {"kind": "false_win", "player": "S"}, {"kind": "end"}) == [0, 0, 0, 0]
    assert game.show()["results"] == {"E": 0, "W": 0, "N": 0, "S": -30}


@pytest.mark.parametrize(
    ("points", "options", "entry", "over"),
    [
        ([20000, 20000, 30000, 30000], {}, win("N", "W"), True),
        ([20000, 20000, 30000, 30000], {}, draw("ESWN"), False),  # the tie goes to the earlier seat
        ([20000, 20000, 20000, 40000], {}, {"kind": "abortive_draw"}, False),
        ([20000, 20000, 20000, 40000], {"preset": "mleague"}, win("N", "W"), False),
        ([29000, 25000, 23000, 23000], {}, win("E", "W"), True),
        ([25000, 25000, 25000, 25000], {}, win("E", "W"), False),
        ([25000, 25000, 25000, 25000], {"preset": "mleague"}, win("E", "W"), True),
    ],
)
def test_all_last(points, options, entry, over):
    game = at_all_last(points, **options)
    play(game, entry)
    assert game.show()["over"] == over


def test_the_extension_is_one_round_at_most():
    game = start(length="east")
    for _ in range(8):
        play(game, draw())
    assert (game.show()["over"], refusal(game, draw()).id) == (True, "game_over")


def test_below_zero_ends_the_game_and_zero_does_not():
    game = start(points=[25000, 25000, 1000, 49000])
    play(game, win("S", "W"))
    assert (game.show()["over"], refusal(game, riichi("W")).id) == (False, "too_few_points")
    play(game, win("E", "W"))
    assert (game.show()["over"], game.totals["W"]) == (True, -1000)


def test_a_riichi_that_was_not_tapped_in_comes_with_the_win_and_goes_with_it():
    game = start()
    assert play(game, win("S", "W", facts={"riichi": True})) == [0, 2000, -2000, 0]
    entries = game.show()["history"][0]["entries"]
    assert [(each["kind"], each["text"]) for each in entries] == [
        ("riichi", "S declared riichi"),
        ("win", "S won on W's discard: 2 han, 30 fu"),
    ]
    game.delete(entries[1]["id"])
    assert game.show()["history"] == []


def test_a_hand_that_is_one_short_is_asked_for_its_winning_tile():
    game = start()
    assert play(game, answer(game, win("S", "W", "123m456p789s34s99p"), "0s")) == [0, 2000, -2000, 0]
    assert play(game, win("N", "W", "[777z]234m567p46s11p", same_discard=True)) == [0, 0, -2000, 2000]


def test_missing_indicators_are_mentioned_even_where_one_more_dora_would_pay_the_same():
    (entry,) = start().record(win("S", "W", "[123p]456p789p23p99p+4p"))["added"]
    assert (entry["result"]["total"], entry["payments"]["S"]) == (6, 12000)
    assert "Assumed: No dora indicator was given, so no dora counts." in [note["text"] for note in entry["notes"]]


def test_a_win_without_tiles_is_asked_only_what_its_value_needs():
    game = start()
    assert play(game, answer(game, win("E", "W", None, total=2), "40 fu")) == [3900, 0, -3900, 0]
    assert play(game, win("S", "W", None, patterns=["pinfu", "riichi"])) == [0, 2300, -2300, 0]
    assert play(game, answer(game, win("E", None, None, patterns=["full_flush"]), "Yes"))[0] == 8000
    assert refusal(game, win("E", "W", None, patterns=["dora"] * 5)).id == "no_win"


@pytest.mark.parametrize(
    ("entry", "id"),
    [
        (riichi("S"), "already_ready"),
        (draw("N"), "contradiction"),
        ({"kind": "draw"}, "need_to_know"),
        (win("S", "W", B), "contradiction"),
        (win("S", "W", facts={"honba": 3}), "contradiction"),
        (win("N", "W", "[123m]456p789s23s99p+4s"), "no_win"),
        (win("N", "W", "[123m]456p789s23s99p+4s", overrule=True), "need_to_know"),
        (win("N", "W", "123m456p+4s"), "tile_count"),
        (win("N", "W", facts={"ippatsu": True}), "contradiction"),
        (win("N", "W", None, patterns=["pinfu"], facts={"dora": "3p"}), "contradiction"),
    ],
)
def test_what_cannot_be_is_refused(entry, id):
    game = start()
    play(game, riichi("S"))
    assert refusal(game, entry).id == id
