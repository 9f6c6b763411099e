"""What the guides to Mhing and Red Mahjong share."""

from ...referee.procedure.guide import Guide, Points
from ...text import Text


class CreditsGuide(Guide):
    def scoring(self) -> Points:
        yield Text("Add up the credits of the patterns that the hand shows. Seats and the dealer make no difference.")
        yield Text("The table of points turns the credits into points.")
        if (cap := self.option["point_cap"]) is not None:
            yield Text("A hand is worth at most {cap} points.").format(cap=cap)

    def next_hand(self) -> Points:
        yield Text("The start moves one seat clockwise after every hand.")
