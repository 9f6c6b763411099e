import json
from urllib.parse import quote

import pytest

from tilesight.app.storage.games import GameStore

PLAYERS = ["Ann", "Bo", "Cy", "Di"]
PLAIN = "123m456m789m23p55p+4p"
WIN = {"kind": "win", "winner": "Bo", "from": "Cy", "hand": PLAIN}


class Table:
    def __init__(self, client, rules="sichuan", **setup):
        self.client = client
        assert (
            client.post("/api/games", json={"name": "t", "rules": rules, "players": PLAYERS} | setup).status_code == 201
        )

    def get(self, path="", **query):
        return self.client.get(f"/api/games/t{path}", params=query).json()

    def post(self, path, **body):
        return self.client.post(f"/{'page' if path == '/verdict' else 'api'}/games/t{path}", json=body)

    def record(self, **entry):
        answer = self.post("/actions", entry=entry)
        assert answer.status_code == 200, answer.text

    def asked(self, **draft):
        return {question["id"]: question for question in self.post("/verdict", **draft).json()["assumed"]}


def test_a_game_keeps_its_options_and_starting_points(client):
    table = Table(client, options={"blood_battle": False}, starting_points=100)
    table.record(**WIN)
    state = table.get()
    assert (state["totals"], state["dealer"]) == ({"Ann": 100, "Bo": 101, "Cy": 99, "Di": 100}, "Bo")
    assert state["settle_up"] == [{"from": "Cy", "to": "Bo", "points": 1}]
    table.record(kind="end")
    assert table.get("/chart")["lines"][1] == {"player": "Bo", "totals": [100, 101]}
    assert [game["name"] for game in client.get("/api/games").json()["games"]] == ["t"]


def test_starting_twice_is_a_retry_but_another_game_cannot_take_the_name(client):
    Table(client)
    Table(client)
    clash = client.post("/api/games", json={"name": "T", "rules": "mcr", "players": PLAYERS})
    assert (clash.status_code, clash.json()["error_id"]) == (409, "game_exists")


def test_a_retried_request_records_once_and_a_stale_one_conflicts(client):
    table = Table(client)
    answers = [table.post("/actions", entry=WIN, request="a", expect=0).json() for _ in range(2)]
    assert [answer["repeated"] for answer in answers] == [False, True]
    for path in ("/preview", "/actions"):
        other = table.post(path, entry=WIN, request="b", expect=0)
        assert other.status_code == 409
        assert "Bo won on Cy's discard" in other.json()["error"]
    assert table.get()["revision"] == 1


def kong(player, how="added"):
    return {"entry": {"kind": "kong", "player": player, "how": how}}


ADJUST = {"entry": {"kind": "adjust", "points": {"Ann": 1, "Bo": -1}, "reason": "tea"}}
MEND = {"do": "delete", "id": 1}


@pytest.mark.parametrize(
    ("theirs", "mine", "status"),
    [
        ([kong("Di")], kong("Bo"), 200),
        ([kong("Di"), ADJUST], {"entry": WIN}, 200),
        ([MEND], {"entry": WIN}, 200),
        ([kong("Di")], MEND, 200),
        ([kong("Bo", "concealed")], kong("bo"), 409),
        ([kong("Bo"), kong("Di")], kong("Bo"), 409),
        ([ADJUST], ADJUST, 409),
        ([{"entry": WIN}], {"entry": WIN | {"winner": "Di"}}, 409),
        ([{"entry": WIN}], kong("Di"), 409),
        ([{"entry": {"kind": "draw"}}], kong("Di"), 409),
        ([{"entry": {"kind": "deal", "dealer": "Di"}}], {"entry": WIN}, 409),
        ([{"entry": kong("Cy")["entry"] | {"tile": "4p"}}], {"entry": WIN}, 409),
        ([kong("Di")], {"entry": {"kind": "hand", "entries": [kong("Di")["entry"]]}}, 409),
        ([kong("Di")], {"do": "undo"}, 409),
        ([MEND], MEND, 409),
    ],
)
def test_only_a_change_that_bears_on_mine_is_a_conflict(client, theirs, mine, status):
    table = Table(client)
    table.record(**kong("Ann")["entry"])
    table.record(kind="draw")
    for action in theirs:
        table.post("/actions", **action).raise_for_status()
    answers = [table.post(path, **mine, expect=2) for path in ("/preview", "/actions")]
    assert [answer.status_code for answer in answers] == [status] * 2
    assert len(answers[1].json().get("missed", theirs)) == len(theirs)
    assert table.get()["revision"] == 2 + len(theirs) + (status == 200)


def test_a_preview_records_nothing_and_a_question_can_be_answered(client):
    table = Table(client)
    question = table.post("/preview", entry={"kind": "kong", "player": "Bo"}).json()["question"]
    entry = question["answers"][0]["entry"]
    assert table.post("/preview", entry=entry).json()["payments"] == {"Ann": -2, "Bo": 2, "Cy": 0, "Di": 0}
    assert table.get()["revision"] == 0


@pytest.mark.parametrize(
    ("path", "body", "status"),
    [
        ("/actions", {"entry": WIN | {"winner": "Zed"}}, 400),
        ("/actions", {"entry": WIN | {"hand": "123m456m789m23p55p+9p"}}, 400),
        ("/actions", {}, 400),
        ("/actions", {"do": "delete", "id": 7}, 400),
        ("/actions", {"entrie": WIN}, 422),
        ("/verdict", {"hand": PLAIN, "number": 0}, 400),
        ("/verdict", {"hand": PLAIN, "facts": {"nonsense": 1}}, 400),
        ("/calls", {"do": "discard", "player": "Zed"}, 400),
        ("/calls", {"do": "set_clocks", "clocks": {"claim": -1}}, 400),
        ("/rulings", {"ask": "what"}, 400),
        ("x/actions", {"entry": WIN}, 404),
    ],
)
def test_bad_requests_get_a_sentence_and_change_nothing(client, path, body, status):
    table = Table(client)
    answer = table.post(path, **body)
    assert (answer.status_code, {"error", "error_zh"} <= answer.json().keys()) == (status, True)
    assert table.get()["revision"] == 0


def test_a_damaged_file_is_not_blamed_on_the_request(client, home):
    Table(client)
    (home / "games.sqlite3").write_bytes(b"not a database" * 100)
    assert client.get("/api/games").status_code == 503


def test_the_verdict_knows_who_has_left_the_hand(client):
    table = Table(client)
    table.record(**WIN)
    assert table.post("/verdict", hand=PLAIN, winner="Di").json()["payments"] == {"E": -2, "S": 0, "W": -2, "N": 4}
    then = table.post("/verdict", hand=PLAIN, winner="Di", revision=0).json()
    assert then["payments"] == {"E": -2, "S": -2, "W": -2, "N": 6}
    drafted = table.post("/verdict", hand=PLAIN, winner="Di", earlier=[WIN | {"winner": "Ann"}]).json()
    assert drafted["payments"] == {"E": 0, "S": 0, "W": -2, "N": 2}


def test_the_same_discard_is_asked_only_when_it_could_be(client):
    table = Table(client)
    table.record(**WIN)

    def may_share(hand, discarder):
        return table.post("/verdict", hand=hand, winner="Di", discarder=discarder).json()["may_share"]

    assert may_share(PLAIN, "Cy")
    assert not may_share(PLAIN, "Ann")
    assert not may_share("123m456m789m23p55p+1p", "Cy")


def test_a_logged_kong_is_not_asked_about(client):
    table = Table(client)
    draft = {"hand": "[1111m]?456m789m23p55p+4p", "winner": "Bo", "discarder": "Cy"}
    assert "melds" in table.asked(**draft)
    table.record(kind="kong", player="Bo", how="concealed")
    assert "melds" not in table.asked(**draft)
    assert "(1111m)" in table.post("/verdict", **draft).json()["hand_to_record"]


def test_a_player_with_an_exposed_kong_is_not_offered_as_closed(client):
    table = Table(client, "jinzhou")
    table.record(kind="kong", player="Di", how="added", tile="2p")
    closed = table.asked(hand="[777z]123m456p99s78s+9s", winner="Bo")["closed"]
    assert {seat for answer in closed["answers"] for seat in answer["given"]["facts"]["closed"]} == {"E", "W"}


def test_a_secret_tile_stays_on_the_server_until_the_hand_ends(client):
    table = Table(client)
    table.record(kind="kong", player="Bo", how="concealed", tile="7s")
    assert "7s" not in json.dumps([table.get(), table.get("/history")])
    table.record(kind="draw")
    assert table.get("/history")["hands"][0]["entries"][0]["entry"]["tile"] == "7s"


def test_history_comes_a_few_hands_at_a_time(client):
    table = Table(client)
    for _ in range(3):
        table.record(kind="draw")
    latest = table.get("/history", last=2)
    assert ([hand["number"] for hand in latest["hands"]], latest["more"]) == ([2, 3], True)
    assert not table.get("/history", last=3)["more"]


def test_an_export_imports_back_whole(client):
    table = Table(client)
    table.record(**WIN)
    assert client.get("/api/games/t/export?format=csv").content.startswith(b"\xef\xbb\xbfHand,")
    file = client.get("/api/games/t/export").content
    assert client.post("/api/game-files?name=copy", content=file).status_code == 201
    assert client.get("/api/games/copy").json() == table.get()
    assert client.post("/api/game-files", content=b"{}").json()["error_id"] == "not_a_game"


def test_a_name_with_a_slash_can_be_reached_and_deleted(client):
    client.post("/api/games", json={"name": "25/12 麻将", "rules": "red", "players": ["Ann", "Bo"]})
    address = "/api/games/" + quote("25／12 麻将")
    assert quote("25-12 麻将.json") in client.get(f"{address}/export").headers["content-disposition"]
    assert client.delete(address).status_code == 204
    assert GameStore().games() == []


def test_the_dice_say_where_the_dealer_sits(client):
    rolled = client.post("/api/dice", json={"players": PLAYERS}).json()
    assert (
        PLAYERS[rolled["seat"]]
        == rolled["dealer"]
        == max(rolled["rolls"][-1], key=lambda n: sum(rolled["rolls"][-1][n]))
    )
