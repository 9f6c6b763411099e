"""How riichi mahjong is played."""

from typing import cast

from ...referee.procedure.guide import Guide, Pictured, Points
from ...text import Text
from .ending import RiichiEnding


class _Guide(Guide):
    example = "123m456p789s23s99p+4s"
    example_facts = {"riichi": True, "dora": "3p"}  # noqa: RUF012 (a ClassVar in Guide)

    def tiles(self) -> Points:
        yield from super().tiles()
        if self.option["has_aka_dora"]:
            yield Pictured(Text("One five of each suit is red."), ("0m0p0s",))
        yield Text(
            "Three players leave out 2 to 8 of characters, claim no chows, and may set each North aside as a dora."
        )

    def dealing_out(self) -> Points:
        yield from super().dealing_out()
        yield Text("The last 14 tiles are the dead wall. One of them is turned up as the dora indicator.")
        yield Text("Everyone starts with {points} points.").format(points=self.table.ending.starting_points(4))

    def turn(self) -> Points:
        yield from super().turn()
        yield Text(
            "With a closed hand that is ready you may declare riichi: turn your discard sideways and put down a stick"
            " of 1,000. From then on you discard whatever you draw, unless it wins or makes a kong that leaves your"
            " waits."
        )

    def kongs(self) -> Points:
        yield from super().kongs()
        yield Text("Each kong turns up one more dora indicator.")

    def conditions(self) -> Points:
        yield Text("It needs at least one yaku. Dora are not yaku.")
        yield Text(
            "Furiten: you cannot win on a discard if one of your waits is among your own discards. Nor can you after"
            " letting a wait go by, until your next discard, or after riichi for the rest of the hand."
        )

    def scoring(self) -> Points:
        yield Text("Add up the han of the yaku, and one for each dora.")
        yield Pictured(
            Text("The dora is the tile after its indicator. Nine leads to one, North to East, and red to white."),
            ("3p4p", "9s1s", "4z1z", "7z5z"),
        )
        yield Text(
            "Count the fu: 20, with 10 for a closed win on a discard or 2 for a self-draw, and 2 each for a pair of a"
            " valued honour and for a closed, edge or pair wait. An open pung is 2: double it if concealed, double it"
            " for terminals or honours, and take four times for a kong. Round up to tens."
        )
        yield Text(
            "The basic points are the fu, doubled twice and once more for each han, up to a mangan. From 5 han, the"
            " table of limits gives them."
        )

    def payment(self) -> Points:
        yield Text("A discarder pays four times the basic points, or six times to the dealer.")
        yield Text(
            "On a self-draw everyone pays them once, and twice if the dealer pays or wins. Each payment is rounded up"
            " to hundreds."
        )

    def side_payments(self) -> Points:
        yield Text("The winner takes every riichi stick on the table, and 300 for each honba.")
        yield Text(
            "Whoever fed the last set of Big Three Dragons or Big Four Winds is liable: they pay all of a self-draw,"
            " and half of another player's discard."
        )

    def no_winner(self) -> Points:
        yield Text("When the wall runs out, those who are not ready pay 3,000 in all to those who are. Sticks stay.")
        yield from (
            option.description
            for option in self.rules.options
            if option.id in ("abortive_draws", "nagashi_mangan") and self.option[option.id]
        )

    def false_win(self) -> Points:
        if (cost := self.option["chombo"]) is None:
            yield Text("A false win is a chombo: the offender pays a mangan, and the hand is dealt again.")
        else:
            text = Text("A false win is a chombo: {cost} comes off the offender's result, and the hand is dealt again.")
            yield text.format(cost=cost)

    def next_hand(self) -> Points:
        yield Text("The dealer stays by winning, or by being ready at a draw. Otherwise the deal passes to the right.")
        yield Text("A dealer's win or any draw adds a honba. Any other win clears them.")

    def length(self) -> Points:
        yield from super().length()
        target, uma = cast(RiichiEnding, self.table.ending).target(4), self.option["uma"]
        if self.option["bust"]:
            yield Text("It ends at once if anyone is below zero.")
        if self.option["all_last_stop"]:
            yield Text("The last dealer ends it by leading with {target} or more.").format(target=target)
        if self.option["extension"]:
            yield Text("While nobody has {target}, it goes on for up to one more round.").format(target=target)
        yield Text(
            "A result is the points over {target}, in thousands. Last place then pays first {first}, and third pays"
            " second {second} (uma). First also takes what the others started short of {target} (oka)."
        ).format(target=target, **uma)


GUIDE = _Guide
