"""The ledger as JSON, format 1: the one place where a game, with its wording, is written down and read back."""

from collections.abc import Mapping

from ...scoring.games import thaw
from ...text.stored import text_of
from ..entries.questions import Json
from ..judging.records import POT, Counted, Deal, HandLog, Points, Record, Result, Transfer, as_number, exact
from .scorebook import Change, Scorebook


def dump_points(points: Mapping[str, Points]) -> dict[str, float]:
    return {name: as_number(each) for name, each in points.items()}


def dump_setup(book: Scorebook) -> Json:
    """What is fixed when a game starts."""
    points = dump_points(book.starting_points)
    return {"rules": book.frozen_rules, "players": list(book.players), "starting_points": points}


def load_setup(data: Json) -> Scorebook:
    return Scorebook(thaw(data["rules"]), data["players"], data["starting_points"], data["rules"])


def dump_change(change: Change, book: Scorebook) -> Json:
    deal, records, next_deal = change.hand
    hand = _dump_deal(deal, book) | {"records": list(map(dump_record, records))}
    hand["next"] = _dump_deal(next_deal, book) if next_deal else None
    return {"action": change.action, "number": change.number, "at": change.at, "request": change.request, "hand": hand}


def load_change(data: Json, book: Scorebook, untouched: bool = False) -> Change:
    """`untouched` data is just as Tilesight wrote it. Raises KeyError for a kind of entry that the game lacks."""
    hand = data["hand"]
    records = tuple(map(_load_record, hand["records"]))
    for record, dumped in zip(records, hand["records"], strict=True):
        if record.kind not in book.table.kinds:
            raise KeyError(record.kind)
        if untouched and "text_message" in dumped:  # release 1.0 stored no messages, so its records are worded anew
            record.dumped.update(dumped)
    log = HandLog(_load_deal(hand, book), records, _load_deal(hand["next"], book) if hand["next"] else None)
    return Change(data["action"], data["number"], log, data["at"], data["request"])


def _dump_deal(deal: Deal, book: Scorebook) -> Json:
    seating = {"players": list(deal.players), "left": list(deal.left)}
    return {
        "dealer": deal.dealer,
        "round": deal.round,
        **({"repeats": deal.repeats} if deal.repeats else {}),
        **(seating if deal.left or deal.players != book.players else {}),
    }


def _load_deal(data: Json, book: Scorebook) -> Deal:
    players, left = tuple(data.get("players", book.players)), tuple(data.get("left", ()))
    return Deal(players, data["dealer"], data["round"], data.get("repeats", 0), left)


def dump_record(record: Record) -> Json:
    """The caller must not change it."""
    if not record.dumped:
        record.dumped.update(_dump_record(record))
    return record.dumped


def _dump_record(record: Record) -> Json:
    return {
        "id": record.id,
        "entry": record.said,
        **record.text.to_json(),
        **(record.masked.to_json("masked") if record.masked else {}),
        "transfers": list(map(_dump_transfer, record.transfers)),
        "notes": [note.to_json() for note in record.notes],
        "result": _dump_result(record.result) if record.result else None,
        "implied_by": record.implied_by,
    }


def _load_record(data: Json) -> Record:
    return Record(
        data["id"],
        data["entry"],
        text_of(data),
        tuple(map(_load_transfer, data["transfers"])),
        text_of(data, "masked") if "masked" in data else None,
        tuple(map(text_of, data["notes"])),
        _load_result(data["result"]) if data["result"] else None,
        data["implied_by"],
    )


def _dump_transfer(transfer: Transfer) -> Json:
    """The pot is written as nobody, and `pot` says which side that is."""
    data = {"from": transfer.payer, "to": transfer.payee, "points": as_number(transfer.points)}
    for side in ("from", "to"):
        if data[side] is POT:
            data |= {side: None, "pot": side}
    return {**data, **transfer.why.to_json("why"), "about": transfer.about}


def _load_transfer(data: Json) -> Transfer:
    sides = data | {data["pot"]: POT} if "pot" in data else data
    return Transfer(sides["from"], sides["to"], exact(data["points"]), text_of(data, "why"), data["about"])


def _dump_result(result: Result) -> Json:
    patterns = [
        {"id": id, **name.to_json("name"), "value": value, "op": op, "times": times, "players": list(players)}
        for id, name, value, op, times, players in result.patterns
    ]
    return result._asdict() | {"patterns": patterns}


def _load_result(data: Json) -> Result:
    patterns = [
        Counted(each["id"], text_of(each, "name"), each["value"], each["op"], each["times"], tuple(each["players"]))
        for each in data["patterns"]
    ]
    return Result(data["hand"], tuple(patterns), data["total"], data["unit"], data["marked"], data["robbed"])
