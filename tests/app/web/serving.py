"""The real server on a thread, and Chromium to visit it."""

import shutil
import threading
import time
from contextlib import contextmanager

from tilesight.app.web.addresses import site_address
from tilesight.app.web.running import Server, listen
from tilesight.app.web.site import Site

PHONE = {"width": 360, "height": 640}
TELEVISION = {"width": 1920, "height": 1080}


@contextmanager
def serving(site=None, port=0, certificate=None):
    """Serve on loopback, and give the address."""
    listener = listen("127.0.0.1", port)
    server = Server(site or Site(), certificate)
    thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
    thread.start()
    while not server.started:
        assert thread.is_alive(), "the server did not start"
        time.sleep(0.01)
    try:
        yield site_address("127.0.0.1", listener.getsockname()[1], https=bool(certificate))
    finally:
        server.should_exit = True
        thread.join(10)


def launch_chromium(playwright, *arguments):
    """The system's Chromium, or else Playwright's own. `table.test` leads to loopback but is not a secure origin."""
    return playwright.chromium.launch(
        executable_path=shutil.which("chromium") or shutil.which("chromium-browser"),
        args=["--host-resolver-rules=MAP table.test 127.0.0.1", "--no-proxy-server", *arguments],
    )
