"""The library's Referee, on the sample film."""

from pathlib import Path

import pytest

from tilesight import Game, Referee, TilesightError
from tilesight.app.camera.video import video_frames

FILM = Path(__file__).parents[2] / "sample_images" / "table.mp4"


def test_a_game_in_memory_is_kept_with_pictures_and_corrections(tmp_path, monkeypatch):
    monkeypatch.setenv("TILESIGHT_HOME", str(tmp_path))
    game = Game("hongkong", ["Ann", "Bo", "Cy", "Di"])
    referee, frames, events = Referee(game, near="Ann"), video_frames(FILM), []
    for frame in frames:
        events += referee.see(frame.bgr, frame.time)
        if discard := next((event for event in events if event["event"] == "discard"), None):
            break
    assert referee.picture(discard["id"]).startswith(b"\xff\xd8")
    assert [event["event"] for event in referee.correct(discard["id"], "9s")] == ["retract", "discard"]
    assert referee.table()["last_discard"] == {"player": "Ann", "tile": "9s"}
    referee.correct(discard["id"], discard["tile"])
    events += [event for frame in frames for event in referee.see(frame.bgr, frame.time)]
    [win] = [event for event in events if event["event"] == "win"]
    assert list(game.totals.values()) == list(win["gains"].values())
    with pytest.raises(TilesightError) as refused:
        game.record({"kind": "win", "winner": "Di", "self_draw": True, "hand": win["hand"]})
    assert refused.value.id == "already_recorded"


def test_a_game_has_its_own_deal():
    with pytest.raises(TilesightError) as refused:
        Referee(Game("mcr", ["Ann", "Bo", "Cy", "Di"]), dealer="S")
    assert refused.value.id == "contradiction"
