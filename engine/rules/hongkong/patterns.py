"""Hong Kong's patterns, valued in faan, and its tables of points."""

from ...scoring.patterns import Pattern, PointTable
from ...text import Text

HAND = (
    Pattern(
        "all_chows",
        Text("All Chows", "平和"),
        1,
        Text("Four chows and any pair.", "四副顺子，将牌不限。"),
        "123m456p234s78s55p+9s",
    ),
    Pattern(
        "all_pungs",
        Text("All Pungs", "对对和"),
        3,
        Text("Four pungs or kongs and a pair.", "四副刻子或杠加一对将。"),
        "[222m]444p666s88s99m+8s",
    ),
    Pattern(
        "half_flush",
        Text("Mixed One Suit", "混一色"),
        3,
        Text("One suit and honours.", "一门花色加字牌。"),
        "[333z]234p567p99p88p+8p",
    ),
    Pattern(
        "full_flush",
        Text("Pure One Suit", "清一色"),
        7,
        Text("One suit, and no honours.", "只有一门花色，没有字牌。"),
        "[123s]345s678s999s5s+5s",
    ),
    Pattern(
        "mixed_terminals",
        Text("Mixed Orphans", "混幺九"),
        1,
        Text(
            "All Pungs of ones or nines and honours; it adds to All Pungs.", "由幺九牌和字牌组成的对对和；另计对对和。"
        ),
        "[111m][999p]111s333z9s+9s",
    ),
    Pattern(
        "little_three_dragons",
        Text("Small Dragons", "小三元"),
        3,
        Text("Two dragon pungs and a pair of the third; the pungs score too.", "两副箭刻加第三种箭牌作将；另计箭刻。"),
        "[555z][666z]123m456p7z+7z",
    ),
    Pattern(
        "big_three_dragons",
        Text("Great Dragons", "大三元"),
        5,
        Text("Pungs of all three dragons; the pungs score too.", "中、发、白三副刻子；另计箭刻。"),
        "[555z][666z]777z123m9p+9p",
    ),
    Pattern(
        "little_four_winds",
        Text("Small Winds", "小四喜"),
        6,
        Text("Three wind pungs and a pair of the fourth.", "三副风刻加第四种风牌作将。"),
        "[111z][222z]333z456m4z+4z",
    ),
    Pattern(
        "seven_pairs",
        Text("Seven Pairs", "七对"),
        4,
        Text(
            "With its option: seven different pairs. It adds to a one-suit hand or to All Honours.",
            "需打开选项：七个不同的对子。可另计混一色、清一色或字一色。",
        ),
        "1199m2244p55s336z+6z",
        given={"options": {"seven_pairs": True}},
    ),
    Pattern(
        "dragon_pung",
        Text("Dragon Pung", "箭刻"),
        1,
        Text("Each pung of dragons.", "每副中、发或白的刻子。"),
        "123m456p[777z]99s78s+9s",
        repeats=True,
    ),
    Pattern(
        "seat_wind",
        Text("Seat Wind", "门风刻"),
        1,
        Text("A pung of the winner's own wind.", "与和牌者门风相同的风刻。"),
        "123m456p[222z]99s78s+9s",
    ),
    Pattern(
        "round_wind",
        Text("Round Wind", "圈风刻"),
        1,
        Text(
            "A pung of the round's wind; one pung may be the seat wind too.", "与圈风相同的风刻；同一副可兼计门风刻。"
        ),
        "123m456p[111z]99s78s+9s",
    ),
)

BONUS = (
    Pattern(
        "no_bonus_tiles",
        Text("No Bonus Tiles", "无花"),
        1,
        Text("The winner has no flower or season.", "和牌者没有花牌。"),
        "[123m]456p234s78s55p+9s",
    ),
    Pattern(
        "own_flower",
        Text("Own Flower", "正花"),
        1,
        Text(
            "The flower of the winner's seat: 1f for East, to 4f for North.", "与门风对应的花：东家 1f，依次到北家 4f。"
        ),
        "123m456p234s78s55p2f+9s",
    ),
    Pattern(
        "own_season",
        Text("Own Season", "正季"),
        1,
        Text(
            "The season of the winner's seat: 5f for East, to 8f for North.",
            "与门风对应的季节：东家 5f，依次到北家 8f。",
        ),
        "123m456p234s78s55p6f+9s",
    ),
    Pattern(
        "all_flowers",
        Text("All Flowers", "一台花（梅兰菊竹）"),
        2,
        Text("All four flowers, in place of Own Flower.", "梅、兰、菊、竹齐全；不再计正花。"),
        "123m456p234s78s55p1234f+9s",
    ),
    Pattern(
        "all_seasons",
        Text("All Seasons", "一台花（春夏秋冬）"),
        2,
        Text("All four seasons, in place of Own Season.", "春、夏、秋、冬齐全；不再计正季。"),
        "123m456p234s78s55p5678f+9s",
    ),
)

WAYS_OF_WINNING = (
    Pattern(
        "self_draw",
        Text("Self-Pick", "自摸"),
        1,
        Text("The winning tile came from the wall.", "和的那张牌是自己摸到的。"),
        "123m456p234s78s55p1f+9s",
        given={"self_draw": True},
    ),
    Pattern(
        "concealed_hand",
        Text("Concealed", "门前清"),
        1,
        Text(
            "No claimed set. Not with a hand that is concealed by nature.", "没有吃、碰或明杠。必然门清的牌型不另计。"
        ),
        "123m456p234s78s55p+9s",
    ),
    Pattern(
        "robbing_kong",
        Text("Robbing a Kong", "抢杠和"),
        1,
        Text("Won on a tile being added to another player's pung.", "和别人正要加杠的那张牌。"),
        "[123m]456p789s13s55m+2s",
        given={"facts": {"robbing_kong": True}},
    ),
    Pattern(
        "last_tile",
        Text("Last Tile", "海底捞月"),
        1,
        Text(
            "Won on the last tile that can be drawn, or the discard after it.", "和最后一张可摸的牌，或其后打出的牌。"
        ),
        "123m456p234s78s55p+9s",
        given={"facts": {"last_tile": True}},
    ),
    Pattern(
        "kong_bloom",
        Text("Replacement Win", "杠上开花"),
        1,
        Text("Won on the replacement for a kong or a bonus tile.", "和开杠或补花时补到的牌。"),
        "(2222m)345p678s34s77p+5s",
        given={"facts": {"kong_bloom": True}},
    ),
    Pattern(
        "double_kong",
        Text("Double Kong", "杠上杠"),
        8,
        Text(
            "A kong's replacement made a second kong, whose replacement won; in place of Replacement Win.",
            "杠后补牌再开杠，再补的牌成和；不再计杠上开花。",
        ),
        "(2222m)[5555p]678s345s7p+7p",
        given={"facts": {"double_kong": True}},
    ),
)
"""These add to a limit hand as well."""

LIMITS = (
    Pattern(
        "all_honours",
        Text("All Honours", "字一色"),
        10,
        Text("Limit hand: winds and dragons only.", "例牌：全是字牌。"),
        "[111z][333z]444z555z6z1f+6z",
    ),
    Pattern(
        "four_concealed_pungs",
        Text("Concealed Pungs", "坎坎和"),
        10,
        Text(
            "Limit hand: four pungs, none claimed; a winning discard may complete only the pair.",
            "例牌：四副暗刻；点炮只能和将牌。",
        ),
        "222m444p666s888s9m+9m",
    ),
    Pattern(
        "all_terminals",
        Text("All Terminals", "清幺九"),
        10,
        Text("Limit hand: pungs and a pair of ones and nines only.", "例牌：全是一和九的刻子与将牌。"),
        "[111m][999p]111s999m9s+9s",
    ),
    Pattern(
        "nine_gates",
        Text("Nine Gates", "九子连环"),
        10,
        Text(
            "Limit hand: 1112345678999 of one suit and one more of it, nothing laid down.",
            "例牌：门清，同花色的 1112345678999 再加该花色任一张。",
        ),
        "1112345678999p1f+5p",
    ),
    Pattern(
        "big_four_winds",
        Text("Great Winds", "大四喜"),
        13,
        Text("Limit hand: pungs of all four winds.", "例牌：东、南、西、北四副刻子。"),
        "[111z][222z]333z444z5m+5m",
    ),
    Pattern(
        "four_kongs",
        Text("Four Kongs", "十八罗汉"),
        13,
        Text("Limit hand: four kongs of any kind.", "例牌：四个杠，明暗不限。"),
        "[1111m][4444p](7777s)[9999s]5m+5m",
    ),
    Pattern(
        "thirteen_orphans",
        Text("Thirteen Orphans", "十三幺"),
        13,
        Text(
            "Limit hand: every one, nine and honour, and a second of one of them.",
            "例牌：十三种幺九牌和字牌各一张，再加其中任一张。",
        ),
        "19m19p19s1234567z+1m",
    ),
    Pattern(
        "heavenly_win",
        Text("Heavenly Hand", "天和"),
        13,
        Text("Limit hand: East wins on the tiles as dealt.", "例牌：庄家起手就和牌。"),
        "123m456p234s78s55p+9s",
        given={"facts": {"heavenly_win": True}, "winner": "E"},
    ),
    Pattern(
        "earthly_win",
        Text("Earthly Hand", "地和"),
        13,
        Text("Limit hand: won on East's first discard.", "例牌：和庄家打出的第一张牌。"),
        "123m456p234s78s55p+9s",
        given={"facts": {"earthly_win": True}, "discarder": "E"},
    ),
)
"""The highest of these may be scored in place of all the faan for the hand and its bonus tiles."""

FLOWER_WINS = (
    Pattern(
        "seven_bonus_tiles",
        Text("Seven Bonus Tiles", "七只花"),
        3,
        Text(
            "With flower_wins: seven flowers and seasons win at once, as a Self-Pick.",
            "需打开 flower_wins：七张花牌即可和牌，按自摸付分。",
        ),
        "135m2479p258s126z1234567f",
        given={"options": {"flower_wins": True}},
    ),
    Pattern(
        "eight_bonus_tiles",
        Text("Eight Bonus Tiles", "八仙过海"),
        13,
        Text(
            "With flower_wins: all eight flowers and seasons win at once, as a Self-Pick.",
            "需打开 flower_wins：八张花牌齐全即可和牌，按自摸付分。",
        ),
        "135m2479p258s126z12345678f",
        given={"options": {"flower_wins": True}},
    ),
)
"""These win whatever the other tiles are, and nothing adds to them."""

DEALER = Pattern(
    "dealer",
    Text("Dealer doubles", "庄家加倍"),
    2,
    Text("With dealer_doubles: a payment to or from East is doubled.", "需打开 dealer_doubles：庄家收付的分都加倍。"),
    "123m456p234s78s55p+9s",
    given={"options": {"dealer_doubles": True}},
    op="multiply",
    in_total=False,
)

PATTERNS = (*HAND, *BONUS, *WAYS_OF_WINNING, *LIMITS, *FLOWER_WINS, DEALER)

POINT_TABLES = (
    PointTable(
        "half_spicy",
        Text("Half spicy", "半辣上"),
        dict(enumerate([1, 2, 4, 8, 16, 24, 32, 48, 64, 96, 128, 192, 256, 384])),
    ),
    PointTable("full_spicy", Text("Full spicy", "辣辣上"), {faan: 2**faan for faan in range(14)}),
    PointTable("banded", Text("Banded", "分段计分"), {0: 1, 1: 2, 2: 4, 3: 8, 4: 16, 7: 32, 10: 64}),
)
