"""The real models on the sample renders: through a file, Chromium's fake camera, and the table camera."""

import json
import re
from pathlib import Path

import cv2
import numpy as np
import pytest
from PIL import Image, ImageOps
from playwright.sync_api import expect

from tests.app.web.page.tapping import choose_photo, expect_payments, expect_screen, tap
from tests.app.web.serving import serving, wait_until
from tests.made_up_table import told_recogniser
from tests.vision.made_up import row
from tilesight.app.camera.feed import TableFeed
from tilesight.app.web.certificate import ensure_certificate
from tilesight.app.web.secret import Secret
from tilesight.app.web.site import Site

SAMPLES = Path(__file__).parents[4] / "sample_images"
ANSWERS = json.loads((SAMPLES / "answers.json").read_text())
SICHUAN = {"rules": "sichuan"}


def frames(name, count, shake=0):
    picture = cv2.imread(str(SAMPLES / name))
    scale = 1280 / picture.shape[1]
    for index in range(count):
        move = np.float32([[scale, 0, shake * np.sin(index / 4)], [0, scale, shake * np.cos(index / 5)]])
        yield cv2.warpAffine(picture, move, (1280, round(picture.shape[0] * scale / 2) * 2))


@pytest.fixture(scope="module")
def browser(launch, tmp_path_factory):
    """Its camera is a hand-held view of the Sichuan sample."""
    film = tmp_path_factory.mktemp("camera") / "camera.mjpeg"
    film.write_bytes(b"".join(cv2.imencode(".jpg", frame)[1].tobytes() for frame in frames("sichuan.jpg", 25, shake=5)))
    fake = ["--use-fake-ui-for-media-stream", "--use-fake-device-for-media-stream"]
    browser = launch(*fake, f"--use-file-for-fake-video-capture={film}")
    yield browser
    browser.close()


@pytest.fixture
def site(home):
    return Site("table.test", Secret(home / "secret"))


def on_the_network(site, address):
    return site.invitation(address.replace("127.0.0.1", site.host))


def expect_the_sichuan_sample(page):
    expect_screen(page, "Check the tiles")
    # How sure the models are of a blurred frame is not the point here.
    confirm = page.get_by_role("button", name=re.compile("All are right|The tiles are right"))
    confirm.or_(page.get_by_role("group", name="Who won?")).wait_for()
    if confirm.count():
        confirm.click()
    tap(page, "South", under="Who won?")
    tap(page, "West", under="From whom?")
    tap(page, "Show the score")
    expect_payments(page, South=2 ** ANSWERS["sichuan.jpg"]["total"])


def test_on_plain_http_photos_work_and_live_video_is_explained(phone, site):
    with serving(site) as address:
        page = phone(on_the_network(site, address), remembered=SICHUAN)
        assert not page.evaluate("isSecureContext")
        assert "key" not in page.url
        tap(page, "Live camera")
        expect(page.get_by_text("tilesight serve --lan --https")).to_be_visible()
        expect(page.locator("input[capture=environment]")).to_have_count(1)
        tap(page, "Back")
        choose_photo(page, SAMPLES / "sichuan.jpg")
        expect_the_sichuan_sample(page)


def test_over_https_the_live_camera_settles_by_itself_and_is_then_released(phone, site, home):
    with serving(site, certificate=ensure_certificate(home / "https.pem", [site.host])) as address:
        page = phone(on_the_network(site, address), remembered=SICHUAN, ignore_https_errors=True)
        tap(page, "Live camera")
        stream = page.wait_for_function("() => document.querySelector('video')?.srcObject")
        expect_the_sichuan_sample(page)
        assert not stream.evaluate("stream => stream.active")
        tap(page, "Back")
        expect_screen(page, "The win")
        tap(page, "Back")
        page.locator(".tray .tile-button").first.click()
        tap(page, "Another tile")
        tap(page, "1 bamboo")
        expect(page.get_by_role("status")).to_contain_text("Remembered")


def test_outlines_show_and_the_shutter_works_while_nothing_settles(phone, server, monkeypatch):
    monkeypatch.setattr("tilesight.vision.video.settling.Settler._tick", lambda self, time: self._times.append(0.0))
    page = phone(server, remembered=SICHUAN)
    tap(page, "Live camera")
    expect(page.locator(".overlay .outline:not(.other)")).to_have_count(14)
    tap(page, "Take the picture now")
    expect_the_sichuan_sample(page)


def test_a_refused_camera_is_explained(phone, server):
    page = phone(server, remembered=SICHUAN)
    page.evaluate(
        "() => { navigator.mediaDevices.getUserMedia = () => Promise.reject(new DOMException('', 'NotAllowedError')) }"
    )
    tap(page, "Live camera")
    expect(page.get_by_role("alert")).to_contain_text("not allowed to use the camera")


def test_the_table_camera_gives_a_verdict_and_its_hand(phone, tmp_path):
    still = next(frames("sichuan.jpg", 1))
    video = cv2.VideoWriter(str(tmp_path / "table.avi"), cv2.VideoWriter.fourcc(*"MJPG"), 4, still.shape[1::-1])
    for _ in range(40):
        video.write(still)
    video.release()
    with serving(Site(table_camera=TableFeed(tmp_path / "table.avi"))) as address:
        page = phone(address, remembered=SICHUAN)
        tap(page, "Table camera")
        expect(page.get_by_text(f"{ANSWERS['sichuan.jpg']['total']} fan if self-drawn")).to_be_visible()
        page.wait_for_function("() => document.querySelector('.viewfinder img').naturalWidth === 1280")
        tap(page, "Score this hand")
        expect_the_sichuan_sample(page)


def test_a_table_camera_that_fails_says_why(phone, tmp_path):
    with serving(Site(table_camera=TableFeed(tmp_path / "missing.avi"))) as address:
        page = phone(address, remembered=SICHUAN)
        tap(page, "Table camera")
        expect(page.get_by_role("status")).to_contain_text("no such")
        expect(page.get_by_role("button", name="Score this hand")).to_be_disabled()


def test_the_live_camera_waits_for_the_last_tile(phone, server, monkeypatch):
    recogniser = told_recogniser(monkeypatch)
    recogniser.tiles = row("123456789m2355p", 150, 300)
    page = phone(server, remembered=SICHUAN)
    tap(page, "Live camera")
    expect(page.get_by_role("status")).to_contain_text("One tile short")
    looks = recogniser.looks
    wait_until(lambda: recogniser.looks > looks + 3)
    expect_screen(page, "Live camera")
    recogniser.tiles = row("123456789m23554p", 150, 300)
    expect(page.locator("video")).to_have_count(0)


def test_the_table_camera_keeps_the_winners_hand_when_a_loser_shows_theirs(phone, tmp_path):
    video = cv2.VideoWriter(str(tmp_path / "table.avi"), cv2.VideoWriter.fourcc(*"MJPG"), 0.5, (1280, 720))
    for name in ("sichuan.jpg", "waiting.jpg", "waiting.jpg"):
        with Image.open(SAMPLES / name) as image:
            video.write(np.asarray(ImageOps.pad(image, (1280, 720)))[..., ::-1].copy())
    video.release()
    with serving(Site(table_camera=TableFeed(tmp_path / "table.avi"))) as address:
        page = phone(address, remembered=SICHUAN)
        tap(page, "Table camera")
        expect(page.get_by_role("button", name="Score that one instead")).to_have_count(1)
        tap(page, "Score this hand")
        expect_the_sichuan_sample(page)
