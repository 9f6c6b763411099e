"""What a hand needs, with what was assumed about it."""

import pytest
from playwright.sync_api import expect

from tests.app.web.page.playing import follow
from tests.app.web.page.tapping import tap, type_hand


def see_needs(page, hand):
    """A leading ? is how tiles that were tapped in are sent: nobody has said which sets were claimed."""
    type_hand(page, hand)
    tap(page, "See what it needs")


def test_it_is_asked_whose_hand_it_is_where_that_matters(playing):
    page = playing("hongkong")
    see_needs(page, "[333z]123m456p78s99s")
    whose = page.get_by_role("group", name="Whose hand is it?")
    expect(whose.get_by_role("button", pressed=True)).to_have_text("South")
    expect(page.locator(".worth strong")).to_have_text(["No win"] * 2)
    tap(page, "West", under="Whose hand is it?")
    expect(page.locator(".worth")).to_have_text(["3 faanself-draw only"] * 2)
    page.reload()
    expect(whose.get_by_role("button", pressed=True)).to_have_text("West")


def test_in_a_game_it_is_asked_by_name(seated):
    page = seated("hongkong")
    follow(page, "Score a win")
    see_needs(page, "[333z]123m456p78s99s")
    tap(page, "Cy", under="Whose hand is it?")
    expect(page.locator(".worth strong")).to_have_text(["3 faan"] * 2)


@pytest.mark.parametrize(("rules", "worth"), [("mcr", "107 fan"), ("hongkong", "11 faan")])
def test_nine_gates_has_no_value_until_it_is_known_that_no_set_was_claimed(playing, rules, worth):
    page = playing(rules)
    see_needs(page, "?1112345678999p")
    expect(page.locator(".worth")).to_have_text(["It depends on the sets."] * 9)
    tap(page, "None", under="Which sets")
    expect(page.locator(".worth strong").first).to_have_text(worth)


def test_a_changchun_hand_is_told_to_open_first(playing):
    page = playing("changchun")
    see_needs(page, "?234m555p789s11z67p")
    expect(page.get_by_text("the hand must open first")).to_be_visible()
    expect(page.locator(".worth strong")).to_have_count(0)
    tap(page, "None", under="Which sets")
    expect(page.locator(".worth strong")).to_have_text(["No win"] * 3)


def test_marking_one_pung_as_claimed_says_nothing_of_the_other(playing):
    page = playing("mcr")
    type_hand(page, "?777z666z123m456p99s")
    page.locator(".tray").get_by_role("button", name="red dragon").first.click()
    tap(page, "Exposed")
    tap(page, "South", under="Who won?")
    tap(page, "West", under="From whom?")
    expect(page.get_by_role("group", name="Which sets")).to_be_visible()
    expect(page.get_by_role("button", name="Which sets")).to_be_disabled()


def test_discards_whose_waits_cannot_win_are_marked(playing):
    page = playing("hongkong")
    type_hand(page, "[123m]456p789s234s99p")
    tap(page, "South", under="Who won?")
    tap(page, "West", under="From whom?")
    tap(page, "No win: see why")
    rows = page.locator(".waits > li")
    expect(rows).to_have_count(4)
    expect(rows.filter(has_not_text="No win")).to_have_count(0)
    expect(page.locator(".waits")).not_to_contain_text("left")
