"""Live video from a phone: a request for each frame."""

import time
from collections import OrderedDict
from typing import Annotated, Any

from fastapi import APIRouter, Path

from ...._sets import find_set
from ...camera.live import LiveReader
from ..inputs import PICTURE_BODY, PictureFile, RulesInQuery, SetInQuery
from ..recognition import Recognising
from ..reports import reading_report

router = APIRouter(tags=["reading"])

_MOST_CAMERAS = 64

# Touched only on the recognition thread. The camera used longest ago comes first, and is the one forgotten.
_readers: OrderedDict[str, LiveReader] = OrderedDict()


@router.post("/frames/{camera}", openapi_extra=PICTURE_BODY)
async def read_frame(
    camera: Annotated[str, Path(max_length=64, description="Any name, new each time that a camera is opened.")],
    file: PictureFile,
    recognition: Recognising,
    rules: RulesInQuery,
    taught: SetInQuery = None,
) -> dict[str, Any]:
    """The tiles that this camera's recent frames agree on, and whether they have `settled`.

    A frame that cannot be read at once is answered with `{"dropped": true}`.
    """
    arrived = time.monotonic()

    def read() -> dict[str, Any]:
        if camera not in _readers:
            _readers[camera] = LiveReader(rules, find_set(taught))
        _readers.move_to_end(camera)
        if len(_readers) > _MOST_CAMERAS:
            _readers.popitem(last=False)
        live = _readers[camera].add(file, arrived)
        return reading_report(live.reading, rules if live.settled else None) | {"settled": live.settled}

    report = await recognition.frame(camera, read)
    return {"dropped": report is None, **(report or {})}
