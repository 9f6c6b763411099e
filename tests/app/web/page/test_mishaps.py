"""Dead hands, penalties, a liable player, and Chinese Official's false win and change of seats."""

from playwright.sync_api import expect

from tests.app.web.page.playing import PLAYERS, answer, enter_win, expect_totals, follow, record
from tests.app.web.page.tapping import tap


def record_from_more(page, kind, *answers):
    tap(page, "More")
    follow(page, kind)
    answer(page, *answers)


def test_a_dead_hand_cannot_win_and_a_penalty_goes_to_nobody(seated):
    host = seated("hongkong")
    record_from_more(host, "Dead hand", "Bo")
    record(host)
    enter_win(host, "[555z][666z][777z]123m9m+9m", "Bo", "Cy")
    expect(host.get_by_text("Bo's hand is dead, so")).to_be_visible()
    host.goto(host.url.partition("/win")[0])
    record_from_more(host, "Penalty that nobody collects", "Di")
    host.get_by_label("Points").fill("5")
    record(host)
    expect_totals(host, 0, 0, 0, -5)


def test_a_liable_player_pays_for_everyone(seated):
    host = seated("hongkong")
    enter_win(host, "[555z][666z][777z]123m9m+9m", "Bo", "Self-drawn")
    tap(host, "Liable player")
    tap(host, "Di")
    tap(host, "Done")
    record(host)
    expect_totals(host, 0, 2304, 0, -2304)


def test_the_official_false_win_and_change_of_seats(phone, server, client):
    options = {"false_win": "official", "change_seats": True}
    client.post("/api/games", json={"name": "Club", "rules": "mcr", "players": PLAYERS, "options": options})
    host = phone(f"{server}#/game/Club")
    enter_win(host, "[123m]345p678s234s1z+1z", "Bo", "Cy")
    tap(host, "No win: see why")
    tap(host, "False win")
    answer(host, "too few fan")
    record(host)
    expect_totals(host, 10, -30, 10, 10)
    for _ in PLAYERS:
        client.post("/api/games/Club/actions", json={"entry": {"kind": "draw"}}).raise_for_status()
    expect(host.locator(".seat .name")).to_have_text(["Bo", "Ann", "Di", "Cy"])
