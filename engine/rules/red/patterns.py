"""Red Mahjong's patterns. They are our own reading: some of Mhing's, at Mhing's values."""

from dataclasses import replace

from ...scoring.patterns import Pattern
from ...text import Text
from .._credits import patterns as mhing


def _renamed(pattern: Pattern, english: str) -> Pattern:
    return replace(pattern, name=Text(english, pattern.name.zh))


def _off_by_default(pattern: Pattern) -> Pattern:
    description = Text(
        "Only with table=classic, or a value of your own. {test}", "仅在 table=classic 或自定分值时计。{test}"
    )
    given = {"options": {"table": "classic"}}
    return replace(pattern, value=0, description=description.format(test=pattern.description), given=given)


_TWIN_CHOWS = mhing.SetsPattern(
    "twin_chows",
    Text("Twin Chows", "同色双顺"),
    3,
    Text("Two or more chows of the same ranks and suit; it counts once.", "至少两副点数、花色都相同的顺子；只计一次。"),
    "[123m]123m999p34s44z+5s",
    times=lambda hand: hand.chows.identical > 0,
)

_STANDARD = (
    replace(
        mhing.FLOWER,
        name=Text("Flower or Season", "花牌"),
        description=Text("Each flower or season laid aside.", "每张放在一旁的花牌或季节牌。"),
    ),
    _renamed(mhing.ALL_CHOWS, "All Chows"),
    _renamed(mhing.HONOUR_PUNG, "Honour Pung"),
    mhing.PAIR_258,
    _renamed(mhing.TWO_SUITS, "Two Suits"),
    _renamed(mhing.ALL_PUNGS, "All Pungs"),
    _TWIN_CHOWS,
    mhing.ROYAL_RUN,
    mhing.HALF_FLUSH,
    mhing.ALL_TYPES,
    _renamed(mhing.BIG_THREE_DRAGONS, "Three Dragons"),
    _renamed(mhing.FULL_FLUSH, "One Suit"),
)
_STANDARD_IDS = {pattern.id for pattern in _STANDARD}

PATTERNS = (*_STANDARD, *(_off_by_default(pattern) for pattern in mhing.PUBLISHED if pattern.id not in _STANDARD_IDS))
