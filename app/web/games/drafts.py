"""Judges a win that is still being entered, so that the page asks nothing that the log knows."""

from contextlib import suppress
from dataclasses import replace
from typing import Any

from pydantic import Field

from ...._finding import Corrections, find_hand
from ...._judging import judge
from ....engine.errors import TilesightError
from ....engine.options.values import Number, Seats, read_value
from ....engine.referee.fields import MOST_ITEMS
from ....engine.referee.fields import Field as EntryField
from ....engine.referee.log import Entry
from ....engine.referee.play import Play
from ....engine.referee.questions import NeedToKnowError
from ....engine.referee.scorebook import Scorebook
from ....engine.referee.shown_kongs import agrees_with_log
from ....engine.referee.valuing import situation_now
from ....engine.referee.wins import last_win
from ....engine.scoring.assumptions import Answer, Assumption
from ....engine.tiles.hand import Hand
from ....engine.tiles.notation import parse_tile
from ....engine.tiles.seats import parse_seat
from ..inputs import Strict


class DraftWin(Strict):
    """Players are named here. The verdict has their seats, counted from the dealer."""

    hand: str
    winner: str | None = None
    discarder: str | None = Field(None, description="Left out for a self-draw.")
    same_discard: bool = False
    facts: dict[str, Any] = Field({})
    melds: str | None = None
    win_tile: str | None = None
    visible: list[str] = Field([], max_length=200)
    number: int | None = Field(None, description="The hand that it was won in, if not the one in play.")
    revision: int | None = Field(None, ge=0, description="Judge it as the game stood at this revision.")
    earlier: list[dict[str, Any]] = Field([], max_length=MOST_ITEMS, description="Entries not yet recorded.")


def play_before(book: Scorebook, draft: DraftWin) -> Play:
    """The hand as the person who is entering the win knows it."""
    number = book.number if draft.number is None else draft.number
    since = book.revision if draft.revision is None else draft.revision
    later = zip(book.changes[since:], book.replaced[since:], strict=True)
    hand = next((before for change, before in later if change.number == number), None)
    hand = hand or book.hand(read_value(Number(1, book.number), number, EntryField.what, "number"))
    play = Play(book.table, hand.deal, hand.records, book.next_id)
    for entry in draft.earlier:
        # Recording puts a whole hand in order, and refuses it there if it cannot be.
        with suppress(TilesightError):
            play.add(entry)
    return play


def judge_draft(play: Play, draft: DraftWin) -> dict[str, Any]:
    """The verdict. `hand_to_record` has every answer in it, and `may_share` says to ask about the same discard."""
    hand = Corrections.parse(melds=draft.melds, win_tile=draft.win_tile).applied_to(Hand.parse(draft.hand))
    typed = {"winner": draft.winner or play.active[0], "from": draft.discarder, "facts": draft.facts}
    entry = play.table.read(typed | {"kind": "win", "hand": hand})
    may_share = _may_share(play, entry, hand)
    if draft.same_discard and may_share and (first := _last_winning_hand(play)) and first.winning:
        entry["hand"] = hand.with_winning(first.winning).notation(doubts=True)
    with suppress(NeedToKnowError):
        play.table.complete_win(play, entry)
    return _settled(play, entry, draft) | {"may_share": may_share}


def _settled(play: Play, entry: Entry, draft: DraftWin) -> dict[str, Any]:
    hand = Hand.parse(entry["hand"])
    visible = map(parse_tile, draft.visible)
    verdict = judge(find_hand(hand, play.rules), play.rules, situation_now(play, entry), visible)
    questions = []
    for question in verdict.assumed:
        answers = tuple(answer for answer in question.answers if _log_allows(play, entry, question, answer))
        if question.kind == "hand" and len(answers) == 1:
            answered = Corrections.parse(**answers[0].given).applied_to(hand)
            return _settled(play, entry | {"hand": answered.notation(doubts=True)}, draft)
        narrowed = replace(question, answers=answers or question.answers)
        if not verdict.win or (question if question.kind == "hand" else narrowed).changes_payments:
            questions.append(narrowed.to_json())
    return verdict.to_json() | {"assumed": questions, "hand_to_record": entry["hand"]}


def _log_allows(play: Play, entry: Entry, question: Assumption, answer: Answer) -> bool:
    if question.kind == "hand":
        shown = (play, entry["winner"], answer.trial.hand)
        return play.table.fits_log(*shown) and agrees_with_log(*shown)
    facts = {id: _named(play, id, value) for id, value in answer.given.get("facts", {}).items()}
    try:
        play.table.known_facts(play, entry | {"facts": entry.get("facts", {}) | facts})
    except TilesightError:
        return False
    return True


def _named(play: Play, fact: str, value: Any) -> Any:
    if not isinstance(play.rules.fact_by_id[fact].kind, Seats):
        return value
    return [play.seats[parse_seat(seat, len(play.seats))] for seat in value or ()]


def _last_winning_hand(play: Play) -> Hand | None:
    first = last_win(play)
    return Hand.parse(first.entry["hand"]) if first and "hand" in first.entry else None


def _may_share(play: Play, entry: Entry, hand: Hand) -> bool:
    """Whether, for all that the log and the tiles show, the last win could have been on this very discard."""
    first = last_win(play)
    if not (play.table.shared_discards and first and "from" in entry and first.entry.get("from") == entry["from"]):
        return False
    won = _last_winning_hand(play)
    return not (won and won.winning) or (won.winning in hand.loose and hand.winning in (None, won.winning))
