"""A Chinese Official win that is entered by its fans or its total: which go together, and which include others."""

from collections.abc import Mapping
from functools import cache
from itertools import permutations, product

from ...referee.judging.policies import WithoutTiles
from ...scoring.demands import Demand, is_pung, suits_in
from ...scoring.situation import Situation
from ...tiles.notation import parse_tiles
from ...tiles.tile import DRAGONS, SUIT_NAMES, SUITED, WINDS
from .._demands import (
    CONCEALED,
    ORPHANS,
    concealed_pungs,
    each_group_holds,
    in_one_suit,
    mixed_chows,
    mixed_pungs,
    own_winds,
    parse_run,
    pungs_of,
    pure_chows,
    pure_pungs,
    ranks,
    usual_demands,
)
from .fans import FANS, included_in

_FEW_KONGS = (
    *("melded_kong", "concealed_kong"),
    *("two_melded_kongs", "two_concealed_kongs", "melded_and_concealed_kongs"),
)
_KNITTED_HONOURS = ("greater_honours_and_knitted", "lesser_honours_and_knitted")
_WAITS = ("edge_wait", "closed_wait", "single_wait")
_SMALLER_FORMS = {
    "big_four_winds": ("big_three_winds", "terminal_or_honour_pung"),
    "little_four_winds": ("big_three_winds",),
    "big_three_dragons": ("two_dragon_pungs", "dragon_pung"),
    "little_three_dragons": ("two_dragon_pungs", "dragon_pung"),
    "two_dragon_pungs": ("dragon_pung",),
    "four_kongs": ("three_kongs", *_FEW_KONGS),
    "three_kongs": _FEW_KONGS,
    "two_melded_kongs": ("melded_kong",),
    "two_concealed_kongs": ("concealed_kong",),
    "melded_and_concealed_kongs": ("melded_kong", "concealed_kong"),
    "four_concealed_pungs": ("three_concealed_pungs", "two_concealed_pungs"),
    "three_concealed_pungs": ("two_concealed_pungs",),
    "seven_shifted_pairs": ("seven_pairs",),
    "greater_honours_and_knitted": ("lesser_honours_and_knitted",),
    "quadruple_chow": ("pure_triple_chow", "pure_double_chow"),
    "pure_triple_chow": ("pure_double_chow",),
    "four_pure_shifted_pungs": ("pure_shifted_pungs",),
    "four_pure_shifted_chows": ("pure_shifted_chows", "short_straight", "two_terminal_chows"),
    "pure_terminal_chows": ("pure_double_chow", "two_terminal_chows"),
    "three_suited_terminal_chows": ("mixed_double_chow", "two_terminal_chows"),
    "triple_pung": ("double_pung",),
}
"""Tiles never show both, but someone who picks fans from a list may name both."""


def _claimed(least: int, most: int = 4) -> range:
    return range(least, most + 1)


@cache
def _demands() -> dict[str, Demand]:
    usual, fives = usual_demands(), ranks(5)
    ends = [[parse_run(run + suit) for run in ("123", "789") for suit in two] for two in permutations(SUIT_NAMES, 2)]
    knitted = Demand(kinds=usual["all_types"].kinds, claimed=CONCEALED.claimed, shape="knitted_honours")
    return usual | {
        "seven_shifted_pairs": usual["full_flush"]._replace(shape="seven_pairs"),
        **dict.fromkeys(_KNITTED_HONOURS, knitted),
        "all_terminals_and_honours": Demand(only=ORPHANS),
        "pure_terminal_chows": in_one_suit("123 123 789 789")._replace(pair=fives, kinds=usual["full_flush"].kinds),
        "three_suited_terminal_chows": Demand(ends, pair=fives, kinds=lambda kinds: suits_in(kinds) == 3),
        "quadruple_chow": pure_chows((0, 0, 0, 0)),
        "four_pure_shifted_chows": pure_chows((0, 1, 2, 3), (0, 2, 4, 6)),
        "pure_triple_chow": pure_chows((0, 0, 0)),
        "pure_straight": pure_chows((0, 3, 6)),
        "pure_shifted_chows": pure_chows((0, 1, 2), (0, 2, 4)),
        "mixed_straight": mixed_chows((0, 3, 6)),
        "mixed_shifted_chows": mixed_chows((0, 1, 2)),
        "pure_double_chow": pure_chows((0, 0))._replace(most=2),
        "mixed_double_chow": mixed_chows((0, 0))._replace(most=2),
        "short_straight": pure_chows((0, 3))._replace(most=2),
        "two_terminal_chows": pure_chows((0, 6))._replace(most=2),
        "four_pure_shifted_pungs": pure_pungs((0, 1, 2, 3)),
        "pure_shifted_pungs": pure_pungs((0, 1, 2)),
        "mixed_shifted_pungs": mixed_pungs((0, 1, 2)),
        "double_pung": mixed_pungs((0, 0))._replace(most=2),
        "all_chows": Demand(each_set=lambda run: not is_pung(run), only=frozenset(SUITED)),
        "all_even_pungs": Demand(each_set=is_pung, only=ranks(2, 4, 6, 8)),
        "all_fives": each_group_holds(fives),
        "upper_tiles": Demand(only=ranks(7, 8, 9)),
        "middle_tiles": Demand(only=ranks(4, 5, 6)),
        "lower_tiles": Demand(only=ranks(1, 2, 3)),
        "upper_four": Demand(only=ranks(6, 7, 8, 9)),
        "lower_four": Demand(only=ranks(1, 2, 3, 4)),
        "reversible_tiles": Demand(only=frozenset(parse_tiles("1234589p245689s5z"))),
        "no_honours": Demand(only=frozenset(SUITED)),
        "one_voided_suit": Demand(kinds=lambda kinds: suits_in(kinds) == 2),
        "big_three_winds": pungs_of(WINDS, 3),
        "two_dragon_pungs": pungs_of(DRAGONS, 2),
        "terminal_or_honour_pung": pungs_of(sorted(ORPHANS), most=4),
        "two_concealed_pungs": concealed_pungs(2),
        "concealed_kong": concealed_pungs(1),
        "two_concealed_kongs": concealed_pungs(2),
        "melded_kong": Demand(pungs=1, claimed=_claimed(1)),
        "two_melded_kongs": Demand(pungs=2, claimed=_claimed(2)),
        "melded_and_concealed_kongs": Demand(pungs=2, claimed=_claimed(1, 3)),
        "kong_bloom": Demand(pungs=1),
        "melded_hand": Demand(claimed=_claimed(4)),
        "fully_concealed": CONCEALED,
        "edge_wait": in_one_suit("123", "789"),
        "closed_wait": pure_chows((0,)),
        "single_wait": Demand(shape="standard"),
        "tile_hog": Demand(most=3),
    }


@cache
def _knitted_straight() -> Demand:
    runs = ("147", "258", "369")
    return Demand([[*map(parse_run, map(str.__add__, runs, suits))] for suits in permutations(SUIT_NAMES)])


class FansWithoutTiles(WithoutTiles):
    minimum_option = "minimum"
    most_total = 332
    exclusive_patterns = (
        _WAITS,
        _FEW_KONGS[2:],
        ("greater_honours_and_knitted", "knitted_straight"),
        *product(_KNITTED_HONOURS, ("all_terminals_and_honours", "tile_hog")),
        *product(("melded_hand",), _WAITS[:2]),
        *product(("tile_hog",), ("all_pungs", "four_concealed_pungs", "seven_shifted_pairs", "thirteen_orphans")),
        *(("chicken_hand", fan.id) for fan in FANS if fan.id not in ("chicken_hand", "flower")),
    )
    self_draw_patterns = ("self_draw", "fully_concealed", "last_tile_draw")
    discard_patterns = ("last_tile_claim", "melded_hand", "chicken_hand")

    def demands(self, picked: Mapping[str, int], situation: Situation) -> Mapping[str, Demand]:
        # Beside knitted honours, the straight's nine tiles are not sets.
        straight = Demand() if _KNITTED_HONOURS[1] in picked else _knitted_straight()
        return _demands() | own_winds(situation) | {"knitted_straight": straight}

    def counted(self, picked: Mapping[str, int], situation: Situation) -> Mapping[str, int]:
        counts = dict(picked)
        if situation.facts["last_tile"]:
            counts["last_tile_draw" if situation.self_draw else "last_tile_claim"] = 1
        if situation.self_draw:
            counts["self_draw"] = 1
            if counts.pop("concealed_hand", 0):
                counts["fully_concealed"] = 1
        left_out = included_in(counts, self.option["concealed_self_draw"] == "fully_concealed")
        left_out.update(*(_SMALLER_FORMS.get(fan, ()) for fan in counts))
        return {fan: times for fan, times in counts.items() if fan not in left_out}
