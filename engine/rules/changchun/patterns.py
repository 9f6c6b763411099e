"""Changchun's doubles. They all multiply."""

from ...options.settings import option_set_to
from ...scoring.patterns import Pattern
from ...text import Text

_PLAIN = "[234m]555p789s11z67p+8p"


def _double(
    id: str, name: Text, description: Text, example: str, value: int = 2, in_total: bool = True, **given: object
) -> Pattern:
    return Pattern(id, name, value, description, example, given=given, op="multiply", in_total=in_total)


HAND_DOUBLES = (
    _double("plain", Text("Plain win"), Text("A win with no double of the hand itself."), _PLAIN, value=1),
    _double(
        "closed_wait",
        Text("Closed wait"),
        Text("The winning tile is the middle of a chow."),
        "[777z]123m456p99s46s+5s",
    ),
    _double(
        "edge_wait",
        Text("Edge wait"),
        Text("The winning tile is the 3 of 123 or the 7 of 789."),
        "[888p]345m678s55z12m+3m",
    ),
    _double("pair_wait", Text("Pair wait"), Text("The winning tile completes the pair."), "[123s]444m678p789m3z+3z"),
    _double(
        "all_pungs",
        Text("All pungs", context="northeast"),
        Text("Four pungs, kongs or eggs and a pair."),
        "[222m][999p]555s77s44z+4z",
    ),
    _double("full_flush", Text("Full flush"), Text("One suit and no honours."), "[111p]234p567p99p67p+8p"),
    _double(
        "treasure",
        Text("Treasure drawn"),
        Text("The winner drew a copy of the treasure, which stands for a winning tile."),
        "[777z]123m456p99s46s+2p",
        facts={"treasure": "drawn"},
    ),
    _double(
        "matching_treasure",
        Text("Matching treasure"),
        Text("The winner looked at the treasure, and it was a winning tile."),
        "[777z]123m456p99s46s+5s",
        facts={"treasure": "matched"},
    ),
    _double(
        "concealed_hand",
        Text("Standing hand"),
        Text("No set was claimed. Only with {option}.").format(
            option=option_set_to("must_open", Text("Must open"), "off")
        ),
        "234m555p789s11z67p+8p",
        options={"must_open": False},
    ),
    _double(
        "seven_pairs",
        Text("Seven pairs"),
        Text("Seven pairs. Only with {option}.").format(option=option_set_to("seven_pairs", Text("Seven pairs"))),
        "1133m5577p2244s9s+9s",
        value=8,
        options={"seven_pairs": True},
    ),
    _double(
        "dragon_seven_pairs",
        Text("Luxury seven pairs"),
        Text("Seven pairs with four alike, in place of seven pairs."),
        "1111m5577p2244s9s+9s",
        value=16,
        options={"seven_pairs": True},
    ),
)
"""Their product is the total, H."""

SHARE_DOUBLES = (
    _double(
        "self_draw",
        Text("Self-draw"),
        Text("The winning tile came from the wall. Doubles every share."),
        _PLAIN,
        in_total=False,
    ),
    _double(
        "discard",
        Text("Discard"),
        Text("The winning tile was discarded or robbed. Doubles that player's share."),
        _PLAIN,
        in_total=False,
        discarder="W",
    ),
    _double(
        "dealer",
        Text("Dealer", context="changchun"),
        Text("Doubles each share that the dealer pays or receives."),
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
