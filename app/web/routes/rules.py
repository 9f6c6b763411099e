"""What each game declares, from which the page builds its forms and its reference."""

from typing import Any

from fastapi import APIRouter

from ...._rules import find_named_rules, rule_names
from ....engine.errors import TilesightError
from ....engine.scoring.describe import describe, summarise
from ..inputs import OptionsInQuery

router = APIRouter(tags=["rules"])


@router.get("/rules")
def list_rules() -> dict[str, Any]:
    """The games and saved house rules. A house-rules file with a mistake in it is listed under `unreadable`."""
    readable, unreadable = [], []
    for name in rule_names():
        try:
            readable.append(summarise(find_named_rules(name)))
        except TilesightError as error:
            unreadable.append({"id": name, **error.to_json()})
    return {"rules": readable, "unreadable": unreadable}


@router.get("/rules/{name}")
def describe_rules(name: str, options: OptionsInQuery) -> dict[str, Any]:
    """A game's tiles, patterns, facts and options."""
    return describe(find_named_rules(name, options))
