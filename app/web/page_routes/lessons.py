"""Learning from the player's corrections, mending a set's lessons, and choosing the set on the table."""

from typing import Annotated

from fastapi import APIRouter, Path
from pydantic import Base64Bytes, Field

from ...services.lessons import Steps, list_lessons
from ...services.photos import picture_uri
from ...services.sets import put_in_use, set_name, set_names, set_to_learn, table_set
from ..inputs import Strict
from ..recognition import Recognising
from .readings import PlacedTiles

router = APIRouter()

Key = Annotated[str, Path(max_length=64)]

_steps = Steps()


class Fix(Strict):
    number: int
    tile: str


class Corrected(PlacedTiles):
    """The tiles as first read, and all that the player has said of them. With no `set`, the table's learns."""

    photo: Base64Bytes = Field(strict=False)
    fixes: list[Fix] = Field(max_length=400)
    set: str | None
    usual_name: str


class Mended(Strict):
    set: str
    id: str
    tile: str | None


class Chosen(Strict):
    set: str | None


@router.post("/corrections/{key}")
async def learn(key: Key, request: Corrected, recognition: Recognising) -> dict[str, object]:
    def work() -> dict[str, object]:
        rules, fix = request.rule_set(), {each.number: each.tile for each in request.fixes}
        reading = request.reading(rules)
        learnt = _steps.learn(key, request.set or set_to_learn(request.usual_name), request.photo, reading, fix, rules)
        return learnt.to_json() | {"tiles_now": learnt.applied_to(reading).to_json()["tiles"]}

    return await recognition.photo(work)


@router.get("/sets/{name}/lessons")
def show_lessons(name: str) -> list[dict[str, object]]:
    return [each._asdict() | {"picture": picture_uri(each.picture)} for each in list_lessons(name)]


@router.post("/lessons/{key}", status_code=204)
async def mend(key: Key, request: Mended, recognition: Recognising) -> None:
    await recognition.photo(lambda: _steps.mend(key, request.set, request.id, request.tile))


@router.post("/undo/{key}", status_code=204)
def undo(key: Key) -> None:
    _steps.undo(key)


@router.get("/set-name")
def check_name(typed: str) -> dict[str, object]:
    name = set_name(typed)
    return {"name": name, "taken": name in set_names()}


@router.post("/table-set")
def choose_set(request: Chosen) -> dict[str, object]:
    put_in_use(request.set)
    return table_set().to_json()
