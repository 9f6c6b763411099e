"""Judges a hand that nobody won, a win that was not one, and a hand that can no longer win."""

from dataclasses import replace

from ...text import Text
from ..entries.moves import DeadHand, Draw, FalseWin
from ..entries.questions import refusal
from .play import Judgement, Play
from .records import paid_by
from .reveals import reveal_kongs

FALSE_WIN = Text("false win")


def judge_draw(play: Play, draw: Draw) -> Judgement:
    return Judgement(Text("The hand was drawn"), notes=reveal_kongs(play, draw), entry=replace(draw, shown={}))


def judge_false_win(play: Play, entry: FalseWin) -> Judgement:
    player = entry.player
    play.require_active(player)
    if entry.penalty is not None:
        transfers = paid_by(player, (other for other in play.active if other != player), entry.penalty, FALSE_WIN)
    else:
        transfers = list(play.table.side_payments.for_false_win(play, player))
    if play.table.ending.false_win_ends_hand:
        text = Text("{player} called a false win, and the hand is dealt again")
    elif entry.leaves_hand_dead(play.rules):
        text = Text("{player} called a false win, and plays on with a dead hand")
    else:
        text = Text("{player} called a false win, and play goes on")
    return Judgement(text.format(player=player), transfers)


def judge_dead_hand(play: Play, entry: DeadHand) -> Judgement:
    player = entry.player
    play.require_active(player)
    if play.dead_by(player):
        raise refusal("already_dead", Text("{player}'s hand is already dead; check who it was."), player=player)
    return Judgement(Text("{player}'s hand is dead").format(player=player))
