from playwright.sync_api import expect

from tests.app.web.page.playing import follow
from tests.app.web.page.tapping import expect_screen
from tests.app.web.page.test_reference import FAULTS


def test_every_game_is_taught_with_tiles(phone, server, client):
    page = phone(f"{server}#/rules")
    for game in client.get("/api/rules").json()["rules"]:
        page.goto(f"{server}#/rules/{game['id']}/guide")
        expect_screen(page, f"How to play {game['name']}")
        assert page.locator("section", has_text="For example").locator(".tile").count() >= 14
        assert page.evaluate(FAULTS) == []


def test_the_sheet_has_what_this_table_plays_and_no_more(phone, server, client):
    options = {"point_table": "banded", "values.all_pungs": 4, "bonuses.Lucky hat": 1}
    client.post("/api/house-rules", json={"name": "ours", "rules": "hongkong", "options": options}).raise_for_status()
    page = phone(f"{server}#/rules/ours")
    follow(page, "How to play")
    expect(page.get_by_role("button", name="Print")).to_be_visible()
    page.emulate_media(media="print")
    expect(page.get_by_role("navigation")).to_be_hidden()
    expect(page.get_by_role("heading", name="Points")).to_have_text(["Points · Banded"])
    printed = page.locator(".on-paper").inner_text()
    assert "All Pungs (4)" in printed
    assert "Lucky hat" in printed
    assert "Seven Pairs" not in printed
