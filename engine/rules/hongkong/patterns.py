"""Hong Kong's patterns, valued in faan, and its tables of points."""

from ...options.settings import option_set_to
from ...scoring.patterns import Pattern, PointTable
from ...text import Text
from ...tiles.tile import FLOWERS

HAND = (
    Pattern("all_chows", Text("All Chows"), 1, Text("Four chows and any pair."), "123m456p234s78s55p+9s"),
    Pattern("all_pungs", Text("All Pungs"), 3, Text("Four pungs or kongs and a pair."), "[222m]444p666s88s99m+8s"),
    Pattern("half_flush", Text("Mixed One Suit"), 3, Text("One suit and honours."), "[333z]234p567p99p88p+8p"),
    Pattern("full_flush", Text("Pure One Suit"), 7, Text("One suit, and no honours."), "[123s]345s678s999s5s+5s"),
    Pattern(
        "mixed_terminals",
        Text("Mixed Orphans"),
        1,
        Text("All Pungs of ones or nines and honours; it adds to All Pungs."),
        "[111m][999p]111s333z9s+9s",
    ),
    Pattern(
        "little_three_dragons",
        Text("Small Dragons"),
        3,
        Text("Two dragon pungs and a pair of the third; the pungs score too."),
        "[555z][666z]123m456p7z+7z",
    ),
    Pattern(
        "big_three_dragons",
        Text("Great Dragons"),
        5,
        Text("Pungs of all three dragons; the pungs score too."),
        "[555z][666z]777z123m9p+9p",
    ),
    Pattern(
        "little_four_winds",
        Text("Small Winds"),
        6,
        Text("Three wind pungs and a pair of the fourth."),
        "[111z][222z]333z456m4z+4z",
    ),
    Pattern(
        "seven_pairs",
        Text("Seven Pairs"),
        4,
        Text("With its option: seven different pairs. It adds to a one-suit hand or to All Honours."),
        "1199m2244p55s336z+6z",
        given={"options": {"seven_pairs": True}},
    ),
    Pattern(
        "dragon_pung",
        Text("Dragon Pung"),
        1,
        Text("Each pung of dragons."),
        "123m456p[777z]99s78s+9s",
        repeats=True,
    ),
    Pattern("seat_wind", Text("Seat Wind"), 1, Text("A pung of the winner's own wind."), "123m456p[222z]99s78s+9s"),
    Pattern(
        "round_wind",
        Text("Round Wind"),
        1,
        Text("A pung of the round's wind; one pung may be the seat wind too."),
        "123m456p[111z]99s78s+9s",
    ),
)

BONUS = (
    Pattern(
        "no_bonus_tiles",
        Text("No Bonus Tiles"),
        1,
        Text("The winner has no flower or season."),
        "[123m]456p234s78s55p+9s",
    ),
    Pattern(
        "own_flower",
        Text("Own Flower"),
        1,
        Text("The flower of the winner's seat: {first} for East, to {last} for North.").format(
            first=FLOWERS[0], last=FLOWERS[3]
        ),
        "123m456p234s78s55p2f+9s",
    ),
    Pattern(
        "own_season",
        Text("Own Season"),
        1,
        Text("The season of the winner's seat: {first} for East, to {last} for North.").format(
            first=FLOWERS[4], last=FLOWERS[7]
        ),
        "123m456p234s78s55p6f+9s",
    ),
    Pattern(
        "all_flowers",
        Text("All Flowers"),
        2,
        Text("All four flowers, in place of Own Flower."),
        "123m456p234s78s55p1234f+9s",
    ),
    Pattern(
        "all_seasons",
        Text("All Seasons"),
        2,
        Text("All four seasons, in place of Own Season."),
        "123m456p234s78s55p5678f+9s",
    ),
)

WAYS_OF_WINNING = (
    Pattern(
        "self_draw",
        Text("Self-Pick"),
        1,
        Text("The winning tile came from the wall."),
        "123m456p234s78s55p1f+9s",
        given={"self_draw": True},
    ),
    Pattern(
        "concealed_hand",
        Text("Concealed", context="hongkong"),
        1,
        Text("No claimed set. Not with a hand that is concealed by nature."),
        "123m456p234s78s55p+9s",
    ),
    Pattern(
        "robbing_kong",
        Text("Robbing a Kong"),
        1,
        Text("Won on a tile being added to another player's pung."),
        "[123m]456p789s13s55m+2s",
        given={"facts": {"robbing_kong": True}},
    ),
    Pattern(
        "last_tile",
        Text("Last Tile"),
        1,
        Text("Won on the last tile that can be drawn, or the discard after it."),
        "123m456p234s78s55p+9s",
        given={"facts": {"last_tile": True}},
    ),
    Pattern(
        "kong_bloom",
        Text("Replacement Win"),
        1,
        Text("Won on the replacement for a kong or a bonus tile."),
        "(2222m)345p678s34s77p+5s",
        given={"facts": {"kong_bloom": True}},
    ),
    Pattern(
        "double_kong",
        Text("Double Kong"),
        8,
        Text("A kong's replacement made a second kong, whose replacement won; in place of Replacement Win."),
        "(2222m)[5555p]678s345s7p+7p",
        given={"facts": {"double_kong": True}},
    ),
)
"""These add to a limit hand as well."""

LIMITS = (
    Pattern(
        "all_honours",
        Text("All Honours"),
        10,
        Text("Limit hand: winds and dragons only."),
        "[111z][333z]444z555z6z1f+6z",
    ),
    Pattern(
        "four_concealed_pungs",
        Text("Concealed Pungs"),
        10,
        Text("Limit hand: four pungs, none claimed; a winning discard may complete only the pair."),
        "222m444p666s888s9m+9m",
    ),
    Pattern(
        "all_terminals",
        Text("All Terminals"),
        10,
        Text("Limit hand: pungs and a pair of ones and nines only."),
        "[111m][999p]111s999m9s+9s",
    ),
    Pattern(
        "nine_gates",
        Text("Nine Gates"),
        10,
        Text("Limit hand: 1112345678999 of one suit and one more of it, nothing laid down."),
        "1112345678999p1f+5p",
    ),
    Pattern(
        "big_four_winds",
        Text("Great Winds"),
        13,
        Text("Limit hand: pungs of all four winds."),
        "[111z][222z]333z444z5m+5m",
    ),
    Pattern(
        "four_kongs",
        Text("Four Kongs"),
        13,
        Text("Limit hand: four kongs of any kind."),
        "[1111m][4444p](7777s)[9999s]5m+5m",
    ),
    Pattern(
        "thirteen_orphans",
        Text("Thirteen Orphans"),
        13,
        Text("Limit hand: every one, nine and honour, and a second of one of them."),
        "19m19p19s1234567z+1m",
    ),
    Pattern(
        "heavenly_win",
        Text("Heavenly Hand"),
        13,
        Text("Limit hand: East wins on the tiles as dealt."),
        "123m456p234s78s55p+9s",
        given={"facts": {"heavenly_win": True}, "winner": "E"},
    ),
    Pattern(
        "earthly_win",
        Text("Earthly Hand"),
        13,
        Text("Limit hand: won on East's first discard."),
        "123m456p234s78s55p+9s",
        given={"facts": {"earthly_win": True}, "discarder": "E"},
    ),
)
"""The highest of these may be scored in place of all the faan for the hand and its bonus tiles."""

FLOWER_WINS = (
    Pattern(
        "seven_bonus_tiles",
        Text("Seven Bonus Tiles"),
        3,
        Text("With {option}, seven flowers and seasons win at once, as a Self-Pick.").format(
            option=option_set_to("flower_wins", Text("Flower wins"))
        ),
        "135m2479p258s126z1234567f",
        given={"options": {"flower_wins": True}},
    ),
    Pattern(
        "eight_bonus_tiles",
        Text("Eight Bonus Tiles"),
        13,
        Text("With {option}, all eight flowers and seasons win at once, as a Self-Pick.").format(
            option=option_set_to("flower_wins", Text("Flower wins"))
        ),
        "135m2479p258s126z12345678f",
        given={"options": {"flower_wins": True}},
    ),
)
"""These win whatever the other tiles are, and nothing adds to them."""

DEALER = Pattern(
    "dealer",
    Text("Dealer doubles"),
    2,
    Text("With {option}, a payment to or from East is doubled.").format(
        option=option_set_to("dealer_doubles", Text("Dealer doubles"))
    ),
    "123m456p234s78s55p+9s",
    given={"options": {"dealer_doubles": True}},
    op="multiply",
    in_total=False,
)

PATTERNS = (*HAND, *BONUS, *WAYS_OF_WINNING, *LIMITS, *FLOWER_WINS, DEALER)

POINT_TABLES = (
    PointTable(
        "half_spicy",
        Text("Half spicy"),
        dict(enumerate([1, 2, 4, 8, 16, 24, 32, 48, 64, 96, 128, 192, 256, 384])),
    ),
    PointTable("full_spicy", Text("Full spicy"), {faan: 2**faan for faan in range(14)}),
    PointTable("banded", Text("Banded"), {0: 1, 1: 2, 2: 4, 3: 8, 4: 16, 7: 32, 10: 64}),
)
