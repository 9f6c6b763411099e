"""The application: the guards, the routes and the page."""

import mimetypes
import pkgutil
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib import import_module
from pathlib import Path

from fastapi import FastAPI
from fastapi.responses import FileResponse
from fastapi.staticfiles import StaticFiles

from ...engine.text.languages import COMPILED
from ..services.following.live import LiveReferee
from ..services.games.files import LARGEST_IMPORT
from ..services.games.keeping import GameStore
from ..services.photos import load_models
from ..services.table_camera import start_watching
from . import page_routes, routes
from .bodies import FRAME_LIMIT, MEGABYTE, OTHER_LIMIT, PHOTO_LIMIT
from .guards import Guards
from .problems import Refusal, answer_problems
from .recognition import Recognition
from .site import Site

STATIC = Path(__file__).parent / "static"

_DESCRIPTION = f"""Reads mahjong tiles, scores hands and keeps games.

When the server listens beyond this machine, every request needs the secret from the QR code, as
`Authorization: Bearer SECRET` or `?key=SECRET`.

A photo may be {PHOTO_LIMIT // MEGABYTE} MB, an imported game {LARGEST_IMPORT // MEGABYTE} MB,
a video frame {FRAME_LIMIT // MEGABYTE} MB and any other request {OTHER_LIMIT // MEGABYTE} MB."""


@asynccontextmanager
async def _running(app: FastAPI) -> AsyncIterator[None]:
    site: Site = app.state.site
    recognition = app.state.recognition = Recognition()
    recognition.prepare(load_models)
    if site.table_camera:
        start_watching(site.table_camera)
    app.state.referee.resume(app.state.games)
    yield
    recognition.close()
    app.state.referee.close()
    if site.table_camera:
        site.table_camera.stop()


def create_app(site: Site | None = None) -> FastAPI:
    site = site or Site()
    # FastAPI's documentation pages load their scripts from the internet, so only the description itself is served.
    app = FastAPI(
        title="Tilesight",
        version="1",
        description=_DESCRIPTION,
        docs_url=None,
        redoc_url=None,
        lifespan=_running,
        responses={
            "4XX": {"model": Refusal, "description": "Refused, with the reason."},
            "5XX": {"model": Refusal, "description": "The disk or the server is at fault."},
        },
    )
    app.state.site, app.state.games, app.state.referee = site, GameStore(), LiveReferee(site.table_camera)
    app.add_middleware(Guards, site=site, page=STATIC / "index.html")
    answer_problems(app)
    for module in pkgutil.iter_modules(routes.__path__):
        app.include_router(import_module(f"{routes.__name__}.{module.name}").router, prefix="/api")
    app.include_router(page_routes.router, prefix="/page", include_in_schema=False)

    # The Windows registry may call these text/plain, and browsers then refuse them.
    for suffix, kind in ((".js", "text/javascript"), (".css", "text/css"), (".svg", "image/svg+xml")):
        mimetypes.add_type(kind, suffix)
    app.mount("/static", StaticFiles(directory=STATIC))
    app.mount("/catalogues", StaticFiles(directory=COMPILED))

    @app.api_route("/", methods=["GET", "HEAD"], include_in_schema=False)
    async def page() -> FileResponse:
        return FileResponse(STATIC / "index.html")

    return app
