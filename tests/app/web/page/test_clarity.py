"""The page says what it means, and keeps what matters in view."""

import re

import pytest
from playwright.sync_api import expect

from tests.app.web.page.playing import elsewhere, expect_totals, follow
from tests.app.web.page.tapping import tap, type_hand
from tests.app.web.serving import PHONE, TELEVISION

LONG_NAMES = ["Wolfeschlegelsteinhausenbergerdorff", "欧阳修远的外婆和她的好朋友们", "Mary Elizabeth Anne", "Di"]
OVERFLOWING = """() => [
  document.documentElement.scrollWidth > innerWidth && "the page",
  ...[...document.querySelectorAll(".seat")].filter((seat) => seat.scrollWidth > seat.clientWidth).map(() => "a seat"),
].filter(Boolean)"""


def test_options_and_eggs_have_no_codes_in_chinese(phone, server, client):
    page = phone(server, remembered={"rules": "mhing", "language": "zh"})
    tap(page, "自定规则")
    expect(page.get_by_role("dialog").locator(".choice").first).to_have_text(re.compile("^[^A-Za-z]+$"))
    client.post("/api/games", json={"name": "Friday", "rules": "changchun", "players": ["甲", "乙", "丙", "丁"]})
    elsewhere(kind="egg", player="甲", family="nines")
    elsewhere(kind="kong", player="乙", how="added", tile="2p")
    elsewhere(kind="win", winner="甲", self_draw=True, hand="{9m9p9s9s}[123m]456p11z78s+6s")
    page.goto(f"{server}#/game/Friday/history")
    expect(page.locator(".past .hand")).to_be_visible()
    expect(page.locator("main")).not_to_contain_text(re.compile(r"\d[mpsz]"))


def test_the_score_tab_shows_its_table_a_net_figure_and_no_winning_tile_that_nobody_named(phone, server):
    page = phone(server, remembered={"rules": "hongkong", "table": {"round": 3}})
    type_hand(page, "[333z][777z]123456m99m")
    expect(page.get_by_role("group", name="Who won?").get_by_role("button").first).to_have_text("EastDealer")
    tap(page, "South", under="Who won?")
    tap(page, "West", under="From whom?")
    expect(page.get_by_role("group", name="Round wind").get_by_role("button", pressed=True)).to_have_text("West")
    tap(page, "Show the score")
    expect(page.get_by_text("West round")).to_be_visible()
    expect(page.get_by_role("group", name="Winning tile")).to_have_count(0)

    page = phone(server, remembered={"rules": "sichuan"})
    type_hand(page, "(1111m)456m789m23p55p+4p")
    tap(page, "South", under="Who won?")
    tap(page, "West", under="From whom?")
    tap(page, "Show the score")
    expect(page.get_by_role("row", name="South").get_by_role("cell")).to_have_text(["+2", "+6", "+8"])


def test_mhing_asks_how_many_play_on_the_first_screen(playing):
    page = playing("mhing")
    tap(page, "6", under="How many play?")
    type_hand(page, "123m456m789m23p55p+4p")
    expect(page.get_by_role("group", name="Who won?").get_by_role("button")).to_have_count(6)


def test_an_option_s_error_is_in_view(playing):
    page = playing("hongkong")
    tap(page, "House options")
    page.get_by_role("spinbutton").last.fill("-5")
    page.get_by_role("switch").last.scroll_into_view_if_needed()
    tap(page, "Done")
    expect(page.get_by_role("alert")).to_be_in_viewport(ratio=1)


def test_the_keyboard_stays_under_the_finger(playing):
    page = playing("taiwan")
    tap(page, "Tap tiles in")
    keys = page.locator(".keyboard").get_by_role("button")
    places = set()
    for key in [0] * 5 + list(range(1, 16)):
        places.add(tuple(keys.first.bounding_box().values()))
        keys.nth(key).click()
    expect(page.get_by_role("alert")).to_be_visible()
    assert places == {tuple(keys.first.bounding_box().values())}


@pytest.mark.parametrize(("path", "size"), [("", PHONE), ("/tv", TELEVISION)])
def test_long_names_leave_the_scoreboard_whole(phone, server, client, path, size):
    client.post("/api/games", json={"name": "Friday", "rules": "sichuan", "players": LONG_NAMES}).raise_for_status()
    elsewhere(kind="kong", player=LONG_NAMES[0], how="added")
    page = phone(f"{server}#/game/Friday{path}", viewport=size)
    expect_totals(page, 3, -1, -1, -1)
    assert page.evaluate(OVERFLOWING) == []
    assert len({seat.bounding_box()["width"] // 2 for seat in page.locator(".seat").all()}) == 1


def test_a_pattern_is_found_however_it_is_spelt(phone, server):
    page = phone(f"{server}#/rules/mcr")
    for typed in ("all honors", "All-Honour", " honours  all", "字一色"):
        page.get_by_role("searchbox").fill(typed)
        expect(page.locator(".pattern h3").first).to_have_text("All honours")


def test_settling_up_says_that_it_leaves_out_starting_points(phone, server, client):
    game = {"name": "Friday", "rules": "sichuan", "players": ["Ann", "Bo", "Cy", "Di"], "starting_points": {"Ann": 50}}
    client.post("/api/games", json=game).raise_for_status()
    page = phone(f"{server}#/game/Friday")
    follow(page, "Standings")
    expect(page.locator(".settle")).to_contain_text("leaves out starting points")


def test_seventeen_tiles_fit_a_small_phone(phone, server):
    page = phone(server, remembered={"rules": "taiwan"}, locale="zh-TW")
    tap(page, "手動選牌")
    for key in (*range(12), 13, 13, 19, 20, 21):
        page.locator(".keyboard").get_by_role("button").nth(key).click()
    tiles, foot = page.locator(".tray .tile"), page.locator(".action-bar")
    expect(foot.get_by_role("group")).to_be_visible()
    last = tiles.nth(16).bounding_box()
    assert last["y"] + last["height"] < foot.bounding_box()["y"]
    foot.get_by_role("button").first.click()
    strip = page.locator(".strip .tile")
    expect(strip).to_have_count(17)
    assert len(set(strip.evaluate_all("tiles => tiles.map(tile => Math.round(tile.getBoundingClientRect().y))"))) == 1
    assert page.evaluate(OVERFLOWING) == []
