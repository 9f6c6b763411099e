"""The QR code that lets another phone join."""

from functools import lru_cache

import segno
from fastapi import APIRouter, Request, Response
from pydantic import BaseModel

from ..addresses import site_address
from ..guards import remember_secret
from ..site import Site, ThisSite

router = APIRouter(tags=["joining"])


class Invitation(BaseModel):
    """Both are null unless the server was started with `--lan`."""

    link: str | None = None
    qr_code: str | None = None


def invitation_to(host: str, request: Request, site: Site) -> Invitation:
    if not site.secret:
        return Invitation()
    link = site.invitation(site_address(host, request.scope["server"][1], request.url.scheme == "https"))
    return Invitation(link=link, qr_code=_qr_code(link))


@lru_cache(maxsize=1)
def _qr_code(link: str) -> str:
    return segno.make_qr(link).svg_data_uri(scale=8, light="#fff")


@router.get("/invitation")
def invitation(request: Request, site: ThisSite) -> Invitation:
    """The link, with the secret, that other phones open, and its QR code as a data URI."""
    return invitation_to(site.host_now(), request, site)


@router.post("/invitation/renew")
def renew_invitation(request: Request, response: Response, site: ThisSite) -> Invitation:
    """Make a new secret. Every phone but the one that asked must scan again."""
    if site.secret:
        site.secret.renew()
        remember_secret(response, site.secret.value)
    renewed = invitation(request, site)
    if renewed.link:
        site.on_new_link(renewed.link)
    return renewed
