"""The house options that both games have."""

from ...options.settings import Option
from ...options.values import Choice, Number
from ...text import Text

CHOW_FROM = Option(
    "chow_from",
    Text("Who may chow", "谁可以吃"),
    Text("Who may claim a discard for a chow.", "谁可以吃别人打出的牌。"),
    Choice({"next": Text("The next player", "只有下家"), "anyone": Text("Anyone", "任何人")}),
    "next",
)
ZERO_CREDIT_POINTS = Option(
    "zero_credit_points",
    Text("Points for no credits", "零番得分"),
    Text("What a win with no credits is worth: usually 1 or 0.", "没有番的和牌得几分：通常是 1 或 0。"),
    Number(),
    1,
)
POINT_CAP = Option(
    "point_cap",
    Text("Cap on points", "封顶分数"),
    Text("The most points that one hand is worth.", "一手牌最多值多少分。"),
    Number(1),
    None,
)
TARGET = Option(
    "target",
    Text("Target", "目标分"),
    Text("The game ends when a player's total reaches this.", "有人总分达到这个数时，整局结束。"),
    Number(1, 1_000_000_000),
    None,
)
