"""Changchun's house options."""

from ...options.settings import Option
from ...options.values import Choice, Number
from ...text import Text

LAST_TABLE = 100

_TWO_OR_FOUR = Choice({"2": Text("×2", "×2"), "4": Text("×4", "×4")})

OPTIONS = (
    Option(
        "must_open",
        Text("Must open", "必须开门"),
        Text(
            "A win needs a claimed set. When off, a hand that never opened wins, and doubles.",
            "必须吃、碰或明杠过才能和。关闭后，不开门也能和，并按站立加倍。",
        ),
        default=True,
    ),
    Option(
        "seven_pairs",
        Text("Seven pairs", "七对"),
        Text("Seven pairs wins: ×8, or ×16 with four alike.", "七对可以和：×8，豪华七对 ×16。"),
    ),
    Option("all_pungs", Text("All pungs", "飘"), Text("What all pungs is worth.", "飘的倍数。"), _TWO_OR_FOUR, "2"),
    Option(
        "matching_treasure",
        Text("Matching treasure", "对宝"),
        Text("What it is worth when the treasure is a winning tile.", "对宝的倍数。"),
        _TWO_OR_FOUR,
        "2",
    ),
    Option(
        "discarder_pays_all",
        Text("Discarder pays for all", "点炮包三家"),
        Text("When the discarder pays all three shares.", "点炮者在什么情况下替三家付分。"),
        Choice(
            {
                "always": Text("Always", "总是包"),
                "undeclared": Text("Only if they had not declared", "只有黑炮才包"),
            }
        ),
        "always",
    ),
    Option(
        "dragon_pair_is_pung",
        Text("Dragon pair serves as the pung", "中发白作将顶叉"),
        Text("A hand with a pair of dragons needs no pung.", "中、发、白作将时可以没有刻子。"),
    ),
    Option(
        "wait_double",
        Text("Wait double", "夹、边、单吊"),
        Text("When a closed, edge or pair wait doubles.", "夹、边、单吊在什么情况下加倍。"),
        Choice(
            {
                "any_split": Text("If any split shows it", "能摆成就算"),
                "only_wait": Text("Only if just one tile could win", "只和一张才算"),
            }
        ),
        "any_split",
    ),
    Option(
        "name_the_win",
        Text("Name the win", "报番"),
        Text("A pattern counts only if it was named when declaring ready.", "报听时报了的番才算。"),
        default=True,
    ),
    Option(
        "ready_delay",
        Text("Win only from the next turn", "报听后隔巡才能和"),
        Text("A player who declares cannot win before their own next turn.", "报听后，再次轮到自己之前不能和。"),
        default=True,
    ),
    Option(
        "base",
        Text("Base", "底分"),
        Text("Every payment is a multiple of this.", "所有得失分都是它的倍数。"),
        Number(0.01, whole=False),
        1,
    ),
    Option(
        "table",
        Text("Table number", "桌号"),
        Text(
            "Tables 1 to 9 play at ×1, 10 to 19 at ×2 and so on; table 100 at ×20.",
            "1 至 9 桌 ×1，10 至 19 桌 ×2，依此类推；100 桌 ×20。",
        ),
        Number(1, LAST_TABLE),
        1,
    ),
    Option(
        "big_eggs",
        Text("Big eggs", "大蛋"),
        Text("The kongs that are worth more.", "哪些杠加倍计分。"),
        Choice(
            {
                "eight_characters": Text(
                    "1 and 2 dots and 1 bamboo ×2, 8 characters ×8", "幺鸡、一筒、二筒 ×2，八万 ×8"
                ),
                "dragons": Text("1 dots, 1 bamboo and the dragons ×2", "幺鸡、一筒、中、发、白 ×2"),
            }
        ),
        "eight_characters",
    ),
    Option(
        "dealer_doubles_eggs",
        Text("Dealer doubles eggs", "庄家蛋分加倍"),
        Text("An egg payment to or from the dealer is doubled.", "庄家收或付的蛋分加倍。"),
        default=True,
    ),
    Option(
        "special_eggs",
        Text("Special eggs", "风蛋、喜蛋、幺蛋、九蛋"),
        Text(
            "Three different winds, dragons, 1s or 9s may be laid down as a set.",
            "三种不同的风牌、中发白、幺或九可以下蛋，算一副牌。",
        ),
        default=True,
    ),
    Option(
        "flying_chick",
        Text("Flying chick", "小鸡飞蛋"),
        Text("1 bamboo may replace a tile of any special egg, or be added to one.", "幺鸡可以代替或补进任何特殊的蛋。"),
    ),
    Option(
        "eggs_on_draw",
        Text("Eggs in a drawn hand", "荒庄时的蛋"),
        Text("Whether eggs are paid for when nobody wins.", "没有人和牌时，蛋是否计分。"),
        Choice({"void": Text("Void", "作废"), "paid": Text("Paid", "照算")}),
        "void",
    ),
    Option(
        "dead_wall",
        Text("Dead wall", "留牌"),
        Text(
            "Tiles that are never drawn: none, or 14 to leave seven stacks.", "留着不摸的张数：不留，或留七墩 14 张。"
        ),
        Number(0, 14),
        0,
    ),
)
