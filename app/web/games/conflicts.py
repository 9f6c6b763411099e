"""Whether what other phones did in the meantime bears on an action, which is then a conflict."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from ....engine.errors import TilesightError
from ....engine.referee import reports
from ....engine.referee.fields import name_key
from ....engine.referee.log import Record
from ....engine.referee.planning import plan
from ....engine.referee.scorebook import Scorebook
from ....engine.referee.table import WHOLE_HAND

MOST_MISSED = 20


class ConflictError(TilesightError):
    """`missed` has the latest of the changes that the sender had not seen."""

    def __init__(self, error: TilesightError, missed: list[dict[str, Any]]) -> None:
        super().__init__(error.id, error.text)
        self.missed = missed


@contextmanager
def catching_up(book: Scorebook, action: Mapping[str, Any], seen: int | None) -> Iterator[int | None]:
    """Gives the revision to expect: the present one, if nothing since `seen` bears on the action."""
    since = book.revision if seen is None else seen
    is_recent = 0 < book.revision - since <= MOST_MISSED
    try:
        yield book.revision if is_recent and _is_unaffected(book, action, since) else seen
    except TilesightError as error:
        if error.id != "conflict":
            raise
        missed = list(zip(book.changes[since:], book.replaced[since:], strict=True))[-MOST_MISSED:]
        raise ConflictError(error, [reports.difference(book, *each) for each in missed]) from None


def _is_unaffected(book: Scorebook, action: Mapping[str, Any], seen: int) -> bool:
    """It must come out just as it did for the sender, and not be something that another phone has entered too."""
    if action["do"] == "undo":
        return False
    then = Scorebook(book.rules, book.players, book.starting_points, book.frozen_rules)
    for change in book.changes[:seen]:
        then.apply(change)
    if (then.number, then.play.deal) != (book.number, book.play.deal):
        return False
    if action["do"] == "record":
        number = action.get("hand", book.number)
        if any(_may_be_the_same(action.get("entry", {}), each) for each in _touched(book, seen, number)):
            return False
    else:
        try:
            number, _ = then.find(action.get("id"))
        except TilesightError:
            return False
        if any(_touched(book, seen, number)):
            return False
    return _outcome(then, action) == _outcome(book, action)


def _touched(book: Scorebook, seen: int, number: int) -> Iterator[Record]:
    for change, before in zip(book.changes[seen:], book.replaced[seen:], strict=True):
        if change.number == number:
            yield from (record for record in change.hand.records if record not in before.records)
            yield from (record for record in before.records if record not in change.hand.records)


def _may_be_the_same(entry: Mapping[str, Any], other: Record) -> bool:
    # A win changes who plays on, so its order among the other entries is never taken for granted.
    if other.kind == "win" or entry.get("kind") == WHOLE_HAND:
        return True
    players = (name_key(str(each.get("player"))) for each in (entry, other.entry))
    return entry.get("kind") == other.kind and len(set(players)) == 1


def _outcome(book: Scorebook, action: Mapping[str, Any]) -> object:
    """What the sender would be shown, but for the totals and the entries' numbers."""
    try:
        effects = reports.effects(book, plan(book, action))
    except TilesightError as error:
        return error.text
    lines = [[(each["text"], each["payments"]) for each in effects[side]] for side in ("removed", "added")]
    return lines, effects["hand"], effects["hand_ended"], effects["dealer"], effects["over"]
