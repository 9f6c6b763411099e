"""What the way that the tiles lie leaves open."""

from collections.abc import Iterator
from itertools import pairwise

from ..layout import Arrangement, Table
from ..layout.disputes import in_play, miscounted
from ..layout.rows import MAY_BE_WHITE, WHITE, is_stated
from ..layout.tolerances import CLOSE, EXACT_TILE_GAP, ONE_TILE_GAP, SURELY_STACKED, TOUCHING
from ..seen import BACK
from .reasons import Doubt, doubt


def layout_doubts(table: Table, found: Arrangement, hand_size: int) -> Iterator[Doubt]:
    for meld in found.melds:
        middle = meld.set.tiles[len(meld.set.tiles) // 2]
        if 0 < meld.set.raised < SURELY_STACKED and not is_stated(table.tiles[middle]):
            yield doubt("stacked_kong", (middle,))
    if found.disputed and not all(is_stated(table.tiles[index]) for index in found.disputed):
        yield doubt("which_hand", found.disputed)
    own = set(found.tiles)
    if max(len(own.intersection(row.tiles)) for row in table.rows) <= hand_size // 2:
        return  # in a heap, gaps and counts mean nothing
    if hand_size - 3 <= found.size < hand_size:
        yield from (doubt("missed_tile", (index,)) for index in _beside_a_hole(table, found, hand_size))
    if found.size < hand_size and not in_play(table, found, hand_size):
        laid = {index for meld in found.melds for index in meld.set.tiles}
        rows = (row.tiles for row in table.rows if len(own.intersection(row.tiles)) > hand_size // 2)
        backs = (index for row in rows for index in row if table.tiles[index].tile == BACK and index not in laid)
        if blanks := tuple(index for index in backs if dict(table.tiles[index].choices).get(WHITE, 0) > MAY_BE_WHITE):
            yield doubt("white_backs", blanks)  # the hand lacks tiles, and these could be white dragons
    if miscounted(table, found, hand_size):
        yield doubt("tile_count")


def _beside_a_hole(table: Table, found: Arrangement, hand_size: int) -> Iterator[int]:
    """The standing tiles next to a lone back, or to a gap that a tile would just fill."""
    alone = {run.tiles[0] for run in table.runs if len(run.tiles) == 1}
    playing = in_play(table, found, hand_size)
    for row in table.rows:
        steps = list(zip(pairwise(row.tiles), row.gaps, strict=True))
        partings = [(pair, gap) for pair, gap in steps if gap > CLOSE and set(pair) <= set(found.standing)]
        in_groups = sum(alone.isdisjoint(pair) for pair, _ in partings) > 1
        # A hand in play is often kept in groups. Only one gap, of just the right width, is then a sign.
        least, most = EXACT_TILE_GAP if playing else ONE_TILE_GAP
        yield from (pair[0] for pair, gap in partings if least < gap < most and not (playing and in_groups))
        for pair, gap in steps:
            # Past the end of a hand in play, a lone back is more often the end of its rack.
            backs = set(filter(table.is_lone_back, pair)) - ({row.tiles[0], row.tiles[-1]} if playing else set())
            if gap < TOUCHING and backs:
                yield from (index for index in pair if index in found.standing)
