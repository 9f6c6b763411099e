"""A regular group on the page: people who come and go, money, and standings."""

from pathlib import Path

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.app.web.page.playing import PLAYERS, answer, expect_totals, follow, record
from tests.app.web.page.tapping import expect_screen, tap


@pytest.fixture
def play(client):
    """Starts a game of Chinese Official in which the second player gains 32, the first loses 16 and the rest 8."""

    def start(name="Friday", players=PLAYERS, stake=0.5):
        game = {"name": name, "rules": "mcr", "players": players, "stake": stake}
        client.post("/api/games", json=game).raise_for_status()
        win = {"kind": "win", "winner": players[1], "from": players[0], "total": 8}
        client.post(f"/api/games/{name}/actions", json={"entry": win}).raise_for_status()

    return start


def expect_names(page, *names):
    expect(page.locator(".seat .name")).to_have_text(list(names))


def submit(page, button, **typed):
    for label, text in typed.items():
        page.get_by_role("dialog").get_by_label(label.replace("_", " ")).fill(text)
    page.get_by_role("dialog").get_by_role("button", name=button, exact=True).click()


def expect_closed(page):
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_a_name_is_mended_on_every_phone_and_the_change_can_be_undone(phone, server, play):
    play()
    page, other = phone(f"{server}#/game/Friday/players"), phone(f"{server}#/game/Friday")
    tap(page, "Bo")
    tap(page, "Rename")
    submit(page, "Rename", New_name="cy")
    expect(page.get_by_role("alert")).to_contain_text("Cy")
    submit(page, "Rename", New_name="<b>Bob</b>")
    expect_names(other, "Ann", "<b>Bob</b>", "Cy", "Di")
    expect(other.locator(".latest")).to_contain_text("<b>Bob</b> won")
    follow(page, "Undo")
    expect(page.locator(".gone")).to_have_text("Bo is now called <b>Bob</b>")
    record(page, "Undo this")
    expect_names(other, *PLAYERS)


def test_a_leaver_keeps_their_points_and_their_hands_can_still_be_corrected(phone, server, play):
    play()
    page = phone(f"{server}#/game/Friday/players")
    tap(page, "Bo")
    tap(page, "Give the seat")
    submit(page, "Change a player", Who_takes="Flo")
    expect_closed(page)
    tap(page, "Back")
    expect_names(page, "Ann", "Flo", "Cy", "Di")
    expect(page.locator(".bench")).to_contain_text("Bo 32")
    follow(page, "History")
    tap(page, "Bo won")
    follow(page, "Correct")
    expect(page.get_by_role("button", name="Flo")).to_have_count(0)
    tap(page, "Cy", under="From whom?")
    record(page, "Save the correction")
    tap(page, "Flo took")
    follow(page, "Delete")
    record(page, "Delete it")
    tap(page, "Back")
    expect_totals(page, -8, 32, -16, -8)


def test_seats_change_between_hands_only(phone, server, client, play):
    play()
    page = phone(f"{server}#/game/Friday/players")
    dead = {"entry": {"kind": "dead_hand", "player": "Cy"}}
    client.post("/api/games/Friday/actions", json=dead).raise_for_status()
    expect(page.get_by_text("A hand is in play")).to_be_visible()
    tap(page, "Change seats")
    for name in ("Di", "Ann", "Cy", "Bo"):
        tap(page, name)
    submit(page, "Change seats")
    expect(page.get_by_role("alert")).to_contain_text("between hands")
    client.post("/api/games/Friday/actions", json={"do": "undo"}).raise_for_status()
    expect(page.get_by_text("A hand is in play")).to_have_count(0)
    submit(page, "Change seats")
    expect_closed(page)
    tap(page, "Back")
    expect_names(page, "Di", "Ann", "Cy", "Bo")


def test_next_week_is_the_same_as_last_time_with_a_fifth_who_takes_turns(phone, server, client, play):
    play("Earlier", ("Ed", "Bo", "Cy", "Di"))
    play()
    page = phone(f"{server}#/games/new")
    tap(page, "Same as last time")
    expect(page.get_by_label("Money for one point")).to_have_value("0.5")
    tap(page, "Ed", under="Tap a name")
    tap(page, "Bo", under="Who deals first?")
    page.get_by_label("Money for one point").fill("0,25")
    page.get_by_label("Name of this game").fill("Next")
    tap(page, "Start the game")
    expect_names(page, "Bo", "Cy", "Di", "Ann")
    expect(page.locator(".bench")).to_contain_text("Ed 0")
    television = phone(f"{server}#/game/Next/tv")
    follow(page, "Score a win")
    tap(page, "Win without tiles")
    answer(page, "Cy", "Bo")
    page.get_by_label("Total").fill("8")
    expect(page.get_by_text("Ed takes Bo's seat.")).to_be_visible()
    record(page)
    expect_names(television, "Ed", "Cy", "Di", "Ann")
    expect(page.locator(".bench")).to_contain_text("Bo −16")
    assert client.get("/api/games/Next").json()["money"] == {"Bo": -4, "Cy": 8, "Di": -2, "Ann": -2, "Ed": 0}


def test_a_stake_is_given_afterwards_and_a_payment_is_marked_once(phone, server, client, play):
    play(stake=None)
    page = phone(f"{server}#/games/standings")
    follow(page, "Friday")
    tap(page, "Stake")
    for wrong, why in (("-1", "from 0"), ("1,000", "two ways"), ("half", "not an amount")):
        submit(page, "Save", Money_for=wrong)
        expect(page.get_by_role("alert")).to_contain_text(why)
    submit(page, "Save", Money_for="0.1")
    expect(page.get_by_role("row", name="Ann pays Bo")).to_contain_text("1.60")
    other = phone(f"{server}#/games/standings")
    for each in (page, other):
        tap(each, "Mark as paid: Ann pays Bo")
    page.get_by_role("dialog").get_by_role("button", name="Mark as paid").dblclick()
    expect_closed(page)
    submit(other, "Mark as paid")
    expect(other.get_by_role("alert")).to_contain_text("owes Bo nothing")
    assert len(client.get("/api/standings").json()["paid"]) == 1
    tap(page, "Take back: Ann paid Bo")
    tap(page, "Take it back")
    expect(page.get_by_role("row", name="Ann pays Bo")).to_contain_text("1.60")


def test_two_spellings_become_one_line_of_the_standings(phone, server, play):
    play()
    play("Saturday", ("Anne", "Bo", "Cy", "Di"))
    page = phone(f"{server}#/games")
    follow(page, "People")
    tap(page, "Anne")
    tap(page, "Bo")
    expect(page.get_by_role("alert")).to_contain_text("two people")
    tap(page, "Ann")
    expect_closed(page)
    tap(page, "Back")
    follow(page, "Standings")
    expect(page.locator(".standing strong")).to_have_text(["Bo", "Cy", "Di", "Ann"])
    expect(page.locator(".standing > .number")).to_have_text(["+32", "−8", "−8", "−16"])
    expect(page.get_by_role("img", name="Totals after each game: Ann −16, Bo 32")).to_be_visible()


def test_standings_are_chosen_by_dates_and_saved(phone, server, play):
    play(players=("=1+1", "<i>王</i>", "Cy", "Di"))
    page = phone(f"{server}#/games/standings")
    with page.expect_download() as spreadsheet:
        follow(page, "Save as a spreadsheet")
    assert "'=1+1" in Path(spreadsheet.value.path()).read_text("utf-8-sig")
    tap(page, "A picture for the chat")
    with page.expect_download() as picture:
        follow(page, "Save the picture")
    with Image.open(picture.value.path()) as image:
        assert image.width == 1080
        assert len(image.getcolors(1 << 24)) > 100
    tap(page, "Close")
    page.get_by_text("Other dates").click()
    page.get_by_label("Last day").fill("2020-01-31")
    tap(page, "Show these dates")
    expect(page.get_by_text("No game with a stake")).to_be_visible()
    page.get_by_label("First day").fill("2020-02-01")
    tap(page, "Show these dates")
    expect(page.get_by_role("alert")).to_contain_text("swap the dates")
    tap(page, "All time")
    expect_screen(page, "Standings of all games")
    expect(page.locator(".standing")).to_have_count(4)
