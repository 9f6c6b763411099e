"""Each tile that has lain on the table in one hand, known again when it is carried from place to place."""

from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from ...tiles.sights import OUTWARDS, Change, Look, Lying
from ...tiles.tile import Tile

RIM = 9.3
"""Tile widths from the middle to the walls. Their length sets it, whatever the size of the table."""
WELL_INSIDE = 6.5
BESIDE = 1.9
"""The farthest apart that neighbours lie, when one is sideways or in the next row."""
AT_ONCE = 0.6
SQUARE = 0.94
"""The cosine within which a tile lies square to a side."""
_WIDEST_POOL = 12.5
_SAME_SPOT, _ROUND_A_CORNER = 0.7, 3.2
_NUDGED = 2.5
_CARRYING = 2.5  # seconds
_SHOWN_FIRST = 8.0  # seconds for which a discard may lie before its player on its way to the pool
_PUSHED = 8.0  # the farthest that a player moves their own tiles


class Piece(NamedTuple):
    """`came` and `went` are when it happened, and `seen` when we last learnt something new of it.

    `arm` put it down, and `taker` took it away. It is `pooled` if it lies among the discards, `found` if nobody saw
    it come, and `was_hidden` if it first lay face down.
    """

    key: int
    tile: Tile | None
    place: complex
    upright: complex
    sure: bool
    others: tuple[Tile, ...]
    red: bool
    came: float
    seen: float
    arm: int | None
    pooled: bool
    found: bool = False
    was_hidden: bool = False
    went: float | None = None
    taker: int | None = None
    colour_unclear: bool = False
    laid_as: complex = 0j
    """How it pointed when it had just been put down, whatever has pushed it since."""

    def touches(self, other: "Piece", reach: float = BESIDE) -> bool:
        return abs(self.place - other.place) < reach

    def is_square(self) -> bool:
        """Whether it lies along or across the table, as the tiles of sets do."""
        return max(abs(self.upright.real), abs(self.upright.imag)) > SQUARE

    def is_next_on_the_wall(self, others: Sequence["Piece"]) -> bool:
        """Whether it lies beside one of these, or just round the corner, and about as far out as the first."""
        is_near = any(self.touches(other, _ROUND_A_CORNER) for other in others)
        return is_near and abs(depth(self.place) - depth(others[0].place)) < BESIDE

    def is_flower(self) -> bool:
        return self.tile is not None and self.tile.is_flower


def depth(place: complex) -> float:
    return max(abs(place.real), abs(place.imag))


def as_seen_from(side: int, place: complex) -> complex:
    """The real part runs out towards that side, and the imaginary part along it."""
    return place * OUTWARDS[side].conjugate()


def touching(pieces: Iterable[Piece]) -> list[list[Piece]]:
    """The pieces in groups that lie side by side."""
    groups: list[list[Piece]] = []
    for piece in pieces:
        near = [group for group in groups if any(map(piece.touches, group))]
        groups = [group for group in groups if group not in near]
        groups.append([*(each for group in near for each in group), piece])
    return groups


def in_a_row(pieces: Sequence[Piece]) -> list[Piece]:
    """From one end to the other."""
    end = max(pieces, key=lambda piece: abs(piece.place - pieces[0].place))
    return sorted(pieces, key=lambda piece: abs(piece.place - end.place))


def _unlikeness(old: Piece, now: Piece) -> tuple[bool, float]:
    return old.tile is not now.tile, abs(old.place - now.place)


class Tabletop:
    """`pieces` includes those that have gone. A piece keeps the key under which it first came."""

    def __init__(self, deck: Collection[Tile], lying: Iterable[Lying], time: float) -> None:
        self._deck = deck
        self.pieces: dict[int, Piece] = {}
        self._first_keys: dict[int, int] = {}
        self._corrected: dict[int, Tile] = {}
        for each in lying:
            self._add(Change("came", each, time), time, found=True)

    def take(self, look: Look) -> None:
        for change in look.changes:
            piece = self.pieces.get(self.first_key(change.lying.key))
            if piece is None and change.kind == "came":
                self._add(change, look.time)
            elif piece and change.kind == "went":
                self._update(piece._replace(went=max(change.time, piece.came), taker=change.side, seen=look.time))
            elif piece:
                self._update(self._as_now(piece, change.lying, look.time))
        self._rejoin(look.time)
        self._sort_out([each for each in self.pieces.values() if each.seen == look.time and each.went is None])

    def correct(self, key: int, tile: Tile) -> None:
        """The players' word, which no later reading changes."""
        self._corrected[key] = tile
        self._update(self.pieces[key]._replace(tile=tile, sure=True, others=()))

    def rewind(self, time: float) -> None:
        """Forget what the mixing did. A hand that was laid down at the last moment stays."""
        for piece in list(self.pieces.values()):
            if piece.came >= time and (piece.pooled or len(self._came_with(piece)) < 2):
                del self.pieces[piece.key]
            elif piece.went is not None and piece.went >= time:
                self._update(piece._replace(went=None, taker=None))

    def first_key(self, key: int) -> int:
        return self._first_keys.get(key, key)

    @property
    def is_swept(self) -> bool:
        """Whether most of the discards have just gone."""
        pool = [piece for piece in self.pieces.values() if piece.pooled and piece.tile]
        last = max((piece.went for piece in pool if piece.went is not None), default=0)
        gone = sum(piece.went is not None and piece.went > last - 4 * _CARRYING for piece in pool)
        return gone >= 5 and gone > 1.5 * sum(piece.went is None and piece.came < last - _CARRYING for piece in pool)

    def _update(self, piece: Piece) -> None:
        self.pieces[piece.key] = piece

    def _add(self, change: Change, time: float, found: bool = False) -> None:
        lying, is_pooled = change.lying, depth(change.lying.place) < RIM
        blank = Piece(lying.key, None, 0j, 0j, False, (), False, change.time, time, change.side, is_pooled, found)
        self._update(self._as_now(blank, lying, time)._replace(was_hidden=lying.tile is None))

    def _as_now(self, piece: Piece, lying: Lying | Piece, time: float) -> Piece:
        names = [tile for tile in (lying.tile, *lying.others) if tile in self._deck] if lying.tile else []
        tile, sure = next(iter(names), lying.tile), lying.sure and (lying.tile is None or lying.tile in self._deck)
        others = tuple(each for each in names[1:] if each)
        if piece.key in self._corrected:
            tile, sure, others = self._corrected[piece.key], True, ()
        elif tile is None and piece.tile:  # turned face down once it had been shown
            tile, sure, others = piece.tile, piece.sure, piece.others
        seen = piece.seen if tile is piece.tile else time
        if not piece.laid_as or time < piece.came + 2 * _CARRYING:
            piece = piece._replace(laid_as=lying.upright)
        piece = piece._replace(red=lying.red, colour_unclear=lying.colour_unclear)
        return piece._replace(tile=tile, place=lying.place, upright=lying.upright, sure=sure, others=others, seen=seen)

    def _rejoin(self, time: float) -> None:
        """A tile that went from one place and came to another is one tile, unless it was claimed."""
        new = [each for each in self.pieces.values() if each.went is None and each.came > time - 2 * _CARRYING]
        gone = [each for each in self.pieces.values() if each.went is not None]
        pairs = [(old, now) for old in gone for now in new if time in (old.seen, now.seen) and self._is_same(old, now)]
        for old, now in sorted(pairs, key=lambda pair: _unlikeness(*pair)):
            if self.pieces.get(old.key) is old and self.pieces.get(now.key) is now:
                joined = self._as_now(old, now, time)._replace(went=None, taker=None)
                if now.pooled and not old.pooled and not old.touches(now):
                    joined = joined._replace(pooled=True, seen=time)
                del self.pieces[now.key]
                self._update(joined)
                self._first_keys |= {key: old.key for key, first in self._first_keys.items() if first == now.key}
                self._first_keys[now.key] = old.key

    def _is_same(self, old: Piece, now: Piece) -> bool:
        if old.went is None or now.came < old.came or now.key < old.key:
            return False
        is_in_place, is_soon = old.touches(now, _SAME_SPOT), abs(now.came - old.went) < _CARRYING
        if old.tile is None and now.tile is None and not old.pooled and is_soon:
            return old.touches(now, _PUSHED)
        if old.tile is None or now.tile is None:
            return is_in_place and not old.pooled and (is_soon or old.tile is None)
        is_nudged = is_soon and old.pooled and old.touches(now, _NUDGED) and old.went > old.came + _SHOWN_FIRST
        may_be_misread = (is_nudged or (is_in_place and old.taker is None)) and (
            old.tile in now.others or now.tile in old.others
        )
        if old.tile is not now.tile and not may_be_misread:
            return False
        if old.pooled and (now.pooled or old.touches(now)):
            was_given_back = any(each.went is not None for each in self._melded_since(old))
            is_unclaimed = not self._melded_since(old) and (is_soon or (is_in_place and old.taker is None))
            is_same_arm = now.came > old.went or None in (now.arm, old.taker) or now.arm == old.taker
            return (was_given_back and now.came < old.went + _SHOWN_FIRST) or (is_unclaimed and is_same_arm)
        if old.pooled:
            return False
        if now.pooled and not old.touches(now):
            return is_soon and now.came - old.came < _SHOWN_FIRST and not self._came_with(old)
        return (is_soon and old.touches(now, _PUSHED)) or (is_in_place and old.taker is None)

    def _melded_since(self, discard: Piece) -> list[Piece]:
        since, until = discard.came, (discard.went or 0) + _SHOWN_FIRST
        outside = (each for each in self.pieces.values() if not each.pooled and each.tile is discard.tile)
        return [each for each in outside if since < each.came < until]

    def _came_with(self, piece: Piece) -> list[Piece]:
        near = (each for each in self.pieces.values() if each is not piece and each.touches(piece))
        return [each for each in near if abs(each.came - piece.came) < _CARRYING]

    def _sort_out(self, news: Sequence[Piece]) -> None:
        """Near the walls, a tile's company says more than its distance from the middle."""
        for piece in news:
            if piece.found or piece.came < piece.seen - 2 * _CARRYING:
                continue
            lying = [each for each in self.pieces.values() if each.went is None and each.key != piece.key]
            together = [each for each in lying if abs(each.came - piece.came) < AT_ONCE and each.arm == piece.arm]
            row = touching([*together, piece])[-1]
            near = [each for each in lying if each not in row and each.touches(piece, BESIDE + 0.6)]
            by_pool, by_melds = (any(each.pooled == pooled for each in near) for pooled in (True, False))
            far = depth(piece.place)
            is_pair = len(row) == 2 and piece.arm is not None and all(map(Piece.is_square, row))
            is_hand = len(row) > 6 and piece.arm is not None
            if is_hand or (len(row) > 2 and far > WELL_INSIDE) or (is_pair and far > WELL_INSIDE + 1):
                self._update(piece._replace(pooled=False))
            elif len(row) == 1 and not by_melds and far < _WIDEST_POOL and not piece.is_square():
                self._update(piece._replace(pooled=True))
            elif len(row) == 1 and by_pool != by_melds and abs(far - RIM) < RIM - WELL_INSIDE:
                self._update(piece._replace(pooled=by_pool or far < RIM - 1))
