"""How Changchun mahjong is played."""

from ...options.values import tidy
from ...referee.procedure.guide import Guide, Pictured, Points
from ...text import Text
from .eggs import BIG_EGGS
from .game import Changchun


class _Guide(Guide):
    rules: Changchun
    example = "[777z]123m456p99s46s+5s"

    def dealing_out(self) -> Points:
        yield from super().dealing_out()
        yield Text("The next tile is the treasure. It lies face down on top of the wall.")
        if self.option["special_eggs"]:
            yield Pictured(
                Text(
                    "Before your first discard you may lay down special eggs: three different winds, the three dragons,"
                    " three different ones, or three different nines. Each is a set, and its family may be added later."
                ),
                ("{123z}{567z}{1m1p1s}{9m9p9s}",),
            )

    def conditions(self) -> Points:
        yield Text("It needs all three suits, unless it is a full flush; a 1, a 9 or an honour; and a pung or an egg.")
        if self.option["must_open"]:
            yield Text("The hand must be open: you have claimed a chow, a pung or a kong from a discard.")
        yield Text("Declare ready first. After that you discard whatever you draw, and keep your waits.")
        if self.option["name_the_win"]:
            yield Text("Name your win as you declare: a wait, all pungs or a full flush counts only if it was named.")
        if self.option["ready_delay"]:
            yield Text("You can win from your own next turn on.")
        yield Text(
            "Once you have declared you may look at the treasure. You win at once if it is your winning tile, and"
            " later by drawing any copy of it."
        )
        yield Text(
            "When the treasure's other three copies are face up, roll the dice and count that many tiles from the back"
            " of the wall for a new one."
        )

    def scoring(self) -> Points:
        yield Text("A plain win is 1, and each pattern multiplies it. Only one wait counts.")

    def payment(self) -> Points:
        yield Text(
            "Each loser's share is that total times {stake}. It doubles on a self-draw, for the discarder, and when the"
            " dealer wins or pays."
        ).format(stake=tidy(self.rules.stake))
        if self.option["discarder_pays_all"] == "always":
            yield Text("On a self-draw each loser pays their own share. On a discard the discarder pays them all.")
        else:
            yield Text("Each loser pays their own share, but a discarder who had not declared pays them all.")

    def side_payments(self) -> Points:
        yield Text(
            "Kongs are eggs too. When the hand ends, every other player pays {single} for an exposed kong, a special"
            " egg or a tile added to one, and {double} for a concealed kong."
        ).format(single=tidy(self.rules.stake), double=tidy(2 * self.rules.stake))
        big = BIG_EGGS[self.option["big_eggs"]]
        for times in sorted(set(big.values())):
            tiles = "".join(str(tile) for tile in big if big[tile] == times)
            yield Pictured(
                Text("A kong of these is a big egg, worth {times} times as much:").format(times=times), (tiles,)
            )
        if self.option["dealer_doubles_eggs"]:
            yield Text("An egg payment to or from the dealer is doubled.")

    def no_winner(self) -> Points:
        if kept := int(self.option["dead_wall"]):
            yield Text("The last {count} tiles of the wall are never drawn.").format(count=kept)
        if self.option["eggs_on_draw"] == "paid":
            yield Text("When the wall runs out, only the eggs are paid for.")
        else:
            yield Text("When the wall runs out nobody pays, and the eggs are void.")

    def next_hand(self) -> Points:
        yield Text("A dealer who wins deals again. After any other win, or a draw, the deal passes to the right.")


GUIDE = _Guide
