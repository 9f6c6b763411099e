"""The answers of the routes under /api, from servers that `tilesight serve` started on loopback."""

import json
import time
from pathlib import Path

from tests.release.command_cases import table
from tests.release.running import film, serving

HAND = "123m456m789m23p55p+4p"
PLAYERS = ["Ann", "王芳", "Cy", "Di"]
WIN = {"kind": "win", "winner": "王芳", "from": "Cy", "hand": HAND}
KONG = {"kind": "kong", "player": "Di", "how": "concealed", "tile": "9s"}
GAME = "/api/games/friday"
LESSON = "/api/sets/ours/lessons?tiles="


def ask(client, request, body=None, **headers):
    """(case, answer). A body is data for JSON, or the name of a file."""
    method, url = request.split()
    case = " ".join([request, *(json.dumps(each, ensure_ascii=False) for each in (body, headers) if each)])
    sent = {"content": Path(body).read_bytes()} if isinstance(body, str) else {"json": body}
    with client.stream(method, url, headers=headers, **sent) as response:
        kind = response.headers.get("content-type", "").partition(";")[0]
        answer = {"status": response.status_code, "content_type": kind}
        if kind == "text/event-stream":
            first = next(line for line in response.iter_lines() if line.startswith("data: "))
            return case, answer | {"body": json.loads(first.removeprefix("data: "))}
        content = response.read()
    if "content-disposition" in response.headers:
        answer["disposition"] = response.headers["content-disposition"]
    if kind == "text/csv":
        return case, answer | table(content.decode(), "zh" if "language=zh" in url else "en")
    return case, answer | ({"body": json.loads(content)} if kind == "application/json" and content else {})


def until(is_done, *question):
    deadline = time.monotonic() + 30
    while not is_done((asked := ask(*question))[1].get("body", {})) and time.monotonic() < deadline:
        time.sleep(0.25)
    return asked


def described(openapi):
    """Each route, with the query parameters and body fields that it takes."""

    def fields(schema):
        if "$ref" in schema:
            return list(openapi["components"]["schemas"][schema["$ref"].rpartition("/")[2]].get("properties", ()))
        return [name for each in (*schema.get("anyOf", ()), *schema.get("oneOf", ())) for name in fields(each)]

    for path, methods in openapi["paths"].items():
        for method, route in methods.items():
            body = route.get("requestBody", {}).get("content", {}).get("application/json", {}).get("schema", {})
            query = [f"?{each['name']}" for each in route.get("parameters", ()) if each["in"] == "query"]
            yield f"{method.upper()} {path}", dict.fromkeys([*query, *fields(body)], True)


def scoring(client):
    yield ask(client, "GET /api/rules")
    yield ask(client, 'GET /api/rules/red?options={"target":100}')
    yield ask(client, "GET /api/rules/nothing")
    yield ask(client, "GET /api/rules/red?options=3")
    for change in (
        {},
        {"winner": "W", "discarder": "E", "dealer": "S", "options": {"base": 0.5}, "facts": {"kong_discard": True}},
        {"hand": "123456789m23455p", "win_tile": "4p", "melds": "none", "self_draw": True},
        {"hand": "123m456m789m23p55p", "visible": ["1p", "1p"]},
        {"rules": "changchun", "hand": "[777z]123m456p99s46s+5s", "discarder": "W"},
        {"rules": "jinzhou", "hand": "[234m]555p789s11m67p+8p", "discarder": "W"},
        {"rules": "hongkong", "hand": "[555z][666z]123m456p7z1f+7z", "discarder": "W", "round": "S"},
        {"rules": "mcr", "discarder": "W"},
        {"rules": "mhing", "players": 5, "winner": "5", "discarder": "1"},
        {"rules": "red", "discarder": "W"},
        {"hand": "123x"},
        {"hand": "123m"},
        {"rules": "sichuann"},
        {"facts": {"kong_bloom": True}},
        {"options": {"cap": "high"}},
        {"selfdraw": True},
        {"players": "many"},
    ):
        yield ask(client, "POST /api/score", {"rules": "sichuan", "hand": HAND} | change)
    yield ask(client, "GET /api/nothing")
    yield ask(client, "PUT /api/games")
    yield ask(client, "GET /api/games", origin="http://localhost:1")


def reading(client):
    yield ask(client, "POST /api/photos", "photos/sichuan.jpg")
    yield ask(client, "POST /api/photos", "junk.jpg")
    yield ask(client, "POST /api/photos?set=nobody", "photos/mhing.jpg")
    yield ask(client, f"POST {LESSON}123s", "photos/mhing.jpg")
    yield ask(client, f"POST {LESSON}123s333z45678s1j99m", "photos/mhing.jpg")
    yield ask(client, f"POST {LESSON}123s333z45678s1j99m&insist=true", "photos/mhing.jpg")
    yield ask(client, 'POST /api/photos?rules=mhing&options={"jokers":4}&set=ours', "photos/mhing.jpg")
    row = "/api/sets/row/lessons?tiles=123456789m2355p&insist=true&corners="
    yield ask(client, f"POST {row}150,328,1165,380,1189,476,131,414", "photos/waiting.jpg")
    yield ask(client, f"POST {row}1,2", "photos/waiting.jpg")
    frame = 'POST /api/frames/phone?rules=sichuan&options={"cap":3}&set=row'
    yield until(lambda body: body.get("settled"), client, frame, "photos/waiting.jpg")
    yield ask(client, "POST /api/frames/other", "junk.jpg")
    yield ask(client, "GET /api/sets")
    for method in ("GET", "DELETE", "GET", "DELETE"):
        yield ask(client, f"{method} /api/sets/ours")
    for route in ("", "/picture", "/hand", "/events"):
        yield ask(client, f"GET /api/table-camera{route}")


def keeping(client):
    new = {"name": "friday", "rules": "sichuan", "players": PLAYERS, "options": {"cap": 3}, "starting_points": 10}
    for change in ({}, {}, {"starting_points": {"Ann": 0.5}}, {"name": "few", "players": ["Ann"]}):
        yield ask(client, "POST /api/games", new | change)
    for action in (
        {"do": "undo"},
        {"entry": KONG, "request": "a1", "expect": 0},
        {"entry": KONG, "request": "a1", "expect": 0},
        {"entry": WIN | {"hand": "[2222m][555m][888s][222s]5s+5s"}},
        {"entry": WIN | {"hand": "123m456m789p23s55s+4s"}},
        {"entry": WIN},
        {"do": "undo", "expect": 1},
        {"entry": {"kind": "draw"}},
        {"do": "correct", "id": 2, "entry": WIN | {"from": "Ann"}},
        {"entry": KONG | {"tile": "1s", "player": "Cy", "after_wins": 0}, "hand": 1},
        {"do": "delete", "id": 1},
        {"do": "undo"},
        {"do": "dance"},
    ):
        yield ask(client, f"POST {GAME}/actions", action)
    for action in (
        {"entry": KONG | {"tile": "2s", "after_wins": 1}, "hand": 1, "request": "b"},
        {"do": "delete", "id": 1},
        {"do": "delete", "id": 1, "expect": 99},
    ):
        yield ask(client, f"POST {GAME}/preview", action)
    for route in ("", "/events", "/forms", "/history", "/history?last=1", "/history?last=0", "/chart", "/export"):
        yield ask(client, f"GET {GAME}{route}")
    yield ask(client, f"GET {GAME}/export?format=csv&language=zh")
    for route in ("", "/events", "/forms", "/history", "/chart", "/export", "/calls", "/calls/events"):
        yield ask(client, f"GET /api/games/lost{route}")
    Path("friday.json").write_bytes(client.get(f"{GAME}/export").content)
    yield ask(client, "POST /api/game-files?name=again", "friday.json")
    yield ask(client, "POST /api/game-files", "junk.jpg")
    yield ask(client, "DELETE /api/games/again")
    yield ask(client, "DELETE /api/games/again")
    yield ask(client, "GET /api/games")
    yield ask(client, "POST /api/dice", {"players": []})


def calling(client):
    for question in (
        {"ask": "claim", "from": "Ann", "tile": "5p", "calls": [{"player": "Cy", "claim": "pung"}]},
        {"ask": "chow", "player": "王芳", "from": "Ann"},
        {"ask": "kong", "player": "Cy", "how": "concealed", "after": "pung"},
        {"ask": "pass", "wall": 4},
        {"ask": "turn", "seconds": 16},
        {"ask": "pool", "number": 13},
        {"ask": "why"},
    ):
        yield ask(client, f"POST {GAME}/rulings", question)
    yield ask(client, f"GET {GAME}/calls")
    yield ask(client, f"GET {GAME}/calls/events")
    # With every clock off, no answer depends on how fast this machine is.
    for event in (
        {"do": "set_clocks", "clocks": {"first_discard": None, "turn": None, "claim": None}},
        {"do": "deal"},
        {"do": "discard", "player": "Ann", "source": "discard", "after": 1},
        {"do": "call", "turn": 2, "player": "Cy", "claim": "pung"},
        {"do": "call", "turn": 1, "player": "Di", "claim": "win"},
        {"do": "next_drew", "turn": 2},
        {"do": "stop"},
    ):
        yield ask(client, f"POST {GAME}/calls", event)


def rolling(client):
    """The dice fall as they will, and a tie adds throws, so only the types of the first are kept."""
    case, answer = ask(client, "POST /api/dice", {"players": PLAYERS})
    body = {key: value[:1] if isinstance(value, list) else value for key, value in answer["body"].items()}
    yield case, answer | {"body": {"by_chance": body}}


def without_a_camera():
    flags = "--port 0 --json"
    with serving(flags) as (announced, client):
        yield f"serve {flags}", announced
        yield "openapi", dict(described(client.get("/openapi.json").json()))
        yield ask(client, "GET /")
        yield ask(client, "GET /api/invitation")
        yield ask(client, "POST /api/invitation/renew")
        for part in (scoring, reading, keeping, calling, rolling):
            yield from part(client)


def with_a_camera():
    film("photos/sichuan.jpg", "table.avi", seconds=20)
    flags = "--lan --host 127.0.0.1 --port 0 --https --new-secret --video table.avi --json"
    with serving(flags) as (announced, client):
        yield f"serve {flags}", announced | {"scheme": client.base_url.scheme}
        yield ask(client, "GET /api/table-camera")
        events = 'GET /api/table-camera/events?rules=sichuan&options={"cap":3}'
        yield until(lambda body: body.get("verdict") and body["reading"], client, events)
        yield ask(client, 'GET /api/table-camera/hand?rules=sichuan&options={"cap":3}')
        yield ask(client, "GET /api/table-camera/picture")
        yield ask(client, "GET /api/table-camera/events?set=nobody")
