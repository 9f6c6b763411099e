import json
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.app.web.page.playing import answer, enter_win, expect_totals, follow, record, start_game
from tests.app.web.page.tapping import choose_photo, expect_screen, tap, type_hand
from tests.app.web.serving import TELEVISION, serving
from tests.made_up_table import torn
from tests.vision.made_up import row
from tilesight.app.services.games.recording import Action, act
from tilesight.app.storage.games import GameStore
from tilesight.app.web.secret import Secret
from tilesight.app.web.site import Site

PLAIN = "123m456m789m23p55p+4p"
OPEN_DRAGONS = "[777z]123m456p99s78s+9s"


@pytest.fixture
def host(phone, server):
    return phone(f"{server}#/game")


def the_game():
    store = GameStore()
    return store, store.games()[0]["name"]


def test_a_whole_game_on_two_phones_and_a_television(phone, photo_of, home):
    def site():
        return Site("table.test", Secret(home / "secret"))

    with serving(site()) as address:
        # The link in the QR code: plain HTTP to another machine.
        link = site().invitation(address.replace("127.0.0.1", "table.test"))
        ann = phone(link)
        follow(ann, "Game")
        start_game(ann, "Sichuan")
        bo, television = phone(link), phone(link, viewport=TELEVISION)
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
    with serving(site(), port):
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


def test_nothing_is_recorded_while_a_doubt_stands(seated, photo_of):
    host = seated("sichuan")
    follow(host, "Score a win")
    choose_photo(host, photo_of(torn(row("123456789m23455p"), 12, "6p", 0.4)))
    expect(host.get_by_role("button", name="Check 1 tile")).to_be_visible()
    expect(host.get_by_role("group", name="Who won?")).to_have_count(0)


def test_corrections_show_their_effects_first(seated):
    host = seated("sichuan")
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


def test_changchun_eggs_and_a_declaration_that_is_not_asked_again(seated):
    host = seated("changchun")
    follow(host, "Special egg")
    answer(host, "Cy", "Wind egg")
    record(host)
    follow(host, "Declare ready")
    answer(host, "Bo")
    tap(host, "A plain win")
    record(host)
    enter_win(host, OPEN_DRAGONS, "Bo", "Di")
    expect(host.locator(".outcome-line")).to_be_visible()
    expect(host.get_by_role("button", name="All that the hand has")).to_have_count(0)
    record(host)
    expect_totals(host, -2, 4, 4, -6)


def test_jinzhou_closed_doors_go_by_name_after_the_deal_has_moved(host):
    start_game(host, "Jinzhou", before_starting=lambda: tap(host, "Bo", under="Who deals first?"))
    expect(host.locator(".seat").first).to_contain_text("Bo")
    store, name = the_game()
    act(store, name, Action(entry={"kind": "deal", "dealer": "Cy"}))
    expect(host.locator(".seat").nth(1)).to_contain_text("Dealer")
    enter_win(host, OPEN_DRAGONS, "Bo", "Self-drawn")
    host.locator(".question").get_by_role("button", name="Ann").click()
    record(host)
    with store.reading(name) as book:
        assert book.hands[0].records[-1].said["facts"] == {"closed": ["Ann"]}
        assert book.totals["Ann"] == 2 * book.totals["Di"] < 0


def test_chinese_official_refuses_a_small_hand_until_the_table_overrules(seated):
    host = seated("mcr")
    enter_win(host, "[234m]456p789s123s9p+9p", "Bo", "Cy")
    tap(host, "No win: see why")
    tap(host, "The table allows the win")
    host.get_by_label("Total").fill("8")
    record(host)
    expect_totals(host, -8, 32, -16, -8)
    expect(host.locator(".latest")).to_contain_text("the table's own ruling")


def test_the_patterns_show_before_recording_and_can_be_overruled(seated):
    host = seated("hongkong")
    enter_win(host, "123m456p7z[555z][666z]1f+7z", "Bo", "Cy")
    expect(host.get_by_role("row", name="Dragons")).to_be_visible()
    tap(host, "Overrule this score")
    host.get_by_label("Total").fill("3")
    record(host)
    expect(host.locator(".latest")).to_contain_text("3 faan")


def test_a_question_about_sets_is_drawn_as_tiles(seated, photo_of):
    host = seated("hongkong")
    act(GameStore(), "Friday", Action(entry={"kind": "win", "winner": "Bo", "from": "Cy", "total": 3}))
    follow(host, "History")
    tap(host, "Bo won")
    follow(host, "Correct")
    tap(host, "Add its tiles")
    choose_photo(host, photo_of(row("123456789m11155z")))
    tap(host, "Use these tiles")
    expect(host.locator(".asked .tile").first).to_be_visible()
    expect(host.locator("main")).not_to_contain_text("[")


def test_a_false_win_and_an_adjustment(seated):
    host = seated("sichuan")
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
        follow(host, "Save this game as a file")
    assert set(json.loads(Path(download.value.path()).read_bytes())["players"]) == set(names)


def test_calls_from_two_phones_get_one_ruling(seated, phone, server):
    host = seated("mcr")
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


def test_a_win_that_robs_a_logged_kong_shows_its_new_value_first(seated):
    host = seated("sichuan")
    follow(host, "Kong")
    answer(host, "Cy", "added")
    tap(host, "Choose a tile")
    tap(host, "4 dots")
    record(host)
    enter_win(host, PLAIN, "Bo", "Cy")
    tap(host, "Record")
    expect(host.locator(".entry")).to_contain_text("1 fan")
    record(host)
    expect_totals(host, 0, 2, -2, 0)


def test_a_shared_discard_and_a_forgotten_kong_join_a_finished_hand(host):
    def end_at_the_first_win():
        host.get_by_text("House options").click()
        host.get_by_role("switch", name="Blood battle").uncheck()

    start_game(host, "Sichuan", before_starting=end_at_the_first_win)
    enter_win(host, PLAIN, "Bo", "Cy")
    record(host)
    follow(host, "Another win on that discard")
    type_hand(host, "123s456s789s23p66p+4p")
    tap(host, "Di", under="Who won?")
    tap(host, "Cy", under="From whom?")
    record(host)
    expect_totals(host, 0, 1, -2, 1)
    follow(host, "History")
    tap(host, "Add to hand 1")
    follow(host, "Kong")
    answer(host, "Ann", "Cy")
    record(host)
    expect(host.locator(".after")).to_have_text("TotalsAnn 2Bo 1Cy −4Di 1")


def test_a_treasure_and_a_concealed_kong_are_settled_when_the_hand_ends(seated):
    host = seated("changchun")
    follow(host, "Treasure tile")
    tap(host, "Choose a tile")
    tap(host, "2 dots")
    record(host)
    follow(host, "Kong")
    answer(host, "Di", "concealed")
    record(host)
    expect(host.locator(".latest")).not_to_contain_text("2 dots")
    enter_win(host, "[777z]123m456p99s78s+9s", "Bo", "Cy")
    tap(host, "All that the hand has")
    tap(host, "Record")
    tap(host, "Another tile", under="Which tile is Di's concealed kong?")
    expect(host.locator(".latest")).to_contain_text("2 dots")


def test_a_backup_is_imported_and_a_deleted_game_leaves_every_phone(seated, phone, server, tmp_path):
    host = seated("red")
    other = phone(server)
    expect_totals(other, 0, 0, 0, 0)
    tap(host, "More")
    with host.expect_download() as download:
        follow(host, "Save this game as a file")
    download.value.save_as(tmp_path / "game.json")
    for _ in ("ask", "confirm"):
        tap(host, "Delete this game")
    expect_screen(other, "Games")
    other.locator("input[type=file]").set_input_files(tmp_path / "game.json")
    expect_totals(other, 0, 0, 0, 0)


def test_a_kong_can_be_recorded_by_keyboard_alone(seated):
    host = seated("sichuan")

    def press(name):
        expect(host.get_by_text(name, exact=True).first).to_be_visible()
        for _ in range(20):
            host.keyboard.press("Tab")
            if host.evaluate("document.activeElement.textContent") == name:
                return host.keyboard.press("Enter")
        raise AssertionError(f"Tab never reached {name}")

    press("Kong")
    expect(host.get_by_text("Who made the kong?")).to_be_focused()
    press("Bo")
    expect(host.get_by_text("Who fed Bo's kong?")).to_be_focused()
    press("Di")
    press("Record")
    expect(host.locator(".seat .score").nth(1)).to_have_text("2")
