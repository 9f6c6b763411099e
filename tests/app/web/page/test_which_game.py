"""Which game the Game tab and the big screen show."""

from playwright.sync_api import expect

from tests.app.cli.test_languages import RELEASED_GAME
from tests.app.web.page.playing import PLAYERS, elsewhere, expect_totals, follow
from tests.app.web.page.tapping import expect_screen
from tests.app.web.serving import TELEVISION


def test_an_imported_game_keeps_its_date_and_moves_nobody(seated, phone, server, client):
    page = seated("sichuan")
    elsewhere(kind="kong", player="Di", how="added")
    television = phone(f"{server}#/game/Friday/tv", viewport=TELEVISION)
    old = RELEASED_GAME.read_text("utf-8").replace('"2026-', '"2021-')
    client.post("/api/game-files", content=old.encode()).raise_for_status()
    television.reload()
    expect_totals(television, -1, -1, -1, 3)
    for each in (page, phone(f"{server}#/rules")):
        follow(each, "Game")
        expect_screen(each, "Friday")
    page.goto(f"{server}#/games")
    expect(page.get_by_role("link", name="发财局")).to_contain_text("2021")


def test_every_screen_goes_on_to_a_new_game(seated, phone, server, client):
    page = seated("sichuan")
    television = phone(f"{server}#/game/Friday/tv", viewport=TELEVISION)
    expect_screen(television, "Friday")
    client.post("/api/games", json={"name": "Later", "rules": "red", "players": PLAYERS})
    expect_screen(television, "Later")
    expect(page.get_by_role("link", name="The table is now playing Later")).to_be_visible()
    page.get_by_role("banner").get_by_role("link", name="Game").click()
    expect_screen(page, "Later")
