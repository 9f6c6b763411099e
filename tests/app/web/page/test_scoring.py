from dataclasses import replace

import pytest
from playwright.sync_api import expect

from tests.app.web.page.tapping import choose_photo, expect_payments, expect_screen, tap, type_hand
from tests.made_up_table import torn
from tests.vision.made_up import row


def finish(page, winner, source):
    tap(page, winner, under="Who won?")
    tap(page, source, under="From whom?")
    tap(page, "Show the score")


def test_a_newcomer_scores_a_photo_in_three_taps(phone, server, photo_of):
    page = phone(server)
    tap(page, "Sichuan")
    choose_photo(page, photo_of(row("123456789m23455p")))
    expect(page.locator(".photo .outline")).to_have_count(14)
    finish(page, "South", "West")
    expect_payments(page, East=0, South=1, West=-1, North=0)


def test_five_taps_are_enough_when_sets_and_winning_tile_both_matter(playing, photo_of):
    page = playing("changchun")
    choose_photo(page, photo_of(row("777z123m456p45699s")))
    tap(page, "South", under="Who won?")
    tap(page, "West", under="From whom?")
    tap(page, "red dragon", under="Which sets")
    expect(page.get_by_role("button", name="Which tile won?")).to_be_disabled()
    tap(page, "5 bamboo", under="Which tile won?")
    expect(page.get_by_role("button", name="All that the hand has")).to_have_attribute("aria-pressed", "true")
    tap(page, "Show the score")
    expect_payments(page, South=10, West=-10)

    page.go_back()
    tap(page, "A plain win")
    tap(page, "Show the score")
    expect_payments(page, South=5, West=-5)


def test_no_score_is_offered_while_a_doubt_stands(playing, photo_of):
    page = playing("sichuan")
    choose_photo(page, photo_of(torn(row("123456789m23655p"), 12, "4p", 0.4)))
    expect(page.get_by_role("button", name="Check 1 tile")).to_be_visible()
    expect(page.get_by_role("group", name="Who won?")).to_have_count(0)
    tap(page, "6 dots doubtful")
    tap(page, "4 dots")
    finish(page, "South", "Self-drawn")
    expect_payments(page, South=6)


def test_a_face_down_kong_is_named_once(playing, photo_of):
    page = playing("sichuan")
    choose_photo(page, photo_of(row("xxxx__456789m23455p")))
    tap(page, "Check 4 tiles")
    tap(page, "Another tile")
    tap(page, "1 characters")
    expect(page.get_by_role("group", name="Concealed kong").get_by_role("img", name="1 characters")).to_have_count(4)
    finish(page, "South", "West")
    expect_payments(page, South=2)


def test_a_tile_that_may_have_been_missed_holds_the_score_back(playing, photo_of):
    page = playing("sichuan")
    choose_photo(page, photo_of(row("1234m__6789m23455p")))
    expect(page.get_by_text("may have been missed")).to_be_visible()
    tap(page, "Add a tile")
    tap(page, "5 characters")
    tap(page, "The tiles are right")
    finish(page, "South", "West")
    expect_payments(page, South=1)


def test_tiles_are_added_removed_and_given_their_parts(playing, photo_of):
    page = playing("changchun")
    choose_photo(page, photo_of(row("777z123m456p4699s1z")))
    tap(page, "East wind")
    tap(page, "Remove")
    tap(page, "Add a tile")
    tap(page, "5 bamboo")
    tap(page, "5 bamboo")
    tap(page, "Winning tile")
    tap(page, "red dragon")
    tap(page, "Exposed")
    finish(page, "South", "West")
    expect_payments(page, South=10, West=-10)


def test_tapped_tiles_one_short_show_the_waits(playing):
    page = playing("sichuan")
    tap(page, "Tap tiles in")
    for name in [*(f"{rank} characters" for rank in range(1, 10)), *(f"{rank} dots" for rank in (2, 3, 5, 5, 9))]:
        page.locator(".keyboard").get_by_role("button", name=name).click()
    tap(page, "Take back")
    tap(page, "See what it needs")
    expect(page.locator(".banner")).to_contain_text("Ready")
    assert [each.get_attribute("alt") for each in page.locator(".waits img").all()] == ["1 dots", "4 dots"]


def test_a_fifth_copy_is_called_by_its_name(playing):
    page = playing("sichuan")
    tap(page, "Tap tiles in")
    for _ in range(5):
        page.locator(".keyboard").get_by_role("button", name="1 dots").click()
    expect(page.get_by_role("alert")).to_contain_text("has 5 of 1 dots but")


@pytest.mark.parametrize("way", [1, -1])
def test_a_hand_photographed_sideways_is_shown_across_the_screen(playing, photo_of, way):
    def on_its_side(tile):
        return replace(tile, corners=tuple((800 - way * (y - 600), 600 + way * (x - 600)) for x, y in tile.corners))

    page = playing("sichuan")
    choose_photo(page, photo_of(list(map(on_its_side, row("123456789m23455p")))))
    expect(page.locator(".photo .outline.own")).to_have_count(14)
    boxes = page.locator(".outline, .photo").evaluate_all("all => all.map((each) => each.getBoundingClientRect())")
    photo, first, *_, last = boxes
    assert photo["left"] < first["left"] < last["left"] - photo["width"] / 2 < last["right"] < photo["right"]
    assert photo["top"] < first["top"] == pytest.approx(last["top"], abs=1)


def test_a_near_miss_says_what_is_lacking(playing):
    page = playing("changchun")
    type_hand(page, "[234m]555p789m11z67p+8p")
    tap(page, "South", under="Who won?")
    tap(page, "West", under="From whom?")
    tap(page, "No win")
    expect(page.locator(".reasons")).to_contain_text("bamboo")


def test_the_treasure_question_is_answered_with_a_tap(playing):
    page = playing("changchun")
    type_hand(page, "[777z]123m456p99s46s+2p")
    tap(page, "See what it needs")
    tap(page, "Yes")
    tap(page, "South", under="Who won?")
    tap(page, "Show the score")
    expect_payments(page, East=-16, South=32)


def test_closed_doors_are_asked_and_a_false_fact_is_refused(playing, client):
    page, hand = playing("jinzhou"), "[234m]555p789s11s67p+8p"
    type_hand(page, hand)
    tap(page, "South", under="Who won?")
    tap(page, "Self-drawn", under="From whom?")
    tap(page, "North", under="Who had not opened")
    tap(page, "Kong bloom")
    expect(page.get_by_role("alert")).to_contain_text("Kong bloom cannot be true, because the hand has no kong")
    tap(page, "Kong bloom")
    tap(page, "Show the score")
    asked = {"rules": "jinzhou", "hand": hand, "self_draw": True, "facts": {"closed": ["N"]}}
    paid = client.post("/api/score", json=asked).json()["payments"]
    assert paid["N"] < paid["W"]
    expect_payments(page, West=paid["W"], North=paid["N"])


def test_house_options_come_from_the_rule_set_and_are_remembered(playing, client):
    page = playing("sichuan")
    tap(page, "House options")
    base = next(each for each in client.get("/api/rules/sichuan").json()["options"] if each["id"] == "base")
    page.get_by_role("spinbutton", name=base["name"]).first.fill("5")
    tap(page, "Done")
    expect(page.get_by_text("1 changed")).to_be_visible()
    page.reload()
    type_hand(page, "123m456m789m23p55p+4p")
    finish(page, "South", "West")
    expect_payments(page, South=5)


def test_a_dropped_file_that_is_no_photo_gets_a_sentence(playing):
    page = playing("sichuan")
    expect_screen(page, "Score a hand")
    files = page.evaluate_handle(
        "() => { const t = new DataTransfer(); t.items.add(new File(['a list'], 'a.jpg')); return t; }"
    )
    page.dispatch_event("main", "drop", {"dataTransfer": files})
    expect(page.get_by_role("alert")).to_contain_text("not a picture")


def test_a_change_of_language_keeps_the_hand(playing):
    page = playing("sichuan")
    type_hand(page, "一万二万三万 456m789m23p55p+4p")
    page.get_by_label("Language").select_option(label="简体中文")
    tap(page, "南家", under="谁和了？")
    tap(page, "自摸")
    tap(page, "看结果")
    expect(page.locator(".banner")).to_contain_text("南家和牌")
    expect(page.locator("html")).to_have_attribute("lang", "zh-Hans")


def test_a_hand_is_scored_by_keyboard_alone(playing):
    page = playing("sichuan")
    type_hand(page, "123m456m789m23p55p+4p")
    for button in (
        page.get_by_role("group", name="Who won?").get_by_role("button", name="South"),
        page.get_by_role("button", name="Self-drawn"),
        page.get_by_role("button", name="Show the score"),
    ):
        expect(button).to_be_enabled()
        for _ in range(80):
            if button.evaluate("button => button === document.activeElement"):
                break
            page.keyboard.press("Tab")
        page.keyboard.press("Enter")
    expect_payments(page, South=6)
    expect(page.get_by_role("heading", level=1)).to_be_focused()
