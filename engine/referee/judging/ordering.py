"""Puts entries that were typed after the fact where they must have happened."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace

from ...text import Text
from ..entries.entry import Entry
from ..entries.housekeeping import SetDealer
from ..entries.moves import Draw, Kong, WholeHand, Win, shares_discard
from ..entries.questions import Json, NeedToKnowError, Question, refusal
from .kongs import timed
from .play import Play
from .records import Record


def place_in(play: Play, new: Entry) -> int:
    """The latest place among the hand's records at which `new` could have happened."""
    if isinstance(new, SetDealer):
        return _after_redeals([play.forms.kinds[record.kind].redeals for record in play.records])
    if isinstance(new, Win) and new.before:
        return _place_before(play, new.before)
    if shares_discard(new) and (beside := after_its_discard(play, new)) is not None:
        return beside
    moves = play.moves
    place = _place_among(play, [move.entry for move in moves], new)
    return play.records.index(moves[place].record) if place < len(moves) else len(play.records)


def place_of_whole(play: Play, whole: WholeHand) -> int:
    """The latest place at which all of its entries could have happened. An unfinished one is asked about later."""
    places = [len(play.records)]
    for typed in whole.entries:
        with suppress(NeedToKnowError):
            places.append(place_in(play, play.forms.read(typed)))
    return min(places)


def is_placed(entry: Entry) -> bool:
    return isinstance(entry, Win) and entry.before is not None


def earlier_places(play: Play, place: int) -> list[Record]:
    """The kongs and wins, up to this place, that a forgotten win might have come before."""
    moves = play.moves if play.forms.most_winners > 1 else []
    return [
        record
        for entry, record in moves
        if isinstance(entry, Win | Kong) and not shares_discard(entry) and record in play.records[:place]
        if record.implied_by is None
    ]


def _place_before(play: Play, id: int) -> int:
    if id not in (record.id for record in earlier_places(play, len(play.records))):
        text = Text("Entry {id} is not a kong of this hand, nor the first win on its tile; check the number.")
        raise refusal("unknown_entry", text, id=id)
    return next(place for place, record in enumerate(play.records) if id in (record.id, record.implied_by))


def after_its_discard(play: Play, win: Win) -> int | None:
    """The place after the latest win on the discard that this one shares."""
    for first, record in reversed(play.of_kind(Win)):
        if first.discarder and win.discarder in (None, first.discarder):
            return play.records.index(record) + 1
    return None


def _after_redeals(redeals: Sequence[bool]) -> int:
    """The last word on who deals stands, so a change of dealer goes as early as it can without being overridden."""
    return max((place for place, each in enumerate(redeals, 1) if each), default=0)


def _place_among(play: Play, entries: Sequence[Entry], new: Entry) -> int:
    if isinstance(new, SetDealer):
        return _after_redeals([entry.redeals for entry in entries])
    if not new.in_play or shares_discard(new) or isinstance(new, Draw):
        return len(entries)
    still_in = (new.discarder,) if isinstance(new, Win) else new.involved
    for place, entry in enumerate(entries):
        has_left = isinstance(entry, Win) and entry.winner in still_in
        if has_left or play.table.ending.ends_hand(entries[: place + 1], len(play.seats)):
            while place and shares_discard(entries[place]):
                place -= 1
            return place
    return len(entries)


def add_whole_hand(play: Play, whole: WholeHand) -> None:
    """Judge a whole hand's entries. Kongs and the like may be listed after the wins that they came before."""
    said, given, seated = whole.to_json().get("entries", []), [], play.deal.players
    for index, typed in enumerate(whole.entries):
        with _asking_within(play, said, index):
            given.append(play.forms.read(typed))
        said[index] = given[index].to_json()
    earlier = [move.entry for move in play.moves]
    order: list[int] = []
    moved = set()
    for index, entry in enumerate(given):
        place = max(_place_among(play, [*earlier, *(given[each] for each in order)], entry) - len(earlier), 0)
        if place < len(order) and not isinstance(entry, Win):
            moved.add(index)
        order.insert(place if index in moved else len(order), index)
    for index in order:
        entry = given[index] if play.deal.players == seated else play.forms.read(said[index])
        with _asking_within(play, said, index):
            add_late(play, entry) if index in moved else play.add(entry)


@contextmanager
def _asking_within(play: Play, said: Sequence[Json], index: int) -> Iterator[None]:
    """Each answer to a question about one entry of a whole hand is that whole hand again."""

    def widened(question: Question) -> Question:
        answers = (
            each._replace(entry={"kind": WholeHand.kind, "entries": [*said[:index], each.entry, *said[index + 1 :]]})
            for each in question.answers
        )
        return question._replace(answers=tuple(answers))

    offered = len(play.offers)
    try:
        yield
    except NeedToKnowError as need:
        raise NeedToKnowError(widened(need.question)) from None
    play.offers[offered:] = map(widened, play.offers[offered:])


def add_late(play: Play, entry: Entry) -> None:
    """Add an entry whose place was worked out, and so may be later than the truth."""
    if isinstance(entry, Kong) and (entry.how in ("added", "concealed") or entry.feeder):
        entry = timed(play, replace(entry, how=entry.how or "claimed"))
    play.add(replace(entry, before=None) if isinstance(entry, Win) else entry)
