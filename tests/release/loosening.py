"""Turns an answer into what is promised of it: wording, times and the models' numbers keep only their types."""

from tests.release.comparing import CHINESE, GROWING, item_id

OF_A_SEEN_TILE = {"confidence": "<float>", "box": "<box>", "corners": "<corners>", "choices": "<choices>"}
TIMES = ("at", "started", "updated", "time", "next_drew_at")
# These hold wording, a port, a picture or a throw of the dice.
OPAQUE = ("sealed", "printed", "complaint", "address", "link", "picture", "by_chance")
# The keys by which a catalogue is known, and its lists that may gain items.
CATALOGUES = {
    "unreadable": ("rules",),
    "presets": ("patterns", "facts", "options", "presets", "tables"),
    "kinds": ("kinds",),
    "fields": ("fields",),
    "type": ("choices",),
    "catalogue": ("catalogue",),
}


def type_of(value):
    if isinstance(value, dict):
        return {key: _field(value, key) if key.endswith("_zh") else type_of(each) for key, each in value.items()}
    if isinstance(value, list):
        return [type_of(each) for each in value]
    return {str: "<text>", int: "<int>", float: "<float>"}.get(type(value), value) if value != "" else ""


def loosened(value):
    if isinstance(value, list):
        return [loosened(each) for each in value]
    if isinstance(value, dict):
        return {key: _field(value, key) for key in value}
    return value


def _field(parent, key):
    value = parent[key]
    if key.endswith("_zh") and isinstance(value, str) and CHINESE.search(value):
        return "<chinese>"
    if key.endswith("_zh") or f"{key}_zh" in parent or key in TIMES or key in OPAQUE:
        return type_of(value)
    if "corners" in parent and key in (*OF_A_SEEN_TILE, "direction") and value != []:
        return OF_A_SEEN_TILE.get(key, type_of(value))
    if isinstance(value, list) and any(sign in parent and key in lists for sign, lists in CATALOGUES.items()):
        return {GROWING: {item_id(item): loosened(item) for item in value}}
    return loosened(value)
