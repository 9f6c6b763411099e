"""Which of the patterns that a hand shows count together."""

from collections import Counter
from collections.abc import Iterable, Mapping

_FIRST_TURN = ("concealed_hand", "self_draw", "concealed_self_draw")
_FLOWERS = ("flower", "own_flower", "flower_set")
_REPLACES = {
    "concealed_self_draw": ("concealed_hand", "self_draw"),
    "all_chows": ("bare_hand",),
    "four_concealed_pungs": ("three_concealed_pungs",),
    "five_concealed_pungs": ("three_concealed_pungs", "four_concealed_pungs"),
    "all_honours": ("all_pungs",),
    "little_three_dragons": ("dragon_pung",),
    "big_three_dragons": ("dragon_pung",),
    "little_four_winds": ("wind_pung",),
    "big_four_winds": ("wind_pung", "seat_wind", "round_wind"),
    "heavenly_win": (*_FIRST_TURN, "single_wait", "kong_bloom"),
    "earthly_win": _FIRST_TURN,
    "human_win": _FIRST_TURN,
    "eight_flowers": _FLOWERS,
    "seven_rob_one": _FLOWERS,
    "eight_and_a_half": ("concealed_hand", "concealed_self_draw", "single_wait"),
    "earthly_ready": ("ready", "concealed_hand", "concealed_self_draw"),
    "heavenly_ready": ("ready", "earthly_ready", "concealed_hand", "concealed_self_draw"),
}


def counted(shown: Iterable[str], played: frozenset[str], option: Mapping[str, object]) -> Counter[str]:
    """How often each pattern scores. One that is not `played` replaces nothing."""
    counts = Counter(shown)
    if counts["concealed_hand"] and counts["self_draw"]:
        counts["concealed_self_draw"] = 1
    if "flower_set" in played and not option["flower_set_adds"]:
        counts["own_flower"] -= counts["flower_set"]
    if not option["all_claimed_wait"] and (counts["all_claimed"] or counts["half_claimed"]):
        del counts["single_wait"]
    counts = Counter({id: times for id, times in counts.items() if times > 0 and id in played})
    # The later patterns go first, since one that is itself replaced replaces nothing.
    for id in reversed(_REPLACES):
        for replaced in _REPLACES[id] if id in counts else ():
            del counts[replaced]
    return counts
