"""A game of Red Mahjong: only winners score, up to a target."""

from collections.abc import Mapping

from ...referee.judging.play import Policies
from ...referee.judging.policies import Claims, NoWall, SidePayments, WithoutTiles
from ...scoring.demands import Demand
from ...scoring.patterns import Score
from ...scoring.situation import Situation
from .._credits.demands import credit_demands


class _SidePayments(SidePayments):
    def losers_pay(self) -> bool:
        return False


class _Claims(Claims):
    kongs_can_be_robbed = False


class _WithoutTiles(WithoutTiles):
    most_total = 24
    exclusive_patterns = (("high_low", "broken_royal_run"),)

    def demands(self, picked: Mapping[str, int], situation: Situation) -> Mapping[str, Demand]:
        return credit_demands()

    def is_enough(self, score: Score) -> bool:
        return bool(
            score.points >= min(self.option["min_points"], self.option["point_cap"] or self.option["min_points"])
        )


TABLE = Policies(side_payments=_SidePayments, claims=_Claims, without_tiles=_WithoutTiles, dice=NoWall)
