"""From a hand and what is known of the win to a verdict, trying whatever is not known."""

from collections.abc import Sequence

from ..text import Text
from ..tiles.hand import Hand
from .arrangements import arrangements, is_settled, with_each_winning_tile, wrong_count
from .assumptions import about_the_hand, about_the_source, source_name
from .patterns import Reason, Score
from .ruleset import RuleSet
from .situation import Situation
from .trials import Judge, Trial, each_allowed, lowest, ways_to_win
from .verdict import Alternative, Verdict


def score_hand(rules: RuleSet, hand: Hand, situation: Situation | None = None) -> Verdict:
    """Score a hand. Of the possibilities left open it takes a self-draw and the lowest-paying legal win."""
    asked = situation or rules.situation()
    rules = rules.for_players(asked.players)
    rules.deck.check_tiles(hand, rules.name)
    judge = Judge(rules)
    if instant := rules.instant_win(hand, asked):
        return Verdict(rules, hand, judge.settle(hand, asked, instant), asked)
    if asked.how_given and hand.winning is not None and is_settled(hand, rules.hand_size):
        return Verdict(rules, hand, judge.try_one(hand, asked), asked, [hand])
    hands = [
        each for arranged in arrangements(rules, hand, rules.hand_size) for each in with_each_winning_tile(arranged)
    ]
    if not hands:
        return _unfinished(judge, hand, asked)

    by_source = each_allowed(lambda way: judge.try_all(hands, way), ways_to_win(rules, asked))
    trials = by_source[0]
    chosen = lowest(trials)
    outcomes = [chosen, *map(lowest, by_source[1:])]
    assumed = (*about_the_source(outcomes), *about_the_hand(trials, chosen))
    return Verdict(rules, hand, chosen, asked, hands, assumed, _alternatives(chosen, outcomes, trials))


def _alternatives(chosen: Trial, outcomes: Sequence[Trial], trials: Sequence[Trial]) -> tuple[Alternative, ...]:
    """Each other result once: on a discard first, then with another winning tile or other melds."""
    found: dict[object, Alternative] = {}
    for trial in outcomes[1:]:
        if trial.result != chosen.result:
            # Discards that differ only in who pays are one result to a player.
            found.setdefault((trial.win, trial.total, trial.gain), Alternative(source_name(trial.situation), trial))
    for trial in sorted(trials, key=lambda trial: (trial.gain, trial.hand.melds != chosen.hand.melds)):
        if trial.win and trial.result != chosen.result:
            found.setdefault(trial.result, Alternative(Text("as {hand}").format(hand=trial.hand), trial))
    return tuple(found.values())


def _unfinished(judge: Judge, hand: Hand, asked: Situation) -> Verdict:
    rules = judge.rules
    waiting = arrangements(rules, hand, rules.hand_size - 1)
    rules.deck.check_melds(waiting[0] if waiting else hand, rules.name)
    if not waiting:
        raise wrong_count(rules, hand)
    text = Text("The hand is one tile short of a full hand.")
    return Verdict(rules, hand, judge.settle(waiting[0], asked, Score(reasons=(Reason("unfinished", text),))), asked)
