import base64
import io
import json
from pathlib import Path

import pytest
from PIL import Image

from tests.app.cli.running import run
from tests.app.web.serving import connect, wait_until
from tests.made_up_table import told_recogniser, torn
from tests.vision.made_up import row
from tilesight.engine.rules import game_names

WIN = "123m456m789m23p55p+4p"
RELEASED = Path(__file__).parent / "released_routes.txt"


def described(openapi):
    """A line for each route, and for each thing that it takes."""

    def fields(schema):
        if "$ref" in schema:
            return list(openapi["components"]["schemas"][schema["$ref"].rpartition("/")[2]]["properties"])
        return [name for each in schema.get("anyOf", []) for name in fields(each)]

    for path, methods in openapi["paths"].items():
        for method, route in methods.items():
            body = route.get("requestBody", {}).get("content", {}).get("application/json", {}).get("schema", {})
            query = [f"?{each['name']}" for each in route.get("parameters", []) if each["in"] == "query"]
            yield from (f"{method.upper()} {path} {name}".strip() for name in ["", *query, *fields(body)])


def test_a_score_is_what_the_command_line_gives(client):
    answer = client.post("/api/score", json={"rules": "sichuan", "hand": WIN, "discarder": "W"}).json()
    assert answer["payments"] == {"E": 0, "S": 1, "W": -1, "N": 0}
    assert answer == run("score", WIN, "--rules", "sichuan", "--from", "W", "--json").objects[0] | {
        "source": answer["source"]
    }


@pytest.mark.parametrize(
    ("change", "status", "id"),
    [
        ({"hand": "123x"}, 400, "notation"),
        ({"hand": "123m"}, 400, "tile_count"),
        ({"hand": __file__}, 400, "notation"),
        ({"rules": "sichuann"}, 400, "unknown_rules"),
        ({"rules": __file__}, 400, "unknown_rules"),
        ({"rules": "\ud800"}, 400, "unknown_rules"),
        ({"facts": {"kong_bloom": True}}, 400, "contradiction"),
        ({"options": {"cap": [{}]}}, 400, "wrong_value"),
        ({"selfdraw": True}, 422, "bad_request"),
        ({"self_draw": 0}, 422, "bad_request"),
        ({"players": "many"}, 422, "bad_request"),
    ],
)
def test_bad_input_gets_one_sentence_in_both_languages(client, change, status, id):
    body = json.dumps({"rules": "sichuan", "hand": WIN} | change)
    answer = client.post("/api/score", content=body, headers={"Content-Type": "application/json"})
    assert (answer.status_code, answer.json()["error_id"]) == (status, id)
    assert answer.json()["error"] != answer.json()["error_zh"]


@pytest.mark.parametrize(
    ("rules", "hand", "melds"),
    [
        ("sichuan", "123333m", ["[333m]", "[3333m]", "(3333m)"]),
        ("hongkong", "1234m", ["[123m]", "[234m]"]),
        ("changchun", "2468m2468p258s567z", ["{567z}"]),
        ("mhing", "77z1j", ["[77z1j]"]),
    ],
)
def test_only_the_games_own_melds_are_offered(client, rules, hand, melds):
    answer = client.post("/page/hands", json={"rules": rules, "hand": hand}).json()
    assert answer["possible_melds"] == melds
    assert not answer["complete"]


def test_a_hand_short_of_ready_lists_the_tiles_that_help(client):
    answer = client.post("/api/score", json={"rules": "sichuan", "hand": "123456789m1559p"}).json()
    assert answer["away"] == 1
    assert {"tile": "5p", "left": 2} in answer["useful"]


def test_house_rules_are_listed_and_a_faulty_file_hides_no_other(client, home):
    (home / "rules").mkdir(parents=True)
    (home / "rules" / "ours.toml").write_text('rules = "sichuan"\n[options]\nbase = 5\n')
    (home / "rules" / "slip.toml").write_text('rules = "sichuan"\n[options]\nbasse = 5\n')
    listed = client.get("/api/rules").json()
    assert [each["id"] for each in listed["rules"]] == [*game_names(), "ours"]
    assert "'base'" in listed["unreadable"][0]["error"]
    assert client.post("/api/score", json={"rules": "ours", "hand": WIN, "discarder": "W"}).json()["payments"]["S"] == 5


def test_a_photo_comes_back_with_its_reading_and_is_not_kept(client, monkeypatch, tmp_path):
    photo = told_recogniser(monkeypatch).photograph(row("123456789m23455p"), tmp_path / "hand.jpg")
    answer = client.post("/api/photos?rules=sichuan", content=photo.read_bytes()).json()
    assert answer["hand"] == "123456789m23455p"
    assert Image.open(io.BytesIO(base64.b64decode(answer["picture"].partition(",")[2]))).size == (1600, 1200)
    assert [path for path in tmp_path.rglob("*") if path.is_file()] == [photo]


def test_a_second_choice_that_would_win_is_raised(client, monkeypatch, tmp_path):
    tiles = torn(row("123456789m23655p"), 12, "4p", 0.02, doubtful=False)
    photo = told_recogniser(monkeypatch).photograph(tiles, tmp_path / "hand.jpg")
    answer = client.post("/api/photos?rules=sichuan", content=photo.read_bytes()).json()
    assert [doubt["numbers"] for doubt in answer["second_choices"]] == [[12]]


@pytest.mark.parametrize(("body", "id"), [(b"", "empty_file"), (b"not a photo", "not_a_picture")])
def test_a_file_that_is_no_photo_is_refused(client, body, id):
    assert client.post("/api/photos", content=body).json()["error_id"] == id


def test_without_a_table_camera_the_flag_is_named(client):
    assert client.get("/api/table-camera").json() == {"available": False}
    assert "--camera" in client.get("/api/table-camera/hand").json()["error"]


def test_a_wrong_method_is_told_all_the_right_ones(client):
    assert client.put("/api/games").headers["allow"] == "GET, POST"


def test_no_route_or_field_that_was_released_goes_away(client):
    assert set(RELEASED.read_text().splitlines()) <= set(described(client.get("/openapi.json").json()))


def test_a_fault_of_our_own_gets_a_sentence_and_reaches_the_terminal(server, monkeypatch, server_faults):
    monkeypatch.setattr("tilesight.app.services.rules.rule_names", lambda: 1 / 0)
    with connect(server) as client:
        answer = client.get("/api/rules")
    assert (answer.status_code, answer.json()["error_id"]) == (500, "failed")
    wait_until(lambda: server_faults)
    assert "ZeroDivisionError" in server_faults.pop()
