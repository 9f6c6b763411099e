"""Checks house rules while they are being edited."""

from typing import Annotated, Any

from fastapi import APIRouter
from pydantic import Field

from ...services import house_rules
from ...services.rules import find_named_rules
from ..inputs import Strict

router = APIRouter()


class Draft(Strict):
    rules: str
    changes: list[Annotated[house_rules.Change, Field(strict=False)]] = Field(max_length=300)


@router.post("/house-rules/check")
def check(draft: Draft) -> dict[str, Any]:
    return house_rules.check(find_named_rules(draft.rules), draft.changes)
