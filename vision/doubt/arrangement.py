"""What the way that the tiles lie leaves open."""

from collections.abc import Iterator
from itertools import pairwise

from ..layout import Arrangement, Table
from ..layout.roles import SURELY_STACKED
from ..layout.rows import TOUCHING, is_stated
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
        for row in table.rows:
            for (before, after), gap in zip(pairwise(row.tiles), row.gaps, strict=True):
                ours = [index for index in (before, after) if index in found.standing]
                face_down = gap < TOUCHING and (table.is_lone_back(before) or table.is_lone_back(after))
                if (len(ours) == 2 and 0.85 < gap < 1.35) or (ours and face_down):
                    yield doubt("missed_tile", (ours[0],))
    if found.size in (hand_size - 2, hand_size + 1) and len(found.standing) > 1:
        yield doubt("tile_count")
