import queue

import cv2
import numpy as np
import pytest

from tests.made_up_table import ToldRecogniser
from tests.vision.made_up import painted, row
from tilesight import TilesightError
from tilesight.app.camera.feed import TableFeed
from tilesight.app.camera.video import video_frames


def film(path, frames, rate=10):
    made = path.with_name("made.avi")
    writer = cv2.VideoWriter(str(made), cv2.VideoWriter.fourcc(*"MJPG"), rate, frames[0].shape[1::-1])
    for frame in frames:
        writer.write(frame)
    writer.release()
    return made.rename(path)


def noise(count):
    return list(np.random.default_rng(0).integers(0, 255, (count, 48, 64, 3), np.uint8))


@pytest.mark.parametrize("name", ["牌桌 100%d.avi", "wrong.txt"])
@pytest.mark.parametrize("rate", [5, 30])
def test_frames_go_by_the_files_own_clock(tmp_path, name, rate):
    times = [frame.time for frame in video_frames(film(tmp_path / name, noise(2 * rate), rate), every=0.2)]
    assert times == pytest.approx([step / 5 for step in range(10)], abs=0.01)


def test_a_cut_off_video_is_played_as_far_as_it_goes_and_then_reported(tmp_path):
    path = film(tmp_path / "cut.avi", noise(100))
    path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])
    played = []
    with pytest.raises(TilesightError, match="cut off"):
        played.extend(video_frames(path))
    assert len(played) > 30


@pytest.mark.parametrize(("content", "id"), [(None, "missing_file"), (b"", "not_a_video"), (b"words", "not_a_video")])
def test_what_is_not_a_video_is_refused(tmp_path, content, id):
    path = tmp_path / "table.mp4"
    if content is not None:
        path.write_bytes(content)
    with pytest.raises(TilesightError) as raised:
        list(video_frames(path))
    assert raised.value.id == id


def test_the_feed_reports_a_hand_and_the_end_of_its_video(tmp_path):
    recogniser = ToldRecogniser()
    recogniser.tiles = row("123456789m23455p", 150, 100)
    path = film(tmp_path / "table.avi", [painted(recogniser.tiles, size=(1200, 300))] * 16)
    states = queue.Queue()
    feed = TableFeed(path, lambda: states.put(feed.state), recogniser)
    feed.start()
    while not (state := states.get(timeout=30)).ended:
        assert state.working
    feed.stop()
    assert (state.hand_count, str(state.hand.hand)) == (1, "123456789m23455p")
    assert cv2.imdecode(np.frombuffer(feed.hand_jpeg(), np.uint8), cv2.IMREAD_COLOR).shape == (300, 1200, 3)
