"""Which parts of the table to read in this frame, and which changes to accept as the table from now on."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from .arms import Arms
from .backdrop import CELLS, Backdrop, Mask, grown, looks_like, parts_of, shrunk, touching
from .plane import Places

_STILL, _UNDER_AN_ARM = 0.05, 0.25  # seconds for which a place must be still before it is read
_SLOW = 0.14  # with frames further apart than this, a tile may show in only one
_SETTLED, _BYSTANDER, _FURNITURE = 0.5, 1.0, 10.0  # seconds until what is still is taken to stay
_SMALLEST = 5  # cells
_ROUND, _BLOCKS = 1.0, 4  # seconds between two unprompted readings, and how many of those span the table
_UNREAD_STEP = 2 * CELLS


@dataclass(frozen=True)
class Zone:
    """Tiles whose middles are in `cells` are read. What is not seen in one that is read `afresh` has surely gone."""

    cells: Mask
    afresh: bool = False
    closer: bool = False


class Attention:
    def __init__(self, backdrop: Backdrop) -> None:
        self._backdrop = backdrop
        self._read_at, self._tried_at = (np.full(backdrop.radii.shape, -np.inf) for _ in range(2))
        self._afresh, self._round_at, self._block = True, backdrop.time, 0

    def lose_sight(self) -> None:
        """The whole table is to be read at the next chance."""
        self._afresh = True

    def zones(self, arms: Arms, due: Sequence[complex]) -> Iterator[Zone]:
        """What has changed and can be seen, the places that are `due`, and now and then some other part."""
        backdrop = self._backdrop
        table = backdrop.in_view & (backdrop.radii < backdrop.plane.edge + 2)
        if self._afresh:
            self._afresh = False
            yield Zone(table, afresh=True)
            backdrop.absorb(table & ~arms.reaching | backdrop.still_for(_SETTLED))
            return
        dimmed = backdrop.changed.faint & ~arms.reaching  # a tile of the cloth's shade differs no more than a shadow
        fresh = (backdrop.changed.plain | dimmed) & table & (backdrop.moved_at > self._read_at)
        if fresh.any():
            free = ~arms.reaching & backdrop.still_for(_STILL) if backdrop.interval < _SLOW else ~arms.reaching
            fresh &= free | backdrop.still_for(_UNDER_AN_ARM)
            fresh &= ~_specks(fresh)
        if len(due):
            fresh |= backdrop.mask_of(due) & ~grown(backdrop.moving.plain, 0.5)
        if fresh.any():
            parts, areas = parts_of(grown(fresh, 1.0))
            self._read_at[fresh] = backdrop.time
            yield from (Zone(parts == number) for number in range(1, len(areas)))
        elif (missed := self._missed(table & ~arms.reaching)).any():
            parts, areas = parts_of(grown(missed, 1.0))
            self._tried_at[parts > 0] = backdrop.time
            yield from (Zone(parts == number, closer=True) for number in range(1, len(areas)))
        elif backdrop.time > self._round_at + _ROUND and (block := self._next_block(table & ~arms.reaching)).any():
            yield Zone(block)

    def _missed(self, free: Mask) -> Mask:
        """Where something has been put on bare cloth, and one reading found no tile."""
        backdrop = self._backdrop
        missed = backdrop.changed.plain & free & ~backdrop.things & (backdrop.moved_at <= self._read_at)
        missed &= backdrop.moved_at > self._tried_at
        return shrunk(missed, 0.25) if missed.any() else missed

    def _next_block(self, free: Mask) -> Mask:
        """A tile that one reading missed is found by a later one."""
        backdrop = self._backdrop
        self._round_at, self._block = backdrop.time, (self._block + 1) % _BLOCKS**2
        side, block = len(free) // _BLOCKS + 1, np.zeros_like(free)
        top, left = (side * each for each in divmod(self._block, _BLOCKS))
        block[top : top + side, left : left + side] = True
        return block & shrunk(free, 1.0) & backdrop.still_for(_SETTLED)

    def take_in(self, arms: Arms, tiles: Places) -> None:
        """`tiles` are spots on those that were just read, which an arm may well be touching."""
        backdrop = self._backdrop
        changed = backdrop.changed.faint
        settled = changed & ~arms.reaching & backdrop.still_for(_SETTLED)
        if len(tiles):
            settled |= grown(backdrop.mask_of(tiles), 0.25) & ~(backdrop.moving.faint & arms.reaching)
        if (calm := changed & arms.reaching & backdrop.still_for(_BYSTANDER)).any():
            over_the_table = touching(parts_of(arms.reaching)[0], backdrop.radii < backdrop.plane.edge - 1)
            bared = backdrop.things & looks_like(backdrop.now, backdrop.cloth)
            settled |= calm & (~over_the_table | bared | backdrop.still_for(_FURNITURE))
        if (settled & changed).any():
            backdrop.absorb(settled)

    def unread(self, arms: Arms) -> tuple[complex, ...]:
        backdrop = self._backdrop
        hidden = backdrop.changed.plain & backdrop.on_table & (arms.reaching | (backdrop.moved_at > self._read_at))
        every = np.s_[::_UNREAD_STEP, ::_UNREAD_STEP]
        return tuple(backdrop.places[every][grown(shrunk(hidden, 0.25), 1.0)[every]].tolist())


def _specks(mask: Mask) -> Mask:
    parts, areas = parts_of(mask)
    return np.asarray((areas < _SMALLEST).take(parts))
