"""Tells that the tiles are being mixed from the way that they come and go, where no sweeping arms say so."""

from collections import Counter, deque

from ...tiles.sights import Change, Look, Lying
from .pieces import RIM, depth

_LATELY, _TOGETHER, _CALM = 1.2, 0.15, 0.7  # seconds
_MANY, _SEVERAL = 5, 3


def is_pooled(lying: Lying) -> bool:
    return lying.tile is not None and not lying.tile.is_flower and depth(lying.place) < RIM


class Stirring:
    """In play the pool changes by one tile at a time. `since` is when the last stir began."""

    def __init__(self) -> None:
        self._recent: deque[tuple[float, Change]] = deque()
        self._until = self.since = -1.0

    def see(self, look: Look, is_dealt: bool) -> bool:
        """Until the next hand `is_dealt`, less is needed."""
        news = [each for each in look.changes if each.kind in ("came", "went") and is_pooled(each.lying)]
        self._recent += ((look.time, each) for each in news)
        while self._recent and self._recent[0][0] < look.time - _LATELY:
            self._recent.popleft()
        was_stirring = look.time < self._until
        if news and (was_stirring or self._is_wild(_SEVERAL if is_dealt else 2)):
            self.since = self.since if was_stirring else min(each.time for _, each in self._recent)
            self._until = look.time + _CALM
        return look.time < self._until

    def _is_wild(self, most_together: int) -> bool:
        """Tiles that come in a row are a set or a hand, and those that go and come again were only pushed."""
        came, went = ([each for _, each in self._recent if each.kind == kind] for kind in ("came", "went"))
        came = [one for one in came if sum(abs(one.lying.place - each.lying.place) < 1.5 for each in came) == 1]
        pushed = Counter(each.lying.tile for _, each in self._recent if each.kind == "came")
        gone = (Counter(each.lying.tile for each in went) - pushed).total()
        together = max((sum(abs(one.time - each.time) < _TOGETHER for each in came) for one in came), default=0)
        is_pushed = len(went) > gone
        return gone >= most_together or gone + len(came) >= _MANY or (together >= most_together and not is_pushed)
