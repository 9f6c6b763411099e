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
    Option("base", Text("Base"), Text("Every payment is a multiple of this."), Number(0.01, whole=False), 1),
    Option(
        "display",
        Text("Show values as"),
        Text("The payments are the same either way."),
        Choice({"fan": Text("Fan"), "multiplier": Text("Multipliers")}),
        "fan",
    ),
    Option(
        "patterns",
        Text("Patterns", context="option"),
        Text("The two short lists have no roots or other extras, and table A has no seven pairs."),
        Choice(
            {
                "full": Text("Full list"),
                "table_a": Text("Table A: four patterns"),
                "table_b": Text("Table B: six patterns"),
            }
        ),
        "full",
    ),
    Option("cap", Text("Cap"), Text("The most fan that are paid for."), Number(0, 30), None),
    Option(
        "self_draw",
        Text("Self-draw bonus"),
        Text("What a self-draw adds."),
        Choice(
            {
                "plus_base": Text("One base"),
                "plus_fan": Text("One fan"),
                "nothing": Text("Nothing"),
            }
        ),
        "plus_base",
    ),
    Option(
        "last_four",
        Text("Last four tiles"),
        Text("With four tiles or fewer in the wall, a player who can win must."),
        default=True,
    ),
    Option(
        "blood_battle",
        Text("Blood battle"),
        Text("Play goes on until all but one have won or the wall is empty."),
        default=True,
    ),
    Option("wind_and_rain", Text("Wind and rain"), Text("Kongs are paid for when they are made."), default=True),
    Option(
        "declared_void",
        Text("Declared void suit"),
        Text("Each player names a suit at the deal, and cannot win while holding it."),
    ),
    Option(
        "kong_transfer",
        Text("Kong transfer"),
        Text("After a kong discard, that kong's income passes to the winner."),
    ),
    Option(
        "claimed_kong_bloom",
        Text("Bloom on a claimed kong"),
        Text("Who pays for a bloom when the kong was claimed from a discard."),
        Choice(
            {
                "self_draw": Text("Everyone, as a self-draw"),
                "discard": Text("The feeder, as a discard"),
            }
        ),
        "self_draw",
    ),
    Option(
        "late_added_kong",
        Text("Late added kong"),
        Text("Whether an added kong earns when its fourth tile was drawn on an earlier turn."),
        Choice({"paid": Text("Paid"), "unpaid": Text("Unpaid")}),
        "paid",
    ),
    Option(
        "ready_check",
        Text("Ready check"),
        Text("Which wait a ready player is paid for when the wall runs out."),
        Choice({"highest": Text("The highest wait"), "lowest": Text("The lowest wait")}),
        "highest",
    ),
    Option(
        "pig_penalty",
        Text("Flower pig penalty"),
        Text("Bases that a player holding three suits pays each other player when the wall runs out."),
        Number(0, whole=False),
        16,
    ),
)


def _check_already_won(hand: Hand, situation: Situation) -> Text | None:
    gone = situation.facts["already_won"]
    if situation.winner in gone or situation.discarder in gone:
        return Text("a player who has won neither wins nor discards again")
    if len(gone) >= len(situation.losers):
        return Text("nobody would be left to pay")
    return None


def _check_bloom_feeder(hand: Hand, situation: Situation) -> Text | None:
    feeder, feeders = situation.facts["bloom_fed_by"], situation.facts["kong_fed_by"]
    if not situation.facts["kong_bloom"]:
        return Text("it goes with {fact}").format(fact=KONG_BLOOM)
    if feeder in situation.facts["already_won"]:
        return Text("a player who has won discards no more")
    named = [seat for _, seat in kongs_with_feeders(hand, feeders, situation.winner)]
    if feeder == situation.winner:
        is_possible = None in named
    else:
        is_possible = feeder in named or len(feeders) < sum(kong.exposed for kong in hand.kongs)
    return None if is_possible else Text("none of the hand's kongs was made that way")


FACTS = (
    KONG_BLOOM,
    KONG_DISCARD,
    ROBBING_KONG,
    replace(LAST_TILE, description=Text("The winner drew the last tile of the wall."), how="self_draw"),
    HEAVENLY_WIN,
    replace(EARTHLY_WIN, description=Text("A player other than the dealer won on their first draw."), how="self_draw"),
    Fact(
        "already_won",
        Text("Already won"),
        Text("Players who won earlier in this hand, and so no longer pay."),
        Seats(),
        (),
        check=_check_already_won,
        from_log=True,
    ),
    KONG_FED_BY,
    Fact(
        "bloom_fed_by",
        Text("Who fed the kong that bloomed"),
        Text("The winner, if nobody did. It matters only at tables where that player pays for the bloom alone."),
        Seat(),
        None,
        assumption=Text("The kong that bloomed was the last one whose feeder was named, if any."),
        check=_check_bloom_feeder,
        from_log=True,
    ),
    Fact(
        "void_suit",
        Text("Declared void suit", context="fact"),
        Text("The suit that the winner named at the deal."),
        Choice({name.en: name for name in SUIT_NAMES.values()}),
        None,
        assumption=Text("The winner's declared void suit is one that the hand lacks."),
    ),
    Fact(
        "passed_win",
        Text("Passed a win"),
        Text("The fan of a win that the player passed up since their last draw."),
        Number(0, 30),
        None,
    ),
)
