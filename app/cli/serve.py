"""`tilesight serve`: the page, for this computer or for the phones at the table."""

import io
import sys
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Option

from ..._home import data_folder
from ...engine.errors import TilesightError
from ...engine.text import Text
from ..web.addresses import EVERY_ADDRESS, home_address, is_loopback, site_address
from ..web.secret import Secret
from .flags import Json, Lang
from .output import Output, Styled

if TYPE_CHECKING:
    from ..services.table_camera import TableFeed
    from ..web.site import Site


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
    as_json: Json = False,
    lang: Lang = None,
) -> None:
    """Serve the page: score hands, keep the game and show the scoreboard."""
    from ..web.running import Server, listen
    from ..web.site import Site

    out = Output(as_json, lang)
    host = (host or "").strip("[]") or ("0.0.0.0" if lan else "127.0.0.1")
    shown_host = (home_address() or "127.0.0.1") if host in EVERY_ADDRESS else host
    with out.usage():
        if camera is not None and video is not None:
            raise TilesightError("contradiction", Text("Give --camera or --video, not both."))
    with out.refusing():
        listener = listen(host, port)
        secret, certificate = _credentials(shown_host, not is_loopback(host), new_secret, https)
        site = Site(shown_host, secret, _table_camera(out, video or camera))
    server = Server(site, certificate)
    _welcome(out, site, site_address(shown_host, listener.getsockname()[1], https))
    with suppress(KeyboardInterrupt):
        server.run([listener])


def _credentials(host: str, shared: bool, renew: bool, https: bool) -> tuple[Secret | None, Path | None]:
    from ..web.certificate import ensure_certificate

    folder = data_folder() / "server"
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


def _welcome(out: Output, site: "Site", address: str) -> None:
    link = site.invitation(address)
    out.emit({"address": address, "link": link})
    if not site.secret:
        out.say(Text("Tilesight is ready. Open "), Styled(link, "bold"))
        out.say(
            Text("Only this computer can open it. For phones, run: "),
            "tilesight serve --lan",
        )
    else:
        out.say(Text("Tilesight is ready. On the same Wi-Fi, scan this or open the link."))
        if not out.as_json:
            _print_qr_code(link)
        out.say(Styled(link, "bold"))
        if is_loopback(site.host):
            out.warn(Text("This computer is on no network; join the Wi-Fi and start again."))
        if not address.startswith("https"):
            out.say(Text("Photos work now. For live video on phones, add --https."))
    if address.startswith("https"):
        out.say(Text("Browsers will warn about its self-made certificate; choose to go on."))
    out.say(Text("Press Ctrl+C to stop. Games are saved as you play."))
    sys.stdout.flush()


def _print_qr_code(link: str) -> None:
    import segno

    code, drawn = segno.make_qr(link), io.StringIO()
    code.terminal(drawn, border=2, compact=True)
    # The blocks are the light squares, so fix the colours: on a white terminal the code would be a negative.
    start, end = ("\x1b[97;40m", "\x1b[0m") if sys.stdout.isatty() else ("", "")
    with suppress(UnicodeEncodeError):
        print("\n".join(start + line + end for line in drawn.getvalue().splitlines()))
