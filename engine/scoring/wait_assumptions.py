"""What nobody said that changes a hand's waits or their worth: whose hand it is, its melds, and the facts of a win."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from ..text import Text
from ..tiles.seats import seat_code, seat_name
from .assumptions import Answer, Assumption, about_the_facts, about_the_melds, melds_of
from .situation import Situation
from .trials import Judge, Trial, ways_to_win
from .wait import Wait, try_wait


def about_the_waits(judge: Judge, choices: Sequence[Sequence[Wait]], asked: Situation) -> Iterator[Assumption]:
    """`choices` holds the hand's waits, or those after each of its discards."""
    if waits := [wait for each in choices for wait in each]:
        yield from _about_the_seat(judge, waits, asked)
        yield from _about_the_claims(judge, choices, asked)
        yield from _about_the_facts(judge, waits)


def _worth(trials: Iterable[Trial]) -> tuple[object, ...]:
    """All that is shown of a wait."""
    return tuple((trial.win, trial.total, trial.gain) for trial in trials)


def _about_the_seat(judge: Judge, waits: Sequence[Wait], asked: Situation) -> Iterator[Assumption]:
    if asked.winner_given:
        return
    answers, worths = [], set()
    for seat in (seat for seat in range(asked.players) if seat != asked.discarder):
        ways = ways_to_win(judge.rules, replace(asked, winner=seat))
        tried = [try_wait(judge, wait.hands, ways) for wait in waits]
        worths.add(tuple(map(_worth, tried)))
        name, code = seat_name(seat, asked.players), seat_code(seat, asked.players)
        answers.append(Answer(name, {"winner": code}, tried[0][0], seat == asked.winner))
    if len(worths) > 1:
        text = Text("The hand is {seat}'s.").format(seat=seat_name(asked.winner, asked.players))
        yield Assumption("winner", "seat", text, Text("Whose hand is it?"), tuple(answers))


def _about_the_claims(judge: Judge, choices: Sequence[Sequence[Wait]], asked: Situation) -> Iterator[Assumption]:
    """A claimed set may change what a wait is worth, or take the wait away."""
    ways = ways_to_win(judge.rules, asked)
    shown: dict[str, Trial] = {}
    matters = False
    for waits in choices:
        worths: dict[str, list[object]] = {}
        for wait in waits:
            for hand in wait.hands:
                trials = try_wait(judge, [hand], ways)
                shown.setdefault(melds_of(trials[0]), trials[0])
                worths.setdefault(melds_of(trials[0]), []).append((wait.tile, _worth(trials)))
        matters |= len(set(map(tuple, worths.values()))) > 1
    if matters:
        chosen = [trial for waits in choices for wait in waits for trial in wait.trials]
        assumption = about_the_melds(shown, chosen[0])
        if len(set(map(melds_of, chosen))) > 1:
            text = Text("Each wait is valued with the claimed sets that make it the smallest win.")
            assumption = replace(assumption, text=text)
        yield assumption


def _about_the_facts(judge: Judge, waits: Sequence[Wait]) -> Iterator[Assumption]:
    found: dict[str, Assumption] = {}
    for wait in waits:
        for trial in wait.trials:
            for each in about_the_facts(judge, wait.hands, trial):
                if len(set(_worth(answer.trial for answer in each.answers))) > 1:
                    found.setdefault(each.id, each)
    return iter(found.values())
