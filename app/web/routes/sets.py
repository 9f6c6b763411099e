"""Taught sets."""

from typing import Any

from fastapi import APIRouter

from ...._sets import set_names

router = APIRouter(prefix="/sets", tags=["teaching"])


@router.get("")
def list_sets() -> dict[str, Any]:
    return {"sets": [{"name": name} for name in set_names()]}
