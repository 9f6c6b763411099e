"""What every request must pass before a route sees it: Host, Origin, the secret and a size limit."""

import re
from contextlib import ExitStack
from html import escape
from pathlib import Path
from urllib.parse import urlsplit

from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.responses import FileResponse, HTMLResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from ...engine.text import Text
from ...engine.text.languages import languages
from .addresses import is_home_name, is_loopback
from .bodies import Bodies
from .problems import Problem
from .site import Site

COOKIE = "tilesight_key"

# The browser inside an app keeps its cookies to itself, and "Open in browser" hands over only the address.
_INSIDE_AN_APP = re.compile(r"MicroMessenger|QQ/|AlipayClient|DingTalk|Weibo|Line/|FBAN|FB_IAB|Instagram|; wv\)")

_SAFETY_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data: blob:; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
}


def remember_secret(response: Response, value: str) -> None:
    response.set_cookie(COOKIE, value, max_age=400 * 24 * 3600, httponly=True, samesite="lax")


class Guards:
    def __init__(self, app: ASGIApp, site: Site, page: Path) -> None:
        self._app = app
        self._site = site
        self._page = page
        self._bodies = Bodies()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
            return

        async def send_safely(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in _SAFETY_HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        request = Request(scope)
        answer: ASGIApp
        with ExitStack() as until_answered:
            try:
                self._check_host(request)
                _check_origin(request)
                answer = self._admit(request) or self._app
                if request.client and request.client.host != scope["server"][0]:
                    self._site.phones.add(request.client.host)
                receive = until_answered.enter_context(self._bodies.limited(request, receive))
            except Problem as problem:
                answer = _notice(problem) if _opens_page(request) else problem.response()
            await answer(scope, receive, send_safely)

    def _check_host(self, request: Request) -> None:
        """A web site can point a name of its own at this machine; such a name is never one of ours."""
        try:
            host = urlsplit("//" + request.headers.get("host", "")).hostname or ""
        except ValueError:
            host = ""
        ours = host and (is_home_name(host) or host == self._site.host.lower())
        if not (ours if self._site.secret else is_loopback(host)):
            raise Problem(
                403,
                "unknown_host",
                Text("Tilesight does not answer to this name. Use the address that it printed when it started."),
            )

    def _admit(self, request: Request) -> Response | None:
        """Check the secret. Opening the QR code's link is answered by moving the secret into a cookie."""
        secret = self._site.secret
        if secret is None:
            return None
        in_link = secret.matches(request.query_params.get("key", ""))
        if in_link and _opens_page(request) and "text/html" in request.headers.get("accept", ""):
            keeps_address = _INSIDE_AN_APP.search(request.headers.get("user-agent", ""))
            welcome = FileResponse(self._page) if keeps_address else RedirectResponse("/", status_code=303)
            remember_secret(welcome, secret.value)
            return welcome
        bearer = request.headers.get("authorization", "").removeprefix("Bearer ")
        if in_link or secret.matches(bearer) or secret.matches(request.cookies.get(COOKIE, "")):
            return None
        raise Problem(
            401,
            "needs_secret",
            Text("To join this table, scan the QR code on the computer that runs Tilesight."),
        )


def _opens_page(request: Request) -> bool:
    return request.method == "GET" and request.scope["path"] == "/"


def _check_origin(request: Request) -> None:
    own = f"{request.scope['scheme']}://{request.headers['host']}"
    foreign = request.headers.get("origin", own).lower() != own.lower()
    # Browsers send no Origin for pictures and links. A link to the page itself does no harm.
    fetched_by_another = request.headers.get("sec-fetch-site") in ("cross-site", "same-site")
    if foreign or (fetched_by_another and not _opens_page(request)):
        raise Problem(
            403,
            "foreign_origin",
            Text("Another web site may not use Tilesight. Open Tilesight's own page."),
        )


def _notice(problem: Problem) -> Response:
    say = problem.error.text.say
    said = "".join(f'<p lang="{each.tag}">{escape(say(code))}</p>' for code, each in languages().items())
    return HTMLResponse(
        '<!doctype html><html lang="en"><meta charset="utf-8"><title>Tilesight</title>'
        '<meta name="viewport" content="width=device-width">'
        "<style>body { padding: 2em 1em; background: #0f4a3a; color: #fbf5e3; font: 1.2rem sans-serif }</style>"
        f"<h1>Tilesight</h1>{said}",
        problem.status_code,
        {"Content-Security-Policy": "default-src 'none'; style-src 'unsafe-inline'"},
    )
