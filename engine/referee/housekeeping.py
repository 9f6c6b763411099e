"""Entries that are about the game and not its play: adjustments, who really deals, stopping and playing on."""

from typing import TYPE_CHECKING

from ..options.values import Number, tidy
from ..text import Text
from .entries import EntryKind, Judgement
from .fields import POINTS, ByPlayer, Field, Player, Remark
from .log import Deal, Entry, Transfer
from .play import Play
from .questions import refusal

if TYPE_CHECKING:
    from .table import Table

END, PLAY_ON, DEAL = "end", "play_on", "deal"
_MOST_ROUNDS = 1000


def housekeeping_kinds(table: "Table") -> tuple[EntryKind, ...]:
    names = table.players
    points = Field(
        "points",
        Text("Points", "分数"),
        Text("What does each player gain or lose?", "每人加减多少分？"),
        ByPlayer(names, POINTS),
        required=True,
    )
    why = Text("Why are the points adjusted?", "为什么调整分数？")
    reason = Field("reason", Text("Reason", "原因"), why, Remark(), required=True)
    dealer = Field("dealer", Text("Dealer", "庄家"), Text("Who deals?", "谁坐庄？"), Player(names), required=True)
    which = Text("Which round is it, counting from 1?", "这是第几圈？")
    rounds = (Field("round", Text("Round", "圈"), which, Number(1, _MOST_ROUNDS)),) if table.match_rounds else ()
    declared = (
        ("adjust", Text("Adjust points", "调整分数"), (points, reason), _adjust),
        (DEAL, Text("Set the dealer", "指定庄家"), (dealer, *rounds), _deal),
        (END, Text("End the game", "结束本局"), (), _end),
        (PLAY_ON, Text("Play on", "继续玩"), (), _play_on),
    )
    return tuple(EntryKind(*each, in_play=False, minor=True) for each in declared)


def _adjust(play: Play, entry: Entry) -> Judgement:
    points = entry["points"]
    if play.table.losers_pay and (excess := tidy(sum(points.values()))):
        raise refusal(
            "unbalanced",
            "These points add up to {excess}, not 0; in this game what one player gains another loses, so say who.",
            "这些分数加起来是 {excess}，不是 0；这种玩法有人得分就有人失分，请写明是谁。",
            excess=excess,
        )
    why = Text("adjustment", "调整")
    transfers = [
        Transfer(None, name, gain, why) if gain > 0 else Transfer(name, None, -gain, why)
        for name, gain in points.items()
        if gain
    ]
    return Judgement(Text("Adjustment: {reason}", "调整分数：{reason}").format(reason=entry["reason"]), transfers)


def _deal(play: Play, entry: Entry) -> Judgement:
    play.deal = Deal(entry["dealer"], entry.get("round", play.deal.round + 1) - 1)
    return Judgement(Text("The table gave the deal to {name}", "指定 {name} 坐庄").format(name=entry["dealer"]))


def _end(play: Play, entry: Entry) -> Judgement:
    return Judgement(Text("The table ended the game", "本局结束"))


def _play_on(play: Play, entry: Entry) -> Judgement:
    return Judgement(Text("The table plays on until it chooses to stop", "继续玩，直到大家决定结束"))
