"""The game that the table is playing."""

from typing import Any

from ...services.games.current import current_game
from ..games.access import Store, games_router

router = games_router()


@router.get("/current-game")
def current(store: Store, own: str | None = None) -> dict[str, Any]:
    """`own` is the game that this phone or screen last chose."""
    return {"game": current_game(store, own)}
