"""Jinzhou's patterns: the hands, the classes that price them, and the doubles."""

from ...options.settings import option_set_to
from ...options.values import mention
from ...scoring.patterns import Pattern
from ...text import Text
from ...tiles.tile import NUMERALS

CLASS_POINTS = {1: 2, 2: 4, 3: 8, 4: 16, 5: 32}

_PLAIN = "[234m]555p789s11m67p+8p"
_CLOSED = "111m456p789s22s34m+5m"
_RED_DRAGON_CLASSES = {"options": {"classes": "red_dragon"}}

HANDS = (
    Pattern("plain", Text("Plain win"), 2, Text("Any legal win."), _PLAIN),
    Pattern(
        "single_wait",
        Text("Single wait"),
        4,
        Text("Just one kind of tile would complete four sets and a pair."),
        "[999m]123p456s77z46p+5p",
    ),
    Pattern(
        "red_dragon_pung",
        Text("Red dragon pung"),
        0,
        Text("A winning red dragon completes a pung. It has no class in the standard table."),
        "[234m]456p789s22s77z+7z",
        given=_RED_DRAGON_CLASSES,
    ),
    Pattern(
        "red_dragon_pair",
        Text("Red dragon pair"),
        0,
        Text("A winning red dragon completes the pair. It has no class in the standard table."),
        "[234m]555p789s678p7z+7z",
        given=_RED_DRAGON_CLASSES,
    ),
    Pattern(
        "all_pungs",
        Text("All pungs", context="northeast"),
        8,
        Text("Four pungs or kongs and a pair."),
        "[222m][999p]555s77s44m+4m",
    ),
    Pattern(
        "one_in_hand",
        Text("One in hand"),
        16,
        Text("All pungs, with all four laid down and one tile left in hand."),
        "[222m][999p][555s][777z]3s+3s",
    ),
    Pattern(
        "seven_pairs",
        Text("Seven pairs", context="jinzhou"),
        32,
        Text("Seven pairs and no meld."),
        "1133m5577p2244s9s+9s",
    ),
)
"""Only the one in the highest class counts."""

CLASSES = {
    number: Pattern(
        f"class_{number}",
        Text("Class {rank}").format(rank=NUMERALS[number - 1]),
        points,
        Text("A hand that the table puts in this class, with the fact {fact}.").format(
            fact=mention("fact", "class", Text("Class of this hand"))
        ),
        _PLAIN,
        given={"facts": {"class": number}},
    )
    for number, points in CLASS_POINTS.items()
}

HEAVENLY = Pattern(
    "heavenly_win",
    Text("Heavenly win"),
    200,
    Text("The dealer wins on the dealt tiles. It replaces class and doubles."),
    _CLOSED,
    given={"winner": "E", "facts": {"heavenly_win": True}},
)


def _double(id: str, name: Text, description: Text, example: str = _PLAIN, **given: object) -> Pattern:
    return Pattern(id, name, 2, description, example, given=given, op="multiply", in_total=False)


DOUBLES = (
    _double(
        "full_flush",
        Text("Full flush"),
        Text("One suit, red dragons allowed. Only with {option}.").format(
            option=option_set_to("full_flush", Text("Full flush"))
        ),
        "[111p]234p567p99p67p+8p",
        options={"full_flush": True},
    ),
    _double("concealed_hand", Text("Closed door"), Text("The winner claimed no set. Doubles every share."), _CLOSED),
    _double(
        "closed_loser",
        Text("Loser's closed door"),
        Text("A loser claimed no set. Doubles that share."),
        facts={"closed": "N"},
    ),
    _double(
        "four_closed",
        Text("Four closed"),
        Text("Nobody claimed a set. On top of the closed doors."),
        _CLOSED,
        facts={"closed": "E,W,N"},
    ),
    _double(
        "kong_bloom",
        Text("Kong bloom"),
        Text("Self-drawn on the replacement for one's own kong."),
        "[123m](5555p)789s44s67m+8m",
        facts={"kong_bloom": True},
    ),
    _double(
        "red_bloom",
        Text("Red bloom"),
        Text("A bloom after a kong of red dragons, as a further double."),
        "[7777z]123m456p88s23s+4s",
        facts={"kong_bloom": True},
    ),
    _double(
        "kong_discard",
        Text("Kong tears"),
        Text("Won on the discard that follows the discarder's kong."),
        discarder="W",
        facts={"kong_discard": True},
    ),
    _double(
        "red_tears",
        Text("Red tears"),
        Text("Tears after a kong of red dragons, as a further double."),
        discarder="W",
        facts={"kong_discard": True, "red_kong": True},
    ),
    _double(
        "robbing_kong",
        Text("Robbing the kong", context="jinzhou"),
        Text("Won on a tile being added to a pung."),
        discarder="N",
        facts={"robbing_kong": True},
    ),
    _double(
        "last_tile",
        Text("Sea moon"),
        Text("Self-drawn on one's tile of the share-out."),
        facts={"last_tile": True},
    ),
    _double("self_draw", Text("Self-draw"), Text("The winning tile came from the wall. Doubles every share.")),
    _double(
        "discard",
        Text("Discard"),
        Text("The winning tile was discarded or robbed. Doubles that player's share."),
        discarder="W",
    ),
    _double("dealer", Text("Dealer"), Text("Doubles each share that the dealer pays or receives.")),
)
