"""A win's photo in the history, and the backup that carries it."""

from playwright.sync_api import expect

from tests.app.web.page.playing import enter_win, expect_totals, follow, record
from tests.app.web.page.tapping import choose_photo, tap
from tests.vision.made_up import row
from tilesight.app.services.backup import archive


def photograph_win(page, photo):
    follow(page, "Score a win")
    choose_photo(page, photo)
    tap(page, "Bo", under="Who won?")
    tap(page, "Cy", under="From whom?")


def expect_photos(page, count):
    expect(page.locator(".pictured").first).to_be_visible()
    expect(page.locator(".thumbnail")).to_have_count(count)
    page.wait_for_function("() => [...document.querySelectorAll('.thumbnail')].every((each) => each.naturalWidth)")


def test_a_photo_stays_with_its_own_win_through_a_reload(seated, photo_of, phone, server, home):
    page = seated("sichuan")
    photograph_win(page, photo_of(row("123456789m23455p")))
    page.reload()
    with page.expect_response("**/game-photos/Friday/1*"):
        record(page)
    enter_win(page, "123m456m789m23s55s+4s", "Di", "Ann")
    record(page)

    other = phone(f"{server}#/game/Friday/history")
    expect_photos(other, 1)
    other.locator(".pictured", has=other.locator(".thumbnail"), has_text="Bo won").click()
    tap(other, "Remove the photo")
    expect(other.get_by_role("dialog")).to_have_count(2)
    tap(other, "Remove the photo")
    expect_photos(other, 0)
    assert not list(home.glob("photos/*/*"))


def test_a_deleted_game_comes_back_from_a_backup_with_its_photo(seated, photo_of, server, client, tmp_path):
    page = seated("sichuan")
    photograph_win(page, photo := photo_of(row("123456789m23455p")))
    with page.expect_response("**/game-photos/Friday/1*"):
        record(page)
    page.goto(f"{server}#/more")
    follow(page, "Backup")
    with page.expect_download() as download:
        follow(page, "Save everything")
    download.value.save_as(backup := tmp_path / download.value.suggested_filename)
    client.delete("/api/games/Friday").raise_for_status()

    for file, words in ((photo, "not a Tilesight backup"), (backup, "Games: 1. Photos: 1."), (backup, "Already here")):
        with page.expect_file_chooser() as chooser:
            tap(page, "Restore a backup")
        chooser.value.set_files(file)
        expect(page.get_by_text(words)).to_be_visible()
    page.goto(f"{server}#/game/Friday")
    expect_totals(page, 0, 1, -1, 0)
    follow(page, "History")
    expect_photos(page, 1)


def test_a_backup_that_is_too_large_is_never_sent(phone, server, monkeypatch):
    monkeypatch.setattr(archive, "LARGEST_BACKUP", 10)
    page, sent = phone(f"{server}#/more/backup"), []
    page.on("request", lambda request: sent.append(request.url))
    page.locator("input[type=file]").set_input_files({"name": "big.zip", "mimeType": "", "buffer": b"PK" + bytes(9)})
    expect(page.get_by_text("A backup holds at most")).to_be_visible()
    assert f"{server}api/backup" not in sent
