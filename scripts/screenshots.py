"""Makes the README's picture, docs/screenshot.png, by using the real page: `python -m scripts.screenshots`."""

import base64
import os
import tempfile
from pathlib import Path

import httpx
from playwright.sync_api import Browser, Page, sync_playwright

from tests.app.web.page.tapping import choose_photo, expect_screen, tap
from tests.app.web.serving import launch_chromium, serving

ROOT = Path(__file__).resolve().parent.parent
PHONE = {"width": 375, "height": 760}
EVENING = [
    {"winner": "Mei", "from": "Tom", "hand": "123m456p7z[555z][666z]1f+7z"},
    {"winner": "Ann", "from": "Bo", "hand": "[222m][777m]444s99s55s+5s"},
    {"winner": "Mei", "from": "Ann", "hand": "[123p]345p678p99p56p+7p"},
]
FRAME = """<!doctype html>
<body style="margin: 0; display: flex; gap: 36px; padding: 44px; width: max-content;
             background: radial-gradient(120% 130% at 50% 0%, #1f7a5c, #0b3429)">
<style>img { width: 375px; border: 9px solid #111a16; border-radius: 34px; box-shadow: 0 18px 40px #0007 }</style>
"""


def start_evening(address: str) -> None:
    with httpx.Client(base_url=address, trust_env=False) as client:
        game = {"name": "Friday night", "rules": "hongkong", "players": ["Ann", "Bo", "Mei", "Tom"]}
        client.post("/api/games", json=game).raise_for_status()
        for win in EVENING:
            client.post("/api/games/Friday night/actions", json={"entry": {"kind": "win", **win}}).raise_for_status()


def picture(page: Page, title: str) -> bytes:
    expect_screen(page, title)
    page.wait_for_function("() => [...document.images].every((image) => image.complete)")
    page.evaluate("scrollTo(0, 0)")
    return page.screenshot()


def phone_screens(browser: Browser, address: str) -> list[bytes]:
    page = browser.new_context(
        viewport=PHONE, device_scale_factor=2, locale="en-GB", reduced_motion="reduce"
    ).new_page()
    page.goto(address)
    tap(page, "Hong Kong")
    choose_photo(page, ROOT / "sample_images" / "hongkong.jpg")
    page.get_by_role("group", name="Who won?").wait_for()
    screens = [picture(page, "Check the tiles")]
    tap(page, "South", under="Who won?")
    tap(page, "West", under="From whom?")
    tap(page, "Show the score")
    screens.append(picture(page, "The verdict"))
    start_evening(address)
    page.emulate_media(color_scheme="dark")
    page.goto(f"{address}#/game/Friday night")
    page.get_by_text("Mei").first.wait_for()
    return [*screens, picture(page, "Friday night")]


def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        os.environ["TILESIGHT_HOME"] = home
        with serving() as address, sync_playwright() as playwright:
            browser = launch_chromium(playwright)
            screens = [base64.b64encode(screen).decode() for screen in phone_screens(browser, address)]
            page = browser.new_page()
            page.set_content(FRAME + "".join(f'<img src="data:image/png;base64,{screen}">' for screen in screens))
            page.locator("body").screenshot(path=ROOT / "docs" / "screenshot.png")


if __name__ == "__main__":
    main()
