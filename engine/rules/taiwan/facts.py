"""The facts of a Taiwanese win."""

from dataclasses import replace

from ...options.values import Number, Seat
from ...scoring.facts import (
    EARTHLY_WIN,
    HEAVENLY_WIN,
    LAST_DRAW_OR_DISCARD,
    REPLACEMENT_WIN,
    ROBBING_KONG,
    Fact,
    needs_a_loser,
)
from ...scoring.situation import Situation
from ...text import Text
from ...tiles.hand import Hand
from ...tiles.tile import FLOWERS


def _needs_the_only_payer(situation: Situation) -> Text | None:
    if situation.discarder not in (None, situation.facts[EIGHTH_FLOWER_FROM.id]):
        return Text("the win is on another player's discard")
    return needs_a_loser(EIGHTH_FLOWER_FROM.id)(situation)


def _needs_seven_flowers(hand: Hand, situation: Situation) -> Text | None:
    return Text("the hand has fewer than seven flowers") if len(hand.flowers) < len(FLOWERS) - 1 else None


def _needs_no_claim(hand: Hand, situation: Situation) -> Text | None:
    return Text("the hand has a claimed set") if hand.is_open else None


BREAK_SEAT = Fact(
    "break_seat",
    Text("Whose wall was broken"),
    Text("That player is East for wind pungs and flowers."),
    Seat(),
    None,
    assumption=Text("The dealer's wall was broken."),
)
REPEATS = Fact(
    "repeats",
    Text("The dealer's repeats"),
    Text("How many hands in a row the dealer has already kept the deal."),
    Number(0, 999),
    0,
    assumption=Text("This is the dealer's first hand in a row."),
    from_log=True,
)
EIGHTH_FLOWER_FROM = Fact(
    "eighth_flower_from",
    Text("Who had the eighth flower"),
    Text("The player whose flower was robbed by a winner with the other seven."),
    Seat(),
    None,
    assumption=Text("No flower was robbed."),
    clash=_needs_the_only_payer,
    check=_needs_seven_flowers,
)
READY = Fact(
    "ready",
    Text("Declared ready", context="taiwan fact"),
    Text("With its option: the winner had declared ready and locked the hand."),
    assumption=Text("The winner had not declared ready."),
    excludes=("heavenly_win", "earthly_win", "human_win"),
)
EARLY_READY = Fact(
    "early_ready",
    Text("Ready at the first discard"),
    Text("With its option: the winner declared ready on their own first discard."),
    excludes=READY.excludes,
    check=_needs_no_claim,
)

FACTS = (
    BREAK_SEAT,
    REPEATS,
    REPLACEMENT_WIN,
    ROBBING_KONG,
    LAST_DRAW_OR_DISCARD,
    HEAVENLY_WIN,
    replace(
        EARTHLY_WIN,
        description=Text("A player other than the dealer won on their first draw, before any claim or kong."),
        how="self_draw",
    ),
    replace(
        EARTHLY_WIN,
        id="human_win",
        name=Text("Human win"),
        description=Text("A player other than the dealer won on a discard before their first draw, and any claim."),
        how="discard",
    ),
    READY,
    EARLY_READY,
    EIGHTH_FLOWER_FROM,
)
