"""Jinzhou's patterns: the hands, the classes that price them, and the doubles."""

from ...scoring.patterns import Pattern
from ...text import Text

CLASS_POINTS = {1: 2, 2: 4, 3: 8, 4: 16, 5: 32}

_PLAIN = "[234m]555p789s11m67p+8p"
_CLOSED = "111m456p789s22s34m+5m"
_RED_DRAGON_CLASSES = {"options": {"classes": "red_dragon"}}

HANDS = (
    Pattern("plain", Text("Plain win", "平和"), 2, Text("Any legal win.", "任何合规的和牌。"), _PLAIN),
    Pattern(
        "single_wait",
        Text("Single wait", "夹和"),
        4,
        Text("Just one kind of tile would complete four sets and a pair.", "只听一种牌：夹、边或单吊。"),
        "[999m]123p456s77z46p+5p",
    ),
    Pattern(
        "red_dragon_pung",
        Text("Red dragon pung", "红中成横"),
        0,
        Text(
            "A winning red dragon completes a pung. It has no class in the standard table.",
            "和红中凑成刻子。默认分类中不单列。",
        ),
        "[234m]456p789s22s77z+7z",
        given=_RED_DRAGON_CLASSES,
    ),
    Pattern(
        "red_dragon_pair",
        Text("Red dragon pair", "单吊红中"),
        0,
        Text(
            "A winning red dragon completes the pair. It has no class in the standard table.",
            "和红中配成将牌。默认分类中不单列。",
        ),
        "[234m]555p789s678p7z+7z",
        given=_RED_DRAGON_CLASSES,
    ),
    Pattern(
        "all_pungs",
        Text("All pungs", "飘"),
        8,
        Text("Four pungs or kongs and a pair.", "四副刻子或杠加一对将。"),
        "[222m][999p]555s77s44m+4m",
    ),
    Pattern(
        "one_in_hand",
        Text("One in hand", "手把一"),
        16,
        Text("All pungs, with all four laid down and one tile left in hand.", "飘和，四副牌都已亮出，手里只剩一张。"),
        "[222m][999p][555s][777z]3s+3s",
    ),
    Pattern(
        "seven_pairs",
        Text("Seven pairs", "七小对"),
        32,
        Text("Seven pairs and no meld.", "七个对子，没有吃、碰或杠。"),
        "1133m5577p2244s9s+9s",
    ),
)
"""Only the one in the highest class counts."""

CLASSES = {
    number: Pattern(
        f"class_{number}",
        Text(f"Class {number}", f"{'一二三四五'[number - 1]}类和"),
        points,
        Text(
            "A hand that the table puts in this class, with the fact 'class'.", "由牌桌用情况 class 定为这一类的和牌。"
        ),
        _PLAIN,
        given={"facts": {"class": number}},
    )
    for number, points in CLASS_POINTS.items()
}

HEAVENLY = Pattern(
    "heavenly_win",
    Text("Heavenly win", "天和"),
    200,
    Text("The dealer wins on the dealt tiles. It replaces class and doubles.", "庄家起手就和牌，不再计类别和加倍。"),
    _CLOSED,
    given={"winner": "E", "facts": {"heavenly_win": True}},
)


def _double(id: str, name: Text, description: Text, example: str = _PLAIN, **given: object) -> Pattern:
    return Pattern(id, name, 2, description, example, given=given, op="multiply", in_total=False)


DOUBLES = (
    _double(
        "full_flush",
        Text("Full flush", "清一色"),
        Text(
            "One suit, red dragons allowed. Only with the option full_flush.",
            "同一花色，可带红中；仅在打开选项 full_flush 时。",
        ),
        "[111p]234p567p99p67p+8p",
        options={"full_flush": True},
    ),
    _double(
        "concealed_hand",
        Text("Closed door", "闭门"),
        Text("The winner claimed no set. Doubles every share.", "和牌者没有开门，三家都加倍。"),
        _CLOSED,
    ),
    _double(
        "closed_loser",
        Text("Loser's closed door", "输家闭门"),
        Text("A loser claimed no set. Doubles that share.", "没有开门的输家那份加倍。"),
        facts={"closed": "N"},
    ),
    _double(
        "four_closed",
        Text("Four closed", "四家清"),
        Text("Nobody claimed a set. On top of the closed doors.", "四家都没有开门，在闭门之外再加倍。"),
        _CLOSED,
        facts={"closed": "E,W,N"},
    ),
    _double(
        "kong_bloom",
        Text("Kong bloom", "杠上开花"),
        Text("Self-drawn on the replacement for one's own kong.", "开杠后补牌自摸。"),
        "[123m](5555p)789s44s67m+8m",
        facts={"kong_bloom": True},
    ),
    _double(
        "red_bloom",
        Text("Red bloom", "红中杠开花"),
        Text("A bloom after a kong of red dragons, as a further double.", "红中杠后开花，再加一倍。"),
        "[7777z]123m456p88s23s+4s",
        facts={"kong_bloom": True},
    ),
    _double(
        "kong_discard",
        Text("Kong tears", "杠上流泪"),
        Text("Won on the discard that follows the discarder's kong.", "和别人开杠后紧接着打出的牌。"),
        discarder="W",
        facts={"kong_discard": True},
    ),
    _double(
        "red_tears",
        Text("Red tears", "红中杠流泪"),
        Text("Tears after a kong of red dragons, as a further double.", "红中杠后流泪，再加一倍。"),
        discarder="W",
        facts={"kong_discard": True, "red_kong": True},
    ),
    _double(
        "robbing_kong",
        Text("Robbing the kong", "抢杠"),
        Text("Won on a tile being added to a pung.", "和别人正要加杠的牌。"),
        discarder="N",
        facts={"robbing_kong": True},
    ),
    _double(
        "last_tile",
        Text("Sea moon", "海底捞月"),
        Text("Self-drawn on one's tile of the share-out.", "分张时自摸。"),
        facts={"last_tile": True},
    ),
    _double(
        "self_draw",
        Text("Self-draw", "自摸"),
        Text("The winning tile came from the wall. Doubles every share.", "和的牌来自牌墙，三家都加倍。"),
    ),
    _double(
        "discard",
        Text("Discard", "点炮"),
        Text("The winning tile was discarded or robbed. Doubles that player's share.", "点炮或被抢杠的一家那份加倍。"),
        discarder="W",
    ),
    _double(
        "dealer",
        Text("Dealer", "庄家"),
        Text("Doubles each share that the dealer pays or receives.", "庄家付出或收进的每一份都加倍。"),
    ),
)
