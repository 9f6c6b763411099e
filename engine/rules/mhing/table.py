"""A game of Mhing: to a target, for some hands, or until the table stops."""

from collections.abc import Mapping

from ...referee.judging.play import Policies
from ...referee.judging.policies import Claims, NoWall, SidePayments, WithoutTiles
from ...scoring.demands import Demand
from ...scoring.situation import Situation
from .._credits.demands import credit_demands

_OTHER_SHAPES = frozenset({"nothing_connects", "nothing_connects_all_honours", "seven_pairs"})


class _SidePayments(SidePayments):
    def losers_pay(self) -> bool:
        return bool(self.option["payment"] != "winner_only")


class _Claims(Claims):
    kongs_can_be_robbed = False


class _WithoutTiles(WithoutTiles):
    minimum_option = "min_credits"
    most_total = 42
    exclusive_patterns = (("high_low", "broken_royal_run"),)

    def demands(self, picked: Mapping[str, int], situation: Situation) -> Mapping[str, Demand]:
        return credit_demands()

    def counted(self, picked: Mapping[str, int], situation: Situation) -> Mapping[str, int]:
        if _OTHER_SHAPES.isdisjoint(picked):
            return picked
        return {id: times for id, times in picked.items() if id in _OTHER_SHAPES or id == "flower"}


TABLE = Policies(side_payments=_SidePayments, claims=_Claims, without_tiles=_WithoutTiles, dice=NoWall)
