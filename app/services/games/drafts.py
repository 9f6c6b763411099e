"""Judges a win that is still being entered, so that the page asks nothing that the log knows."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from ...._finding import Corrections, find_hand
from ...._judging import judge
from ....engine.errors import TilesightError
from ....engine.options.values import Number, read_value
from ....engine.referee.entries.moves import Win
from ....engine.referee.entries.questions import Json, NeedToKnowError
from ....engine.referee.entries.values import FIELD
from ....engine.referee.judging.ordering import place_in
from ....engine.referee.judging.play import Play
from ....engine.referee.judging.valuing import answered, log_allows, situation_now
from ....engine.referee.judging.wins import may_share_with
from ....engine.referee.ledger.scorebook import Scorebook
from ....engine.tiles.hand import Hand
from ....engine.tiles.notation import parse_tile
from .keeping import GameStore


class Draft(NamedTuple):
    """A win in hand `number`, as the game stood at `revision`, after `earlier` entries that are not yet recorded."""

    hand: str
    winner: str | None
    discarder: str | None
    same_discard: bool
    facts: Json
    melds: str | None
    win_tile: str | None
    visible: Sequence[str]
    number: int | None
    revision: int | None
    earlier: Sequence[Json]


def judge_draft(store: GameStore, name: str, draft: Draft) -> Json:
    """The verdict. `hand_to_record` has every answer in it, and `may_share` is a winner whose discard it may be."""
    with store.reading(name) as book:
        play = _play_before(book, draft)
    hand = Corrections.parse(melds=draft.melds, win_tile=draft.win_tile).applied_to(Hand.parse(draft.hand))
    anyone = min(play.active, key=lambda player: bool(play.dead_by(player)))
    typed = {"winner": draft.winner or anyone, "from": draft.discarder, "facts": draft.facts, "hand": hand}
    win = play.forms.read_as(Win, typed)
    first = may_share_with(play, win)
    if first and draft.same_discard and first.hand and first.hand.winning:
        win = replace(win, hand=hand.with_winning(first.hand.winning))
    if win.discarder in play.winners:  # a forgotten win, from before its discarder left
        del play.records[place_in(play, win) :]
    with suppress(NeedToKnowError):
        win = play.table.evidence.completed(play, win)
    return _settled(play, win, win.hand or hand, draft) | {"may_share": first.winner if first else None}


def _play_before(book: Scorebook, draft: Draft) -> Play:
    """The hand as the person who is entering the win knows it."""
    number = book.number if draft.number is None else draft.number
    since = book.revision if draft.revision is None else draft.revision
    later = zip(book.changes[since:], book.replaced[since:], strict=True)
    hand = next((before for change, before in later if change.number == number), None)
    play = book.resume(number, hand or book.hand(read_value(Number(1, book.number), number, FIELD, "number")))
    for entry in draft.earlier:
        # Recording puts a whole hand in order, and refuses it there if it cannot be.
        with suppress(TilesightError):
            play.add(play.forms.read(entry))
    return play


def _settled(play: Play, win: Win, hand: Hand, draft: Draft) -> Json:
    win = replace(win, hand=hand)
    situation = replace(situation_now(play, win), winner_given=draft.winner is not None)
    verdict = judge(find_hand(hand, play.rules), play.rules, situation, map(parse_tile, draft.visible))
    questions, unrecorded = [], play.table.evidence.unrecorded(play, win)
    for question in verdict.assumed:
        answers = tuple(answer for answer in question.answers if log_allows(play, win, question, answer))
        if question.kind == "hand" and len(answers) == 1:
            return _settled(play, win, answered(hand, answers[0]), draft)
        narrowed = replace(question, answers=answers or question.answers)
        if unrecorded and question.id == unrecorded.id:
            questions.append(replace(narrowed, question=unrecorded.text).to_json() | {"required": True})
        elif not verdict.win or (question if question.kind == "hand" else narrowed).changes_payments:
            questions.append(narrowed.to_json())
    return verdict.to_json() | {"assumed": questions, "hand_to_record": play.rules.deck.written(hand, doubts=True)}
