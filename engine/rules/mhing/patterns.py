"""Mhing's patterns: the published ones for sets and a pair, two bonuses, and the other shapes."""

from ...scoring.patterns import Pattern
from ...text import Text
from .._credits.patterns import PUBLISHED

PATTERNS = (
    *PUBLISHED,
    Pattern(
        "concealed_hand",
        Text("Concealed Hand", "门前清"),
        1,
        Text("No claimed set; the winning card may be a discard.", "没有吃、碰或明杠；可以和别人打出的牌。"),
        "123m567p999s34s44z+5s",
    ),
    Pattern(
        "kong",
        Text("Kong", "杠"),
        1,
        Text("Each declared kong.", "每个已开的杠。"),
        "[9999s]123m567p34s44z+5s",
        repeats=True,
    ),
    Pattern(
        "nothing_connects",
        Text("Nothing Connects", "十三不靠"),
        3,
        Text(
            "With its option: 14 different cards, those of a suit at least three ranks apart. Only flowers add.",
            "需打开选项：14 张牌各不相同，同花色的点数至少相差三。只另加花牌。",
        ),
        "147m258p369s1235z+7z",
        given={"options": {"nothing_connects": True}},
    ),
    Pattern(
        "seven_pairs",
        Text("Seven Pairs", "七对"),
        5,
        Text(
            "With its option: seven pairs and no set laid down. Only flowers add.",
            "需打开选项：七个对子，没有吃、碰或杠。只另加花牌。",
        ),
        "1199m2244p55s336z+6z",
        given={"options": {"seven_pairs": True}},
    ),
    Pattern(
        "nothing_connects_all_honours",
        Text("Nothing Connects, All Honours", "七星不靠"),
        8,
        Text("Nothing Connects with all seven honours, in its place.", "七种字牌齐全的十三不靠；不再计十三不靠。"),
        "159m36p47s123456z+7z",
        given={"options": {"nothing_connects": True}},
    ),
)
