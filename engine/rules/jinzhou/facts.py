"""The facts of a Jinzhou win."""

from dataclasses import replace

from ...options.values import Number, Seats
from ...scoring.facts import HEAVENLY_WIN, KONG_BLOOM, KONG_DISCARD, KONG_FED_BY, LAST_TILE, ROBBING_KONG, Fact
from ...scoring.situation import Situation
from ...text import Text
from ...tiles.hand import Hand
from ...tiles.tile import RED
from .patterns import CLASS_POINTS


def has_only_red_kong(hand: Hand) -> bool:
    """Then a bloom was a red one, and nobody need be asked."""
    return [kong.tiles[0] for kong in hand.kongs] == [RED]


def _check_closed(hand: Hand, situation: Situation) -> Text | None:
    closed = situation.facts["closed"]
    if situation.winner in closed and hand.is_open:
        return Text("it names the winner, whose hand has a claimed set", "其中有和牌者，而这手牌已经开门")
    if situation.facts["robbing_kong"] and situation.discarder in closed:
        return Text("the player who was robbed had claimed a pung", "被抢杠的一家已经碰过牌")
    return None


def _check_red_kong(hand: Hand, situation: Situation) -> Text | None:
    if situation.facts["kong_bloom"]:
        has_one = any(RED in kong.tiles for kong in hand.kongs)
        return None if has_one else Text("the hand has no kong of red dragons", "这手牌里没有红中杠")
    if not situation.facts["kong_discard"]:
        return Text("it goes with 'kong_bloom' or 'kong_discard'", "它要和 'kong_bloom' 或 'kong_discard' 一起给出")
    if RED in hand.tiles:
        return Text("the winner holds a red dragon, so nobody else had all four", "和牌者手里有红中，别人不可能杠红中")
    return None


RED_KONG = Fact(
    "red_kong",
    Text("After a kong of red dragons", "之前杠的是红中"),
    Text("The kong just before the bloom or the tears was of red dragons.", "开花或流泪之前的那个杠是红中杠。"),
    assumption=Text("The kong just before the win was not of red dragons.", "和牌之前的那个杠不是红中杠。"),
    check=_check_red_kong,
)

FACTS = (
    Fact(
        "closed",
        Text("Who had not opened", "谁没有开门"),
        Text("The players who had claimed no chow, pung or kong.", "没有吃、碰或明杠过的玩家。"),
        Seats(),
        (),
        assumption=Text("All three losers had opened.", "三个输家都已开门。"),
        check=_check_closed,
    ),
    KONG_BLOOM,
    replace(KONG_DISCARD, name=Text("Kong tears", "杠上流泪")),
    RED_KONG,
    ROBBING_KONG,
    replace(
        LAST_TILE,
        name=Text("Sea moon", "海底捞月"),
        description=Text("The winning tile was the winner's tile of the share-out.", "和的是分张时自己摸到的那张牌。"),
        how="self_draw",
        excludes=("kong_bloom",),
    ),
    replace(HEAVENLY_WIN, excludes=("last_tile", "class")),
    KONG_FED_BY,
    Fact(
        "class",
        Text("Class of this hand", "这手牌算几类"),
        Text("The class that the table gives this hand, in place of ours.", "由牌桌给这手牌定类别，不按分类表。"),
        Number(1, len(CLASS_POINTS)),
        None,
    ),
)
