"""A game of Red Mahjong: only winners score, up to a target."""

from ...referee.judging.play import Policies
from ...referee.judging.policies import Claims, NoWall, SidePayments, WithoutTiles
from ...scoring.patterns import Score


class _SidePayments(SidePayments):
    def losers_pay(self) -> bool:
        return False


class _Claims(Claims):
    kongs_can_be_robbed = False


class _WithoutTiles(WithoutTiles):
    exclusive_patterns = (
        *(("all_pungs", chows) for chows in ("all_chows", "twin_chows", "royal_run")),
        ("two_suits", "half_flush", "full_flush", "all_types"),
    )

    def is_enough(self, score: Score) -> bool:
        return bool(
            score.points >= min(self.option["min_points"], self.option["point_cap"] or self.option["min_points"])
        )


TABLE = Policies(side_payments=_SidePayments, claims=_Claims, without_tiles=_WithoutTiles, dice=NoWall)
