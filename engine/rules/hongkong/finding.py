"""Which of Hong Kong's patterns a hand shows, before any shuts out another."""

from collections.abc import Iterator

from ...scoring.situation import Situation
from ...shapes.usual import STANDARD, Split
from ...tiles.hand import Hand
from ...tiles.tile import FLOWERS, TERMINALS_AND_HONOURS, WINDS

_FACT_PATTERNS = ("robbing_kong", "last_tile", "kong_bloom", "double_kong", "heavenly_win", "earthly_win")
_ORPHANS = frozenset(TERMINALS_AND_HONOURS)
_NINE_GATES = (3, 1, 1, 1, 1, 1, 1, 1, 3)
_BONUS_GROUPS = ((FLOWERS[:4], "own_flower", "all_flowers"), (FLOWERS[4:], "own_season", "all_seasons"))


def patterns_in(hand: Hand, split: Split, situation: Situation) -> list[str]:
    """Each pattern but those for bonus tiles and a Self-Pick, as often as it counts."""
    is_standard = split.shape == STANDARD.id
    found = [*_of_sets(hand, split, situation), *_of_honours(split, situation)] if is_standard else [split.shape]
    found += _of_suits(hand)
    if not hand.is_open:
        found.append("concealed_hand")
    return [*found, *filter(situation.facts.get, _FACT_PATTERNS)]


def bonus_patterns(hand: Hand, situation: Situation) -> Iterator[str]:
    if not hand.flowers:
        yield "no_bonus_tiles"
        return
    seat = WINDS.index(situation.seat_wind)
    for tiles, own, whole in _BONUS_GROUPS:
        if tiles[seat] in hand.flowers:
            yield own
            if all(tile in hand.flowers for tile in tiles):
                yield whole


def _of_sets(hand: Hand, split: Split, situation: Situation) -> Iterator[str]:
    chows = len(split.chows)
    if chows == STANDARD.sets:
        yield "all_chows"
    if chows:
        return
    yield "all_pungs"
    if _ORPHANS.issuperset(hand.tiles) and hand.suits:
        yield "mixed_terminals" if hand.has_honours else "all_terminals"
    if len(hand.kongs) == STANDARD.sets:
        yield "four_kongs"
    won_on_pair = split.pair is not None and split.pair.tile is hand.winning
    if not hand.is_open and (situation.self_draw or won_on_pair):
        yield "four_concealed_pungs"


def _of_honours(split: Split, situation: Situation) -> Iterator[str]:
    pungs = [group.tile for group in split.sets if group.tile.is_honour]
    if not pungs or split.pair is None:
        return
    dragons = sum([tile.is_dragon for tile in pungs])
    winds = len(pungs) - dragons
    if dragons == 3:
        yield "big_three_dragons"
    elif dragons == 2 and split.pair.tile.is_dragon:
        yield "little_three_dragons"
    if winds == 4:
        yield "big_four_winds"
    elif winds == 3 and split.pair.tile.is_wind:
        yield "little_four_winds"
    yield from ["dragon_pung"] * dragons
    if situation.seat_wind in pungs:
        yield "seat_wind"
    if situation.round_wind in pungs:
        yield "round_wind"


def _of_suits(hand: Hand) -> Iterator[str]:
    suits = len(hand.suits)
    if suits == 0:
        yield "all_honours"
    elif suits == 1 and hand.has_honours:
        yield "half_flush"
    elif suits == 1:
        yield "full_flush"
        held = hand.counts.strip(b"\0")
        if len(held) == len(_NINE_GATES) and not hand.melds and all(map(int.__ge__, held, _NINE_GATES)):
            yield "nine_gates"
