"""Several phones on one game, and phones that sleep or lose the network."""

from playwright.sync_api import expect

from tests.app.web.page.playing import (
    PLAYERS,
    answer,
    draft_cy_s_kong,
    elsewhere,
    enter_win,
    expect_totals,
    follow,
    record,
)
from tests.app.web.page.tapping import choose_photo, expect_screen, tap
from tests.app.web.serving import serving
from tests.vision.made_up import row
from tilesight.app.services.games.recording import Action, act
from tilesight.app.storage.games import GameStore
from tilesight.app.web.bodies import PHOTO_LIMIT
from tilesight.app.web.problems import busy
from tilesight.app.web.secret import Secret
from tilesight.app.web.site import Site

PLAIN = "123m456m789m23p55p+4p"
HIDE = """hidden => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


def sleep(page):
    page.evaluate(HIDE, True)


def wake(page):
    page.evaluate(HIDE, False)


def test_two_phones_entering_one_hand_get_a_conflict(seated, phone, server):
    host = seated("hongkong")
    other = phone(f"{server}#/game")
    for page in (host, other):
        enter_win(page, "123m456m789m111z9m+9m", "Bo", "Cy")
    record(host)
    tap(other, "Record")
    expect(other.get_by_role("alert")).to_contain_text("Bo won on Cy's discard")
    tap(other, "Back to the game")
    expect(other.locator(".progress")).to_contain_text("Hand 2")
    assert GameStore().games()[0]["revision"] == 1


def test_a_double_tap_and_a_lost_answer_record_once(seated):
    host = seated("sichuan")
    lost = []

    def lose_the_answer(route):
        lost.append(route.fetch().status)
        route.abort()

    host.route("**/actions", lose_the_answer, times=3)
    enter_win(host, PLAIN, "Bo", "Cy")
    expect(host.get_by_role("button", name="Record")).to_be_enabled()
    host.get_by_role("button", name="Record").dblclick()
    expect(host.get_by_role("alert")).to_contain_text("cannot be reached")
    record(host)
    expect_totals(host, 0, 1, -1, 0)
    assert (lost, GameStore().games()[0]["revision"]) == ([200] * 3, 1)


def test_a_phone_that_slept_catches_up_with_the_command_line(seated):
    host = seated("sichuan")
    sleep(host)
    act(GameStore(), "Friday", Action(entry={"kind": "kong", "player": "Di", "how": "added"}))
    wake(host)
    expect_totals(host, -1, -1, -1, 3)


def test_a_conflict_shows_all_that_was_missed_but_another_players_kong_is_none(seated):
    page = seated("sichuan")
    follow(page, "Kong")
    answer(page, "Bo", "added")
    elsewhere(kind="kong", player="Di", how="concealed")
    record(page)
    expect_totals(page, -3, 1, -3, 5)

    follow(page, "Kong")
    answer(page, "Cy", "added")
    expect(page.get_by_role("button", name="Record")).to_be_enabled()
    elsewhere(kind="kong", player="Cy", how="added")
    elsewhere(kind="kong", player="Ann", how="added")
    tap(page, "Record")
    expect(page.get_by_role("alert").locator(".entry strong")).to_contain_text(["Cy", "Ann"])
    tap(page, "Mine is something else")
    record(page)
    expect_totals(page, -2, -2, 2, 2)


def test_a_whole_hand_is_kept_until_it_is_recorded(seated):
    page = seated("sichuan")
    draft_cy_s_kong(page)
    tap(page, "Back")
    follow(page, "Whole hand")
    expect(page.locator(".drafted")).to_have_count(1)
    page.reload()
    record(page, "Record the hand")
    follow(page, "Whole hand")
    expect(page.get_by_text("Already recorded")).to_be_visible()
    expect(page.locator(".drafted")).to_have_count(0)


def test_a_phone_that_slept_learns_that_its_game_was_replaced_or_deleted(seated, client):
    page = seated("sichuan")
    sleep(page)
    client.delete("/api/games/Friday")
    client.post("/api/games", json={"name": "Friday", "rules": "red", "players": ["Ed", "Flo"]})
    wake(page)
    expect(page.locator(".seat .name")).to_have_text(["Ed", "Flo"])
    sleep(page)
    client.delete("/api/games/Friday")
    wake(page)
    expect_screen(page, "Games")


def test_a_scoreboard_that_was_locked_out_says_so(phone, client, home):
    client.post("/api/games", json={"name": "Friday", "rules": "sichuan", "players": PLAYERS})
    site = Site("127.0.0.1", Secret(home / "secret"))
    with serving(site) as address:
        page = phone(site.invitation(address))
        expect_screen(page, "Friday")
        site.secret.renew()
        expect(page.get_by_text("scan the QR code")).to_be_visible()


def test_a_television_that_misses_one_answer_still_catches_up(seated):
    page = seated("sichuan")
    follow(page, "Big screen")
    expect(page.locator(".television")).to_be_visible()
    page.route("**/chart", lambda route: route.abort(), times=1)
    elsewhere(kind="kong", player="Di", how="added")
    expect_totals(page, -1, -1, -1, 3)


def test_a_request_that_is_never_answered_is_given_up(seated):
    page = seated("sichuan")
    page.clock.install()
    page.route("**/history*", lambda route: None, times=1)
    with page.expect_request("**/history*"):
        follow(page, "History")
    page.clock.fast_forward("01:00")
    expect(page.get_by_role("alert")).to_contain_text("cannot be reached")
    tap(page, "Try again")
    expect_screen(page, "History")


def test_a_photo_waits_for_a_busy_server_and_a_huge_one_is_told_the_limit(seated, photo_of, tmp_path):
    page = seated("sichuan")
    follow(page, "Score a win")
    with (tmp_path / "huge.jpg").open("wb") as file:
        file.truncate(PHOTO_LIMIT + 1)
    choose_photo(page, tmp_path / "huge.jpg")
    expect(page.get_by_role("alert")).to_contain_text("80 MB")
    page.route("**/photos?*", lambda route: route.fulfill(status=429, json=busy().error.to_json()), times=1)
    choose_photo(page, photo_of(row("123456789m23455p")))
    expect_screen(page, "Check the tiles")
