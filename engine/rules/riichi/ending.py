"""When a riichi game ends, and its results with uma and oka."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from itertools import groupby

from ...referee.entries.moves import Win
from ...referee.judging.played import Totals
from ...referee.judging.policies import Ending, Outcome
from ...referee.judging.records import Deal, HandLog, Points, exact
from ...text import Text
from .entries import AbortiveDraw, Chombo
from .wins import is_abandoned

_THOUSAND = 1000
_LEAST_STICK = 100


class RiichiEnding(Ending):
    false_win_ends_hand = True
    for_places = True

    def rounds(self) -> int:
        return 1 if self.option["length"] == "east" else 2

    def starting_points(self, players: int) -> float:
        return int(self.option["three_start" if players == 3 else "start"])

    def target(self, players: int) -> int:
        """The return: what results count from, and what a leader needs to end the game."""
        return int(self.option["three_return" if players == 3 else "return"])

    def is_all_last(self, deal: Deal) -> bool:
        """The last deal of the last round, or any of the extension."""
        return deal.round + (deal.dealer == deal.players[-1]) >= self.rounds()

    def game_over(self, totals: Totals, hands: int, deal: Deal, last: HandLog) -> Text | None:
        poorest, leader = min(deal.players, key=totals.__getitem__), max(deal.players, key=totals.__getitem__)
        if self.option["bust"] and totals[poorest] < 0:
            return Text("{player} is below zero").format(player=poorest)
        if not self.is_all_last(last.deal) or self._is_dealt_again(last):
            return None
        has_target = totals[leader] >= self.target(len(deal.players))
        if (deal.dealer, deal.round) == (last.deal.dealer, last.deal.round):
            stops = self.option["all_last_stop"] and leader == deal.dealer and has_target
            return Text("the last dealer, {player}, is in the lead").format(player=leader) if stops else None
        if has_target or not self.option["extension"] or deal.round > self.rounds():
            return Text("the last hand has been played")
        return None

    def _is_dealt_again(self, hand: HandLog) -> bool:
        kinds = Counter(record.kind for record in hand.records)
        return bool(kinds[AbortiveDraw.kind] or kinds[Chombo.kind]) or is_abandoned(kinds[Win.kind], self.option)

    def outcome(self, totals: Totals, pot: Points, began_with: Totals, hands: Sequence[HandLog]) -> Outcome:
        players = hands[-1].deal.players
        ranked = sorted(players, key=lambda player: -totals[player])
        shared = self.option["ties"] == "shared"
        places = [list(tied) for _, tied in groupby(ranked, totals.__getitem__ if shared else None)]
        final = dict(totals)
        for player, share in _split(pot if self.option["leftover_sticks"] == "first" else 0, places[0]).items():
            final[player] += share

        counted = {player: final[player] for player in ranked}
        target, balance = self.target(len(players)), Fraction(0)
        for player in ranked[len(places[0]) :] if self.option["rounded"] else ():
            counted[player] = _to_thousands(final[player])
            balance += final[player] - counted[player]
        bonuses = self._uma(len(players))
        bonuses[0] += target * len(players) - sum(began_with.values()) + balance
        results: dict[str, Points] = {}
        for tied in places:
            bonus = sum(bonuses[ranked.index(player)] for player in tied)
            results |= {player: counted[player] - target + share for player, share in _split(bonus, tied).items()}
        chombos = Counter(
            record.said["player"]
            for hand in hands
            for record in hand.records
            if record.kind == Chombo.kind and "penalty" not in record.said
        )
        cost = exact(self.option["chombo"] or 0)
        in_thousands = {name: Fraction(results[name], _THOUSAND) - cost * chombos[name] for name in ranked}
        return Outcome(final, in_thousands, results if self.option["settle_uma"] else None)

    def _uma(self, players: int) -> list[Points]:
        """In points, for each place."""
        upper = [self.option["three_uma"]] if players == 3 else [self.option["uma"][id] for id in ("first", "second")]
        gains = [exact(uma) * _THOUSAND for uma in upper]
        return [*gains, *[0] * (players % 2), *(-gain for gain in reversed(gains))]


def _split(points: Points, players: Sequence[str]) -> dict[str, Points]:
    """In hundreds, with what is over to the earliest seat."""
    each = points // (_LEAST_STICK * len(players)) * _LEAST_STICK
    return dict.fromkeys(players, each) | {players[0]: points - each * (len(players) - 1)}


def _to_thousands(points: Points) -> int:
    """Halves go away from zero."""
    if points < 0:
        return -_to_thousands(-points)
    return (points + _THOUSAND // 2) // _THOUSAND * _THOUSAND
