"""The facts of a win, and those that games share: each lists them as they are, or adapts one with `replace`."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import KW_ONLY, dataclass, replace
from functools import cached_property, partial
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
    `excludes`, `clash`, which says why the seats or other facts contradict it, and `check`, which says why the tiles
    do. `from_log` marks what a kept game already knows.
    One that is not `offered` says nothing about a hand of tiles: a kept game asks for it when it is needed.
    """

    what = Text("fact")
    term_kind = "fact"

    _: KW_ONLY
    assumption: Text | None = None
    tries: tuple[Any, ...] = ()
    how: Literal["self_draw", "discard"] | None = None
    excludes: tuple[str, ...] = ()
    clash: Callable[[Situation], Text | None] | None = None
    check: Callable[[Hand, Situation], Text | None] | None = None
    from_log: bool = False
    offered: bool = True

    @property
    def rare(self) -> bool:
        return self.assumption is None

    @cached_property
    def question(self) -> Text:
        return Text("{name}?").format(name=self.name)


def needs_kong(hand: Hand, situation: Situation) -> Text | None:
    return None if hand.kongs else Text("the hand has no kong")


def _needs_replacement(hand: Hand, situation: Situation) -> Text | None:
    return None if hand.kongs or hand.flowers else Text("the hand has no kong and no bonus tile")


def needs_only_copy(hand: Hand, situation: Situation) -> Text | None:
    if hand.winning and hand.tiles.count(hand.winning) > 1:
        return Text("the winner holds another {tile}, so nobody had a pung of it").format(tile=hand.winning)
    return None


def _needs_dealer(situation: Situation) -> Text | None:
    return None if situation.winner == situation.dealer else Text("the winner is not the dealer")


def needs_non_dealer(situation: Situation) -> Text | None:
    return Text("the winner is the dealer") if situation.winner == situation.dealer else None


def needs_no_meld(hand: Hand, situation: Situation) -> Text | None:
    return Text("the hand has a meld") if hand.melds else None


def needs_a_loser(fact: str) -> Callable[[Situation], Text | None]:
    """The clash of a fact that names a seat, which cannot be the winner's."""
    return partial(_is_own_seat, fact)  # unlike a lambda, it lets a game be pickled


def _is_own_seat(fact: str, situation: Situation) -> Text | None:
    return Text("that is the winner's own seat") if situation.facts[fact] == situation.winner else None


def _needs_as_many_kongs(hand: Hand, situation: Situation) -> Text | None:
    if len(situation.facts["kong_fed_by"]) > sum(kong.exposed for kong in hand.kongs):
        return Text("the hand does not have that many exposed kongs")
    return None


def kongs_with_feeders(hand: Hand, feeders: Sequence[int], winner: int) -> Iterator[tuple[Meld, int | None]]:
    """Each kong with the seat that fed it, if any, given the fact `kong_fed_by`."""
    exposed_first = sorted(hand.kongs, key=lambda kong: kong.concealed)
    return ((kong, None if seat == winner else seat) for kong, seat in zip_longest(exposed_first, feeders))


KONG_FED_BY = Fact(
    "kong_fed_by",
    Text("Who fed the kong"),
    Text("The discarder of each exposed kong, in tile order with honours last; the winner for an added one."),
    Seats(repeats=True),
    (),
    assumption=Text("Each exposed kong was added to a pung, not claimed from a discard."),
    check=_needs_as_many_kongs,
    from_log=True,
)
KONG_BLOOM = Fact(
    "kong_bloom",
    Text("Kong bloom"),
    Text("The winning tile was the replacement for the winner's own kong."),
    how="self_draw",
    check=needs_kong,
)
REPLACEMENT_WIN = replace(
    KONG_BLOOM,
    name=Text("Replacement win"),
    description=Text("The winning tile was the replacement for a kong or a bonus tile."),
    check=_needs_replacement,
)
KONG_DISCARD = Fact(
    "kong_discard",
    Text("Discard after a kong"),
    Text("The winning tile was discarded straight after the discarder's kong."),
    how="discard",
    excludes=("robbing_kong",),
)
ROBBING_KONG = Fact(
    "robbing_kong",
    Text("Robbing a kong"),
    Text("The winning tile was being added to another player's pung."),
    how="discard",
    check=needs_only_copy,
)
LAST_TILE = Fact(
    "last_tile",
    Text("Last tile"),
    Text("The winning tile was the last one of the hand."),
    excludes=("robbing_kong",),
)
LAST_DRAW_OR_DISCARD = replace(
    LAST_TILE, description=Text("The winning tile was the last that could be drawn, or the discard after it.")
)
HEAVENLY_WIN = Fact(
    "heavenly_win",
    Text("Heavenly win"),
    Text("The dealer won on the tiles as dealt."),
    how="self_draw",
    excludes=("last_tile", "earthly_win"),
    clash=_needs_dealer,
    check=needs_no_meld,
)
EARTHLY_WIN = Fact(
    "earthly_win",
    Text("Earthly win"),
    Text("A player other than the dealer won at the first chance."),
    excludes=("last_tile", "robbing_kong", "kong_discard"),
    clash=needs_non_dealer,
    check=needs_no_meld,
)
