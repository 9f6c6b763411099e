"""A win that is still being entered."""

from typing import Any

from pydantic import Field

from ....engine.referee.entries.values import MOST_ITEMS
from ...services.games.drafts import Draft, judge_draft
from ..games.access import GameName, Store, games_router
from ..inputs import Strict

router = games_router()


class DraftWin(Strict):
    """Players are named here. The verdict has their seats, counted from the dealer."""

    hand: str
    winner: str | None = None
    discarder: str | None = Field(None, description="Left out for a self-draw.")
    same_discard: bool = False
    facts: dict[str, Any] = Field({})
    melds: str | None = None
    win_tile: str | None = None
    visible: list[str] = Field([], max_length=200)
    number: int | None = None
    revision: int | None = Field(None, ge=0)
    earlier: list[dict[str, Any]] = Field([], max_length=MOST_ITEMS)


@router.post("/games/{name}/verdict")
def verdict(name: GameName, draft: DraftWin, store: Store) -> dict[str, Any]:
    """Score a hand with what this game's log knows. Nothing is recorded."""
    return judge_draft(store, name, Draft(**draft.model_dump()))
