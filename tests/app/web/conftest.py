import json
import logging
import os
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import Error, expect, sync_playwright

from tests.app.web.page.playing import PLAYERS
from tests.app.web.serving import PHONE, connect, launch_chromium, running
from tests.made_up_table import told_recogniser
from tilesight.app.storage.games import GameStore
from tilesight.app.web.running import Server
from tilesight.app.web.site import Site

PATIENCE_MS = 30_000


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("TILESIGHT_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def server_faults():
    """The test fails if the server logs an exception."""
    faults, logger = [], logging.getLogger("uvicorn.error")

    def note(record):
        faults.append(logging.Formatter().format(record))

    logger.addFilter(note)
    yield faults
    logger.removeFilter(note)
    assert not faults


@pytest.fixture(scope="module")
def _shared():
    server = Server(Site())
    with running(server) as address, connect(address) as client:
        yield server.config.app.state, address, client


@pytest.fixture
def server(_shared, home):
    """The address of a running server, ending in a slash. It is shared, so it forgets the last test's games."""
    state, address, _ = _shared
    state.games, state.call_boards = GameStore(), {}
    return address


@pytest.fixture
def client(server, _shared):
    return _shared[-1]


@pytest.fixture
def photo_of(monkeypatch, tmp_path):
    recogniser = told_recogniser(monkeypatch)
    return lambda tiles: recogniser.photograph(tiles, tmp_path / "hand.jpg")


@pytest.fixture(scope="module")
def launch():
    """Starts Chromium with some arguments. Without Chromium the test is skipped, except in CI."""
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:

        def start(*arguments):
            try:
                return launch_chromium(playwright, *arguments)
            except Error as error:
                if os.environ.get("CI") or "Executable doesn't exist" not in error.message:
                    raise
                pytest.skip("Chromium is not installed; run `playwright install chromium`")

        yield start


@pytest.fixture(scope="module")
def browser(launch):
    browser = launch()
    yield browser
    browser.close()


@pytest.fixture
def phone(browser):
    """Opens an address on a new phone. The test fails on any script error, or any request to another host."""
    contexts, faults = [], []

    def open_page(address, *, remembered=None, browser=browser, **options):
        context = browser.new_context(
            **{"viewport": PHONE, "has_touch": True, "locale": "en-GB", "reduced_motion": "reduce"} | options
        )
        contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        for name, value in (remembered or {}).items():
            context.add_init_script(f"localStorage['tilesight.{name}'] ??= {json.dumps(json.dumps(value))}")
        page = context.new_page()
        page.on("pageerror", lambda error: faults.append(error.stack))
        page.on("console", lambda line: "Content Security Policy" in line.text and faults.append(line.text))
        own = ("", urlsplit(address).netloc)
        page.on("request", lambda request: urlsplit(request.url).netloc in own or faults.append(request.url))
        page.goto(address)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not faults


@pytest.fixture
def seated(phone, server, client):
    """Starts a game called Friday, and gives a phone that shows it."""

    def sit(rules):
        client.post("/api/games", json={"name": "Friday", "rules": rules, "players": PLAYERS}).raise_for_status()
        page = phone(f"{server}#/game/Friday")
        expect(page.locator(".board")).to_be_visible()
        return page

    return sit


@pytest.fixture
def playing(phone, server):
    """Gives a phone on the Score tab, with these rules chosen."""
    return lambda rules: phone(server, remembered={"rules": rules})
