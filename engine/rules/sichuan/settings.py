"""Sichuan's house options and the facts of a win."""

from dataclasses import replace

from ...options.settings import Option
from ...options.values import Choice, Number, Seat, Seats
from ...scoring.facts import (
    EARTHLY_WIN,
    HEAVENLY_WIN,
    KONG_BLOOM,
    KONG_DISCARD,
    KONG_FED_BY,
    LAST_TILE,
    ROBBING_KONG,
    Fact,
    kongs_with_feeders,
)
from ...scoring.situation import Situation
from ...text import Text
from ...tiles.hand import Hand
from ...tiles.tile import SUIT_NAMES

VOID_SUITS = {name.en: letter for letter, name in SUIT_NAMES.items()}

OPTIONS = (
    Option(
        "base",
        Text("Base", "底分"),
        Text("Every payment is a multiple of this.", "所有得失分都是它的倍数。"),
        Number(0.01, whole=False),
        1,
    ),
    Option(
        "display",
        Text("Show values as", "番数显示"),
        Text("The payments are the same either way.", "两种显示方式的得失分相同。"),
        Choice({"fan": Text("Fan", "番"), "multiplier": Text("Multipliers", "倍")}),
        "fan",
    ),
    Option(
        "patterns",
        Text("Patterns", "番种表"),
        Text(
            "The two short lists have no roots or other extras, and table A has no seven pairs.",
            "两张简表都不计根和其他加番，甲表没有七对。",
        ),
        Choice(
            {
                "full": Text("Full list", "完整番表"),
                "table_a": Text("Table A: four patterns", "甲表：四种"),
                "table_b": Text("Table B: six patterns", "乙表：六种"),
            }
        ),
        "full",
    ),
    Option(
        "cap", Text("Cap", "封顶"), Text("The most fan that are paid for.", "最多按多少番计分。"), Number(0, 30), None
    ),
    Option(
        "self_draw",
        Text("Self-draw bonus", "自摸"),
        Text("What a self-draw adds.", "自摸额外得到什么。"),
        Choice(
            {
                "plus_base": Text("One base", "加底"),
                "plus_fan": Text("One fan", "加番"),
                "nothing": Text("Nothing", "不加"),
            }
        ),
        "plus_base",
    ),
    Option(
        "last_four",
        Text("Last four tiles", "最后四张自动和"),
        Text("With four tiles or fewer in the wall, a player who can win must.", "牌墙剩四张或更少时，能和必须和。"),
        default=True,
    ),
    Option(
        "blood_battle",
        Text("Blood battle", "血战到底"),
        Text("Play goes on until three have won or the wall is empty.", "有人和牌后继续打，直到三家和牌或牌墙摸完。"),
        default=True,
    ),
    Option(
        "wind_and_rain",
        Text("Wind and rain", "刮风下雨"),
        Text("Kongs are paid for when they are made.", "开杠当即得分。"),
        default=True,
    ),
    Option(
        "declared_void",
        Text("Declared void suit", "定缺"),
        Text(
            "Each player names a suit at the deal, and cannot win while holding it.",
            "开局各定一门缺，手里有这门牌就不能和。",
        ),
    ),
    Option(
        "kong_transfer",
        Text("Kong transfer", "呼叫转移"),
        Text("After a kong discard, that kong's income passes to the winner.", "杠上炮时，这个杠的收入转给和牌者。"),
    ),
    Option(
        "claimed_kong_bloom",
        Text("Bloom on a claimed kong", "点杠花"),
        Text("Who pays for a bloom when the kong was claimed from a discard.", "直杠后杠上花由谁付分。"),
        Choice(
            {
                "self_draw": Text("Everyone, as a self-draw", "按自摸"),
                "discard": Text("The feeder, as a discard", "按点炮"),
            }
        ),
        "self_draw",
    ),
    Option(
        "late_added_kong",
        Text("Late added kong", "过手补杠"),
        Text(
            "Whether an added kong earns when its fourth tile was drawn on an earlier turn.",
            "第四张不是当巡摸到的补杠是否得分。",
        ),
        Choice({"paid": Text("Paid", "得分"), "unpaid": Text("Unpaid", "不得分")}),
        "paid",
    ),
    Option(
        "ready_check",
        Text("Ready check", "查叫"),
        Text("Which wait a ready player is paid for when the wall runs out.", "流局时按听牌者的哪个叫赔付。"),
        Choice({"highest": Text("The highest wait", "查大叫"), "lowest": Text("The lowest wait", "查小叫")}),
        "highest",
    ),
    Option(
        "pig_penalty",
        Text("Flower pig penalty", "查花猪"),
        Text(
            "Bases that a player holding three suits pays each other player when the wall runs out.",
            "流局时花猪赔给每家多少个底。",
        ),
        Number(0, whole=False),
        16,
    ),
)


def _check_already_won(hand: Hand, situation: Situation) -> Text | None:
    gone = situation.facts["already_won"]
    if situation.winner in gone or situation.discarder in gone:
        return Text("a player who has won neither wins nor discards again", "已经和牌的人不会再和牌或出牌")
    if len(gone) >= len(situation.losers):
        return Text("nobody would be left to pay", "那样就没有人付分了")
    return None


def _check_bloom_feeder(hand: Hand, situation: Situation) -> Text | None:
    feeder, feeders = situation.facts["bloom_fed_by"], situation.facts["kong_fed_by"]
    if not situation.facts["kong_bloom"]:
        return Text("it goes with 'kong_bloom'", "它要和 'kong_bloom' 一起给出")
    if feeder in situation.facts["already_won"]:
        return Text("a player who has won discards no more", "已经和牌的人不会再出牌")
    named = [seat for _, seat in kongs_with_feeders(hand, feeders, situation.winner)]
    if feeder == situation.winner:
        is_possible = None in named
    else:
        is_possible = feeder in named or len(feeders) < sum(kong.exposed for kong in hand.kongs)
    return None if is_possible else Text("none of the hand's kongs was made that way", "这手牌里没有这样开的杠")


FACTS = (
    KONG_BLOOM,
    KONG_DISCARD,
    ROBBING_KONG,
    replace(
        LAST_TILE,
        description=Text("The winner drew the last tile of the wall.", "和牌者自摸牌墙的最后一张牌。"),
        how="self_draw",
    ),
    HEAVENLY_WIN,
    replace(
        EARTHLY_WIN,
        description=Text("A player other than the dealer won on their first draw.", "闲家第一次摸牌就和。"),
        how="self_draw",
    ),
    Fact(
        "already_won",
        Text("Already won", "已经和牌的人"),
        Text("Players who won earlier in this hand, and so no longer pay.", "本盘先前已和牌、不再付分的玩家。"),
        Seats(),
        (),
        check=_check_already_won,
        from_log=True,
    ),
    KONG_FED_BY,
    Fact(
        "bloom_fed_by",
        Text("Who fed the kong that bloomed", "开花的杠是谁点的"),
        Text(
            "The winner, if nobody did. It matters only at tables where that player pays for the bloom alone.",
            "没有人点就写和牌者自己；仅在点杠花算点炮的牌桌上影响得失分。",
        ),
        Seat(),
        None,
        assumption=Text(
            "The kong that bloomed was the last one whose feeder was named, if any.",
            "如果给出了点杠者，开花的就是最后给出的那个杠。",
        ),
        check=_check_bloom_feeder,
        from_log=True,
    ),
    Fact(
        "void_suit",
        Text("Declared void suit", "定缺的花色"),
        Text("The suit that the winner named at the deal.", "和牌者开局时定缺的花色。"),
        Choice({name.en: name for name in SUIT_NAMES.values()}),
        None,
        assumption=Text(
            "The winner's declared void suit is one that the hand lacks.", "和牌者定缺的正是手里没有的花色。"
        ),
    ),
    Fact(
        "passed_win",
        Text("Passed a win", "过手不和"),
        Text("The fan of a win that the player passed up since their last draw.", "上次摸牌之后放过的那次和牌有几番。"),
        Number(0, 30),
        None,
    ),
)
