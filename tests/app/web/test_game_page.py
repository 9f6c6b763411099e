import json
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.app.web.playing import answer, enter_win, expect_totals, follow, record, start_game
from tests.app.web.serving import TELEVISION, serving
from tests.app.web.tapping import choose_photo, expect_screen, tap, type_hand
from tests.made_up_table import told_recogniser, torn
from tests.vision.made_up import row
from tilesight.app.storage.games import GameStore

PLAIN = "123m456m789m23p55p+4p"
OPEN_DRAGONS = "[777z]123m456p99s78s+9s"


@pytest.fixture
def host(phone, server):
    return phone(f"{server}#/game")


@pytest.fixture
def photo_of(monkeypatch, tmp_path):
    recogniser = told_recogniser(monkeypatch)
    return lambda tiles: recogniser.photograph(tiles, tmp_path / "hand.jpg")


def the_game():
    store = GameStore()
    return store, store.games()[0]["name"]


def test_a_whole_game_on_two_phones_and_a_television(phone, photo_of):
    with serving() as address:
        ann = phone(f"{address}#/game")
        start_game(ann, "Sichuan")
        bo, television = phone(f"{address}#/game"), phone(f"{address}#/game", viewport=TELEVISION)
        follow(television, "Big screen")

        follow(bo, "Kong")
        answer(bo, "Bo", "concealed")
        record(bo)
        expect_totals(ann, -2, 6, -2, -2)

        follow(ann, "Score a win")
        choose_photo(ann, photo_of(row("123456789m23455p")))
        tap(ann, "Cy", under="Who won?")
        tap(ann, "Ann", under="From whom?")
        record(ann)
        expect_totals(bo, -3, 6, -1, -2)

        enter_win(bo, "[1111m]456m789m23p66p+4p", "Di", "Ann")
        tap(bo, "The same one")
        tap(bo, "Record")
        answer(bo, "Bo")
        expect_totals(television, -5, 4, -1, 2)
        port = urlsplit(address).port

    expect(ann.get_by_text("Reconnecting")).to_be_visible()
    with serving(port=port):
        follow(bo, "Drawn hand")
        bo.get_by_role("combobox", name="Ann").select_option(label="Not ready")
        tap(bo, "Bo's tiles")
        type_hand(bo, "(9999s)123s456s55p23p")
        tap(bo, "Use these tiles")
        record(bo)
        expect_totals(ann, -7, 6, -1, 2)

        follow(ann, "Whole hand")
        tap(ann, "Win", under="Add")
        type_hand(ann, PLAIN)
        tap(ann, "Bo", under="Who won?")
        tap(ann, "Self-drawn")
        tap(ann, "Add to the hand")
        tap(ann, "Kong", under="Add")
        answer(ann, "Cy", "added")
        tap(ann, "Add to the hand")
        tap(ann, "Move earlier")
        expect(ann.locator(".drafted").first).to_contain_text("Bo −1")
        tap(ann, "Drawn hand", under="Add")
        tap(ann, "Add to the hand")
        record(ann, "Record the hand")
        expect_totals(bo, -10, 11, 0, -1)

        follow(bo, "Standings")
        expect(bo.locator(".chart polyline")).to_have_count(4)
        follow(bo, "End the game")
        record(bo, "End the game")
        for page in (ann, television):
            expect(page.locator(".settle tr")).to_have_text(["Ann pays Bo10", "Di pays Bo1"])


def test_two_phones_entering_one_hand_get_a_conflict(host, phone, server):
    start_game(host, "Hong Kong")
    other = phone(f"{server}#/game")
    for page in (host, other):
        enter_win(page, "123m456m789m111z9m+9m", "Bo", "Cy")
    record(host)
    tap(other, "Record")
    expect(other.get_by_role("alert")).to_contain_text("Bo won on Cy's discard")
    tap(other, "Back to the game")
    expect(other.locator(".progress")).to_contain_text("Hand 2")
    assert GameStore().games()[0]["revision"] == 1


def test_a_double_tap_and_a_lost_answer_record_once(host):
    start_game(host, "Sichuan")
    lost = []

    def lose_the_answer(route):
        lost.append(route.fetch().status)
        route.abort()

    host.route("**/actions", lose_the_answer, times=3)
    enter_win(host, PLAIN, "Bo", "Cy")
    expect(host.get_by_role("button", name="Record")).to_be_enabled()
    host.get_by_role("button", name="Record").dblclick()
    expect(host.get_by_role("alert")).to_contain_text("cannot be reached")
    record(host)
    expect_totals(host, 0, 1, -1, 0)
    assert (lost, GameStore().games()[0]["revision"]) == ([200] * 3, 1)


def test_nothing_is_recorded_while_a_doubt_stands(host, photo_of):
    start_game(host, "Sichuan")
    follow(host, "Score a win")
    choose_photo(host, photo_of(torn(row("123456789m23455p"), 12, "6p", 0.4)))
    expect(host.get_by_role("button", name="Check 1 tile")).to_be_visible()
    expect(host.get_by_role("group", name="Who won?")).to_have_count(0)


def test_a_phone_that_slept_catches_up_with_the_command_line(host):
    start_game(host, "Sichuan")
    hide = "hidden => { Object.defineProperty(document, 'hidden', {value: hidden, configurable: true});"
    hide += " document.dispatchEvent(new Event('visibilitychange')) }"
    host.evaluate(hide, True)
    store, name = the_game()
    store.act(name, {"entry": {"kind": "kong", "player": "Di", "how": "added"}})
    host.evaluate(hide, False)
    expect_totals(host, -1, -1, -1, 3)


def test_corrections_show_their_effects_first(host):
    start_game(host, "Sichuan")
    enter_win(host, PLAIN, "Bo", "Cy")
    record(host)
    follow(host, "History")
    expect(host.locator(".past .hand .tile")).to_have_count(14)
    tap(host, "Bo won")
    follow(host, "Correct")
    tap(host, "Di", under="From whom?")
    expect(host.get_by_role("row", name="Di")).to_have_text("Di−1−1")
    assert GameStore().games()[0]["revision"] == 1
    record(host, "Save the correction")

    tap(host, "Bo won on Di's")
    follow(host, "Delete")
    expect(host.get_by_role("row", name="Di")).to_have_text("Di+10")
    record(host, "Delete it")
    expect(host.get_by_text("Changes made (2)")).to_be_visible()
    tap(host, "Back")
    follow(host, "Undo")
    record(host, "Undo this")
    expect_totals(host, 0, 1, 0, -1)


def test_changchun_eggs_and_a_declaration_that_is_not_asked_again(host):
    start_game(host, "Changchun")
    follow(host, "Special egg")
    answer(host, "Cy", "Wind egg")
    record(host)
    follow(host, "Declare ready")
    answer(host, "Bo")
    tap(host, "A plain win")
    record(host)
    enter_win(host, OPEN_DRAGONS, "Bo", "Di")
    expect(host.locator(".outcome-line")).to_be_visible()
    expect(host.get_by_role("button", name="Every true pattern")).to_have_count(0)
    record(host)
    expect_totals(host, -2, 4, 4, -6)


def test_jinzhou_closed_doors_go_by_name_after_the_deal_has_moved(host):
    start_game(host, "Jinzhou", before_starting=lambda: tap(host, "Ann", under="Who deals first?"))
    store, name = the_game()
    store.act(name, {"entry": {"kind": "deal", "dealer": "Cy"}})
    expect(host.locator(".seat").nth(2)).to_contain_text("Dealer")
    enter_win(host, OPEN_DRAGONS, "Bo", "Self-drawn")
    host.locator(".question").get_by_role("button", name="Ann").click()
    record(host)
    with store.reading(name) as book:
        assert book.hands[0].records[-1].entry["facts"] == {"closed": ["Ann"]}
        assert book.totals["Ann"] == 2 * book.totals["Di"] < 0


def test_chinese_official_refuses_a_small_hand_until_the_table_overrules(host):
    start_game(host, "Chinese Official")
    enter_win(host, "[234m]456p789s123s9p+9p", "Bo", "Cy")
    tap(host, "No win: see why")
    tap(host, "The table allows the win")
    host.get_by_label("Total").fill("8")
    record(host)
    expect_totals(host, -8, 32, -16, -8)
    expect(host.locator(".latest")).to_contain_text("the table's own ruling")


def test_a_false_win_and_an_adjustment(host):
    start_game(host, "Sichuan")
    enter_win(host, "123m456p789s234s9p+9p", "Bo", "Cy")
    tap(host, "No win: see why")
    tap(host, "False win")
    host.get_by_label("Penalty").fill("2")
    record(host)
    tap(host, "More")
    follow(host, "Adjust points")
    host.get_by_label("Why").fill("<b>kind</b>")
    host.get_by_role("spinbutton", name="Bo").fill("2")
    expect(host.get_by_role("alert")).to_contain_text("add up to 2")
    host.get_by_role("spinbutton", name="Di").fill("-2")
    record(host)
    expect_totals(host, 2, -4, 2, 0)
    expect(host.locator(".latest")).to_contain_text("<b>kind</b>")


def test_mhing_for_six_ends_at_its_target_and_may_play_on(host):
    def set_options():
        host.get_by_text("House options").click()
        host.get_by_role("spinbutton", name="Target").fill("10")

    start_game(host, "Mhing", ("Ann", "Bo", "Cy", "Di", "Ed", "Flo"), set_options)
    follow(host, "Score a win")
    tap(host, "Win without tiles")
    answer(host, "Flo", "self-draw")
    host.get_by_label("Total").fill("4")
    expect(host.get_by_text("The game is then over")).to_be_visible()
    record(host)
    follow(host, "Play on")
    record(host, "Play on")
    expect(host.locator(".progress")).to_contain_text("Hand 2")


def test_names_stay_text_and_the_dice_choose_the_dealer(host):
    names = ("<img src=x>", "__proto__")

    def roll():
        host.get_by_label("Name of this game").fill("25/12 ?#%")
        tap(host, "Roll the dice")
        dealer.append(host.locator(".rolls").last.locator(".highest bdi").inner_text())

    dealer = []
    start_game(host, "Red Mahjong", names, roll)
    expect_screen(host, "25/12 ?#%")
    expect(host.locator(".seat").first).to_contain_text(dealer[0])
    enter_win(host, "123m456m789m23p55p+4p", names[1], "Self-drawn")
    record(host)
    expect(host.locator(".seat.leads .name")).to_have_text(names[1])
    tap(host, "More")
    with host.expect_download() as download:
        follow(host, "Save a backup")
    assert set(json.loads(Path(download.value.path()).read_bytes())["players"]) == set(names)


def test_calls_from_two_phones_get_one_ruling(host, phone, server):
    start_game(host, "Chinese Official")
    other = phone(f"{server}#/game", remembered={"me": "Di", "language": "zh"})
    follow(host, "Calls")
    follow(other, "叫牌")
    # With the clock off, a slow test machine cannot make a call late.
    tap(host, "Clocks")
    host.get_by_label("Calling a discard").fill("")
    tap(host, "Done")
    expect(host.get_by_role("dialog")).to_have_count(0)
    tap(host, "Ann", under="Who discarded?")
    tap(host, "Chow", under="Bo")
    tap(other, "碰")
    tap(host, "Chow", under="Cy")
    expect(host.locator(".ruling")).to_have_text("Di takes it for a pung and discards; then Ann draws.")
    expect(host.locator(".referee")).to_contain_text("Only the next player, Bo, may chow.")
    expect(other.locator(".ruling")).to_contain_text("Di 碰")
