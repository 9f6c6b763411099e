"""Jinzhou's house options."""

from ...options.settings import Option
from ...options.values import Choice, Number
from ...text import Term, Text
from .classes import ClassTable

_FOURTH_CLASS = Text("{name}: {value}").format(name=Text("All pungs", context="northeast"), value=4)
_OWN_CLASSES = Term("setting", "all_pungs:4,one_in_hand:5", name=_FOURTH_CLASS)

OPTIONS = (
    Option(
        "classes",
        Text("Classes"),
        Text("Which hand is in which class. Name a table, or give your own like {example}.").format(
            example=_OWN_CLASSES
        ),
        ClassTable(
            {
                "standard": Text("Plain, single wait, all pungs, one in hand, seven pairs"),
                "red_dragon": Text("Plain, single wait, red dragon pair, all pungs, seven pairs"),
            }
        ),
        "standard",
    ),
    Option("three_suits", Text("Three suits"), Text("A win needs all three suits."), default=True),
    Option("needs_terminal", Text("Needs a terminal"), Text("A win needs a 1, a 9 or a red dragon."), default=True),
    Option(
        "needs_pung",
        Text("Needs a pung"),
        Text("A win needs a pung or a kong, unless it is seven pairs."),
        default=True,
    ),
    Option(
        "tiles",
        Text("Tiles", context="option"),
        Text("With 136 tiles, any wind or dragon serves as the terminal."),
        Choice(
            {
                "112": Text("112: the suits and red dragons"),
                "136": Text("136: all winds and dragons too"),
            }
        ),
        "112",
    ),
    Option("seven_pairs", Text("Seven pairs", context="jinzhou"), Text("Seven pairs wins."), default=True),
    Option(
        "closed_door",
        Text("Closed door"),
        Text("Whose closed door doubles."),
        Choice(
            {
                "all": Text("Winner and losers"),
                "winner": Text("Winner only"),
                "losers": Text("Losers only"),
            }
        ),
        "all",
    ),
    Option(
        "discard_double",
        Text("Discard double"),
        Text("Which shares a discard doubles."),
        Choice({"discarder": Text("The discarder's share"), "all": Text("Every share")}),
        "discarder",
    ),
    Option(
        "red_pair_is_pung",
        Text("Red pair serves as the pung"),
        Text("A hand with a pair of red dragons needs no pung."),
        default=True,
    ),
    Option("full_flush", Text("Full flush"), Text("One suit, with or without red dragons, wins and doubles.")),
    Option(
        "follow_dealer",
        Text("Following the dealer"),
        Text("The dealer pays when all the others repeat the dealer's opening discards."),
        default=True,
    ),
    Option(
        "cap",
        Text("Cap"),
        Text("The most that one share can be, before a discarder adds them up."),
        Number(1),
        None,
    ),
)
