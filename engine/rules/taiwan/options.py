"""Taiwan's house options."""

from collections.abc import Mapping

from ...options.settings import Option
from ...options.values import Choice, Number
from ...text import Text

_STYLES = {"north": {}, "south": {"flowers": "none", "winds": "any"}, "any": {"flowers": "any", "winds": "any"}}


def with_style(option: Mapping[str, object]) -> dict[str, object]:
    """The options, with the style deciding whichever of `flowers` and `winds` is left at `own`."""
    return {**option, **{id: value for id, value in _STYLES[str(option["style"])].items() if option[id] == "own"}}


OPTIONS = (
    Option("base", Text("Base", context="taiwan"), Text("What every win is worth before its tai."), Number(), 30),
    Option("tai_value", Text("Value of a tai"), Text("What each tai adds to a payment."), Number(), 10),
    Option(
        "style",
        Text("Style", context="taiwan"),
        Text("Sets the flowers and the winds together."),
        Choice(
            {
                "north": Text("Northern: own flowers and winds"),
                "south": Text("Southern: no flowers, any wind"),
                "any": Text("Any flower, any wind"),
            }
        ),
        "north",
    ),
    Option(
        "flowers",
        Text("Flowers that score"),
        Text("Only the winner's own, or every one; or the game is played without them."),
        Choice({"own": Text("As the style has it"), "any": Text("Every flower"), "none": Text("No flowers")}),
        "own",
    ),
    Option(
        "winds",
        Text("Winds that score"),
        Text("Only the winner's and the round's, or a pung of any wind."),
        Choice({"own": Text("As the style has it"), "any": Text("Every wind")}),
        "own",
    ),
    Option("kong_tai", Text("Kongs score"), Text("An exposed kong is 1 tai, and a concealed one 2.")),
    Option("bare_hand", Text("No Honours or Flowers"), Text("A hand with neither scores, unless it is All Chows.")),
    Option("flower_set_adds", Text("Flower Set adds"), Text("The Own Flower in a Flower Set scores too.")),
    Option(
        "all_claimed_wait",
        Text("Single Wait adds"),
        Text("Single Wait scores with All Claimed and Half Claimed too."),
    ),
    Option("eight_and_a_half", Text("Eight and a Half"), Text("Seven pairs and a pung win, with nothing laid down.")),
    Option("ready", Text("Declared ready scores"), Text("A player may declare ready and lock the hand, for tai.")),
    Option(
        "winners",
        Text("Winners on one discard"),
        Text("Who is paid when several win on the same tile."),
        Choice(
            {
                "nearest": Text("The first in turn"),
                "all": Text("All of them"),
                "three": Text("All only if three win"),
            }
        ),
        "nearest",
    ),
    Option(
        "max_repeats",
        Text("Most repeats"),
        Text("The deal passes after the hand played at this many repeats: often 9."),
        Number(0, 99),
        None,
    ),
    Option("max_tai", Text("Most tai"), Text("A cap on a hand's tai. The dealer's are extra."), Number(1, 1000), None),
    Option("rounds", Text("Rounds"), Text("How many round winds a game lasts."), Number(1, 4), 4),
)
