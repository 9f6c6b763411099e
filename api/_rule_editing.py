"""Writes house rules into the text of their file, changing only the lines that must change."""

from collections.abc import Mapping, MutableMapping
from typing import Any

import tomlkit

from .engine.options.house_rules import FORMAT
from .engine.options.values import word
from .engine.scoring.games import changes, rules_from
from .engine.scoring.ruleset import RuleSet

_Table = MutableMapping[str, Any]


def rewritten(rules: RuleSet, text: str | None) -> str:
    """`text` is that of good house rules for the same game, whose comments and order stay, or None to start afresh."""
    document = tomlkit.parse(text or tomlkit.dumps({"format": FORMAT, "rules": rules.id}))
    options = _section(document, "options") or {}
    for key in [key for key in options if "." in key]:  # written as a flag would have it; it moves to its section
        del options[key]
    before = rules_from(document.unwrap(), None)
    old, new = changes(before).to_json(), changes(rules).to_json()

    # An option that goes back to its default keeps its line, since a preset may say otherwise.
    was, wanted = before.chosen_options(), rules.chosen_options()
    for id in wanted:
        if wanted[id] != was[id]:
            _put(_opened(document, "options"), id, "none" if wanted[id] is None else wanted[id])
    for section in ("values", "tables", "bonuses"):
        _bring_level(document, section, old.get(section, {}), new.get(section, {}))
    return tomlkit.dumps(document)


def _bring_level(parent: _Table, name: str, old: Mapping[str, Any], new: Mapping[str, Any]) -> None:
    if old == new:
        return
    table = _opened(parent, name)
    kept = {word(key) for key in new}
    for key in [key for key in table if word(key) not in kept]:
        del table[key]
    for key, value in new.items():
        if isinstance(value, Mapping) and _section(table, key) is not None:
            _bring_level(table, key, old.get(key, {}), value)
        elif old.get(key) != value:
            if key not in old and (respelt := _spelling(table, key)) != key:
                del table[respelt]
            _put(table, key, value)


def _spelling(table: _Table, key: str) -> str:
    """The key as the file has it."""
    return next((written for written in table if word(written) == word(key)), key)


def _section(parent: _Table, name: str) -> _Table | None:
    found = parent.get(_spelling(parent, name))
    return found if isinstance(found, MutableMapping) else None


def _opened(parent: _Table, name: str) -> _Table:
    if _section(parent, name) is None:
        parent[name] = {}
    table: _Table = parent[_spelling(parent, name)]
    return table


def _put(table: _Table, key: str, value: object) -> None:
    table[_spelling(table, key)] = value
