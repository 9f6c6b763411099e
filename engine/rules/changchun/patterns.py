"""Changchun's doubles. They all multiply."""

from ...scoring.patterns import Pattern
from ...text import Text

_PLAIN = "[234m]555p789s11z67p+8p"


def _double(
    id: str, name: Text, description: Text, example: str, value: int = 2, in_total: bool = True, **given: object
) -> Pattern:
    return Pattern(id, name, value, description, example, given=given, op="multiply", in_total=in_total)


HAND_DOUBLES = (
    _double(
        "plain",
        Text("Plain win", "平和"),
        Text("A win with no double of the hand itself.", "牌型本身没有任何加番的和牌。"),
        _PLAIN,
        value=1,
    ),
    _double(
        "closed_wait",
        Text("Closed wait", "夹"),
        Text("The winning tile is the middle of a chow.", "和的是顺子中间的那张牌。"),
        "[777z]123m456p99s46s+5s",
    ),
    _double(
        "edge_wait",
        Text("Edge wait", "边"),
        Text("The winning tile is the 3 of 123 or the 7 of 789.", "和一二三的三，或七八九的七。"),
        "[888p]345m678s55z12m+3m",
    ),
    _double(
        "pair_wait",
        Text("Pair wait", "单吊"),
        Text("The winning tile completes the pair.", "和的那张牌配成将牌，也叫顶。"),
        "[123s]444m678p789m3z+3z",
    ),
    _double(
        "all_pungs",
        Text("All pungs", "飘"),
        Text("Four pungs, kongs or eggs and a pair.", "四副刻子、杠或蛋加一对将，没有顺子。"),
        "[222m][999p]555s77s44z+4z",
    ),
    _double(
        "full_flush",
        Text("Full flush", "清一色"),
        Text("One suit and no honours.", "全是同一花色，没有字牌。"),
        "[111p]234p567p99p67p+8p",
    ),
    _double(
        "treasure",
        Text("Treasure drawn", "摸宝"),
        Text(
            "The winner drew a copy of the treasure, which stands for a winning tile.", "摸到宝牌，当作所听的牌和牌。"
        ),
        "[777z]123m456p99s46s+2p",
        facts={"treasure": "drawn"},
    ),
    _double(
        "matching_treasure",
        Text("Matching treasure", "对宝"),
        Text("The winner looked at the treasure, and it was a winning tile.", "看宝时，宝牌正是所听的牌。"),
        "[777z]123m456p99s46s+5s",
        facts={"treasure": "matched"},
    ),
    _double(
        "concealed_hand",
        Text("Standing hand", "站立"),
        Text("No set was claimed. Only with the option must_open off.", "没有开门就和牌，仅在关闭选项 must_open 时。"),
        "234m555p789s11z67p+8p",
        options={"must_open": False},
    ),
    _double(
        "seven_pairs",
        Text("Seven pairs", "七对"),
        Text("Seven pairs. Only with the option seven_pairs.", "七个对子，仅在打开选项 seven_pairs 时。"),
        "1133m5577p2244s9s+9s",
        value=8,
        options={"seven_pairs": True},
    ),
    _double(
        "dragon_seven_pairs",
        Text("Luxury seven pairs", "豪华七对"),
        Text("Seven pairs with four alike, in place of seven pairs.", "含四张相同牌的七对，不再另计七对。"),
        "1111m5577p2244s9s+9s",
        value=16,
        options={"seven_pairs": True},
    ),
)
"""Their product is the total, H."""

SHARE_DOUBLES = (
    _double(
        "self_draw",
        Text("Self-draw", "自摸"),
        Text("The winning tile came from the wall. Doubles every share.", "和的牌来自牌墙，三家都加倍。"),
        _PLAIN,
        in_total=False,
    ),
    _double(
        "discard",
        Text("Discard", "点炮"),
        Text("The winning tile was discarded or robbed. Doubles that player's share.", "点炮或被抢杠的一家那份加倍。"),
        _PLAIN,
        in_total=False,
        discarder="W",
    ),
    _double(
        "dealer",
        Text("Dealer", "坐庄"),
        Text("Doubles each share that the dealer pays or receives.", "庄家付出或收进的每一份都加倍。"),
        _PLAIN,
        in_total=False,
    ),
)

NAMED_AS = {
    "closed_wait": "wait",
    "edge_wait": "wait",
    "pair_wait": "wait",
    "all_pungs": "all_pungs",
    "full_flush": "full_flush",
    "seven_pairs": "seven_pairs",
    "dragon_seven_pairs": "seven_pairs",
}
"""The patterns that count only if they were declared, each with the word that declares it."""
