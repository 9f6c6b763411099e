"""What the tiles of a riichi win do not show."""

from dataclasses import replace

from ...errors import TilesightError
from ...options.values import Number, Seat, SomeTiles
from ...scoring.facts import (
    EARTHLY_WIN,
    HEAVENLY_WIN,
    KONG_BLOOM,
    LAST_DRAW_OR_DISCARD,
    ROBBING_KONG,
    Fact,
    needs_no_meld,
    needs_non_dealer,
)
from ...scoring.situation import Situation
from ...text import Text, listed
from ...tiles.deck import Deck, check_fives
from ...tiles.hand import Hand
from ...tiles.tile import COPIES, FIVES, WINDS
from .yaku import with_japanese

NORTH = WINDS[-1]
MOST_INDICATORS = 5
_RIICHI_FACTS = ("riichi", "double_riichi", "ippatsu")
_AFTER_THE_DEAL = (*_RIICHI_FACTS, "kong_bloom", "norths")


def in_riichi(situation: Situation) -> bool:
    return bool(situation.facts["riichi"] or situation.facts["double_riichi"])


def _needs_closed_hand(hand: Hand, situation: Situation) -> Text | None:
    return Text("the hand has a claimed set") if hand.is_open else None


def needs_riichi(hand: Hand, situation: Situation) -> Text | None:
    return None if in_riichi(situation) else Text("the winner had not declared riichi")


def _needs_tiles_above(hand: Hand, situation: Situation) -> Text | None:
    above, beneath = situation.facts["dora"], situation.facts["ura_dora"]
    if above and len(beneath.tiles) > len(above.tiles):
        return Text("only one tile lies beneath each dora indicator")
    return needs_riichi(hand, situation)


def _needs_three_players(situation: Situation) -> Text | None:
    return None if situation.players == 3 else Text("Norths are set aside only with three players")


def _needs_replacement(hand: Hand, situation: Situation) -> Text | None:
    return None if hand.kongs or situation.facts["norths"] else Text("the hand has no kong")


def _needs_no_tiles(hand: Hand, situation: Situation) -> Text | None:
    return Text("it is only for a win without tiles")


RIICHI = Fact(
    "riichi",
    Text("Riichi", context="riichi"),
    Text("The winner had declared riichi."),
    assumption=Text("The winner had not declared riichi."),
    check=_needs_closed_hand,
)
DORA = Fact(
    "dora",
    Text("Dora indicators"),
    Text("The tiles that lie face up in the dead wall, not the dora that they point to."),
    SomeTiles(MOST_INDICATORS),
    None,
    assumption=Text("No dora indicator was given, so no dora counts."),
)
URA_DORA = Fact(
    "ura_dora",
    Text("Ura dora indicators"),
    Text("The tiles beneath the dora indicators, which a winner in riichi turns over."),
    SomeTiles(MOST_INDICATORS),
    None,
    assumption=Text("No ura dora indicator was given, so none counts."),
    check=_needs_tiles_above,
)
NORTHS = Fact(
    "norths",
    Text("Norths set aside"),
    Text("With three players: how many the winner set aside."),
    Number(0, COPIES),
    0,
    assumption=Text("The winner set no North aside."),
    clash=_needs_three_players,
)
LIABLE = Fact(
    "liable",
    with_japanese(Text("Liable player"), "包 pao"),
    Text("Who fed the third claimed set of dragons, the fourth of winds or, with its option, the fourth kong."),
    Seat(),
    None,
    assumption=Text("Nobody was liable for the yakuman."),
)
HONBA = Fact("honba", Text("Honba"), Text("The counters beside the dealer."), Number(0, 1000), 0, from_log=True)
STICKS = Fact(
    "sticks",
    Text("Riichi sticks"),
    Text("Those on the table, besides the winner's own."),
    Number(0, 1000),
    0,
    from_log=True,
)
ON_RIICHI_DISCARD = Fact(
    "riichi_discard",
    Text("On the riichi discard"),
    Text("The winning tile was the one discarded to declare riichi, so that stick is not paid."),
    how="discard",
    excludes=("robbing_kong",),
    offered=False,
)
FU = Fact(
    "fu",
    Text("Fu"),
    Text("For a win without tiles, below a mangan."),
    Number(20, 170),
    None,
    check=_needs_no_tiles,
    offered=False,
)
OPEN_HAND = Fact(
    "open_hand",
    Text("Open hand"),
    Text("For a win without tiles: a set was claimed."),
    excludes=(*_RIICHI_FACTS, "heavenly_win", "earthly_win", "renhou"),
    check=_needs_no_tiles,
    offered=False,
)

FACTS = (
    RIICHI,
    DORA,
    URA_DORA,
    NORTHS,
    Fact(
        "ippatsu",
        Text("Ippatsu"),
        Text("The win came within one turn of riichi, with no claim or kong between."),
        excludes=("kong_bloom",),
        check=needs_riichi,
    ),
    Fact(
        "double_riichi",
        Text("Double riichi"),
        Text("The winner declared riichi with their first discard, before any claim."),
        check=_needs_closed_hand,
    ),
    replace(LAST_DRAW_OR_DISCARD, excludes=("robbing_kong", "kong_bloom")),
    replace(
        KONG_BLOOM,
        name=Text("After a Kong", context="riichi"),
        description=Text("Won on the replacement for a kong, or for a North set aside."),
        check=_needs_replacement,
    ),
    ROBBING_KONG,
    replace(HEAVENLY_WIN, excludes=(*HEAVENLY_WIN.excludes, *_AFTER_THE_DEAL)),
    replace(
        EARTHLY_WIN,
        description=Text("Another player wins on their first draw, before any claim."),
        how="self_draw",
        excludes=("last_tile", *_AFTER_THE_DEAL),
    ),
    Fact(
        "renhou",
        Text("Renhou"),
        Text("The winner took a discard before their own first draw, and before any claim."),
        how="discard",
        excludes=("last_tile", "robbing_kong", *_AFTER_THE_DEAL),
        clash=needs_non_dealer,
        check=needs_no_meld,
    ),
    LIABLE,
    HONBA,
    STICKS,
    ON_RIICHI_DISCARD,
    FU,
    OPEN_HAND,
)


def check_tiles_apart(hand: Hand, situation: Situation, deck: Deck) -> None:
    """The indicators and the Norths come from the same set as the hand."""
    shown = [each for each in (situation.facts["dora"], situation.facts["ura_dora"]) if each]
    apart = [NORTH] * situation.facts["norths"] + [tile for each in shown for tile in each.tiles]
    for tile in apart:
        if tile not in deck.copies:
            message = Text("{tile} is not in this game's set, so it cannot be an indicator; check that tile.")
            raise TilesightError("tile_not_in_game", message.format(tile=tile.spelt_out))
        if (copies := hand.all_counts[tile] + apart.count(tile)) > COPIES:
            message = Text("The hand and {facts} have {copies} of {tile}, but a set has only four; check those tiles.")
            facts = listed(fact for fact in (DORA, URA_DORA, NORTHS) if situation.facts[fact.id])
            raise TilesightError("too_many_copies", message.format(facts=facts, copies=copies, tile=tile.spelt_out))
    if deck.red_fives and (fives := [five for five in FIVES if five in apart]):
        red = [*hand.red_fives, *(five for each in shown for five in each.red_fives)]
        check_fives([*hand.tiles, *apart], red, fives)
