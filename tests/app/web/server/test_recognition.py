import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.made_up_table import told_recogniser
from tests.vision.made_up import row
from tilesight.app.web import recognition
from tilesight.app.web.problems import Problem
from tilesight.app.web.recognition import MOST_WAITING, Recognition


async def while_busy(*jobs, seconds=0.01):
    """The results of jobs that all arrive while a photo is being read."""
    worker, release = Recognition(), threading.Event()
    tasks = [asyncio.create_task(worker.photo(release.wait))]
    tasks += [asyncio.create_task(job(worker)) for job in jobs]
    await asyncio.sleep(seconds)
    release.set()
    results = await asyncio.gather(*tasks, return_exceptions=True)
    worker.close()
    return results[1:]


def frame(camera, result):
    return lambda worker: worker.frame(camera, lambda: result)


def test_only_the_newest_frame_of_each_camera_is_read(monkeypatch):
    monkeypatch.setattr(recognition, "LATE_SECONDS", 60)
    assert asyncio.run(while_busy(frame("a", 1), frame("b", 2), frame("a", 3))) == [None, 2, 3]


def test_a_late_frame_is_dropped_but_a_photo_waits(monkeypatch):
    monkeypatch.setattr(recognition, "LATE_SECONDS", 0.01)
    assert asyncio.run(while_busy(frame("a", 1), lambda worker: worker.photo(lambda: 2), seconds=0.05)) == [None, 2]


def test_photos_do_not_pile_up_without_limit():
    *read, refused = asyncio.run(while_busy(*[lambda worker: worker.photo(lambda: "read")] * MOST_WAITING))
    assert set(read) == {"read"}
    assert isinstance(refused, Problem)
    assert refused.status_code == 429


@pytest.mark.parametrize("path", ["/api/photos", "/api/frames/a"])
def test_other_requests_are_answered_during_recognition(client, monkeypatch, tmp_path, path):
    monkeypatch.setattr(recognition, "LATE_SECONDS", 60)
    recogniser = told_recogniser(monkeypatch)
    photo = recogniser.photograph(row("123m"), tmp_path / "hand.jpg").read_bytes()
    started, release, see = threading.Event(), threading.Event(), recogniser.see

    def slowly(*arguments):
        started.set()
        release.wait(30)
        return see(*arguments)

    recogniser.see = slowly
    with ThreadPoolExecutor() as pool:
        upload = pool.submit(client.post, path, content=photo)
        assert started.wait(30)
        assert client.get("/api/rules").status_code == 200
        assert not upload.done()
        release.set()
        assert len(upload.result().json()["tiles"]) == 3
