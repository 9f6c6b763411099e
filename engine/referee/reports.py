"""A game as JSON data for a screen. Nothing here shows a tile that is still secret."""

from collections.abc import Sequence
from typing import Any

from ..errors import TilesightError
from ..options.values import tidy
from ..scoring.describe import describe_setting, summarise
from ..text import Text
from ..tiles.tile import WINDS
from .fields import Field
from .log import Change, HandLog, Record, net
from .ordering import whole_hand_field
from .planning import Plan
from .play import ROUND_WINDS
from .questions import NeedToKnowError, Question
from .scorebook import Scorebook
from .settling import fewest_transfers, standings
from .table import WHOLE_HAND, Table
from .valuing import NoWinError

_DID = {
    "record": Text("Recorded", "记录"),
    "insert": Text("Added afterwards", "补记"),
    "correct": Text("Corrected", "更正"),
    "delete": Text("Deleted", "删除"),
    "undo": Text("Undone", "撤销"),
}


def state(book: Scorebook) -> dict[str, Any]:
    """The scoreboard, and the hand in play."""
    play, table, over = book.play, book.table, book.over
    balances = {name: tidy(total - book.starting_points[name]) for name, total in book.totals.items()}
    return {
        "rules": summarise(book.rules) | {"options": book.rules.chosen_options()},
        "players": list(book.players),
        "starting_points": dict(book.starting_points),
        "totals": dict(book.totals),
        "dealer": play.dealer,
        "hand": book.number,
        "hands_played": book.hands_played,
        "round": play.deal.round + 1 if table.match_rounds else None,
        "rounds": table.match_rounds,
        "round_wind": str(WINDS[play.deal.round % ROUND_WINDS]) if table.match_rounds else None,
        "target": book.rules.option.get("target"),
        "seats": play.seats,
        "active": play.active,
        "winners": play.winners,
        "in_play": [_record(book, record, secret=True) for record in play.moves],
        "over": over is not None,
        **(over.to_json("over_because") if over else {}),
        "standings": standings(book.totals),
        "settle_up": fewest_transfers(balances) if table.losers_pay else None,
        "can_undo": book.last_step is not None,
    }


def history(book: Scorebook, last: int | None = None) -> list[dict[str, Any]]:
    """Each hand with its entries, and the totals after it."""
    hands, totals = [], dict(book.totals)
    for number in range(len(book.hands), 0 if last is None else max(len(book.hands) - last, 0), -1):
        hand = book.hand(number)
        gains = net(book.players, hand.transfers)
        if hand.records:
            heading = {"number": number, "dealer": hand.deal.dealer, "round": hand.deal.round + 1, "ended": hand.ended}
            entries = _records(book, number, hand.records)
            hands.append(heading | {"entries": entries, "payments": gains, "totals": totals})
        totals = {name: tidy(total - gains[name]) for name, total in totals.items()}
    return hands[::-1]


def chart(book: Scorebook) -> dict[str, list[float]]:
    """Each player's total at the start and after each hand."""
    lines = {name: [points] for name, points in book.starting_points.items()}
    for hand in book.hands:
        for name, gain in net(book.players, hand.transfers).items():
            lines[name].append(tidy(lines[name][-1] + gain))
    return lines


def amendments(book: Scorebook) -> list[dict[str, Any]]:
    """The record of every undo, correction, deletion and late addition."""
    return [
        {"revision": revision, "at": change.at, **difference(book, change, before)}
        for revision, (change, before) in enumerate(zip(book.changes, book.replaced, strict=True), 1)
        if change.action != "record"
    ]


def difference(book: Scorebook, change: Change, before: HandLog) -> dict[str, Any]:
    """What a change took out of its hand and put in. A record that was judged anew is in both lists."""
    lost, gained = net(book.players, before.transfers), net(book.players, change.hand.transfers)
    removed = [record for record in before.records if record not in change.hand.records]
    added = [record for record in change.hand.records if record not in before.records]
    return {
        "action": change.action,
        **_DID[change.action].to_json("action_name"),
        "hand": change.number,
        "removed": _records(book, change.number, removed),
        "added": _records(book, change.number, added),
        "payments": {name: tidy(gained[name] - lost[name]) for name in book.players},
    }


def effects(book: Scorebook, plan: Plan) -> dict[str, Any]:
    """What a plan would do. Ask before applying it."""
    change = plan.change
    after = book.after(change)
    notes = [note.to_json() for note in _knock_on(book, after, change)]
    return past_effects(after, after.revision) | {"notes": notes, "offers": [offer.to_json() for offer in plan.offers]}


def past_effects(book: Scorebook, revision: int) -> dict[str, Any]:
    """What an applied change did, beside the game as it is now."""
    change, over = book.changes[revision - 1], book.over
    return {
        **difference(book, change, book.replaced[revision - 1]),
        "hand_ended": change.hand.ended,
        "totals": dict(book.totals),
        "dealer": book.play.dealer,
        "active": book.play.active,
        "over": over is not None,
        **(over.to_json("over_because") if over else {}),
        "notes": [],
        "offers": [],
    }


def _knock_on(book: Scorebook, after: Scorebook, change: Change) -> list[Text]:
    notes = []
    number, was = change.number, after.replaced[-1]
    if number < after.number and not change.hand.ended and change.hand.records:
        note = Text("Hand {number} is left with no ending.", "第 {number} 盘将没有结局。")
        notes.append(note.format(number=number))
    if number < len(after.hands) and change.hand.next_deal not in (None, was.next_deal):
        dealt, due = after.hand(number + 1).deal.dealer, after.deal_passed_to(number + 1).dealer
        if dealt != due:
            note = Text(
                "The deal would now have gone to {due}, but {dealt} really dealt hand {next}, so later hands stay as"
                " they were played.",
                "按新的结果本该 {due} 坐庄，但第 {next} 盘实际是 {dealt} 坐庄，所以之后各盘保持不变。",
            )
            notes.append(note.format(due=due, dealt=dealt, next=number + 1))
    if change.action not in ("record", "undo") and after.play.dealer != book.play.dealer:
        note = Text("{new} deals now, not {old}.", "现在由 {new} 坐庄，而不是 {old}。")
        notes.append(note.format(new=after.play.dealer, old=book.play.dealer))
    if book.over and not after.over:
        notes.append(Text("The game is no longer over.", "本局不再是已结束状态。"))
    return notes


def _records(book: Scorebook, number: int, records: Sequence[Record]) -> list[dict[str, Any]]:
    return [_record(book, record, secret=number >= book.number) for record in records]


def _record(book: Scorebook, record: Record, secret: bool) -> dict[str, Any]:
    entry, text = record.entry, record.text
    if hidden := secret and record.masked is not None:
        secrets = {field.id for field in book.table.kinds[record.kind].fields if field.secret}
        entry, text = {id: value for id, value in entry.items() if id not in secrets}, record.masked or text
    return {
        "id": record.id,
        "kind": record.kind,
        **text.to_json(),
        "entry": entry,
        "hidden": hidden,
        "payments": net(book.players, record.transfers),
        "transfers": [transfer.to_json() for transfer in record.transfers],
        "notes": [note.to_json() for note in record.notes],
        "result": record.result,
        "implied_by": record.implied_by,
    }


def entry_kinds(table: Table) -> list[dict[str, Any]]:
    """What this game can record, and the fields of each: enough to build its forms."""
    kinds = [
        {"id": kind.id, **kind.name.to_json("name"), "in_play": kind.in_play, "minor": kind.minor}
        | {"fields": list(map(_field, kind.fields))}
        for kind in table.kinds.values()
    ]
    whole = {"id": WHOLE_HAND, **Text("Whole hand", "整盘补录").to_json("name"), "in_play": True, "minor": False}
    return [*kinds, whole | {"fields": [_field(whole_hand_field(table))]}]


def _field(field: Field) -> dict[str, Any]:
    return describe_setting(field) | {"required": field.required, "secret": field.secret, "advanced": field.advanced}


def problem(error: TilesightError) -> dict[str, Any]:
    """A refusal, with the question that would lift it and the verdict behind it, where it has them."""
    report: dict[str, Any] = dict(error.to_json())
    question: Question | None = error.question if isinstance(error, NeedToKnowError | NoWinError) else None
    if question:
        report["question"] = question.to_json()
    if isinstance(error, NoWinError):
        report["verdict"] = error.verdict.to_json()
    return report
