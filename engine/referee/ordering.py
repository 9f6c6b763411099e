"""Puts entries that were typed after the fact where they must have happened."""

from collections.abc import Mapping, Sequence
from typing import Any

from ..text import Text
from .fields import Entries, Field
from .housekeeping import DEAL
from .kongs import ask_when
from .log import Entry
from .play import Play
from .questions import NeedToKnowError
from .table import WHOLE_HAND, Table


def whole_hand_field(table: Table) -> Field:
    kinds = tuple(kind.id for kind in table.kinds.values() if kind.in_play)
    about = Text("What happened, in order.", "按先后顺序列出发生的事。")
    return Field("entries", Text("Entries", "记录"), about, Entries(kinds), required=True)


def place_of(table: Table, entries: Sequence[Entry], new: Entry) -> int:
    """The latest place among `entries` at which `new` could have happened."""
    if new["kind"] == DEAL:
        return next((place for place, entry in enumerate(entries) if entry["kind"] != DEAL), len(entries))
    if not table.kinds[new["kind"]].in_play or new.get("same_discard") or new["kind"] == "draw":
        return len(entries)
    involved = () if new["kind"] == "win" else (new.get("player"), new.get("from"))
    for place, entry in enumerate(entries):
        if table.ends_hand(entries[: place + 1]) or (entry["kind"] == "win" and entry["winner"] in involved):
            while place and entries[place].get("same_discard"):
                place -= 1
            return place
    return len(entries)


def add_whole_hand(play: Play, typed: Mapping[str, Any]) -> None:
    """Judge a whole hand's entries. Kongs and eggs may be listed after the wins that they came before."""
    table = play.table
    given = [table.read(entry) for entry in whole_hand_field(table).read(typed.get("entries"))]
    earlier = [record.entry for record in play.records]
    order: list[int] = []
    moved = set()
    for index, entry in enumerate(given):
        place = max(place_of(table, [*earlier, *(given[each] for each in order)], entry) - len(earlier), 0)
        if place < len(order) and entry["kind"] != "win":
            moved.add(index)
        order.insert(place if index in moved else len(order), index)
    for index in order:

        def wrap(answer: Entry, index: int = index) -> Entry:
            return {"kind": WHOLE_HAND, "entries": [*given[:index], answer, *given[index + 1 :]]}

        offered = len(play.offers)
        try:
            add_late(play, given[index]) if index in moved else play.add(given[index])
        except NeedToKnowError as need:
            raise NeedToKnowError(need.question.within(wrap)) from None
        play.offers[offered:] = [offer.within(wrap) for offer in play.offers[offered:]]


def add_late(play: Play, entry: Entry) -> None:
    """Add an entry whose place was worked out, and so may be later than the truth."""
    entry = dict(entry)
    if entry["kind"] == "kong" and (entry.get("how") in ("added", "concealed") or "from" in entry):
        entry.setdefault("how", "claimed")
        ask_when(play, entry)
    play.add(entry)
