"""Sichuan's checks when the wall runs out: the refund, the flower pig and the ready check."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from ...options.values import Choice, word
from ...referee.entries import Judgement
from ...referee.fields import ByPlayer, Field, Tiles
from ...referee.log import Entry, Transfer, paid_back, paid_by
from ...referee.play import Play
from ...referee.questions import Answer, NeedToKnowError, Question, refusal
from ...referee.shown_kongs import log_kongs_of
from ...referee.table import Table
from ...referee.wins import kongs_field
from ...scoring.waits import find_waits
from ...text import Text, listed
from ...tiles.hand import Hand
from ...tiles.tile import SUIT_NAMES
from .settings import VOID_SUITS

PIG, NOT_READY, READY = "pig", "not_ready", "ready"
_STATES = {
    PIG: Text("a flower pig", "花猪"),
    NOT_READY: Text("not ready", "未下叫"),
    READY: Text("ready", "已下叫"),
}
_USUAL_FANS = range(6)
_WORDS = {
    NOT_READY: Text("Not ready", "未下叫"),
    PIG: Text("Flower pig", "花猪"),
    **{f"{READY}:{fan}": Text("Ready for {fan} fan", "下叫，{fan} 番").format(fan=fan) for fan in _USUAL_FANS},
}


@dataclass(frozen=True)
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


def draw_fields(table: Table) -> tuple[Field, ...]:
    about = Text("What does each player still in the hand hold?", "还在打的各家手里是什么牌？")
    fields = [Field("hands", Text("Hands", "各家手牌"), about, ByPlayer(table.players, _HandOrWord(_WORDS)))]
    if table.option["declared_void"]:
        suits = ByPlayer(table.players, Choice({name.en: name for name in SUIT_NAMES.values()}))
        fields.append(
            Field("void", Text("Void suits", "定缺"), Text("What did each declare?", "各家定缺哪一门？"), suits)
        )
    return (*fields, kongs_field())


def check_hands(play: Play, entry: Entry) -> Judgement:
    given = entry.get("hands", {})
    if not given:
        note = Text(
            "No hands were given, so there was no refund, pig check or ready check; correct this entry to add them.",
            "没有给出各家手牌，所以没有退税、查花猪和查叫；更正这条记录即可补上。",
        )
        play.offers.append(_ask_hand(entry, play.active[0]))
        return Judgement(Text("The wall ran out", "流局"), notes=[note])
    play.require_active(*given)
    if missing := [player for player in play.active if player not in given]:
        raise NeedToKnowError(_ask_hand(entry, missing[0]))
    holdings = {player: _holding(play, entry, player) for player in play.active}
    notes = []
    for player, holding in holdings.items():
        if holding.state == READY and holding.hand:
            notes += log_kongs_of(play, player, holding.hand, entry, holding.hand.melds_known)
    if play.rules.option["declared_void"] and (
        unsaid := [
            name
            for name, each in holdings.items()
            if each.hand and each.state != PIG and name not in entry.get("void", {})
        ]
    ):
        note = Text("Assumed: none of the declared void suit is held by {names}.", "默认：{names} 手里没有定缺的花色。")
        notes.append(note.format(names=listed(unsaid)))
    states = listed(
        Text("{name} was {state}", "{name} {state}").format(name=name, state=_STATES[holding.state])
        for name, holding in holdings.items()
    )
    transfers = [*_refunds(play, holdings), *_pig_check(play, holdings), *_ready_check(entry, holdings)]
    return Judgement(Text("The wall ran out: {states}", "流局：{states}").format(states=states), transfers, notes=notes)


def _ask_hand(entry: Entry, player: str, words: Mapping[str, Text] = _WORDS) -> Question:
    answers = tuple(
        Answer(label, entry | {"hands": entry.get("hands", {}) | {player: id}}, f"--hand {player}={id}")
        for id, label in words.items()
    )
    text = Text("What did {name} hold when the wall ran out?", "流局时 {name} 手里是什么牌？").format(name=player)
    return Question("hands", text, answers, "hands", f"--hand {player}=TILES")


def _holding(play: Play, entry: Entry, player: str) -> _Holding:
    rules, said = play.rules, entry["hands"][player]
    # A wait is valued as a win on a discard, which has no extras for how the tile came.
    situation = play.situation(player, play.others(player)[0], {})
    state, _, fan = said.partition(":")
    if state in _STATES:
        return _Holding(state, rules.points(int(fan), situation) if fan else None)
    hand = Hand.parse(said)
    waits = find_waits(rules, hand, situation)
    if waits.discards or rules.deck.strangers(hand):
        raise refusal(
            "tile_count",
            "{name}'s hand should be 13 suit tiles, and one more for each kong; check those tiles.",
            "{name} 的手牌应是 13 张序数牌，每个杠再多一张；请核对这些牌。",
            name=player,
        )
    if any(meld.certain and meld.kind == "chow" for meld in hand.melds):
        raise refusal(
            "claimed_chow",
            "{name}'s hand shows a claimed chow, and Sichuan allows none; check those tiles.",
            "{name} 的手牌里有吃来的顺子，而四川麻将不能吃；请核对这些牌。",
            name=player,
        )
    void = entry.get("void", {}).get(player)
    if len(hand.suits) == len(SUIT_NAMES) or (void and VOID_SUITS[void] in hand.suits):
        return _Holding(PIG, hand=hand)
    wins = [wait.trial for wait in waits.waits if wait.win]
    if not wins:
        return _Holding(NOT_READY, hand=hand)
    trial = (max if rules.option["ready_check"] == "highest" else min)(wins, key=lambda trial: trial.score.points)
    return _Holding(READY, trial.score.points, trial.hand)


def _refunds(play: Play, holdings: Mapping[str, _Holding]) -> list[Transfer]:
    passed_on = {transfer.about for win in play.of_kind("win") for transfer in win.transfers}
    unready = [player for player, holding in holdings.items() if holding.state != READY]
    kongs = [kong for player in unready for kong in play.of_kind("kong", player) if kong.id not in passed_on]
    return paid_back((transfer for kong in kongs for transfer in kong.transfers), Text("kong refund", "退税"))


def _pig_check(play: Play, holdings: Mapping[str, _Holding]) -> list[Transfer]:
    penalty = play.rules.option["pig_penalty"] * play.rules.option["base"]
    pigs = [player for player, holding in holdings.items() if holding.state == PIG]
    others = [player for player in holdings if player not in pigs]
    return [transfer for pig in pigs for transfer in paid_by(pig, others, penalty, Text("pig check", "查花猪"))]


def _ready_check(entry: Entry, holdings: Mapping[str, _Holding]) -> list[Transfer]:
    transfers = []
    for payer in (player for player, holding in holdings.items() if holding.state == NOT_READY):
        for player, holding in holdings.items():
            if holding.state != READY:
                continue
            if holding.value is None:
                fans = {id: label for id, label in _WORDS.items() if id.startswith(READY)}
                raise NeedToKnowError(_ask_hand(entry, player, fans))
            transfers += paid_by(payer, [player], holding.value, Text("ready check", "查叫"))
    return transfers
