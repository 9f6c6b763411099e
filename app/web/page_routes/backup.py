"""Refuses a wrong file before it is sent, since a browser reads no answer until its upload is over."""

from fastapi import APIRouter
from pydantic import Field

from ...services.backup import archive
from ..inputs import Strict

router = APIRouter()


class Chosen(Strict):
    size: int = Field(ge=0)
    start: str = Field(max_length=64)


@router.post("/backup/check", status_code=204)
def check(file: Chosen) -> None:
    archive.check_outside(file.size, file.start.encode(errors="replace"))
