"""How Sichuan mahjong is played."""

from ...options.values import tidy
from ...referee.procedure.guide import Guide, Pictured, Points
from ...text import Text


class _Guide(Guide):
    example = "[222m][777m]444s99s55s+5s"

    def deck_of(self, count: int) -> Text:
        return Text("There are {count} tiles: four of each of these, and no winds or dragons.").format(count=count)

    def dealing_out(self) -> Points:
        yield from super().dealing_out()
        if self.option["declared_void"]:
            yield Text("Each player then names the suit that they will go without.")

    def conditions(self) -> Points:
        text = Text("It must lack a suit: at most two suits, sets on the table included. This hand cannot win:")
        yield Pictured(text, ("123m456m789p23s55s+4s",))
        yield Text("If you pass up a winning discard, you cannot win on another until you draw, unless for more fan.")
        if self.option["last_four"]:
            yield Text("The last four tiles: with four or fewer left in the wall, a player who can win must.")
        if self.option["blood_battle"]:
            yield Text("A winner drops out and the others play on, until only one is left or the wall is empty.")

    def scoring(self) -> Points:
        yield Text("Only the highest hand pattern counts. Extras, such as a root or a kong bloom, add to it.")
        yield Text("The hand's value is the base of {base}, doubled for each fan.").format(base=self.option["base"])
        if (cap := self.option["cap"]) is not None:
            yield Text("No more than {cap} fan are paid for.").format(cap=cap)

    def payment(self) -> Points:
        yield Text("On a discard, the discarder alone pays the value. The dealer is like anyone else.")
        yield {
            "plus_base": Text("On a self-draw, everyone still playing pays the value and one base."),
            "plus_fan": Text("A self-draw adds a fan, and everyone still playing pays the value."),
            "nothing": Text("On a self-draw, everyone still playing pays the value."),
        }[self.option["self_draw"]]

    def side_payments(self) -> Points:
        if self.option["wind_and_rain"]:
            yield Text(
                "A kong is paid at once: {double} from the discarder if claimed, {base} from everyone still playing if"
                " added to a pung, and {double} from each of them if concealed."
            ).format(base=self.option["base"], double=tidy(2 * self.option["base"]))
        if self.option["kong_transfer"]:
            yield Text("If the discard after your kong wins, what that kong earned passes to the winner.")

    def no_winner(self) -> Points:
        yield Text("When the wall runs out, those still playing show their hands.")
        if self.option["wind_and_rain"]:
            yield Text("Whoever is not ready hands back what their kongs earned.")
        text = Text("A flower pig, who still holds three suits, pays {points} to each player who is not one.")
        yield text.format(points=tidy(self.option["pig_penalty"] * self.option["base"]))
        if self.option["ready_check"] == "highest":
            yield Text("Anyone else who is not ready pays each ready player the value of their best wait.")
        else:
            yield Text("Anyone else who is not ready pays each ready player the value of their cheapest wait.")

    def next_hand(self) -> Points:
        yield Text(
            "The first winner deals next, or the discarder if one discard gave several wins. With no winner the dealer"
            " stays. Play for as many hands as you like."
        )


GUIDE = _Guide
