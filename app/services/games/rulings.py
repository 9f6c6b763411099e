"""Rulings for a kept game by its players' names, or for any table by seats. Nothing is stored."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from ....engine.referee.entries.questions import Json
from ....engine.referee.judging.play import Play
from ....engine.referee.ledger.scorebook import Scorebook
from ....engine.referee.procedure import dice
from ....engine.referee.procedure.clocks import Clocks, rule_on_turn
from ....engine.referee.procedure.rulings import rule
from ....engine.referee.procedure.rulings import rule_on_pool as rule_on_pool
from ....engine.scoring.ruleset import RuleSet
from ....engine.tiles.seats import parse_seat, seat_codes
from .keeping import GameStore


class Case(NamedTuple):
    """A question. `hands` are those of its callers, and `supposed` is a kind of entry that its player has made."""

    question: Json
    hands: Mapping[str, str] | None = None
    facts: Mapping[str, object] | None = None
    supposed: str | None = None


def in_game(store: GameStore, name: str, case: Case) -> Json:
    with store.reading(name) as book:
        play = book.play
    return _rule(play, case, lambda typed: typed)


def roll(store: GameStore, name: str, what: str, total: object = None) -> Json:
    with store.reading(name) as book:
        return dice.roll(book.play, what, total)


def by_seats(rules: RuleSet, players: int | None, case: Case) -> Json:
    seats = seat_codes(rules.situation(players=players).players)
    return _rule(Scorebook(rules, list(seats)).play, case, lambda typed: seats[parse_seat(typed, len(seats))])


def on_turn(seconds: str, first_discard: bool, clocks: Mapping[str, object]) -> Json:
    return rule_on_turn(Clocks.parse(clocks), seconds, first_discard)


def _rule(play: Play, case: Case, named: Callable[[str], str]) -> Json:
    question: Json = case.question | {id: named(case.question[id]) for id in ("player", "from") if id in case.question}
    if case.hands is not None:
        hands = {named(player).casefold(): tiles for player, tiles in case.hands.items()}
        calls: list[Json] = [call | {"player": named(call["player"])} for call in question["calls"]]
        # Saying nothing is passing, which a game may forbid to a hand that wins.
        spoke = {call["player"].casefold() for call in calls}
        calls += [{"player": player, "claim": "pass"} for player in hands if player not in spoke]
        question["calls"] = [
            each | {"hand": hands.get(each["player"].casefold()), "facts": case.facts} for each in calls
        ]
    if case.supposed:
        entry = play.forms.read({"kind": case.supposed, "player": question["player"]})
        if not play.of_kind(type(entry), entry.involved[0]):
            play.add(entry)
    return rule(play, question)
