"""How Jinzhou mahjong is played."""

from ...options.values import tidy
from ...referee.procedure.guide import Guide, Pictured, Points
from ...text import Text, listed
from .game import Jinzhou
from .patterns import HANDS, HEAVENLY


class _Guide(Guide):
    rules: Jinzhou
    example = "[999m]123p456s77z46p+5p"

    def conditions(self) -> Points:
        if self.option["three_suits"] and self.option["full_flush"]:
            yield Text("It needs all three suits, unless it is a full flush.")
        elif self.option["three_suits"]:
            yield Text("A win needs all three suits.")
        if self.option["needs_terminal"] and self.option["tiles"] == "112":
            yield Pictured(Text("A win needs a 1, a 9 or a red dragon."), ("19m19p19s7z",))
        elif self.option["needs_terminal"]:
            yield Text("A win needs a 1, a 9, a wind or a dragon.")
        if self.option["needs_pung"]:
            yield Text("A win needs a pung or a kong, unless it is seven pairs.")
            if self.option["red_pair_is_pung"]:
                yield Text("A hand with a pair of red dragons needs no pung.")

    def scoring(self) -> Points:
        each, values = Text("{name} {value}", context="fan"), self.rules.values
        hands = listed(each.format(name=hand.name, value=tidy(values[hand.id])) for hand in HANDS if values[hand.id])
        yield Text("Only the hand's highest class counts, and gives its points: {hands}.").format(hands=hands)
        text = Text("A dealer who wins on the tiles dealt gets {points} from each player instead.")
        yield text.format(points=tidy(values[HEAVENLY.id]))

    def payment(self) -> Points:
        yield Text(
            "Each loser's share is those points times every double that bears on it, such as the dealer's, a"
            " self-draw, a discard or a closed door."
        )
        if (cap := self.option["cap"]) is not None:
            yield Text("No share is more than the cap of {cap}.").format(cap=cap)
        yield Text("On a self-draw each loser pays their own share. On a discard the discarder pays them all.")

    def side_payments(self) -> Points:
        yield Text(
            "A kong is paid at once: 12 from the discarder if claimed, 4 from everyone if added to a pung, and 8 from"
            " everyone if concealed. Red dragons pay double."
        )
        if self.option["follow_dealer"]:
            yield Text(
                "If all the others repeat the dealer's first discard, the dealer pays each of them 4. That doubles with"
                " each further lap, and for red dragons."
            )

    def no_winner(self) -> Points:
        yield Text("The last {count} tiles of the wall are never drawn.").format(count=16)
        yield Text(
            "The four before them are shared out: with 20 left, each player in turn takes one and does not discard. The"
            " first whose hand it completes wins. No kong may be made by then."
        )
        yield Text("If nobody wins, the dealer pays everyone 4. Kongs stay paid.")

    def next_hand(self) -> Points:
        yield Text("The dealer deals again after their own win or a draw. Otherwise the deal passes to the right.")


GUIDE = _Guide
