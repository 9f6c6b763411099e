"""The tiles of a hand that was laid down."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby, pairwise
from statistics import median
from typing import NamedTuple

from ...tiles.tile import COPIES
from .pieces import AT_ONCE, Piece, in_a_row
from .story import Laid, Move, Story

_APART = 0.3  # tile widths more than the others


class ShownTiles(NamedTuple):
    """`melds` are the player's, with the faces of any kong that was turned over. `hid_a_kong` if one was not seen."""

    loose: list[Piece]
    melds: list[Laid]
    hid_a_kong: bool = False


def signature(move: Move) -> object:
    return move.seat, frozenset((piece.key, piece.tile) for piece in move.pieces)


def shown_tiles(story: Story, seat: int, pieces: Sequence[Piece], hand_size: int) -> ShownTiles:
    """Sets that were made earlier may be turned over, or pushed in among the rest."""
    melds = story.melds_of(seat)
    last = max(piece.came for piece in pieces) if pieces else 0.0
    loose = [piece for piece in pieces if piece.went is None or piece.went >= last]
    room = hand_size - 3 * len(melds)
    for place, meld in enumerate(melds):
        if not meld.tiles:
            faces = Counter(piece.tile for piece in meld.pieces if piece.tile)
            fours = [tile for tile, copies in Counter(piece.tile for piece in loose).items() if copies == COPIES]
            tile = next(iter([*dict(faces.most_common()), *fours * (len(loose) > room)]), None)
            meld = melds[place] = meld._replace(tiles=(tile,) * COPIES if tile else ())
        if meld.concealed and meld.tiles:
            loose = [piece for piece in loose if piece.tile is not meld.tiles[0] or len(loose) < room]
        elif len(loose) > room:
            for piece in (each for each in meld.pieces if each.went is not None):
                loose = _without_one(loose, piece)
    four = next((tile for tile, copies in Counter(piece.tile for piece in loose).items() if copies == COPIES), None)
    if four and len(loose) == room + 1:
        kong = Laid(seat, (four,) * COPIES, tuple(piece for piece in loose if piece.tile is four), concealed=True)
        return ShownTiles([piece for piece in loose if piece.tile is not four], [*melds, kong], hid_a_kong=True)
    return ShownTiles(loose, melds)


def _without_one(pieces: list[Piece], like: Piece) -> list[Piece]:
    twin = next((piece for piece in pieces if piece.tile is like.tile), None)
    return [piece for piece in pieces if piece is not twin]


def may_have_won(loose: Sequence[Piece]) -> list[Piece]:
    """The tiles that may have been drawn last: one that came by itself, lies apart or spoils the order, or else all."""
    row = in_a_row(loose)
    if len(row) < 3:
        return row
    alone = [end for end in (row[0], row[-1]) if _came_alone(end, row)]
    gaps = [abs(one.place - other.place) for one, other in pairwise(row)]
    usual = min(median(gaps), 1.15)
    wide = [place for place, gap in enumerate(gaps) if gap > usual + _APART]
    apart = [piece for piece, gap in ((row[0], 0), (row[-1], len(gaps) - 1)) if wide == [gap]]
    turned = [piece for piece in row if sum(abs((piece.upright / each.upright).real) > 0.7 for each in row) == 1]
    signs = dict.fromkeys((*apart, *turned, *alone))
    if signs:
        return list(signs)
    odd_ends = [end for end, rest in ((row[0], row[1:]), (row[-1], row[:-1])) if _is_sorted(rest)]
    return odd_ends if odd_ends and not _is_sorted(row) and len(row) > COPIES + 1 else row


def _came_alone(piece: Piece, row: Sequence[Piece]) -> bool:
    """One that no arm brought afterwards was only read late."""
    others = [each.came for each in row if each is not piece]
    return piece.came < min(others) - AT_ONCE / 2 or (piece.came > max(others) + AT_ONCE and piece.arm is not None)


def _is_sorted(row: Sequence[Piece]) -> bool:
    """Each suit lies together, and all run the same way. Honours have no one order."""
    tiles = [piece.tile for piece in row if piece.tile]
    runs = [list(run) for _, run in groupby(tiles, lambda tile: tile.suit)]
    if len(runs) > len({tile.suit for tile in tiles}):
        return False
    suited = [run for run in runs if run[0].is_suited]
    return any(all(run == sorted(run, reverse=falling) for run in suited) for falling in (False, True))
