"""Entries for a hand that nobody won, and for a win that was not one."""

from typing import TYPE_CHECKING

from ..options.values import Number
from ..text import Text
from .entries import EntryKind, Judgement, player_field
from .fields import POINTS, Field
from .log import Entry, paid_by
from .play import Play
from .reveals import reveal_kongs, shown_field

if TYPE_CHECKING:
    from .table import Table

FALSE_WIN = Text("false win", "诈和")


def draw_kind(table: "Table") -> EntryKind:
    return EntryKind("draw", Text("Drawn hand", "流局"), (*table.own_fields("draw"), *shown_field(table)), _judge_draw)


def _judge_draw(play: Play, entry: Entry) -> Judgement:
    notes = reveal_kongs(play, entry)
    judgement = play.table.draw(play, entry)
    return judgement._replace(notes=(*judgement.notes, *notes))


def false_win_kind(table: "Table") -> EntryKind:
    penalty = Field(
        "penalty",
        Text("Penalty", "罚分"),
        Text("Points to each other player, if not what the rules say.", "赔给每家多少分（不按规则时才填）。"),
        Number(0, POINTS.most, whole=False),
    )
    fields = (player_field(table.players, Text("Who called the false win?", "谁诈和？")), penalty)
    return EntryKind("false_win", Text("False win", "诈和"), fields, _judge_false_win, minor=True)


def _judge_false_win(play: Play, entry: Entry) -> Judgement:
    player = entry["player"]
    play.require_active(player)
    if "penalty" in entry:
        transfers = paid_by(player, (other for other in play.active if other != player), entry["penalty"], FALSE_WIN)
    else:
        transfers = list(play.table.false_win_penalty(play, player))
    if play.table.false_win_ends_hand:
        text = Text("{player} called a false win, and the hand is dealt again", "{player} 诈和，本盘重新发牌")
    else:
        text = Text("{player} called a false win, and play goes on", "{player} 诈和，继续行牌")
    return Judgement(text.format(player=player), transfers)
