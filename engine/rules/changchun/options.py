"""Changchun's house options."""

from ...options.settings import Option
from ...options.values import Choice, Number
from ...text import Text

LAST_TABLE = 100

_TWO_OR_FOUR = Choice({"2": Text("×2"), "4": Text("×4")})

OPTIONS = (
    Option(
        "must_open",
        Text("Must open"),
        Text("A win needs a claimed set. When off, a hand that never opened wins, and doubles."),
        default=True,
    ),
    Option("seven_pairs", Text("Seven pairs"), Text("Seven pairs wins: ×8, or ×16 with four alike.")),
    Option("all_pungs", Text("All pungs", context="northeast"), Text("What all pungs is worth."), _TWO_OR_FOUR, "2"),
    Option(
        "matching_treasure",
        Text("Matching treasure"),
        Text("What it is worth when the treasure is a winning tile."),
        _TWO_OR_FOUR,
        "2",
    ),
    Option(
        "discarder_pays_all",
        Text("Discarder pays for all"),
        Text("When the discarder pays every loser's share."),
        Choice(
            {
                "always": Text("Always"),
                "undeclared": Text("Only if they had not declared"),
            }
        ),
        "always",
    ),
    Option(
        "dragon_pair_is_pung",
        Text("Dragon pair serves as the pung"),
        Text("A hand with a pair of dragons needs no pung."),
    ),
    Option(
        "wait_double",
        Text("Wait double"),
        Text("When a closed, edge or pair wait doubles."),
        Choice(
            {
                "any_split": Text("If any split shows it"),
                "only_wait": Text("Only if just one tile could win"),
            }
        ),
        "any_split",
    ),
    Option(
        "name_the_win",
        Text("Name the win"),
        Text("A pattern counts only if it was named when declaring ready."),
        default=True,
    ),
    Option(
        "ready_delay",
        Text("Win only from the next turn"),
        Text("A player who declares cannot win before their own next turn."),
        default=True,
    ),
    Option("base", Text("Base"), Text("Every payment is a multiple of this."), Number(0.01, whole=False), 1),
    Option(
        "table",
        Text("Table number"),
        Text("Tables 1 to 9 play at ×1, 10 to 19 at ×2 and so on; table 100 at ×20."),
        Number(1, LAST_TABLE),
        1,
    ),
    Option(
        "big_eggs",
        Text("Big eggs"),
        Text("The kongs that are worth more."),
        Choice(
            {
                "eight_characters": Text("1 and 2 dots and 1 bamboo ×2, 8 characters ×8"),
                "dragons": Text("1 dots, 1 bamboo and the dragons ×2"),
            }
        ),
        "eight_characters",
    ),
    Option(
        "dealer_doubles_eggs",
        Text("Dealer doubles eggs"),
        Text("An egg payment to or from the dealer is doubled."),
        default=True,
    ),
    Option(
        "special_eggs",
        Text("Special eggs"),
        Text("Three different winds, dragons, 1s or 9s may be laid down as a set."),
        default=True,
    ),
    Option(
        "flying_chick",
        Text("Flying chick"),
        Text("1 bamboo may replace a tile of any special egg, or be added to one."),
    ),
    Option(
        "eggs_on_draw",
        Text("Eggs in a drawn hand"),
        Text("Whether eggs are paid for when nobody wins."),
        Choice({"void": Text("Void"), "paid": Text("Paid", context="changchun")}),
        "void",
    ),
    Option(
        "dead_wall",
        Text("Dead wall"),
        Text("Tiles that are never drawn: none, or 14 to leave seven stacks."),
        Number(0, 14),
        0,
    ),
)
