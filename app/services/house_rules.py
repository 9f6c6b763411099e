"""Editing house rules: what they change, what is wrong with each change, saving and deleting."""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any
from zlib import crc32

from ..._rule_files import remove_house_rules, save_house_rules
from ..._rules import find_named_rules, rules_folder
from ...engine.errors import TilesightError, quoted
from ...engine.options.values import word
from ...engine.scoring.configuration import MOST_ROWS
from ...engine.scoring.describe import describe
from ...engine.scoring.games import changes
from ...engine.scoring.ruleset import RuleSet
from ...engine.text import Text

Change = tuple[str, Any]
"""An option and its value, as `--option` takes them: `cap`, `values.all_pungs`, `tables.points` or `bonuses.Lucky`."""


def changes_in(rules: RuleSet) -> dict[str, Any]:
    """The `options` that make these rules from their `game`, and a `version` that differs whenever they do."""
    house = changes(rules)
    tables = {id: list(map(list, rows.items())) for id, rows in house.tables.items()}
    options = dict(house.options)
    for section, chosen in (("values", house.values), ("tables", tables), ("bonuses", house.bonuses)):
        options |= {f"{section}.{key}": value for key, value in chosen.items()}
    version = f"{crc32(json.dumps([rules.id, options], sort_keys=True).encode()):08x}"
    return {"name": rules.label, "game": rules.id, "options": options, "version": version}


def check(rules: RuleSet, wanted: Sequence[Change]) -> dict[str, Any]:
    """Each bad change by its place in the list, and the rules as the good ones leave them."""
    problems, named = [], set[str]()
    for place, (key, value) in enumerate(wanted):
        try:
            if word(key) in named:
                message = Text("{name} is there twice; take one off.")
                raise TilesightError("wrong_value", message.format(name=quoted(key.rpartition(".")[2])))
            rules = rules.with_options({key: value})
            named.add(word(key))
        except TilesightError as error:
            rows = value if key.startswith("tables.") and isinstance(value, list) else []
            found = [*_bad_rows(rules, key, rows[: MOST_ROWS + 1])] or [(None, error)]
            problems += [{"change": place, "row": row, **_beside_its_field(why).to_json()} for row, why in found]
    return {"problems": problems, "rules": describe(rules)}


def _bad_rows(rules: RuleSet, key: str, rows: list[object]) -> Iterator[tuple[int | None, TilesightError]]:
    """Each row of a point table that cannot follow the good ones before it."""
    good: list[object] = []
    for at, row in enumerate(rows):
        try:
            rules.with_options({key: [*good, row]})
            good.append(row)
        except TilesightError as error:
            yield at, error


def _beside_its_field(error: TilesightError) -> TilesightError:
    """There it need not repeat the field's name and what was typed."""
    if error.id != "wrong_value" or "advice" not in error.text.fields:
        return error
    return TilesightError(error.id, Text("That cannot be used; {advice}").format(**error.text.fields))


def save_rules(rules: RuleSet, name: str, replace: bool = False, version: str | None = None) -> Path:
    """Rules of that name are replaced if `replace` says so, or if they are still the `version` that was edited."""
    if version is not None and not replace:
        try:
            replace = changes_in(find_named_rules(name))["version"] in (version, changes_in(rules)["version"])
        except TilesightError:
            replace = False
    return save_house_rules(rules, name, rules_folder(), overwrite=replace)


def remove_rules(name: str) -> Path:
    return remove_house_rules(name, rules_folder())
