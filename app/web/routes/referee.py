"""The camera that follows play and keeps a game. A server has one."""

from typing import Annotated, Any, Literal

from fastapi import Depends, Query, Request, Response
from fastapi.concurrency import run_in_threadpool
from pydantic import Field

from ....engine.text.languages import ENGLISH, language_for
from ...services.following.live import LiveReferee
from ..events import EventStream, stream_changes
from ..games.access import Store, games_router
from ..inputs import PICTURE_BODY, PictureFile, Strict
from ..site import ThisSite

router = games_router()

_JPEG: dict[int | str, dict[str, Any]] = {200: {"content": {"image/jpeg": {}}}, 204: {}}
_ID_LENGTH = 200


async def _referee(request: Request) -> LiveReferee:
    referee: LiveReferee = request.app.state.referee
    return referee


Referee = Annotated[LiveReferee, Depends(_referee)]


class Aim(Strict):
    camera: str = Field(max_length=_ID_LENGTH, description="An `id` from the list, or `phone:` and any name.")


class Start(Strict):
    game: str
    near: str = Field(description="The player at the bottom of the picture.")
    clocks: dict[str, float | None] = Field({}, examples=[{"first_discard": 30, "turn": None}])
    language: str = Field(ENGLISH, description="For the name of a set that a correction starts.")


class Answer(Strict):
    do: Literal["answer"]
    id: int
    answer: int = Field(description="Its place among the question's `answer_texts`, from 0.")


class Dismiss(Strict):
    """Overrule a foul or a slow turn."""

    do: Literal["dismiss"]
    id: int


class Correct(Strict):
    """Say which tile a discard or a flower is. The table's set learns it."""

    do: Literal["correct"]
    id: int
    tile: str


class Switch(Strict):
    do: Literal["switch"]
    id: Literal["help", "slow_turns"]
    on: bool


def _jpeg(jpeg: bytes | None) -> Response:
    return Response(jpeg, 200 if jpeg else 204, {"Cache-Control": "no-store"}, "image/jpeg")


@router.get("/referee")
def referee_state(referee: Referee) -> dict[str, Any]:
    """The `camera`, any `trouble` with its view, and what it is `following`: its `run`, question, notices and table."""
    return referee.state()


@router.get("/referee/events", response_class=EventStream)
async def follow_referee(referee: Referee, site: ThisSite) -> EventStream:
    """Server-sent events: the same, whenever it changes."""
    return stream_changes(site, lambda: run_in_threadpool(referee.state))


@router.get("/referee/cameras")
async def list_cameras(referee: Referee) -> dict[str, Any]:
    """This computer's webcams, and any video that `serve` was given."""
    return {"cameras": referee.cameras()}  # on the main thread, where macOS hears of new ones


@router.post("/referee/camera")
async def aim_camera(aim: Aim, referee: Referee) -> dict[str, Any]:
    """Switch a camera on, for its preview. The one that was following a game stops."""
    await run_in_threadpool(referee.prepare(aim.camera))
    return await run_in_threadpool(referee.state)


@router.post("/referee")
def start_referee(start: Start, referee: Referee, store: Store) -> dict[str, Any]:
    """Follow a game with the camera that is on. It goes on after a restart of the server."""
    referee.follow(store, start.game, start.near, start.clocks, language_for(start.language))
    return referee.state()


@router.delete("/referee", status_code=204)
def stop_referee(referee: Referee) -> None:
    """Stop following, and switch the camera off."""
    referee.stop()


@router.get("/referee/preview", response_class=Response, responses=_JPEG)
def referee_preview(referee: Referee) -> Response:
    """The newest frame, blurred but for the tiles that lie face up."""
    return _jpeg(referee.preview())


@router.post("/referee/frames", status_code=204, openapi_extra=PICTURE_BODY)
def send_frame(camera: Annotated[str, Query(max_length=_ID_LENGTH)], file: PictureFile, referee: Referee) -> None:
    """One picture from the phone that is the camera. Send five or more a second."""
    referee.take_frame(camera, file)


@router.get("/referee/runs/{run}/moves")
def referee_moves(run: str, referee: Referee) -> dict[str, Any]:
    """What was seen in the `hand` in play and the `last_hand`."""
    with referee.followed(run) as game:
        return game.moves()


@router.get("/referee/runs/{run}/pictures/{id}", response_class=Response, responses=_JPEG)
def move_picture(run: str, id: int, referee: Referee) -> Response:
    """The arm and the tiles of a move, a call or a question, if it has any."""
    with referee.followed(run) as game:
        return _jpeg(game.picture(id))


@router.post("/referee/runs/{run}")
def tell_referee(run: str, word: Answer | Dismiss | Correct | Switch, referee: Referee) -> dict[str, Any]:
    """The table's word on a question, a call or a move, by its `id`."""
    with referee.followed(run) as game:
        if isinstance(word, Switch):
            game.change({word.id: word.on})
        elif isinstance(word, Answer):
            game.tell(lambda told: told.answer(word.id, word.answer))
        elif isinstance(word, Correct):
            game.tell(lambda told: told.correct(word.id, word.tile))
        else:
            game.tell(lambda told: told.dismiss(word.id))
    return referee.state()
