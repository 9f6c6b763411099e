"""What the host sees while phones join, and stopping the server."""

from fastapi import APIRouter, Request
from fastapi.concurrency import run_in_threadpool

from ..addresses import is_loopback
from ..events import EventStream, stream_changes
from ..routes.invitation import invitation_to
from ..site import ThisSite

router = APIRouter()


@router.get("/hosting", response_class=EventStream)
def follow_hosting(request: Request, site: ThisSite) -> EventStream:
    def look() -> dict[str, object]:
        host = site.host_now()
        no_network = site.on_every_network and is_loopback(host)
        return invitation_to(host, request, site).model_dump() | {"no_network": no_network, "phones": len(site.phones)}

    return stream_changes(site, lambda: run_in_threadpool(look), every=1.0)


@router.post("/stop", status_code=204)
def stop(site: ThisSite) -> None:
    site.stop_asked.set()
