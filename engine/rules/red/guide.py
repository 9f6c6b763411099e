"""How Red Mahjong is played."""

from ...referee.procedure.guide import Points
from ...text import Text
from .._credits.guide import CreditsGuide


class _Guide(CreditsGuide):
    example = "123456789p234s9s2f+9s"

    def dealing_out(self) -> Points:
        yield Text(
            "Shuffle the tiles into a pile, face down. Everyone takes 13, and the starter draws first. All of the pile"
            " is drawn."
        )

    def claims(self) -> Points:
        yield from super().claims()
        yield Text("A set that you drew yourself may be shown too, which neither earns nor costs anything.")

    def conditions(self) -> Points:
        if needed := self.option["min_points"]:
            yield Text("It must be worth at least {points} points.").format(points=needed)

    def payment(self) -> Points:
        yield Text("The winner adds the hand's points to their total, and nobody pays.")


GUIDE = _Guide
