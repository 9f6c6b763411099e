"""How Hong Kong mahjong is played."""

from ...referee.procedure.guide import Guide, Pictured, Points
from ...text import Text


class _Guide(Guide):
    example = "[555z][666z]123m456p7z+7z"

    def tiles(self) -> Points:
        yield from super().tiles()
        if self.option["bonus_tiles"]:
            yield Pictured(
                Text("Each seat has its own flower and season: East, South, West, North."), ("1234f", "5678f")
            )

    def conditions(self) -> Points:
        if needed := self.option["min_faan"]:
            yield Text("It must be worth at least {amount}.").format(amount=self.rules.amount(needed))

    def scoring(self) -> Points:
        yield Text(
            "Add up the ordinary faan, or take one limit hand if that is more. The way of winning adds to either, up to"
            " {cap} faan in all."
        ).format(cap=self.option["max_faan"])
        yield Text("The table of points turns the faan into points.")

    def payment(self) -> Points:
        if self.option["discarder_pays"] == "all":
            yield Text("On a Self-Pick everyone pays twice the points. On a discard the discarder pays for everyone.")
        else:
            yield Text(
                "On a Self-Pick everyone pays twice the points. On a discard the discarder does, and the rest once."
            )
        if self.option["dealer_doubles"]:
            yield Text("Every payment to or from East is doubled.")

    def no_winner(self) -> Points:
        yield Text("The last {count} tiles of the wall are never drawn.").format(count=14)
        yield from super().no_winner()

    def false_win(self) -> Points:
        yield Text("A false win pays each opponent what a win at the cap would gain, and the same East deals again.")

    def next_hand(self) -> Points:
        if self.option["dealer_stays"]:
            yield Text("The dealer deals again after their own win or a draw. Otherwise the deal passes to the right.")
        else:
            yield from super().next_hand()


GUIDE = _Guide
