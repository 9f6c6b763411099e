"""Mhing's patterns: the published ones for sets and a pair, two bonuses, and the other shapes."""

from ...scoring.patterns import Pattern
from ...text import Text
from .._credits.patterns import PUBLISHED

PATTERNS = (
    *PUBLISHED,
    Pattern(
        "concealed_hand",
        Text("Concealed Hand"),
        1,
        Text("No claimed set; the winning card may be a discard."),
        "123m567p999s34s44z+5s",
    ),
    Pattern("kong", Text("Kong"), 1, Text("Each declared kong."), "[9999s]123m567p34s44z+5s", repeats=True),
    Pattern(
        "nothing_connects",
        Text("Nothing Connects"),
        3,
        Text("With its option: 14 different cards, those of a suit at least three ranks apart. Only flowers add."),
        "147m258p369s1235z+7z",
        given={"options": {"nothing_connects": True}},
    ),
    Pattern(
        "seven_pairs",
        Text("Seven Pairs"),
        5,
        Text("With its option: seven pairs and no set laid down. Only flowers add."),
        "1199m2244p55s336z+6z",
        given={"options": {"seven_pairs": True}},
    ),
    Pattern(
        "nothing_connects_all_honours",
        Text("Nothing Connects, All Honours"),
        8,
        Text("Nothing Connects with all seven honours, in its place."),
        "159m36p47s123456z+7z",
        given={"options": {"nothing_connects": True}},
    ),
)
