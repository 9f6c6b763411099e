"""What the referee refuses, asks, hides and works out from its log."""

import json

import pytest

from tests.engine.referee.playing import (
    NORTHEAST,
    SICHUAN,
    answers,
    draw,
    entries,
    kong,
    play,
    refused,
    start,
    totals,
    win,
)
from tilesight import Game, TilesightError
from tilesight.engine.referee.judging.play import Policies
from tilesight.engine.referee.judging.tables import policies_of

WITH_KONG = "[2222m][555m][888s][222s]5s+5s"
TEARS = {"kong_discard": True}


@pytest.mark.parametrize(
    ("entry", "id"),
    [
        (win("S", "N", SICHUAN), "left_the_hand"),
        (win("N", "S", SICHUAN), "left_the_hand"),
        (kong("S", "concealed"), "left_the_hand"),
        (kong("E", "S"), "left_the_hand"),
        (draw(S="pig"), "left_the_hand"),
        (win("N", "E", "[123m]456m789m23p55p+4p"), "no_win"),
        (win("N", "E", "123m456m789m23p55p+6p"), "no_win"),
        (win("N", "E", "123m456m789m23p55p"), "no_win"),
        (win("Zed", "E", SICHUAN), "unknown_player"),
        (win("N", "N", SICHUAN), "contradiction"),
        (win("N", "E", SICHUAN, self_draw=True), "contradiction"),
        (win("N", "E", SICHUAN, total=3), "contradiction"),
        (win("N", "E", SICHUAN, same_discard=True), "not_same_discard"),
        (win("N", "W", "123m456m789m23p55p+1p", same_discard=True), "not_same_discard"),
        (win("E", None, SICHUAN, facts={"heavenly_win": True}), "contradiction"),
        (win("N", "E", SICHUAN, facts={"blom": True}), "unknown_fact"),
        (win("N", "E", patterns=["all_pung"]), "unknown_pattern"),
        (win("N", "E", total="nan"), "wrong_value"),
        (win("W", "E", SICHUAN), "kong_not_in_hand"),
        (kong("E", "concealed", "1z"), "tile_not_in_game"),
        (kong("E", "concealed", "9s"), "kong_twice"),
        (kong("E", "E"), "contradiction"),
        ({"kind": "chow", "player": "N"}, "unknown_entry"),
        ({"kind": "draw", "hnads": {}}, "unknown_field"),
        ({"kind": "adjust", "points": {"E": 5}, "reason": "luck"}, "unbalanced"),
        ({"kind": "adjust", "points": {"E": 5, "S": -5}}, "need_to_know"),
        ({"kind": "end"}, "hand_in_play"),
        ({"kind": "hand", "entries": [kong("E", "N"), win("S", "N", SICHUAN)]}, "left_the_hand"),
        ({"kind": "hand", "entries": [draw(), draw()]}, "hand_over"),
        ({"kind": "hand", "entries": []}, "empty_hand"),
        ("win", "wrong_value"),
    ],
)
def test_an_impossible_entry_is_refused_and_changes_nothing(entry, id):
    refused(play(start("sichuan"), kong("W", "concealed", "9s"), win("S", "W", SICHUAN)), entry, id)


@pytest.mark.parametrize(
    "players", ["A,B", "A,B,C,a", ["A", "B", "C", " "], ["A", "B", "C", "D\x00"], ["A", "B", "C", "D" * 41]]
)
def test_players_must_fit_the_game_and_differ(players):
    with pytest.raises(TilesightError):
        Game("sichuan", players)


def test_names_are_only_text():
    game = Game("jinzhou", "None，{0}，王芳，off")
    game.record(win("none", "{0}", NORTHEAST, facts={"closed": "OFF"}))
    assert entries(game)[0]["text"].startswith("None won on {0}'s discard")
    assert game.totals == {"None": 20, "{0}": -20, "王芳": 0, "off": 0}


def test_an_unlogged_kong_asks_for_its_feeder_and_goes_with_the_win():
    game = start("sichuan")
    offered = answers(game, win("S", "N", WITH_KONG))
    assert list(offered) == ["E", "W", "N", "nobody: it was added to a pung"]
    assert totals(play(game, offered["W"])) == (0, 34, -2, -32)
    game.undo()
    assert totals(play(game, win("S", "N", WITH_KONG, facts={"kong_fed_by": ["W"]}))) == (0, 34, -2, -32)
    game.delete(entries(game)[-1]["id"])
    assert entries(game) == []


def test_an_unlogged_kong_after_a_win_asks_when_it_was_made():
    game = play(start("sichuan"), win("E", "W", SICHUAN))
    offered = answers(game, win("S", "N", "(9999s)123s456s22m67m+8m"))
    assert game.record(offered["before E won"], preview=True)["added"][0]["payments"]["E"] == -2
    assert game.record(offered["after E won"])["added"][0]["payments"] == {"E": 0, "S": 4, "W": -2, "N": -2}


def test_a_feeder_who_has_since_won_settles_when_the_kong_was_made():
    game = play(start("sichuan"), win("E", "W", SICHUAN))
    assert totals(play(game, answers(game, win("S", "N", WITH_KONG))["E"])) == (-1, 34, -1, -32)


@pytest.mark.parametrize("blood_battle", [True, False])
def test_a_second_winners_unlogged_kong_came_before_the_shared_discard(blood_battle):
    game = play(start("sichuan", blood_battle=blood_battle), win("E", "N", total=0))
    game.record(win("S", "N", "(9999s)123s456s22m67m+8m", same_discard=True))
    assert (totals(game), game.show()["hand"]) == ((-1, 8, -2, -5), 1 if blood_battle else 2)


def test_three_winners_on_one_discard():
    game = play(start("sichuan"), win("S", "E", SICHUAN))
    play(game, *({"kind": "win", "winner": name, "same_discard": True, "hand": "123456789m23455p"} for name in "WN"))
    assert (totals(game), game.dealer, game.show()["hand"]) == ((-3, 1, 1, 1), "E", 2)


def test_the_feeder_is_not_asked_where_it_changes_nothing():
    assert totals(play(start("changchun"), win("S", "W", "[5555p]234m789s11z67p+8p"))) == (-2, 9, -6, -1)
    assert len(entries(play(start("mcr"), win("S", "W", "[5555z][6666z]123m456m7z+7z")))) == 1


def test_what_changes_a_payment_is_asked_and_never_assumed():
    game = start("changchun")
    offered = answers(game, win("S", "W", "[777z]123m456p99s456s"))
    assert game.record(offered["5 bamboo"], preview=True)["payments"]["S"] == 10
    assert game.record(offered["4 bamboo"])["payments"]["S"] == 5
    assert list(answers(game, {"kind": "win", "winner": "S", "total": 1}))[:2] == ["by self-draw", "on E's discard"]


def test_the_log_settles_whether_a_photos_kong_was_concealed():
    game = play(start("jinzhou"), kong("S", "concealed"), win("S", "W", "[5555p]?[123m]789s44s67m+8m"))
    assert totals(game) == (-8, 34, -18, -8)


@pytest.mark.parametrize("rules", ["sichuan", "changchun", "jinzhou", "mcr"])
def test_a_concealed_kong_is_hidden_until_the_hand_ends(rules):
    game = start(rules)
    seen = [game.record(kong("S", "concealed", "6p")), game.correct(1, kong("W", "concealed")), game.show()]
    assert not any(word in json.dumps(seen, ensure_ascii=False) for word in ("6p", "6 dots", "六筒"))
    assert "W made a concealed kong of 6 dots" in json.dumps(play(game, draw()).show())


def test_a_hidden_entry_has_the_same_fields_as_once_it_is_shown():
    game = play(start("mcr"), kong("S", "concealed", "6p"))
    hidden, shown = entries(game)[0], entries(play(game, draw()))[0]
    assert (hidden["hidden"], shown["hidden"], hidden.keys()) == (True, False, shown.keys())


def test_an_answer_about_one_entry_of_a_whole_hand_keeps_the_others():
    game = start("mcr")
    whole = {"kind": "hand", "entries": [{"kind": "kong", "how": "concealed"}, win("S", "W", total=8)]}
    game.record(answers(game, whole)["N"])
    assert [entry["kind"] for entry in entries(game)] == ["kong", "win"]
    refused(play(game, {"kind": "end"}), whole, "game_over")


def test_a_refusal_names_a_fact_by_its_id_in_every_language():
    game = play(start("sichuan"), kong("S", "added"))
    error = refused(game, win("E", total=5, facts={"heavenly_win": True}), "contradiction")
    assert str(error).startswith("The fact 'heavenly_win' cannot be true after")
    assert not any("Fact(" in sentence for sentence in error.text.in_every_language())


def test_the_treasure_is_hidden_and_may_change():
    game = play(start("changchun"), {"kind": "treasure"}, {"kind": "treasure", "tile": "2p"})
    assert [entry["text"] for entry in entries(game)] == ["The treasure was set", "The treasure was changed"]
    assert "2p" not in json.dumps(game.show())
    error = refused(game, win("S", None, "[777z]123m456p99s46s+3p", facts={"treasure": "drawn"}), "contradiction")
    assert "2p" not in str(error)
    game.record(win("S", None, "[777z]123m2456p99s46s"))
    assert (game.totals["S"], entries(game)[1]["text"]) == (32, "The treasure was changed: 2 dots")


def test_a_left_out_tile_is_said_to_be_assumed_and_can_be_shown():
    game = play(start("changchun"), kong("N", "concealed"))
    effects = game.record(win("S", "W", NORTHEAST), preview=True)
    assert effects["payments"]["N"] == 8
    assert "counted as an ordinary one" in json.dumps(effects["added"][0]["notes"])
    big = next(answer for answer in effects["offers"][0]["answers"] if answer["label"] == "8 characters")
    assert game.record(big["entry"])["payments"]["N"] == 64


def test_the_winning_hand_shows_a_red_kong_and_the_difference_is_paid_once():
    game = play(start("jinzhou"), kong("S", "concealed"))
    assert totals(game) == (-8, 24, -8, -8)
    assert totals(play(game, win("S", "W", "[123m](7777z)789s44s67p+8p"))) == (-16, 58, -26, -16)


def test_an_exposed_kongs_tile_is_asked_where_it_matters():
    assert list(answers(start("jinzhou"), kong("S", "W"))) == ["red dragon", "Another tile"]


def test_jinzhou_knows_who_has_opened_by_a_kong():
    game = play(start("jinzhou"), kong("N", "added", "1p"))
    refused(game, win("S", "W", NORTHEAST, facts={"closed": ["N"]}), "contradiction")
    effects = game.record(win("S", "W", NORTHEAST))
    assert [answer["label"] for answer in effects["offers"][0]["answers"]] == ["None", "E", "W"]
    assert effects["added"][0]["notes"][0]["text"].startswith("W pays all three shares")


def test_changchun_holds_a_player_to_their_declaration():
    game = play(
        start("changchun", discarder_pays_all="undeclared"), {"kind": "ready", "player": "S", "declared": "plain"}
    )
    refused(game, {"kind": "ready", "player": "S", "declared": "wait"}, "already_ready")
    refused(game, win("S", "W", NORTHEAST, facts={"declared": "wait"}), "contradiction")
    refused(game, win("N", "W", total=1, facts={"declared": "no"}), "no_win")
    effects = play(game, {"kind": "ready", "player": "W"}).record(win("S", "W", NORTHEAST))
    assert (totals(game), effects["offers"]) == ((-2, 5, -2, -1), [])


def test_eggs_in_the_winning_hand_are_paid_once():
    laid = {"kind": "egg", "player": "S", "family": "dragons"}
    hand = win("S", "N", "{5567z}[111p]345m22s67s+8s")
    logged = play(start("changchun"), laid, {"kind": "egg_tile", "player": "S", "tile": "5z"}, hand)
    assert totals(logged) == totals(play(start("changchun"), laid, hand)) == (-4, 13, -2, -7)
    refused(play(start("changchun"), laid), win("S", "N", NORTHEAST), "egg_not_in_hand")
    refused(play(start("changchun"), laid), {"kind": "egg_tile", "player": "S", "tile": "1z"}, "no_such_egg")
    refused(start("changchun"), {"kind": "egg", "player": "S", "tiles": "125z"}, "not_a_set")


def test_a_robbed_egg_tile_earns_nothing():
    game = play(
        start("changchun"), {"kind": "egg", "player": "W", "family": "nines"}, {"kind": "egg_tile", "player": "W"}
    )
    game.record(win("S", "W", "[234m]555p789s11m78p+9p", facts={"robbing_kong": True}))
    assert totals(game) == (-2, 4, -1, -1)


@pytest.mark.parametrize(
    ("rules", "options", "played", "net"),
    [
        ("changchun", {"eggs_on_draw": "paid"}, [kong("S", "concealed", "3m"), draw()], (-4, 8, -2, -2)),
        ("sichuan", {"wind_and_rain": "off"}, [win("S", "N", WITH_KONG)], (0, 32, 0, -32)),
        (
            "sichuan",
            {"late_added_kong": "unpaid"},
            [kong("S", "added", late=True), kong("W", "added")],
            (-1, -1, 3, -1),
        ),
        ("sichuan", {"base": 0.1}, [kong("S", "added"), kong("S", "E")], (-0.3, 0.5, -0.1, -0.1)),
        (
            "sichuan",
            {"kong_transfer": True},
            [
                kong("E", "concealed"),
                win("N", "E", total=1, facts=TEARS),
                win("S", "E", total=1, same_discard=True),
                draw(E="not_ready", W="not_ready"),
            ],
            (-4, 6, -2, 0),
        ),
        (
            "sichuan",
            {"claimed_kong_bloom": "discard"},
            [kong("S", "W"), win("S", None, "[3333p]456p789p12s55s+3s", facts={"kong_bloom": True})],
            (0, 6, -6, 0),
        ),
        ("sichuan", {}, [kong("E", "N"), win("N", "S", total=0), draw(E="pig", S="pig", W="ready")], (-16, -17, 32, 1)),
        ("sichuan", {}, [draw(E="123456789m1111p", S="ready:1", W="ready:0", N="ready:0")], (-4, 2, 1, 1)),
        ("sichuan", {}, [draw(E="111222333m4455s", S="not_ready", W="ready:0", N="ready:0")], (2, -4, 1, 1)),
        ("sichuan", {}, [draw(E="123m789m111p99p78p", S="not_ready", W="not_ready", N="not_ready")], (12, -4, -4, -4)),
        (
            "sichuan",
            {"ready_check": "lowest"},
            [draw(E="123m789m111p99p78p", S="not_ready", W="not_ready", N="not_ready")],
            (3, -1, -1, -1),
        ),
        (
            "sichuan",
            {"declared_void": True, "pig_penalty": 10},
            [draw(E="123m789m111p99p78p", S="ready", W="ready", N="ready") | {"void": {"E": "dots"}}],
            (-30, 10, 10, 10),
        ),
        ("hongkong", {"max_faan": 8}, [{"kind": "false_win", "player": "E"}], (-768, 256, 256, 256)),
        (
            "mcr",
            {},
            [{"kind": "false_win", "player": "E"}, {"kind": "false_win", "player": "S", "penalty": 10}],
            (10, -30, 10, 10),
        ),
    ],
)
def test_table_options(rules, options, played, net):
    assert totals(play(start(rules, **options), *played)) == net


def test_options_take_entries_away():
    refused(start("jinzhou", follow_dealer="off"), {"kind": "follow"}, "unknown_entry")
    refused(start("changchun", special_eggs="off"), {"kind": "egg", "player": "E"}, "unknown_entry")
    refused(start("red"), kong("E", "concealed"), "unknown_entry")
    assert play(start("hongkong", dealer_stays="off"), win("E", total=3)).dealer == "S"


def test_a_draw_with_some_hands_asks_for_the_rest():
    game = start("sichuan")
    assert "What did S hold" in str(refused(game, draw(E="pig"), "need_to_know"))
    assert "Ready for 2 fan" in answers(game, draw(E="ready", S="not_ready", W="pig", N="pig"))
    refused(game, draw(E=SICHUAN, S="pig", W="pig", N="pig"), "tile_count")


@pytest.mark.parametrize(
    ("rules", "entry", "gain", "marked"),
    [
        ("sichuan", win("S", "W", patterns=["all_pungs", "root", "root"]), 8, "no_tiles"),
        ("sichuan", win("S", "W", patterns=["plain"], facts=TEARS), 2, "no_tiles"),
        ("jinzhou", win("S", "W", patterns=["all_pungs"]), 40, "no_tiles"),
        ("changchun", win("S", None, total=2), 16, "no_tiles"),
        ("hongkong", win("S", "W", total=5), 96, "no_tiles"),
        ("hongkong", win("S", "W", total=2, overrule=True), 16, "overruled"),
        ("jinzhou", win("S", "W", "[234m]555p678s22s67p+8p", overrule=True), 10, "overruled"),
        ("mcr", win("S", "W", "123m456m789m23p55p+6p", total=10, overrule=True), 34, "overruled"),
    ],
)
def test_a_win_without_tiles_or_overruled_is_paid_and_marked(rules, entry, gain, marked):
    game = play(start(rules), entry)
    (recorded,) = entries(game)
    assert (game.totals["S"], recorded["result"]["marked"]) == (gain, marked)
    assert ("without tiles" if marked == "no_tiles" else "own ruling") in recorded["text"]
    assert game.dealer == ("E" if rules == "sichuan" else "S")


@pytest.mark.parametrize(
    ("rules", "options"), [("mcr", {}), ("hongkong", {}), ("mhing", {"min_credits": 3}), ("red", {"min_points": 8})]
)
def test_a_total_below_the_minimum_needs_overruling(rules, options):
    refused(start(rules, **options), win("S", "W", total=2), "no_win")


def test_a_whole_hand_may_list_its_kongs_last_and_is_undone_in_one():
    game = start("changchun")
    game.record({"kind": "hand", "entries": [win("S", "W", "[5555p]234m789s11z67p+8p"), kong("S", "E", "5p")]})
    assert totals(game) == (-2, 9, -6, -1)
    game.undo()
    assert entries(game) == []


def test_a_question_inside_a_whole_hand_is_answered_with_the_whole_hand():
    game = start("sichuan")
    whole = {
        "kind": "hand",
        "entries": [win("E", "W", SICHUAN), win("S", "N", total=0), kong("S", "concealed"), draw()],
    }
    assert totals(play(game, answers(game, whole)["before E won"])) == (-1, 7, -3, -3)


def test_a_game_with_no_table_of_its_own_gets_the_plain_one(monkeypatch):
    monkeypatch.setattr("tilesight.engine.referee.judging.tables.find_spec", lambda name: None)
    assert policies_of("mcr") == Policies()
    game = play(start("mcr"), win("E", "S", total=8))
    assert (totals(game), game.dealer) == ((32, -16, -8, -8), "S")


def test_only_the_feeder_of_the_kong_that_bloomed_pays_for_the_bloom():
    bloom = win("S", None, "[3333p](1111s)456p23s55s+4s", facts={"kong_bloom": True})
    fed, concealed = kong("S", "W", "3p"), kong("S", "concealed", "1s")
    assert totals(play(start("sichuan", claimed_kong_bloom="discard"), concealed, fed, bloom)) == (-2, 16, -12, -2)
    assert totals(play(start("sichuan", claimed_kong_bloom="discard"), fed, concealed, bloom)) == (-11, 35, -13, -11)
    game = play(start("sichuan", claimed_kong_bloom="discard"), fed)
    choices = answers(game, bloom)
    assert set(choices) == {"nobody", "W"}
    assert totals(play(game, choices["W"])) == (-2, 16, -12, -2)


def test_a_sichuan_hand_shown_at_a_draw_cannot_have_a_claimed_chow():
    refused(start("sichuan"), draw(E="[123m]789m111p99p78p", S="pig", W="pig", N="pig"), "claimed_chow")


def test_no_heavenly_win_after_the_dealer_was_followed():
    game = play(start("jinzhou"), {"kind": "follow"})
    refused(game, win("E", None, "111m456p789s22s34m+5m", facts={"heavenly_win": True}), "contradiction")


@pytest.mark.parametrize(("how", "is_told"), [("E", True), ("concealed", False)])
def test_a_fifth_copy_across_two_hands_is_pointed_out_unless_that_would_tell_a_secret(how, is_told):
    game = play(start("sichuan"), kong("W", how, "2m"), win("S", "N", SICHUAN))
    assert any("check both" in note["text"] for note in entries(game)[-1]["notes"]) == is_told


@pytest.mark.parametrize("worth", [{"hand": NORTHEAST}, {"total": 2}])
def test_a_changchun_winner_with_no_declaration_on_record_is_assumed_to_have_one_and_asked(worth):
    game, entry = start("changchun"), win("S", "W", **worth)
    effects = game.record(entry, preview=True)
    assert "Assumed: The winner had declared ready" in json.dumps(effects["added"][0]["notes"])
    yes, no = (answer["entry"] for answer in effects["asks"][0]["answers"])
    refused(game, no, "no_win")
    assert not game.record(yes, preview=True)["asks"]
    assert not play(game, {"kind": "ready", "player": "S"}).record(entry)["asks"]
