"""Sichuan's patterns. Each value is a number of fan, and each fan doubles the payment."""

from ...options.settings import option_set_to
from ...scoring.patterns import Pattern
from ...text import Text

HANDS = (
    Pattern("plain", Text("Basic win"), 0, Text("Any legal win."), "123m456m789m23p55p+4p"),
    Pattern("all_pungs", Text("All pungs"), 1, Text("Four pungs or kongs and a pair."), "[222m][777m]444s99s55s+5s"),
    Pattern("full_flush", Text("Full flush"), 2, Text("Every tile is of one suit."), "123p345p678p99p56p+7p"),
    Pattern(
        "terminal_in_each_set",
        Text("Terminals in all sets"),
        2,
        Text("Each set and the pair holds a 1 or a 9."),
        "123m789m111p99p78p+9p",
    ),
    Pattern(
        "seven_pairs",
        Text("Seven pairs"),
        2,
        Text("Seven pairs and no meld.", context="sichuan"),
        "1133m5577m2244p9p+9p",
    ),
    Pattern("flush_pungs", Text("Flush pungs"), 3, Text("All pungs, in one suit."), "[111s][444s]666s88s99s+9s"),
    Pattern(
        "pungs_258",
        Text("2-5-8 pungs"),
        3,
        Text("All pungs, and every tile is a 2, 5 or 8."),
        "[222m][555m]888s22s55s+5s",
    ),
    Pattern("flush_seven_pairs", Text("Flush seven pairs"), 4, Text("Seven pairs in one suit."), "1122446677889m+9m"),
    Pattern(
        "flush_terminals",
        Text("Flush terminals"),
        4,
        Text("Terminals in all sets, in one suit."),
        "[111m]123m77889m99m+9m",
    ),
    Pattern(
        "dragon_seven_pairs",
        Text("Dragon seven pairs"),
        4,
        Text("Seven pairs with four alike, which then are not a root."),
        "1111m3355m2277p8p+8p",
    ),
    Pattern(
        "flush_dragon_seven_pairs",
        Text("Flush dragon seven pairs"),
        5,
        Text("Dragon seven pairs in one suit."),
        "1111335577889m+9m",
    ),
    Pattern(
        "heavenly_win",
        Text("Heavenly win"),
        5,
        Text("The dealer's dealt tiles win, with no kong made."),
        "123m456m789m23p55p+4p",
        given={"winner": "E", "facts": {"heavenly_win": True}},
    ),
    Pattern(
        "earthly_win",
        Text("Earthly win"),
        5,
        Text("Another player wins on their first draw, before any pung or kong."),
        "123m456m789m23p55p+4p",
        given={"facts": {"earthly_win": True}},
    ),
)
"""Only the highest of these counts."""

EXTRAS = (
    Pattern(
        "root",
        Text("Root"),
        1,
        Text("For each tile of which the winner has all four, in a kong or not."),
        "123m333m456m77p89p+7p",
        repeats=True,
    ),
    Pattern(
        "golden_hook",
        Text("Golden hook"),
        1,
        Text("Four melds are laid down, and the last tile waits for its pair."),
        "[111m][444m][777s][333s]5s+5s",
    ),
    Pattern(
        "kong_bloom",
        Text("Kong bloom", context="sichuan"),
        1,
        Text("Self-drawn on the replacement for one's own kong."),
        "(3333p)456p789p12s55s+3s",
        given={"facts": {"kong_bloom": True}},
    ),
    Pattern(
        "kong_discard",
        Text("Kong discard"),
        1,
        Text("Won on the discard that follows the discarder's kong."),
        "123m456m789m23p55p+4p",
        given={"discarder": "W", "facts": {"kong_discard": True}},
    ),
    Pattern(
        "robbing_kong",
        Text("Robbing the kong"),
        1,
        Text("Won on a tile being added to a pung."),
        "234m567m11s456s78s+9s",
        given={"discarder": "N", "facts": {"robbing_kong": True}},
    ),
    Pattern(
        "last_tile",
        Text("Last tile"),
        1,
        Text("Self-drawn on the last tile of the wall."),
        "123m456m789m23p55p+4p",
        given={"facts": {"last_tile": True}},
    ),
    Pattern(
        "self_draw",
        Text("Self-draw"),
        1,
        Text("A self-drawn win. Only with {option}.").format(
            option=option_set_to("self_draw", Text("Self-draw bonus"), "plus_fan", Text("One fan"))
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
