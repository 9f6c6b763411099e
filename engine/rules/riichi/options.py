"""Riichi's house options, and the four well-known choices of them. The defaults are Tenhou's."""

import re

from ...options.settings import Option
from ...options.values import Choice, Number, Numbers
from ...text import Text

_POINTS = Number(0, 1_000_000)
_THOUSANDS = Number(0, 1000, whole=False)


class _Uma(Numbers):
    """Also as rule books write it: `20,10`."""

    def parse(self, typed: object, players: int) -> dict[str, float]:
        amounts = typed if isinstance(typed, list | tuple) else re.split(r"\s*[,/、，]\s*", str(typed))
        if len(amounts) == len(self.keys) and not re.search("[:=]", str(typed)):
            typed = dict(zip(self.keys, amounts, strict=True))
        return dict.fromkeys(self.keys, 0.0) | super().parse(typed, players)


RED_FIVES = Option(
    "has_aka_dora", Text("Red fives"), Text("One five of each suit is red, and is a dora."), default=True
)
RENHOU = Option("renhou", Text("Renhou"), Text("A discard won before the winner's first draw is at least a mangan."))
FOUR_KONGS_LIABILITY = Option(
    "four_kongs_liability", Text("Liability for four kongs"), Text("Whoever fed the fourth kong is liable.")
)
ABORTIVE_DRAWS = Option(
    "abortive_draws",
    Text("Abortive draws"),
    Text("Nine terminals, four winds, four riichi and four kongs end a hand."),
    default=True,
)
NAGASHI_MANGAN = Option(
    "nagashi_mangan",
    Text("Nagashi mangan"),
    Text("At a draw, unclaimed discards of only ones, nines and honours are paid as a mangan."),
    default=True,
)

OPTIONS = (
    Option(
        "length",
        Text("Length of the game"),
        Text("The rounds that are played."),
        Choice({"half": Text("East and South rounds"), "east": Text("East round only")}),
        "half",
    ),
    RED_FIVES,
    Option("has_open_tanyao", Text("Open All Simples"), Text("All Simples counts in an open hand too."), default=True),
    Option("kiriage", Text("Rounded-up mangan"), Text("4 han 30 fu and 3 han 60 fu are a mangan.")),
    Option(
        "kazoe_limit",
        Text("13 han or more"),
        Text("What so many han of ordinary yaku and dora are worth."),
        Choice({"limited": Text("Yakuman"), "sanbaiman": Text("Sanbaiman")}),
        "limited",
    ),
    Option("yakuman_add", Text("Yakuman add up"), Text("Different yakuman in one hand are each paid."), default=True),
    Option(
        "has_double_yakuman",
        Text("Double yakuman"),
        Text(
            "Big Four Winds counts twice, as do the best waits of Thirteen Orphans, Nine Gates and Four Concealed"
            " Pungs."
        ),
    ),
    Option(
        "double_wind_fu",
        Text("Pair of a double wind"),
        Text("The fu for a pair that is both the seat's wind and the round's."),
        Choice({"4": Text("4 fu"), "2": Text("2 fu")}),
        "4",
    ),
    RENHOU,
    Option("start", Text("Starting points"), Text("What each of four players starts with."), _POINTS, 25_000),
    Option(
        "return",
        Text("Return"),
        Text("Results count from here, and first place takes the difference from the start (oka)."),
        _POINTS,
        30_000,
    ),
    Option(
        "uma",
        Text("Uma"),
        Text("In thousands: last place pays first, and third pays second."),
        _Uma({"first": Text("First place"), "second": Text("Second place")}, _THOUSANDS),
        {"first": 20, "second": 10},
    ),
    Option(
        "winners",
        Text("Winners on one discard"),
        Text("Who is paid when several win on one tile."),
        Choice(
            {
                "two": Text("Two; three abort the hand"),
                "all": Text("All, each with the honba"),
                "nearest": Text("The first in turn"),
            }
        ),
        "two",
    ),
    ABORTIVE_DRAWS,
    NAGASHI_MANGAN,
    FOUR_KONGS_LIABILITY,
    Option(
        "liability_covers",
        Text("Liability covers"),
        Text("What a liable player answers for, in a hand of several yakuman."),
        Choice({"hand": Text("The whole hand"), "yakuman": Text("That yakuman")}),
        "hand",
    ),
    Option(
        "liability_honba",
        Text("Honba with liability"),
        Text("Who pays the honba when another player discarded the winning tile."),
        Choice({"liable": Text("The liable player"), "discarder": Text("The discarder")}),
        "liable",
    ),
    Option(
        "chombo",
        Text("Chombo"),
        Text("Thousands off the offender's result. With none, the offender pays a mangan at once."),
        _THOUSANDS,
        None,
    ),
    Option("bust", Text("Below zero ends the game"), Text("Riichi then needs 1,000 points in hand."), default=True),
    Option(
        "all_last_stop",
        Text("The last dealer stops"),
        Text("In the last hand, a dealer who would stay ends the game by leading with the return or more."),
        default=True,
    ),
    Option(
        "extension",
        Text("Extension"),
        Text("While nobody has the return, play goes on for up to one more round."),
        default=True,
    ),
    Option(
        "leftover_sticks",
        Text("Sticks left at the end"),
        Text("Where riichi sticks go that nobody won."),
        Choice({"first": Text("To first place"), "lost": Text("To nobody")}),
        "first",
    ),
    Option(
        "ties",
        Text("Ties"),
        Text("How players with equal points are placed."),
        Choice({"seat_order": Text("By their first seats"), "shared": Text("They share their places")}),
        "seat_order",
    ),
    Option("rounded", Text("Whole results"), Text("Results are rounded to whole thousands."), default=True),
    Option(
        "settle_uma",
        Text("Settle up with uma"),
        Text("Once the game is over, uma and oka count in the money too, as 1,000 points for each 1 of the result."),
    ),
    Option("three_start", Text("Start for three"), Text("What each of three players starts with."), _POINTS, 35_000),
    Option("three_return", Text("Return for three"), Text("The return in a game of three."), _POINTS, 40_000),
    Option("three_uma", Text("Uma for three"), Text("In thousands: last place pays first."), _THOUSANDS, 20),
)

_TOURNAMENT = {
    "kiriage": True,
    "double_wind_fu": "2",
    "abortive_draws": False,
    "nagashi_mangan": False,
    "bust": False,
    "all_last_stop": False,
    "extension": False,
    "ties": "shared",
    "rounded": False,
}
_WESTERN = _TOURNAMENT | {
    "has_aka_dora": False,
    "renhou": True,
    "start": 30_000,
    "uma": {"first": 15, "second": 5},
    "liability_honba": "discarder",
}
_ONE_WINNER = {"winners": "nearest", "four_kongs_liability": True, "liability_covers": "yakuman"}

PRESET_NAMES = {
    "tenhou": Text("Tenhou"),
    "ema": Text("European (EMA)"),
    "wrc": Text("World Championship (WRC)"),
    "mleague": Text("M.League"),
}
PRESETS: dict[str, dict[str, object]] = {
    "tenhou": {},
    "ema": _WESTERN | {"kazoe_limit": "sanbaiman", "yakuman_add": False, "winners": "all"},
    "wrc": _WESTERN | _ONE_WINNER | {"chombo": 30, "leftover_sticks": "lost"},
    "mleague": _TOURNAMENT
    | _ONE_WINNER
    | {"kazoe_limit": "sanbaiman", "uma": {"first": 30, "second": 10}, "chombo": 20},
}
