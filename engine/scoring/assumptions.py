"""Finds which of the things that nobody said would change the result, and words each as a question."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, Literal, NamedTuple

from ..errors import TilesightError
from ..options.values import Choice, Seat, SomeTiles, as_flag
from ..text import Term, Text, listed
from ..tiles.hand import Hand
from ..tiles.seats import seat_code, seat_name
from .facts import Fact
from .situation import Given, Situation
from .trials import Judge, Trial, lowest

# The released JSON says how a command line gives each answer.
_FLAGS = {
    "winner": "--winner",
    "win_tile": "--win-tile",
    "melds": "--melds",
    "discarder": "--from",
    "self_draw": "--self-draw",
}


class Answer(NamedTuple):
    """One answer to a question, and the result with it.

    `given` is what to add to the request: `winner`, `win_tile`, `melds`, `discarder`, `self_draw` or `facts`.
    """

    label: Text
    given: Given
    trial: Trial
    assumed: bool = False

    @property
    def flag(self) -> str:
        """`given` as a command line writes it."""
        if "facts" in self.given:
            ((id, value),) = self.given["facts"].items()
            return as_flag("--fact", id, value)
        ((key, given),) = self.given.items()
        return _FLAGS[key] + ("" if key == "self_draw" else f' "{given}"' if key == "melds" else f" {given}")

    def to_json(self) -> dict[str, Any]:
        answer = {**self.label.to_json("label"), "given": self.given, "flag": self.flag, "assumed": self.assumed}
        return answer | self.trial.summary()


@dataclass(frozen=True)
class Assumption:
    """Something not given that changes the result: `win_tile`, `melds`, `self_draw`, `discarder` or a fact's id.

    For waits it may also be `winner`, and an answer's result is that of the first wait.
    """

    id: str
    kind: Literal["hand", "how", "fact", "seat"]
    text: Text
    question: Text
    answers: tuple[Answer, ...]
    by_example: bool = False
    """Whether there are too many answers to list, so that one which is left out may pay differently."""

    @property
    def flag(self) -> str:
        return f"--fact {self.id}" if self.kind == "fact" else "--from" if self.kind == "how" else _FLAGS[self.id]

    @property
    def changes_payments(self) -> bool:
        return self.by_example or any(
            (answer.trial.payments, answer.trial.side_payments) != (first.trial.payments, first.trial.side_payments)
            for first in self.answers[:1]
            for answer in self.answers
        )

    @property
    def decides_win(self) -> bool:
        return len({answer.trial.win for answer in self.answers}) > 1

    def to_json(self) -> dict[str, Any]:
        return {
            "id": self.id,
            "kind": self.kind,
            **self.text.to_json(),
            **self.question.to_json("question"),
            "flag": self.flag,
            "decides_win": self.decides_win,
            "answers": [answer.to_json() for answer in self.answers],
        }


def about_the_hand(trials: Sequence[Trial], chosen: Trial) -> Iterator[Assumption]:
    """The melds and the winning tile, each only if it matters for some value of the other."""
    if all(trial.result == chosen.result for trial in trials):
        return
    by_melds = _grouped(trials, melds_of)
    by_tile = _grouped(trials, lambda trial: str(trial.hand.winning))
    tile_matters = any(map(_differ, by_melds.values()))
    if not tile_matters or any(map(_differ, by_tile.values())):
        yield about_the_melds({melds: lowest(group) for melds, group in by_melds.items()}, chosen)
    if tile_matters and chosen.hand.winning:
        tiles = sorted({trial.hand.winning for trial in trials if trial.hand.winning})
        answers = [
            Answer(tile.name, {"win_tile": str(tile)}, lowest(by_tile[str(tile)]), tile is chosen.hand.winning)
            for tile in tiles
        ]
        text = Text("The winning tile was {tile}.").format(tile=chosen.hand.winning)
        yield Assumption("win_tile", "hand", text, Text("Which tile won?"), tuple(answers))


def about_the_melds(outcomes: Mapping[str, Trial], chosen: Trial) -> Assumption:
    """The question of the melds, given the result for each choice of them."""
    none, taken = Text("None", context="answer"), melds_of(chosen)
    answers = tuple(
        Answer(none if melds == "none" else Term("hand", melds), {"melds": melds}, trial, melds == taken)
        for melds, trial in outcomes.items()
    )
    if chosen.hand.melds:
        text = Text("The melds were {melds}.").format(melds=Term("hand", taken))
    else:
        text = Text("No set was claimed.")
    return Assumption("melds", "hand", text, Text("Which sets were claimed or declared?"), answers)


def about_the_source(outcomes: Sequence[Trial]) -> Iterator[Assumption]:
    """Self-draw or discard, given the result for each source of the tile with the assumed one first."""
    if not _differ(outcomes):
        return
    answers = []
    for trial in outcomes:
        seat, players = trial.situation.discarder, trial.situation.players
        given: Given = {"self_draw": True} if seat is None else {"discarder": seat_code(seat, players)}
        answers.append(Answer(source_name(trial.situation), given, trial, trial is outcomes[0]))
    question = Text("Where did the winning tile come from?")
    if outcomes[0].situation.self_draw:
        id, text = "self_draw", Text("The winning tile was self-drawn.")
    else:
        id, text = "discarder", Text("The win was {how}.").format(how=answers[0].label)
    yield Assumption(id, "how", text, question, tuple(answers))


def about_the_facts(judge: Judge, hands: Sequence[Hand], chosen: Trial) -> Iterator[Assumption]:
    """Each ordinary fact that was not given and has a value that changes the result."""
    situation = chosen.situation
    for fact in judge.rules.facts:
        if fact.assumption is None or fact.id in situation.given:
            continue
        others = []
        for value in judge.rules.other_values(fact, chosen.hand, situation, chosen.score):
            try:
                others.append((value, judge.try_lowest(hands, situation.with_fact(fact.id, value))))
            except TilesightError:
                continue  # the hand rules this value out
        if others and any(trial.result != chosen.result for _, trial in others):
            answers = [_fact_answer(fact, fact.default, chosen, assumed=True)]
            answers += [_fact_answer(fact, value, trial) for value, trial in others]
            by_example = isinstance(fact.kind, SomeTiles)
            yield Assumption(fact.id, "fact", fact.assumption, fact.question, tuple(answers), by_example)


def source_name(situation: Situation) -> Text:
    if situation.discarder is None:
        return Text("self-drawn")
    return Text("on {seat}'s discard").format(seat=seat_name(situation.discarder, situation.players))


def _fact_answer(fact: Fact, value: Any, trial: Trial, assumed: bool = False) -> Answer:
    players = trial.situation.players
    items = value if isinstance(value, tuple) else (value,)
    if isinstance(value, bool):
        label = Text("Yes") if value else Text("No")
    elif value is None:
        label = fact.assumption or fact.name
    elif not items:
        label = Text("None", context="answer")
    elif isinstance(fact.kind, Seat):
        label = _seat_names(items, players)
    elif isinstance(fact.kind, Choice):
        label = listed(fact.kind.choices[choice] for choice in items)
    else:
        label = listed(items)
    return Answer(label, {"facts": {fact.id: fact.dump(value, players)}}, trial, assumed)


@cache
def _seat_names(seats: tuple[int, ...], players: int) -> Text:
    return listed(seat_name(seat, players) for seat in seats)


def melds_of(trial: Trial) -> str:
    return "".join(map(str, trial.hand.melds)) or "none"


def _grouped(trials: Sequence[Trial], key: Callable[[Trial], str]) -> dict[str, list[Trial]]:
    groups: dict[str, list[Trial]] = {}
    for trial in trials:
        groups.setdefault(key(trial), []).append(trial)
    return groups


def _differ(trials: Sequence[Trial]) -> bool:
    first = trials[0].result
    return any(trial.result != first for trial in trials[1:])
