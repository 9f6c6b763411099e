"""What each game declares, from which the page builds its forms and its reference."""

from fastapi import APIRouter

from ....engine.errors import TilesightError
from ...services import rules
from ..inputs import OptionsInQuery

router = APIRouter(tags=["rules"])


@router.get("/rules")
def list_rules() -> dict[str, object]:
    """The games and saved house rules. A house-rules file with a mistake in it is listed under `unreadable`."""
    found = dict(rules.list_rules())
    return {
        "rules": [rules.summarise(each) for each in found.values() if not isinstance(each, TilesightError)],
        "unreadable": [{"id": id, **each.to_json()} for id, each in found.items() if isinstance(each, TilesightError)],
    }


@router.get("/rules/{name}")
def describe_rules(name: str, options: OptionsInQuery) -> dict[str, object]:
    """A game's tiles, patterns, facts and options, and the `most_players` who can take turns at it."""
    found = rules.find_named_rules(name, options)
    return rules.describe(found) | {"most_players": rules.most_players(found)}


@router.get("/rules/{name}/guide")
def guide(name: str, options: OptionsInQuery) -> dict[str, object]:
    """How the game is played, from the deal to the payment. A point's `tiles` are rows to draw under it."""
    return rules.guide(rules.find_named_rules(name, options))
