"""Kitty, a toy game: any four sets and a pair win 1 point from each payer. `table.py` has the rest."""

from tilesight.engine.scoring.patterns import Pattern
from tilesight.engine.scoring.ruleset import RuleSet
from tilesight.engine.text import Text

_ANY = Text("Four sets and a pair.")


class Kitty(RuleSet):
    id = "kitty"
    name = Text("Kitty")
    summary = Text("Players bet into a pot, and the next winner takes it.")
    unit, unit_name = "points", Text("points")
    patterns = (Pattern("plain", Text("Plain win"), 1, _ANY, "123m456m789m23p55p+4p"),)

    def score(self, hand, split, situation):
        return self.score_of([self.award("plain")], situation, split)

    def pay(self, score, situation):
        payers = situation.losers if situation.self_draw else [situation.discarder]
        return situation.collect(dict.fromkeys(payers, score.points))


RULES = Kitty
