"""Rule sets by name, and to and from house rules. Games are found in `rules/`, so that nothing need import one."""

from collections.abc import Mapping
from functools import cache
from importlib import import_module
from pkgutil import iter_modules
from typing import Any

from ..errors import unknown_name
from ..options.house_rules import HouseRules, from_json
from ..options.values import word
from ..text import Text
from .ruleset import RuleSet


@cache
def game_names() -> tuple[str, ...]:
    """Every game's id, without importing any. Modules that start with `_` hold what games share."""
    modules = iter_modules(import_module("..rules", __package__).__path__)
    return tuple(sorted(module.name for module in modules if not module.name.startswith("_")))


def game_class(name: str) -> type[RuleSet]:
    if word(name) not in game_names():
        raise unknown_name("unknown_rules", Text("rule set"), name, game_names())
    rules: type[RuleSet] = import_module(f"..rules.{word(name)}", __package__).RULES
    return rules


def rules_from(data: Mapping[str, object], label: str | None) -> RuleSet:
    house = from_json(data, _homes_in)
    return game_class(house.game)(house.options, house.values, house.tables, label, house.bonuses)


def _homes_in(name: str) -> dict[str, str]:
    rules = game_class(name)
    return {pattern.id: "values" for pattern in rules.patterns} | {option.id: "options" for option in rules.options}


def changes(rules: RuleSet) -> HouseRules:
    """What differs from the game's defaults."""
    defaults = type(rules)().chosen_options()
    options = {id: value for id, value in rules.chosen_options().items() if value != defaults[id]}
    return HouseRules(rules.id, options, rules.replaced_values, rules.replaced_tables, rules.chosen_bonuses())


def freeze(rules: RuleSet) -> dict[str, Any]:
    """Every option, value and table as JSON data, so that neither an edited file nor a new default changes a game."""
    values = {pattern.id: rules.values[pattern.id] for pattern in rules.patterns}
    house = HouseRules(rules.id, rules.chosen_options(), values, rules.tables, rules.chosen_bonuses())
    return house.to_json() | {"label": rules.label}


def thaw(frozen: object) -> RuleSet:
    """The rule set that `freeze` was given."""
    data = dict(frozen) if isinstance(frozen, Mapping) else {}
    label = data.pop("label", None)
    rules = rules_from(data, str(label) if label else None)
    # Only what differs from today's tables counts as replaced, since a game may tell players when that is so.
    plain = type(rules)(rules.chosen_options())
    values = {id: rules.values[id] for id, usual in plain.values.items() if rules.values[id] != usual}
    tables = {id: rows for id, rows in rules.tables.items() if rows != plain.tables[id]}
    return type(rules)(rules.chosen_options(), values, tables, rules.label, rules.chosen_bonuses())
