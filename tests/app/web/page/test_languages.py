import pytest
from playwright.sync_api import expect

from tests.app.cli.test_languages import RELEASED_GAME
from tests.app.web.page.tapping import expect_screen


@pytest.mark.parametrize(("locale", "tag", "title"), [("zh-HK", "zh-Hant", "規則"), ("zh-CN", "zh-Hans", "规则")])
def test_the_browser_s_language_is_used_until_another_is_chosen(phone, server, locale, tag, title):
    page = phone(f"{server}#/rules", locale=locale)
    expect_screen(page, title)
    expect(page.locator("html")).to_have_attribute("lang", tag)
    page.get_by_role("banner").get_by_role("combobox").select_option(label="English")
    expect_screen(page, "Rules")
    page.reload()
    expect_screen(page, "Rules")


def test_the_rules_draw_tiles_and_name_options(phone, server):
    page = phone(f"{server}#/rules/hongkong", locale="zh-TW")
    expect(page.get_by_role("heading", name="對對糊")).to_be_visible()
    expect(page.locator(".pattern", has_text="八仙過海").locator(".term")).to_have_text("花糊：開")
    expect(page.locator(".pattern p").get_by_role("img", name="梅")).to_have_count(1)
    page.get_by_role("searchbox").fill("十八羅漢")
    expect(page.locator(".pattern")).to_have_count(1)


def test_a_game_of_the_release_shows_in_traditional_chinese_with_names_as_typed(phone, server, client):
    client.post("/api/game-files", content=RELEASED_GAME.read_bytes()).raise_for_status()
    win = {"kind": "win", "winner": "杠", "self_draw": True, "hand": "123m456m789m23m55m+4m"}
    client.post("/api/games/发财局/actions", json={"do": "record", "entry": win, "expect": 3}).raise_for_status()
    page = phone(f"{server}#/game/发财局/history", locale="zh-MO")
    expect(page.locator("main")).to_contain_text("杠 胡牌，自摸")
    for line in ("发财 點槓發財，杠 放槓", "发财 胡牌，台 放槍", "調整分數：点炮后发红包, 和牌 and 台费", "三元牌"):
        expect(page.locator("main")).to_contain_text(line)
    assert "發財" in client.get("/api/games/发财局/export?format=csv&language=zh-Hant").text
