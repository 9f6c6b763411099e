"""Live video from a phone: a request for each frame."""

import time
from typing import Annotated

from fastapi import APIRouter, Path

from ...services.watching import PhoneCameras
from ..inputs import PICTURE_BODY, PictureFile, RulesInQuery, SetInQuery
from ..recognition import Recognising

router = APIRouter(tags=["reading"])

_cameras = PhoneCameras()  # touched only on the recognition thread


@router.post("/frames/{camera}", openapi_extra=PICTURE_BODY)
async def read_frame(
    camera: Annotated[str, Path(max_length=64, description="Any name, new each time that a camera is opened.")],
    file: PictureFile,
    recognition: Recognising,
    rules: RulesInQuery,
    taught: SetInQuery = None,
) -> dict[str, object]:
    """The tiles that this camera's recent frames agree on, whether they have `settled`, and if the hand is `whole`.

    A frame that cannot be read at once is answered with `{"dropped": true}`.
    """
    arrived = time.monotonic()
    report = await recognition.frame(camera, lambda: _cameras.read(camera, file, arrived, rules, taught))
    return {"dropped": report is None, **(report or {})}
