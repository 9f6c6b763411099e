"""Several games as one book, through the library."""

import csv
import io
from xml.etree import ElementTree

import pytest
from PIL import Image

from tests.engine.referee.playing import draw, play, win
from tilesight import Game, Standings, TilesightError
from tilesight.engine.referee.standings.picture import to_svg


def evening(stake=1, players="Ann,Bo,Cy,Di", rules="mcr", **keywords):
    """The second player gains 32, the first loses 16 and the others 8."""
    game = Game(rules, players, stake=stake, **keywords)
    first, second = list(game.totals)[:2]
    return play(game, win(second, first, total=8))


def on(day, game):
    return Game.from_json(game.to_json() | {"started": day})


def column(standings, id):
    return {row["name"]: row[id] for row in standings.to_json()["players"]}


def notes(standings):
    return " ".join(note["text"] for note in standings.to_json()["notes"])


def error_id(call):
    with pytest.raises(TilesightError) as caught:
        call()
    return caught.value.id


def test_money_is_points_won_times_each_games_stake():
    second = play(evening(0.25, "Bo,Ann,Cy,Flo", starting_points=500), win("Ann", total=10), draw())
    standings = Standings([evening(0.5), second])
    assert column(standings, "money") == {"Ann": 13.5, "Bo": 7.5, "Di": -4, "Flo": -6.5, "Cy": -10.5}
    ann = standings.to_json()["players"][0]
    assert [ann[id] for id in ("place", "games", "hands", "wins", "self_draws", "deal_ins")] == [1, 2, 4, 2, 1, 1]
    assert (ann["best"]["game"], ann["best"]["total"]) == ("2", 10)
    assert standings.chart()["Ann"] == [0, -8, 13.5]


def test_odd_cents_still_add_up_to_zero():
    game = play(Game("sichuan", "Ann,Bo,Cy,Di", stake=0.002), win("Ann", total=0))
    assert column(Standings([game]), "money") == {"Ann": 0.01, "Bo": 0, "Cy": 0, "Di": -0.01}


def test_a_game_joins_once_it_has_a_stake_and_without_money_points_decide():
    game = evening(None)
    assert (column(Standings({"Friday": game}), "money"), "Friday" in notes(Standings({"Friday": game}))) == ({}, True)
    game.stake(0)
    assert Standings([game]).to_json()["ranked_by"] == "points"
    assert column(Standings([game]), "place") == {"Bo": 1, "Cy": 2, "Di": 2, "Ann": 4}


def test_those_who_sit_out_play_no_hand():
    game = play(evening(players="Ann,Bo,Cy,Di,Flo"), draw())
    assert column(Standings([game]), "hands") == {"Bo": 2, "Flo": 1, "Cy": 2, "Di": 2, "Ann": 1}


def test_games_are_chosen_by_rules_and_by_dates_with_both_ends():
    games = {
        "old": on("2020-03-01T12:00", evening()),
        "late": on("2020-03-08T23:30", evening()),
        "other": on("2020-03-09T00:30", evening(rules="hongkong")),
    }

    def chosen(**choice):
        return [game["name"] for game in Standings(games, **choice).to_json()["games"]]

    assert chosen(since="2020-03-08", until="2020年3月8日") == ["late"]
    assert chosen(rules="MCR") == ["old", "late"]
    assert error_id(lambda: chosen(since="8/3/20")) == error_id(lambda: chosen(until="2020-02-30")) == "wrong_value"
    assert error_id(lambda: chosen(since="2020-03-02", until="2020-03-01")) == "wrong_value"
    assert error_id(lambda: chosen(rules="mrc")) == "unknown_rules"


def test_two_spellings_are_one_person_unless_they_sat_together():
    games = [evening(), evening(players="Anne,BO,Cy,Di")]
    assert column(Standings(games, same={"Anne": "Ann"}), "money") == {"BO": 64, "Cy": -16, "Di": -16, "Ann": -32}
    assert error_id(lambda: Standings(games, same={"Cy": "Ann"})) == "two_people"


def test_what_was_paid_is_left_out_and_moves_no_other_payment():
    debts = Standings([evening()]).to_json()["settle_up"]
    assert len(debts) == 3
    after = Standings([evening()], paid=debts[:1]).to_json()
    assert (after["settle_up"], after["players"][0]["money"]) == (debts[1:], 32)


def test_where_only_winners_score_nobody_is_asked_to_pay():
    standings = Standings([evening(rules="red")])
    assert standings.to_json()["settle_up"] == []
    assert "Only winners score" in notes(standings)


def test_several_wins_on_one_tile_are_one_deal_in_and_count_only_if_they_stand():
    def counts(rules, others, **options):
        game, value = Game(rules, "A,B,C,D", options=options, stake=0), {"total": 5}
        game.record(win("B", "A", **value))
        for winner in others:
            game.record({"kind": "win", "winner": winner, "same_discard": True, **value})
        return sum(column(Standings([game]), "wins").values()), column(Standings([game]), "deal_ins")["A"]

    assert counts("riichi", "C") == (2, 1)
    assert counts("riichi", "CD") == (0, 0)
    assert counts("taiwan", "C", winners="three") == (1, 1)
    assert counts("taiwan", "CD", winners="three") == (3, 1)


def test_taiwanese_money_includes_the_base_and_the_dealers_repeats():
    game = play(Game("taiwan", "A,B,C,D", stake=0.1), draw(), win("B", "A", total=2))
    assert column(Standings([game]), "money") == {"B": 8, "C": 0, "D": 0, "A": -8}


def riichi(stake, **options):
    """It ends at 17,000, 33,000 and twice 25,000."""
    return play(Game("riichi", "A,B,C,D", options=options, stake=stake), win("B", "A", total=5), {"kind": "end"})


def test_riichi_without_money_is_ranked_by_results_with_uma():
    standings = Standings([riichi(0), riichi(0), Game("riichi", "A,B,C,D", stake=0)])
    assert column(standings, "result") == {"B": 86, "C": 10, "D": -30, "A": -66}
    assert column(standings, "average_place") == {"B": 1, "C": 2, "D": 3, "A": 4}
    assert standings.chart()["C"] == [0, 5, 10, 10]
    assert "no result until" in notes(standings)
    assert Standings([riichi(0), evening(0)]).to_json()["ranked_by"] == "points"


def test_riichi_pays_on_points_unless_the_table_settles_with_uma():
    assert column(Standings([riichi(0.001)]), "money") == {"B": 8, "C": 0, "D": 0, "A": -8}
    assert column(Standings([riichi(0.001, settle_uma=True)]), "money") == {"B": 43, "C": 5, "D": -15, "A": -33}


def test_a_stick_that_nobody_has_won_is_mentioned():
    game = play(Game("riichi", "A,B,C,D", stake=0.001), {"kind": "riichi", "player": "A"})
    assert "left on the table" in notes(Standings([game]))
    play(game, draw(A="ready", **dict.fromkeys("BCD", "not_ready")), {"kind": "end"})
    assert (notes(Standings([game])), sum(column(Standings([game]), "money").values())) == ("", 0)


NAMES = ["=1+1", "1e5", "TRUE", "<b>&王</b>"]


def test_names_stay_text_in_the_spreadsheet():
    content = Standings([evening(players=NAMES)]).to_csv("zh-Hant").decode("utf-8-sig")
    rows = {row[0]: row[1] for row in csv.reader(io.StringIO(content))}
    assert rows == {"玩家": "金額", "'1e5": "32", "'TRUE": "-8", NAMES[3]: "-8", "'=1+1": "-16"}


def test_names_stay_text_in_the_picture():
    standings = Standings({"<script>": evening(players=NAMES)})
    drawn = ElementTree.fromstring(to_svg(standings.to_json(), "en"))
    assert {*NAMES, "<script>", "+32"} <= {each.text for each in drawn}
    assert {each.tag.partition("}")[2] for each in drawn.iter()} == {"svg", "rect", "text"}
    assert Image.open(io.BytesIO(standings.to_png("zh"))).width == 1080
