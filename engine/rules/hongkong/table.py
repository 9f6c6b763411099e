"""A Hong Kong game: East stays after a win or a draw, and a false win pays the limit."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import product

from ...referee.entries.moves import FalseWin
from ...referee.judging.no_wins import FALSE_WIN
from ...referee.judging.play import Policies
from ...referee.judging.played import Played
from ...referee.judging.policies import Dealing, Ending, SidePayments, WithoutTiles
from ...referee.judging.records import Transfer, exact
from ...scoring.demands import Demand, is_pung
from ...scoring.situation import Situation
from .._demands import own_winds, usual_demands

_OF_BONUS_TILES = ("own_flower", "own_season", "all_flowers", "all_seasons")
_BRINGS = {
    "little_three_dragons": {"dragon_pung": 2},
    "big_three_dragons": {"dragon_pung": 3},
    "little_four_winds": {"half_flush": 1},
    "mixed_terminals": {"all_pungs": 1},
}


class _Dealing(Dealing):
    def dealer_stays(self, play: Played) -> bool:
        if play.of_kind(FalseWin):
            return True
        return bool(self.option["dealer_stays"]) and play.winners in ([], [play.dealer])


class _SidePayments(SidePayments):
    def for_false_win(self, play: Played, player: str) -> Sequence[Transfer]:
        # What a win on a discard gains: a share from each loser, and a second from the discarder.
        each = len(play.seats) * self.rules.points(self.option["max_faan"], play.situation(player, None, {}))
        double = self.rules.values["dealer"] if self.option["dealer_doubles"] else 1
        return [
            Transfer(player, other, exact(each * (double if play.dealer in (player, other) else 1)), FALSE_WIN)
            for other in play.others(player)
            if each
        ]


class _Ending(Ending):
    false_win_ends_hand = True


class _WithoutTiles(WithoutTiles):
    minimum_option = "min_faan"
    most_total = 32
    exclusive_patterns = (
        ("seven_bonus_tiles", "eight_bonus_tiles"),
        *product(("no_bonus_tiles",), (*_OF_BONUS_TILES, "seven_bonus_tiles", "eight_bonus_tiles")),
    )

    def demands(self, picked: Mapping[str, int], situation: Situation) -> Mapping[str, Demand]:
        usual = usual_demands()
        of_pungs = {id: usual[id]._replace(each_set=is_pung) for id in ("mixed_terminals", "all_terminals")}
        return usual | own_winds(situation) | of_pungs | {"double_kong": Demand(pungs=2)}

    def counted(self, picked: Mapping[str, int], situation: Situation) -> Mapping[str, int]:
        counts = Counter(picked)
        for id in picked:
            counts |= Counter(_BRINGS.get(id, {}))
        return counts


TABLE = Policies(dealing=_Dealing, side_payments=_SidePayments, ending=_Ending, without_tiles=_WithoutTiles)
