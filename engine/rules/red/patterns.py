"""Red Mahjong's patterns. They are our own reading: some of Mhing's, at Mhing's values."""

from dataclasses import replace

from ...options.settings import option_set_to
from ...scoring.patterns import Pattern
from ...text import Text
from .._credits import patterns as mhing


def _off_by_default(pattern: Pattern) -> Pattern:
    classic = option_set_to("table", Text("Table of credits"), "classic", Text("Mhing's published table"))
    only = Text("Only with {option}, or a value of your own. {test}")
    given = {"options": {"table": "classic"}}
    return replace(pattern, value=0, description=only.format(option=classic, test=pattern.description), given=given)


_TWIN_CHOWS = mhing.SetsPattern(
    "twin_chows",
    Text("Twin Chows"),
    3,
    Text("Two or more chows of the same ranks and suit; it counts once."),
    "[123m]123m999p34s44z+5s",
    times=lambda hand: hand.chows.identical > 0,
)

_STANDARD = (
    replace(mhing.FLOWER, name=Text("Flower or Season"), description=Text("Each flower or season laid aside.")),
    replace(mhing.ALL_CHOWS, name=Text("All Chows", context="red")),
    replace(mhing.HONOUR_PUNG, name=Text("Honour Pung", context="red")),
    mhing.PAIR_258,
    replace(mhing.TWO_SUITS, name=Text("Two Suits", context="red")),
    replace(mhing.ALL_PUNGS, name=Text("All Pungs", context="red")),
    _TWIN_CHOWS,
    mhing.ROYAL_RUN,
    mhing.HALF_FLUSH,
    mhing.ALL_TYPES,
    replace(mhing.BIG_THREE_DRAGONS, name=Text("Three Dragons", context="red")),
    replace(mhing.FULL_FLUSH, name=Text("One Suit", context="red")),
)
_STANDARD_IDS = {pattern.id for pattern in _STANDARD}

PATTERNS = (*_STANDARD, *(_off_by_default(pattern) for pattern in mhing.PUBLISHED if pattern.id not in _STANDARD_IDS))
