"""Many saved photos on the page."""

import csv

import pytest
from playwright.sync_api import expect

from tests.app.web.page.tapping import expect_screen, tap
from tests.made_up_table import told_recogniser, torn
from tests.vision.made_up import row
from tilesight.vision.recogniser import Sight

WIN = row("123m456m789m23p55p_4p")
SIGHTS = {"won.jpg": WIN, "lost.jpg": row("123m456m789p23s55s_4s"), "=doubt.jpg": torn(WIN, 1, "4m", 0.4)}


@pytest.fixture
def photos(monkeypatch, tmp_path):
    recogniser = told_recogniser(monkeypatch)
    paths = [recogniser.photograph(tiles, tmp_path / name) for name, tiles in SIGHTS.items()]
    in_turn = iter(SIGHTS.values())  # and from then on the last
    recogniser.see = lambda pixels, taught=None: Sight(tuple(next(in_turn, recogniser.tiles)))
    (tmp_path / "notes.jpg").write_text("no picture")
    return [*paths, tmp_path / "notes.jpg"]


def choose(page, button, paths):
    with page.expect_file_chooser() as chooser:
        tap(page, button)
    chooser.value.set_files(paths)


def saved_rows(page):
    with page.expect_download() as download:
        tap(page, "Save as a spreadsheet")
    with open(download.value.path(), encoding="utf-8-sig", newline="") as file:
        return [(each["Input"], each["Result"], each["Winner"]) for each in csv.DictReader(file)]


def test_doubtful_photos_come_first_can_be_checked_and_go_into_a_spreadsheet(phone, server, photos):
    page = phone(server, remembered={"rules": "sichuan"})
    page.get_by_role("link", name="Many photos at once").click()
    choose(page, "Choose photos", photos)
    names, badges = page.locator(".scored strong"), page.locator(".scored .badge")
    expect(names).to_have_text(["=doubt.jpg", "notes.jpg", "lost.jpg", "won.jpg"])
    expect(badges).to_have_text(["not sure", "not read", "did not win", "0 fan"])

    tap(page, "=doubt.jpg")
    tap(page, "All are right")
    tap(page, "West", under="Who won?")
    page.reload()
    tap(page, "East", under="From whom?")
    tap(page, "Keep this result")
    expect_screen(page, "Many photos at once")
    page.reload()
    expect(names).to_have_text(["notes.jpg", "lost.jpg", "won.jpg", "=doubt.jpg"])
    assert saved_rows(page) == [
        ("won.jpg", "won", "South"),
        ("lost.jpg", "did not win", ""),
        ("'=doubt.jpg", "won", "West"),
        ("notes.jpg", "not read", ""),
    ]
    tap(page, "Start again")
    tap(page, "Start again")
    expect(page.get_by_role("button", name="Choose photos")).to_be_visible()


def test_reading_goes_on_after_the_server_was_away_and_a_huge_file_is_left_out(phone, server, photos, tmp_path):
    with (tmp_path / "film.jpg").open("wb") as huge:
        huge.truncate(80_000_001)
    page = phone(f"{server}#/photos", remembered={"rules": "sichuan"})
    page.route("**/many-hands/photos?*", lambda route: route.abort(), times=1)
    choose(page, "Choose photos", [photos[0], tmp_path / "film.jpg"])
    expect(page.get_by_text("Left out: film.jpg")).to_be_visible()
    expect(page.get_by_role("button", name="Save as a spreadsheet")).to_be_disabled()
    tap(page, "Try again")
    assert saved_rows(page) == [("won.jpg", "won", "South")]
