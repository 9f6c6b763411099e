"""Tell when the tiles are being stirred, by how much of the middle of the table keeps moving."""

from .backdrop import Backdrop

_MIDDLE = 10.0  # tile widths
_LATELY = 0.5  # seconds
_STIRRED, _CALM = 0.5, 0.2  # shares of the middle that have moved lately
_BEGINS, _ENDS = 0.6, 0.3  # seconds


class Mixing:
    def __init__(self) -> None:
        self._mixing, self._agreed_at = False, 0.0

    def see(self, backdrop: Backdrop) -> bool:
        share = float((backdrop.moved_at[backdrop.radii < _MIDDLE] > backdrop.time - _LATELY).mean())
        if (share > (_CALM if self._mixing else _STIRRED)) == self._mixing:
            self._agreed_at = backdrop.time
        elif backdrop.time - self._agreed_at >= (_ENDS if self._mixing else _LATELY + _BEGINS):
            self._mixing, self._agreed_at = not self._mixing, backdrop.time
        return self._mixing
