"""Good requests with one value or key spoiled. None may be blamed on the server."""

import json

import pytest

PLAYERS = ["Ann", "Bo", "Cy", "Di"]
HAND = "123m456m789m23p55p+4p"
WIN = {"kind": "win", "winner": "Bo", "from": "Cy", "hand": HAND, "facts": {"robbing_kong": False}}
CORNERS = [[0, 0], [30, 0], [30, 40], [0, 40]]
SPOILERS = ["\ud800", "{0}\0", 10**400, 1e308, -1, None, [{}]]

GOOD = {
    "/api/score": {"rules": "sichuan", "options": {"base": 1}, "hand": HAND, "winner": "S", "visible": ["1m"]},
    "/api/games": {"name": "new", "rules": "red", "players": ["Ann", "Bo"], "starting_points": {"Ann": 1}},
    "/api/dice": {"players": ["Ann", "Bo"]},
    "/api/games/t/preview": {"entry": WIN, "hand": 1, "expect": 0, "request": "a"},
    "/api/games/t/actions": {"entry": {"kind": "adjust", "points": {"Bo": 1, "Cy": -1}, "reason": "a"}},
    "/api/games/t/calls": {"do": "set_clocks", "clocks": {"claim": 3}},
    "/api/games/t/rulings": {"ask": "claim", "from": "Bo", "calls": [{"player": "Cy", "claim": "pung", "at": 1}]},
    "/page/games/t/verdict": {"hand": HAND, "winner": "Di", "number": 1, "revision": 0, "earlier": [WIN]},
    "/page/hands": {"rules": "mhing", "hand": HAND},
    "/page/readings": {
        "rules": "mcr",
        "size": [99, 99],
        "tiles": [{"tile": "1m", "confidence": 1, "corners": CORNERS}],
    },
}


def spoiled(value):
    yield from SPOILERS
    if isinstance(value, dict):
        yield value | {"\ud800": 1}
        yield from (value | {key: each} for key in value for each in spoiled(value[key]))
    elif isinstance(value, list):
        yield from ([each, *value[1:]] for each in spoiled(value[0]))


@pytest.mark.parametrize("path", GOOD)
def test_each_gets_an_answer_or_a_sentence(client, path):
    client.post("/api/games", json={"name": "t", "rules": "sichuan", "players": PLAYERS})
    client.post("/api/games/t/actions", json={"entry": {"kind": "kong", "player": "Ann", "how": "added"}})
    assert client.post(path, json=GOOD[path]).is_success
    for body in spoiled(GOOD[path]):
        answer = client.post(path, content=json.dumps(body), headers={"Content-Type": "application/json"})
        assert answer.is_success or (answer.is_client_error and answer.json()["error_zh"]), ascii(body)
