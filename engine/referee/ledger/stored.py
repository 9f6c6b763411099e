"""The ledger as JSON: the one place where a game, with its wording, is written down and read back."""

from collections.abc import Mapping, Sequence
from typing import Any

from ...scoring.games import thaw
from ...text.stored import text_of
from ..entries.questions import Json
from ..entries.terms import TERMS
from ..judging.records import POT, Counted, Deal, HandLog, Points, Record, Result, Transfer, as_number, exact
from .scorebook import Change, Scorebook


def dump_points(points: Mapping[str, Points]) -> dict[str, float]:
    return {name: as_number(each) for name, each in points.items()}


def dump_setup(book: Scorebook) -> Json:
    """What a game started with."""
    players, points, stake = book.setup
    setup = {"rules": book.frozen_rules, "players": list(players), "starting_points": dump_points(points)}
    return setup if stake is None else setup | {"stake": as_number(stake)}


def load_setup(data: Json) -> Scorebook:
    return Scorebook(thaw(data["rules"]), data["players"], data["starting_points"], data["rules"], data.get("stake"))


def dump_change(change: Change, book: Scorebook, known: Sequence[Record] = ()) -> Json:
    """A record that is `known` from the hand as it was just before is written as its id alone."""
    heading = {"action": change.action, "number": change.number, "at": change.at, "request": change.request}
    if change.terms:
        return heading | {"terms": change.terms.to_json()}
    deal, records, next_deal = change.hand
    by_id = {record.id: record for record in known}
    dumped = [each.id if by_id.get(each.id) == each else dump_record(each) for each in records]
    following = _dump_deal(next_deal, book) if next_deal else None
    return heading | {"hand": _dump_deal(deal, book) | {"records": dumped, "next": following}}


def load_change(data: Json, book: Scorebook, untouched: bool = False) -> Change:
    """The change that follows the book's last. `untouched` data is just as Tilesight wrote it.

    Raises KeyError for a kind of entry that the game lacks.
    """
    action, number, at, request = data["action"], data["number"], data["at"], data["request"]
    if "terms" in data:
        terms: Any = TERMS[data["terms"]["kind"]]
        fields = {id: value for id, value in data["terms"].items() if id != "kind"}
        return Change(action, number, book.hand(book.number), at, request, terms(**fields))
    hand, known, records = data["hand"], {record.id: record for record in book.latest(number)}, []
    for dumped in hand["records"]:
        if isinstance(dumped, int):
            records.append(known[dumped])
            continue
        records.append(record := _load_record(dumped))
        if record.kind not in book.table.kinds:
            raise KeyError(record.kind)
        if untouched and "text_message" in dumped:  # release 1.0 stored no messages, so its records are worded anew
            record.dumped.update(dumped)
    following = _load_deal(hand["next"], book) if hand["next"] else None
    return Change(action, number, HandLog(_load_deal(hand, book), tuple(records), following), at, request)


def _dump_deal(deal: Deal, book: Scorebook) -> Json:
    players = None if deal.players == book.setup.players else list(deal.players)
    unusual = {"players": players, "left": list(deal.left), "waiting": list(deal.waiting)}
    counts = {"repeats": deal.repeats, "listed_from": deal.listed_from}
    return {"dealer": deal.dealer, "round": deal.round} | {id: each for id, each in (unusual | counts).items() if each}


def _load_deal(data: Json, book: Scorebook) -> Deal:
    return Deal(
        tuple(data.get("players", book.setup.players)),
        data["dealer"],
        data["round"],
        data.get("repeats", 0),
        tuple(data.get("left", ())),
        tuple(data.get("waiting", ())),
        data.get("listed_from", 0),
    )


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
