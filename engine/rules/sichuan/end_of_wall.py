"""Sichuan's checks when the wall runs out: the refund, the flower pig and the ready check."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Annotated, Any, NamedTuple

from ...options.values import Choice, word
from ...referee.entries.entry import Field
from ...referee.entries.moves import Draw, Kong, UnloggedKongs, Win
from ...referee.entries.questions import NeedToKnowError, Question, refusal
from ...referee.entries.values import ByPlayer, Tiles
from ...referee.judging.play import Judgement, Play
from ...referee.judging.records import Transfer, paid_back, paid_by
from ...referee.judging.shown_kongs import log_kongs_of
from ...scoring.waits import find_waits
from ...text import Text, listed
from ...tiles.hand import Hand
from ...tiles.tile import SUIT_NAMES
from .settings import VOID_SUITS

PIG, NOT_READY, READY = "pig", "not_ready", "ready"
_STATES = {
    PIG: Text("a flower pig"),
    NOT_READY: Text("not ready", context="sichuan"),
    READY: Text("ready", context="sichuan"),
}
_USUAL_FANS = range(6)
_WORDS = {
    NOT_READY: Text("Not ready"),
    PIG: Text("Flower pig"),
    **{f"{READY}:{fan}": Text("Ready for {fan} fan").format(fan=fan) for fan in _USUAL_FANS},
}


class _HandOrWord(Choice):
    """A player's tiles, or in their place `pig`, `not_ready`, `ready`, or `ready:2` with the fan of the wait."""

    id = "hand_or_choice"

    def parse(self, typed: object, players: int) -> Any:
        spelt = word(typed)
        return (
            spelt if spelt in _STATES or re.fullmatch(READY + ":[0-9]{1,2}", spelt) else Tiles().parse(typed, players)
        )


class _Holding(NamedTuple):
    """`value` is what a ready hand is paid, where that is known."""

    state: str
    value: float | None = None
    hand: Hand | None = None


@dataclass(frozen=True, kw_only=True)
class WallRanOut(Draw):
    """A draw, with what each player still in the hand holds."""

    hands: Annotated[
        Mapping[str, Hand | str],
        Field(
            Text("Hands"),
            Text("What does each player still in the hand hold?"),
            lambda forms: ByPlayer(forms.players, _HandOrWord(_WORDS)),
        ),
    ] = field(default_factory=dict)
    void: Annotated[
        Mapping[str, str],
        Field(
            Text("Void suits"),
            Text("What did each declare?"),
            lambda forms: ByPlayer(forms.players, Choice({name.en: name for name in SUIT_NAMES.values()})),
            when=lambda forms: forms.rules.option["declared_void"],
        ),
    ] = field(default_factory=dict)
    kongs: UnloggedKongs = ()


def check_hands(play: Play, entry: WallRanOut) -> Judgement:
    if play.judging_again:
        entry = replace(entry, hands={name: held for name, held in entry.hands.items() if name in play.active})
    given = entry.hands
    if not given:
        note = Text(
            "No hands were given, so there was no refund, pig check or ready check; correct this entry to add them.",
            context="sichuan",
        )
        play.offers.append(_ask_hand(entry, play.active[0], _words_for(play, play.active[0])))
        return Judgement(Text("The wall ran out"), notes=[note], entry=entry)
    play.require_active(*given)
    if missing := [player for player in play.active if player not in given]:
        if not play.judging_again:
            raise NeedToKnowError(_ask_hand(entry, missing[0], _words_for(play, missing[0])))
        note = Text("{player}'s hand was not given, so nothing was refunded or checked; correct this entry to add it.")
        return Judgement(Text("The wall ran out"), notes=[note.format(player=missing[0])], entry=entry)
    holdings = {player: _holding(play, entry, player) for player in play.active}
    notes = []
    for player, holding in holdings.items():
        if holding.state == READY and holding.hand:
            notes += log_kongs_of(play, player, holding.hand, entry, entry.kongs, holding.hand.melds_known)
    unsaid = [name for name, each in holdings.items() if each.hand and each.state != PIG and name not in entry.void]
    if play.rules.option["declared_void"] and unsaid:
        note = Text("Assumed: none of the declared void suit is held by {names}.")
        notes.append(note.format(names=listed(unsaid)))
    states = listed(
        Text("{player} was {state}").format(player=name, state=_STATES[holding.state])
        for name, holding in holdings.items()
    )
    transfers = [*_refunds(play, holdings), *_pig_check(play, holdings), *_ready_check(entry, holdings)]
    return Judgement(Text("The wall ran out: {states}").format(states=states), transfers, notes=notes, entry=entry)


def _words_for(play: Play, player: str) -> Mapping[str, Text]:
    return {id: _WORDS[id] for id in (NOT_READY, PIG)} if play.dead_by(player) else _WORDS


def _ask_hand(entry: WallRanOut, player: str, words: Mapping[str, Text]) -> Question:
    answers = tuple(
        replace(entry, hands={**entry.hands, player: id}).as_answer(label, {"hands": {player: id}})
        for id, label in words.items()
    )
    text = Text("What did {player} hold when the wall ran out?").format(player=player)
    return Question("hands", text, answers, "hands")


def _holding(play: Play, entry: WallRanOut, player: str) -> _Holding:
    rules, hand = play.rules, entry.hands[player]
    if play.dead_by(player):  # never ready, and its tiles may be of any number
        return _Holding(PIG if _is_pig(entry, player) else NOT_READY)
    # A wait is valued as a win on a discard, which has no extras for how the tile came.
    situation = play.situation(player, play.others(player)[0], {})
    if isinstance(hand, str):
        state, _, fan = hand.partition(":")
        return _Holding(state, rules.points(int(fan), situation) if fan else None)
    waits = find_waits(rules, hand, situation)
    if waits.discards or rules.deck.strangers(hand):
        raise refusal(
            "tile_count",
            Text("{player}'s hand should be 13 suit tiles, and one more for each kong; check those tiles."),
            player=player,
        )
    if any(meld.certain and meld.kind == "chow" for meld in hand.melds):
        raise refusal(
            "claimed_chow",
            Text("{player}'s hand shows a claimed chow, and Sichuan allows none; check those tiles."),
            player=player,
        )
    if _is_pig(entry, player):
        return _Holding(PIG, hand=hand)
    wins = [wait.trial for wait in waits.waits if wait.win]
    if not wins:
        return _Holding(NOT_READY, hand=hand)
    trial = (max if rules.option["ready_check"] == "highest" else min)(wins, key=lambda trial: trial.score.points)
    return _Holding(READY, trial.score.points, trial.hand)


def _is_pig(entry: WallRanOut, player: str) -> bool:
    hand, void = entry.hands[player], entry.void.get(player)
    if isinstance(hand, str):
        return hand == PIG
    return len(hand.suits) == len(SUIT_NAMES) or bool(void and VOID_SUITS[void] in hand.suits)


def _refunds(play: Play, holdings: Mapping[str, _Holding]) -> list[Transfer]:
    passed_on = {transfer.about for _, win in play.of_kind(Win) for transfer in win.transfers}
    unready = [player for player, holding in holdings.items() if holding.state != READY]
    kongs = [kong for player in unready for _, kong in play.of_kind(Kong, player) if kong.id not in passed_on]
    return paid_back((transfer for kong in kongs for transfer in kong.transfers), Text("kong refund"))


def _pig_check(play: Play, holdings: Mapping[str, _Holding]) -> list[Transfer]:
    penalty = play.rules.option["pig_penalty"] * play.rules.option["base"]
    pigs = [player for player, holding in holdings.items() if holding.state == PIG]
    others = [player for player in holdings if player not in pigs]
    return [transfer for pig in pigs for transfer in paid_by(pig, others, penalty, Text("pig check"))]


def _ready_check(entry: WallRanOut, holdings: Mapping[str, _Holding]) -> list[Transfer]:
    transfers = []
    for payer in (player for player, holding in holdings.items() if holding.state == NOT_READY):
        for player, holding in holdings.items():
            if holding.state != READY:
                continue
            if holding.value is None:
                fans = {id: label for id, label in _WORDS.items() if id.startswith(READY)}
                raise NeedToKnowError(_ask_hand(entry, player, fans))
            transfers += paid_by(payer, [player], holding.value, Text("ready check"))
    return transfers
