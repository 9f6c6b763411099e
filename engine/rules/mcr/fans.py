"""The 81 fans, highest first, and the pairing of a melded with a concealed kong, which has a value of its own.

Below them is which fans each one already includes. Each example is a legal win for South in the East round,
self-drawn unless it says otherwise.
"""

from collections.abc import Collection, Iterable

from ...scoring.patterns import Pattern
from ...text import Text
from .descriptions import DESCRIPTIONS


def _fan(id: str, name: Text, value: int, example: str, repeats: bool = False, **given: object) -> Pattern:
    return Pattern(id, name, value, DESCRIPTIONS[id], example, given=given, repeats=repeats)


FANS = (
    _fan("big_four_winds", Text("Big four winds"), 88, "[111z][222z]333z44z55m+4z"),
    _fan("big_three_dragons", Text("Big three dragons"), 88, "[555z][666z]777z23m99p+4m"),
    _fan("all_green", Text("All green"), 88, "[234s]23s666s888s66z+4s"),
    _fan("nine_gates", Text("Nine gates"), 88, "1112345678999m+4m"),
    _fan("four_kongs", Text("Four kongs"), 88, "[2222m][5555p][7777s](1111z)9p+9p"),
    _fan("seven_shifted_pairs", Text("Seven shifted pairs"), 88, "2233445566778p+8p"),
    _fan("thirteen_orphans", Text("Thirteen orphans"), 88, "19m19p19s1234567z+1m"),
    _fan("all_terminals", Text("All terminals"), 64, "[111m][999m]111p99s11s+9s"),
    _fan("little_four_winds", Text("Little four winds"), 64, "[111z][222z]333z44z23m+4m"),
    _fan("little_three_dragons", Text("Little three dragons"), 64, "[555z][666z]77z345p23m+4m"),
    _fan("all_honours", Text("All honours"), 64, "[111z][333z]555z66z44z+6z"),
    _fan("four_concealed_pungs", Text("Four concealed pungs"), 64, "222m555p777s111z9p+9p"),
    _fan("pure_terminal_chows", Text("Pure terminal chows"), 64, "[123m]123m789m78m55m+9m"),
    _fan("quadruple_chow", Text("Quadruple chow"), 48, "[345m][345m]345m34m99p+5m"),
    _fan("four_pure_shifted_pungs", Text("Four pure shifted pungs"), 48, "[222p][333p]444p55p99s+5p"),
    _fan("four_pure_shifted_chows", Text("Four pure shifted chows"), 32, "[123s][345s]567s78s22m+9s"),
    _fan("three_kongs", Text("Three kongs"), 32, "[2222m][5555p][7777s]23s99p+4s"),
    _fan("all_terminals_and_honours", Text("All terminals and honours"), 32, "[111m][999p]333z55z99s+9s"),
    _fan("seven_pairs", Text("Seven pairs"), 24, "1144m2277p5599s3z+3z"),
    _fan("greater_honours_and_knitted", Text("Greater honours and knitted tiles"), 24, "147m25p3s1234567z+6s"),
    _fan("all_even_pungs", Text("All even pungs"), 24, "[222m][444p]666s88s88m+8s"),
    _fan("full_flush", Text("Full flush"), 24, "[123p]345p888p99p56p+7p"),
    _fan("pure_triple_chow", Text("Pure triple chow"), 24, "[456m][456m]456m78p22s+9p"),
    _fan("pure_shifted_pungs", Text("Pure shifted pungs"), 24, "[333s][444s]555s78p22m+9p"),
    _fan("upper_tiles", Text("Upper tiles"), 24, "[789m]777p888s78s99p+9s"),
    _fan("middle_tiles", Text("Middle tiles"), 24, "[456m]444p666s45s66p+6s"),
    _fan("lower_tiles", Text("Lower tiles"), 24, "[123m]333p222s23s11p+1s"),
    _fan("pure_straight", Text("Pure straight"), 16, "[123m]456m789m34p77s+5p"),
    _fan("three_suited_terminal_chows", Text("Three-suited terminal chows"), 16, "[123m]789m123p78p55s+9p"),
    _fan("pure_shifted_chows", Text("Pure shifted chows"), 16, "[123p]345p567p78s22m+9s"),
    _fan("all_fives", Text("All fives"), 16, "[345m]567m555p45s55s+3s"),
    _fan("triple_pung", Text("Triple pung"), 16, "[444m][444p]444s78m22p+9m"),
    _fan("three_concealed_pungs", Text("Three concealed pungs"), 16, "222m555p777s78m99p+9m"),
    _fan("lesser_honours_and_knitted", Text("Lesser honours and knitted tiles"), 12, "147m258p3s123456z+6s"),
    _fan("knitted_straight", Text("Knitted straight"), 12, "[234m]147m258p36s11z+9s"),
    _fan("upper_four", Text("Upper four"), 12, "[678m]789p666s78s99m+9s"),
    _fan("lower_four", Text("Lower four"), 12, "[234m]123p444s23s11m+1s"),
    _fan("big_three_winds", Text("Big three winds"), 12, "[111z][333z]444z23m88p+4m"),
    _fan("mixed_straight", Text("Mixed straight"), 8, "[123m]456p789s67m33z+8m"),
    _fan("reversible_tiles", Text("Reversible tiles"), 8, "[123p]345p888s45s55z+6s"),
    _fan("mixed_triple_chow", Text("Mixed triple chow"), 8, "[345m]345p345s78m33z+9m"),
    _fan("mixed_shifted_pungs", Text("Mixed shifted pungs"), 8, "[333m][444p]555s78m33z+9m"),
    _fan("chicken_hand", Text("Chicken hand", context="mcr"), 8, "[123m][555p]678s34s33z+2s", discarder="W"),
    _fan("last_tile_draw", Text("Last tile draw"), 8, "[123m][555p]678s34s33z+2s", facts={"last_tile": True}),
    _fan(
        "last_tile_claim",
        Text("Last tile claim"),
        8,
        "[123m][555p]678s34s33z+2s",
        discarder="W",
        facts={"last_tile": True},
    ),
    _fan("kong_bloom", Text("Out with replacement tile"), 8, "[123m][5555p]678s34s33z+2s", facts={"kong_bloom": True}),
    _fan(
        "robbing_kong",
        Text("Robbing the kong", context="mcr"),
        8,
        "[123m][555p]678s34s33z+2s",
        discarder="W",
        facts={"robbing_kong": True},
    ),
    _fan("all_pungs", Text("All pungs", context="mcr"), 6, "[222m][555p]888s99m33z+9m"),
    _fan("half_flush", Text("Half flush"), 6, "[123m][777z]567m78m33z+9m"),
    _fan("mixed_shifted_chows", Text("Mixed shifted chows"), 6, "[234m]345p456s78m22p+9m"),
    _fan("all_types", Text("All types"), 6, "[123m][777z]567p78s33z+9s"),
    _fan("melded_hand", Text("Melded hand"), 6, "[234m][555p][678s][888m]3p+3p", discarder="W"),
    _fan("two_concealed_kongs", Text("Two concealed kongs"), 6, "(2222m)(5555p)678s34s33z+2s"),
    _fan("two_dragon_pungs", Text("Two dragon pungs"), 6, "[555z][666z]123m34p88m+5p"),
    _fan("melded_and_concealed_kongs", Text("Melded and concealed kongs"), 5, "[2222m](5555p)678s34s22p+2s"),
    _fan("outside_hand", Text("Outside hand"), 4, "[123m][777z]789p78s11p+9s"),
    _fan("fully_concealed", Text("Fully concealed hand"), 4, "234m567m345p67s88p+8s"),
    _fan("two_melded_kongs", Text("Two melded kongs"), 4, "[2222m][5555p]888s99m33z+9m"),
    _fan(
        "last_copy",
        Text("Last tile of its kind", context="mcr"),
        4,
        "[234m]567m345p67s88p+8s",
        facts={"last_copy": True},
    ),
    _fan("dragon_pung", Text("Dragon pung"), 2, "[777z][123m]567m78m33z+9m"),
    _fan("round_wind", Text("Prevalent wind"), 2, "[111z][123m]567m78m33z+9m"),
    _fan("seat_wind", Text("Seat wind"), 2, "[222z][123m]567m78m33z+9m"),
    _fan("concealed_hand", Text("Concealed hand"), 2, "234m345p456s78m22p+9m", discarder="W"),
    _fan("all_chows", Text("All chows", context="mcr"), 2, "[234m]345p456s78m22p+9m"),
    _fan("tile_hog", Text("Tile hog"), 2, "[222m]234m345p45s88p+6s", repeats=True),
    _fan("double_pung", Text("Double pung"), 2, "[222m][222p]888s99m33z+9m", repeats=True),
    _fan("two_concealed_pungs", Text("Two concealed pungs"), 2, "222m555p678s34s22p+2s"),
    _fan("concealed_kong", Text("Concealed kong"), 2, "(2222m)567m345p67s88p+8s"),
    _fan("all_simples", Text("All simples"), 2, "[234m]345p456s67m22p+8m"),
    _fan("pure_double_chow", Text("Pure double chow"), 1, "234m234m567p67s88p+8s", repeats=True),
    _fan("mixed_double_chow", Text("Mixed double chow"), 1, "234m234p567m67s88p+8s", repeats=True),
    _fan("short_straight", Text("Short straight"), 1, "234m567m345p67s88p+8s", repeats=True),
    _fan("two_terminal_chows", Text("Two terminal chows"), 1, "[777z]123m789m34m33z+5m", repeats=True),
    _fan("terminal_or_honour_pung", Text("Pung of terminals or honours"), 1, "[999m][222p]888s33m33z+3m", repeats=True),
    _fan("melded_kong", Text("Melded kong"), 1, "[2222m][555p]888s99m33z+9m"),
    _fan("one_voided_suit", Text("One voided suit"), 1, "234m567m345p67p22p+8p"),
    _fan("no_honours", Text("No honours"), 1, "[222m][555p]888s99m33p+9m"),
    _fan("edge_wait", Text("Edge wait", context="mcr"), 1, "234m345p456s89m22p+7m"),
    _fan("closed_wait", Text("Closed wait", context="mcr"), 1, "234m345p456s79m22p+8m"),
    _fan("single_wait", Text("Single wait", context="mcr"), 1, "234m345p456s789m9p+9p"),
    _fan("self_draw", Text("Self-drawn"), 1, "[234m]345p456s78m22p+9m"),
    _fan("flower", Text("Flower tiles"), 1, "234m345p456s78m22p15f+9m", repeats=True),
)

_PUNGS_OF_ORPHANS = "all_pungs outside_hand terminal_or_honour_pung"
_CONCEALED = "concealed_hand fully_concealed"

# Only what finding.py can report together is listed: it never reports two sizes of the same combination.
_INCLUDES = {
    "big_four_winds": "all_pungs round_wind seat_wind",
    "all_green": "half_flush",
    "nine_gates": f"full_flush no_honours {_CONCEALED}",
    "four_kongs": "all_pungs single_wait",
    "seven_shifted_pairs": f"full_flush no_honours {_CONCEALED}",
    "thirteen_orphans": f"all_terminals_and_honours all_types {_CONCEALED}",
    "all_terminals": f"all_terminals_and_honours double_pung no_honours {_PUNGS_OF_ORPHANS}",
    "all_honours": f"all_terminals_and_honours {_PUNGS_OF_ORPHANS}",
    "four_concealed_pungs": f"all_pungs {_CONCEALED}",
    "pure_terminal_chows": "full_flush all_chows no_honours",
    "quadruple_chow": "tile_hog",
    "four_pure_shifted_pungs": "all_pungs",
    "all_terminals_and_honours": _PUNGS_OF_ORPHANS,
    "seven_pairs": _CONCEALED,
    "greater_honours_and_knitted": f"all_types {_CONCEALED}",
    "all_even_pungs": "all_pungs all_simples no_honours",
    "full_flush": "no_honours",
    "upper_tiles": "upper_four no_honours",
    "middle_tiles": "all_simples no_honours",
    "lower_tiles": "lower_four no_honours",
    "three_suited_terminal_chows": "all_chows no_honours",
    "all_fives": "all_simples no_honours",
    "lesser_honours_and_knitted": f"all_types {_CONCEALED}",
    "upper_four": "no_honours",
    "lower_four": "no_honours",
    "reversible_tiles": "one_voided_suit",
    "last_tile_draw": "self_draw",
    "kong_bloom": "self_draw",
    "robbing_kong": "last_copy",
    "melded_hand": "single_wait",
    "two_concealed_kongs": "two_concealed_pungs",
    "all_chows": "no_honours",
    "all_simples": "no_honours",
}
INCLUDES = {fan: frozenset(included.split()) for fan, included in _INCLUDES.items()}


def included_in(fans: Collection[str], keep_fully_concealed: bool) -> set[str]:
    """The fans that one of these cannot be had without."""
    included = {lesser for fan in fans if fan in INCLUDES for lesser in INCLUDES[fan]}
    if keep_fully_concealed:
        included.discard("fully_concealed")
    if "fully_concealed" in fans and "fully_concealed" not in included:
        included.add("self_draw")
    return included


def counted(found: Iterable[str], keep_fully_concealed: bool) -> list[str]:
    """The fans that score: none is counted beside a larger one that includes it."""
    fans = list(found)
    included = included_in(fans, keep_fully_concealed)
    if "nine_gates" in fans:
        fans.remove("terminal_or_honour_pung")  # every way to finish it has one such pung; a second is extra
    return [fan for fan in fans if fan not in included]
