"""Starting, following, reading and exporting games."""

import json
from typing import Annotated, Any, Literal
from urllib.parse import quote

from fastapi import Depends, Query, Request, Response
from fastapi.concurrency import run_in_threadpool
from pydantic import Field

from ....engine.errors import TilesightError
from ....engine.referee import dice, export, reports, rulings
from ....engine.referee.fields import MOST_ITEMS, clean_name, name_key
from ....engine.referee.scorebook import Scorebook
from ....engine.scoring.describe import describe
from ....engine.text import Text
from ...storage.games import GameStore
from ..events import EventStream, stream_changes
from ..games.access import GameName, Store, games_router
from ..inputs import Strict, WithRules
from ..site import ThisSite

router = games_router()

_GAME_FILE = {"requestBody": {"required": True, "content": {"application/json": {"schema": {"type": "object"}}}}}
_UNFIT_FOR_A_FILE_NAME = str.maketrans(dict.fromkeys('\\/:*?"<>|', "-"))


class Seating(Strict):
    players: list[str] = Field(min_length=1, max_length=MOST_ITEMS, description="In turn order.")


class NewGame(WithRules, Seating):
    """The first player deals."""

    name: str
    starting_points: float | dict[str, float] = 0


def _scoreboard(store: GameStore, name: str) -> dict[str, Any]:
    with store.reading(name) as book:
        latest = next(iter(reports.history(book, last=1)), None)
        return reports.state(book) | {"revision": book.revision, "latest": latest}


def _keep(store: GameStore, name: str, book: Scorebook) -> dict[str, str]:
    """The very same game sent again is a retry, and not a clash of names."""
    try:
        return {"name": store.create(name, book)}
    except TilesightError as error:
        if error.id != "game_exists":
            raise
        with store.reading(name) as kept:
            if export.to_json(kept) != export.to_json(book):
                raise
    return {"name": _stored_name(store, name)}


def _stored_name(store: GameStore, name: str) -> str:
    return next((str(game["name"]) for game in store.games() if name_key(game["name"]) == name_key(name)), name)


async def _body(request: Request) -> bytes:
    return await request.body()


@router.get("/games")
def list_games(store: Store) -> dict[str, Any]:
    """Every game in brief, the one last played first."""
    return {"games": store.games()}


@router.post("/games", status_code=201)
def start_game(game: NewGame, store: Store) -> dict[str, str]:
    """Start a game. Its rules and options are fixed from now on."""
    return _keep(store, game.name, Scorebook(game.rule_set(), game.players, game.starting_points))


@router.post("/game-files", status_code=201, openapi_extra=_GAME_FILE)
def import_game(file: Annotated[bytes, Depends(_body)], store: Store, name: str | None = None) -> dict[str, str]:
    """Take in a game that was exported as JSON, under its own name or another."""
    book, own_name = export.from_json(file)
    return _keep(store, name or own_name or "Game", book)


@router.post("/dice")
def roll_for_dealer(seating: Seating) -> dict[str, Any]:
    """Roll for the first dealer. `seat` is their place among the players as given, from 0."""
    players = [clean_name(name, Text("a player's name", "玩家的名字")) for name in seating.players]
    rolled = dice.roll_for_dealer(players)
    return rolled | {"seat": players.index(rolled["dealer"])}


@router.get("/games/{name}")
def scoreboard(name: GameName, store: Store) -> dict[str, Any]:
    """The totals, the dealer, the hand in play, and the `latest` hand that has any entries."""
    return _scoreboard(store, name)


@router.delete("/games/{name}", status_code=204)
def delete_game(name: GameName, store: Store) -> None:
    """Delete a game for good."""
    store.remove(name)


@router.get("/games/{name}/events", response_class=EventStream)
async def follow_game(name: GameName, store: Store, site: ThisSite) -> EventStream:
    """Server-sent events: the scoreboard now, and again after each change, from any phone or the command line."""
    shown = await run_in_threadpool(_scoreboard, store, name)

    def look() -> dict[str, Any]:
        nonlocal shown
        try:
            if store.revision(name) != shown.get("revision"):
                shown = _scoreboard(store, name)
        except TilesightError as error:
            shown = dict(error.to_json())
        return shown

    return stream_changes(site, lambda: run_in_threadpool(look))


@router.get("/games/{name}/forms")
def forms(name: GameName, store: Store) -> dict[str, Any]:
    """The game's own rules, what it can record with the fields of each, and the calls that it has."""
    with store.reading(name) as book:
        return {
            "rules": describe(book.rules),
            "kinds": reports.entry_kinds(book.table),
            "claims": rulings.claims_in(book.play),
        }


@router.get("/games/{name}/history")
def history(name: GameName, store: Store, last: Annotated[int | None, Query(ge=1)] = None) -> dict[str, Any]:
    """Each hand, or the `last` few, with the record of changes made to them."""
    with store.reading(name) as book:
        hands = reports.history(book, last)
        first = len(book.hands) - last + 1 if last else 1
        amendments = [each for each in reports.amendments(book) if each["hand"] >= first]
        return {"hands": hands, "amendments": amendments, "more": first > 1, "revision": book.revision}


@router.get("/games/{name}/chart")
def chart(name: GameName, store: Store) -> dict[str, Any]:
    """Each player's total at the start and after each hand."""
    with store.reading(name) as book:
        lines = reports.chart(book)
        # A hand in play is drawn only once it has moved some points.
        is_idle = book.number == len(book.hands) and all(totals[-1] == totals[-2] for totals in lines.values())
    return {"lines": [{"player": name, "totals": totals[:-1] if is_idle else totals} for name, totals in lines.items()]}


@router.get("/games/{name}/export", responses={200: {"content": {"text/csv": {}}}})
def export_game(
    name: GameName, store: Store, format: Literal["json", "csv"] = "json", language: Literal["en", "zh"] = "en"
) -> Response:
    """JSON that imports back whole, or CSV for a spreadsheet."""
    name = _stored_name(store, name)
    with store.reading(name) as book:
        if format == "csv":
            content, kind = export.to_csv(book, chinese=language == "zh"), "text/csv"
        else:
            content, kind = json.dumps(export.to_json(book, name), ensure_ascii=False).encode(), "application/json"
    file = quote(f"{name.translate(_UNFIT_FOR_A_FILE_NAME)}.{format}")
    return Response(content, media_type=kind, headers={"Content-Disposition": f"attachment; filename*=UTF-8''{file}"})
