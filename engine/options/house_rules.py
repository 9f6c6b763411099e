"""House rules as data, in the one format that a family's file and a game's record share."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from ..errors import TilesightError, quoted, unknown_name
from ..text import Text
from .values import word

FORMAT = 1

_SECTIONS = ("options", "values", "tables", "bonuses")
_KEYS = ("format", "rules", "preset", *_SECTIONS)


class HouseRules(NamedTuple):
    """A game, with the options, pattern values, point tables and bonuses that a table sets. The game checks those."""

    game: str
    options: Mapping[str, object]
    values: Mapping[str, float]
    tables: Mapping[str, Mapping[int, float]]
    bonuses: Mapping[str, float]

    def to_json(self) -> dict[str, Any]:
        tables = {id: {str(total): points for total, points in rows.items()} for id, rows in self.tables.items()}
        sections = {"options": dict(self.options), "values": dict(self.values), "tables": tables}
        bonuses = {"bonuses": dict(self.bonuses)} if self.bonuses else {}  # release 1.0 refuses even an empty one
        return {"format": FORMAT, "rules": self.game, **sections, **bonuses}


def from_json(data: Mapping[str, Any], homes_in: Callable[[str], Mapping[str, str]]) -> HouseRules:
    """`homes_in` gives, for a game, the section in which each of its names belongs."""
    data = {word(key): value for key, value in data.items()}
    _check_format(data.get("format", FORMAT))
    if "rules" not in data and set(data) <= set(_KEYS):
        raise TilesightError("house_rules", Text('No game is named; put a line like rules = "sichuan" at the top.'))
    homes = homes_in(data["rules"]) if "rules" in data else {}
    for key, value in data.items():
        if key not in _KEYS and key in homes:
            message = Text("'{key}' is in the wrong place; put it under a line that says [{section}].")
            raise TilesightError("house_rules", message.format(key=key, section=homes[key]))
        if key not in _KEYS:
            raise unknown_name("house_rules", Text("key"), key, _KEYS)
        if key in _SECTIONS and not isinstance(value, Mapping):
            message = Text("'{key}' is a section; write [{key}] on a line of its own.")
            raise TilesightError("house_rules", message.format(key=key))
    preset = {"preset": data["preset"]} if "preset" in data else {}
    options, values, tables, bonuses = (data.get(section, {}) for section in _SECTIONS)
    return HouseRules(data["rules"], preset | options, values, tables, bonuses)


def _check_format(format: object) -> None:
    if str(format).strip() == str(FORMAT):
        return
    if isinstance(format, int) and format > FORMAT:
        message = Text("These rules were saved by a newer Tilesight; update Tilesight to use them.")
    else:
        message = Text("'format' cannot be {format}; write format = 1.")
    raise TilesightError("house_rules", message.format(format=quoted(format)))
