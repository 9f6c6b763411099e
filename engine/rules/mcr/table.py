"""A Chinese Official match: the deal always passes, for four rounds."""

from ...patterns import Score
from ...referee.table import Table


class ChineseOfficialTable(Table):
    rounds = 4

    def is_enough(self, score: Score) -> bool:
        return bool(score.total >= self.option["minimum"])


TABLE = ChineseOfficialTable
