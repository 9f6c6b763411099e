"""The promise as a rule: whatever was released keeps its type and value, and anything may be added beside it."""

import re

CHINESE = re.compile("[\u4e00-\u9fff]")

# A recorded string in angle brackets stands for any value that passes its check.
CHECKS = {
    "<text>": lambda value: isinstance(value, str) and value.strip() != "",
    "<chinese>": lambda value: isinstance(value, str) and CHINESE.search(value) is not None,
    "<int>": lambda value: type(value) is int,
    "<float>": lambda value: type(value) is float,
}
SHAPES = {
    "<box>": ["<float>"] * 4,
    "<corners>": [["<float>"] * 2] * 4,
    "<choices>": [{"tile": "<text>", "confidence": "<float>"}] * 2,
}
# {GROWING: {id: item}} stands for a list that may gain items.
GROWING = "<by id>"


def item_id(item):
    return str(item.get("id", item.get("value")) if isinstance(item, dict) else item)


def _melds_in_order(reading):
    """Melds are listed nearest first, so a pixel's change in an outline can swap two that lie equally near."""
    try:
        if "laid_down" not in reading:  # a verdict says only which tiles go together
            met = list(dict.fromkeys(tile["group"] for tile in reading["tiles"] if tile["group"] is not None))
            moved = dict(zip(met, sorted(met), strict=True))
            return {**reading, "tiles": [{**tile, "group": moved.get(tile["group"])} for tile in reading["tiles"]]}
        groups = reading["groups"]
        places = [place for place, group in enumerate(groups) if group["kind"] == "meld"]
        moved = dict(zip(sorted(places, key=lambda place: groups[place]["tiles"]), places, strict=True))
        tiles = [{**tile, "group": moved.get(tile["group"], tile["group"])} for tile in reading["tiles"]]
        order = sorted(range(len(groups)), key=lambda place: moved.get(place, place))
        return {**reading, "tiles": tiles, "groups": [groups[place] for place in order]}
    except (KeyError, TypeError):  # not a reading in JSON, or a broken one, which is compared as it is
        return reading


def _without_new_table_sizes(released, now):
    """A game may come to seat other numbers of players than it did."""
    if "unit_name" in released and "players" in released and isinstance(now.get("players"), list):
        return {**now, "players": [count for count in now["players"] if count in released["players"]]}
    return now


def differences(released, now, field=()):
    """Each (field, complaint) that would break a program written against the release."""
    if isinstance(released, str) and released in SHAPES:
        released = SHAPES[released]
    if isinstance(released, dict) and GROWING in released and isinstance(now, list):
        released, now = released[GROWING], {item_id(item): item for item in now}

    if isinstance(released, str) and released in CHECKS:
        if not CHECKS[released](now):
            yield ".".join(field), f"was {released}, is {now!r:.200}"
    elif type(released) is not type(now) or (isinstance(released, dict) and GROWING in released):
        yield ".".join(field), f"changed type: was {released!r:.200}, is {now!r:.200}"
    elif isinstance(released, dict):
        released, now = _melds_in_order(released), _melds_in_order(_without_new_table_sizes(released, now))
        for key, value in released.items():
            if key in now:
                yield from differences(value, now[key], (*field, key))
            else:
                yield ".".join((*field, key)), "is gone"
    elif isinstance(released, list):
        if len(released) != len(now):
            yield ".".join(field), f"had {len(released)} items, has {len(now)}: {now!r:.200}"
        else:
            for index, pair in enumerate(zip(released, now, strict=True)):
                yield from differences(*pair, (*field, str(index)))
    elif released != now:
        yield ".".join(field), f"was {released!r:.200}, is {now!r:.200}"


def breaks(released, now, corrected=()):
    """A line for each difference between two sets of answers by case, less those that `corrected` excuses."""
    return [
        f"{case} -> {field}: {complaint}"
        for case, answer in released.items()
        for field, complaint in (differences(answer, now[case]) if case in now else [("", "was not run")])
        if not any(case == each and f"{field}.".startswith(f"{excused}.") for each, excused, _ in corrected)
    ]
