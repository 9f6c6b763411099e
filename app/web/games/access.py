"""The server's one store of games, and how the referee's refusals leave as HTTP."""

from collections.abc import Callable, Coroutine
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Path, Request, Response
from fastapi.responses import JSONResponse
from fastapi.routing import APIRoute

from ....engine.errors import TilesightError
from ...services.games.keeping import GameStore
from ...services.games.refusals import ConflictError, StorageError, problem

_STATUS = {"unknown_game": 404, "conflict": 409, "game_exists": 409}


async def _store(request: Request) -> GameStore:
    store: GameStore = request.app.state.games
    return store


Store = Annotated[GameStore, Depends(_store)]
GameName = Annotated[str, Path(description="Case and width do not matter, so write a `/` as `／` and a `.` as `．`.")]


class _RefereeRoute(APIRoute):
    """A refusal keeps the `question` that would lift it and the `verdict` behind it."""

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()

        async def answer(request: Request) -> Response:
            try:
                return await handle(request)
            except TilesightError as error:
                status = 503 if isinstance(error, StorageError) else _STATUS.get(error.id, 400)
                missed = {"missed": error.missed} if isinstance(error, ConflictError) else {}
                return JSONResponse(problem(error) | missed, status)

        return answer


def games_router() -> APIRouter:
    return APIRouter(tags=["games"], route_class=_RefereeRoute)
