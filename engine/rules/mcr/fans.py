"""The fans, read from fans.toml, and which of them each one already includes."""

import tomllib
from collections.abc import Collection, Iterable
from importlib.resources import files

from ...scoring.patterns import Pattern
from ...text import Text

FANS = tuple(
    Pattern(id, **row | {"name": Text(*row["name"]), "description": Text(*row["description"])})
    for id, row in tomllib.loads(files(__package__).joinpath("fans.toml").read_text(encoding="utf-8")).items()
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
