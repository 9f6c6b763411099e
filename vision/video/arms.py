"""Whose arms are over the table, and where their hands have been.

An arm is known only by coming in from outside, so its shape and colour do not matter.
"""

from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from ...engine.tiles.sights import OUTWARDS, SIDES, Reach
from .backdrop import CELLS, Backdrop, Mask, grown, parts_of, shrunk, touching
from .plane import Places, radius_of

REMEMBERED = 12.0  # seconds
_SMALLEST_HAND = 4.0 * CELLS**2
_CORNER = 0.88  # an arm that comes in nearer than this to a diagonal may be either neighbour's
_ON_IT, _NEAR_IT, _AS_NEAR = 3.5, 9.0, 1.5  # tile widths from a fingertip to what it may have moved
_LIVELY, _GONE = 0.5, 0.25  # seconds since a hand moved, and since it left
_LONGEST_REACH = 8.0
_QUICKEST = 90.0  # tile widths a second
_SHOULDERS = 1j * np.arange(-10, 11, 2)
_RAYS = np.exp(1j * np.linspace(-1.4, 1.4, 57))[:, None] * np.arange(0, 36, 0.5)


@dataclass(frozen=True)
class Hand:
    time: float
    side: int | None
    tip: complex
    root: complex
    loose: bool = False


class Arms:
    """`reaching` is all that hangs together with something outside the table, shadows included.

    `covering` has loose hands as well, for as long as they move.
    """

    def __init__(self, backdrop: Backdrop) -> None:
        self._backdrop = backdrop
        self.hands: list[Hand] = []
        self.reaching: Mask = np.zeros_like(backdrop.in_view)
        self.covering = self.reaching
        self._history: deque[Hand] = deque()
        self._trips: dict[int, list[Hand]] = {}

    def see(self) -> list[Reach]:
        """Take in the backdrop's latest frame. Gives the trips that have just ended."""
        backdrop = self._backdrop
        joined = grown(shrunk(grown(backdrop.changed.faint, 0.25), 0.5), 0.25)
        parts, areas = parts_of(joined)
        self.reaching = touching(parts, backdrop.outside)
        large = 1 + np.nonzero(areas[1:] >= _SMALLEST_HAND)[0]
        attached = np.isin(large, parts[backdrop.outside])
        before, self.hands = (
            self.hands,
            [hand for number in large[attached] for hand in self._hands_in(parts == number)],
        )
        whole = {hand.side for hand in self.hands if radius_of(hand.tip) < backdrop.plane.edge - 1}
        before = [old for old in before if old.loose or old.side not in whole]
        self.covering = self.reaching.copy()
        for part in (parts == number for number in large[~attached]):
            if hand := self._loose_hand(part, joined, before):
                self.hands.append(hand)
                self.covering |= part & ~backdrop.still_for(_GONE)
        lively = ~backdrop.still_for(_LIVELY) if self.hands else self.reaching
        active = [
            hand
            for hand in self.hands
            if radius_of(hand.tip) < backdrop.plane.edge and lively[backdrop.cells(hand.tip)]
        ]
        self._history += active
        while self._history and self._history[0].time < backdrop.time - REMEMBERED:
            self._history.popleft()
        return list(self._ended_trips(active))

    def _hands_in(self, part: Mask) -> Iterator[Hand]:
        backdrop = self._backdrop
        solid = backdrop.places[part & backdrop.changed.plain]
        if len(solid) < _SMALLEST_HAND / 4:
            return
        # A shadow can come in from another side than its arm, so it is asked only when no arm shows.
        outside = part & backdrop.outside
        plain = outside & backdrop.changed.plain
        ways_in, areas = parts_of(grown(plain, 0.5) & outside if plain.sum() > CELLS else outside)
        wide = 1 + np.nonzero(areas[1:] >= areas[1:].max() / 5)[0]
        roots = [complex(backdrop.places[ways_in == number].mean()) for number in wide]
        for root in roots:
            tip = _furthest(solid, root) if len(roots) == 1 else self._straight_on(root, part)
            yield Hand(backdrop.time, _side_of(root, tip), tip, root)

    def _loose_hand(self, part: Mask, joined: Mask, before: Sequence[Hand]) -> Hand | None:
        """Its sleeve has the colour of what lies under it, so it is known by where it came from."""
        backdrop = self._backdrop
        solid = backdrop.places[part & backdrop.changed.plain]
        if len(solid) < _SMALLEST_HAND * 0.8:
            return None
        gaps = {old: float(abs(solid - old.tip).min()) for old in before if old.side is not None}
        last = min(gaps, key=gaps.__getitem__, default=None)
        if (part & backdrop.moving.plain).sum() < len(solid) / 8 and not (last and last.loose and gaps[last] < 0.5):
            return None
        outermost, edge = complex(solid[radius_of(solid).argmax()]), backdrop.plane.edge
        side = _side_of(outermost, 0j) if radius_of(outermost) > 0.55 * edge else None
        if last and gaps[last] < _QUICKEST * backdrop.interval:
            has_left = radius_of(last.tip) > edge - 3 and radius_of(outermost) > edge - 3 and gaps[last] > 8
            side = side if has_left else last.side
        elif side is None:
            side = self._side_behind(complex(solid.mean()), joined & ~part & ~self.reaching)
        root = complex(solid.mean()) if side is None else OUTWARDS[side] * (edge + 4)
        return Hand(backdrop.time, side, root if side is None else _furthest(solid, root), root, loose=True)

    def _straight_on(self, root: complex, part: Mask) -> complex:
        """Where arms touch or cross, each runs as far as it can in a straight line."""
        rays = root - _RAYS * root / abs(root)
        within = part[self._backdrop.cells(rays)] & (radius_of(rays) < self._backdrop.radii[0, 0])
        lengths = np.argmax(~within[:, 2:], axis=1)
        return complex(rays[lengths.argmax(), lengths.max() + 1])

    def _side_behind(self, hand: complex, others: Mask) -> int | None:
        """A sleeve of the cloth's colour shows only by its shadow and by what it hides on its way."""
        backdrop, shown = self._backdrop, []
        for outwards in OUTWARDS:
            seats = outwards * (backdrop.plane.edge + 2 + 1j * np.linspace(-10, 10, 11))
            ways = hand + (seats[:, None] - hand) * np.linspace(0, 1, 30)
            shown.append(float((others[backdrop.cells(ways)].mean(axis=1) * abs(seats - hand)).max()))
        second, first = np.sort(shown)[-2:]
        return int(np.argmax(shown)) if first > max(2 * second, 1) else None

    def _ended_trips(self, active: Sequence[Hand]) -> Iterator[Reach]:
        time = self._backdrop.time
        for side in range(SIDES):
            if own := [hand for hand in active if hand.side == side]:
                self._trips.setdefault(side, []).append(max(own, key=self._depth))
            trip = self._trips.get(side)
            if trip and (time - trip[-1].time >= _GONE or time - trip[0].time > _LONGEST_REACH):
                del self._trips[side]
                yield Reach(side, trip[0].time, trip[-1].time, self._stops(trip))

    def _depth(self, hand: Hand) -> float:
        return abs(hand.tip - OUTWARDS[hand.side or 0] * (self._backdrop.plane.edge + 8))

    def _stops(self, trip: Sequence[Hand]) -> tuple[complex, ...]:
        depths, stops = [0.0, *map(self._depth, trip), 0.0], list[complex]()
        for number, hand in enumerate(trip):
            turns = depths[number] <= depths[number + 1] >= depths[number + 2]
            pauses = number > 0 and abs(hand.tip - trip[number - 1].tip) < 0.5
            if (turns or pauses) and not (stops and abs(hand.tip - stops[-1]) < 2):
                stops.append(hand.tip)
        return tuple(stops)

    def over(self, place: complex) -> bool:
        """Whether an arm may be lying on that place, seen or not."""
        for hand in self.hands:
            has_left = hand.side is not None and (hand.tip / OUTWARDS[hand.side]).real > self._backdrop.plane.edge / 2
            ways = np.array([OUTWARDS[hand.side or 0]] if has_left else OUTWARDS)[:, None]
            roots = (
                (ways * (self._backdrop.plane.edge + 4 + _SHOULDERS)).ravel() if hand.loose else np.array([hand.root])
            )
            lengths = hand.tip - roots + 1e-6
            nearest = roots + ((place - roots) / lengths).real.clip(0, 1) * lengths
            if abs(nearest - place).min() < (2 if hand.loose else 2.8) and abs(place - hand.tip) > 0.8:
                return True
        return False

    def behind(self, place: complex, since: float) -> Hand | None:
        """The hand that changed a place, at its last moment there. Its side is None if two came about as near."""
        near = [hand for hand in self._history if hand.time >= since and abs(hand.tip - place) < _NEAR_IT]
        known = [hand for hand in near if hand.side is not None]
        if not known:
            return near[-1] if near else None
        best = min(known, key=lambda hand: abs(hand.tip - place))
        distance = abs(best.tip - place)
        last = [hand for hand in known if hand.side == best.side and abs(hand.tip - place) < distance + 1][-1]
        limit = distance + _AS_NEAR if distance < _ON_IT else _NEAR_IT
        if any(hand.side != best.side and abs(hand.tip - place) < limit for hand in known):
            return Hand(last.time, None, last.tip, last.root)
        return last


def _furthest(places: Places, root: complex) -> complex:
    """A little short of the very tip, which is about where a tile is held."""
    return complex(places[np.argsort(abs(places - root))[-(CELLS**2) :]].mean())


def _side_of(root: complex, tip: complex) -> int | None:
    """At a corner, it is the side that the arm points back to, if that is plain."""
    for way in (root, root + 15 * (root - tip) / (abs(root - tip) or 1)):
        second, first = sorted(range(SIDES), key=lambda side: (way / OUTWARDS[side]).real)[-2:]
        if (way / OUTWARDS[second]).real < _CORNER * (way / OUTWARDS[first]).real:
            return first
    return None
