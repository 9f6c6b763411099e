"""The rest of a hand depends on what came before it, so an edit judges it again. Later hands are never touched."""

from collections.abc import Sequence
from dataclasses import replace

from ...errors import TilesightError
from ...text import Text
from ..entries.entry import Entry
from ..entries.moves import Draw, Win
from ..entries.questions import refusal
from ..judging.play import Play
from ..judging.records import Record


def judge_again(play: Play, records: Sequence[Record]) -> None:
    """A draw goes, if the hand now ends before it."""
    offers, play.judging_again = list(play.offers), True
    for record in records:
        if issubclass(play.forms.kinds[record.kind], Draw) and play.ended:
            play.records = [_standing_alone(each, record.id) for each in play.records]
        elif why := _against_adding(play, record):
            raise refusal(
                "breaks_later_entry",
                Text("Entry {id} could not stand after this change, so correct or delete it first. {why}"),
                id=record.id,
                why=why,
            )
    play.offers, play.judging_again = offers, False


def _standing_alone(record: Record, gone: int) -> Record:
    return replace(record, implied_by=None) if record.implied_by == gone else record


def _against_adding(play: Play, record: Record) -> Text | None:
    count = len(play.records)
    try:
        play.add(play.forms.read(record.said), record.id, record.implied_by)
    except TilesightError as error:
        return error.text
    if len(play.records) != count + 1:
        return Text("Its tiles show a set that the log would lack.")
    if _substance(play.records[-1]) == _substance(record):
        play.records[-1] = record
    return None


def _substance(record: Record) -> object:
    """All but the translations, so that a record which is only worded anew is not shown as changed."""
    paid = [(each.payer, each.payee, each.points, each.about) for each in record.transfers]
    return record.said, paid, record.result, [text.en for text in (record.text, *record.notes)]


def with_sharers_fitted(later: Sequence[Record], old: Record, new: Entry | None) -> list[Record]:
    """Those who won on the discard of `old` follow it to its new discarder, or else keep the discard to themselves."""
    fitted = list(later)
    if old.kind != Win.kind or old.said.get("same_discard"):
        return fitted
    discarder = new.discarder if isinstance(new, Win) else None
    for place, record in enumerate(later):
        if record.kind != Win.kind:
            continue
        if not record.said.get("same_discard"):
            break
        if discarder in (None, record.said["winner"]):
            fitted[place] = replace(record, said=record.said | {"same_discard": False})
            break
        fitted[place] = replace(record, said=record.said | {"from": discarder})
    return fitted
