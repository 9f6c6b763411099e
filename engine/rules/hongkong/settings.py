"""Hong Kong's house options and the facts of a win."""

from dataclasses import replace

from ...options.settings import Option
from ...options.values import Choice, Number, Seat
from ...scoring.facts import (
    EARTHLY_WIN,
    HEAVENLY_WIN,
    KONG_BLOOM,
    LAST_TILE,
    ROBBING_KONG,
    Fact,
    needs_non_dealer_first_turn,
)
from ...scoring.situation import Situation
from ...shapes.usual import STANDARD
from ...text import Text
from ...tiles.hand import Hand
from .patterns import POINT_TABLES

OPTIONS = (
    Option(
        "min_faan",
        Text("Faan needed", "起和番数"),
        Text("The fewest faan that win: usually 3, 1 or 0.", "至少几番才能和：通常是 3、1 或 0。"),
        Number(0, 13),
        3,
    ),
    Option(
        "max_faan",
        Text("Cap", "封顶"),
        Text(
            "The most faan paid for, limit hands included: usually 13, 10 or 8.",
            "最多按几番计分，例牌也不例外：通常是 13、10 或 8。",
        ),
        Number(1, 100),
        13,
    ),
    Option(
        "bonus_counts_to_min",
        Text("Bonus tiles count to the minimum", "花牌计入起和番"),
        Text(
            "When off, faan for bonus tiles are paid but do not help a hand to win.",
            "关闭后，花牌的番照付，但不能用来凑起和番。",
        ),
        default=True,
    ),
    Option(
        "bonus_tiles",
        Text("Flowers and seasons", "使用花牌"),
        Text(
            "When off, the game has 136 tiles and no faan for bonus tiles.", "关闭后只用 136 张牌，花牌和无花都不计番。"
        ),
        default=True,
    ),
    Option(
        "point_table",
        Text("Table of points", "计分表"),
        Text("How faan turn into points.", "番数怎样换算成分数。"),
        Choice({table.id: table.name for table in POINT_TABLES}),
        "half_spicy",
    ),
    Option(
        "discarder_pays",
        Text("The discarder pays", "点炮者付"),
        Text("The discarder's part of a win on a discard.", "点炮时，点炮者承担多少。"),
        Choice({"half": Text("Half", "半铳"), "all": Text("All of it", "全铳")}),
        "half",
    ),
    Option(
        "dealer_doubles",
        Text("Dealer doubles", "庄家加倍"),
        Text("Every payment to or from East is doubled.", "庄家收付的分都加倍。"),
    ),
    Option("seven_pairs", Text("Seven Pairs", "七对"), Text("Seven different pairs win.", "七个不同的对子可以和。")),
    Option(
        "flower_wins",
        Text("Flower wins", "花和"),
        Text("Seven or eight bonus tiles win at once.", "七张或八张花牌可以立即和牌。"),
    ),
    Option(
        "liability",
        Text("Liability", "十二张包自摸"),
        Text(
            "Whoever fed the winner's fourth exposed set pays the whole of a Self-Pick.", "供出第四副明牌的人包付自摸。"
        ),
    ),
    Option(
        "rounds",
        Text("Rounds", "圈数"),
        Text("How many round winds a game lasts.", "一局打几圈。"),
        Number(1, 4),
        4,
    ),
    Option(
        "dealer_stays",
        Text("Dealer stays", "连庄"),
        Text("East keeps the deal after winning or after a drawn hand.", "庄家和牌或流局后继续坐庄。"),
        default=True,
    ),
)


def has_four_exposed_sets(hand: Hand) -> bool:
    return sum(meld.exposed for meld in hand.melds) == STANDARD.sets


def _needs_replacement(hand: Hand, situation: Situation) -> Text | None:
    if hand.kongs or hand.flowers:
        return None
    return Text("the hand has no kong and no bonus tile", "这手牌里既没有杠也没有花牌")


def _needs_two_kongs(hand: Hand, situation: Situation) -> Text | None:
    return None if len(hand.kongs) >= 2 else Text("the hand has fewer than two kongs", "这手牌里不足两个杠")


def _needs_dealers_first_discard(hand: Hand, situation: Situation) -> Text | None:
    if why := needs_non_dealer_first_turn(hand, situation):
        return why
    return (
        None if situation.discarder == situation.dealer else Text("the discard was not the dealer's", "点炮的不是庄家")
    )


def _needs_fourth_set(hand: Hand, situation: Situation) -> Text | None:
    if situation.facts["fourth_set_fed_by"] == situation.winner:
        return Text("that is the winner's own seat", "那是和牌者自己的座位")
    return (
        None
        if has_four_exposed_sets(hand)
        else Text("the hand has fewer than four exposed sets", "这手牌亮出的不足四副")
    )


FACTS = (
    ROBBING_KONG,
    replace(
        LAST_TILE,
        description=Text(
            "The winning tile was the last that could be drawn, or the discard after it.",
            "和的是最后一张可摸的牌，或其后打出的牌。",
        ),
    ),
    replace(
        KONG_BLOOM,
        name=Text("Replacement win", "杠上开花"),
        description=Text(
            "The winning tile was the replacement for a kong or a bonus tile.", "和的是开杠或补花时补到的牌。"
        ),
        check=_needs_replacement,
    ),
    Fact(
        "double_kong",
        Text("Double kong", "杠上杠"),
        Text("A kong's replacement made a second kong, whose replacement won.", "杠后补牌再开杠，再补的牌成和。"),
        how="self_draw",
        check=_needs_two_kongs,
    ),
    HEAVENLY_WIN,
    replace(
        EARTHLY_WIN,
        description=Text("The winning tile was the dealer's first discard.", "和的是庄家打出的第一张牌。"),
        how="discard",
        check=_needs_dealers_first_discard,
    ),
    Fact(
        "fourth_set_fed_by",
        Text("Who fed the fourth set", "谁供出第四副"),
        Text(
            "With liability: whose discard made the winner's fourth exposed set.",
            "十二张包自摸时：第四副明牌是谁打出的。",
        ),
        Seat(),
        None,
        assumption=Text("Nobody is liable for the fourth exposed set.", "没有人因供出第四副而包付。"),
        check=_needs_fourth_set,
    ),
)
