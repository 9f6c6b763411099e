"""The demands of patterns that several games share, and the parts to build others from."""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import combinations, permutations

from ..scoring.demands import Demand, Run, has_honours, is_pung, suits_in
from ..scoring.situation import Situation
from ..tiles.notation import parse_tiles
from ..tiles.tile import DRAGONS, FLOWERS, HONOURS, SUIT_NAMES, SUITED, TERMINALS_AND_HONOURS, WINDS, Tile

_RANKS = 9
_SUITS = tuple(SUITED[first : first + _RANKS] for first in range(0, len(SUITED), _RANKS))
_GATES = (
    *("111 123 456 789", "111 345 678 999", "123 345 678 999", "111 234 456 789", "111 234 678 999"),
    *("123 456 678 999", "111 234 567 789", "111 234 567 999", "123 456 789 999"),
)
"""The sets of nine gates, for each of its nine winning tiles."""

ORPHANS = frozenset(TERMINALS_AND_HONOURS)
CONCEALED = Demand(claimed=range(1))


def ranks(*wanted: int) -> frozenset[Tile]:
    return frozenset(tile for tile in SUITED if tile.rank in wanted)


def pungs_of(faces: Iterable[Tile], count: int = 1, most: int = 1) -> Demand:
    """Pungs of so many of these faces."""
    return Demand(list(combinations(((face,) * 3 for face in faces), count)), most=most)


def in_one_suit(*choices: str) -> Demand:
    """Sets by their ranks, such as `123 456`."""
    return Demand([[parse_run(run + suit) for run in choice.split()] for choice in choices for suit in SUIT_NAMES])


def parse_run(written: str) -> Run:
    return tuple(parse_tiles(written))


def _related(length: int, *steps: Sequence[int], one_suit: bool) -> Demand:
    """Sets that span `length` ranks, and start these steps above some rank: in one suit, or each in its own."""
    choices: list[list[Run]] = []
    for offsets in steps:
        seatings = [(suit,) * len(offsets) for suit in _SUITS] if one_suit else permutations(_SUITS, len(offsets))
        for suits in seatings:
            for low in range(_RANKS + 1 - length - max(offsets)):
                runs = (suit[low + step : low + step + length] for suit, step in zip(suits, offsets, strict=True))
                choices.append([run * (3 // length) for run in runs])
    return Demand(choices)


def pure_chows(*steps: Sequence[int]) -> Demand:
    return _related(3, *steps, one_suit=True)


def mixed_chows(*steps: Sequence[int]) -> Demand:
    return _related(3, *steps, one_suit=False)


def pure_pungs(*steps: Sequence[int]) -> Demand:
    return _related(1, *steps, one_suit=True)


def mixed_pungs(*steps: Sequence[int]) -> Demand:
    return _related(1, *steps, one_suit=False)


def each_group_holds(faces: frozenset[Tile]) -> Demand:
    return Demand(each_set=lambda run: not faces.isdisjoint(run), pair=faces)


def concealed_pungs(count: int, sets: int = 4) -> Demand:
    return Demand(pungs=count, claimed=range(sets - count + 1))


def own_winds(situation: Situation) -> dict[str, Demand]:
    return {"seat_wind": pungs_of([situation.seat_wind]), "round_wind": pungs_of([situation.round_wind])}


@cache
def usual_demands() -> dict[str, Demand]:
    """By the ids that the games give these patterns. A game replaces any that means something else to it."""
    one_suit = Demand(kinds=lambda kinds: suits_in(kinds) == len(kinds) == 1)
    return {
        "all_chows": Demand(each_set=lambda run: not is_pung(run)),
        "all_pungs": Demand(each_set=is_pung),
        "seven_pairs": CONCEALED._replace(shape="seven_pairs"),
        "thirteen_orphans": Demand(only=ORPHANS, kinds=lambda kinds: len(kinds) == 5, shape="thirteen_orphans"),
        "half_flush": Demand(kinds=lambda kinds: suits_in(kinds) == 1 and has_honours(kinds)),
        "full_flush": one_suit,
        "nine_gates": in_one_suit(*_GATES)._replace(kinds=one_suit.kinds, claimed=CONCEALED.claimed),
        "all_types": Demand(kinds=lambda kinds: len(kinds) == 5),
        "all_simples": Demand(only=ranks(*range(2, 9))),
        "all_terminals": Demand(only=ranks(1, 9)),
        "all_honours": Demand(only=frozenset(HONOURS)),
        "mixed_terminals": Demand(only=ORPHANS, kinds=lambda kinds: has_honours(kinds) and suits_in(kinds) > 0),
        "all_green": Demand(only=frozenset(parse_tiles("23468s6z"))),
        "outside_hand": each_group_holds(ORPHANS),
        "dragon_pung": pungs_of(DRAGONS, most=3),
        "little_three_dragons": pungs_of(DRAGONS, 2)._replace(pair=frozenset(DRAGONS)),
        "big_three_dragons": pungs_of(DRAGONS, 3),
        "little_four_winds": pungs_of(WINDS, 3)._replace(pair=frozenset(WINDS)),
        "big_four_winds": pungs_of(WINDS, 4),
        "mixed_triple_chow": mixed_chows((0, 0, 0)),
        "triple_pung": mixed_pungs((0, 0, 0)),
        "three_concealed_pungs": concealed_pungs(3),
        "four_concealed_pungs": concealed_pungs(4),
        "three_kongs": Demand(pungs=3),
        "four_kongs": Demand(pungs=4),
        "robbing_kong": Demand(lone_tile=True),
        "concealed_hand": CONCEALED,
        "heavenly_win": CONCEALED,
        "earthly_win": CONCEALED,
        "flower": Demand(most=len(FLOWERS)),
    }
