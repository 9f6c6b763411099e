"""Riichi on the page, for four and for three."""

from playwright.sync_api import expect

from tests.app.web.page.playing import enter_win, expect_totals, follow, record, start_game
from tests.app.web.page.tapping import choose_photo, expect_payments, tap, type_hand
from tests.app.web.serving import TELEVISION
from tests.vision.made_up import row

PINFU = "123m456p789s23s99p+4s"


def indicate(page, fact, tile):
    tap(page, "Add a tile", under=fact)
    tap(page, tile)


def test_a_tap_declares_and_the_big_screen_follows(seated, phone, server):
    page = seated("riichi")
    screen = phone(f"{server}#/game/Friday/tv", viewport=TELEVISION)
    page.get_by_role("button", name="Riichi: Bo").dblclick()
    expect_totals(screen, 25000, 24000, 25000, 25000)
    expect(screen.locator(".counters li")).to_have_text(["East 1", "0 honba", "1 riichi stick"])
    expect(screen.locator(".seat").nth(1)).to_contain_text("1000 behind Di")
    expect(screen.locator(".seat").nth(1).locator(".mark")).to_have_text("Riichi")
    expect(page.get_by_role("button", name="Riichi: Bo")).to_be_disabled()

    enter_win(page, PINFU, "Bo", "Cy")
    expect(page.get_by_role("button", name="Dora indicators?")).to_be_disabled()
    indicate(page, "Dora indicators?", "3 dots")
    tap(page, "None", under="Ura dora")
    expect(page.get_by_role("row", name="Closed hand on a discard (門前加符 menzen kafu) 10")).to_be_visible()
    record(page)
    expect_totals(screen, 25000, 28900, 21100, 25000)
    expect(screen.locator(".seat .gap")).to_have_text(
        ["3900 behind Bo", "3900 ahead", "3900 behind Di", "Level with Ann"]
    )


def test_a_photo_with_its_indicator_and_without_the_discard_that_won(phone, server, photo_of):
    page = phone(server, remembered={"rules": "riichi"})
    choose_photo(page, photo_of(row("234m567p56s11p__>777z") + row("xx6zxxxx", 300, 500)))
    tap(page, "4 bamboo", under="still in the pool")
    tap(page, "South", under="Who won?")
    tap(page, "West", under="From whom?")
    tap(page, "As in the photo")
    tap(page, "Show the score")
    expect(page.locator(".banner")).to_contain_text("30 fu")
    expect_payments(page, South=7700, West=-7700)


def test_three_play_to_the_results(phone, server):
    page = phone(f"{server}#/games")
    start_game(page, "Riichi", ("Ann", "Bo", "Cy"))
    follow(page, "Score a win")
    type_hand(page, "[555z][666z]77z123p99s+7z")
    tap(page, "Ann", under="Who won?")
    tap(page, "Cy", under="From whom?")
    record(page)
    expect_totals(page, 83000, 35000, -13000)
    expect(page.locator(".seat .gap")).to_have_text(["Result +78", "Result −5", "Result −73"])
