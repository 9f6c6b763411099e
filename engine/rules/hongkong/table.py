"""A Hong Kong game: East stays after a win or a draw, and a false win pays the limit."""

from collections.abc import Sequence

from ...patterns import Score
from ...referee.log import Transfer, paid_by
from ...referee.no_wins import FALSE_WIN
from ...referee.play import Play
from ...referee.table import Table

_SHARES_OF_A_DISCARD_WIN = 4


class HongKongTable(Table):
    false_win_ends_hand = True

    def is_enough(self, score: Score) -> bool:
        return bool(score.total >= self.option["min_faan"])

    def dealer_stays(self, play: Play) -> bool:
        if play.of_kind("false_win"):
            return True
        return bool(self.option["dealer_stays"]) and play.winners in ([], [play.dealer])

    def false_win_penalty(self, play: Play, player: str) -> Sequence[Transfer]:
        limit = self.rules.points(self.option["max_faan"], play.situation(player, None, {}))
        double = self.rules.values["dealer"] if self.option["dealer_doubles"] else 1
        return [
            transfer._replace(points=transfer.points * (double if play.dealer in (player, transfer.payee) else 1))
            for transfer in paid_by(player, play.others(player), _SHARES_OF_A_DISCARD_WIN * limit, FALSE_WIN)
        ]


TABLE = HongKongTable
