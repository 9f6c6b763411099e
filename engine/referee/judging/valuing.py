"""What a recorded win is worth: from its tiles, from its patterns or total, or as the table rules."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from ...errors import TilesightError
from ...options.values import Seat, means_nothing
from ...scoring import assumptions
from ...scoring.patterns import Score
from ...scoring.score import score_hand
from ...scoring.situation import Situation
from ...scoring.verdict import Verdict
from ...text import Term, Text, listed, one_after_another
from ...tiles.hand import Hand
from ...tiles.notation import parse_melds, parse_tile
from ..entries.moves import Win
from ..entries.questions import Answer, NeedToKnowError, OverrulableError, Question, refusal
from ..entries.values import FactValues
from .play import Play
from .reveals import reveal_kongs
from .shown_kongs import agrees_with_log, log_kongs_of
from .without_tiles import score_by_word

_ASSUMED = Text("Assumed: {what}")


class Valued(NamedTuple):
    """`marked` is `no_tiles` or `overruled` for a win that the tiles did not prove."""

    score: Score
    situation: Situation
    hand: Hand | None
    marked: str | None
    notes: Sequence[Text]


class NoWinError(OverrulableError):
    """The hand does not win. `question` offers whatever facts would make it one."""

    def __init__(self, verdict: Verdict, question: Question | None) -> None:
        self.verdict = verdict
        self.question = question
        reasons = one_after_another(reason.text for reason in verdict.reasons)
        message = Text("That is not a win, so nothing was recorded. {reasons}")
        super().__init__("no_win", message.format(reasons=reasons))


def value_win(play: Play, win: Win, facts: FactValues) -> Valued:
    """`facts` are the win's own, with those that follow from them."""
    if win.hand is None and not win.by_word:
        question = Text("What was the hand? Give its tiles, its patterns or its total.")
        raise NeedToKnowError(Question("hand", question, field="hand"))
    if win.hand and win.by_word and not win.overrule:
        raise refusal(
            "contradiction", Text("Give the tiles or their value, not both, unless the table overrules the verdict.")
        )
    if win.hand and not win.by_word:
        return _by_tiles(play, win, win.hand, facts)
    notes = _square_with_log(play, win, win.hand, win.hand) if win.hand else []
    notes += reveal_kongs(play, win)
    situation = situation_of(play, win, facts)
    score = score_by_word(play, win, situation)
    notes = [*(_with_names(play, note) for note in score.notes), *notes, *_assume_unrecorded(play, win, ())]
    return Valued(score, situation, win.hand, "overruled" if win.overrule else "no_tiles", notes)


def situation_of(play: Play, win: Win, facts: FactValues) -> Situation:
    known = play.table.evidence.known_facts(play, replace(win, facts=facts))
    return play.situation(win.winner, win.discarder, {**facts, **known})


def situation_now(play: Play, win: Win) -> Situation:
    """How a win would be scored in this hand, with what the log knows: for judging a photo before it is recorded."""
    if win.discarder == win.winner:
        win = replace(win, discarder=None)  # recording refuses this, and says why by name
    play.require_active(win.winner, win.discarder)
    play.require_alive(win.winner)
    return situation_of(play, win, win.facts)


def _square_with_log(play: Play, win: Win, given: Hand, scored: Hand) -> list[Text]:
    kinds_known = all(kong in given.melds and kong.certain for kong in scored.kongs)
    notes = log_kongs_of(play, win.winner, scored, win, win.kongs, kinds_known)
    for entry in play.table.evidence.implied_by(play, win.winner, scored, play.editing):
        play.imply(entry)
    return [*notes, *play.table.evidence.notes_on(play, win.winner, scored)]


def _by_tiles(play: Play, win: Win, hand: Hand, facts: FactValues) -> Valued:
    # Kongs that are plain to see go into the log first, since the facts of the win may depend on them.
    is_plain = hand.melds_known and all(meld.certain for meld in hand.melds) and hand.size == play.rules.hand_size
    if not is_plain or not win.overrule:
        hand = _settle_hand(play, win, hand, facts)
    scored = hand if is_plain else score_hand(play.rules, hand, situation_of(play, win, facts)).scored_hand
    notes = [*_square_with_log(play, win, hand, scored), *reveal_kongs(play, win)]
    verdict = score_hand(play.rules, hand, situation_of(play, win, facts))
    _require_win(play, win, verdict)
    for assumption in verdict.assumed:
        if assumption.kind == "fact" and (offer := _about_fact(play, win, assumption)):
            notes.append(_ASSUMED.format(what=assumption.text))
            play.offers.append(offer)
    notes += _assume_unrecorded(play, win, notes)
    score = verdict.trial.score._replace(reasons=())
    notes = [*(_with_names(play, note) for note in score.notes), *notes]
    return Valued(score, verdict.situation, verdict.scored_hand, None if verdict.win else "overruled", notes)


def _assume_unrecorded(play: Play, win: Win, said: Sequence[Text]) -> list[Text]:
    """Offer the question of what the log lacks, and give its note unless that is already `said`."""
    if not (question := play.table.evidence.unrecorded(play, win)):
        return []
    play.offers.append(question._replace(pressing=True))
    note = _ASSUMED.format(what=play.rules.fact_by_id[question.id].assumption)
    return [] if note in said else [note]


def _with_names(play: Play, note: Text) -> Text:
    """A verdict speaks of seats, and a kept game of its players."""
    return note.showing(lambda term: Term("player", play.seats[int(term.code) - 1]) if term.kind == "seat" else None)


def _settle_hand(play: Play, win: Win, hand: Hand, facts: FactValues) -> Hand:
    """Use the log to settle what a photo left open, and ask about whatever else would change a payment."""
    try:
        verdict = score_hand(play.rules, hand, situation_of(play, win, facts))
    except TilesightError as error:
        if error.id == "contradiction" and hand.kongs:
            return hand  # the kongs that the log lacks may yet explain it
        raise
    _require_win(play, win, verdict)
    for assumption in verdict.assumed:
        if assumption.kind != "hand" or not assumption.changes_payments:
            continue
        answers = [each for each in assumption.answers if log_allows(play, win, assumption, each)]
        if len(answers) == 1:
            return _settle_hand(play, win, answered(hand, answers[0]), facts)
        options = tuple(
            replace(win, hand=answered(hand, each)).as_answer(each.label, each.given)
            for each in answers or assumption.answers
        )
        raise NeedToKnowError(Question(assumption.id, assumption.question, options))
    return hand


def log_allows(play: Play, win: Win, assumption: assumptions.Assumption, answer: assumptions.Answer) -> bool:
    """Whether an answer to what a verdict assumed agrees with the log."""
    if assumption.kind == "hand":
        shown = (play, win.winner, answer.trial.hand)
        return play.table.evidence.fits_log(*shown) and agrees_with_log(*shown)
    facts = {**win.facts, **play.with_names(answer.given.get("facts", {}))}
    try:
        play.table.evidence.known_facts(play, replace(win, facts=facts))
    except TilesightError:
        return False
    return True


def answered(hand: Hand, answer: assumptions.Answer) -> Hand:
    if "melds" not in answer.given:
        return hand.with_winning(parse_tile(answer.given["win_tile"]))
    return hand.with_melds(() if means_nothing(answer.given["melds"]) else parse_melds(answer.given["melds"]))


def _require_win(play: Play, win: Win, verdict: Verdict) -> None:
    if verdict.win or (win.overrule and verdict.trial.score.split):
        return
    if win.overrule:
        question = Text("The tiles make no winning shape, so what is the win worth?")
        raise NeedToKnowError(Question("total", question, field="total"))
    for reason in verdict.reasons:
        if reason.remedy and "facts" in reason.remedy:
            answer = _with_facts(play, win, Text("Yes"), reason.remedy["facts"])
            raise NoWinError(verdict, Question(reason.id, reason.text, (answer,)))
    raise NoWinError(verdict, None)


def _about_fact(play: Play, win: Win, assumption: assumptions.Assumption) -> Question | None:
    """The question about an assumed fact, if an answer that wins and that the log allows would change a payment."""
    allowed = [each for each in assumption.answers if each.trial.win and log_allows(play, win, assumption, each)]
    if len({tuple(each.trial.payments.values()) for each in allowed}) < 2 and not assumption.by_example:
        return None
    answers = tuple(_with_facts(play, win, each.label, each.given["facts"]) for each in allowed)
    examples = Text("{question} The tiles here are only examples.").format(question=assumption.question)
    return Question(assumption.id, examples if assumption.by_example else assumption.question, answers, "facts")


def _with_facts(play: Play, win: Win, label: Text, facts: FactValues) -> Answer:
    """An answer that adds these facts of a lone hand. One about seats is labelled with their players."""
    named = play.with_names(facts)
    for id, value in named.items():
        if isinstance(play.rules.fact_by_id[id].kind, Seat) and value:
            label = listed([value] if isinstance(value, str) else value)
    return replace(win, facts={**win.facts, **named}).as_answer(label, {"facts": named})
