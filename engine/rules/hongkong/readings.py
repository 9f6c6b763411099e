"""The ways to add up a hand's patterns: as an ordinary hand, as one limit hand, or as a win by flowers."""

from collections.abc import Iterator

from ...scoring.patterns import Award
from .patterns import FLOWER_WINS, LIMITS, WAYS_OF_WINNING

FLOWER_WIN_IDS = frozenset(pattern.id for pattern in FLOWER_WINS)
STANDING_ALONE = FLOWER_WIN_IDS | {pattern.id for pattern in LIMITS}
_WAYS_OF_WINNING = frozenset(pattern.id for pattern in WAYS_OF_WINNING)
_SHUTS_OUT = {
    "all_flowers": "own_flower",
    "all_seasons": "own_season",
    "double_kong": "kong_bloom",
    "seven_pairs": "concealed_hand",
    "four_concealed_pungs": "concealed_hand",
    "nine_gates": "concealed_hand",
    "thirteen_orphans": "concealed_hand",
}


def readings(awards: list[Award]) -> Iterator[list[Award]]:
    """Each list of the awards that may count together. A limit hand or a win by flowers comes first in its list."""
    alone = [award for award in awards if award.pattern.id in STANDING_ALONE]
    for award in alone:
        if award.id in FLOWER_WIN_IDS:
            yield [award]
        elif award.value == max(other.value for other in alone if other.id not in FLOWER_WIN_IDS):
            adding = _WAYS_OF_WINNING | ({"seven_pairs"} if award.id == "all_honours" else set())
            yield _not_shut_out([award, *(other for other in awards if other.id in adding)])
    yield _not_shut_out([award for award in awards if award.id not in STANDING_ALONE] if alone else awards)


def _not_shut_out(awards: list[Award]) -> list[Award]:
    shut_out = [_SHUTS_OUT[award.pattern.id] for award in awards if award.pattern.id in _SHUTS_OUT]
    return [award for award in awards if award.id not in shut_out] if shut_out else awards
