"""Teaching a set, and the sets that have been taught."""

from typing import Annotated

from fastapi import APIRouter, Query

from ...services.sets import forget_set, lesson_names, set_names, summarise_set, table_set, teach_set
from ..inputs import PICTURE_BODY, PictureFile
from ..recognition import Recognising

router = APIRouter(prefix="/sets", tags=["teaching"])

_EIGHT_NUMBERS = r"^(-?[0-9]{1,6}(\.[0-9]+)?,){7}-?[0-9]{1,6}(\.[0-9]+)?$"


@router.get("")
def list_sets() -> dict[str, object]:
    """The taught sets, and the `set` that is on the table, which may have no lesson yet."""
    return {"sets": [{"name": name} for name in set_names()], **table_set().to_json()}


@router.get("/{name}")
def show_set(name: str) -> dict[str, object]:
    """The `faces` that a set has been taught, and those `missing`."""
    return summarise_set(name)._asdict()


@router.delete("/{name}", status_code=204)
def delete_set(name: str) -> None:
    """Forget a set."""
    forget_set(name)


@router.post("/{name}/lessons", openapi_extra=PICTURE_BODY)
async def add_lesson(
    name: str,
    file: PictureFile,
    recognition: Recognising,
    tiles: Annotated[str, Query(description="The photo's tiles, left to right and top row first.")],
    corners: Annotated[
        str | None, Query(pattern=_EIGHT_NUMBERS, description="`x,y,x,y,x,y,x,y` around one row, in pixels.")
    ] = None,
    insist: Annotated[bool, Query(description="Store the lesson even if it looks like a slip.")] = False,
) -> dict[str, object]:
    """Add a photo's tiles to a set, new or old. Small pictures of the faces are kept; the photo is not."""
    numbers = list(map(float, corners.split(","))) if corners else []
    marked = list(zip(numbers[::2], numbers[1::2], strict=True)) or None
    return await recognition.photo(lambda: teach_set(name, file, lesson_names(tiles), marked, insist)._asdict())
