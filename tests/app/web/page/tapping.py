"""Doing on the page what a player does, by the names that a screen reader would say."""

from playwright.sync_api import expect


def tap(page, name, under=None):
    # Looked up afresh while waiting, since a sheet may be about to open or close.
    area = page.locator("dialog[open], body:not(:has(dialog[open]))").last
    if under:
        area = area.get_by_role("group", name=under)
    area.get_by_role("button", name=name).first.click()


def expect_screen(page, title):
    expect(page.get_by_role("heading", level=1)).to_have_text(title)


def type_hand(page, hand):
    tap(page, "Tap tiles in")
    tap(page, "Type the hand instead")
    page.get_by_label("The hand, as text").fill(hand)
    page.keyboard.press("Enter")
    expect(page.get_by_role("dialog")).to_have_count(0)


def choose_photo(page, path):
    with page.expect_file_chooser() as chooser:
        tap(page, "Choose a photo")
    chooser.value.set_files(path)


def expect_payments(page, **points):
    for name, amount in points.items():
        expect(page.get_by_role("row", name=name).get_by_role("cell").first).to_have_text(
            f"{amount:+}".replace("-", "−") if amount else "0"
        )
