"""Saving and deleting house rules. They are the same files as the command line's."""

from fastapi import APIRouter
from pydantic import Field

from ...services import house_rules
from ...services.rules import find_named_rules
from ..inputs import OptionsInQuery, WithRules

router = APIRouter(tags=["rules"])


class HouseRules(WithRules):
    """`options` may also hold `values.PATTERN`, `tables.TABLE` and `bonuses.NAME`."""

    name: str
    replace: bool = Field(False, description="Replace house rules of this name, whatever they hold.")
    version: str | None = Field(None, description="Replace them only if they are still this version.")


@router.get("/house-rules/{name}")
def changes(name: str, options: OptionsInQuery) -> dict[str, object]:
    """The `options` that make these rules from their `game`, and their `version`."""
    return house_rules.changes_in(find_named_rules(name, options))


@router.post("/house-rules", status_code=201)
def save(wanted: HouseRules) -> dict[str, object]:
    """Save house rules under a name. A file that is replaced keeps its comments, and no game that has begun changes."""
    house_rules.save_rules(wanted.rule_set(), wanted.name, wanted.replace, wanted.version)
    return house_rules.changes_in(find_named_rules(wanted.name))


@router.delete("/house-rules/{name}", status_code=204)
def remove(name: str) -> None:
    """Delete house rules. Games keep their own copy."""
    house_rules.remove_rules(name)
