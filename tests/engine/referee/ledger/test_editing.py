"""Undo, corrections and deletions, and the promise that old hands keep their points."""

import pytest

from tests.engine.referee.playing import NORTHEAST, SICHUAN, draw, entries, kong, play, refused, start, totals, win
from tilesight import Game, TilesightError
from tilesight.engine.referee.ledger import reports
from tilesight.engine.rules.jinzhou.game import Jinzhou


def three_hands():
    return play(start("jinzhou"), win("S", "W", NORTHEAST), win("S", "N", NORTHEAST), win("N", "E", NORTHEAST))


def test_deleting_a_change_of_dealer_goes_back_to_the_one_before_it():
    game = play(start("mcr"), {"kind": "deal", "dealer": "W", "round": 2}, {"kind": "deal", "dealer": "N"})
    game.delete(2)
    assert (game.dealer, game.show()["round"]) == ("W", 2)


def test_a_preview_shows_the_effects_and_changes_nothing():
    game = three_hands()
    before = game.to_json()
    effects = game.correct(1, win("E", "W", NORTHEAST), preview=True)
    assert game.to_json() == before
    assert effects["payments"] == {"E": 16, "S": -10, "W": -6, "N": 0}
    assert "S really dealt hand 2" in effects["notes"][0]["text"]
    assert game.correct(1, win("E", "W", NORTHEAST)) == effects


@pytest.mark.parametrize("edit", [lambda game: game.correct(1, win("E", "W", NORTHEAST)), lambda game: game.delete(1)])
def test_later_hands_keep_their_dealer_and_points(edit):
    game = three_hands()
    later = [(hand["dealer"], hand["entries"]) for hand in game.show()["history"][1:]]
    edit(game)
    assert [(hand["dealer"], hand["entries"]) for hand in game.show()["history"][-2:]] == later
    assert game.dealer == "W"


def test_correcting_the_last_hand_moves_the_deal_and_says_so():
    game = play(
        start("jinzhou"), win("S", "W", NORTHEAST), {"kind": "adjust", "points": {"E": 1, "S": -1}, "reason": "tea"}
    )
    assert game.correct(1, win("E", "W", NORTHEAST))["notes"][-1]["text"] == "E deals now, not S."
    assert game.dealer == "E"


def test_the_rest_of_the_same_hand_is_judged_again():
    game = play(start("sichuan"), win("S", "W", SICHUAN), win("N", None, SICHUAN))
    effects = game.delete(1)
    assert (totals(game), [entry["id"] for entry in effects["removed"]]) == ((-2, -2, -2, 6), [1, 2])


def test_an_edit_that_would_break_a_later_entry_is_refused():
    game = play(
        start("sichuan"), kong("W", "concealed"), win("S", "E", SICHUAN), win("W", "N", "(9999s)123s456s22m67m+8m")
    )
    for edit in (lambda: game.correct(2, win("N", "E", SICHUAN)), lambda: game.delete(1)):
        with pytest.raises(TilesightError, match="Entry 3 could not stand"):
            edit()


def test_a_kong_and_the_hand_that_shows_it_can_be_mended_in_turn():
    game = play(start("sichuan"), kong("W", "concealed"), win("W", "N", "(9999s)123s456s22m67m+8m"))
    assert "does not show" in game.correct(2, win("W", "N", SICHUAN))["added"][0]["notes"][0]["text"]
    game.delete(1)
    assert (totals(game), entries(game)[0]["notes"]) == ((0, 0, 1, -1), [])


def test_a_forgotten_egg_can_be_added_to_its_hand():
    game = play(start("changchun"), win("S", None, NORTHEAST), draw())
    assert game.record({"kind": "egg", "player": "W", "tiles": "1234z"}, hand=1)["action"] == "insert"
    assert totals(game) == (-8, 6, 6, -4)
    refused(game, draw(), "wrong_value", hand=4)


def test_a_deleted_ending_can_be_put_back():
    game = play(start("jinzhou"), kong("S", "added", "1p"), draw(), win("S", "W", NORTHEAST))
    assert game.delete(2)["notes"][0]["text"] == "Hand 1 is left with no ending."
    game.record(draw(), hand=1)
    assert totals(game) == (-16, 26, -10, 0)


def test_the_real_dealer_can_be_set_before_or_after_the_hand():
    game = play(start("jinzhou"), win("S", "W", NORTHEAST))
    game.record({"kind": "deal", "dealer": "S", "round": 3}, hand=1)
    assert (totals(game), game.dealer, game.show()["round"]) == ((0, 16, -16, 0), "S", 3)
    game.delete(2)
    assert totals(game) == (0, 10, -10, 0)


def test_undo_goes_back_through_edits_and_everything_stays_on_record():
    game = three_hands()
    states = [game.show()]
    game.correct(2, win("W", "N", NORTHEAST))
    states.append(game.show())
    game.delete(3)
    for state in reversed(states):
        game.undo()
        assert game.show() == state
    changes = reports.amendments(game._book)
    assert [change["action"] for change in changes] == ["correct", "delete", "undo", "undo"]
    assert changes[0]["removed"][0]["entry"]["winner"] == "S"


def test_there_is_nothing_to_undo_or_edit_in_a_new_game():
    for edit in (Game.undo, lambda game: game.delete(1)):
        with pytest.raises(TilesightError):
            edit(start("mcr"))


def test_an_edit_can_reopen_a_finished_game():
    game = play(start("red", ["A", "B"]), win("A", total=17))
    assert "no longer over" in game.correct(1, win("A", total=1))["notes"][-1]["text"]


def test_a_later_version_of_a_rule_does_not_change_recorded_hands(monkeypatch):
    game = three_hands()
    pay = Jinzhou.pay
    monkeypatch.setattr(Jinzhou, "pay", lambda *given: {seat: 1000 * gain for seat, gain in pay(*given).items()})
    reopened = Game.from_json(game.to_json())
    assert reopened.show() == game.show()
    assert reopened.record(win("S", "W", NORTHEAST))["payments"]["S"] == 12_000


def test_house_rules_are_fixed_when_the_game_starts(tmp_path):
    path = tmp_path / "ours.toml"
    path.write_text('rules = "sichuan"\n[options]\nbase = 5\n')
    saved = Game(path, "E,S,W,N").to_json()
    path.unlink()
    assert totals(play(Game.from_json(saved), win("S", "W", SICHUAN))) == (0, 5, -5, 0)


def test_the_chart_has_each_total_after_each_hand():
    assert reports.chart(three_hands()._book)["S"] == [0, 10, 26, 26]


def test_a_kong_that_the_win_already_showed_is_not_added_again():
    game = play(start("jinzhou"), win("S", "W", "[123m](5555p)789s44s67m+8m"))
    refused(game, kong("S", "concealed", "5p"), "kong_twice", hand=1)
    refused(game, kong("S", "concealed"), "breaks_later_entry", hand=1)


def test_a_set_that_a_later_win_shows_cannot_be_deleted():
    game = play(start("jinzhou"), kong("S", "concealed", "5p"), win("S", "W", "[123m](5555p)789s44s67m+8m"))
    with pytest.raises(TilesightError, match="Its tiles show a set that the log would lack"):
        game.delete(1)
