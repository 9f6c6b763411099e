"""The facts of a Jinzhou win."""

from dataclasses import replace

from ...options.values import Number, Seats
from ...scoring.facts import HEAVENLY_WIN, KONG_BLOOM, KONG_DISCARD, KONG_FED_BY, LAST_TILE, ROBBING_KONG, Fact
from ...scoring.situation import Situation
from ...text import Text, listed
from ...tiles.hand import Hand
from ...tiles.tile import RED
from .patterns import CLASS_POINTS


def has_only_red_kong(hand: Hand) -> bool:
    """Then a bloom was a red one, and nobody need be asked."""
    return [kong.tiles[0] for kong in hand.kongs] == [RED]


def _check_closed(hand: Hand, situation: Situation) -> Text | None:
    if situation.winner in situation.facts["closed"] and hand.is_open:
        return Text("it names the winner, whose hand has a claimed set")
    return None


def _needs_robbed_player_open(situation: Situation) -> Text | None:
    if situation.facts["robbing_kong"] and situation.discarder in situation.facts["closed"]:
        return Text("the player who was robbed had claimed a pung")
    return None


def _needs_bloom_or_tears(situation: Situation) -> Text | None:
    if situation.facts["kong_bloom"] or situation.facts["kong_discard"]:
        return None
    either = listed((KONG_BLOOM, KONG_DISCARD), Text(" or ", context="between typed words"))
    return Text("it goes with {fact}").format(fact=either)


def _check_red_kong(hand: Hand, situation: Situation) -> Text | None:
    if situation.facts["kong_bloom"]:
        has_one = any(RED in kong.tiles for kong in hand.kongs)
        return None if has_one else Text("the hand has no kong of red dragons")
    if RED in hand.tiles:
        return Text("the winner holds a red dragon, so nobody else had all four")
    return None


RED_KONG = Fact(
    "red_kong",
    Text("After a kong of red dragons"),
    Text("The kong just before the bloom or the tears was of red dragons."),
    assumption=Text("The kong just before the win was not of red dragons."),
    clash=_needs_bloom_or_tears,
    check=_check_red_kong,
)

FACTS = (
    Fact(
        "closed",
        Text("Who had not opened"),
        Text("The players who had claimed no chow, pung or kong."),
        Seats(),
        (),
        assumption=Text("Every loser had opened."),
        clash=_needs_robbed_player_open,
        check=_check_closed,
    ),
    KONG_BLOOM,
    replace(KONG_DISCARD, name=Text("Kong tears")),
    RED_KONG,
    ROBBING_KONG,
    replace(
        LAST_TILE,
        name=Text("Sea moon"),
        description=Text("The winning tile was the winner's tile of the share-out."),
        how="self_draw",
        excludes=("kong_bloom",),
    ),
    replace(HEAVENLY_WIN, excludes=("last_tile", "class")),
    KONG_FED_BY,
    Fact(
        "class",
        Text("Class of this hand"),
        Text("The class that the table gives this hand, in place of ours."),
        Number(1, len(CLASS_POINTS)),
        None,
    ),
)
