"""The house options that both games have."""

from ...options.settings import Option
from ...options.values import Choice, Number
from ...text import Text

CHOW_FROM = Option(
    "chow_from",
    Text("Who may chow"),
    Text("Who may claim a discard for a chow."),
    Choice({"next": Text("The next player"), "anyone": Text("Anyone")}),
    "next",
)
ZERO_CREDIT_POINTS = Option(
    "zero_credit_points",
    Text("Points for no credits"),
    Text("What a win with no credits is worth: usually 1 or 0."),
    Number(),
    1,
)
POINT_CAP = Option("point_cap", Text("Cap on points"), Text("The most points that one hand is worth."), Number(1), None)
TARGET = Option(
    "target",
    Text("Target"),
    Text("The game ends when a player's total reaches this."),
    Number(1, 1_000_000_000),
    None,
)
