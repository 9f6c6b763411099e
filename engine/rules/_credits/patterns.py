"""The patterns of the published Mhing table, each with its test. Red Mahjong borrows them."""

from collections.abc import Callable
from dataclasses import dataclass, field

from ...scoring.patterns import Pattern, PointTable
from ...text import Text
from .traits import Traits


@dataclass(frozen=True)
class SetsPattern(Pattern):
    """A pattern of four sets and a pair. `times` says how often they show it.

    A test that tells apart more ranks than these do needs more meanings to be tried in `jokers.py`.
    """

    times: Callable[[Traits], int] = field(kw_only=True)


FLOWER = Pattern(
    "flower",
    Text("Flower"),
    1,
    Text("Each flower laid aside."),
    "[123m]567p999s34s44z1f+5s",
    repeats=True,
)
ALL_CHOWS = SetsPattern(
    "all_chows",
    Text("Sequences Only"),
    1,
    Text("Four chows and any pair."),
    "[123m]567p789s34s44z+5s",
    times=lambda hand: not hand.pungs.number,
)
DOUBLE_SEQUENCE = SetsPattern(
    "double_sequence",
    Text("Double Sequence"),
    1,
    Text("Each two chows of the same ranks in different suits."),
    "[456m]456p999s23s44z+4s",
    repeats=True,
    times=lambda hand: hand.chows.doubles,
)
DOUBLE_TRIPLET = SetsPattern(
    "double_triplet",
    Text("Double Triplet"),
    1,
    Text("Each two pungs of the same rank in different suits."),
    "[333m][333p]789s34s44z+5s",
    repeats=True,
    times=lambda hand: hand.pungs.doubles,
)
HONOUR_PUNG = SetsPattern(
    "honour_pung",
    Text("Honour Triplet"),
    1,
    Text("Each pung of winds or dragons."),
    "123m456p[777z]99s78s+9s",
    repeats=True,
    times=lambda hand: hand.pungs.honours,
)
BROKEN_ROYAL_RUN = SetsPattern(
    "broken_royal_run",
    Text("Broken Royal Run"),
    1,
    Text("Each 123 with a 789 of the same suit; not with a Royal Run."),
    "[123m]789m999p34s44z+5s",
    repeats=True,
    times=lambda hand: hand.chows.broken_runs,
)
TWO_SUITS = SetsPattern(
    "two_suits",
    Text("Two Suits Only"),
    1,
    Text("Exactly two suits, and no honours."),
    "[123m]567m999s34s11s+5s",
    times=lambda hand: hand.tiles.suits == 2 and not hand.tiles.honours,
)
PAIR_258 = SetsPattern(
    "pair_258",
    Text("Pair of 2, 5 or 8"),
    1,
    Text("The pair is of twos, fives or eights."),
    "[123m]567p999s34s88m+5s",
    times=lambda hand: hand.pair_258,
)
ALL_PUNGS = SetsPattern(
    "all_pungs",
    Text("Triplets Only"),
    3,
    Text("Four pungs and a pair."),
    "[111m][777p]999s33s44z+3s",
    times=lambda hand: not hand.chows.number,
)
IDENTICAL_DOUBLE_SEQUENCE = SetsPattern(
    "identical_double_sequence",
    Text("Identical Double Sequence"),
    3,
    Text("Each two chows of the same ranks and suit."),
    "[123m]123m999p34s44z+5s",
    repeats=True,
    times=lambda hand: hand.chows.identical,
)
ROYAL_RUN = SetsPattern(
    "royal_run",
    Text("Royal Run"),
    3,
    Text("123, 456 and 789 of one suit."),
    "[123s]456s78s999m44z+9s",
    times=lambda hand: hand.chows.royal_run,
)
HALF_FLUSH = SetsPattern(
    "half_flush",
    Text("One Suit with Honours"),
    3,
    Text("Honours, and at most one suit."),
    "[123p]567p999p34p44z+5p",
    times=lambda hand: hand.tiles.suits <= 1 and hand.tiles.honours,
)
HIGH_LOW = SetsPattern(
    "high_low",
    Text("High/Low"),
    5,
    Text("No honours, and every rank is from 1 to 5, or from 5 to 9."),
    "[567m]789p666s99m88s+8s",
    times=lambda hand: hand.tiles.low or hand.tiles.high,
)
ALL_TYPES = SetsPattern(
    "all_types",
    Text("All Suits and Honours"),
    5,
    Text("Characters, dots, bamboo, winds and dragons, one set or pair of each; honour pungs do not add."),
    "[123m]456p[111z]777z9s+9s",
    times=lambda hand: hand.tiles.all_types,
)
BIG_THREE_DRAGONS = SetsPattern(
    "big_three_dragons",
    Text("All Dragon Triplets"),
    8,
    Text("Pungs of all three dragons; honour pungs do not add."),
    "[555z][666z]777z123m9p+9p",
    times=lambda hand: hand.pungs.different_dragons == 3,
)
FULL_FLUSH = SetsPattern(
    "full_flush",
    Text("One Suit Only"),
    8,
    Text("One suit, and no honours."),
    "[234p]567p999p34p11p+5p",
    times=lambda hand: hand.tiles.suits == 1 and not hand.tiles.honours,
)

PUBLISHED = (
    FLOWER,
    ALL_CHOWS,
    DOUBLE_SEQUENCE,
    DOUBLE_TRIPLET,
    HONOUR_PUNG,
    BROKEN_ROYAL_RUN,
    TWO_SUITS,
    PAIR_258,
    ALL_PUNGS,
    IDENTICAL_DOUBLE_SEQUENCE,
    ROYAL_RUN,
    HALF_FLUSH,
    HIGH_LOW,
    ALL_TYPES,
    BIG_THREE_DRAGONS,
    FULL_FLUSH,
)

RIVALS = (
    (FULL_FLUSH.id, HALF_FLUSH.id, TWO_SUITS.id),
    (ROYAL_RUN.id, BROKEN_ROYAL_RUN.id),
    (BIG_THREE_DRAGONS.id, ALL_TYPES.id, HONOUR_PUNG.id),
)
"""Of each of these groups only the highest scores; on a tie, the first."""

POINTS = PointTable(
    "points",
    Text("Points for credits"),
    {credits: 2**doublings for doublings, credits in enumerate([*range(5), *range(5, 42, 3)])},
)
