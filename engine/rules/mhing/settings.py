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
    Option("kongs", Text("Kongs", context="option"), Text("Four alike may be declared as one set."), default=True),
    Option("kong_credits", Text("Credits for a kong"), Text("What each declared kong adds."), Number(0, 100), 1),
    Option(
        "concealed_credits",
        Text("Credits for a concealed hand"),
        Text("What a hand with no claimed set adds."),
        Number(0, 100),
        1,
    ),
    CHOW_FROM,
    Option("nothing_connects", Text("Nothing Connects"), Text("Fourteen unconnected cards win.")),
    Option("seven_pairs", Text("Seven Pairs"), Text("Seven pairs win.")),
    ZERO_CREDIT_POINTS,
    Option(
        "payment",
        Text("Payment"),
        Text("Who pays the hand's points."),
        Choice(
            {
                "losers_pay": Text("Each loser pays"),
                "winner_only": Text("The winner scores and nobody pays"),
                "discarder_double": Text("Each loser pays, the discarder twice"),
            }
        ),
        "losers_pay",
    ),
    POINT_CAP,
    Option(
        "min_credits",
        Text("Credits needed"),
        Text("The fewest credits that win, flowers aside: usually 0 or 3."),
        Number(0, 41),
        0,
    ),
    Option(
        "jokers",
        Text("Jokers", context="how many"),
        Text("How many jokers are in the deck: usually 6 or 0."),
        _JokerCount(0, _JOKERS),
        _JOKERS,
    ),
    TARGET,
    Option("hands", Text("Number of hands"), Text("The game ends after this many hands."), Number(1, 10_000), None),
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
