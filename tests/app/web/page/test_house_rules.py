"""Making house rules on the page, and playing by them."""

import re
import tomllib

import pytest
from playwright.sync_api import expect

from tests.app.web.page.playing import enter_win, expect_totals, follow, record, start_game
from tests.app.web.page.tapping import expect_payments, expect_screen, tap, type_hand
from tests.app.web.page.test_reference import FAULTS

FAMILY = """# As Grandma taught us
rules = "sichuan"

[options]
cap = 3  # never more
"""


@pytest.fixture
def family(home):
    (home / "rules").mkdir(parents=True)
    (path := home / "rules" / "family.toml").write_text(FAMILY)
    return path


def unfold(page, title):
    page.locator("summary", has_text=title).click()


def box(page, name):
    return page.get_by_role("textbox", name=re.compile(f"^{name}"))


def add_pattern(page, name, value):
    unfold(page, "Your own patterns")
    tap(page, "Add a pattern")
    page.keyboard.type(f"{name}\n{value}")


def save(page, name):
    box(page, "Name of these rules").fill(name)
    tap(page, "Save")
    expect(page.get_by_role("link", name="Edit house rules")).to_be_visible()


def saved(home, name):
    return tomllib.loads((home / "rules" / f"{name}.toml").read_text("utf-8"))


def test_an_owner_enters_red_mahjongs_table_and_plays_by_it(phone, server, home):
    page = phone(f"{server}#/rules/red")
    follow(page, "Make house rules")
    unfold(page, "Pattern values")
    box(page, "All Chows").fill("2")
    page.keyboard.type("\n0")
    unfold(page, "Points for credits")
    tap(page, "Start empty")
    box(page, "Points, row 1").fill("2")
    for row, (credits, points) in enumerate([("3", "10"), ("３", "40")], 2):
        tap(page, "Add a row")
        box(page, f"credits, row {row}").fill(credits)
        box(page, f"Points, row {row}").fill(points)
    add_pattern(page, "Grandma's 手", 3)
    tap(page, "Save")
    expect(box(page, "credits, row 3")).to_have_accessible_description(re.compile("keep one row for a total of 3"))
    expect(box(page, "credits, row 3")).to_be_focused()
    page.keyboard.press("ControlOrMeta+a")
    page.keyboard.type("5")
    page.reload()
    save(page, "Our Red")
    assert saved(home, "Our Red") == {
        "format": 1,
        "rules": "red",
        "values": {"all_chows": 2, "honour_pung": 0},
        "tables": {"points": {"0": 2, "3": 10, "5": 40}},
        "bonuses": {"Grandma's 手": 3},
    }

    page.goto(f"{server}#/game")
    start_game(page, "Our Red")
    enter_win(page, "123m567p234s67s99m+8s", "Bo", "Cy")
    tap(page, "Grandma's 手")
    record(page)
    expect_totals(page, 0, 40, 0, 0)


def test_jinzhous_classes_are_tried_on_a_hand_before_saving(phone, server, home):
    page = phone(f"{server}#/rules/jinzhou/edit")
    unfold(page, "Options and limits")
    page.get_by_role("combobox", name="Single wait").select_option(label="3")
    unfold(page, "Pattern values")
    box(page, "Class 3").fill("10")
    expect(box(page, "Single wait")).to_have_attribute("placeholder", "10")
    tap(page, "Try a hand")
    type_hand(page, "[999m]123p456s77z46p+5p")
    tap(page, "South", under="Who won?")
    tap(page, "West", under="From whom?")
    tap(page, "Show the score")
    expect_payments(page, South=50, West=-50)
    follow(page, "Back to the house rules")
    save(page, "锦州老家")
    rules = saved(home, "锦州老家")
    assert (rules["options"]["classes"]["single_wait"], rules["values"]) == (3, {"class_3": 10})


def test_every_game_can_be_edited(phone, server, client, home):
    page = phone(f"{server}#/rules")
    for game in client.get("/api/rules").json()["rules"]:
        page.goto(f"{server}#/rules/{game['id']}/edit")
        expect_screen(page, f"House rules for {game['name']}")
        assert page.evaluate(FAULTS) == []
        unfold(page, "Pattern values")
        page.locator("details[open] input").first.fill("77")
        save(page, f"our {game['id']}")
        first = client.get(f"/api/rules/{game['id']}").json()["patterns"][0]["id"]
        assert saved(home, f"our {game['id']}") == {"format": 1, "rules": game["id"], "values": {first: 77}}


def test_a_change_that_the_options_leave_without_effect_says_so(phone, server):
    page = phone(f"{server}#/rules/hongkong/edit")
    unfold(page, "Pattern values")
    box(page, "Seven Pairs").fill("6")
    expect(page.locator(".idle:visible")).to_have_text([re.compile("Seven Pairs is not"), *[re.compile("Not the")] * 2])
    unfold(page, "Options and limits")
    page.get_by_role("switch", name="Seven pairs").check()
    expect(page.locator(".idle:visible")).to_have_count(2)


def test_two_phones_edit_one_file_and_its_comments_stay(phone, server, family):
    first, second = phone(f"{server}#/rules/family/edit"), phone(f"{server}#/rules/family/edit")
    for page, cap in ((first, "4"), (second, "-5")):
        unfold(page, "Options and limits")
        box(page, "Cap").fill(cap)
    save(first, "family")
    expect(box(second, "Cap")).to_have_accessible_description(re.compile("cannot be used"))
    box(second, "Cap").fill("5")
    tap(second, "Save")
    expect(second.get_by_role("dialog")).to_contain_text("Someone has changed family")
    assert family.read_text() == FAMILY.replace("3", "4")
    tap(second, "Replace")
    follow(second, "Edit house rules")
    assert family.read_text() == FAMILY.replace("3", "5")
    tap(second, "Delete these house rules")
    tap(second, "Delete")
    expect_screen(second, "Rules")
    assert not family.exists()
