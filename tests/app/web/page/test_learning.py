"""Corrections on the page, with the real models on a sample render."""

from dataclasses import replace

import cv2
import pytest
from playwright.sync_api import expect

from tests.app.web.page.tapping import choose_photo, expect_payments, expect_screen, tap
from tests.app.web.serving import serving, wait_until
from tests.made_up_table import torn
from tests.samples import SAMPLES
from tests.vision.made_up import row
from tilesight._sets import find_set, set_names
from tilesight.app.camera.feed import TableFeed
from tilesight.app.web.site import Site

PHOTO = SAMPLES / "waiting.jpg"
SICHUAN = {"rules": "sichuan"}


@pytest.fixture
def checking(phone, server):
    def check(photo=PHOTO):
        page = phone(server, remembered=SICHUAN)
        choose_photo(page, photo)
        expect_screen(page, "Check the tiles")
        return page

    return check


def in_hand(page, name):
    return page.locator(".tray").get_by_role("img", name=name)


def correct(page, wrong, right):
    tap(page, wrong)
    tap(page, "Another tile")
    tap(page, right)
    expect(in_hand(page, right).first).to_be_visible()
    expect(page.get_by_role("button", name="One moment")).to_have_count(0)


def test_a_correction_reaches_its_twin_and_every_phone_and_can_be_undone(checking):
    page = checking()
    correct(page, "5 dots", "9 bamboo")
    correct(page, "9 bamboo", "9 dots")
    expect(page.get_by_role("status")).to_contain_text("Remembered for “our tiles”:1 tile like it changed too.")
    assert find_set("our tiles").names == ("9p",)
    expect(in_hand(page, "9 dots")).to_have_count(2)
    expect(in_hand(checking(), "9 dots")).to_have_count(2)

    page.get_by_role("button", name="Undo").dblclick()
    expect(page.get_by_text("in this hand only")).to_be_visible()
    expect(in_hand(page, "9 dots")).to_have_count(1)
    expect(in_hand(checking(), "5 dots")).to_have_count(2)


def test_a_correction_made_with_the_wrong_set_in_use_moves_to_the_right_one(checking):
    correct(checking(), "1 characters", "1 bamboo")
    page = checking()
    correct(page, "9 characters", "9 bamboo")
    tap(page, "Tiles on the table")
    page.get_by_label("A name for another set").fill("Travel")
    tap(page, "Start this set")
    expect(page.get_by_role("status")).to_contain_text("Remembered for “travel”")
    assert (find_set("our tiles").names, find_set("travel").names) == (("1s",), ("9s",))

    other = checking()
    expect(in_hand(other, "bamboo")).to_have_attribute("alt", "9 bamboo")
    tap(other, "Tiles on the table")
    tap(other, "our tiles")
    expect(in_hand(other, "bamboo")).to_have_attribute("alt", "1 bamboo")


def test_a_mistaken_lesson_is_seen_renamed_and_removed(checking):
    page = checking()
    correct(page, "9 characters", "9 bamboo")
    tap(page, "Back")
    tap(page, "Tiles on the table")
    page.get_by_role("link", name="See what it has learnt").click()
    page.wait_for_function("() => document.querySelector('img.learnt')?.naturalWidth")
    tap(page, "9 bamboo", under="From corrections")
    tap(page, "8 bamboo")
    tap(page, "8 bamboo", under="From corrections")
    tap(page, "Forget this picture")
    expect(page.get_by_text("Nothing yet")).to_be_visible()
    tap(page, "Undo")
    expect(page.locator("img.learnt")).to_have_count(1)
    assert find_set("our tiles").names == ("8s",)


def test_a_doubtful_tile_that_is_confirmed_is_remembered_and_a_clear_one_is_not(checking, photo_of):
    page = checking(photo_of(torn(row("123456789m23455p"), 12, "6p", 0.4)))
    tap(page, "1 characters")
    tap(page, "1 characters")
    page.get_by_role("button", name="All are right").dblclick()
    expect(page.get_by_role("status")).to_contain_text("Remembered")
    assert find_set("our tiles").names == ("4p",)


def test_a_damaged_set_blocks_no_score_and_its_lesson_can_go_to_another(checking, photo_of, client, home):
    client.post("/page/table-set", json={"set": "ours"})
    (home / "sets").mkdir()
    (home / "sets" / "ours.npz").write_bytes(b"damaged")
    page = checking(photo_of(row("123456789m23655p")))
    expect(page.get_by_text("read without your set's lessons")).to_be_visible()
    correct(page, "6 dots", "4 dots")
    expect(page.get_by_role("status")).to_contain_text("not remembered. This taught set's file is damaged")
    tap(page, "South", under="Who won?")
    tap(page, "West", under="From whom?")
    tap(page, "Show the score")
    expect_payments(page, South=1)
    tap(page, "Back")
    expect_screen(page, "The win")
    tap(page, "Back")
    tap(page, "Tiles on the table")
    page.get_by_label("A name for another set").fill("new")
    tap(page, "Start this set")
    expect(page.get_by_role("status")).to_contain_text("Remembered for “new”")
    assert (home / "sets" / "ours.npz").read_bytes() == b"damaged"


def test_a_correction_neither_loses_a_warning_nor_brings_back_one_that_was_answered(checking, photo_of):
    tiles = row("1234m__6789m23455p")
    page = checking(photo_of([*tiles[:-1], replace(tiles[-1], red=True)]))
    correct(page, "2 dots", "1 dots")
    expect(page.get_by_text("may have been missed")).to_be_visible()
    tap(page, "The tiles are right")
    correct(page, "1 dots", "2 dots")
    expect(page.get_by_text("may have been missed")).to_have_count(0)
    expect(in_hand(page, "red five")).to_have_count(1)
    assert set_names() == []


def test_the_table_camera_learns_and_reads_again_at_once(phone, tmp_path):
    still = cv2.imread(str(PHOTO))
    still = cv2.resize(still, (1280, round(still.shape[0] * 640 / still.shape[1]) * 2))
    video = cv2.VideoWriter(str(tmp_path / "table.avi"), cv2.VideoWriter.fourcc(*"MJPG"), 4, still.shape[1::-1])
    for _ in range(240):
        video.write(still)
    video.release()
    feed = TableFeed(tmp_path / "table.avi")
    with serving(Site(table_camera=feed)) as address:
        page = phone(address, remembered=SICHUAN)
        tap(page, "Table camera")
        tap(page, "Score this hand")
        correct(page, "9 characters", "9 bamboo")
        wait_until(lambda: any("9s" in str(laid.reading.hand) for laid in feed.state.hands))
