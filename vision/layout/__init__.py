"""From tiles seen to the hand that they form."""

from collections.abc import Sequence

from ..seen import SeenTile
from .arrangement import Arrangement
from .decide import HAND_SIZE, arrange, arrange_any_size
from .rows import Table

__all__ = ["HAND_SIZE", "Arrangement", "Table", "arrange", "arrange_any_size", "reading_order"]


def reading_order(tiles: Sequence[SeenTile]) -> list[int]:
    """The tiles' indices row by row from the top, each row from the left."""
    return Table(tiles).reading_order()
