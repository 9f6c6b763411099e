"""Nothing typed, tapped or photographed is lost by a double tap, Back, a reload or another phone's entry."""

import pytest
from playwright.sync_api import expect

from tests.app.web.page.playing import draft_cy_s_kong, elsewhere, enter_win, expect_totals, follow, record
from tests.app.web.page.tapping import choose_photo, expect_payments, expect_screen, tap, type_hand
from tests.vision.made_up import row

PLAIN = "123m456m789m23p55p+4p"


def tap_twice(page, name):
    """The second tap comes once the first has brought up another screen, as a finger's does."""
    button = page.get_by_role("button", name=name)
    expect(button).to_be_enabled()
    button.hover()
    box = button.bounding_box()
    spot = box["x"] + box["width"] * 0.75, box["y"] + box["height"] / 2
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 5"))
    page.touchscreen.tap(*spot)
    page.clock.run_for(200)
    expect(button).to_have_count(0)
    page.touchscreen.tap(*spot)
    page.clock.resume()


def test_a_double_tap_on_show_the_score_shows_the_score(playing):
    page = playing("sichuan")
    type_hand(page, PLAIN)
    tap(page, "South", under="Who won?")
    tap(page, "West", under="From whom?")
    tap_twice(page, "Show the score")
    expect_payments(page, South=1, West=-1)
    tap(page, "Another hand")
    tap(page, "Open the last hand again")
    expect(page.locator(".tray .tile")).to_have_count(14)


def test_back_closes_a_tile_s_sheet_and_a_reload_keeps_the_corrected_photo(playing, photo_of):
    page = playing("sichuan")
    choose_photo(page, photo_of(row("123456789m23655p")))
    tap(page, "6 dots")
    tap(page, "Another tile")
    page.go_back()
    expect(page.get_by_role("dialog")).to_have_count(1)
    page.go_back()
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect_screen(page, "Check the tiles")
    tap(page, "6 dots")
    tap(page, "Another tile")
    tap(page, "4 dots")
    tap(page, "South", under="Who won?")
    tap(page, "West", under="From whom?")
    page.reload()
    tap(page, "Show the score")
    page.reload()
    expect_payments(page, South=1, West=-1)
    for title in ("The win", "Check the tiles"):
        page.go_back()
        expect_screen(page, title)
    expect(page.locator(".photo .outline")).to_have_count(14)


@pytest.mark.parametrize("leave", ["reload", "go_back"])
def test_tiles_that_were_tapped_in_are_still_there(playing, leave):
    page = playing("sichuan")
    tap(page, "Tap tiles in")
    for name in ("1 dots", "1 dots", "2 bamboo"):
        page.locator(".keyboard").get_by_role("button", name=name).click()
    getattr(page, leave)()
    if leave == "go_back":
        tap(page, "Go on with this hand")
    expect(page.locator(".tray .tile")).to_have_count(3)


def test_a_win_in_a_game_outlasts_a_reload_and_another_phone_s_kong(seated):
    page = seated("sichuan")
    enter_win(page, PLAIN, "Bo", "Cy")
    elsewhere(kind="kong", player="Di", how="added")
    page.reload()
    record(page)
    expect_totals(page, -1, 0, -2, 3)


def test_a_whole_hand_outlasts_another_phone_s_entry(seated):
    page = seated("sichuan")
    draft_cy_s_kong(page)
    tap(page, "Back")
    elsewhere(kind="kong", player="Di", how="concealed")
    expect_totals(page, -2, -2, -2, 6)
    follow(page, "Whole hand")
    expect(page.get_by_role("alert")).to_contain_text("Di made a concealed kong")
    tap(page, "Mine is something else")
    record(page, "Record the hand")
    expect_totals(page, -3, -3, 1, 5)


def test_a_whole_hand_can_join_the_hand_that_another_phone_ended(seated):
    page = seated("sichuan")
    draft_cy_s_kong(page)
    elsewhere(kind="draw")
    page.reload()
    expect(page.locator(".drafted")).to_have_count(1)
    tap(page, "Add mine to hand 1")
    record(page, "Record the hand")
    expect_totals(page, -1, -1, 3, -1)


def test_a_new_game_s_names_and_options_outlast_back_and_a_reload(phone, server):
    page = phone(f"{server}#/games/new")
    tap(page, "Sichuan")
    page.get_by_role("textbox", name="Player 1").fill("Ann")
    page.get_by_label("Name of this game").fill("Friday")
    page.reload()
    expect(page.get_by_label("Name of this game")).to_have_value("Friday")
    page.go_back()
    tap(page, "Hong Kong")
    expect(page.get_by_role("textbox", name="Player 1")).to_have_value("Ann")
