"""The webcam over the table, where `serve` was given one."""

from typing import Annotated

from fastapi import APIRouter, Depends, Response
from fastapi.concurrency import run_in_threadpool

from ....engine.text import Text
from ...services import watching
from ...services.watching import TableFeed
from ..events import EventStream, stream_changes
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
def newest_hand(feed: Feed, rules: RulesInQuery) -> dict[str, object]:
    """The last hand that was laid down, in the same form as a photo's reading."""
    report = watching.newest_hand(feed, rules)
    if report is None:
        text = Text("No hand has been laid down yet; lay one out in a row.")
        raise Problem(404, "no_hand", text)
    return report


@router.get("/events", response_class=EventStream)
def table_events(site: ThisSite, feed: Feed, rules: RulesInQuery, taught: SetInQuery = None) -> EventStream:
    """Whether the camera works, the tiles in view, and the verdict on the last hand, whenever any of them changes."""
    look = watching.follow_table(feed, rules, taught)
    return stream_changes(site, lambda: run_in_threadpool(look))
