"""What a recorded win is worth: from its tiles, from its patterns or total, or as the table rules."""

import re
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from ..errors import TilesightError
from ..options.values import Seat, Seats, as_flag, means_nothing
from ..scoring import assumptions
from ..scoring.patterns import Score
from ..scoring.score import score_hand
from ..scoring.situation import Situation
from ..scoring.verdict import Verdict
from ..text import Text, listed
from ..tiles.hand import Hand
from ..tiles.notation import parse_melds, parse_tile
from ..tiles.seats import parse_seat, seat_name
from .log import Entry
from .play import Play
from .questions import Answer, NeedToKnowError, Question, refusal
from .reveals import reveal_kongs
from .shown_kongs import agrees_with_log, log_kongs_of
from .without_tiles import score_by_word


class Valued(NamedTuple):
    """`marked` is `no_tiles` or `overruled` for a win that the tiles did not prove."""

    score: Score
    situation: Situation
    hand: Hand | None
    marked: str | None
    notes: Sequence[Text]


class NoWinError(TilesightError):
    """The hand does not win. `question` offers whatever facts would make it one."""

    def __init__(self, verdict: Verdict, question: Question | None) -> None:
        self.verdict = verdict
        self.question = question
        why = [reason.text for reason in verdict.reasons]
        reasons = Text(" ".join(text.en for text in why), "".join(text.zh for text in why))
        message = Text("That is not a win, so nothing was recorded. {reasons}", "这手牌没有和，未作记录。{reasons}")
        super().__init__("no_win", message.format(reasons=reasons))


def value_win(play: Play, entry: Entry, hand: Hand | None, facts: Mapping[str, Any]) -> Valued:
    by_word = "patterns" in entry or "total" in entry
    if hand is None and not by_word:
        question = Text(
            "What was the hand? Give its tiles, its patterns or its total.", "和的什么牌？请给出牌面、番种或合计。"
        )
        raise NeedToKnowError(Question("hand", question, field="hand", flag="a photo or a hand, --pattern or --total"))
    if hand and by_word and not entry.get("overrule"):
        raise refusal(
            "contradiction",
            "Give the tiles or their value, not both, unless the table overrules the verdict.",
            "牌面和番数只能给一种，除非牌桌要改判。",
        )
    if hand and not by_word:
        return _by_tiles(play, entry, hand, facts)
    notes = _square_with_log(play, entry, hand, hand) if hand else []
    notes += reveal_kongs(play, entry)
    situation = _situation(play, entry, facts)
    marked = "overruled" if entry.get("overrule") else "no_tiles"
    score = score_by_word(play, entry, situation)
    return Valued(score, situation, hand, marked, [*(_with_names(play, note) for note in score.notes), *notes])


def _situation(play: Play, entry: Entry, facts: Mapping[str, Any]) -> Situation:
    known = play.table.known_facts(play, entry | {"facts": facts})
    return play.situation(entry["winner"], entry.get("from"), {**facts, **known})


def _square_with_log(play: Play, entry: Entry, given: Hand, scored: Hand) -> list[Text]:
    kinds_known = all(kong in given.melds and kong.certain for kong in scored.kongs)
    notes = log_kongs_of(play, entry["winner"], scored, entry, kinds_known)
    return [*notes, *play.table.log_what_hand_shows(play, entry["winner"], scored)]


def _by_tiles(play: Play, entry: Entry, hand: Hand, facts: Mapping[str, Any]) -> Valued:
    # Kongs that are plain to see go into the log first, since the facts of the win may depend on them.
    is_plain = hand.melds_known and all(meld.certain for meld in hand.melds) and hand.size == play.rules.hand_size
    if not is_plain or not entry.get("overrule"):
        hand = _settle_hand(play, entry, hand, facts)
    scored = hand if is_plain else score_hand(play.rules, hand, _situation(play, entry, facts)).scored_hand
    notes = _square_with_log(play, entry, hand, scored)
    notes += reveal_kongs(play, entry)
    verdict = score_hand(play.rules, hand, _situation(play, entry, facts))
    _require_win(play, entry, verdict)
    for assumption in verdict.assumed:
        if assumption.kind == "fact" and (offer := _about_fact(play, entry, assumption)):
            notes.append(Text("Assumed: {what}", "默认：{what}").format(what=assumption.text))
            play.offers.append(offer)
    marked = None if verdict.win else "overruled"
    score = verdict.trial.score._replace(reasons=())
    return Valued(
        score,
        verdict.situation,
        verdict.scored_hand,
        marked,
        [*(_with_names(play, note) for note in score.notes), *notes],
    )


def _with_names(play: Play, note: Text) -> Text:
    """A verdict speaks of seats, and a kept game of its players."""
    seats = play.seats
    names = {words: name for seat, name in enumerate(seats) for words in seat_name(seat, len(seats))}
    mention = re.compile(f"(?:{'|'.join(names)})(?! wind)")
    return Text(*(mention.sub(lambda found: names[found[0]], words) for words in note))


def _settle_hand(play: Play, entry: Entry, hand: Hand, facts: Mapping[str, Any]) -> Hand:
    """Use the log to settle what a photo left open, and ask about whatever else would change a payment."""
    try:
        verdict = score_hand(play.rules, hand, _situation(play, entry, facts))
    except TilesightError as error:
        if error.id == "contradiction" and hand.kongs:
            return hand  # the kongs that the log lacks may yet explain it
        raise
    _require_win(play, entry, verdict)
    for assumption in verdict.assumed:
        if assumption.kind != "hand" or not assumption.changes_payments:
            continue
        fitting = [each for each in assumption.answers if play.table.fits_log(play, entry["winner"], each.trial.hand)]
        answers = [each for each in fitting if agrees_with_log(play, entry["winner"], each.trial.hand)]
        if len(answers) == 1:
            return _settle_hand(play, entry, _answered(hand, answers[0]), facts)
        options = tuple(
            Answer(each.label, entry | {"hand": _answered(hand, each).notation(doubts=True)}, each.flag)
            for each in answers or assumption.answers
        )
        raise NeedToKnowError(Question(assumption.id, assumption.question, options))
    return hand


def _answered(hand: Hand, answer: assumptions.Answer) -> Hand:
    if "melds" not in answer.given:
        return hand.with_winning(parse_tile(answer.given["win_tile"]))
    return hand.with_melds(() if means_nothing(answer.given["melds"]) else parse_melds(answer.given["melds"]))


def _require_win(play: Play, entry: Entry, verdict: Verdict) -> None:
    if verdict.win or (entry.get("overrule") and verdict.trial.score.split):
        return
    if entry.get("overrule"):
        question = Text("The tiles make no winning shape, so what is the win worth?", "牌面不成和牌牌型，这手算多少？")
        raise NeedToKnowError(Question("total", question, field="total", flag="--pattern or --total"))
    remedies = [reason for reason in verdict.reasons if reason.remedy and "facts" in reason.remedy]
    answers = [_with_facts(play, entry, Text("Yes", "是"), (reason.remedy or {})["facts"]) for reason in remedies[:1]]
    raise NoWinError(verdict, Question(remedies[0].id, remedies[0].text, tuple(answers)) if remedies else None)


def _about_fact(play: Play, entry: Entry, assumption: assumptions.Assumption) -> Question | None:
    """The question about an assumed fact, if an answer that wins and that the log allows would change a payment."""
    answers, payments = [], set()
    for each in assumption.answers:
        answer = _with_facts(play, entry, each.label, each.given["facts"])
        try:
            play.table.known_facts(play, answer.entry)
        except TilesightError:
            continue
        if each.trial.win:
            answers.append(answer)
            payments.add(tuple(each.trial.payments.values()))
    return Question(assumption.id, assumption.question, tuple(answers), "facts") if len(payments) > 1 else None


def _with_facts(play: Play, entry: Entry, label: Text, facts: Mapping[str, Any]) -> Answer:
    """An answer that adds these facts, with names in place of the seats that a single hand uses."""
    named = {}
    for id, value in facts.items():
        kind = play.rules.fact_by_id[id].kind
        if isinstance(kind, Seat) and value:
            names = [
                play.seats[parse_seat(seat, len(play.seats))]
                for seat in (value if isinstance(kind, Seats) else [value])
            ]
            label, value = listed(names), names if isinstance(kind, Seats) else names[0]
        named[id] = value
    flags = " ".join(as_flag("--fact", id, value) for id, value in named.items())
    return Answer(label, entry | {"facts": entry.get("facts", {}) | named}, flags)


def situation_now(play: Play, typed: Mapping[str, Any]) -> Situation:
    """How a win would be scored in this hand, with what the log knows: for judging a photo before it is recorded."""
    entry = play.table.read({**typed, "kind": "win"})
    if entry.get("from") == entry["winner"]:
        del entry["from"]  # recording refuses this, and says why by name
    play.require_active(entry["winner"], entry.get("from"))
    return _situation(play, entry, entry.get("facts", {}))
