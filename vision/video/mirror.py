"""Many cameras show a mirror image, in which left and right have changed places. Only the faces prove it."""

from collections.abc import Callable
from dataclasses import replace

from ...engine.tiles.sights import SIDES, Change, Look, Lying
from ...engine.tiles.tile import Tile

_LEANING, _DECIDED, _SUREST = 1.2, 5.0, 12.0  # log odds
_OUT_OF_ORDER = 1.5  # what it says that the next tile came from the left, and not from the right
_LONGEST_WAIT = 15.0  # seconds


class Mirror:
    """Turns looks the right way round. While it has cause to doubt which that is, it holds them back.

    A decision is overturned by as much evidence the other way.
    """

    def __init__(self, first_side: int | None) -> None:
        self.mirrored, self._decided = False, False
        self._odds, self._first_side = 0.0, first_side
        self._last_side: int | None = None
        self._weighed: set[Tile | None] = set()
        self._held: list[Look] = []
        self._told: dict[int, Lying] = {}

    def weigh(self, change: Change, face_odds: Callable[[], float]) -> None:
        """Take a face that has come, other than a flower, with the log odds that it is a mirror image."""
        odds = 0.0 if change.lying.tile in self._weighed else face_odds()  # copies of an odd face all mislead alike
        self._weighed.add(change.lying.tile)
        if (side := change.side) is not None and side != self._last_side:
            weight = _OUT_OF_ORDER / (3 if self._decided else 1)  # some tables do play clockwise
            if self._last_side is not None:
                odds += weight * {1: -1, SIDES - 1: 1}.get((side - self._last_side) % SIDES, 0)
            elif self._first_side is not None:
                odds += weight * ((_other(side) == self._first_side) - (side == self._first_side))
            self._last_side = side
        self._odds = min(max(self._odds + odds, -_SUREST), _SUREST)

    def righted(self, look: Look) -> Look:
        if look.changes or look.reaches or self._held:
            self._held.append(look)
        waited = bool(self._held) and look.time - self._held[0].time > _LONGEST_WAIT
        if not self._decided and _LEANING < self._odds < _DECIDED and not waited:
            return replace(look, changes=(), reaches=())
        changes = [change for held in self._held for change in held.changes]
        look = replace(look, reaches=tuple(reach for held in self._held for reach in held.reaches))
        self._held, was_mirrored = [], self.mirrored
        if not self._decided or abs(self._odds) >= _DECIDED:
            self.mirrored = self._odds > _LEANING
            self._decided = self.mirrored or self._odds <= -_DECIDED
        if self.mirrored != was_mirrored:
            changes[:0] = (Change("moved", lying, look.time) for lying in self._told.values())
        for change in changes:
            self._told[change.lying.key] = change.lying
            if change.kind == "went":
                del self._told[change.lying.key]
        look = replace(look, changes=tuple(changes))
        return _flipped(look) if self.mirrored else look


def _across(place: complex) -> complex:
    return -place.conjugate()


def _other(side: int | None) -> int | None:
    return None if side is None else -side % SIDES


def _flipped(look: Look) -> Look:
    changes = (
        replace(
            change,
            side=_other(change.side),
            lying=replace(change.lying, place=_across(change.lying.place), upright=_across(change.lying.upright)),
        )
        for change in look.changes
    )
    reaches = (
        replace(reach, side=_other(reach.side), stops=tuple(map(_across, reach.stops))) for reach in look.reaches
    )
    return replace(look, changes=tuple(changes), reaches=tuple(reaches), unread=tuple(map(_across, look.unread)))
