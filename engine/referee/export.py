"""A game as a file: JSON that imports back whole, and CSV for a spreadsheet."""

import csv
import io
import json
from base64 import b64decode, b64encode
from collections.abc import Iterator, Mapping
from math import isfinite
from typing import Any

from ..errors import TilesightError
from ..scoring.games import thaw
from ..text import Text
from .fields import is_plain_text
from .log import Change, HandLog, Record, net
from .questions import refusal
from .reports import history
from .scorebook import Scorebook

FORMAT, VERSION = "tilesight-game", 1
LARGEST_IMPORT = 50_000_000
"""Bytes."""

_ACTIONS = ("record", "insert", "correct", "delete", "undo")
_PATTERN: Mapping[str, type | tuple[type, ...]] = {
    **dict.fromkeys(("id", "name", "name_zh", "op"), str),
    "value": (int, float),
    "times": int,
    "players": list,
}
_FORMULA_STARTS = tuple("=+-@\t\r＝＋－＠")
_HEADINGS = {
    "number": Text("Hand", "盘"),
    "dealer": Text("Dealer", "庄家"),
    "id": Text("Entry", "编号"),
    "text": Text("What happened", "内容"),
    "tiles": Text("Tiles", "牌面"),
    "patterns": Text("Patterns", "番种"),
}


def setup_of(book: Scorebook) -> dict[str, Any]:
    """What is fixed when a game starts."""
    return {"rules": book.frozen_rules, "players": list(book.players), "starting_points": book.starting_points}


def book_from(setup: Mapping[str, Any]) -> Scorebook:
    return Scorebook(thaw(setup["rules"]), setup["players"], setup["starting_points"], setup["rules"])


def to_json(book: Scorebook, name: str | None = None) -> dict[str, Any]:
    """The whole log with its amendments. Tiles that are still secret are in it, but not for the eye to catch."""
    heading = {"format": FORMAT, "version": VERSION, "name": name, **setup_of(book)}
    return heading | {"totals": book.totals, "changes": [_sealed(book, change) for change in book.changes]}


def _sealed(book: Scorebook, change: Change) -> dict[str, Any]:
    if change.number < book.number or not any(record.masked for record in change.hand.records):
        return change.to_json()
    return {"sealed": b64encode(json.dumps(change.to_json()).encode()).decode()}


def _unsealed(change: Mapping[str, Any]) -> Any:
    return json.loads(b64decode(change["sealed"], validate=True)) if "sealed" in change else change


def from_json(source: str | bytes | Mapping[str, Any]) -> tuple[Scorebook, str | None]:
    """A game and its name from what `to_json` gave. Its points are taken as they were awarded, and not judged anew."""
    if not isinstance(source, Mapping) and len(source) > LARGEST_IMPORT:
        raise refusal(
            "too_large",
            "The file is over {most} MB, which is too large for a game; check that it is the right file.",
            "文件超过 {most} MB，不像是一局的记录；请核对文件。",
            most=LARGEST_IMPORT // 1_000_000,
        )
    try:
        if isinstance(source, Mapping):
            source = json.dumps(source)
        _require(_values_in(source) < LARGEST_IMPORT // 8)  # a game has far fewer, and each costs memory to parse
        data = json.loads(source.removeprefix("\ufeff") if isinstance(source, str) else source)
        _require(data["format"] == FORMAT and type(data["version"]) is int)
        if data["version"] <= VERSION:
            data["changes"] = list(map(_unsealed, data["changes"]))
            _check_values(data)
            return _replay(data), data.get("name") and str(data["name"])
    except (ValueError, KeyError, TypeError, AttributeError, IndexError, OverflowError, RecursionError) as error:
        detail = Text(" ({why})", "（{why}）").format(why=error.text) if isinstance(error, TilesightError) else ""
        raise refusal(
            "not_a_game",
            "This is not a game as Tilesight exports it, or it was damaged or edited{detail}; export it again as JSON.",
            "这不是 Tilesight 导出的牌局文件，或者文件已损坏、被改动{detail}；请重新导出为 JSON。",
            detail=detail,
        ) from None
    raise refusal(
        "newer_version",
        "This game was exported by a newer Tilesight; upgrade to import it.",
        "这局是由更新版本的 Tilesight 导出的；请升级后再导入。",
    )


def _values_in(source: str | bytes) -> int:
    return sum(map(source.count, ",[{")) if isinstance(source, str) else sum(map(source.count, b",[{"))


def _require(holds: object) -> None:
    if not holds:
        raise ValueError


def _check_values(value: object) -> None:
    if isinstance(value, dict | list):
        for each in (*value, *value.values()) if isinstance(value, dict) else value:
            _check_values(each)
    elif isinstance(value, str):
        _require(is_plain_text(value))
    elif isinstance(value, int | float):
        _require(isfinite(value))


def _replay(data: Mapping[str, Any]) -> Scorebook:
    book = book_from(data)
    _require(list(book.players) == data["players"])
    for change in map(Change.from_json, data["changes"]):
        _require(change.action in _ACTIONS and isinstance(change.at, str) and isinstance(change.request, str | None))
        _require(type(change.number) is int and 1 <= change.number <= max(book.number, book.revision))
        if change.action == "undo":
            step = book.last_step
            _require(step and (step.change.number, step.before.records) == (change.number, change.hand.records))
        _check_hand(book, change.hand)
        book.apply(change)
    _require(book.totals == data["totals"])
    return book


def _check_hand(book: Scorebook, hand: HandLog) -> None:
    for deal in filter(None, (hand.deal, hand.next_deal)):
        _require(deal.dealer in book.players and type(deal.round) is int and deal.round >= 0)
    for record in hand.records:
        _check_record(book, record)
    _require(hand.ended == book.table.ends_hand([record.entry for record in hand.records]))
    _require(len({record.id for record in hand.records}) == len(hand.records))
    _require(not book.table.losers_pay or abs(sum(net(book.players, hand.transfers).values())) < 1e-3)


def _check_record(book: Scorebook, record: Record) -> None:
    _require(type(record.id) is int and record.id > 0 and isinstance(record.implied_by, int | None))
    entry = book.table.read(record.entry)
    _require(all(record.entry[id] == value for id, value in entry.items()) and record.entry.keys() == entry.keys())
    _require(book.table.kinds[record.kind].stored <= entry.keys())
    texts = [record.text, *filter(None, [record.masked]), *record.notes, *(each.why for each in record.transfers)]
    _require(all(isinstance(words, str) for text in texts for words in text))
    for transfer in record.transfers:
        _require({transfer.payer, transfer.payee} <= {*book.players, None} and isinstance(transfer.about, int | None))
        _require(type(transfer.points) in (int, float))
    _require((record.result is not None) == (record.kind == "win"))
    if result := record.result:
        _require(isinstance(result["hand"], str | None) and isinstance(result["robbed"], int | None))
        _require(isinstance(result["patterns"], list) and {"total", "unit", "marked"} <= result.keys())
        _require(all(isinstance(each[key], kind) for each in result["patterns"] for key, kind in _PATTERN.items()))
    _require(record.kind != "win" or (result and ("from" in entry or not entry.get("same_discard"))))


def to_csv(book: Scorebook, chinese: bool = False) -> bytes:
    """One row an entry, one column a player. The byte order mark is what makes Excel read it as UTF-8."""
    file = io.StringIO()
    csv.writer(file).writerows([_cell(value) for value in row] for row in _rows(book, chinese))
    return file.getvalue().encode("utf-8-sig")


def _rows(book: Scorebook, chinese: bool) -> Iterator[list[object]]:
    def only(label: Text) -> list[str]:
        return [label[chinese] if column == "text" else "" for column in _HEADINGS]

    suffix = "_zh" if chinese else ""
    yield [*(heading[chinese] for heading in _HEADINGS.values()), *book.players]
    if any(book.starting_points.values()):
        yield [*only(Text("Starting points", "起始分")), *book.starting_points.values()]
    for hand in history(book):
        for entry in hand["entries"]:
            result = entry["result"] or {}
            names = [
                each["name" + suffix] + f" ×{each['times']}" * (each["times"] > 1)
                for each in result.get("patterns", ())
            ]
            described = [entry["text" + suffix], result.get("hand") or "", ", ".join(names)]
            yield [hand["number"], hand["dealer"], entry["id"], *described, *entry["payments"].values()]
    yield [*only(Text("Total", "总分")), *book.totals.values()]


def _cell(value: object) -> object:
    """A spreadsheet runs a cell that starts like a formula, and turns `007` or `1/2` into a number or a date."""
    if isinstance(value, str) and value:
        is_risky = value.startswith(_FORMULA_STARTS) or not any(char.isalpha() for char in value)
        return "'" + value if is_risky else value
    return value
