"""Pick out the few backs that matter from all those of the walls and the standing hands."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from ..seen import BACK
from .backdrop import Backdrop, looks_like
from .pieces import Piece
from .plane import radius_of

_KONG = 4
_LATELY = 2.0  # seconds


class _Laid(NamedTuple):
    piece: Piece
    time: float
    on_cloth: float


class Kongs:
    """Four tiles are laid side by side, some on bare cloth. A hand uncovers them one by one, so they are remembered."""

    def __init__(self) -> None:
        self._laid: list[_Laid] = []

    def backs(self, changed: Iterable[Piece], known: Sequence[complex], backdrop: Backdrop) -> Iterator[Piece]:
        """Given the pieces whose places have just changed, and the places of those that are already followed."""
        self._laid = [each for each in self._laid if each.time > backdrop.time - _LATELY]
        for piece in changed:
            is_new = all(abs(piece.place - each.piece.place) > 0.6 for each in self._laid)
            if is_new and 0.5 < radius_of(piece.place) / backdrop.plane.edge < 1.03:
                on_cloth = looks_like(backdrop.table[backdrop.cells(piece.spots)], backdrop.cloth).mean()
                self._laid.append(_Laid(piece, backdrop.time, float(on_cloth)))
        for back in (each.piece for each in self._laid if each.piece.seen.tile == BACK):
            if all(abs(back.place - place) > 0.6 for place in known) and self._is_in_one(back, known, backdrop):
                yield back

    def _is_in_one(self, back: Piece, known: Sequence[complex], backdrop: Backdrop) -> bool:
        across = complex(min(back.outline[1:], key=abs))
        offsets = {each: (each.piece.place - back.place) / across for each in self._laid}
        row = [each for each, offset in offsets.items() if abs(offset.imag) < 0.5 and abs(offset.real) < 4.6]
        faces = [each.piece.seen.tile for each in row if each.piece.seen.tile != BACK]
        if len(row) != _KONG or len(faces) > 2 or sum(each.on_cloth for each in row) < 1.5:
            return False
        first, *_, last = sorted((each.piece.place for each in row), key=lambda place: (place / across).real)
        step, colour = (last - first) / (_KONG - 1), np.median(backdrop.now[backdrop.cells(back.spots)], axis=0)
        beyond = [end for end in (first - step, last + step) if all(abs(end - place) > 0.6 for place in known)]
        goes_on = np.abs(backdrop.now[backdrop.cells(beyond)] - colour).max(axis=1, initial=0) < 0.1
        return abs(step) < 1.3 and not goes_on.any()
