"""The screen that a launcher opens."""

import httpx
from playwright.sync_api import expect

from tests.app.web.page.tapping import expect_screen, tap
from tests.app.web.serving import connect, serving, wait_until
from tilesight.app.web.secret import Secret
from tilesight.app.web.site import Site

WECHAT = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) Mobile/15E148 MicroMessenger/8.0.49"


def test_the_host_waits_for_a_network_shows_a_large_code_gets_help_and_stops_it(phone, home, monkeypatch):
    monkeypatch.setattr("tilesight.app.web.site.home_address", lambda: None)
    site = Site("127.0.0.1", Secret(home / "secret"), on_every_network=True)
    with serving(site) as address:
        page = phone(f"{site.invitation(address)}#/more/invite", viewport={"width": 1280, "height": 720})
        expect(page.get_by_text("This computer is on no network")).to_be_visible()
        monkeypatch.setattr("tilesight.app.web.site.home_address", lambda: "192.168.1.20")
        expect(page.locator("code")).to_contain_text("http://192.168.1.20:")
        code = page.get_by_role("img", name="The QR code").bounding_box()
        assert code["height"] > 400 and code["y"] + code["height"] < 720
        expect(page.get_by_role("listitem")).to_have_count(3)

        page.get_by_text("A phone cannot connect?").click()
        with connect(address, transport=httpx.HTTPTransport(local_address="127.0.0.2")) as guest:
            assert guest.get("/").status_code == 401
            assert site.phones == set()
            guest.get(f"/?key={site.secret.value}")
        expect(page.get_by_role("status")).to_have_text("1 phone has joined.")
        for cause in ("Guest Wi-Fi", "The firewall on Windows"):
            expect(page.get_by_role("heading", name=cause)).to_be_visible()

        tap(page, "Stop Tilesight")
        tap(page, "Cancel")
        assert not site.stop_asked.is_set()
        tap(page, "Stop Tilesight")
        tap(page, "Stop Tilesight")
        expect_screen(page, "Tilesight has stopped")
        wait_until(site.stopping.is_set)


def test_the_address_that_wechat_hands_to_a_browser_still_joins(phone, home):
    site = Site("127.0.0.1", Secret(home / "secret"))
    with serving(site) as address:
        scanner = phone(site.invitation(address), user_agent=WECHAT)
        scanner.get_by_role("link", name="More").click()
        expect_screen(scanner, "More")
        browser = phone(scanner.url)
        expect_screen(browser, "More")
        assert site.secret.value not in browser.url
