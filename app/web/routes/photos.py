"""Reading a photo. It is held in memory while it is read, and never written anywhere."""

from typing import Annotated

from fastapi import APIRouter, Query

from ...services import photos
from ...services.hands import read_corrections
from ..inputs import PICTURE_BODY, PictureFile, RulesInQuery, SetInQuery
from ..recognition import Recognising

router = APIRouter(tags=["reading"])


@router.post("/photos", openapi_extra=PICTURE_BODY)
async def read_photo(
    file: PictureFile,
    recognition: Recognising,
    rules: RulesInQuery,
    taught: SetInQuery = None,
    fix: Annotated[list[str] | None, Query(description="`3=5p` says what tile 3 is. May be repeated.")] = None,
    learn: Annotated[str | None, Query(description="A set, new or old, that remembers each `fix`.")] = None,
) -> dict[str, object]:
    """The tiles in a photo, as `tilesight read --json` gives them, and the upright `picture` as a data URI."""
    return await recognition.photo(lambda: photos.read_photo(file, rules, taught, read_corrections(fix), learn))
