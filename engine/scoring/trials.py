"""Judging hands whose winning tile, melds and situation are all settled, and choosing among them."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import Any, NamedTuple, TypeVar

from ..errors import TilesightError
from ..text import Term, Text, listed
from ..tiles.hand import Hand
from .facts import Fact
from .patterns import Reason, Score
from .ruleset import RuleSet
from .situation import Situation

_Given = TypeVar("_Given")
_Result = TypeVar("_Result")


class Trial(NamedTuple):
    """One possibility and what it comes to. Payments are by seat code."""

    hand: Hand
    situation: Situation
    score: Score
    payments: dict[str, float]
    side_payments: dict[str, float]

    @property
    def win(self) -> bool:
        return not self.score.reasons

    @property
    def total(self) -> float:
        return self.score.total if self.win else 0

    @property
    def gain(self) -> float:
        """What the winner collects for the win."""
        return list(self.payments.values())[self.situation.winner]

    @property
    def result(self) -> tuple[object, ...]:
        """All that counts as the result: two trials that agree on it score alike."""
        win = not self.score.reasons
        return win, self.score.total if win else 0, *self.payments.values(), *self.side_payments.values()

    def summary(self) -> dict[str, Any]:
        return {"win": self.win, "total": self.total, "gain": self.gain, "payments": self.payments}


class Judge:
    """Tries hands under one rule set, judging the same tiles only once where the game allows that."""

    def __init__(self, rules: RuleSet) -> None:
        self.rules = rules
        self._scores: dict[object, Score] = {}

    def try_one(self, hand: Hand, situation: Situation) -> Trial:
        rules = self.rules
        rules.deck.check_melds(hand, rules.name)
        if situation.given:
            check_facts(rules, hand, situation)
        rules.check(hand, situation)
        return self.settle(hand, situation, self._score(hand, situation))

    def try_lowest(self, hands: Sequence[Hand], situation: Situation) -> Trial:
        return self.try_one(hands[0], situation) if len(hands) == 1 else lowest(self.try_all(hands, situation))

    def try_all(self, hands: Iterable[Hand], situation: Situation) -> list[Trial]:
        """A trial for each hand that the facts allow."""
        return each_allowed(lambda hand: self.try_one(hand, situation), hands)

    def settle(self, hand: Hand, situation: Situation, score: Score) -> Trial:
        payments = {} if score.reasons else self.rules.pay(score, situation)
        side = {} if score.reasons else self.rules.side_payments(hand, situation)
        return Trial(hand, situation, score, situation.by_seat_code(payments), situation.by_seat_code(side))

    def _score(self, hand: Hand, situation: Situation) -> Score:
        rules = self.rules
        if foreign := tiles_not_in_game(rules, hand):
            return Score(reasons=(foreign, *rules.judge(hand, situation).reasons))
        if not rules.scores_tiles_only:
            return rules.judge(hand, situation)
        key = (hand.counts, hand.wild, hand.melds, hand.flowers)
        if (score := self._scores.get(key)) is None:
            score = self._scores[key] = rules.judge(hand, situation)
        return score


def tiles_not_in_game(rules: RuleSet, hand: Hand) -> Reason | None:
    if strangers := rules.deck.strangers(hand):
        message = Text("{game} is played without {tiles}.")
        if any(not rules.for_players(count).deck.strangers(hand) for count in rules.players):
            message = Text("With this many players, {game} is played without {tiles}.")
        return Reason("tile_not_in_game", message.format(game=rules.name, tiles=listed(t.name for t in strangers)))
    return None


def each_allowed(attempt: Callable[[_Given], _Result], possibilities: Iterable[_Given]) -> list[_Result]:
    """The result of each possibility that is not refused. If all are, the first refusal is raised."""
    results, refusals = [], []
    for each in possibilities:
        try:
            results.append(attempt(each))
        except TilesightError as refusal:
            refusals.append(refusal)
    if not results:
        raise refusals[0]
    return results


def lowest(trials: Sequence[Trial]) -> Trial:
    """The lowest-paying legal win, or else the nearest miss. Of equals, the first."""
    return trials[0] if len(trials) == 1 else min(trials, key=_cost)


def _cost(trial: Trial) -> tuple[float, ...]:
    if trial.win:
        return 0, trial.gain, trial.total, list(trial.side_payments.values())[trial.situation.winner]
    questions = sum(reason.remedy is not None for reason in trial.score.reasons)
    return 1, trial.score.split is None, len(trial.score.reasons) - questions, -questions, -trial.score.total


def stated_facts(rules: RuleSet, situation: Situation) -> list[Fact]:
    """The facts that were given with something other than their ordinary value."""
    return [fact for fact in rules.facts if fact.id in situation.given and situation.facts[fact.id] != fact.default]


def ways_to_win(rules: RuleSet, situation: Situation) -> list[Situation]:
    """The situation with each source of the winning tile that it leaves open: a self-draw first, the dealer last."""
    if situation.how_given:
        return [situation]
    required = {fact.how for fact in stated_facts(rules, situation)}
    sources: list[int | None] = [] if required - {None} == {"discard"} else [None]
    if "self_draw" not in required:
        sources += sorted(situation.losers, key=lambda seat: seat == situation.dealer)
    return [replace(situation, discarder=source, how_given=True) for source in sources]


def check_facts(rules: RuleSet, hand: Hand | None, situation: Situation) -> None:
    """Refuse a fact that the source of the tile, another fact or the hand contradicts."""
    stated = stated_facts(rules, situation)
    for fact in stated:
        why = None
        if fact.how == "self_draw" and not situation.self_draw:
            why = Text("it needs a self-draw and this win is on a discard")
        elif fact.how == "discard" and situation.self_draw:
            why = Text("it needs another player's tile and this win is self-drawn")
        elif fact.excludes and (rival := next((other for other in stated if other.id in fact.excludes), None)):
            why = Text("{fact} was given too and they cannot both be true").format(fact=rival)
        elif fact.clash:
            why = fact.clash(situation)
        if not why and fact.check and hand:
            why = fact.check(hand, situation)
        if why:
            raise contradiction(fact, why)


def contradiction(fact: Fact, why: Text) -> TilesightError:
    """The error for a fact that cannot be true; `why` is a clause such as "the hand has no kong"."""
    message = Text("The fact {fact} cannot be true, because {why}; drop it or correct the rest.")
    named = Term("fact", fact.id, Text("'{id}' ({name})").format(id=fact.id, name=fact.name), fact.name)
    return TilesightError("contradiction", message.format(fact=named, why=why))
