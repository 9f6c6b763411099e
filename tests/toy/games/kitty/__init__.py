"""Kitty, a toy game: any four sets and a pair win 1 point from each payer. `table.py` has the rest."""

from tilesight.engine.scoring.patterns import Pattern
from tilesight.engine.scoring.ruleset import RuleSet
from tilesight.engine.text import Text

_ANY = Text("Four sets and a pair.", "四副牌加一对将。")


class Kitty(RuleSet):
    id = "kitty"
    name = Text("Kitty", "彩池麻将")
    summary = Text("Players bet into a pot, and the next winner takes it.", "各家往彩池下注，下一位和牌者全拿。")
    unit, unit_name = "points", Text("points", "分")
    patterns = (Pattern("plain", Text("Plain win", "平和"), 1, _ANY, "123m456m789m23p55p+4p"),)

    def score(self, hand, split, situation):
        return self.score_of([self.award("plain")], situation, split)

    def pay(self, score, situation):
        payers = situation.losers if situation.self_draw else [situation.discarder]
        return situation.collect(dict.fromkeys(payers, score.points))


RULES = Kitty
