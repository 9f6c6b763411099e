"""How Mhing is played."""

from ...referee.procedure.guide import Pictured, Points
from ...text import Text
from .._credits.guide import CreditsGuide


class _Guide(CreditsGuide):
    example = "[456m]456p123s78s55p+9s"

    def deck_of(self, count: int) -> Text:
        return Text("There are {count} cards, with four of each suit card and honour shown here.").format(count=count)

    def dealing_out(self) -> Points:
        yield Text(
            "Shuffle, and deal 13 cards each and 14 to the starter, who begins by discarding. The rest lie face down"
            " as the pile, and all of it is drawn."
        )

    def conditions(self) -> Points:
        if self.option["nothing_connects"]:
            text = Text("Nothing Connects is 14 different cards in hand, those of a suit at least three ranks apart.")
            yield Pictured(text, ("147m258p369s1235z+7z",))
        if needed := self.option["min_credits"]:
            yield Text("It must be worth at least {amount}, flowers aside.").format(amount=self.rules.amount(needed))

    def payment(self) -> Points:
        yield {
            "losers_pay": Text("Each loser pays the winner the hand's points, however it was won."),
            "discarder_double": Text("Each loser pays the winner the hand's points, and the discarder pays twice."),
            "winner_only": Text("The winner adds the hand's points to their total, and nobody pays."),
        }[self.option["payment"]]


GUIDE = _Guide
