import json
from contextlib import closing
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest

from tests.app.web.serving import wait_until
from tilesight.app.services.games.files import LARGEST_IMPORT
from tilesight.app.web import bodies, recognition
from tilesight.app.web.bodies import ALL_AT_ONCE, FRAME_LIMIT, MEGABYTE, OTHER_LIMIT, PHOTO_LIMIT

SCORE = {"rules": "sichuan", "hand": "123m456m789m23p55p+4p"}


@pytest.fixture
def begin(server):
    """Sends the start of a request, and no more."""
    opened = []

    def send(path, headers, body=b""):
        opened.append(connection := HTTPConnection(urlsplit(server).netloc, timeout=30))
        connection.putrequest("POST", path)
        for name, value in headers.items():
            connection.putheader(name, value)
        connection.endheaders(body)
        return connection

    yield send
    for connection in opened:
        connection.close()


def refusal(connection):
    with closing(connection.getresponse()) as answer:
        return json.load(answer)


@pytest.mark.parametrize(
    ("path", "limit", "id"),
    [
        ("/api/photos", PHOTO_LIMIT, "not_a_picture"),
        ("/api/sets/a/lessons?tiles=1m", PHOTO_LIMIT, "not_a_picture"),
        ("/api/frames/a", FRAME_LIMIT, "not_a_picture"),
        ("/api/game-files", LARGEST_IMPORT, "not_a_game"),
        ("/api/score", OTHER_LIMIT, "bad_request"),
    ],
)
def test_a_body_at_the_limit_is_read_and_one_byte_more_is_refused_unread(client, begin, monkeypatch, path, limit, id):
    monkeypatch.setattr(recognition, "LATE_SECONDS", 60)
    assert client.post(path, content=b"x" * limit).json()["error_id"] == id
    assert f"limit of {limit // MEGABYTE} MB" in refusal(begin(path, {"Content-Length": limit + 1}))["error"]


@pytest.mark.parametrize(("path", "limit"), [("/api/frames/a", FRAME_LIMIT), ("/api/score", OTHER_LIMIT)])
def test_the_limit_is_enforced_while_reading(begin, path, limit):
    unfinished = b"%x\r\n%b\r\n" % (limit + 1, bytes(limit + 1))
    assert refusal(begin(path, {"Transfer-Encoding": "chunked"}, unfinished))["error_id"] == "too_large"


def test_uploads_share_a_bounded_memory_and_never_crowd_out_a_score(client, begin):
    def another_photo():
        return client.post("/api/photos", content=bytes(2 * MEGABYTE)).json()["error_id"]

    slow = [begin("/api/photos", {"Content-Length": PHOTO_LIMIT}) for _ in range(ALL_AT_ONCE // PHOTO_LIMIT)]
    for connection in slow:
        # More than the sockets hold, so the server has begun to read it.
        connection.send(bytes(PHOTO_LIMIT // 2))
    assert another_photo() == "busy"
    assert client.post("/api/score", json=SCORE).json()["win"]
    for connection in slow:
        connection.close()
    wait_until(lambda: another_photo() == "not_a_picture")


def test_an_upload_that_stalls_is_dropped(begin, monkeypatch):
    monkeypatch.setattr(bodies, "STALLED_SECONDS", 0.05)
    assert refusal(begin("/api/photos", {"Content-Length": 100}, b"half"))["error_id"] == "cut_off"
