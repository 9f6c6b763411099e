"""A Hong Kong game: East stays after a win or a draw, and a false win pays the limit."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import product

from ...referee.log import Transfer, paid_by
from ...referee.no_wins import FALSE_WIN
from ...referee.play import Play
from ...referee.table import Table
from ...scoring.patterns import Score
from ...scoring.situation import Situation

_SHARES_OF_A_DISCARD_WIN = 4
_BRINGS = {
    "little_three_dragons": {"dragon_pung": 2},
    "big_three_dragons": {"dragon_pung": 3},
    "little_four_winds": {"half_flush": 1},
    "mixed_terminals": {"all_pungs": 1},
}


class HongKongTable(Table):
    false_win_ends_hand = True
    exclusive_patterns = (
        ("all_chows", "all_pungs", "seven_pairs"),
        ("all_chows", "mixed_terminals", "seven_pairs"),
        ("half_flush", "full_flush"),
        ("full_flush", "mixed_terminals"),
        ("all_chows", "little_three_dragons", "big_three_dragons", "little_four_winds", "seven_pairs"),
        *product(("all_chows", "full_flush", "seven_pairs"), ("dragon_pung", "seat_wind", "round_wind")),
        *product(("no_bonus_tiles",), ("own_flower", "own_season", "all_flowers", "all_seasons")),
    )

    def counted_patterns(self, picked: Mapping[str, int], situation: Situation) -> Mapping[str, int]:
        counts = Counter(picked)
        for id in picked:
            counts |= Counter(_BRINGS.get(id, {}))
        return counts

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
