"""Jinzhou's five classes. Their points are published; which hand is in which class is our own reading."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from ...options.values import Choice, Number, Numbers, WrongValueError
from ...shapes.usual import STANDARD, Split
from ...text import Text
from ...tiles.hand import Hand
from ...tiles.tile import COPIES, RED
from .._northeast import other_waits
from .patterns import CLASS_POINTS, HANDS

NOT_PLAYED = 0

TABLES: Mapping[str, Mapping[str, int]] = {
    "standard": {
        "plain": 1,
        "single_wait": 2,
        "red_dragon_pung": NOT_PLAYED,
        "red_dragon_pair": NOT_PLAYED,
        "all_pungs": 3,
        "one_in_hand": 4,
        "seven_pairs": 5,
    },
    "red_dragon": {
        "plain": 1,
        "single_wait": 2,
        "red_dragon_pung": 2,
        "red_dragon_pair": 3,
        "all_pungs": 4,
        "one_in_hand": NOT_PLAYED,
        "seven_pairs": 5,
    },
}

_OWN_TABLE = Numbers({pattern.id: pattern.name for pattern in HANDS}, Number(NOT_PLAYED, len(CLASS_POINTS)))


@dataclass(frozen=True)
class ClassTable(Choice):
    """The name of one of `TABLES`, or a class for any patterns, the others staying as in the standard table."""

    def parse(self, typed: object, players: int) -> Any:
        if not isinstance(typed, Mapping | list) and not set(str(typed)) & set(":=：＝"):
            try:
                return super().parse(typed, players)
            except WrongValueError as wrong:
                advice = Text("{advice} A table of your own is written all_pungs:4.")
                raise WrongValueError(advice.format(advice=wrong.advice)) from None
        table = {**TABLES["standard"], **_OWN_TABLE.parse(typed, players)}
        if table["plain"] == NOT_PLAYED:
            raise WrongValueError(Text("give plain a class from 1 to 5."))
        return table

    def describe(self) -> dict[str, Any]:
        return {**super().describe(), "own": _OWN_TABLE.describe() | {"named": TABLES}}


def _is_two_sided(hand: Hand, split: Split) -> bool:
    """The commonest second wait, which is far quicker to see than all the others."""
    for chow in split.chows:
        low, _, high = chow.tiles
        if not chow.laid and hand.winning is low and not high.is_terminal:
            return hand.all_counts[high + 1] < COPIES
        if not chow.laid and hand.winning is high and not low.is_terminal:
            return hand.all_counts[low - 1] < COPIES
    return False


def hand_patterns(hand: Hand, split: Split) -> Iterator[str]:
    """Every pattern that this split shows."""
    yield "plain"
    if split.pair is None:
        yield "seven_pairs"
        return
    if not _is_two_sided(hand, split) and not other_waits(hand):
        yield "single_wait"
    if hand.winning is RED:
        yield "red_dragon_pair" if split.pair.tile is RED else "red_dragon_pung"
    if not split.chows:
        yield "all_pungs"
        if len(hand.melds) == STANDARD.sets:
            yield "one_in_hand"
