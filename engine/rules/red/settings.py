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
    Option("jokers", Text("Jokers"), Text("Play with four jokers."), _JokerSwitch()),
    Option("min_points", Text("Points needed"), Text("The fewest points that win, flowers included."), Number(), 0),
    replace(CHOW_FROM, default="anyone"),
    Option(
        "table",
        Text("Table of credits"),
        Text("Which patterns score. House rules can also give any pattern a value of its own."),
        Choice(
            {
                "standard": Text("Our own reading"),
                "classic": Text("Mhing's published table"),
            }
        ),
        "standard",
    ),
    ZERO_CREDIT_POINTS,
    POINT_CAP,
)
