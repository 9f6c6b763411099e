"""A rule set as JSON data: all that a reference page or a form needs."""

from typing import Any

from ..options.settings import Setting
from ..options.values import tidy
from ..text import Joined
from .facts import Fact
from .patterns import Pattern
from .ruleset import RuleSet


def summarise(rules: RuleSet) -> dict[str, Any]:
    """Enough for a list of games. `id` is the name to ask for, and `game` the built-in game under it."""
    return {
        "id": rules.label,
        "game": rules.id,
        **rules.name.to_json("name"),
        **rules.summary.to_json("summary"),
        "players": list(rules.players),
        "unit": rules.unit,
        **rules.unit_name.to_json("unit_name"),
        **(rules.notice.to_json("notice") if rules.notice else {}),
    }


def describe(rules: RuleSet) -> dict[str, Any]:
    """The summary, with the tiles, patterns, facts, options and point tables as this table has them."""
    chosen, at_any_size = rules.chosen_options(), {rules.for_players(count) for count in rules.players}
    return summarise(rules) | {
        "clockwise": rules.clockwise,
        "hand_size": rules.hand_size,
        "uses_round_wind": rules.uses_round_wind,
        "tiles": {str(tile): copies for tile, copies in rules.deck.copies.items()},
        "red_fives": rules.deck.red_fives,
        "melds": {"chows": rules.deck.chows, "kongs": rules.deck.kongs, "eggs": rules.deck.eggs},
        "shapes": [{"id": shape.id, **shape.name.to_json("name")} for shape in rules.shapes],
        "patterns": [
            _pattern(pattern, rules.values[pattern.id], any(each.is_played(pattern) for each in at_any_size))
            for pattern in rules.patterns
        ],
        "bonuses": [_pattern(bonus, bonus.value, True) for bonus in rules.bonuses.values()],
        "bonus_multiplies": rules.as_bonus(Pattern("", rules.name, 1, rules.name, "")).op == "multiply",
        "facts": [_fact(fact) for fact in rules.facts],
        "options": [describe_setting(option) | {"value": chosen[option.id]} for option in rules.options],
        "presets": {name: dict(options) for name, options in rules.presets.items()},
        "preset_names": [{"id": id, **rules.preset_names.get(id, Joined(id)).to_json("name")} for id in rules.presets],
        "tables": [
            {
                "id": table.id,
                **table.name.to_json("name"),
                "rows": [list(row) for row in rules.tables[table.id].items()],
                "in_use": rules.pays_by(table),
            }
            for table in rules.point_tables
        ],
    }


def _pattern(pattern: Pattern, value: float, is_played: bool) -> dict[str, Any]:
    return {
        "id": pattern.id,
        **pattern.name.to_json("name"),
        **pattern.description.to_json("description"),
        "value": tidy(value),
        "played": is_played,
        "op": pattern.op,
        "in_total": pattern.in_total,
        "repeats": pattern.repeats,
        "example": pattern.example,
        "example_given": dict(pattern.given),
    }


def describe_setting(setting: Setting) -> dict[str, Any]:
    return {
        "id": setting.id,
        **setting.name.to_json("name"),
        **setting.description.to_json("description"),
        **setting.kind.describe(),
        "default": setting.dump(setting.default),
        "optional": setting.may_be_none,
    }


def _fact(fact: Fact) -> dict[str, Any]:
    return describe_setting(fact) | {
        "rare": fact.rare,
        "depends_on_tiles": fact.check is not None,
        "how": fact.how,
        "excludes": list(fact.excludes),
        "from_log": fact.from_log,
        "offered": fact.offered,
    }
