"""Mhing's house options, and the preset for the published game."""

from dataclasses import dataclass

from ...options.settings import Option
from ...options.values import Choice, Number, word
from ...text import Text
from .._credits.settings import CHOW_FROM, POINT_CAP, TARGET, ZERO_CREDIT_POINTS

_JOKERS = 6


@dataclass(frozen=True)
class _JokerCount(Number):
    """A number of jokers, which may also be written on or off, as in Red Mahjong."""

    def parse(self, typed: object, players: int) -> float:
        switch = {"on": self.most, "true": self.most, "off": 0, "false": 0, "none": 0}
        return super().parse(switch.get(word(typed), typed), players)


OPTIONS = (
    Option(
        "kongs",
        Text("Kongs", "可以杠"),
        Text("Four alike may be declared as one set.", "四张相同的牌可以开杠，算作一副。"),
        default=True,
    ),
    Option(
        "kong_credits",
        Text("Credits for a kong", "每杠番数"),
        Text("What each declared kong adds.", "每个杠加几番。"),
        Number(0, 100),
        1,
    ),
    Option(
        "concealed_credits",
        Text("Credits for a concealed hand", "门前清番数"),
        Text("What a hand with no claimed set adds.", "没有吃、碰或明杠的牌加几番。"),
        Number(0, 100),
        1,
    ),
    CHOW_FROM,
    Option(
        "nothing_connects",
        Text("Nothing Connects", "十三不靠"),
        Text("Fourteen unconnected cards win.", "十四张互不相靠的牌可以和。"),
    ),
    Option("seven_pairs", Text("Seven Pairs", "七对"), Text("Seven pairs win.", "七个对子可以和。")),
    ZERO_CREDIT_POINTS,
    Option(
        "payment",
        Text("Payment", "付分方式"),
        Text("Who pays the hand's points.", "这手牌的分由谁来付。"),
        Choice(
            {
                "losers_pay": Text("Each loser pays", "每位输家都付"),
                "winner_only": Text("The winner scores and nobody pays", "只给赢家加分，无人付分"),
                "discarder_double": Text("Each loser pays, the discarder twice", "每位输家都付，点炮者加倍"),
            }
        ),
        "losers_pay",
    ),
    POINT_CAP,
    Option(
        "min_credits",
        Text("Credits needed", "起和番数"),
        Text("The fewest credits that win, flowers aside: usually 0 or 3.", "不算花牌至少几番才能和：通常是 0 或 3。"),
        Number(0, 41),
        0,
    ),
    Option(
        "jokers",
        Text("Jokers", "百搭张数"),
        Text("How many jokers are in the deck: usually 6 or 0.", "整副牌里有几张百搭：通常是 6 或 0。"),
        _JokerCount(0, _JOKERS),
        _JOKERS,
    ),
    TARGET,
    Option(
        "hands",
        Text("Number of hands", "盘数"),
        Text("The game ends after this many hands.", "打满这么多盘后，整局结束。"),
        Number(1, 10_000),
        None,
    ),
)

CLASSIC = {
    "kongs": False,
    "kong_credits": 0,
    "concealed_credits": 0,
    "chow_from": "anyone",
    "nothing_connects": True,
    "zero_credit_points": 0,
    "payment": "winner_only",
    "target": 500,
}
