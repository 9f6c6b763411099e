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
    Text("Flower", "花牌"),
    1,
    Text("Each flower laid aside.", "每张放在一旁的花牌。"),
    "[123m]567p999s34s44z1f+5s",
    repeats=True,
)
ALL_CHOWS = SetsPattern(
    "all_chows",
    Text("Sequences Only", "全顺"),
    1,
    Text("Four chows and any pair.", "四副顺子，将牌不限。"),
    "[123m]567p789s34s44z+5s",
    times=lambda hand: not hand.pungs.number,
)
DOUBLE_SEQUENCE = SetsPattern(
    "double_sequence",
    Text("Double Sequence", "喜相逢"),
    1,
    Text("Each two chows of the same ranks in different suits.", "每两副点数相同、花色不同的顺子。"),
    "[456m]456p999s23s44z+4s",
    repeats=True,
    times=lambda hand: hand.chows.doubles,
)
DOUBLE_TRIPLET = SetsPattern(
    "double_triplet",
    Text("Double Triplet", "双同刻"),
    1,
    Text("Each two pungs of the same rank in different suits.", "每两副点数相同、花色不同的刻子。"),
    "[333m][333p]789s34s44z+5s",
    repeats=True,
    times=lambda hand: hand.pungs.doubles,
)
HONOUR_PUNG = SetsPattern(
    "honour_pung",
    Text("Honour Triplet", "字牌刻"),
    1,
    Text("Each pung of winds or dragons.", "每副风牌或箭牌的刻子。"),
    "123m456p[777z]99s78s+9s",
    repeats=True,
    times=lambda hand: hand.pungs.honours,
)
BROKEN_ROYAL_RUN = SetsPattern(
    "broken_royal_run",
    Text("Broken Royal Run", "老少副"),
    1,
    Text("Each 123 with a 789 of the same suit; not with a Royal Run.", "每组同花色的一二三和七八九；有清龙时不计。"),
    "[123m]789m999p34s44z+5s",
    repeats=True,
    times=lambda hand: hand.chows.broken_runs,
)
TWO_SUITS = SetsPattern(
    "two_suits",
    Text("Two Suits Only", "两色无字"),
    1,
    Text("Exactly two suits, and no honours.", "恰好两门花色，没有字牌。"),
    "[123m]567m999s34s11s+5s",
    times=lambda hand: hand.tiles.suits == 2 and not hand.tiles.honours,
)
PAIR_258 = SetsPattern(
    "pair_258",
    Text("Pair of 2, 5 or 8", "二五八将"),
    1,
    Text("The pair is of twos, fives or eights.", "将牌是二、五或八。"),
    "[123m]567p999s34s88m+5s",
    times=lambda hand: hand.pair_258,
)
ALL_PUNGS = SetsPattern(
    "all_pungs",
    Text("Triplets Only", "对对和"),
    3,
    Text("Four pungs and a pair.", "四副刻子加一对将。"),
    "[111m][777p]999s33s44z+3s",
    times=lambda hand: not hand.chows.number,
)
IDENTICAL_DOUBLE_SEQUENCE = SetsPattern(
    "identical_double_sequence",
    Text("Identical Double Sequence", "一般高"),
    3,
    Text("Each two chows of the same ranks and suit.", "每两副点数、花色都相同的顺子。"),
    "[123m]123m999p34s44z+5s",
    repeats=True,
    times=lambda hand: hand.chows.identical,
)
ROYAL_RUN = SetsPattern(
    "royal_run",
    Text("Royal Run", "清龙"),
    3,
    Text("123, 456 and 789 of one suit.", "同一花色的一二三、四五六、七八九。"),
    "[123s]456s78s999m44z+9s",
    times=lambda hand: hand.chows.royal_run,
)
HALF_FLUSH = SetsPattern(
    "half_flush",
    Text("One Suit with Honours", "混一色"),
    3,
    Text("Honours, and at most one suit.", "有字牌，序数牌最多一门。"),
    "[123p]567p999p34p44z+5p",
    times=lambda hand: hand.tiles.suits <= 1 and hand.tiles.honours,
)
HIGH_LOW = SetsPattern(
    "high_low",
    Text("High/Low", "全大或全小"),
    5,
    Text("No honours, and every rank is from 1 to 5, or from 5 to 9.", "没有字牌，全是一到五或全是五到九。"),
    "[567m]789p666s99m88s+8s",
    times=lambda hand: hand.tiles.low or hand.tiles.high,
)
ALL_TYPES = SetsPattern(
    "all_types",
    Text("All Suits and Honours", "五门齐"),
    5,
    Text(
        "Characters, dots, bamboo, winds and dragons, one set or pair of each; honour pungs do not add.",
        "万、筒、条、风、箭各有一副或一对；不再计字牌刻。",
    ),
    "[123m]456p[111z]777z9s+9s",
    times=lambda hand: hand.tiles.all_types,
)
BIG_THREE_DRAGONS = SetsPattern(
    "big_three_dragons",
    Text("All Dragon Triplets", "大三元"),
    8,
    Text("Pungs of all three dragons; honour pungs do not add.", "中、发、白三副刻子；不再计字牌刻。"),
    "[555z][666z]777z123m9p+9p",
    times=lambda hand: hand.pungs.different_dragons == 3,
)
FULL_FLUSH = SetsPattern(
    "full_flush",
    Text("One Suit Only", "清一色"),
    8,
    Text("One suit, and no honours.", "只有一门花色，没有字牌。"),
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
    Text("Points for credits", "番数对应的分数"),
    {credits: 2**doublings for doublings, credits in enumerate([*range(5), *range(5, 42, 3)])},
)
