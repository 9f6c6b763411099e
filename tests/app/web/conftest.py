import json
import os
from urllib.parse import urlsplit

import pytest
from fastapi.testclient import TestClient
from playwright.sync_api import Error, expect, sync_playwright

from tests.app.web.serving import PHONE, launch_chromium, serving
from tilesight.app.web.server import create_app

PATIENCE_MS = 20_000


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("TILESIGHT_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture
def client():
    with TestClient(create_app(), base_url="http://127.0.0.1") as client:
        yield client


@pytest.fixture
def server():
    """The address of a running server, ending in a slash."""
    with serving() as address:
        yield address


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
