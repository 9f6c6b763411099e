from playwright.sync_api import expect

from tests.app.web.page.playing import enter_win, expect_totals, follow, record
from tests.app.web.page.tapping import tap


def open_dice(page):
    tap(page, "More")
    follow(page, "Dice")


def test_taiwanese_winds_follow_the_dice(seated):
    page = seated("taiwan")
    open_dice(page)
    page.get_by_role("button", name="7", exact=True).click()
    expect(page.locator(".ruling")).to_contain_text("Cy's wall, after 7 stacks")
    follow(page, "Record: Broken wall")
    record(page)
    expect(page.locator(".seat", has=page.get_by_role("img", name="east")).locator(".name")).to_have_text("Cy")
    enter_win(page, "[444z]123m456m789p23s55s+4s", "Bo", "Di")
    record(page)
    expect_totals(page, 0, 40, 0, -40)


def test_the_dice_that_are_drawn_find_the_new_treasure(seated):
    page = seated("changchun")
    open_dice(page)
    tap(page, "A new treasure")
    tap(page, "Roll the dice")
    expect(page.locator(".die")).to_have_count(2)
    expect(page.locator(".ruling")).to_contain_text(f"is tile {page.locator('.pip').count()},")
