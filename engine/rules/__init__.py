"""The games. Each is a module or package here that names its RuleSet subclass `RULES`; nothing else lists them."""

from collections.abc import Mapping
from functools import cache
from importlib import import_module
from pkgutil import iter_modules

from ..errors import unknown_name
from ..options.values import word
from ..scoring.ruleset import RuleSet
from ..text import Text


@cache
def game_names() -> tuple[str, ...]:
    """Every game's id, without importing any. Modules that start with `_` hold what games share."""
    return tuple(sorted(module.name for module in iter_modules(__path__) if not module.name.startswith("_")))


def game_class(name: str) -> type[RuleSet]:
    if word(name) not in game_names():
        raise unknown_name("unknown_rules", Text("rule set", "规则"), name, game_names())
    rules: type[RuleSet] = import_module(f"{__name__}.{word(name)}").RULES
    return rules


def game(name: str, options: Mapping[str, object] | None = None) -> RuleSet:
    """A built-in game with these options. `house_rules.load_rules` also finds a family's own."""
    return game_class(name)(options)
