import queue
from pathlib import Path

import cv2
import numpy as np
import pytest

from tests.made_up_table import ToldRecogniser
from tests.vision.made_up import painted, row
from tilesight import TilesightError
from tilesight.app.camera.feed import TableFeed
from tilesight.app.camera.video import video_frames

# Ten seconds of FFmpeg's test pattern, as its own command wrote them.
VIDEOS = Path(__file__).parent / "videos"
WHOLE = ["index-first.mp4", "fragments.mp4", "longer-sound.mkv", "live.webm", "stream.ts", "uneven.avi"]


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


def changed(name, folder, change):
    (folder / name).write_bytes(change((VIDEOS / name).read_bytes()))
    return folder / name


@pytest.mark.parametrize("share", [0.6, 0.97])
@pytest.mark.parametrize("name", WHOLE)
def test_a_cut_off_video_is_played_as_far_as_it_goes_and_then_reported(tmp_path, name, share):
    played = []
    with pytest.raises(TilesightError, match="cut off or damaged after"):
        played.extend(video_frames(changed(name, tmp_path, lambda data: data[: int(share * len(data))])))
    assert played


@pytest.mark.parametrize("name", WHOLE)
def test_a_whole_video_is_not_called_cut_off_whatever_follows_it(tmp_path, name):
    assert list(video_frames(VIDEOS / name))[-1].time > 9
    if name != "stream.ts":
        assert list(video_frames(changed(name, tmp_path, lambda data: data + b"a camera's own notes")))[-1].time > 9


def test_a_trimmed_video_is_whole_though_it_counts_frames_that_it_never_shows():
    assert cv2.VideoCapture(str(VIDEOS / "trimmed.mp4")).get(cv2.CAP_PROP_FRAME_COUNT) == 50
    assert len(list(video_frames(VIDEOS / "trimmed.mp4"))) == 15


@pytest.mark.parametrize(
    ("name", "change", "words"),
    [
        ("trimmed.mp4", lambda data: data[:-500], "cut off"),
        ("trimmed.mp4", lambda data: data[: len(data) // 2], "none of it can be played"),
        ("index-first.mp4", lambda data: data[:-800] + bytes(300) + data[-500:], "damaged and was skipped"),
    ],
)
def test_damage_is_named(tmp_path, name, change, words):
    with pytest.raises(TilesightError, match=words) as raised:
        list(video_frames(changed(name, tmp_path, change)))
    assert raised.value.id == "damaged_video"


def test_a_copy_that_stopped_and_left_zeros_is_cut_off(tmp_path):
    path = film(tmp_path / "copy.avi", noise(100))
    path.write_bytes(path.read_bytes()[: path.stat().st_size // 2].ljust(path.stat().st_size, b"\0"))
    with pytest.raises(TilesightError, match="cut off"):
        list(video_frames(path))


def test_each_of_a_few_uneven_frames_lasts_until_the_next():
    own = {round(frame.time, 1): frame.bgr for frame in video_frames(VIDEOS / "uneven.avi")}
    assert list(own) == [0, 0.2, 3, 7, 9.8]
    frames = list(video_frames(VIDEOS / "uneven.avi", every=0.25))
    assert max(np.diff([frame.time for frame in frames])) < 0.5
    assert frames[-1].time > 11
    for frame in frames:
        assert np.array_equal(frame.bgr, own[max(time for time in own if time <= frame.time + 0.001)])


def test_a_phones_video_is_upright_even_where_opencv_does_not_turn_it_unasked(monkeypatch):
    def unturned(*arguments, open=cv2.VideoCapture):
        video = open(*arguments)
        video.set(cv2.CAP_PROP_ORIENTATION_AUTO, 0)
        return video

    monkeypatch.setattr(cv2, "VideoCapture", unturned)
    assert next(video_frames(VIDEOS / "turned.mp4")).bgr.shape == (48, 32, 3)


def test_an_opencv_without_ffmpeg_is_named_as_the_reason(monkeypatch):
    monkeypatch.setattr(cv2.videoio_registry, "hasBackend", lambda backend: False)
    with pytest.raises(TilesightError, match="without FFmpeg"):
        next(video_frames(VIDEOS / "turned.mp4"))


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
    (laid,) = state.hands
    assert (laid.number, str(laid.reading.hand)) == (1, "123456789m23455p")
    assert cv2.imdecode(np.frombuffer(laid.jpeg, np.uint8), cv2.IMREAD_COLOR).shape == (300, 1200, 3)
