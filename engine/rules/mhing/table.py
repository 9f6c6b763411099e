"""A game of Mhing: to a target, for some hands, or until the table stops."""

from ...patterns import Score
from ...referee.table import Table


class MhingTable(Table):
    kongs_can_be_robbed = False

    @property
    def losers_pay(self) -> bool:
        return bool(self.option["payment"] != "winner_only")

    def is_enough(self, score: Score) -> bool:
        return bool(score.total >= self.option["min_credits"])


TABLE = MhingTable
