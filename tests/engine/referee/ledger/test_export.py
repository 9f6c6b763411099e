import csv
import functools
import io
import itertools
import json
import operator
import random
from collections import defaultdict

import pytest

from tests.engine.referee.playing import NORTHEAST, SICHUAN, draw, kong, play, start, win
from tilesight import Game, TilesightError
from tilesight._game import exports
from tilesight.engine.referee.ledger import reports, spreadsheet


def evening():
    game = play(
        start("sichuan"), kong("E", "concealed", "9s"), win("S", "W", SICHUAN), draw(), kong("N", "added", "1m")
    )
    game.correct(2, win("S", "N", SICHUAN))
    game.record(win("E", "W", total=2))
    game.undo()
    return game


def rows(game):
    content = spreadsheet.to_csv(game._book)
    assert content.startswith(b"\xef\xbb\xbf")
    return list(csv.reader(io.StringIO(content.decode("utf-8-sig"), newline="")))


def test_csv_keeps_names_as_text_and_points_as_numbers():
    game = play(start("jinzhou", ["=1+1", "王芳", '@a,"b"', "007"]), win("=1+1", "王芳", NORTHEAST))
    heading, entry, total = rows(game)
    assert heading[-4:] == ["'=1+1", "王芳", '\'@a,"b"', "'007"]
    assert entry[1] == "'=1+1"
    assert entry[3].startswith("'=1+1 won")
    assert entry[-4:] == total[-4:] == ["16", "-16", "0", "0"]


@pytest.mark.parametrize("name", ["1e5", "2E-3", "TRUE", "false", "May 4", "3 PM", "1/2", "3月4日", "#N/A", "-"])
def test_csv_marks_whatever_a_spreadsheet_would_take_for_a_value(name):
    assert rows(start("mhing", [name, "May", "Player 2", "e5", "5p"]))[0][-5:] == [
        f"'{name}",
        "May",
        "Player 2",
        "e5",
        "5p",
    ]


def test_csv_keeps_a_secret_while_the_hand_is_in_play():
    assert "bamboo" not in str(rows(play(start("sichuan"), kong("E", "concealed", "9s"))))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_json_imports_back_whole_and_can_be_undone_further(encoding):
    game = evening()
    copied = Game.from_json(json.dumps(game.to_json()).encode(encoding))
    assert copied.to_json() == game.to_json()
    assert copied.undo() == game.undo()


@pytest.mark.parametrize("content", [b"", b"[]", b"{}", b"\xff\xfe\xfd", b"[" * 100_000, b"Hand,Dealer"])
def test_what_is_not_a_game_is_refused(content):
    with pytest.raises(TilesightError, match="not a game"):
        Game.from_json(content)


def test_a_newer_or_oversized_export_is_refused(monkeypatch):
    with pytest.raises(TilesightError, match="newer Tilesight"):
        Game.from_json(evening().to_json() | {"version": 3})
    monkeypatch.setattr(exports, "LARGEST_IMPORT", 100)
    with pytest.raises(TilesightError, match="too large"):
        Game.from_json(json.dumps(evening().to_json()))


def test_an_export_that_would_outgrow_an_import_gives_each_entry_once(monkeypatch):
    monkeypatch.setattr(exports, "LARGEST_IMPORT", 200_000)
    game = play(start("sichuan"), *[{"kind": "adjust", "points": {"E": 1, "S": -1}, "reason": "x"}] * 60)
    game.delete(1), game.undo()
    text = json.dumps(game.to_json())
    assert (len(text) < 100_000, Game.from_json(text).show()) == (True, game.show())
    assert (json.loads(text)["version"], evening().to_json()["version"]) == (2, 1)


def test_a_file_of_countless_empty_lists_is_refused_unparsed(monkeypatch):
    monkeypatch.setattr(exports.json, "loads", lambda source: pytest.fail("parsed"))
    with pytest.raises(TilesightError, match="not a game"):
        Game.from_json(b"[" + b"[]," * 4_000_000 + b"[]]")


GONE = object()
MANGLINGS = [GONE, None, True, -1, 10**9, 10**400, 0.5, float("nan"), "", "W", "\ud800", [], {}, [[]]]


def paths(value, path=()):
    for key, each in value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ():
        yield (*path, key)
        yield from paths(each, (*path, key))


def mangled_copies(original):
    """Every mangling of every field, each at one of the places where the field occurs."""
    places, rng = defaultdict(list), random.Random(1)
    for path in paths(original):
        places[tuple(key for key in path if isinstance(key, str)), len(path)].append(path)
    text = json.dumps(original)
    for alike, value in itertools.product(places.values(), MANGLINGS):
        *outer, key = path = rng.choice(alike)
        data = json.loads(text)
        parent = functools.reduce(operator.getitem, outer, data)
        if value is GONE:
            del parent[key]
        else:
            parent[key] = value
        yield f"{path} = {value!r:.20}", data


def check_is_whole(game, totals):
    shown = game.show()
    views = [shown, game.to_json(), reports.amendments(game._book), reports.chart(game._book)]
    json.dumps(views, allow_nan=False, ensure_ascii=False).encode()
    spreadsheet.to_csv(game._book)
    assert game.totals == totals
    assert {game.dealer, *(hand["dealer"] for hand in shown["history"])} <= totals.keys()
    assert all(isinstance(entry["text"], str) for hand in shown["history"] for entry in hand["entries"])
    game.draw()
    game.undo()
    assert game.totals == totals


def evening_with_changes_of_people():
    game = play(Game("sichuan", "E,S,W,N,X", stake=1), draw())
    game.rename("W", "Wes"), game.substitute("S", "Flo", take_over=True), game.stake(2), game.undo()
    return play(game, {"kind": "reseat", "players": "Wes,N,X,Flo"})


@pytest.mark.parametrize("played", [evening, evening_with_changes_of_people])
def test_a_mangled_export_is_refused_or_is_still_the_same_game(played):
    original, accepted = played().to_json(), 0
    for mangling, data in mangled_copies(original):
        try:
            game = Game.from_json(data)
        except TilesightError as error:
            assert error.id in ("not_a_game", "newer_version"), mangling
            continue
        accepted += 1
        try:
            check_is_whole(game, original["totals"])
        except Exception as error:
            error.add_note(mangling)
            raise
    # A reader that refused everything would pass the loop.
    assert accepted > 20


def test_an_export_in_mid_hand_keeps_its_secrets_and_still_imports_whole():
    game = play(start("changchun"), {"kind": "treasure", "tile": "2p"}, kong("W", "concealed", "8m"))
    text = json.dumps(game.to_json(), ensure_ascii=False)
    assert not any(secret in text for secret in ('"2p"', '"8m"', "2 dots", "8 characters", "八万"))
    again = play(Game.from_json(text), win("S", None, "[777z]123m456p99s46s+2p"))
    assert again.totals == {"E": -48, "S": 16, "W": 56, "N": -24}
    assert '"8m"' in json.dumps(again.to_json())


def only_record(data):
    return data["changes"][0]["hand"]["records"][0]


@pytest.mark.parametrize("fields", [{"patterns": ["no_longer_played"]}, {"total": 99_999}, {"facts": {"gone": True}}])
@pytest.mark.parametrize("rules", ["sichuan", "hongkong"])
def test_an_entry_that_today_s_rules_would_refuse_keeps_its_points_and_plays_on(rules, fields):
    game = play(start(rules), win("S", "W", total=3))
    data = game.to_json()
    only_record(data)["entry"] |= fields
    copied = Game.from_json(data)
    assert (copied.totals, copied.to_json()) == (game.totals, data)
    assert copied.draw()["hand_ended"]


def test_points_need_not_add_up_to_zero():
    data = play(start("sichuan"), win("S", "W", total=1)).to_json()
    only_record(data)["transfers"][0]["to"], data["totals"]["S"] = None, 0
    assert Game.from_json(data).totals == {"E": 0, "S": 0, "W": -2, "N": 0}


@pytest.mark.parametrize("fields", [{"winner": "Zed"}, {"kind": "wager"}, {"hand": "tiles"}, {"total": [1]}])
def test_an_entry_must_have_its_kind_s_structure_and_the_game_s_players(fields):
    data = play(start("sichuan"), win("S", "W", total=1)).to_json()
    only_record(data)["entry"] |= fields
    with pytest.raises(TilesightError, match="not a game"):
        Game.from_json(data)


def test_half_a_point_that_floating_point_lost_is_found_again():
    """The first release let a payment of 2**59 in, and had 0 where 0.5 was due once that was undone."""
    game = play(start("sichuan", base=0.5), win("E", "S", total=0), draw(), win("E", "S", total=9))
    game.undo()
    data = game.to_json() | {"totals": dict.fromkeys("ESWN", 0)}
    with pytest.raises(TilesightError, match="not a game"):
        Game.from_json(data)
    data["changes"][2]["hand"]["records"][0]["transfers"][0]["points"] = 2**59
    assert Game.from_json(data).totals == {"E": 0.5, "S": -0.5, "W": 0, "N": 0}
