"""The best reading of a hand as sets and a pair, over every meaning of its jokers.

Real tiles can be placed in only a few hundred ways. What multiplies those is a group of jokers alone, which may be
anything, so most of its meanings are skipped: no pattern is worth less than nothing, and so a meaning need not be
tried when another earns every pattern that it does.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import product

from ...shapes.splitting import skeletons
from ...shapes.usual import STANDARD, Split
from ...text import Term, Text
from ...tiles.groups import PAIRS, Group, sets_holding
from ...tiles.hand import Hand
from ...tiles.tile import COPIES, DRAGONS, JOKER, SUITED, WINDS, format_tiles
from .traits import Traits, traits_of

_FIVES = tuple(face for face in SUITED if face.rank == 5)
_RUN_STARTS = (1, 4, 7)


def best_split(hand: Hand, worth: Callable[[Traits], float]) -> Split | None:
    """The reading whose traits are worth most. Of equals, one that needs no fifth copy of a tile."""
    best: Split | None = None
    most, has_fifth_copy = -1.0, False
    for sets, pair in _readings(hand):
        value = worth(traits_of(sets, pair.tile))
        if value > most or (value == most and has_fifth_copy):
            split = Split(STANDARD.id, sets, pair)
            tiles = split.tiles
            needs_fifth_copy = max(map(tiles.count, tiles)) > COPIES
            if value > most or not needs_fifth_copy:
                best, most, has_fifth_copy = split, value, needs_fifth_copy
    if best:
        best.sets = tuple(sorted(best.sets, key=lambda group: (not group.laid, group.tiles)))
    return best


def joker_note(hand: Hand, split: Split) -> Text:
    """Says what the jokers of open meaning were taken for."""
    meanings = sorted((Counter(split.tiles) - Counter(tile.face for tile in hand.tiles)).elements())
    text = Text("The joker stands for {tiles}.", plural="The jokers stand for {tiles}.")
    return text.format(count=len(meanings), tiles=Term("hand", format_tiles(meanings)))


def _readings(hand: Hand) -> Iterator[tuple[tuple[Group, ...], Group]]:
    wild_melds = [meld for meld in hand.melds if set(meld.tiles) == {JOKER}]
    meld_readings = list(product(*[meld.groups for meld in hand.melds if meld not in wild_melds]))
    wild_pairs = _wild_pairs(hand)
    # Of equal readings the first is kept, so begin with those that leave the real tiles together, as a player would.
    placings = sorted(skeletons(hand.counts, hand.wild), key=lambda each: len(each.sets) + bool(each.pair))
    for held, pair, wild_sets in placings:
        choices = [meld.groups for meld in wild_melds] + [sets_holding((), 3)] * wild_sets
        for melds in meld_readings:
            known = melds + held
            for chosen in product(*[_worth_trying(sets, known) for sets in choices]):
                for each in (pair,) if pair else wild_pairs:
                    yield known + chosen, each


def _wild_pairs(hand: Hand) -> list[Group]:
    """Fives are at once high, low and a pair of 2, 5 or 8; and one wind or dragon is as good as another."""
    held = hand.all_counts.__getitem__
    return [PAIRS[face] for face in (*_FIVES, min(WINDS, key=held), min(DRAGONS, key=held))]


def _worth_trying(sets: Sequence[Group], known: Sequence[Group]) -> list[Group]:
    """A suited set that matches no other in rank does no better than a pung of fives or a part of a royal run."""
    chow_ranks = {*_RUN_STARTS, *(group.tile.rank for group in known if group.is_chow)}
    pung_ranks = {5, *(group.tile.rank for group in known if group.is_pung)}
    return [
        group
        for group in sets
        if group.tile.is_honour or group.tile.rank in (chow_ranks if group.is_chow else pung_ranks)
    ]
