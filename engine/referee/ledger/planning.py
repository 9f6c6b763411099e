"""Works out the change that an entry, a correction or an undo would make, without making it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Literal, NamedTuple

from ...errors import TilesightError
from ...options.values import Number, read_value, word
from ...text import Text
from ..entries.entry import Entry
from ..entries.housekeeping import Adjust, End, Penalty, PlayOn, SetDealer
from ..entries.moves import Draw, WholeHand, Win, shares_discard
from ..entries.questions import Question, refusal
from ..entries.seating import Seating
from ..entries.terms import TERMS, Rename, Terms
from ..entries.values import FIELD, as_mapping, name_in_use, name_key
from ..judging.ordering import (
    add_late,
    add_whole_hand,
    after_its_discard,
    earlier_places,
    is_placed,
    place_in,
    place_of_whole,
)
from ..judging.play import Play
from ..judging.records import HandLog, Record, net
from .rejudging import judge_again, with_sharers_fitted
from .repeats import check_not_repeated, is_from_camera
from .scorebook import Change, Scorebook, now
from .takeovers import takeover, with_points_passed

MOST_ENTRIES = 100
"""In one hand, all of which an edit may have to judge again."""


class Action(NamedTuple):
    """What a user asks for, not yet checked. `id` is the entry to correct or delete, and `hand` an earlier hand."""

    do: Literal["record", "correct", "delete", "undo"] = "record"
    entry: Mapping[str, object] | None = None
    id: int | None = None
    hand: int | None = None


class Plan(NamedTuple):
    """`offers` are questions about what was assumed; the change is good without their answers."""

    change: Change
    offers: Sequence[Question] = ()


def plan(book: Scorebook, action: Action, request: str | None = None) -> Plan:
    verb: str = action.do
    if verb == "undo":
        if (step := book.last_step) is None:
            raise refusal("nothing_to_undo", Text("There is nothing to undo in this game."))
        return Plan(Change(verb, step.number, step.before, now(), request, step.terms))
    if verb == "record" and (terms := read_terms(book, as_mapping(action.entry))):
        return Plan(Change(terms.kind, book.number, book.hand(book.number), now(), request, terms))
    if verb == "record" and action.hand is None and not is_from_camera(request):
        check_not_repeated(book, action.entry)
    if verb == "record":
        verb, number, play = _record(book, as_mapping(action.entry), action.hand)
    else:
        number, record = book.find(read_value(Number(0, 10**9), action.id, FIELD, "id"))
        play = _replace(book, number, record, as_mapping(action.entry) if verb == "correct" else None)
    hand = play.log()
    if any(map(takeover, hand.records)):
        (hand,) = with_points_passed([hand], book.totals_before(number))
    return Plan(Change(verb, number, hand, now(), request), play.offers)


def read_terms(book: Scorebook, typed: Mapping[str, object]) -> Terms | None:
    """The entry, checked, if it is about the whole game."""
    if not (kind := TERMS.get(word(typed.get("kind")))):
        return None
    terms = book.table.forms(tuple(book.totals)).read_as(kind, typed)
    if isinstance(terms, Rename):
        for name in book.totals:
            if name == terms.name or (name != terms.player and name_key(name) == name_key(terms.name)):
                raise name_in_use(name)
    return terms


def _record(book: Scorebook, typed: Mapping[str, object], in_hand: int | None) -> tuple[str, int, Play]:
    number = book.number if in_hand is None else read_value(Number(1, book.number), in_hand, FIELD, "hand")
    play = book.resume(number, hand := book.hand(number))
    is_whole = typed.get("kind") == WholeHand.kind
    entry = play.forms.read_as(WholeHand, {"entries": typed.get("entries")}) if is_whole else play.forms.read(typed)
    if shares_discard(entry) and in_hand is None and number > 1 and not play.moves:
        number -= 1  # the first win on that discard has ended its hand, which may have had other players
        play = book.resume(number, hand := book.hand(number))
        entry = play.forms.read(typed)
    elif number == book.number:
        _check_still_playing(book, play, entry)
    place = len(hand.records)
    if isinstance(entry, WholeHand):
        if in_hand is not None:
            place = place_of_whole(play, entry)
            del play.records[place:]
        add_whole_hand(play, entry)
    elif in_hand is not None or isinstance(entry, SetDealer) or is_placed(entry):
        place = place_in(play, entry)
        del play.records[place:]
        add_late(play, entry)
    else:
        play.add(entry)
    if play.records == list(hand.records):
        raise refusal("empty_hand", Text("The hand has no entries; say what happened in it."))
    judge_again(play, hand.records[place:])
    if in_hand is not None and isinstance(entry, Win) and not (entry.before or entry.same_discard):
        _offer_earlier_places(book, number, entry, place, play)
    if len(play.records) > MOST_ENTRIES and not isinstance(entry, Win | Draw | End | PlayOn):
        raise refusal(
            "hand_too_long",
            Text("One hand holds at most {most} entries; record its win or a draw, and go on in the next."),
            most=MOST_ENTRIES,
        )
    is_edit = place < len(hand.records) or (in_hand is not None and number < book.number)
    return "insert" if is_edit else "record", number, play


def _offer_earlier_places(book: Scorebook, number: int, win: Win, place: int, late: Play) -> None:
    """A forgotten win goes in as `late` as it can, but a winner pays for nothing that follows."""
    hand, answers = book.hand(number), []
    seen = [net(late.records), late.log().next_deal]
    for record in reversed(earlier_places(book.resume(number, hand), place)):
        earlier = replace(win, before=record.id)
        try:
            play = _record(book, earlier.to_json(), number)[2]
        except TilesightError:
            continue
        if (outcome := [net(play.records), play.log().next_deal]) != seen:
            label = Text("Before entry {id}: {what}").format(id=record.id, what=record.masked or record.text)
            answers.append(earlier.as_answer(label, {"before": record.id}))
            seen = outcome
    if answers:
        text = Text("This win is taken to have come after the others. Did it come earlier?")
        late.offers.append(Question("before", text, tuple(answers), "before"))


def _check_still_playing(book: Scorebook, play: Play, entry: Entry) -> None:
    over = book.over
    if over and not isinstance(entry, Adjust | Penalty | PlayOn):
        raise refusal(
            "game_over", Text("The game is over, because {why}; choose to play on, or start a new game."), why=over
        )
    if isinstance(entry, End) and play.moves:
        raise refusal(
            "hand_in_play",
            Text("A hand is still in play; record its win or its draw, or undo its entries, and then end the game."),
        )


def _replace(book: Scorebook, number: int, old: Record, typed: Mapping[str, object] | None) -> Play:
    """The hand with one record corrected or left out. What that record's tiles implied goes with it."""
    hand, kinds = book.hand(number), book.table.kinds
    records = [record for record in hand.records if record.implied_by != old.id]
    place = records.index(old)
    later, entry = records[place + 1 :], None
    if kinds[old.kind].redeals or any(issubclass(kinds[record.kind], Seating) for record in records[place:]):
        play = book.resume(number, HandLog(book.deal_before_entries(number)))
        judge_again(play, records[:place])
    else:
        play = book.resume(number, HandLog(hand.deal, tuple(records[:place])))
    play.editing = True
    if typed is not None:
        corrected = {"kind": old.kind, **typed}
        if old.masked and number == book.number and corrected["kind"] == old.kind:
            # Whoever corrects a hidden entry has not seen its secret, so saying nothing of it keeps it.
            secrets = kinds[old.kind].secrets()
            if not any(corrected.get(id) for id in secrets):
                corrected |= {id: old.said[id] for id in secrets if id in old.said}
        if isinstance(entry := play.forms.read(corrected), SetDealer) != (old.kind == SetDealer.kind):
            raise refusal(
                "contradiction",
                Text(
                    "A change of dealer cannot become another kind of entry, or the reverse; delete it and record anew."
                ),
            )
    later = with_sharers_fitted(later, old, entry)
    if isinstance(entry, Win) and (entry.before or (entry.same_discard and not old.said.get("same_discard"))):
        return _moved(book, number, play, later, entry, old.id)
    if entry:
        play.add(entry, old.id)
    judge_again(play, later)
    return play


def _moved(book: Scorebook, number: int, play: Play, later: Sequence[Record], win: Win, id: int) -> Play:
    """The hand with a corrected win where it says that it belongs. `play` holds what came before its old place."""
    records, was_at = [*play.records, *later], len(play.records)
    place = None if win.before else after_its_discard(play, win)
    if place is None:
        place = place_in(book.resume(number, HandLog(play.deal, tuple(records))), win)
    del play.records[place:]
    judge_again(play, records[was_at:place])
    play.add(replace(win, before=None), id)
    judge_again(play, records[place:])
    return play
