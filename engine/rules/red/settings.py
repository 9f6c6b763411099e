"""Red Mahjong's house options."""

from dataclasses import dataclass, replace

from ...options.settings import Option
from ...options.values import Choice, Flag, Number, word
from ...text import Text
from .._credits.settings import CHOW_FROM, POINT_CAP, TARGET, ZERO_CREDIT_POINTS

JOKERS = 4


@dataclass(frozen=True)
class _JokerSwitch(Flag):
    """On or off, which may also be written as the number of jokers, as in Mhing."""

    def parse(self, typed: object, players: int) -> bool:
        return word(typed) == str(JOKERS) or super().parse(typed, players)


OPTIONS = (
    replace(TARGET, default=300, optional=True),
    Option("jokers", Text("Jokers", "百搭"), Text("Play with four jokers.", "加入四张百搭。"), _JokerSwitch()),
    Option(
        "min_points",
        Text("Points needed", "起和分数"),
        Text("The fewest points that win, flowers included.", "连花牌在内至少几分才能和。"),
        Number(),
        0,
    ),
    replace(CHOW_FROM, default="anyone"),
    Option(
        "table",
        Text("Table of credits", "番种表"),
        Text(
            "Which patterns score. House rules can also give any pattern a value of its own.",
            "哪些番种计分。也可以在自定规则里给任何番种另定分值。",
        ),
        Choice(
            {
                "standard": Text("Our own reading", "我们自拟的番表"),
                "classic": Text("Mhing's published table", "Mhing 的原版番表"),
            }
        ),
        "standard",
    ),
    ZERO_CREDIT_POINTS,
    POINT_CAP,
)
