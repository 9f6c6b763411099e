"""The games. Each is a module or package here that names its RuleSet subclass `RULES`; nothing else lists them."""

from collections.abc import Mapping

from ..scoring.games import game_class, game_names
from ..scoring.ruleset import RuleSet

__all__ = ["game", "game_class", "game_names"]


def game(name: str, options: Mapping[str, object] | None = None) -> RuleSet:
    """A built-in game with these options."""
    return game_class(name)(options)
