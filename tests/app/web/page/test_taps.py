"""From the scoreboard to a recorded win by photo, in five taps or fewer."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from tests.app.web.page.playing import PLAYERS, record
from tests.app.web.page.tapping import expect_screen, tap
from tests.vision.made_up import row

MOST_TAPS = 5
SHUTTER = 1
COUNT_TAPS = """() => {
  window.taps = 0;
  addEventListener("pointerup", () => taps++, { capture: true });
}"""

WINS = {
    "sichuan": ("123456789m2355p__4p", ()),
    "changchun": ("777z__123m456p7899s__9s", ("All that the hand has",)),
    "jinzhou": ("777z__123m456p7899s__9s", ()),
    "hongkong": ("777z__123456m2399m__4m", ()),
    "mcr": ("777z__123456m7899m__9m", ()),
    "mhing": ("123456789m2355p__4p", ()),
    "red": ("123456789m2355p__4p", ()),
    "taiwan": ("777z__123456789m2355p__4p", ()),
    "riichi": ("777z__123456m2355p__4p", ("None",)),
}
"""Each game's tiles, with sets and the winning tile apart, and what it must be told: a declaration, or the dora."""


@pytest.fixture
def win_by_photo(phone, server, client, photo_of):
    """Records Bo's win on Cy's discard in a new game. Gives the taps that it took, and the entry."""
    page = phone(f"{server}#/more")
    page.evaluate(COUNT_TAPS)

    def win(rules, tiles):
        client.post("/api/games", json={"name": rules, "rules": rules, "players": PLAYERS}).raise_for_status()
        page.goto(f"{server}#/game/{rules}")
        expect_screen(page, rules)
        before = page.evaluate("taps")
        with page.expect_file_chooser() as camera:
            tap(page, "Photograph Bo's win")
        camera.value.set_files(photo_of(tiles))
        tap(page, "Cy", under="From whom?")
        for each in WINS[rules][1]:
            tap(page, each)
        record(page)
        expect(page.locator(".latest")).to_contain_text("Bo won on Cy's discard")
        (hand,) = client.get(f"/api/games/{rules}/history").json()["hands"]
        return page.evaluate("taps") - before + SHUTTER, hand["entries"][-1]["entry"]

    return win


def test_a_sure_reading_is_recorded_in_five_taps_in_every_game(win_by_photo, client):
    games = [rules["id"] for rules in client.get("/api/rules").json()["rules"]]
    taps = {rules: win_by_photo(rules, row(WINS[rules][0]))[0] for rules in games}
    assert taps == dict.fromkeys(games, 4) | {"changchun": MOST_TAPS, "riichi": MOST_TAPS}


def test_a_red_five_in_the_photo_counts_where_the_game_has_them(win_by_photo):
    for rules, first_set, recorded in (("riichi", "777z__", "+0p"), ("sichuan", "789m", "+5p")):
        *others, five = row(f"{first_set}123456m3499p__5p")
        _, entry = win_by_photo(rules, [*others, replace(five, red=True)])
        assert entry["hand"].endswith(recorded)
