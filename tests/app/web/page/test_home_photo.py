"""A stranger's indexed set, from the photo to the payment. The photo's row lacks only its pair."""

import pytest
from playwright.sync_api import expect

from tests.app.web.page.tapping import choose_photo, expect_payments, expect_screen, tap
from tilesight import score
from training.evaluation.layouts import DATA

PHOTO = DATA / "check/homes/indexed01.jpg"
pytestmark = pytest.mark.skipif(not PHOTO.is_file(), reason="the photos in ../shared/data are not here")


def test_the_library_and_the_page_pay_the_same_seven_faan(phone, server):
    verdict = score(PHOTO, "hongkong", add="77z", melds="", win_tile="7z", discarder="W")
    assert verdict.payments == {"E": -48, "S": 192, "W": -96, "N": -48}

    page = phone(server, remembered={"rules": "hongkong"})
    choose_photo(page, PHOTO)
    expect_screen(page, "Check the tiles")
    for count in (1, 2):
        tap(page, "Add a tile")
        tap(page, "red dragon")
        expect(page.locator(".tray").get_by_role("img", name="red dragon")).to_have_count(count)
    tap(page, "The tiles are right")  # the row runs to the edge of the photo
    tap(page, "South", under="Who won?")
    tap(page, "West", under="From whom?")
    tap(page, "None", under="Which sets")
    tap(page, "Show the score")
    expect_payments(page, East=-48, South=192, West=-96, North=-48)
