"""Tell a blank white dragon from a back. One patch seldom shows which it is, but the walls show the backs' colour."""

from collections import deque
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from ..seen import BACK
from .backdrop import Backdrop, Shades
from .pieces import Piece

WHITE = "5z"
_TOO_MANY = 6  # to be white dragons
_ALIKE, _INKED, _TWO_TONES = 0.1, 0.25, 0.18  # as differences of `Shades`


class Blanks:
    def __init__(self) -> None:
        self._back: Shades | None = None
        self._papers: deque[Shades] = deque(maxlen=30)

    def named(self, pieces: Sequence[Piece], backdrop: Backdrop) -> list[Piece]:
        """Without what only passes for a white dragon."""
        pieces = [piece for piece in pieces if piece.seen.tile != WHITE or not _is_two_toned(piece)]
        blanks, smudged = {}, {}
        for piece in pieces:
            shades = np.log(piece.face[6:-6:2, 6:-6:2, ::-1].reshape(-1, 3) + np.float32(20))
            shades = shades[np.argsort(shades.sum(axis=1))] - backdrop.light_at(piece.place)
            dark, pale = shades[len(shades) // 20], shades[-len(shades) // 3 :].mean(axis=0)
            if piece.seen.tile in (BACK, WHITE) and (pale - dark).max() < _INKED:
                blanks[piece] = pale
            elif piece.seen.tile == WHITE and piece.seen.doubtful:
                smudged[piece] = shades[len(shades) // 2]
            elif piece.seen.tile != BACK and not piece.seen.doubtful:
                self._papers.append(pale)
        if len(blanks) >= _TOO_MANY:
            colours = np.array(list(blanks.values()))
            alike = _apart(colours[:, None] - colours) < _ALIKE
            if alike.sum(axis=1).max() >= _TOO_MANY:
                self._back = colours[alike[alike.sum(axis=1).argmax()]].mean(axis=0)
        backs = [piece for piece, colour in smudged.items() if self._judged(piece, colour, 0).seen.tile == BACK]
        pieces = [piece for piece in pieces if piece not in backs]
        return [self._judged(piece, blanks[piece], len(blanks)) if piece in blanks else piece for piece in pieces]

    def _judged(self, piece: Piece, colour: Shades, company: int) -> Piece:
        """Where backs and faces are of one colour, only a crowd of blanks says anything."""
        if self._back is None:
            return piece
        from_back = float(_apart(colour - self._back))
        paper = np.median(self._papers, axis=0) if self._papers else None
        if paper is None or _apart(paper - self._back) < _ALIKE:
            return _as(piece, BACK) if from_back < 2 * _ALIKE and (paper is None or company >= _TOO_MANY) else piece
        from_paper = float(_apart(colour - paper))
        if from_back < from_paper:
            return _as(piece, BACK)
        return _as(piece, WHITE) if from_paper < min(from_back / 2, 2 * _ALIKE) and piece.seen.tile == WHITE else piece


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
