"""The webcam over the table, where `serve` was given one."""

from contextlib import suppress
from functools import lru_cache
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Response
from fastapi.concurrency import run_in_threadpool

from ...._finding import find_hand
from ...._judging import judge
from ...._sets import find_set
from ....engine.errors import TilesightError
from ....engine.text import Text
from ....vision.reading import Reading
from ...camera.feed import TableFeed
from ..events import EventStream, stream_changes
from ..inputs import RulesInQuery, SetInQuery
from ..problems import Problem
from ..reports import jpeg_uri, reading_report
from ..site import ThisSite

router = APIRouter(prefix="/table-camera", tags=["table camera"])


async def _feed(site: ThisSite) -> TableFeed:
    if site.table_camera is None:
        text = Text(
            "There is no table camera; start Tilesight with `tilesight serve --lan --camera 0`.",
            "没有桌面摄像头；请用 `tilesight serve --lan --camera 0` 启动 Tilesight。",
        )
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
def newest_hand(feed: Feed, rules: RulesInQuery) -> dict[str, Any]:
    """The last hand that was laid down, in the same form as a photo's reading."""
    reading, jpeg = feed.state.hand, feed.hand_jpeg()
    if reading is None or jpeg is None:
        text = Text("No hand has been laid down yet; lay one out in a row.", "还没有人亮牌；请把手牌排成一排亮出来。")
        raise Problem(404, "no_hand", text)
    return reading_report(reading, rules) | {"picture": jpeg_uri(jpeg)}


@router.get("/events", response_class=EventStream)
def table_events(site: ThisSite, feed: Feed, rules: RulesInQuery, taught: SetInQuery = None) -> EventStream:
    """Whether the camera works, the tiles in view, and the verdict on the last hand, whenever any of them changes."""
    feed.use(rules, find_set(taught))

    @lru_cache(maxsize=1)
    def verdict(hand: Reading | None) -> dict[str, Any] | None:
        with suppress(TilesightError):
            return judge(find_hand(hand, rules), rules).to_json() if hand and rules else None
        return None

    def look() -> dict[str, Any]:
        state = feed.state
        return {
            "working": state.working,
            "ended": state.ended,
            "news": state.news and state.news.to_json(),
            "reading": state.reading and state.reading.to_json(),
            "hand_count": state.hand_count,
            "verdict": verdict(state.hand),
        }

    return stream_changes(site, lambda: run_in_threadpool(look))
