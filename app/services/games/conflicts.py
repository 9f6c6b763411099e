"""Whether what other phones did in the meantime bears on an action, which is then a conflict."""

from collections.abc import Iterator, Mapping

from ....engine.errors import TilesightError
from ....engine.referee.entries.moves import WholeHand, Win
from ....engine.referee.entries.values import name_key
from ....engine.referee.judging.records import Record
from ....engine.referee.ledger import reports
from ....engine.referee.ledger.planning import Action, plan
from ....engine.referee.ledger.scorebook import Scorebook
from ....engine.text import Text

MOST_MISSED = 20


class ConflictError(TilesightError):
    """`missed` has the latest of the changes that the sender had not seen."""

    def __init__(self, book: Scorebook, seen: int) -> None:
        changes = list(zip(book.changes, book.replaced, strict=True))
        self.missed = [reports.difference(book, *each) for each in changes[seen:][-MOST_MISSED:]]
        what: Text | str = ""
        for change, before in changes[-1:]:
            if records := reports.only_in(change.hand, before) or reports.only_in(before, change.hand):
                line = reports.as_shown(book, change.number, records[-1]).text
                what = Text(" ({did}: {line})").format(did=reports.DID[change.action], line=line)
        message = Text(
            "Someone else has just changed this game{what}, so yours was not recorded; look at it, and enter yours"
            " again if it is still needed."
        )
        super().__init__("conflict", message.format(what=what))


def check_unaffected(book: Scorebook, action: Action, seen: int | None) -> None:
    """Refuse an action that was made at the revision `seen`, if anything since bears on it."""
    if seen is None or seen == book.revision:
        return
    if not (0 < book.revision - seen <= MOST_MISSED and _is_unaffected(book, action, seen)):
        raise ConflictError(book, seen)


def _is_unaffected(book: Scorebook, action: Action, seen: int) -> bool:
    """It must come out just as it did for the sender, and not be something that another phone has entered too."""
    if action.do == "undo":
        return False
    then = book.as_at(seen)
    if (then.number, then.play.deal) != (book.number, book.play.deal):
        return False
    if action.do == "record":
        if any(_may_be_the_same(action.entry or {}, each) for each in _touched(book, seen, action.hand or book.number)):
            return False
    else:
        try:
            number, _ = then.find(action.id)
        except TilesightError:
            return False
        if any(_touched(book, seen, number)):
            return False
    return _outcome(then, action) == _outcome(book, action)


def _touched(book: Scorebook, seen: int, number: int) -> Iterator[Record]:
    for change, before in zip(book.changes[seen:], book.replaced[seen:], strict=True):
        if change.number == number:
            yield from (*reports.only_in(change.hand, before), *reports.only_in(before, change.hand))


def _may_be_the_same(entry: Mapping[str, object], other: Record) -> bool:
    # A win changes who plays on, so its order among the other entries is never taken for granted.
    if other.kind == Win.kind or entry.get("kind") == WholeHand.kind:
        return True
    return entry.get("kind") == other.kind and name_key(entry.get("player")) == name_key(other.said.get("player"))


def _outcome(book: Scorebook, action: Action) -> object:
    """What the sender would be shown, but for the totals and the entries' numbers."""
    try:
        effects = reports.effects(book, plan(book, action).change)
    except TilesightError as error:
        return error.text
    lines = [[(each["text"], each["payments"]) for each in effects[side]] for side in ("removed", "added")]
    return lines, effects["hand"], effects["hand_ended"], effects["dealer"], effects["over"]
