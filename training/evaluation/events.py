"""Sets the referee's events beside what really happened."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

Event = dict[str, Any]

MOVES = ("discard", "chow", "pung", "kong", "flower")
_EARLY, _LATE = 5.0, 12.0  # seconds within which an event may be about a move


def tally(truth: Sequence[Event], events: Sequence[Event]) -> tuple[Counter[str], list[str]]:
    """The counts that `table` shows, and a line for each fault. A foul or a sure win counts even if it is retracted."""
    counts, faults = Counter[str](hands=1), list[str]()
    retracted = {event["of"] for event in events if event["event"] == "retract"}
    standing = [event for event in events if event["id"] not in retracted]

    def note(name: str, event: Event) -> None:
        counts[name] += 1
        told = {key: event[key] for key in ("event", "seat", "tile", "from", "reason", "hand", "text") if key in event}
        faults.append(f"{name} at {event['time']:.1f}: {told}")

    unmatched = [event for event in standing if event["event"] in MOVES]
    for move in (each for each in truth if each["event"] in MOVES and each.get("foul") != "not_a_set"):
        counts["moves"] += 1
        if event := _take(unmatched, move, "event", "seat", "tile"):
            counts["moves right"] += 1
            counts["moves within a second"] += event["time"] - move["time"] < 1
        else:
            note("moves wrong", move)
    for event in unmatched:
        if not any(each.get("foul") == "not_a_set" and _is_near(event, each) for each in truth):
            note("moves invented", event)

    said = [event for event in events if event["event"] == "win" and event["sure"]]
    for win in (each for each in truth if each["event"] == "win"):
        counts["wins"] += 1
        if (event := _take(said, win, "seat", "from", "payments")) and event["id"] not in retracted:
            counts["wins paid unaided"] += 1
            counts["wins within a second"] += event["time"] - win["time"] < 1
        else:
            asked = [each for each in events if each["event"] == "question" and _is_near(each, win)]
            note("wins asked about", asked[0]) if asked else note("wins missed", win)
    for event in said:
        note("wins sure and wrong", event)

    called = [event for event in events if event["event"] == "foul"]
    for foul in (each for each in truth if each["event"] == "foul"):
        counts["fouls"] += 1
        if _take(called, foul, "seat"):
            counts["fouls called"] += 1
        else:
            note("fouls missed", foul)
    for event in called:
        note("fouls invented", event)

    ends = [sum(each["event"] == "hand_ended" for each in some) for some in (truth, standing)]
    if ends[0] != ends[1]:
        note("ends miscounted", truth[-1])
    counts["questions"] = sum(event["event"] == "question" for event in events)
    counts["retractions"] = len(retracted)
    return counts, faults


def table(counts: Counter[str]) -> str:
    def share(part: str, whole: str) -> str:
        return f"{part}: {counts[part]} of {counts[whole]} ({counts[part] / max(counts[whole], 1):.1%})"

    shares = (
        ("moves right", "moves"),
        ("moves within a second", "moves right"),
        ("wins paid unaided", "wins"),
        ("wins within a second", "wins paid unaided"),
        ("fouls called", "fouls"),
    )
    alone = ("hands", "moves invented", "wins asked about", "wins missed", "wins sure and wrong", "fouls invented")
    alone += ("ends miscounted", "questions", "retractions")
    return "\n".join([*(share(*each) for each in shares), *(f"{name}: {counts[name]}" for name in alone)])


def _is_near(event: Event, happened: Event) -> bool:
    return bool(-_EARLY < event["time"] - happened["time"] < _LATE)


def _take(events: list[Event], happened: Event, *fields: str) -> Event | None:
    for event in events:
        if _is_near(event, happened) and all(event.get(field) == happened.get(field) for field in fields):
            events.remove(event)
            return event
    return None
