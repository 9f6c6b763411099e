import re

import pytest
from playwright.sync_api import expect

from tests.app.web.page.tapping import expect_screen, tap
from tests.app.web.serving import serving
from tilesight.app.web.secret import Secret
from tilesight.app.web.server import STATIC
from tilesight.app.web.site import Site
from tilesight.engine.tiles.hand import Hand

# What is wrong with the screen as it stands: too wide, a control with no name, a value never filled in, or an id.
FAULTS = """() => [
  document.documentElement.scrollWidth > innerWidth && "scrolls sideways",
  /undefined|\\bNaN\\b|\\[object|\\bnull\\b/.exec(document.body.textContent)?.[0],
  /\\b[a-z]+_[a-z_]+\\b|--[a-z]|\\b\\df\\b/.exec(document.body.textContent)?.[0],
  ...[...document.querySelectorAll("button, a, select, input:not([hidden])")]
    .filter((each) => !(each.textContent.trim() || each.ariaLabel || each.labels?.length))
    .filter((each) => !each.querySelector("img[alt]"))
    .map((each) => each.outerHTML),
].filter(Boolean)"""


@pytest.mark.parametrize("language", ["en", "zh"])
def test_every_game_has_a_reference_with_pictures(phone, server, client, language):
    page = phone(server, remembered={"language": language})
    for summary in client.get("/api/rules").json()["rules"]:
        rules = client.get(f"/api/rules/{summary['id']}").json()
        page.goto(f"{server}#/rules/{rules['id']}")
        expect_screen(page, rules["name_zh" if language == "zh" else "name"])
        hands = [Hand.parse(pattern["example"]) for pattern in rules["patterns"]]
        drawn = page.locator(".pattern").evaluate_all(
            "cards => cards.map((card) => card.querySelectorAll('.hand .tile:not(.tile .tile)').length)"
        )
        assert drawn == [len(hand.tiles) + len(hand.flowers) for hand in hands]
        assert page.evaluate(FAULTS) == []


def test_every_games_options_make_a_form(phone, server, client):
    page = phone(server, remembered={"rules": "sichuan"})
    for summary in client.get("/api/rules").json()["rules"]:
        tap(page, "Change")
        tap(page, re.compile(f"^{summary['name']}"))
        expect(page.get_by_role("button", name=f"{summary['name']} Change")).to_be_visible()
        tap(page, "House options")
        expect(page.locator(".options > *")).to_have_count(
            len(client.get(f"/api/rules/{summary['id']}").json()["options"])
        )
        assert page.evaluate(FAULTS) == []
        page.keyboard.press("Escape")


def test_a_pattern_is_found_in_either_language(phone, server):
    page = phone(f"{server}#/rules/mcr")
    page.get_by_role("searchbox").fill("九莲")
    expect(page.locator(".pattern h3")).to_have_text(["Nine gates"])


def test_the_theme_follows_the_phone_until_one_is_chosen(phone, server):
    page = phone(f"{server}#/more", color_scheme="dark")
    expect(page.locator("html")).to_have_css("color-scheme", "dark")
    tap(page, "Light")
    page.reload()
    expect(page.locator("html")).to_have_css("color-scheme", "light")


def test_a_new_code_locks_the_other_phone_out(phone, home):
    site = Site("127.0.0.1", Secret(home / "secret"))
    with serving(site) as address:
        host, guest = phone(site.invitation(address)), phone(site.invitation(address))
        expect_screen(guest, "Which game do you play?")
        host.goto(f"{address}#/more/invite")
        old = site.secret.value
        tap(host, "Make a new code")
        tap(host, "Make a new code")
        expect(host.locator("code")).not_to_contain_text(old)
        guest.get_by_role("link", name="Rules").click()
        expect(guest.get_by_role("alert")).to_contain_text("scan the QR code")


def test_a_phone_that_joins_lands_in_tonights_game(phone, server, client):
    client.post("/api/games", json={"name": "Friday", "rules": "sichuan", "players": ["Ann", "Bo", "Cy", "Di"]})
    page = phone(server)
    expect_screen(page, "Friday")
    page.get_by_role("link", name="Tilesight").click()
    expect(page.get_by_role("link", name="Record a win in Friday")).to_contain_text("not recorded")


def test_no_script_writes_markup():
    scripts = list(STATIC.rglob("*.js"))
    assert scripts
    assert [path.name for path in scripts if re.search(r"(inner|outer|Adjacent)HTML", path.read_text("utf-8"))] == []
