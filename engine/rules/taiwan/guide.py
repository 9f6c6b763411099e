"""How Taiwanese mahjong is played."""

from ...referee.procedure.guide import Guide, Pictured, Points
from ...text import Text


class _Guide(Guide):
    example = "123m456m789p234s78s55p+9s"

    def tiles(self) -> Points:
        yield from super().tiles()
        if self.rules.deck.flowers:
            yield Pictured(
                Text("Each seat has its own flower and season: East, South, West, North."), ("1234f", "5678f")
            )

    def dealing_out(self) -> Points:
        yield Text("Everyone takes 16 tiles. The dealer takes one more and discards first.")
        yield Text("For wind pungs and flowers, the player whose wall was broken is East, whoever deals.")

    def conditions(self) -> Points:
        yield Text("There is no minimum. Whoever passes up a win cannot win until they discard a tile that is no wait.")
        if self.rules.deck.flowers:
            yield Text("All eight flowers win at once. So do seven, from the player who has or draws the eighth.")

    def payment(self) -> Points:
        yield Text(
            "A win is worth a base of {base}, and {value} for each tai. A discarder pays alone; on a self-draw all"
            " three pay in full."
        ).format(base=self.option["base"], value=self.option["tai_value"])
        yield Text(
            "A payment to or from the dealer has {dealer} tai more, and a further {repeat} for each hand in a row that"
            " the dealer has kept."
        ).format(dealer=self.rules.values["dealer"], repeat=self.rules.values["dealer_repeats"])

    def no_winner(self) -> Points:
        yield Text("The last {count} tiles of the wall are never drawn.").format(count=16)
        yield from super().no_winner()

    def next_hand(self) -> Points:
        yield Text("The dealer deals again after their own win or a draw. Otherwise the deal passes to the right.")
        if (most := self.option["max_repeats"]) is not None:
            yield Text("The deal also passes after the dealer has repeated {most} times.").format(most=most)


GUIDE = _Guide
