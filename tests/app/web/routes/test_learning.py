import base64

import pytest

from tests.app.web.serving import connect, serving
from tests.samples import SAMPLES
from tilesight._sets import find_set, set_names
from tilesight.app.web import recognition

PHOTO = (SAMPLES / "waiting.jpg").read_bytes()
PLACED = ("tile", "confidence", "corners", "choices", "doubtful", "red")


@pytest.fixture
def correct(client):
    """Says what some faces in the photo are, as the page does."""
    reading = client.post("/api/photos?rules=sichuan", content=PHOTO).json()
    numbers = {each["tile"]: each["number"] for each in reading["tiles"]}
    request = {
        "rules": "sichuan",
        "size": reading["size"],
        "tiles": [{key: each[key] for key in PLACED} for each in reading["tiles"]],
        "photo": base64.b64encode(PHOTO).decode(),
        "set": None,
        "usual_name": "ours",
    }

    def send(key, names, **changes):
        fixes = [{"number": numbers[face], "tile": name} for face, name in names.items()]
        return client.post(f"/page/corrections/{key}", json=request | {"fixes": fixes} | changes)

    return send


def test_a_program_fixes_and_learns_as_on_the_command_line(client):
    at = [each["tile"] for each in client.post("/api/photos", content=PHOTO).json()["tiles"]].index("9m")
    answer = client.post(f"/api/photos?fix={at + 1}=1j&fix={at + 2}=none&learn=Ours", content=PHOTO).json()
    assert [each["tile"] for each in answer["learnt"]["tiles"]] == ["1j"]
    assert client.post("/api/photos?set=ours", content=PHOTO).json()["tiles"][at]["tile"] == "1j"
    assert client.post("/api/photos", content=PHOTO).json()["tiles"][at]["tile"] == "9m"
    assert client.post("/api/photos?learn=ours", content=PHOTO).json()["error_id"] == "nothing_to_learn"


def test_a_lesson_reaches_a_running_camera_and_outlasts_the_server(client, correct, monkeypatch):
    monkeypatch.setattr(recognition, "LATE_SECONDS", 60)
    assert "9s" not in client.post("/api/frames/learning", content=PHOTO).json()["hand"]
    correct("a", {"9m": "9s"})
    assert "9s" in client.post("/api/frames/learning", content=PHOTO).json()["hand"]
    with serving() as address, connect(address) as later:
        assert "9s" in later.post("/api/photos", content=PHOTO).json()["hand"]


def test_undo_restores_what_was_replaced_and_spares_what_came_after(client, correct):
    correct("a", {"9m": "9s"})
    assert [correct("b", {"9m": "8s"}).json()["replaced"] for _ in range(2)] == [["9s"], ["9s"]]
    correct("c", {"1m": "1s"})
    assert [client.post("/page/undo/b").status_code for _ in range(2)] == [204, 204]
    assert sorted(find_set("ours").names) == ["1s", "9s"]
    assert client.post("/page/undo/unheard-of").json()["error_id"] == "too_late"


def test_a_set_that_is_not_on_the_table_is_never_added_to_unasked(client, correct):
    correct("a", {"9m": "9s"}, set="ours")
    assert correct("b", {"1m": "1s"}).json()["set"] == "ours 2"
    client.delete("/api/sets/ours 2")
    assert (client.get("/api/sets").json()["set"], set_names()) == (None, ["ours"])


def test_a_full_disk_loses_no_lesson(correct, monkeypatch):
    def no_room(file):
        raise OSError(28, "No space left on device")

    correct("a", {"9m": "9s"})
    monkeypatch.setattr("os.fsync", no_room)
    assert correct("a", {"9m": "8s"}).json()["error_id"] == "cannot_write"
    assert find_set("ours").names == ("9s",)


@pytest.mark.parametrize(
    "changes",
    [
        {"photo": "a"},
        {"photo": "é"},
        {"photo": "AAAA"},
        {"set": "../up"},
        {"size": [99, 99]},
        {"fixes": [{"number": 0, "tile": "1m"}]},
        {"fixes": [{"number": 1, "tile": "1x"}]},
        {"flaws": [{"id": "odd", "tiles": [], "mild": False}]},
    ],
)
def test_bad_input_is_refused_and_stores_nothing(correct, changes):
    assert correct("a", {"9m": "9s"}, **changes).is_client_error
    assert set_names() == []
