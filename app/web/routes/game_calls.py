"""Rulings, and the calls and clocks that all the phones at a table share."""

from typing import Annotated, Any, Literal

from fastapi import Depends, Request
from fastapi.concurrency import run_in_threadpool
from pydantic import Field

from ....engine.errors import TilesightError
from ...services.games import calls as service
from ...services.games import rulings
from ..events import EventStream, stream_changes
from ..games.access import GameName, Store, games_router
from ..inputs import Strict
from ..site import ThisSite

router = games_router()

_LOOK_EVERY_SECONDS = 0.1


async def _board(name: GameName, store: Store, request: Request) -> service.CallBoard:
    state = request.app.state
    if not hasattr(state, "call_boards"):
        state.call_boards = {}
    return await run_in_threadpool(service.board_for, store, name, state.call_boards)


Board = Annotated[service.CallBoard, Depends(_board)]


class Deal(Strict):
    """Start the dealer's clock for the first discard."""

    do: Literal["deal"]


class Discard(Strict):
    do: Literal["discard"]
    player: str
    source: Literal["discard", "added_kong"] = "discard"
    after: int | None = Field(None, description="The `turn` that you saw, so that a second tap changes nothing.")


class Call(Strict):
    do: Literal["call"]
    turn: int
    player: str
    claim: Literal["win", "kong", "pung", "chow", "pass"]


class NextDrew(Strict):
    do: Literal["next_drew"]
    turn: int


class Close(Strict):
    """Nobody else is calling, so the ruling is final."""

    do: Literal["close"]
    turn: int


class Stop(Strict):
    do: Literal["stop"]


class SetClocks(Strict):
    do: Literal["set_clocks"]
    clocks: dict[str, float | None] = Field(examples=[{"first_discard": 30, "turn": 15, "claim": None}])


@router.get("/games/{name}/calls")
def calls(name: GameName, store: Store, board: Board) -> dict[str, Any]:
    """The clocks, the tile on offer, the calls on it and the ruling so far."""
    return service.report(store, name, board)


@router.post("/games/{name}/calls")
def report(
    name: GameName, event: Deal | Discard | Call | NextDrew | Close | Stop | SetClocks, store: Store, board: Board
) -> dict[str, Any]:
    """Say what has just happened at the table. It is timed as it arrives."""
    return service.report(store, name, board, **event.model_dump())


@router.get("/games/{name}/calls/events", response_class=EventStream)
async def follow_calls(name: GameName, store: Store, board: Board, site: ThisSite) -> EventStream:
    """Server-sent events: the same, whenever it changes."""

    def look() -> dict[str, Any]:
        try:
            return calls(name, store, board)
        except TilesightError as error:
            return dict(error.to_json())

    return stream_changes(site, lambda: run_in_threadpool(look), _LOOK_EVERY_SECONDS)


@router.post("/games/{name}/rulings")
def ruling(name: GameName, question: dict[str, Any], store: Store) -> dict[str, Any]:
    """Answer `{"ask": "claim" | "chow" | "kong" | "pass" | "turn" | "pool", ...}` for the hand in play."""
    return rulings.in_game(store, name, rulings.Case(question))
