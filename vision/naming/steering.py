"""Let the facts of the deck steer a reading. Nothing here knows whether a hand wins."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby, pairwise
from statistics import median

from ...engine.tiles.deck import Deck
from ...engine.tiles.tile import COPIES, FLOWERS
from ..layout import Arrangement, Table
from ..layout.rows import WHITE, is_stated
from ..seen import BACK, SeenTile, is_flower

Changes = dict[int, SeenTile]

_CROWDED = 0.62
_PLAUSIBLE = 0.0005  # a choice less likely than this is not taken, and the hand is refused instead
_OVERWHELMING = 0.98  # the share, among the readings still possible, that leaves no doubt


def renamed(seen: SeenTile, name: str, doubtful: bool) -> SeenTile:
    """The tile under another name. What it looked like stays among its choices."""
    chances = {seen.tile: seen.confidence, **dict(seen.choices)}
    confidence = chances.pop(name, 0.0)
    choices = tuple(chances.items())[:2]
    return replace(seen, tile=name, confidence=confidence, choices=choices, doubtful=doubtful, red=False)


def white_walls(table: Table) -> Changes:
    """More whites side by side than a set holds are backs."""
    stretches = (
        list(stretch)
        for run in table.runs
        for white, stretch in groupby(run.tiles, lambda index: table.tiles[index].tile in (WHITE, BACK))
        if white
    )
    return {
        index: renamed(table.tiles[index], BACK, doubtful=True)
        for stretch in stretches
        if sum(table.tiles[index].tile == WHITE for index in stretch) > COPIES
        for index in stretch
        if table.tiles[index].tile == WHITE and not is_stated(table.tiles[index])
    }


def white_flanks(tiles: Sequence[SeenTile], hand: Arrangement) -> Changes:
    """The whites that a concealed kong of another tile was taken to have as its backs."""
    kongs = [meld.set.tiles for meld in hand.melds if meld.set.kind == "concealed_kong"]
    return {
        index: renamed(tiles[index], BACK, doubtful=True)
        for kong in kongs
        if len({tiles[index].tile for index in kong} - {BACK, "1j"}) > 1
        for index in kong
        if tiles[index].tile == WHITE
    }


def split_tiles(table: Table) -> Changes:
    """Doubt two faces that stand far closer than their row's others: each half of a 4 bamboo is a perfect 2 bamboo."""
    changes: Changes = {}
    for run in table.runs:
        pairs = list(pairwise(run.tiles))
        steps = [abs(table.frames[second].centre - table.frames[first].centre) for first, second in pairs]
        for place, pair in enumerate(pairs):
            crowded = steps[place] < _CROWDED * median(steps[max(0, place - 3) : place + 4])
            if crowded and not any(table.tiles[index].tile == BACK or is_stated(table.tiles[index]) for index in pair):
                changes |= {index: replace(table.tiles[index], doubtful=True) for index in pair}
    return changes


def within_deck(tiles: Sequence[SeenTile], hand: Arrangement, deck: Deck) -> Changes:
    """Give a next choice to each of the hand's tiles that the deck cannot supply."""
    limits = {str(tile): copies for tile, copies in deck.copies.items()}
    limits |= {str(flower): deck.flowers for flower in FLOWERS}
    holders = defaultdict(list)
    for index in hand.tiles:
        if tiles[index].tile != BACK or index in hand.loose:
            holders[tiles[index].tile].append(index)
    held = Counter({name: len(indices) for name, indices in holders.items()})
    changes: Changes = {}
    for name, indices in holders.items():
        while held[name] > limits.get(name, 0):
            options = [
                (chance / max(tiles[index].confidence, 1e-6), chance, index, other)
                for index in indices
                if index not in changes
                for other, chance in tiles[index].choices
                if held[other] < limits.get(other, 0) and chance >= _PLAUSIBLE
            ]
            if not options:
                break
            odds, chance, index, other = max(options)
            rivals = sum(option[0] for option in options if option[2] != index) if name in limits else 0.0
            clear = chance >= max(0.2, _OVERWHELMING * (1 - tiles[index].confidence)) and odds > 50 * rivals
            changes[index] = renamed(tiles[index], other, doubtful=not clear)
            held.update({name: -1, other: 1})
    return changes


def distinct_flowers(tiles: Sequence[SeenTile], hand: Arrangement, deck: Deck) -> Changes:
    """Sets number their flowers differently, so a repeated number is a misreading: give it a free one."""
    left = Counter({str(flower): deck.flower_copies for flower in FLOWERS})
    repeats = []
    for index in sorted(hand.flowers, key=lambda index: -tiles[index].confidence):
        if left[tiles[index].tile]:
            left[tiles[index].tile] -= 1
        else:
            repeats.append(index)
    changes = {}
    for index in repeats:
        seen = tiles[index]
        likely = [name for name, _ in seen.choices if is_flower(name)]
        twin = f"{(int(seen.tile[0]) + 3) % 8 + 1}f"  # flowers and seasons are both numbered one to four
        if name := next((name for name in (*likely, twin, *left) if left[name]), None):
            left[name] -= 1
            changes[index] = replace(renamed(seen, name, seen.doubtful), confidence=seen.confidence)
    return changes
