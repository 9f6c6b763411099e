"""What a camera above the table tells a referee. There is no rule and no pixel in it.

A place is a complex number, in tile widths from the middle of the table, with perspective, skew and mirroring taken
out: the real part runs to the right and the imaginary part towards the bottom of the picture. Places stay the same
when the camera is bumped. Sides count in turn order: 0 is the bottom, 1 the right, 2 the top and 3 the left.
"""

from dataclasses import dataclass
from typing import Literal

from .tile import Tile

SIDES = 4
OUTWARDS = (1j, 1 + 0j, -1j, -1 + 0j)
"""From the middle of the table towards each side."""

Trouble = Literal["no_table", "too_small", "too_dark", "out_of_view", "covered", "moved"]


@dataclass(frozen=True)
class Lying:
    """One tile that lies flat on the table."""

    key: int
    """The same for as long as the tile is followed, and never used again."""
    tile: Tile | None
    """None for a back that has been laid down, as in a concealed kong. Walls and standing hands are left out."""
    place: complex
    upright: complex = -1j
    """One unit along its long edge, either way."""
    sure: bool = True
    """Whether its name is beyond doubt."""
    others: tuple[Tile, ...] = ()
    """What else it may be, likeliest first."""
    red: bool = False
    colour_unclear: bool = False


@dataclass(frozen=True)
class Reach:
    """An arm that went out and has come back, whether it changed anything or not."""

    side: int | None
    """None unless it is plain whose arm it was."""
    start: float
    end: float
    stops: tuple[complex, ...] = ()
    """Where the hand paused or turned back, in order."""


@dataclass(frozen=True)
class Change:
    """Something that happened to one tile."""

    kind: Literal["came", "went", "moved", "reread"]
    """`went` only once its place is seen to be bare, never while it is covered. `moved` is a nudge: a tile that is
    carried off has gone, and comes elsewhere under a new key. `reread` is a better name for a tile that lay still."""
    lying: Lying
    """As it is now, or as it last was."""
    time: float
    """When it happened, as nearly as is known: when the hand left that place. It may be well before the look."""
    side: int | None = None
    """Whose arm did it. None unless that is plain, and for what no arm was seen to do."""


@dataclass(frozen=True)
class Look:
    """What one frame adds. Most add nothing but the time. The first tells of every tile that is already lying."""

    time: float
    changes: tuple[Change, ...] = ()
    reaches: tuple[Reach, ...] = ()
    unread: tuple[complex, ...] = ()
    """Places, two or three tile widths apart, that are covered, or have changed and are not yet read."""
    mixing: bool = False
    """Whether many hands are stirring the tiles. No changes need be told meanwhile; afterwards, all that differs."""
    trouble: Trouble | None = None
    """Why the table cannot be followed just now. Once it is over, all that differs is told as changes."""
