"""Changchun's dice: one roll finds the first dealer, and another a new treasure."""

from collections.abc import Sequence

from ...referee.judging.policies import Dice, Roll
from ...text import Text


def _new_treasure(total: int, players: Sequence[str]) -> Text:
    return Text("The new treasure is tile {total}, counted from the back of the wall.").format(total=total)


class ChangchunDice(Dice):
    counted_round_for_dealer = True

    def rolls(self) -> Sequence[Roll]:
        # The log may hold the old treasure's tile, which must no longer count.
        treasure = Roll("treasure", Text("A new treasure"), _new_treasure, lambda total, players: {"kind": "treasure"})
        return [*super().rolls(), treasure]
