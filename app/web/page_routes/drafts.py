"""A win that is still being entered."""

from typing import Any

from ..games.access import GameName, Store, games_router
from ..games.drafts import DraftWin, judge_draft, play_before

router = games_router()


@router.post("/games/{name}/verdict")
def verdict(name: GameName, draft: DraftWin, store: Store) -> dict[str, Any]:
    """Score a hand with what this game's log knows. Nothing is recorded."""
    with store.reading(name) as book:
        play = play_before(book, draft)
    return judge_draft(play, draft)
