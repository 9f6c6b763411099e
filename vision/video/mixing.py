"""Tell when the tiles are being stirred, by how much of the middle of the table keeps moving."""

import numpy as np

from ...engine.tiles.sights import OUTWARDS
from .backdrop import Backdrop

_MIDDLE = 11.0  # tile widths
_LATELY = 0.5  # seconds
_STIRRED, _CALM = 0.5, 0.2  # shares of the middle that have moved lately
_ALL_ROUND = 0.17  # this share before every player is enough too, since one arm or two never make it
_BEGINS, _ENDS = 0.5, 0.3  # seconds


class Mixing:
    """It is `suspected` from the first frame, and what lies in the middle is then not worth reading."""

    def __init__(self) -> None:
        self._mixing, self.suspected, self._agreed_at = False, False, 0.0

    def see(self, backdrop: Backdrop) -> bool:
        middle = backdrop.radii[::3, ::3] < _MIDDLE
        moved = backdrop.moved_at[::3, ::3][middle] > backdrop.time - _LATELY
        sides = (backdrop.places[::3, ::3][middle, None] / OUTWARDS).real.argmax(axis=1)
        shares = np.bincount(sides, moved) / np.bincount(sides)
        self.suspected = bool(shares.mean() > (_CALM if self._mixing else _STIRRED) or shares.min() > _ALL_ROUND)
        if self.suspected == self._mixing:
            self._agreed_at = backdrop.time
        elif backdrop.time - self._agreed_at >= (_ENDS if self._mixing else _LATELY + _BEGINS):
            self._mixing, self._agreed_at = not self._mixing, backdrop.time
        return self._mixing
