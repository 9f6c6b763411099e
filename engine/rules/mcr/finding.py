"""Every fan that a hand shows, before the larger ones absorb those that they imply."""

from collections.abc import Iterable, Sequence

from ...scoring.situation import Situation
from ...shapes.special import KNITTED_HONOURS, SEVEN_PAIRS
from ...shapes.usual import Split
from ...tiles.groups import Group
from ...tiles.hand import Hand
from ...tiles.notation import parse_tiles
from ...tiles.tile import COPIES, DRAGONS, HONOURS, SUITED, TERMINALS_AND_HONOURS, WINDS, Tile
from .combinations import combined
from .waiting import wait_fans


def _ranks(*ranks: int) -> frozenset[Tile]:
    return frozenset(tile for tile in SUITED if tile.rank in ranks)


# A hand has one of these fans if it uses no other tiles.
_TILE_FANS = (
    ("all_green", frozenset(parse_tiles("23468s6z"))),
    ("all_terminals", _ranks(1, 9)),
    ("all_honours", frozenset(HONOURS)),
    ("all_terminals_and_honours", frozenset(TERMINALS_AND_HONOURS)),
    ("upper_tiles", _ranks(7, 8, 9)),
    ("middle_tiles", _ranks(4, 5, 6)),
    ("lower_tiles", _ranks(1, 2, 3)),
    ("upper_four", _ranks(6, 7, 8, 9)),
    ("lower_four", _ranks(1, 2, 3, 4)),
    ("reversible_tiles", frozenset(parse_tiles("1234589p245689s5z"))),
    ("all_simples", _ranks(2, 3, 4, 5, 6, 7, 8)),
    ("no_honours", frozenset(SUITED)),
)
_EVENS = _ranks(2, 4, 6, 8)
_FIVES = _ranks(5)
_ORPHANS = frozenset(TERMINALS_AND_HONOURS)
_GATES = (1, 1, 1, 2, 3, 4, 5, 6, 7, 8, 9, 9, 9)

# Keyed by (exposed kongs, concealed kongs).
_FEW_KONGS = {
    (1, 0): "melded_kong",
    (0, 1): "concealed_kong",
    (2, 0): "two_melded_kongs",
    (1, 1): "melded_and_concealed_kongs",
    (0, 2): "two_concealed_kongs",
}
_CONCEALED_PUNGS = {2: "two_concealed_pungs", 3: "three_concealed_pungs", 4: "four_concealed_pungs"}


def tile_fans(hand: Hand) -> list[str]:
    """The fans that do not depend on how the tiles are grouped."""
    faces = set(hand.tiles)
    fans = [fan for fan, allowed in _TILE_FANS if faces <= allowed]
    suits = len(hand.suits)
    if suits == 1:
        fans.append("half_flush" if hand.has_honours else "full_flush")
        if not (hand.melds or hand.has_honours) and tuple(tile.rank for tile in hand.standing) == _GATES:
            fans.append("nine_gates")
    elif suits == 2:
        fans.append("one_voided_suit")
    elif suits == 3 and not (faces.isdisjoint(WINDS) or faces.isdisjoint(DRAGONS)):
        fans.append("all_types")
    return fans + ["tile_hog"] * (hand.all_counts.count(COPIES) - len(hand.kongs))


def win_fans(hand: Hand, situation: Situation) -> list[str]:
    """The fans for how the winning tile came."""
    facts = situation.facts
    fans = [*filter(facts.get, ("kong_bloom", "robbing_kong"))]
    if facts["last_tile"]:
        fans.append("last_tile_draw" if situation.self_draw else "last_tile_claim")
    if facts["last_copy"] or (hand.tiles.count(hand.winning) == COPIES and hand.winning not in hand.standing):
        fans.append("last_copy")
    if situation.self_draw:
        fans.append("self_draw")
    if not hand.is_open:
        fans.append("fully_concealed" if situation.self_draw else "concealed_hand")
    elif len(hand.melds) == 4 and not situation.self_draw and all(meld.exposed for meld in hand.melds):
        fans.append("melded_hand")
    return fans


def split_fans(hand: Hand, split: Split, situation: Situation) -> list[str]:
    """The fans of one way to group the tiles."""
    if split.shape == SEVEN_PAIRS.id:
        first = split.pairs[0].tile
        in_a_row = first.is_suited and first.rank <= 3 and hand.counts[first : first + 7].count(2) == 7
        return ["seven_shifted_pairs" if in_a_row else "seven_pairs"]
    if split.shape == KNITTED_HONOURS.id:
        honours = sum(tile.is_honour for tile in split.singles)
        if honours == len(HONOURS):
            return ["greater_honours_and_knitted"]
        return ["lesser_honours_and_knitted", *["knitted_straight"] * (len(split.singles) - honours == 9)]
    if not (split.sets and split.pair):
        return ["thirteen_orphans"]

    homes = split.homes(hand.winning)
    # Another player's tile spoils a concealed pung only if it can go nowhere else.
    claimed = homes[0][0] if len(homes) == 1 and not situation.self_draw else None
    fans = _set_fans(split.sets, split.pair.tile, claimed, situation)
    if split.singles:
        fans.append("knitted_straight")
    return fans + wait_fans(hand, split, [kind for _, kind in homes])


def _set_fans(sets: Sequence[Group], pair: Tile, claimed: Group | None, situation: Situation) -> list[str]:
    """The fans of four sets and a pair, or of the one set and pair beside a knitted straight."""
    pungs = [each for each in sets if each.is_pung]
    chows = tuple(sorted([each.tile for each in sets if each.is_chow]))
    fans = _pung_fans(pungs, pair, claimed, situation) if pungs else []
    if len(chows) > 1:
        fans += _terminal_chows(chows, pair) or combined(chows, chows=True)
    if not pungs and pair.is_suited:
        fans.append("all_chows")
    if len(sets) == 4:
        if not chows:
            fans.append("all_pungs")
            if pair in _EVENS and all(each.tile in _EVENS for each in pungs):
                fans.append("all_even_pungs")
        if pair in _ORPHANS and _each_holds(sets, _ORPHANS):
            fans.append("outside_hand")
        if pair in _FIVES and _each_holds(sets, _FIVES):
            fans.append("all_fives")
    return fans


def _each_holds(sets: Iterable[Group], wanted: frozenset[Tile]) -> bool:
    return not any(wanted.isdisjoint(each.tiles) for each in sets)


def _terminal_chows(chows: tuple[Tile, ...], pair: Tile) -> list[str]:
    if pair in _FIVES and len(chows) == 4:
        low = [tile.suit for tile in chows if tile.rank == 1]
        if len(low) == 2 and low == [tile.suit for tile in chows if tile.rank == 7]:
            return {1: ["pure_terminal_chows"], 3: ["three_suited_terminal_chows"]}.get(len({*low, pair.suit}), [])
    return []


def _pung_fans(pungs: list[Group], pair: Tile, claimed: Group | None, situation: Situation) -> list[str]:
    fans, kongs, concealed = [], [], 0
    suited: list[Tile] = []
    honours: list[Tile] = []
    for each in pungs:
        (suited if each.tile.is_suited else honours).append(each.tile)
        concealed += not each.exposed and each is not claimed
        if each.tile.is_terminal:
            fans.append("terminal_or_honour_pung")
        if each.is_kong:
            kongs.append(each.exposed)
    if len(suited) > 1:
        fans += combined(tuple(sorted(suited)), chows=False)
    if honours:
        fans += _honour_fans(honours, pair, situation.seat_wind, situation.round_wind)
    if concealed > 1:
        fans.append(_CONCEALED_PUNGS[concealed])
    if len(kongs) > 2:
        fans.append("three_kongs" if len(kongs) == 3 else "four_kongs")
    elif kongs:
        fans.append(_FEW_KONGS[kongs.count(True), kongs.count(False)])
    return fans


def _honour_fans(pungs: list[Tile], pair: Tile, seat: Tile, prevalent: Tile) -> list[str]:
    winds = [tile for tile in pungs if tile.is_wind]
    dragons = len(pungs) - len(winds)
    fans = []
    if len(winds) == 4:
        fans.append("big_four_winds")
    elif len(winds) == 3:
        fans.append("little_four_winds" if pair.is_wind else "big_three_winds")
    else:
        fans += ["terminal_or_honour_pung" for tile in winds if tile not in (seat, prevalent)]
    if prevalent in winds:
        fans.append("round_wind")
    if seat in winds:
        fans.append("seat_wind")
    if dragons == 3:
        fans.append("big_three_dragons")
    elif dragons == 2:
        fans.append("little_three_dragons" if pair.is_dragon else "two_dragon_pungs")
    elif dragons:
        fans.append("dragon_pung")
    return fans
