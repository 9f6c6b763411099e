"""`tilesight serve`: the page, for this computer or for the phones at the table."""

import sys
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated
from urllib.parse import urlsplit

import typer
from typer import Option

from ..._home import data_folder
from ...engine.errors import TilesightError
from ...engine.text import Text
from ..web.addresses import EVERY_ADDRESS, home_address, is_loopback, site_address
from ..web.secret import Secret
from .flags import Json, Lang
from .output import Output
from .welcome import open_code_screen, show_code, welcome_back, welcome_one, welcome_phones

if TYPE_CHECKING:
    from socket import socket

    from ..services.table_camera import TableFeed

_RUNNING = Text("Tilesight is already running, at {link} Use that, or stop it there under More and start again.")


def serve(
    lan: Annotated[bool, Option("--lan", help="Let phones on the same Wi-Fi join, by a QR code.")] = False,
    https: Annotated[bool, Option("--https", help="Make a certificate, which phones need for live video.")] = False,
    host: Annotated[str | None, Option("--host", metavar="HOST", help="Listen on this address only.")] = None,
    port: Annotated[int, Option("--port", metavar="PORT", min=0, max=65535, help="0 takes any free port.")] = 8140,
    new_secret: Annotated[bool, Option("--new-secret", help="Renew the QR code: every phone must scan again.")] = False,
    camera: Annotated[
        int | None, Option("--camera", metavar="N", min=0, max=99, help="Show this table webcam.")
    ] = None,
    video: Annotated[Path | None, Option("--video", metavar="FILE", help="Play this file as the webcam.")] = None,
    open_page: Annotated[
        bool, Option("--open", help="Open the QR code in the browser, for a server that is running or on a free port.")
    ] = False,
    as_json: Json = False,
    lang: Lang = None,
) -> None:
    """Serve the page: score hands, keep the game and show the scoreboard."""
    from ..web.running import Server
    from ..web.second_start import noted
    from ..web.site import Site

    out, folder = Output(as_json, lang), data_folder() / "server"
    host = (host or "").strip("[]") or ("0.0.0.0" if lan else "127.0.0.1")
    everywhere = host in EVERY_ADDRESS
    shown_host = (home_address() or "127.0.0.1") if everywhere else host
    with out.usage():
        if camera is not None and video is not None:
            raise TilesightError("contradiction", Text("Give --camera or --video, not both."))
    with out.refusing():
        if open_page:
            _hand_over(out, folder, has_own_flags=https or new_secret or (video or camera) is not None)
        listener = _listen(out, folder, host, port, may_move=open_page)
    port = listener.getsockname()[1]
    own_address = site_address({"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host), port, https)

    def announce(link: str) -> None:
        with suppress(OSError):  # the terminal may be gone
            out.say()
            out.say(Text("There is a new QR code, and the one above no longer works."))
            show_code(out, link)
            out.emit({"address": link.partition("?")[0], "link": link})

    with listener, noted(folder, own_address):
        with out.refusing():
            secret, certificate = _credentials(folder, shown_host, not is_loopback(host), new_secret, https)
            site = Site(shown_host, secret, _table_camera(out, video or camera), everywhere, announce)
        server, address = Server(site, certificate), site_address(shown_host, port, https)
        link, own_link = site.invitation(address), site.invitation(own_address)
        out.emit({"address": address, "link": link})
        if secret:
            welcome_phones(out, link, own_link, on_network=not is_loopback(shown_host))
        else:
            welcome_one(out, link)
        if https:
            out.say(Text("Browsers will warn about its self-made certificate; choose to go on."))
        out.say(
            Text("Leave this window open. Stop with Ctrl+C, or on the page under More. Games are saved as you play.")
        )
        sys.stdout.flush()
        # A Chinese console on Windows draws the code's blocks at double width, and no phone can scan that.
        if open_page or (secret and sys.platform == "win32" and sys.stdout.isatty()):
            open_code_screen(own_link)
        with suppress(KeyboardInterrupt):
            server.run([listener])


def _hand_over(out: Output, folder: Path, has_own_flags: bool) -> None:
    """End the command if a server is running. It cannot take on a camera or a certificate."""
    from ..web.second_start import running_link

    if link := running_link(folder):
        welcome_back(out, link)
        if has_own_flags:
            out.warn(Text("It goes on as it was started. To start it another way, first stop it on the page."))
        raise typer.Exit


def _listen(out: Output, folder: Path, host: str, port: int, may_move: bool) -> "socket":
    from ..web.running import PortTakenError, listen, listen_near
    from ..web.second_start import running_link

    try:
        return listen(host, port)
    except PortTakenError as error:
        if not may_move:
            link = running_link(folder)
            if link and urlsplit(link).port == port:
                raise TilesightError(error.id, _RUNNING.format(link=link)) from None
            raise
    _hand_over(out, folder, has_own_flags=False)  # two double-clicks may have come at once
    listener = listen_near(host, port)
    moved = Text("Another program has port {port}, so Tilesight uses {other}. Phones need to scan the code again.")
    out.warn(moved.format(port=port, other=listener.getsockname()[1]))
    return listener


def _credentials(folder: Path, host: str, shared: bool, renew: bool, https: bool) -> tuple[Secret | None, Path | None]:
    from ..web.certificate import ensure_certificate

    try:
        secret = Secret(folder / "secret") if shared or renew else None
        if secret and renew:
            secret.renew()
        certificate = ensure_certificate(folder / "https.pem", [host, "localhost", "127.0.0.1"]) if https else None
    except OSError as error:
        message = Text("{folder} cannot be written ({why}); make room, or set TILESIGHT_HOME to another folder.")
        raise TilesightError("unwritable", message.format(folder=folder, why=error.strerror)) from error
    return secret if shared else None, certificate


def _table_camera(out: Output, source: Path | int | None) -> "TableFeed | None":
    from ..services.table_camera import TableFeed

    if source is None:
        return None
    told: Text | None = None

    def tell_news() -> None:
        nonlocal told
        news = feed.state.news
        if news and news != told:
            out.warn(news)
        told = news

    feed = TableFeed(source, tell_news)
    return feed
