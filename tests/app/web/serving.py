"""The real server on a thread, and Chromium to visit it."""

import shutil
import threading
import time
from contextlib import contextmanager

import httpx

from tilesight.app.web.addresses import site_address
from tilesight.app.web.running import Server, listen
from tilesight.app.web.site import Site

PHONE = {"width": 360, "height": 640}
TELEVISION = {"width": 1920, "height": 1080}


@contextmanager
def running(server, port=0):
    """Run a server on loopback, and give its address."""
    listener = listen("127.0.0.1", port)
    thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
    thread.start()
    while not server.started:
        assert thread.is_alive(), "the server did not start"
        time.sleep(0.01)
    try:
        yield site_address("127.0.0.1", listener.getsockname()[1], https=server.config.is_ssl)
    finally:
        server.should_exit = True
        thread.join(20)
    assert not thread.is_alive(), "the server did not stop"


def serving(site=None, port=0, certificate=None):
    return running(Server(site or Site(), certificate), port)


def wait_until(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.01)


def connect(address, **options):
    return httpx.Client(base_url=address, trust_env=False, timeout=60, **options)


def launch_chromium(playwright, *arguments):
    """The system's Chromium, or else Playwright's own. `table.test` leads to loopback but is not a secure origin."""
    return playwright.chromium.launch(
        executable_path=shutil.which("chromium") or shutil.which("chromium-browser"),
        args=["--host-resolver-rules=MAP table.test 127.0.0.1", "--no-proxy-server", "--disable-gpu", *arguments],
    )
