"""What a game asks of a winning hand's tiles, besides their shape."""

from collections.abc import Sequence
from typing import NamedTuple

from ..tiles.hand import Meld
from ..tiles.tile import Tile


class Needs(NamedTuple):
    """One way for the tiles to be legal.

    They use `only` these faces, if that is given, and hold each of `suits`. `terminal` asks for a 1, a 9 or an honour.
    `pung` asks a hand of sets for one that is no chow, or for a pair of one of the honours in `pung_pairs`.
    """

    only: frozenset[Tile] | None = None
    suits: str = ""
    terminal: bool = False
    pung: bool = False
    pung_pairs: tuple[Tile, ...] = ()

    @property
    def asks_for_more(self) -> bool:
        """Whether the hand must hold something, and not just keep to some faces."""
        return bool(self.suits) or self.terminal or self.pung

    def beside(self, melds: Sequence[Meld]) -> "Needs":
        """What is left for the standing tiles to supply."""
        laid = [tile for meld in melds for tile in meld.tiles]
        return self._replace(
            suits="".join(suit for suit in self.suits if all(tile.suit != suit for tile in laid)),
            terminal=self.terminal and not any(tile.is_terminal_or_honour for tile in laid),
            pung=self.pung and all(meld.kind == "chow" for meld in melds),
        )


NO_NEEDS = Needs()
