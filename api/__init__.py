"""Tilesight: read mahjong tiles from a photo, score the hand and keep the game.

The names in `__all__` are the public library. Everything else, the subpackages included, is private.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ._following import Referee as Referee
    from ._game import Game as Game
    from ._game.standings import Standings as Standings
    from ._library import read as read
    from ._library import score as score
    from ._library import waits as waits
    from ._rules import guide as guide
    from ._rules import save_rules as save_rules
    from .app.services.backup.restoring import restore as restore
    from .app.services.backup.saving import backup as backup
    from .engine.errors import TilesightError as TilesightError
    from .engine.scoring.verdict import Verdict as Verdict
    from .engine.scoring.waits import Waits as Waits
    from .engine.tiles.hand import Hand as Hand
    from .vision.reading import Reading as Reading

_HOMES = {
    "read": "._library",
    "score": "._library",
    "waits": "._library",
    "guide": "._rules",
    "save_rules": "._rules",
    "backup": ".app.services.backup.saving",
    "restore": ".app.services.backup.restoring",
    "Game": "._game",
    "Referee": "._following",
    "Standings": "._game.standings",
    "Hand": ".engine.tiles.hand",
    "Reading": ".vision.reading",
    "TilesightError": ".engine.errors",
    "Verdict": ".engine.scoring.verdict",
    "Waits": ".engine.scoring.waits",
}

__all__ = [
    "Game",
    "Hand",
    "Reading",
    "Referee",
    "Standings",
    "TilesightError",
    "Verdict",
    "Waits",
    "backup",
    "guide",
    "read",
    "restore",
    "save_rules",
    "score",
    "waits",
]


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(_HOMES[name], __name__), name)


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
