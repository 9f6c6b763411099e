"""Rule sets by name: the built-in games, and the house rules in the user's data folder."""

import os
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

from ._home import data_folder
from ._rule_files import house_rule_names, load_rules, save_house_rules
from .engine.rules import game, game_names
from .engine.scoring.ruleset import RuleSet


def rules_folder() -> Path:
    return data_folder() / "rules"


def rule_names() -> list[str]:
    """The built-in games, then the saved house rules."""
    return [*game_names(), *house_rule_names(rules_folder())]


def find_rules(name: str | os.PathLike[str], options: Mapping[str, object] | None = None) -> RuleSet:
    """A game, saved house rules or a house-rules file, with some options changed."""
    if not options and name in game_names():
        return _as_published(name)
    return load_rules(name, options, rules_folder())


_as_published = cache(game)


def find_named_rules(name: str, options: Mapping[str, object] | None = None) -> RuleSet:
    """The same for a name that came over the network, which must never open a file of its choosing."""
    return load_rules(name, options, rules_folder(), allow_paths=False)


def save_rules(
    name: str, rules: str | os.PathLike[str], *, options: Mapping[str, object] | None = None, replace: bool = False
) -> Path:
    """Keep a game or house rules, with `options` on top, under a name that then serves as any `rules`."""
    return save_house_rules(find_rules(rules, options), name, rules_folder(), overwrite=replace)


def guide(rules: str | os.PathLike[str], *, options: Mapping[str, object] | None = None) -> dict[str, Any]:
    """How a game is played from the deal to the payment, as `tilesight rules NAME --guide --json` prints it."""
    from .engine.referee.procedure.guide import guide_to  # scoring a hand needs no referee

    return guide_to(find_rules(rules, options))
