"""Tell backs from faces. A blank or a picture may be either, but the walls show what backs are like."""

from collections import Counter, deque
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from ..seen import BACK
from .backdrop import Backdrop, Shades
from .pieces import Piece
from .plane import radius_of

WHITE = "5z"
_TOO_MANY = 7  # to be copies of one face
_ALIKE, _INKED, _TWO_TONES = 0.1, 0.25, 0.18  # as differences of `Shades`


class Backs:
    """Learns their colour, and any face that they are taken for. It also learns the colour of the faces."""

    def __init__(self) -> None:
        self._back: Shades | None = None
        self._taken_for = {BACK, WHITE}
        self._papers: deque[Shades] = deque(maxlen=30)
        self._white_is_framed = False

    def named(self, pieces: Sequence[Piece], backdrop: Backdrop) -> list[Piece]:
        """Without what only passes for a white dragon."""
        pieces = [piece for piece in pieces if piece.seen.tile != WHITE or not _is_two_toned(piece)]
        colours = {piece: _colour(piece, backdrop) for piece in pieces}
        self._learn(colours)
        paper = np.median(self._papers, axis=0) if self._papers else None
        in_the_pool = radius_of([piece.place for piece in pieces]) < backdrop.plane.edge / 2
        return [
            self._judged(piece, *colours[piece], paper, pool) for piece, pool in zip(pieces, in_the_pool, strict=True)
        ]

    def _learn(self, colours: dict[Piece, tuple[Shades, bool]]) -> None:
        names = Counter(piece.seen.tile for piece in colours)
        suspects = [each for each in colours if each.seen.tile in (BACK, WHITE) or names[each.seen.tile] >= _TOO_MANY]
        if len(suspects) >= _TOO_MANY:
            shades = np.array([colours[piece][0] for piece in suspects])
            alike = _apart(shades[:, None] - shades) < _ALIKE
            if (crowd := alike[alike.sum(axis=1).argmax()]).sum() >= _TOO_MANY:
                self._back = shades[crowd].mean(axis=0)
                self._taken_for |= {name for name, count in names.items() if count >= _TOO_MANY}
        for piece, (colour, is_blank) in colours.items():
            if not piece.seen.doubtful and piece.seen.tile not in self._taken_for:
                self._papers.append(colour)
            self._white_is_framed |= piece.seen.tile == WHITE and not is_blank and piece.seen.confidence > 0.99

    def _judged(self, piece: Piece, colour: Shades, is_blank: bool, paper: Shades | None, in_the_pool: bool) -> Piece:
        name = piece.seen.tile
        if self._back is None or name == BACK or not (name in self._taken_for or piece.seen.doubtful):
            return piece
        from_back = float(_apart(colour - self._back))
        if paper is None:
            return _as(piece, BACK) if from_back < 2 * _ALIKE and name in self._taken_for and not in_the_pool else piece
        from_paper = float(_apart(colour - paper))
        if _apart(paper - self._back) > _ALIKE:
            if from_back < from_paper and (is_blank or from_back < 1.5 * _ALIKE):
                return _as(piece, BACK)
            is_white = is_blank and name == WHITE and from_paper < min(from_back / 2, 2 * _ALIKE)
            return _as(piece, WHITE) if is_white else piece
        if name != WHITE or not is_blank or in_the_pool:
            return piece
        return _as(piece, BACK) if self._white_is_framed else replace(piece, seen=replace(piece.seen, doubtful=True))


def _colour(piece: Piece, backdrop: Backdrop) -> tuple[Shades, bool]:
    """That of its palest third in the usual light, and whether it is blank."""
    shades = np.log(piece.face[6:-6:2, 6:-6:2, ::-1].reshape(-1, 3) + np.float32(20))
    shades = shades[np.argsort(shades.sum(axis=1))] - backdrop.light_at(piece.place)
    dark, pale = shades[len(shades) // 20], shades[-len(shades) // 3 :].mean(axis=0)
    return pale, bool((pale - dark).max() < _INKED)


def _is_two_toned(piece: Piece) -> bool:
    """As is the top or the side of a tile, where its back joins its face."""
    face, third = piece.face[2:-2:2, 2:-2:2], len(piece.face) // 7
    ends = np.log(
        np.median(
            [face[:third], face[-third:], face[:, :third].swapaxes(0, 1), face[:, -third:].swapaxes(0, 1)], axis=(1, 2)
        )
        + 20
    )
    return bool(_apart(ends[::2] - ends[1::2]).max() > _TWO_TONES)


def _apart(difference: Shades) -> Shades:
    """Shade counts for little, since walls stand higher than faces lie, and nearer the lamp."""
    return np.asarray(np.ptp(difference, axis=-1) + 0.3 * np.abs(difference.mean(axis=-1)))


def _as(piece: Piece, name: str) -> Piece:
    return replace(piece, seen=replace(piece.seen, tile=name, confidence=0.97, choices=(), doubtful=False))
