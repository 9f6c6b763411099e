"""One explanation of a hand so far: its moves, and where they leave the table."""

from collections import Counter
from dataclasses import dataclass
from itertools import takewhile
from typing import NamedTuple

from ...scoring.patterns import Reason
from ...text import Text
from ...tiles.hand import Meld
from ...tiles.tile import Tile
from .acts import Act
from .pieces import Piece

CLAIMS = ("chow", "pung", "kong")
SET = 3

Tiles = tuple[Tile, ...]
Key = tuple[object, ...]
"""Names a move, or something that is due, however often the hand is explained anew."""


@dataclass(frozen=True, eq=False)
class Move:
    """`kind` is `discard`, `chow`, `pung`, `kong`, `flower`, `indicator`, `shown` (a hand), `missed`, or a game's own.

    Seats count from the game's first player. `tile` is the one discarded, claimed or added, and `tiles` the whole set.
    A move is `guessed` if part of it was not seen, and `early` if more of it may yet come.
    """

    kind: str
    seat: int
    act: Act
    before: "Story"
    tile: Tile | None = None
    tiles: tuple[Tile, ...] = ()
    feeder: int | None = None
    how: str | None = None
    pieces: tuple[Piece, ...] = ()
    foul: Reason | None = None
    guessed: bool = False
    early: bool = False
    text: Text | None = None
    """How a game's own move is announced."""

    @property
    def key(self) -> Key:
        return (
            self.act.piece.key,
            "discard" if self.kind == "discard" else "missed" if self.kind == "missed" else "laid",
        )

    @property
    def said(self) -> Key:
        """All that is announced of it."""
        return self.key, self.kind, self.seat, self.tile, self.tiles, self.feeder, self.how

    @property
    def time(self) -> float:
        return self.act.time


class Laid(NamedTuple):
    """A set before a player. `tiles` is empty while all four of a kong are face down."""

    seat: int
    tiles: tuple[Tile, ...]
    pieces: tuple[Piece, ...]
    feeder: int | None = None
    concealed: bool = False
    egg: bool = False
    added: bool = False

    @property
    def is_claimed(self) -> bool:
        return not (self.concealed or self.egg)

    @property
    def is_pung(self) -> bool:
        return self.is_claimed and len(self.tiles) == 3 and len(set(self.tiles)) == 1

    def meld(self) -> Meld:
        return Meld(self.tiles, self.concealed, self.egg)


class Stray(NamedTuple):
    """A tile before a player that makes no set. Its `cost` is given back if it turns out to be part of a hand."""

    seat: int
    piece: Piece
    cost: float


class Story(NamedTuple):
    """`sides` says where each seat sits. `turn` is who discards next, and `began` how they got their last tile.

    `offer` is the move whose tile can be claimed. `pool` has the discards that nobody took. `slack` counts the tiles
    that may have gone by unseen, and `unanchored` the discards since one whose seat was seen and not just counted.
    """

    sides: tuple[int, ...]
    dealer: int
    turn: int | None
    cost: float = 0.0
    moves: tuple[Move, ...] = ()
    melds: tuple[Laid, ...] = ()
    flowers: tuple[Move, ...] = ()
    pool: tuple[Piece, ...] = ()
    began: str = "draw"
    offer: Move | None = None
    is_offer_won: bool = False
    from_the_start: bool = True
    discards: int = 0
    extra_tiles: int = 0
    """Taken from the wall for kongs, flowers and self-drawn wins."""
    out: tuple[int, ...] = ()
    strays: tuple[Stray, ...] = ()
    unclear: frozenset[int] = frozenset()
    """Seats that may have claimed a set unseen."""
    slack: int = 0
    unanchored: int = 0
    excused: int = 0
    """For how many more discards the table may still be finding its order again."""

    @property
    def players(self) -> int:
        return len(self.sides)

    @property
    def is_untouched(self) -> bool:
        """Whether the hand was followed from its deal, and nobody has discarded."""
        return self.from_the_start and not self.discards

    def dearer(self, cost: float) -> "Story":
        return self._replace(cost=self.cost + cost) if cost else self

    def plus(self, move: Move) -> "Story":
        return self._replace(moves=(*self.moves, move))

    def after(self, seat: int) -> int:
        """The next in turn who is still in the hand."""
        later = ((seat + step) % self.players for step in range(1, self.players))
        return next((each for each in later if each not in self.out), seat)

    def of_kind(self, *kinds: str, seat: int | None = None) -> list[Move]:
        return [move for move in self.moves if move.kind in kinds and seat in (None, move.seat)]

    def is_unfinished(self, move: Move) -> bool:
        """Whether more of that move may yet come."""
        later = self.moves[self.moves.index(move) + 1 :] if move.early else ()
        return move.early and all(each.seat == move.seat and (each.early or each.kind == "shown") for each in later)

    def this_turn(self) -> list[Move]:
        """The moves since the last discard."""
        return list(takewhile(lambda move: move.kind not in ("discard", "missed"), reversed(self.moves)))[::-1]

    def melds_of(self, seat: int) -> list[Laid]:
        return [meld for meld in self.melds if meld.seat == seat]

    def face_up(self) -> Counter[Tile]:
        """The discards and the sets that everyone has seen."""
        seen = Counter(piece.tile for piece in self.pool if piece.tile)
        seen.update(tile for meld in self.melds for tile in meld.tiles)
        seen.update(move.tile for move in (*self.flowers, *self.of_kind("indicator")) if move.tile)
        return seen
