"""The facts of a win, and those that games share: each lists them as they are, or adapts one with `replace`."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import KW_ONLY, dataclass
from functools import cached_property
from itertools import zip_longest
from typing import Any, Literal

from ..options.settings import Setting
from ..options.values import Seats
from ..text import Text
from ..tiles.hand import Hand, Meld
from .situation import Situation

FIRST_TURN_FACTS = ("heavenly_win", "earthly_win")


@dataclass(frozen=True)
class Fact(Setting):
    """Something about one win that the tiles do not show.

    A rare fact is only offered. An ordinary one has an `assumption`, the sentence shown when the fact was not given
    and another value would change the result; `tries` are those other values, where the kind does not make them plain.
    The rest applies when the fact is given and is not its default: `how` the tile must have come, the facts that it
    `excludes`, and `check`, which says why the hand contradicts it. `from_log` marks what a kept game already knows.
    """

    what = Text("fact", "情况")

    _: KW_ONLY
    assumption: Text | None = None
    tries: tuple[Any, ...] = ()
    how: Literal["self_draw", "discard"] | None = None
    excludes: tuple[str, ...] = ()
    check: Callable[[Hand, Situation], Text | None] | None = None
    from_log: bool = False

    @property
    def rare(self) -> bool:
        return self.assumption is None

    @cached_property
    def question(self) -> Text:
        return Text("{name}?", "{name}？").format(name=self.name)


def needs_kong(hand: Hand, situation: Situation) -> Text | None:
    return None if hand.kongs else Text("the hand has no kong", "这手牌里没有杠")


def needs_only_copy(hand: Hand, situation: Situation) -> Text | None:
    if hand.winning and hand.tiles.count(hand.winning) > 1:
        message = Text(
            "the winner holds another {tile}, so nobody had a pung of it", "和牌者手里还有 {tile}，别人不可能碰过它"
        )
        return message.format(tile=hand.winning)
    return None


def needs_dealer_first_turn(hand: Hand, situation: Situation) -> Text | None:
    if situation.winner != situation.dealer:
        return Text("the winner is not the dealer", "和牌者不是庄家")
    return _needs_no_meld(hand)


def needs_non_dealer_first_turn(hand: Hand, situation: Situation) -> Text | None:
    if situation.winner == situation.dealer:
        return Text("the winner is the dealer", "和牌者是庄家")
    return _needs_no_meld(hand)


def _needs_no_meld(hand: Hand) -> Text | None:
    return Text("the hand has a meld", "这手牌里有吃、碰或杠") if hand.melds else None


def _needs_as_many_kongs(hand: Hand, situation: Situation) -> Text | None:
    if len(situation.facts["kong_fed_by"]) > sum(kong.exposed for kong in hand.kongs):
        return Text("the hand does not have that many exposed kongs", "这手牌没有这么多明杠")
    return None


def kongs_with_feeders(hand: Hand, feeders: Sequence[int], winner: int) -> Iterator[tuple[Meld, int | None]]:
    """Each kong with the seat that fed it, if any, given the fact `kong_fed_by`."""
    exposed_first = sorted(hand.kongs, key=lambda kong: kong.concealed)
    return ((kong, None if seat == winner else seat) for kong, seat in zip_longest(exposed_first, feeders))


KONG_FED_BY = Fact(
    "kong_fed_by",
    Text("Who fed the kong", "谁点的杠"),
    Text(
        "The discarder of each exposed kong, in tile order with honours last; the winner for an added one.",
        "每个明杠的点杠者，按万、筒、条、字牌的顺序；补杠写和牌者自己。",
    ),
    Seats(repeats=True),
    (),
    assumption=Text(
        "Each exposed kong was added to a pung, not claimed from a discard.", "明杠都是补杠，不是别人点的。"
    ),
    check=_needs_as_many_kongs,
    from_log=True,
)
KONG_BLOOM = Fact(
    "kong_bloom",
    Text("Kong bloom", "杠上开花"),
    Text("The winning tile was the replacement for the winner's own kong.", "和的是自己开杠后补的那张牌。"),
    how="self_draw",
    check=needs_kong,
)
KONG_DISCARD = Fact(
    "kong_discard",
    Text("Discard after a kong", "杠上炮"),
    Text("The winning tile was discarded straight after the discarder's kong.", "和的是别人开杠后紧接着打出的牌。"),
    how="discard",
    excludes=("robbing_kong",),
)
ROBBING_KONG = Fact(
    "robbing_kong",
    Text("Robbing a kong", "抢杠和"),
    Text("The winning tile was being added to another player's pung.", "和的是别人正要加杠的那张牌。"),
    how="discard",
    check=needs_only_copy,
)
LAST_TILE = Fact(
    "last_tile",
    Text("Last tile", "海底捞月"),
    Text("The winning tile was the last one of the hand.", "和的是这一盘的最后一张牌。"),
    excludes=("robbing_kong",),
)
HEAVENLY_WIN = Fact(
    "heavenly_win",
    Text("Heavenly win", "天和"),
    Text("The dealer won on the tiles as dealt.", "庄家起手就和牌。"),
    how="self_draw",
    excludes=("last_tile", "earthly_win"),
    check=needs_dealer_first_turn,
)
EARTHLY_WIN = Fact(
    "earthly_win",
    Text("Earthly win", "地和"),
    Text("A player other than the dealer won at the first chance.", "闲家在第一巡就和牌。"),
    excludes=("last_tile", "robbing_kong", "kong_discard"),
    check=needs_non_dealer_first_turn,
)
