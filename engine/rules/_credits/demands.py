"""What the patterns of both games demand of a hand."""

from functools import cache

from ...scoring.demands import Demand, has_honours, suits_in
from ...tiles.tile import HONOURS
from .._demands import mixed_chows, mixed_pungs, pungs_of, pure_chows, ranks, usual_demands

_LOW, _HIGH = ranks(1, 2, 3, 4, 5), ranks(5, 6, 7, 8, 9)


@cache
def credit_demands() -> dict[str, Demand]:
    """Matching sets are counted in couples, so that four alike count six times."""
    return usual_demands() | {
        "double_sequence": mixed_chows((0, 0))._replace(most=5),
        "double_triplet": mixed_pungs((0, 0))._replace(most=5),
        "identical_double_sequence": pure_chows((0, 0))._replace(most=6),
        "twin_chows": pure_chows((0, 0)),
        "broken_royal_run": pure_chows((0, 6))._replace(most=2),
        "royal_run": pure_chows((0, 3, 6)),
        "honour_pung": pungs_of(HONOURS, most=4),
        "two_suits": Demand(kinds=lambda kinds: suits_in(kinds) == len(kinds) == 2),
        "half_flush": Demand(kinds=lambda kinds: suits_in(kinds) <= 1 and has_honours(kinds)),
        "pair_258": Demand(pair=ranks(2, 5, 8)),
        "high_low": Demand(each_set=lambda run: _LOW.issuperset(run) or _HIGH.issuperset(run), only=_LOW | _HIGH),
        "kong": Demand(pungs=1, most=4),
        **dict.fromkeys(("nothing_connects", "nothing_connects_all_honours"), Demand(shape="nothing_connects")),
    }
