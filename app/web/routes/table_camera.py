"""The webcam over the table, where `serve` was given one."""

from typing import Annotated

from fastapi import APIRouter, Depends, Response
from fastapi.concurrency import run_in_threadpool

from ....engine.text import Text
from ...services.table_camera import TableFeed, follow_table, offered_hand
from ..events import EventStream, stream_changes
from ..games.access import Store
from ..inputs import RulesInQuery, SetInQuery
from ..problems import Problem
from ..site import ThisSite

router = APIRouter(prefix="/table-camera", tags=["table camera"])


async def _feed(site: ThisSite) -> TableFeed:
    if site.table_camera is None:
        text = Text("There is no table camera; start Tilesight with `tilesight serve --lan --camera 0`.")
        raise Problem(404, "no_table_camera", text)
    return site.table_camera


Feed = Annotated[TableFeed, Depends(_feed)]


@router.get("")
async def has_table_camera(site: ThisSite) -> dict[str, bool]:
    """Whether there is one."""
    return {"available": site.table_camera is not None}


@router.get("/picture", response_class=Response, responses={200: {"content": {"image/jpeg": {}}}, 204: {}})
def newest_picture(feed: Feed) -> Response:
    """The newest frame, or nothing before the first."""
    jpeg = feed.jpeg()
    return Response(jpeg, 200 if jpeg else 204, {"Cache-Control": "no-store"}, "image/jpeg")


@router.get("/hand")
def newest_hand(
    feed: Feed, store: Store, rules: RulesInQuery, taught: SetInQuery = None, number: int | None = None
) -> dict[str, object]:
    """The last hand that was laid down and is not yet recorded, or the one of this `number`, as a photo's reading."""
    report = offered_hand(feed, store, rules, taught, number)
    if report is None:
        text = Text("No hand is waiting to be scored; lay one out in a row.")
        raise Problem(404, "no_hand", text)
    return report


@router.get("/events", response_class=EventStream)
def table_events(
    site: ThisSite, feed: Feed, store: Store, rules: RulesInQuery, taught: SetInQuery = None
) -> EventStream:
    """Whether the camera works, the tiles in view, and the verdict on the last hand, whenever any of them changes.

    `hands` are all those of this showdown that are not yet recorded, winners first.
    """
    look = follow_table(feed, store, rules, taught)
    return stream_changes(site, lambda: run_in_threadpool(look))
