"""Every refusal leaves as `{"error", "error_zh", "error_id"}`: one sentence."""

from collections.abc import Iterator

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from pydantic import BaseModel
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect
from starlette.routing import Match

from ...engine.errors import TilesightError, quoted
from ...engine.text import Text

_PLAIN_REFUSALS = {
    404: Text("There is nothing at this address; check it against /openapi.json."),
    405: Text("This address does not take that method; see /openapi.json."),
}
_UNREADABLE = Text("The request could not be read; send JSON in UTF-8.")
_FAILED = Text("Tilesight has met a fault of its own; the details are on the computer that runs it.")


class Refusal(BaseModel):
    """What is wrong and what to do. `error_id` does not change between releases."""

    error: str
    error_zh: str
    error_id: str


class Problem(HTTPException):
    """A refusal with its own HTTP status. A plain TilesightError leaves as 400."""

    def __init__(self, status: int, id: str, text: Text, headers: dict[str, str] | None = None) -> None:
        super().__init__(status, text.en, headers)
        self.error = TilesightError(id, text)

    def response(self) -> JSONResponse:
        return JSONResponse(self.error.to_json(), self.status_code, self.headers)


def busy() -> Problem:
    text = Text("Too many photos are waiting; try again in a moment.")
    return Problem(429, "busy", text, {"Retry-After": "1"})


def cut_off() -> Problem:
    return Problem(400, "cut_off", Text("The upload was cut off; send it again."))


def _as_problem(error: Exception) -> Problem:
    if isinstance(error, Problem):
        return error
    if isinstance(error, TilesightError):
        return Problem(400, error.id, error.text)
    if isinstance(error, RequestValidationError):
        first = error.errors()[0]
        message = Text("The request's {where} is not right: {why}.")
        where = quoted(".".join(map(str, first["loc"])))
        return Problem(422, "bad_request", message.format(where=where, why=first["msg"]))
    if isinstance(error, HTTPException):
        text = _PLAIN_REFUSALS.get(error.status_code, _UNREADABLE)
        return Problem(error.status_code, "bad_request", text, dict(error.headers or {}))
    return cut_off() if isinstance(error, ClientDisconnect) else Problem(500, "failed", _FAILED)


def _methods_taken(request: Request) -> Iterator[str]:
    """Starlette names only those of the first route with this path."""
    for method in ("GET", "POST", "DELETE"):
        if any(route.matches({**request.scope, "method": method})[0] is Match.FULL for route in request.app.routes):
            yield method


def answer_problems(app: FastAPI) -> None:
    async def answer(request: Request, error: Exception) -> JSONResponse:
        response = _as_problem(error).response()
        if response.status_code == 405 and request.url.path.startswith("/api/"):
            response.headers["Allow"] = ", ".join(_methods_taken(request))
        return response

    # Any other exception is answered, and then still reaches the terminal.
    for kind in (TilesightError, RequestValidationError, HTTPException, ClientDisconnect, Exception):
        app.add_exception_handler(kind, answer)
