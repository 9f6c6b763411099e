"""Reading a photo. It is held in memory while it is read, and never written anywhere."""

from typing import Any

from fastapi import APIRouter

from ...._finding import see
from ...._sets import find_set
from ....vision.pictures.loading import load_picture
from ..inputs import PICTURE_BODY, PictureFile, RulesInQuery, SetInQuery
from ..recognition import Recognising
from ..reports import preview, reading_report

router = APIRouter(tags=["reading"])


@router.post("/photos", openapi_extra=PICTURE_BODY)
async def read_photo(
    file: PictureFile, recognition: Recognising, rules: RulesInQuery, taught: SetInQuery = None
) -> dict[str, Any]:
    """The tiles in a photo, as `tilesight read --json` gives them, and the upright `picture` as a data URI."""

    def read() -> dict[str, Any]:
        picture = load_picture(file)
        return reading_report(see(picture, rules, find_set(taught)), rules) | {"picture": preview(picture)}

    return await recognition.photo(read)
