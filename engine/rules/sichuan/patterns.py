"""Sichuan's patterns. Each value is a number of fan, and each fan doubles the payment."""

from ...scoring.patterns import Pattern
from ...text import Text

HANDS = (
    Pattern("plain", Text("Basic win", "平和"), 0, Text("Any legal win.", "任何合规的和牌。"), "123m456m789m23p55p+4p"),
    Pattern(
        "all_pungs",
        Text("All pungs", "对对和"),
        1,
        Text("Four pungs or kongs and a pair.", "四副刻子或杠加一对将。"),
        "[222m][777m]444s99s55s+5s",
    ),
    Pattern(
        "full_flush",
        Text("Full flush", "清一色"),
        2,
        Text("Every tile is of one suit.", "所有的牌同一花色。"),
        "123p345p678p99p56p+7p",
    ),
    Pattern(
        "terminal_in_each_set",
        Text("Terminals in all sets", "带幺九"),
        2,
        Text("Each set and the pair holds a 1 or a 9.", "每副牌和将牌都带一或九。"),
        "123m789m111p99p78p+9p",
    ),
    Pattern(
        "seven_pairs",
        Text("Seven pairs", "七对"),
        2,
        Text("Seven pairs and no meld.", "七个对子，没有碰或杠。"),
        "1133m5577m2244p9p+9p",
    ),
    Pattern(
        "flush_pungs",
        Text("Flush pungs", "清对"),
        3,
        Text("All pungs, in one suit.", "清一色的对对和。"),
        "[111s][444s]666s88s99s+9s",
    ),
    Pattern(
        "pungs_258",
        Text("2-5-8 pungs", "将对"),
        3,
        Text("All pungs, and every tile is a 2, 5 or 8.", "全由二、五、八组成的对对和。"),
        "[222m][555m]888s22s55s+5s",
    ),
    Pattern(
        "flush_seven_pairs",
        Text("Flush seven pairs", "清七对"),
        4,
        Text("Seven pairs in one suit.", "清一色的七对。"),
        "1122446677889m+9m",
    ),
    Pattern(
        "flush_terminals",
        Text("Flush terminals", "清幺九"),
        4,
        Text("Terminals in all sets, in one suit.", "清一色的带幺九。"),
        "[111m]123m77889m99m+9m",
    ),
    Pattern(
        "dragon_seven_pairs",
        Text("Dragon seven pairs", "龙七对"),
        4,
        Text("Seven pairs with four alike, which then are not a root.", "含四张相同牌的七对，这四张不再计根。"),
        "1111m3355m2277p8p+8p",
    ),
    Pattern(
        "flush_dragon_seven_pairs",
        Text("Flush dragon seven pairs", "清龙七对"),
        5,
        Text("Dragon seven pairs in one suit.", "清一色的龙七对。"),
        "1111335577889m+9m",
    ),
    Pattern(
        "heavenly_win",
        Text("Heavenly win", "天和"),
        5,
        Text("The dealer's dealt tiles win, with no kong made.", "庄家起手就和牌，且没有开杠。"),
        "123m456m789m23p55p+4p",
        given={"winner": "E", "facts": {"heavenly_win": True}},
    ),
    Pattern(
        "earthly_win",
        Text("Earthly win", "地和"),
        5,
        Text(
            "Another player wins on their first draw, before any pung or kong.", "闲家第一次摸牌就和，此前无人碰或杠。"
        ),
        "123m456m789m23p55p+4p",
        given={"facts": {"earthly_win": True}},
    ),
)
"""Only the highest of these counts."""

EXTRAS = (
    Pattern(
        "root",
        Text("Root", "根"),
        1,
        Text(
            "For each tile of which the winner has all four, in a kong or not.",
            "每有四张相同的牌计一根，不论是否开杠。",
        ),
        "123m333m456m77p89p+7p",
        repeats=True,
    ),
    Pattern(
        "golden_hook",
        Text("Golden hook", "金钩钓"),
        1,
        Text("Four melds are laid down, and the last tile waits for its pair.", "四副牌都已碰或杠出，单钓将牌。"),
        "[111m][444m][777s][333s]5s+5s",
    ),
    Pattern(
        "kong_bloom",
        Text("Kong bloom", "杠上花"),
        1,
        Text("Self-drawn on the replacement for one's own kong.", "开杠后补牌自摸。"),
        "(3333p)456p789p12s55s+3s",
        given={"facts": {"kong_bloom": True}},
    ),
    Pattern(
        "kong_discard",
        Text("Kong discard", "杠上炮"),
        1,
        Text("Won on the discard that follows the discarder's kong.", "和别人开杠后打出的牌。"),
        "123m456m789m23p55p+4p",
        given={"discarder": "W", "facts": {"kong_discard": True}},
    ),
    Pattern(
        "robbing_kong",
        Text("Robbing the kong", "抢杠和"),
        1,
        Text("Won on a tile being added to a pung.", "和别人正要补杠的牌。"),
        "234m567m11s456s78s+9s",
        given={"discarder": "N", "facts": {"robbing_kong": True}},
    ),
    Pattern(
        "last_tile",
        Text("Last tile", "海底捞月"),
        1,
        Text("Self-drawn on the last tile of the wall.", "自摸牌墙的最后一张牌。"),
        "123m456m789m23p55p+4p",
        given={"facts": {"last_tile": True}},
    ),
    Pattern(
        "self_draw",
        Text("Self-draw", "自摸"),
        1,
        Text(
            "A self-drawn win, only where the option self_draw is plus_fan.",
            "自摸，仅在选项 self_draw 为 plus_fan 时计番。",
        ),
        "123m456m789m23p55p+4p",
        given={"options": {"self_draw": "plus_fan"}},
    ),
)
"""These add to the highest hand."""

SHORT_LISTS = {
    "table_a": ("plain", "all_pungs", "full_flush", "flush_pungs"),
    "table_b": ("plain", "all_pungs", "full_flush", "terminal_in_each_set", "seven_pairs", "flush_pungs"),
}
