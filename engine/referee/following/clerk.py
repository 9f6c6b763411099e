"""Takes one hand's dues in order: records what is sure, and asks about the rest."""

from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass

from ...errors import TilesightError
from ...text import Text
from ...tiles.tile import Tile
from ..entries.questions import Json, NeedToKnowError, refusal
from ..judging.play import Play
from ..judging.records import Record
from ..ledger.planning import Action
from ..ledger.repeats import are_alike
from .dues import Due, Way, Weighed, cut_short, weigh, with_entry
from .events import Event, Voice, code
from .logs import Log
from .results import result_of
from .story import Key

_ANNOUNCED = ("win", "draw")  # the others are moves, and have been said as such


@dataclass
class _Item:
    """It is `done` once the log has it, or the table has taken it over. An answered or ended one is `fixed`."""

    due: Due
    weighed: Weighed | None = None
    basis: object = None
    result: Event | None = None
    question: Event | None = None
    record: int | None = None
    done: bool = False
    fixed: bool = False
    said: object = None


class Clerk:
    """Each pass is `begin`, and then `take` for each due in order. `play` is the hand as far as it has got."""

    def __init__(self, voice: Voice, log: Log) -> None:
        self._voice, self.log = voice, log
        self._items: dict[Key, _Item] = {}
        self.play = log.play()
        self._is_held = self._is_shaky = False

    @property
    def dues(self) -> list[Due]:
        return sorted((item.due for item in self._items.values()), key=lambda due: due.time)

    @property
    def has_question(self) -> bool:
        return any(item.question for item in self._items.values())

    def is_fixed(self, key: Key) -> bool:
        return key in self._items and self._items[key].fixed

    def fix(self, key: Key) -> None:
        """Nothing that the camera sees from now on changes it."""
        self._items[key].fixed = True

    def begin(self, standing: Collection[Key]) -> None:
        """Whatever is neither `standing` nor fixed did not happen after all."""
        for key in [key for key, item in self._items.items() if key not in standing and not item.fixed]:
            self.withdraw(key)
        self.play = self.log.play()
        self._is_held, self._is_shaky = self.log.is_blocked, False

    def withdraw(self, key: Key) -> None:
        if item := self._items.pop(key, None):
            for event in filter(None, (item.question, item.result)):
                self._voice.retract(event)
            if item.record:
                self._act(Action("delete", id=item.record))
                self.play = self.log.play()

    def weigh(self, due: Due) -> Weighed:
        """As it would be if it were taken now."""
        twin = self._entered(due)
        return weigh(self.play if twin is None else cut_short(self.play, twin), due.doubt, due.ways)

    def take(self, due: Due) -> None:
        item = self._items.get(due.key)
        if item and item.record and not item.fixed and _first_entry(item.due) != _first_entry(due):
            self.withdraw(due.key)
        item = self._items.setdefault(due.key, _Item(due))
        item.due = item.due if item.fixed else due
        if item.done:
            if item.question and item.record not in [record.id for record in self.play.records]:
                self._close_question(item)
            return
        twin = self._entered(item.due)
        if (basis := (item.due.ways, [each.said for each in self.play.records], self.play.deal)) != item.basis:
            item.basis, item.weighed = basis, self.weigh(item.due)
        assert item.weighed is not None
        way, is_sure = item.weighed.way, item.weighed.sure and not self._is_shaky
        is_over = self.log.keeps and self.log.play().ended and not (way and way.entry and way.entry.get("same_discard"))
        item.done = twin is not None or self.log.has(_name(item.due))
        before = self.play if twin is None else cut_short(self.play, twin)
        if item.done or (is_over and not self.log.is_blocked):
            item.done = True
            item.fixed = item.fixed or twin is None
        elif is_sure and not self._is_held and self.log.keeps and way and way.entry:
            item.record, item.done = self._act(Action("record", way.entry), _name(item.due)), True
            self.play = self.log.play()
        else:
            self._suppose(item.due, way, is_sure)
        self._announce(item, before, is_sure)

    def answer(self, id: int, number: int) -> Mapping[int, Tile] | None:
        """Gives the pieces that the answer renames, or None if it is no open question of this hand."""
        item = next((each for each in self._items.values() if each.question and each.question.id == id), None)
        if item is None or item.weighed is None or item.weighed.asked is None:
            return None
        replies = item.weighed.asked.replies
        if not 0 <= number < len(replies):
            raise refusal("wrong_value", Text("That question has no such answer; choose one of those offered."))
        reply = replies[number]
        self._close_question(item)
        if item.done and item.record and reply.ways:
            item.weighed = weigh(cut_short(self.play, self._record(item.record)), item.due.doubt, reply.ways)
            self._act(Action("correct", reply.ways[0].entry, item.record))
        elif reply.ways:
            item.due = item.due._replace(ways=reply.ways)
        else:
            item.done = True
            if item.result and not item.result.sure:
                self._voice.retract(item.result)
                item.result = None
        item.fixed = True
        return reply.names

    def give_up(self) -> None:
        """Its questions can no longer be answered."""
        for item in self._items.values():
            self._close_question(item)

    def _record(self, id: int) -> Record:
        return next(record for record in self.log.play().records if record.id == id)

    def _entered(self, due: Due) -> Record | None:
        """The record that a player has made of the same thing."""
        entries = [way.entry for way in due.ways if way.entry] or ([due.like] if due.like else [])
        ours = {item.record for item in self._items.values()}
        theirs = [
            each for each in self.log.play().records if each.id not in ours and each.implied_by not in ours - {None}
        ]
        earlier = sum(
            item.done and not item.record and item.due.time < due.time and _are_twins(item.due, entries)
            for item in self._items.values()
        )
        alike = [record for record in theirs if any(are_alike(entry, record.said) for entry in entries)]
        return next(iter(alike[earlier:]), None)

    def _suppose(self, due: Due, way: Way | None, is_sure: bool) -> None:
        """What follows is judged as if the likeliest way were true, and is not recorded before it."""
        if due.optional:
            return
        if way and way.entry:
            with suppress(NeedToKnowError):
                self.play = with_entry(self.play, way.entry)
        self._is_held = self._is_held or not is_sure
        bears_on_others = due.key[0] != "kong" and (way is None or (way.guessed and due.key[0] != "win"))
        self._is_shaky = self._is_shaky or (not is_sure and bears_on_others)

    def _act(self, action: Action, key: str | None = None) -> int | None:
        try:
            return self.log.act(action, key)
        except TilesightError as error:
            text = Text("The game could not be changed, so check it. {why}").format(why=error.text)
            self._voice.say("not_recorded", text, {"reason": error.id})
            return None

    def _announce(self, item: _Item, before: Play, is_sure: bool) -> None:
        assert item.weighed is not None
        way, asked = item.weighed.way, item.weighed.asked
        entry = way.entry if way and way.entry and way.entry["kind"] in _ANNOUNCED else None
        if item.done and not item.record:
            asked = None
        said = [entry and result_of(before, entry), is_sure]
        if item.result and said != item.said:
            self._voice.retract(item.result)
            item.result = None
        if entry and not item.result:
            text, fields = result_of(before, entry)
            fields = {**fields, "entry": item.record}
            item.result = self._voice.say(entry["kind"], text, fields, is_sure, item.due.time, item.due.pieces)
        elif item.record and (record := next((each for each in self.play.records if each.id == item.record), None)):
            self._voice.say("recorded", record.masked or record.text, {"entry": item.record})
        item.said = said
        labels = [reply.label.showing(self._voice.show) for reply in asked.replies] if asked else []
        answers = [label.en for label in labels]
        wording = asked and (asked.text.showing(self._voice.show).en, answers)
        if item.question and wording != (item.question.text.en, item.question.fields["answers"]):
            self._close_question(item)
        if asked and not item.question:
            about = {"seat": code(item.due.seat, len(before.deal.players)), "of": item.result and item.result.id}
            fields = {"answers": answers, "answer_texts": [label.to_json() for label in labels], **about}
            item.question = self._voice.say("question", asked.text, fields, False, item.due.time, item.due.pieces)

    def _close_question(self, item: _Item) -> None:
        if item.question:
            self._voice.close(item.question)
            item.question = None


def _name(due: Due) -> str:
    return ",".join(map(str, due.key))


def _first_entry(due: Due) -> Json | None:
    return due.ways[0].entry if due.ways else None


def _are_twins(due: Due, entries: Sequence[Json]) -> bool:
    entry = _first_entry(due)
    return entry is not None and any(are_alike(entry, each) for each in entries)
