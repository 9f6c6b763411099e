"""The camera referee's routes, on the sample film."""

import io
import os
import time

import numpy as np
import pytest
from PIL import Image

from tests.app.web.film_camera import (
    BEFORE_THE_CHOW,
    CAMERA,
    END,
    FILM,
    FIRST_DISCARD,
    LAST_DISCARD,
    PAID,
    PUNG,
    WON,
    FilmCamera,
)
from tests.app.web.serving import connect, serving, wait_until
from tilesight.app.camera import plugged
from tilesight.app.camera.feed import TableFeed
from tilesight.app.camera.frames import Frame
from tilesight.app.web.site import Site

GAME = {"name": "Friday", "rules": "hongkong", "players": list(PAID)}
OFF = {"camera": None, "seeing": False, "slow": False, "ended": False, "trouble": None, "following": None}


@pytest.fixture
def camera(monkeypatch):
    return FilmCamera(monkeypatch)


@pytest.fixture
def client(client):
    yield client
    client.delete("/api/referee")


def start(client, camera=CAMERA):
    client.post("/api/games", json=GAME)
    client.post("/api/referee/camera", json={"camera": camera}).raise_for_status()
    state = (
        client.post("/api/referee", json={"game": "friday", "near": "Ann", "language": "zh"}).raise_for_status().json()
    )
    return f"/api/referee/runs/{state['following']['run']}"


def state(client):
    return client.get("/api/referee").json()


def totals(client):
    return client.get("/api/games/Friday").json()["totals"]


def test_it_goes_on_through_an_unplugged_camera_and_a_restart_and_records_the_win_once(camera):
    with serving() as address, connect(address) as client:
        old_run = start(client)
        camera.play_to(FIRST_DISCARD)
        camera.unplug()
        assert state(client)["trouble"]["text"] == "Camera 2 has stopped sending pictures."
        camera.play_to(PUNG)
        assert state(client)["trouble"] is None
        client.post(old_run, json={"do": "switch", "id": "help", "on": False})
    assert camera.opened.is_closed
    camera.play_to(BEFORE_THE_CHOW, shown=False)
    with serving() as address, connect(address) as client:
        assert client.post(old_run, json={"do": "dismiss", "id": 1}).status_code == 409
        camera.play_to(WON)
        following = state(client)["following"]
        assert (following["near"], following["table"]) == ("Ann", None)
        while question := state(client)["following"]["question"]:
            word = {"do": "answer", "id": question["id"], "answer": 0}
            client.post(f"/api/referee/runs/{following['run']}", json=word).raise_for_status()
        assert totals(client) == PAID
    with serving() as address, connect(address) as client:
        camera.play_to(END)
        assert (totals(client), state(client)["following"]["question"]) == (PAID, None)


@pytest.mark.parametrize("what", ["a week passes", "it was stopped", "the game is another", "the file is damaged"])
def test_it_stays_off_after_a_restart_when(camera, home, what):
    kept = home / "server" / "referee.json"
    with serving() as address, connect(address) as client:
        start(client)
        if what == "it was stopped":
            client.delete("/api/referee")
        elif what == "the game is another":
            client.delete("/api/games/Friday")
            client.post("/api/games", json=GAME)
    if what == "a week passes":
        os.utime(kept, (time.time() - 7 * 86_400,) * 2)
    elif what == "the file is damaged":
        kept.write_bytes(b"\xff{")
    with serving() as address, connect(address) as client:
        assert state(client) == OFF


def test_a_win_entered_by_hand_settles_the_question_though_the_camera_is_gone(client, camera):
    start(client)
    camera.play_to(LAST_DISCARD, shown=False)
    camera.play_to(WON)
    camera.unplug()
    assert state(client)["following"]["question"]["text"] == "How did Di win?"
    client.post("/api/games/Friday/actions", json={"entry": {"kind": "win", "winner": "Di", "from": "Cy", "total": 10}})
    assert (state(client)["following"]["question"], totals(client)) == (None, PAID)


def test_a_refused_or_repeated_start_changes_nothing_and_a_deleted_game_frees_the_camera(client, camera):
    assert client.post("/api/referee", json={"game": "Friday", "near": "Ann"}).json()["error_id"] == "no_camera"
    start(client)
    before = state(client)
    for wrong in ({"near": "Zed"}, {"game": "Monday"}, {"near": "Bo", "clocks": {"turn": -1}}):
        assert client.post("/api/referee", json={"game": "Friday", "near": "Ann"} | wrong).is_client_error
    for wrong in ("video", "phone:", "webcam:x", "webcam:" + "9" * 30, "/etc/passwd"):
        assert client.post("/api/referee/camera", json={"camera": wrong}).json()["error_id"] == "no_camera"
    start(client)
    assert state(client) == before
    client.delete("/api/games/Friday")
    assert (state(client), camera.opened.is_closed) == (OFF, True)


def test_too_few_pictures_a_second_are_owned_up_to(client, camera):
    start(client)
    dark, said = np.zeros((48, 64, 3), np.uint8), []
    for times in (np.arange(20) / 2, 10 + np.arange(20) / 5):
        for each in times.tolist():
            camera.show(Frame(dark, each))
        said.append(state(client)["slow"])
    assert said == [True, False]


def test_a_camera_that_follows_nothing_goes_off_when_nobody_looks(client, camera, monkeypatch):
    monkeypatch.setattr("tilesight.app.services.following.live.UNWANTED_SECONDS", 0.2)
    client.post("/api/referee/camera", json={"camera": CAMERA})
    wait_until(lambda: state(client) == OFF)
    assert camera.opened.is_closed


def test_only_the_chosen_phone_is_heard_and_a_dark_room_is_named(client):
    def send(phone, file):
        return client.post("/api/referee/frames", params={"camera": phone}, content=file)

    Image.new("RGB", (640, 480)).save(dark := io.BytesIO(), "JPEG")
    client.post("/api/referee/camera", json={"camera": "phone:a"})
    assert [send("phone:b", dark.getvalue()).status_code, send("phone:a", b"no picture").status_code] == [409, 400]
    wait_until(lambda: send("phone:a", dark.getvalue()) and "too dark" in str(state(client)["trouble"]))
    wait_until(lambda: "sends no pictures" in state(client)["trouble"]["text"])


def test_a_cut_off_video_changes_no_game_and_the_table_camera_gets_its_camera_back(camera, tmp_path):
    (cut := tmp_path / "cut.mp4").write_bytes(FILM.read_bytes()[:-2000])
    feed = TableFeed(cut)
    with serving(Site(table_camera=feed)) as address, connect(address) as client:
        assert [each["name"] for each in client.get("/api/referee/cameras").json()["cameras"]] == ["Overhead", cut.name]
        client.post("/api/games", json=GAME)
        client.post("/api/referee/camera", json={"camera": "video"})
        assert feed.state.news.en == "The referee is using this camera."
        assert client.post("/api/referee", json={"game": "Friday", "near": "Ann"}).json()["error_id"] == "damaged_video"
        assert client.get("/api/games/Friday").json()["revision"] == 0
        client.delete("/api/referee")
        wait_until(lambda: feed.state.working or feed.state.ended)


def test_a_webcam_is_found_by_name_after_its_number_has_changed(monkeypatch):
    now = [plugged.Plugged(0, "Face")]
    monkeypatch.setattr(plugged, "plugged_in", lambda: now)
    monkeypatch.setattr(plugged, "open_device", lambda number, size: number)
    webcam = plugged.webcam_called(plugged.Plugged(0, "Overhead"), (1920, 1080))
    assert not webcam._opener(0).isOpened()
    now.append(plugged.Plugged(4, "Overhead"))
    assert webcam._opener(0) == 4
