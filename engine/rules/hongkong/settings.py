"""Hong Kong's house options and the facts of a win."""

from dataclasses import replace

from ...options.settings import Option
from ...options.values import Choice, Number, Seat
from ...scoring.facts import (
    EARTHLY_WIN,
    HEAVENLY_WIN,
    LAST_DRAW_OR_DISCARD,
    REPLACEMENT_WIN,
    ROBBING_KONG,
    Fact,
    needs_a_loser,
    needs_non_dealer,
)
from ...scoring.situation import Situation
from ...shapes.usual import STANDARD
from ...text import Text
from ...tiles.hand import Hand
from .patterns import POINT_TABLES

OPTIONS = (
    Option("min_faan", Text("Faan needed"), Text("The fewest faan that win: usually 3, 1 or 0."), Number(0, 13), 3),
    Option(
        "max_faan",
        Text("Cap", context="hongkong"),
        Text("The most faan paid for, limit hands included: usually 13, 10 or 8."),
        Number(1, 100),
        13,
    ),
    Option(
        "bonus_counts_to_min",
        Text("Bonus tiles count to the minimum"),
        Text("When off, faan for bonus tiles are paid but do not help a hand to win."),
        default=True,
    ),
    Option(
        "bonus_tiles",
        Text("Flowers and seasons", context="option"),
        Text("When off, the game has 136 tiles and no faan for bonus tiles."),
        default=True,
    ),
    Option(
        "point_table",
        Text("Table of points"),
        Text("How faan turn into points."),
        Choice({table.id: table.name for table in POINT_TABLES}),
        "half_spicy",
    ),
    Option(
        "discarder_pays",
        Text("The discarder pays"),
        Text("The discarder's part of a win on a discard."),
        Choice({"half": Text("Half"), "all": Text("All of it")}),
        "half",
    ),
    Option("dealer_doubles", Text("Dealer doubles"), Text("Every payment to or from East is doubled.")),
    Option("seven_pairs", Text("Seven Pairs"), Text("Seven different pairs win.")),
    Option("flower_wins", Text("Flower wins"), Text("Seven or eight bonus tiles win at once.")),
    Option(
        "liability",
        Text("Liability"),
        Text("Whoever fed the winner's fourth exposed set pays the whole of a Self-Pick."),
    ),
    Option("rounds", Text("Rounds"), Text("How many round winds a game lasts."), Number(1, 4), 4),
    Option(
        "dealer_stays",
        Text("Dealer stays"),
        Text("East keeps the deal after winning or after a drawn hand."),
        default=True,
    ),
)


def has_four_exposed_sets(hand: Hand) -> bool:
    return sum(meld.exposed for meld in hand.melds) == STANDARD.sets


def _needs_two_kongs(hand: Hand, situation: Situation) -> Text | None:
    return None if len(hand.kongs) >= 2 else Text("the hand has fewer than two kongs")


def _needs_dealers_first_discard(situation: Situation) -> Text | None:
    if why := needs_non_dealer(situation):
        return why
    return None if situation.discarder == situation.dealer else Text("the discard was not the dealer's")


def _needs_fourth_set(hand: Hand, situation: Situation) -> Text | None:
    return None if has_four_exposed_sets(hand) else Text("the hand has fewer than four exposed sets")


FACTS = (
    ROBBING_KONG,
    LAST_DRAW_OR_DISCARD,
    REPLACEMENT_WIN,
    Fact(
        "double_kong",
        Text("Double kong"),
        Text("A kong's replacement made a second kong, whose replacement won."),
        how="self_draw",
        check=_needs_two_kongs,
    ),
    HEAVENLY_WIN,
    replace(
        EARTHLY_WIN,
        description=Text("The winning tile was the dealer's first discard."),
        how="discard",
        clash=_needs_dealers_first_discard,
    ),
    Fact(
        "fourth_set_fed_by",
        Text("Who fed the fourth set"),
        Text("With liability: whose discard made the winner's fourth exposed set."),
        Seat(),
        None,
        assumption=Text("Nobody is liable for the fourth exposed set."),
        clash=needs_a_loser("fourth_set_fed_by"),
        check=_needs_fourth_set,
    ),
    Fact(
        "liable",
        Text("Liable player", context="hongkong"),
        Text("Who pays for everyone, as for feeding the third set of dragons."),
        Seat(),
        None,
        clash=needs_a_loser("liable"),
    ),
)
