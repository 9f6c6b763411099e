"""How Chinese Official mahjong is played."""

from ...referee.procedure.guide import Guide, Points
from ...text import Text


class _Guide(Guide):
    example = "[123m]456m789m34p77s+5p"

    def kongs(self) -> Points:
        yield from super().kongs()
        yield Text("No kong may be made in the turn of a chow or a pung. A concealed kong is shown when the hand ends.")

    def conditions(self) -> Points:
        if needed := self.option["minimum"]:
            yield Text("It must be worth at least {amount}, flowers aside.").format(amount=self.rules.amount(needed))

    def scoring(self) -> Points:
        yield Text("Group the tiles once, in the way that scores most, and add up the fans that they show.")
        yield Text("A fan that another always brings with it is not added, and no set makes the same fan twice.")

    def payment(self) -> Points:
        yield Text(
            "Every loser pays {base}. The hand's fan are added to that for everyone on a self-draw, and otherwise for"
            " the discarder alone. The dealer is like anyone else, and kongs are not paid apart."
        ).format(base=self.option["base"])

    def false_win(self) -> Points:
        if self.option["false_win"] == "official":
            yield Text(
                "A false win pays each other player 10 if the hand has a winning shape but too few fan, and 20 if it"
                " has none. The hand is then dead, and play goes on."
            )
        else:
            yield from super().false_win()

    def next_hand(self) -> Points:
        yield from super().next_hand()
        if self.option["change_seats"]:
            yield Text("Seats change after each round: A B C D, then B A D C, then C D B A, then D C A B.")


GUIDE = _Guide
