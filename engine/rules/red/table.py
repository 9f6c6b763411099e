"""A game of Red Mahjong: only winners score, up to a target."""

from ...referee.table import Table
from ...scoring.patterns import Score


class RedTable(Table):
    kongs_can_be_robbed = False
    exclusive_patterns = (
        *(("all_pungs", chows) for chows in ("all_chows", "twin_chows", "royal_run")),
        ("two_suits", "half_flush", "full_flush", "all_types"),
    )

    @property
    def losers_pay(self) -> bool:
        return False

    def is_enough(self, score: Score) -> bool:
        return bool(
            score.points >= min(self.option["min_points"], self.option["point_cap"] or self.option["min_points"])
        )


TABLE = RedTable
