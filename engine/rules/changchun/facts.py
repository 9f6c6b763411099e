"""The facts of a Changchun win."""

import re
from dataclasses import dataclass, replace

from ...options.values import Choice, Choices, WrongValueError, word
from ...scoring.facts import KONG_BLOOM, LAST_TILE, ROBBING_KONG, Fact, needs_only_copy
from ...scoring.situation import Situation
from ...text import Text
from ...tiles.hand import Hand
from ...tiles.tile import COPIES
from .eggs import EGG_SIZE

EVERYTHING, PLAIN, NOT_DECLARED = ("all",), ("plain",), ("no",)
DECLARATIONS = {
    "all": Text("All that the hand has", "如实全报"),
    "plain": Text("A plain win", "平和"),
    "no": Text("Did not declare", "没有报听"),
    "wait": Text("Closed, edge or pair wait", "夹、边或单吊"),
    "all_pungs": Text("All pungs", "飘"),
    "full_flush": Text("Full flush", "清一色"),
    "seven_pairs": Text("Seven pairs", "七对"),
}


@dataclass(frozen=True)
class Declaration(Choices):
    """The patterns that were named, or one of `all`, `plain` and `no`."""

    def parse(self, typed: object, players: int) -> tuple[str, ...]:
        if word(typed) in ("true", "yes", "on", "是"):
            return EVERYTHING
        if isinstance(typed, str):
            typed = re.sub("(closed|edge|pair)_wait", "wait", typed)
        named = super().parse(typed, players) or NOT_DECLARED
        if len(named) > 1 and not {*EVERYTHING, *PLAIN, *NOT_DECLARED}.isdisjoint(named):
            raise WrongValueError(Text("give all, plain or no by itself.", "all、plain 和 no 只能单独使用。"))
        return named


def _check_treasure(hand: Hand, situation: Situation) -> Text | None:
    if situation.facts["treasure"] == "matched" and situation.facts["kong_bloom"]:
        return Text("a matching treasure is not a kong's replacement", "对宝不是杠后补来的牌")
    if situation.facts["treasure"] == "drawn" and not could_be_drawn_treasure(hand):
        message = Text(
            "the hand holds all four {tile}, and the treasure itself lies on the wall",
            "四张 {tile} 都在手里，而宝牌应在牌墙上",
        )
        return message.format(tile=hand.winning)
    return None


def could_be_drawn_treasure(hand: Hand) -> bool:
    return hand.winning is not None and hand.all_counts[hand.winning] < COPIES


def _needs_replacement(hand: Hand, situation: Situation) -> Text | None:
    if any(len(meld.tiles) > EGG_SIZE for meld in hand.melds):
        return None
    return Text("the hand has no kong, and no tile added to an egg", "这手牌里没有杠，也没有补过蛋")


def _check_robbed(hand: Hand, situation: Situation) -> Text | None:
    could_join_egg = hand.winning and hand.winning.is_terminal_or_honour
    return None if could_join_egg else needs_only_copy(hand, situation)


FACTS = (
    Fact(
        "declared",
        Text("Declared ready as", "报听时报的番"),
        Text("What the winner named when declaring ready.", "和牌者报听时报了什么。"),
        Declaration(DECLARATIONS),
        EVERYTHING,
        assumption=Text(
            "The winner had declared ready, naming every pattern that the hand has.", "和牌者已经报听，且如实报了番。"
        ),
    ),
    Fact(
        "treasure",
        Text("Treasure", "宝牌"),
        Text(
            "The winning tile was a drawn copy of the treasure, or the treasure itself was a winning tile.",
            "摸到了宝牌，或者宝牌正是所听的牌。",
        ),
        Choice({"drawn": Text("Drawn", "摸宝"), "matched": Text("Matched", "对宝")}),
        None,
        how="self_draw",
        check=_check_treasure,
    ),
    Fact(
        "discarder_declared",
        Text("The discarder had declared", "点炮者已报听"),
        Text(
            "It matters only at tables where a discarder who had declared ready pays just their own share.",
            "仅在已报听的点炮者只付自己那份的牌桌上影响得失分。",
        ),
        assumption=Text("The discarder had not declared ready.", "点炮者没有报听（黑炮）。"),
    ),
    Fact(
        "just_declared",
        Text("Had only just declared", "刚刚报听"),
        Text("The winner's turn had not come round since declaring ready.", "和牌者报听后还没有再轮到自己。"),
        how="discard",
    ),
    replace(
        ROBBING_KONG,
        description=Text(
            "The winning tile was being added to a pung or an egg. It counts as a discard.",
            "和的是别人正要加杠或补蛋的牌，按点炮算。",
        ),
        check=_check_robbed,
    ),
    replace(
        KONG_BLOOM,
        description=Text("The winning tile was a replacement. It earns nothing extra.", "和的是补来的牌，不加番。"),
        check=_needs_replacement,
    ),
    replace(
        LAST_TILE,
        description=Text("The winning tile was the last one. It earns nothing extra.", "和的是最后一张牌，不加番。"),
    ),
)
