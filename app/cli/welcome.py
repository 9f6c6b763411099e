"""What `tilesight serve` tells the host, in the terminal and by opening their browser."""

import io
import sys
import threading
from contextlib import suppress

from ...engine.text import Text
from .output import Output, Styled

_CODE_SCREEN = "#/more/invite"


def welcome_one(out: Output, link: str) -> None:
    out.say(Text("Tilesight is ready. Open "), Styled(link, "bold"))
    out.say(Text("Only this computer can open it. For phones, run: "), "tilesight serve --lan")


def welcome_phones(out: Output, link: str, own_link: str, on_network: bool) -> None:
    if on_network:
        out.say(Text("Tilesight is ready. On the same Wi-Fi, scan this or open the link."))
        show_code(out, link)
    else:
        out.warn(Text("This computer is on no network, so phones cannot join; join the Wi-Fi, or a phone's hotspot."))
    out.say(Text("For a large code, and help if a phone cannot connect, open "), own_link + _CODE_SCREEN)
    if not link.startswith("https"):
        out.say(Text("Photos work now. For live video on phones, add --https."))


def show_code(out: Output, link: str) -> None:
    import segno

    if not out.as_json:
        drawn = io.StringIO()
        segno.make_qr(link).terminal(drawn, border=2, compact=True)
        # The blocks are the light squares, so fix the colours: on a white terminal the code would be a negative.
        start, end = ("\x1b[97;40m", "\x1b[0m") if sys.stdout.isatty() else ("", "")
        with suppress(UnicodeEncodeError):
            print("\n".join(start + line + end for line in drawn.getvalue().splitlines()))
    out.say(Styled(link, "bold"))


def open_code_screen(own_link: str) -> threading.Thread:
    """On a thread, since some browsers do not return until they are closed."""
    import webbrowser

    opening = threading.Thread(target=webbrowser.open, args=(own_link + _CODE_SCREEN,), daemon=True)
    opening.start()
    return opening


def welcome_back(out: Output, own_link: str) -> None:
    out.emit({"address": own_link.partition("?")[0], "link": own_link})
    out.say(Text("Tilesight is already running. Its page is at "), Styled(own_link + _CODE_SCREEN, "bold"))
    open_code_screen(own_link).join(10)
