"""Who gets a discard, on the page."""

import pytest
from playwright.sync_api import expect

from tests.app.web.page.playing import expect_totals, follow, record
from tests.app.web.page.tapping import tap, type_hand

CALLS = "/api/games/Friday/calls"


@pytest.fixture
def calling(seated, client):
    """A phone on which Ann has discarded. With the clock off, a slow test machine cannot make a call late."""

    def begin(rules, robbing=False):
        page = seated(rules)
        client.post(CALLS, json={"do": "set_clocks", "clocks": {"claim": None}})
        follow(page, "Calls")
        if robbing:
            tap(page, "Robbing a kong")
        tap(page, "Ann", under="Who ")
        return page

    return begin


def test_the_discarder_tapped_again_clears_no_call_unasked(calling):
    page = calling("mcr")
    tap(page, "Pung", under="Di")
    expect(page.locator(".ruling")).to_contain_text("So far: Di takes it")
    tap(page, "Ann", under="Who discarded?")
    tap(page, "Cancel")
    expect(page.locator(".ruling")).to_contain_text("So far: Di takes it")
    tap(page, "Ann", under="Who discarded?")
    tap(page, "Yes")
    expect(page.locator(".ruling")).to_have_text("Ann's tile. Any calls?")


def test_a_pung_mended_to_a_kong_is_ruled_on_and_recorded(calling, client):
    page = calling("sichuan")
    tap(page, "Pung", under="Di")
    expect(page.locator(".ruling")).to_contain_text("pung")
    (pung,) = client.get(CALLS).json()["running"]["calls"]
    tap(page, "Kong", under="Di")
    tap(page, "Nobody else calls")
    follow(page, "Record the kong")
    assert client.get(CALLS).json()["running"]["calls"] == [pung | {"claim": "kong"}]
    record(page)
    expect_totals(page, -2, 0, 0, 2)


@pytest.mark.parametrize(("robbing", "points"), [(False, 1), (True, 2)])
def test_the_ruling_is_carried_to_the_win(calling, robbing, points):
    page = calling("sichuan", robbing)
    tap(page, "Win", under="Cy")
    tap(page, "Next player drew")
    follow(page, "Score Cy's win")
    type_hand(page, "123m456m789m23p55p+4p")
    tap(page, "Next")
    record(page)
    expect_totals(page, -points, 0, points, 0)


def test_calls_stop_when_the_game_ends(calling, client):
    page = calling("mcr")
    expect(page.get_by_role("timer")).to_be_visible()
    client.post("/api/games/Friday/actions", json={"entry": {"kind": "end"}}).raise_for_status()
    expect(page.get_by_text("Game over")).to_be_visible()
    expect(page.get_by_role("timer")).to_have_count(0)
