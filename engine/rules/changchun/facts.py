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
    "all": Text("All that the hand has"),
    "plain": Text("A plain win"),
    "no": Text("Did not declare"),
    "wait": Text("Closed, edge or pair wait"),
    "all_pungs": Text("All pungs", context="northeast"),
    "full_flush": Text("Full flush"),
    "seven_pairs": Text("Seven pairs"),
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
            raise WrongValueError(Text("give all, plain or no by itself."))
        return named


def _matched_needs_no_bloom(situation: Situation) -> Text | None:
    if situation.facts["treasure"] == "matched" and situation.facts["kong_bloom"]:
        return Text("a matching treasure is not a kong's replacement")
    return None


def _check_treasure(hand: Hand, situation: Situation) -> Text | None:
    if situation.facts["treasure"] == "drawn" and not could_be_drawn_treasure(hand):
        message = Text("the hand holds all four {tile}, and the treasure itself lies on the wall")
        return message.format(tile=hand.winning)
    return None


def could_be_drawn_treasure(hand: Hand) -> bool:
    return hand.winning is not None and hand.all_counts[hand.winning] < COPIES


def _needs_replacement(hand: Hand, situation: Situation) -> Text | None:
    if any(len(meld.tiles) > EGG_SIZE for meld in hand.melds):
        return None
    return Text("the hand has no kong, and no tile added to an egg")


def _check_robbed(hand: Hand, situation: Situation) -> Text | None:
    could_join_egg = hand.winning and hand.winning.is_terminal_or_honour
    return None if could_join_egg else needs_only_copy(hand, situation)


FACTS = (
    Fact(
        "declared",
        Text("Declared ready as"),
        Text("What the winner named when declaring ready."),
        Declaration(DECLARATIONS),
        EVERYTHING,
        assumption=Text("The winner had declared ready, naming every pattern that the hand has."),
    ),
    Fact(
        "treasure",
        Text("Treasure"),
        Text("The winning tile was a drawn copy of the treasure, or the treasure itself was a winning tile."),
        Choice({"drawn": Text("Drawn"), "matched": Text("Matched")}),
        None,
        how="self_draw",
        clash=_matched_needs_no_bloom,
        check=_check_treasure,
    ),
    Fact(
        "discarder_declared",
        Text("The discarder had declared"),
        Text("It matters only at tables where a discarder who had declared ready pays just their own share."),
        assumption=Text("The discarder had not declared ready."),
    ),
    Fact(
        "just_declared",
        Text("Had only just declared"),
        Text("The winner's turn had not come round since declaring ready."),
        how="discard",
    ),
    replace(
        ROBBING_KONG,
        description=Text("The winning tile was being added to a pung or an egg. It counts as a discard."),
        check=_check_robbed,
    ),
    replace(
        KONG_BLOOM,
        description=Text("The winning tile was a replacement. It earns nothing extra."),
        check=_needs_replacement,
    ),
    replace(LAST_TILE, description=Text("The winning tile was the last one. It earns nothing extra.")),
)
