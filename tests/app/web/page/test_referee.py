"""The camera referee on phones and the big screen, with the real models on the sample film."""

from itertools import islice

import cv2
import pytest
from playwright.sync_api import expect

from tests.app.web.film_camera import END, FILM, LAST_DISCARD, PAID, PUNG, THIRD_DISCARD, WON, FilmCamera
from tests.app.web.page.playing import expect_totals, follow
from tests.app.web.page.tapping import expect_screen, tap
from tests.app.web.serving import TELEVISION, connect, serving
from tilesight.app.camera.frames import Frame
from tilesight.app.camera.video import video_frames
from tilesight.app.web.secret import Secret
from tilesight.app.web.site import Site

GAME = {"name": "Friday", "rules": "hongkong", "players": list(PAID)}
NEAR = "Who sits at the bottom of the picture?"
VOICES = """window.spoken = [];
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
    speechSynthesis.getVoices = () => [{ lang: "en-US", localService: false }, { lang: "en-GB", localService: true }];
    speechSynthesis.speak = ({ text, voice }) => voice.localService && spoken.push(text); 0"""


def first_frame():
    return next(video_frames(FILM)).bgr


@pytest.fixture(scope="module")
def browser(launch, tmp_path_factory):
    """Its camera shows the film's table before the first move."""
    film = tmp_path_factory.mktemp("camera") / "camera.mjpeg"
    film.write_bytes(b"".join(cv2.imencode(".jpg", each.bgr)[1].tobytes() for each in islice(video_frames(FILM), 2)))
    fake = ["--use-fake-ui-for-media-stream", "--use-fake-device-for-media-stream"]
    browser = launch(*fake, f"--use-file-for-fake-video-capture={film}")
    yield browser
    browser.close()


@pytest.fixture
def camera(monkeypatch, client):
    yield FilmCamera(monkeypatch)
    client.delete("/api/referee")


@pytest.fixture
def started(phone, server, client, camera):
    """Sets the referee up on a phone, which it gives."""

    def start(**game):
        client.post("/api/games", json=GAME | game)
        page = phone(f"{server}#/game/Friday/referee")
        tap(page, "Overhead")
        tap(page, "Ann", under=NEAR)
        expect(page.get_by_text("No moves yet")).to_be_visible()
        return page

    return start


def expect_picture(area):
    expect(area.get_by_role("img", name="What the camera saw")).to_have_js_property("naturalWidth", 320)


def test_the_page_says_what_is_wrong_with_the_view(seated, camera):
    page = seated("hongkong")
    follow(page, "Referee")
    tap(page, "Overhead")
    caption, table = page.locator(".caption"), first_frame()
    expect(caption).to_have_text("Starting the camera…")
    views = {
        "too dark": table // 10,
        "too small": cv2.resize(table, None, fx=0.6, fy=0.6, interpolation=cv2.INTER_AREA),
        "out of view": table[:, :900].copy(),
        "Check that all four sides show": table,
    }
    for time, (words, view) in enumerate(views.items()):
        camera.show(Frame(view, 10.0 * time))
        expect(caption).to_contain_text(words)
    expect(page.get_by_role("img", name="The table now")).to_have_js_property("naturalWidth", 640)


def test_a_hand_is_followed_shown_spoken_paid_and_undone(started, phone, server, camera):
    page = started()
    other, screen = phone(f"{server}#/game/Friday"), phone(f"{server}#/game/Friday/tv", viewport=TELEVISION)
    screen.evaluate(VOICES)
    tap(screen, "Speak calls aloud")
    camera.play_to(PUNG)
    expect(screen.locator(".laid-sets [aria-current]")).to_contain_text("Cy")
    expect(screen.locator(".laid-sets li", has_text="Bo").get_by_role("img", name="4 dots")).to_have_count(3)
    expect(screen.locator(".last-discard").get_by_role("img", name="South wind")).to_be_visible()
    expect(screen.get_by_role("listitem", name="4 dots 1")).to_be_visible()
    tap(page, "Ann discards")
    expect_picture(page.get_by_role("dialog"))
    tap(page, "Close")

    page.get_by_text("Camera and settings").click()
    page.get_by_role("switch", name="Help on the big screen").uncheck()
    expect(screen.locator(".laid-sets, .still-unseen, .last-discard")).to_have_count(0)
    camera.unplug()
    for each in (other, screen):
        expect(each.get_by_text("stopped sending pictures. Meanwhile, you can keep score by hand.")).to_be_visible()

    camera.play_to(WON)
    expect_totals(screen, *PAID.values())
    expect(screen.get_by_text("Recorded by the camera")).to_be_visible()
    spoken = screen.evaluate("spoken")
    assert (spoken.count("Bo pungs 4 dots from Ann."), spoken[-1]) == (1, "Di won on Cy's discard: 10 faan")
    other.locator(".notice", has_text="Recorded by the camera").get_by_role("link", name="Undo").click()
    tap(other, "Undo this")
    expect_totals(other, 0, 0, 0, 0)
    camera.play_to(END)
    page.get_by_text("The last hand").click()
    tap(page, "Cy chows")
    expect_picture(page.get_by_role("dialog"))
    other.reload()
    expect_totals(other, 0, 0, 0, 0)
    expect(other.locator(".notice, .camera-question")).to_have_count(0)


def test_one_question_with_a_picture_is_answered_on_any_phone(started, phone, server, camera):
    page = started()
    other, screen = (
        phone(f"{server}#/game/Friday", locale="zh-TW"),
        phone(f"{server}#/game/Friday/tv", viewport=TELEVISION),
    )
    camera.play_to(LAST_DISCARD, shown=False)
    camera.play_to(WON)
    expect_picture(page.get_by_role("group", name="The referee asks"))
    expect(screen.locator(".camera-asks")).to_contain_text("How did Di win?")
    expect_picture(screen)
    expect_totals(other, 0, 0, 0, 0)
    other.locator(".camera-question").get_by_role("button", name="Cy").dblclick()
    expect_totals(other, *PAID.values())
    for each in (page, other, screen):
        expect(each.locator(".camera-question, .camera-asks, .toast.error")).to_have_count(0)


def test_a_foul_and_a_slow_turn_can_be_dismissed(started, client, camera):
    client.post("/api/games", json=GAME | {"options": {"min_faan": 13}})
    client.post("/api/games/Friday/calls", json={"do": "set_clocks", "clocks": {"turn": 3.5}})
    page = started(options={"min_faan": 13})
    camera.play_to(PUNG)
    slow = page.locator(".notice", has_text="Bo took 4 seconds")
    slow.get_by_role("button", name="Dismiss").click()
    expect(page.get_by_text("Bo took")).to_have_count(0)
    page.get_by_text("Camera and settings").click()
    page.get_by_role("switch", name="Call slow turns").uncheck()
    camera.play_to(WON)
    page.locator(".notice", has_text="False win by Di").get_by_role("button", name="Look").click()
    expect_picture(page.get_by_role("dialog"))
    tap(page, "Dismiss")
    expect(page.get_by_text("False win by Di")).to_have_count(0)
    expect(page.get_by_text("seconds")).to_have_count(0)


def test_a_corrected_tile_teaches_the_set(started, client, camera):
    page = started()
    camera.play_to(THIRD_DISCARD)
    tap(page, "Cy discards")
    tap(page, "It is another tile")
    tap(page, "7 dots")
    expect(page.get_by_role("button", name="Cy discards 7 dots")).to_be_visible()
    on_the_table = client.get("/api/sets").json()["set"]
    assert client.get(f"/api/sets/{on_the_table}").json()["faces"] == ["7p"]


def test_a_spare_phone_is_the_camera_through_a_reload_until_another_takes_over(seated, phone, server, client, camera):
    page = seated("hongkong")
    follow(page, "Referee")
    follow(page, "Use this phone as the camera")
    expect(page.locator(".caption")).to_contain_text("Check that all four sides show")
    tap(page, "Bo", under=NEAR)
    expect(page.get_by_text("The camera is keeping score")).to_be_visible()
    run = client.get("/api/referee").json()["following"]["run"]
    page.reload()
    expect(page.locator(".caption")).to_contain_text("Check that all four sides show")
    assert client.get("/api/referee").json()["following"]["run"] == run

    client.post("/api/games", json=GAME | {"name": "Saturday"})
    other = phone(f"{server}#/game/Saturday/referee")
    expect(other.get_by_text("The camera is recording into Friday, not this game.")).to_be_visible()
    tap(other, "Overhead")
    tap(other, "Stop the referee")
    expect(page.get_by_role("alert")).to_have_text("This phone is no longer the referee's camera.")


def test_on_plain_http_a_spare_phone_is_told_what_it_needs(phone, home):
    site = Site("table.test", Secret(home / "secret"))
    with serving(site) as address, connect(address, params={"key": site.secret.value}) as client:
        client.post("/api/games", json=GAME)
        address = address.replace("127.0.0.1", site.host)
        page = phone(site.invitation(address))
        expect_screen(page, "Friday")
        page.goto(f"{address}#/game/Friday/referee/camera")
        expect(page.get_by_text("tilesight serve --lan --https")).to_be_visible()
