"""Jinzhou's house options."""

from ...options.settings import Option
from ...options.values import Choice, Number
from ...text import Text
from .classes import ClassTable

OPTIONS = (
    Option(
        "classes",
        Text("Classes", "和牌分类"),
        Text(
            "Which hand is in which class. Name a table, or give your own like all_pungs:4,one_in_hand:5.",
            "哪种牌算哪一类。可选现成的表，也可自定，例如 all_pungs:4,one_in_hand:5。",
        ),
        ClassTable(
            {
                "standard": Text(
                    "Plain, single wait, all pungs, one in hand, seven pairs", "平和、夹和、飘、手把一、七小对"
                ),
                "red_dragon": Text(
                    "Plain, single wait, red dragon pair, all pungs, seven pairs", "平和、夹和、单吊红中、飘、七小对"
                ),
            }
        ),
        "standard",
    ),
    Option(
        "three_suits",
        Text("Three suits", "三门齐"),
        Text("A win needs all three suits.", "和牌必须三门齐全。"),
        default=True,
    ),
    Option(
        "needs_terminal",
        Text("Needs a terminal", "必须有幺九"),
        Text("A win needs a 1, a 9 or a red dragon.", "和牌必须有一、九或红中。"),
        default=True,
    ),
    Option(
        "needs_pung",
        Text("Needs a pung", "必须有横"),
        Text("A win needs a pung or a kong, unless it is seven pairs.", "除七小对外，和牌必须有刻子或杠。"),
        default=True,
    ),
    Option(
        "tiles",
        Text("Tiles", "用牌"),
        Text("With 136 tiles, any wind or dragon serves as the terminal.", "用 136 张牌时，任何字牌都可以顶幺九。"),
        Choice(
            {
                "112": Text("112: the suits and red dragons", "112 张：三门加红中"),
                "136": Text("136: all winds and dragons too", "136 张：带全部字牌"),
            }
        ),
        "112",
    ),
    Option("seven_pairs", Text("Seven pairs", "七小对"), Text("Seven pairs wins.", "七小对可以和。"), default=True),
    Option(
        "closed_door",
        Text("Closed door", "闭门"),
        Text("Whose closed door doubles.", "谁闭门要加倍。"),
        Choice(
            {
                "all": Text("Winner and losers", "赢家和输家"),
                "winner": Text("Winner only", "只算赢家"),
                "losers": Text("Losers only", "只算输家"),
            }
        ),
        "all",
    ),
    Option(
        "discard_double",
        Text("Discard double", "点炮加倍"),
        Text("Which shares a discard doubles.", "点炮时哪几份加倍。"),
        Choice({"discarder": Text("The discarder's share", "点炮者那份"), "all": Text("Every share", "三份都加倍")}),
        "discarder",
    ),
    Option(
        "red_pair_is_pung",
        Text("Red pair serves as the pung", "红中作将顶横"),
        Text("A hand with a pair of red dragons needs no pung.", "红中作将时可以没有刻子。"),
        default=True,
    ),
    Option(
        "full_flush",
        Text("Full flush", "清一色"),
        Text("One suit, with or without red dragons, wins and doubles.", "同一花色（可带红中）可以和，并且加倍。"),
    ),
    Option(
        "follow_dealer",
        Text("Following the dealer", "跟庄"),
        Text(
            "The dealer pays when all three others repeat the dealer's opening discards.",
            "开局三家都跟着庄家打同一张牌时，庄家付分。",
        ),
        default=True,
    ),
    Option(
        "cap",
        Text("Cap", "封顶"),
        Text(
            "The most that one share can be, before a discarder adds them up.", "每一份最多多少分；点炮者再把三份相加。"
        ),
        Number(1),
        None,
    ),
)
