"""A Chinese Official match: the deal always passes, for four rounds."""

from collections.abc import Mapping

from ...referee.judging.play import Policies
from ...referee.judging.policies import FourRounds, WithoutTiles
from ...scoring.situation import Situation
from .fans import FANS, included_in


class _WithoutTiles(WithoutTiles):
    minimum_option = "minimum"
    exclusive_patterns = (
        ("all_chows", "all_pungs", "seven_pairs", "thirteen_orphans"),
        ("half_flush", "full_flush", "one_voided_suit", "all_types"),
        ("edge_wait", "closed_wait", "single_wait"),
        ("concealed_hand", "melded_hand"),
        *(("chicken_hand", fan.id) for fan in FANS if fan.id not in ("chicken_hand", "flower")),
    )
    self_draw_patterns = ("self_draw", "fully_concealed", "last_tile_draw")
    discard_patterns = ("last_tile_claim", "melded_hand", "chicken_hand")

    def counted(self, picked: Mapping[str, int], situation: Situation) -> Mapping[str, int]:
        counts = dict(picked)
        if situation.facts["last_tile"]:
            counts["last_tile_draw" if situation.self_draw else "last_tile_claim"] = 1
        if situation.self_draw:
            counts["self_draw"] = 1
            if counts.pop("concealed_hand", 0):
                counts["fully_concealed"] = 1
        left_out = included_in(counts, self.option["concealed_self_draw"] == "fully_concealed")
        return {fan: times for fan, times in counts.items() if fan not in left_out}


TABLE = Policies(ending=FourRounds, without_tiles=_WithoutTiles)
