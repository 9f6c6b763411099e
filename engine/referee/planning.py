"""Works out the change that an entry, a correction or an undo would make, without making it.

An action is JSON data: `{"do": "record", "entry": ...}` (with `"hand": N` for an earlier hand),
`{"do": "correct", "id": 3, "entry": ...}`, `{"do": "delete", "id": 3}` or `{"do": "undo"}`.
"""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from ..errors import TilesightError, unknown_name
from ..options.values import Number, read_value
from ..text import Text
from .fields import Field, as_mapping
from .housekeeping import DEAL, END, PLAY_ON
from .log import Change, HandLog, Record, now
from .ordering import add_late, add_whole_hand, place_of
from .play import Play
from .questions import Question, refusal
from .scorebook import Scorebook
from .table import WHOLE_HAND

_ACTIONS = ("record", "correct", "delete", "undo")
MOST_ENTRIES = 100
"""In one hand. Each change stores its hand whole, so an endless hand would outgrow what can be imported."""


class Plan(NamedTuple):
    """`offers` are questions about what was assumed; the change is good without their answers."""

    change: Change
    offers: Sequence[Question] = ()


def plan(book: Scorebook, action: Mapping[str, Any], request: str | None = None) -> Plan:
    verb = as_mapping(action).get("do", "record")
    if verb not in _ACTIONS:
        raise unknown_name("unknown_action", Text("action", "操作"), verb, _ACTIONS)
    if verb == "undo":
        number, hand = _undo(book)
        return Plan(Change(verb, number, hand, now(), request))
    if verb == "record":
        verb, number, play = _record(book, as_mapping(action.get("entry")), action.get("hand"))
    else:
        number, record = book.find(read_value(Number(0, 10**9), action.get("id"), Field.what, "id"))
        play = _replace(book, number, record, as_mapping(action.get("entry")) if verb == "correct" else None)
    return Plan(Change(verb, number, play.log(), now(), request), play.offers)


def _undo(book: Scorebook) -> tuple[int, HandLog]:
    if (step := book.last_step) is None:
        raise refusal("nothing_to_undo", "There is nothing to undo in this game.", "这局里没有可以撤销的操作。")
    return step.change.number, step.before


def _record(book: Scorebook, typed: Mapping[str, Any], in_hand: object) -> tuple[str, int, Play]:
    number = book.number
    if in_hand is not None:
        number = read_value(Number(1, book.number), in_hand, Field.what, "hand")
    is_whole = typed.get("kind") == WHOLE_HAND
    entry = dict(typed) if is_whole else book.table.read(typed)
    if entry.get("same_discard") and in_hand is None and number > 1 and not book.play.moves:
        number -= 1  # the first win on that discard has ended its hand
    elif number == book.number:
        _check_still_playing(book, entry["kind"])
    hand = book.hand(number)
    place = len(hand.records)
    is_late = in_hand is not None or entry["kind"] == DEAL
    if is_late and not is_whole:
        place = place_of(book.table, [record.entry for record in hand.records], entry)
    play = Play(book.table, hand.deal, hand.records[:place], book.next_id)
    if is_whole:
        add_whole_hand(play, entry)
    elif is_late:
        add_late(play, entry)
    else:
        play.add(entry)
    if play.records == list(hand.records):
        raise refusal(
            "empty_hand", "The hand has no entries; say what happened in it.", "这一盘没有任何记录；请写明发生了什么。"
        )
    _judge_again(play, hand.records[place:])
    if len(play.records) > MOST_ENTRIES and entry["kind"] not in ("win", "draw", END, PLAY_ON):
        raise refusal(
            "hand_too_long",
            "One hand holds at most {most} entries; record its win or a draw, and go on in the next.",
            "一盘最多记 {most} 条；请先记下和牌或流局，再在下一盘继续。",
            most=MOST_ENTRIES,
        )
    is_edit = place < len(hand.records) or (in_hand is not None and number < book.number)
    return "insert" if is_edit else "record", number, play


def _check_still_playing(book: Scorebook, kind: str) -> None:
    over = book.over
    if over and kind not in ("adjust", PLAY_ON):
        raise refusal(
            "game_over",
            "The game is over, because {why}; choose to play on, or start a new game.",
            "本局已经结束（{why}）；可以选择继续玩，或开一局新的。",
            why=over,
        )
    if kind == END and book.play.moves:
        raise refusal(
            "hand_in_play",
            "A hand is still in play; record its win or its draw, or undo its entries, and then end the game.",
            "这一盘还没打完；请先记下和牌或流局，或撤销这一盘的记录，再结束本局。",
        )


def _replace(book: Scorebook, number: int, old: Record, entry: Mapping[str, Any] | None) -> Play:
    """The hand with one record corrected or left out. What that record's tiles implied goes with it."""
    hand = book.hand(number)
    records = [record for record in hand.records if record.implied_by != old.id]
    place = records.index(old)
    deal = book.deal_passed_to(number) if old.kind == DEAL else hand.deal
    play = Play(book.table, deal, records[:place], book.next_id, editing=True)
    if entry is not None:
        corrected = {"kind": old.kind, **entry}
        if (corrected["kind"] == DEAL) != (old.kind == DEAL):
            raise refusal(
                "contradiction",
                "A change of dealer cannot become another kind of entry, or the reverse; delete it and record anew.",
                "指定庄家的记录不能和别的记录互改；请删除后重新记录。",
            )
        if old.masked and number == book.number and corrected["kind"] == old.kind:
            # Whoever corrects a hidden entry has not seen its secret, so saying nothing of it keeps it.
            secrets = [field.id for field in book.table.kinds[old.kind].fields if field.secret]
            if not any(corrected.get(id) for id in secrets):
                corrected |= {id: old.entry[id] for id in secrets if id in old.entry}
        play.add(corrected, old.id)
    _judge_again(play, records[place + 1 :])
    return play


def _judge_again(play: Play, records: Sequence[Record]) -> None:
    """The rest of the same hand depends on what came before it. Later hands are never touched."""
    offers = list(play.offers)
    for record in records:
        count = len(play.records)
        try:
            play.add(record.entry, record.id, record.implied_by)
        except TilesightError as error:
            why = error.text
        else:
            if len(play.records) == count + 1:
                continue
            why = Text(
                "Its tiles show a kong or an egg that the log would lack.", "它的牌面里有杠或蛋，而记录里将没有。"
            )
        raise refusal(
            "breaks_later_entry",
            "Entry {id} could not stand after this change, so correct or delete it first. {why}",
            "这样改之后第 {id} 条记录就不成立了，请先更正或删除它。{why}",
            id=record.id,
            why=why,
        )
    play.offers = offers
