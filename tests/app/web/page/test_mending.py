"""Wins that were misentered, forgotten or refused: each can be put right on the page."""

from playwright.sync_api import expect

from tests.app.web.page.playing import answer, elsewhere, expect_totals, follow, record
from tests.app.web.page.tapping import tap, type_hand

PLAIN = "123m456m789m23p55p+4p"


def expect_after(page, totals):
    expect(page.locator(".after").last).to_have_text(f"Totals{totals}")


def test_a_win_is_changed_into_one_on_a_shared_discard(seated):
    page = seated("sichuan")
    elsewhere(kind="win", winner="Bo", total=0, **{"from": "Cy"})
    elsewhere(kind="win", winner="Di", total=1, **{"from": "Ann"})
    elsewhere(kind="draw")
    follow(page, "History")
    tap(page, "Di won")
    follow(page, "Correct")
    page.get_by_role("switch", name="Same discard").check()
    tap(page, "Cy", under="From whom?")
    record(page, "Save the correction")
    expect_after(page, "Ann 0Bo 1Cy −3Di 2")
    tap(page, "Back")
    expect(page.locator(".seat", has_text="Dealer")).to_contain_text("Cy")


def test_a_drawn_hand_is_given_a_winner(seated):
    page = seated("sichuan")
    elsewhere(kind="draw", hands=dict.fromkeys(("Ann", "Bo", "Cy", "Di"), "not_ready"))
    follow(page, "History")
    page.locator(".past .list-row").click()
    follow(page, "Correct")
    follow(page, "Somebody won this hand")
    type_hand(page, PLAIN)
    tap(page, "Bo", under="Who won?")
    tap(page, "Cy", under="From whom?")
    record(page)
    expect_after(page, "Ann 0Bo 1Cy −1Di 0")


def test_a_forgotten_win_is_added_before_its_discarder_left(seated):
    page = seated("sichuan")
    elsewhere(kind="win", winner="Bo", total=0, **{"from": "Cy"})
    elsewhere(kind="draw")
    follow(page, "History")
    tap(page, "Add to hand 1")
    page.get_by_role("link", name="Win", exact=True).click()
    type_hand(page, PLAIN)
    tap(page, "Di", under="Who won?")
    tap(page, "Bo", under="From whom?")
    record(page)
    expect_after(page, "Ann 0Bo 0Cy −1Di 1")
    expect(page.locator(".past .entry strong").first).to_contain_text("Di won")


def test_a_second_win_without_tiles_is_asked_about_the_same_discard(seated):
    page = seated("sichuan")
    elsewhere(kind="win", winner="Bo", total=0, **{"from": "Cy"})
    expect_totals(page, 0, 1, -1, 0)
    follow(page, "Score a win")
    tap(page, "Win without tiles")
    answer(page, "Di", "Cy")
    page.get_by_label("Total").fill("1")
    expect(page.locator(".action-bar button")).to_be_disabled()
    tap(page, "The same one", under="same discard")
    record(page)
    elsewhere(kind="draw")
    expect_totals(page, 0, 1, -3, 2)
    expect(page.locator(".seat", has_text="Dealer")).to_contain_text("Cy")


def test_a_jinzhou_total_past_the_limit_can_be_overruled(seated):
    page = seated("jinzhou")
    follow(page, "Score a win")
    tap(page, "Win without tiles")
    answer(page, "Bo", "Cy")
    page.get_by_label("Total").fill("64")
    expect(page.get_by_role("alert")).to_be_in_viewport()
    tap(page, "The table allows the win")
    record(page)
    expect(page.locator(".latest")).to_contain_text("the table's own ruling")
    expect(page.locator(".latest")).to_contain_text("64")
