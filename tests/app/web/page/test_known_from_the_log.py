"""What a game's log knows about a win, and what it must ask."""

import pytest
from playwright.sync_api import expect

from tests.app.web.page.playing import answer, elsewhere, enter_win, expect_totals, follow, record
from tests.app.web.page.tapping import tap


@pytest.mark.parametrize("hand", ["[777z]123m456p99s46s+2p", "[777z]123m2456p99s46s"])
def test_a_drawn_treasure_is_the_drawer_s_win(seated, hand):
    page = seated("changchun")
    elsewhere(kind="ready", player="Bo")
    elsewhere(kind="treasure", tile="2p")
    expect(page.locator(".latest .entry")).to_have_count(2)
    expect(page.locator(".seat", has_text="Ready")).to_contain_text("Bo")
    enter_win(page, hand, "Bo", "Self-drawn")
    record(page)
    expect_totals(page, -16, 32, -8, -8)


def test_a_winner_with_no_declaration_on_record_is_asked_about_it(seated):
    page = seated("changchun")
    enter_win(page, "[777z]123m456p99s78s+9s", "Bo", "Cy")
    expect(page.locator(".open-question")).to_contain_text("No declaration is on record")
    expect(page.locator(".action-bar button")).to_be_disabled()
    tap(page, "All that the hand has")
    record(page)
    expect(page.locator(".latest")).to_contain_text("Bo won")


def test_so_is_one_without_tiles(seated):
    page = seated("changchun")
    follow(page, "Score a win")
    tap(page, "Win without tiles")
    answer(page, "Bo", "Cy")
    page.get_by_label("Total").fill("1")
    tap(page, "Yes", under="No declaration is on record")
    record(page)
    expect(page.locator(".latest")).to_contain_text("Bo won")


def test_the_player_who_fed_the_last_dragon_pays_for_all(seated):
    page = seated("hongkong")
    enter_win(page, "[555z][666z][777z]123m9m+9m", "Bo", "Self-drawn")
    tap(page, "Liable player")
    tap(page, "Di")
    tap(page, "Done")
    record(page)
    expect(page.locator(".seat .score")).to_have_text(["0", "2304", "0", "−2304"])
