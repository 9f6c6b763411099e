"""A game that is one package can be played on the page with no other change."""

import pytest
from playwright.sync_api import expect

from tests.app.web.page.playing import enter_win, expect_totals, follow, record, start_game
from tests.app.web.page.tapping import tap
from tests.toy.installing import install_kitty

kitty = pytest.fixture(autouse=True)(install_kitty)


def test_its_own_entry_has_a_form_and_its_pot_is_won(phone, server):
    page = phone(f"{server}#/games")
    start_game(page, "Kitty")
    follow(page, "Side bet")
    tap(page, "Ann")
    page.get_by_label("Points").fill("2")
    page.get_by_label("Doubled").check()
    record(page)
    expect_totals(page, -4, 0, 0, 0)
    follow(page, "Drawn hand")
    record(page)
    enter_win(page, "123m456m789m23p55p+4p", "Bo", "Cy")
    record(page)
    expect_totals(page, -4, 5, -1, 0)
    expect(page.locator(".latest")).to_contain_text("Bo won on Cy's discard")
