"""Starting, following, reading and exporting games."""

from typing import Annotated, Any, Literal
from urllib.parse import quote

from fastapi import Depends, Query, Request, Response
from fastapi.concurrency import run_in_threadpool
from pydantic import Field

from ....engine.errors import TilesightError
from ....engine.referee.entries.values import MOST_ITEMS
from ....engine.text.languages import ENGLISH, Language
from ...services.games import files, keeping
from ..events import EventStream, stream_changes
from ..games.access import GameName, Store, games_router
from ..inputs import WithRules
from ..site import ThisSite

router = games_router()

_GAME_FILE = {"requestBody": {"required": True, "content": {"application/json": {"schema": {"type": "object"}}}}}
_UNFIT_FOR_A_FILE_NAME = str.maketrans(dict.fromkeys('\\/:*?"<>|', "-"))


class NewGame(WithRules):
    """The first player deals."""

    name: str
    players: list[str] = Field(
        min_length=1, max_length=MOST_ITEMS, description="In turn order. Any past four take turns."
    )
    starting_points: float | dict[str, float] = 0
    stake: float | None = Field(None, description="Money for one point. Only a game that has one is in the standings.")


async def _body(request: Request) -> bytes:
    return await request.body()


@router.get("/games")
def list_games(store: Store) -> dict[str, Any]:
    """Every game in brief, the one last played or imported first."""
    return {"games": store.games(imports_count=True)}


@router.post("/games", status_code=201)
def start_game(game: NewGame, store: Store) -> dict[str, str]:
    """Start a game. Its rules and options are fixed from now on."""
    book, _ = keeping.set_up(game.rule_set(), game.players, game.starting_points, stake=game.stake)
    return {"name": keeping.keep(store, game.name, book, may_be_retry=True)["name"]}


@router.post("/game-files", status_code=201, openapi_extra=_GAME_FILE)
def import_game(file: Annotated[bytes, Depends(_body)], store: Store, name: str | None = None) -> dict[str, str]:
    """Take in a game that was exported as JSON, under its own name or another."""
    return {"name": files.import_game(store, file, name, "Game", may_be_retry=True)["name"]}


@router.get("/games/{name}")
def scoreboard(name: GameName, store: Store) -> dict[str, Any]:
    """The totals, the dealer, the hand in play, and the `latest` hand that has any entries."""
    return keeping.scoreboard(store, name)


@router.delete("/games/{name}", status_code=204)
def delete_game(name: GameName, store: Store) -> None:
    """Delete a game for good."""
    store.remove(name)


@router.get("/games/{name}/events", response_class=EventStream)
async def follow_game(name: GameName, store: Store, site: ThisSite) -> EventStream:
    """Server-sent events: the scoreboard now, and again after each change, from any phone or the command line."""
    shown = await run_in_threadpool(keeping.scoreboard, store, name)

    def look() -> dict[str, Any]:
        nonlocal shown
        try:
            if store.find(name).revision != shown.get("revision"):
                shown = keeping.scoreboard(store, name)
        except TilesightError as error:
            shown = dict(error.to_json())
        return shown

    return stream_changes(site, lambda: run_in_threadpool(look))


@router.get("/games/{name}/forms")
def forms(name: GameName, store: Store) -> dict[str, Any]:
    """The game's own rules, what it can record with the fields of each, and the calls that it has."""
    return keeping.forms(store, name)


@router.get("/games/{name}/history")
def history(name: GameName, store: Store, last: Annotated[int | None, Query(ge=1)] = None) -> dict[str, Any]:
    """Each hand, or the `last` few, with the record of changes made to them."""
    return keeping.history(store, name, last)


@router.get("/games/{name}/chart")
def chart(name: GameName, store: Store) -> dict[str, Any]:
    """Each player's total at the start and after each hand."""
    return keeping.chart(store, name)


@router.get("/games/{name}/export", responses={200: {"content": {"text/csv": {}}}})
def export_game(
    name: GameName, store: Store, format: Literal["json", "csv"] = "json", language: Language = ENGLISH
) -> Response:
    """JSON that imports back whole, or CSV for a spreadsheet."""
    name, content = files.export_game(store, name, format, language)
    kind = "text/csv" if format == "csv" else "application/json"
    file = quote(f"{name.translate(_UNFIT_FOR_A_FILE_NAME)}.{format}")
    return Response(content, media_type=kind, headers={"Content-Disposition": f"attachment; filename*=UTF-8''{file}"})
