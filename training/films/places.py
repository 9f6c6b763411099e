"""Where each player puts things, in tile widths from the table's middle. Seat 0 is at -y, and seat 1 at +x."""

import math
from collections.abc import Iterable, Sequence
from random import Random

from tilesight.vision.seen import BACK

from ..render.placement import Body, Placement
from ..render.surroundings import moved
from .habits import Habits

_FIRST_ROW, _POOL, _PITCH, _ROW = -4.1, 8.2, 1.04, 6


def at_seat(seat: int, pieces: Iterable[Placement]) -> list[Placement]:
    return moved(list(pieces), 0, 0, 90 * seat)


def spot(seat: int, x: float, y: float) -> tuple[float, float]:
    """A place as that seat sees it."""
    [piece] = at_seat(seat, [Placement("", x, y)])
    return piece.x, piece.y


def wall(body: Body, tiles: int, start: int, distance: float) -> list[Placement]:
    """In the order of drawing, from the `start`th stack."""
    stacks = [(side, 8.5 - place) for side in (0, 3, 2, 1) for place in range(18)]
    pieces = []
    for number in range(tiles):
        side, x = stacks[(start + number // 2) % len(stacks)]
        upper = number % 2 == 0 and number + 1 < tiles
        pieces += at_seat(side, [Placement(BACK, x * 1.01, -distance, lift=upper * body.thickness)])
    return pieces


class Places:
    """One player's part of the table, for one hand."""

    def __init__(self, rng: Random, habits: Habits, body: Body, seat: int) -> None:
        self._rng, self._habits, self._body, self._seat = rng, habits, body, seat
        self._hand, self._front, self._corner = 1.5 - habits.edge, 3.8 - habits.edge, habits.edge - 1.1
        self._style = habits.melds[seat]
        self._end = -1 if "left" in habits.melds else 1
        self._along, self._melds, self._flowers = 0.0, 0, 0
        self._meld_gap = rng.choice([0.05, 0.3, 0.6])
        self._hand_from = rng.uniform(-8.6, -7.4)

    def _laid(self, pieces: Iterable[tuple[str, float, float, float]]) -> list[Placement]:
        gauss, untidy = self._rng.gauss, self._habits.untidy
        laid = (
            Placement(tile, x + gauss(0, 0.01), y + gauss(0, untidy / 2), turn + gauss(0, 20 * untidy))
            for tile, x, y, turn in pieces
        )
        return at_seat(self._seat, laid)

    def _hand_x(self, place: float, count: int) -> float:
        """The hand shrinks away from the melds."""
        return self._hand_from + place * _PITCH if self._end > 0 else -self._hand_from - (count - 1 - place) * _PITCH

    def standing(self, tiles: Sequence[str]) -> list[Placement]:
        pieces = (Placement(tile, self._hand_x(n, len(tiles)), self._hand, lean=90) for n, tile in enumerate(tiles))
        return at_seat(self._seat, pieces)

    def shown(self, tiles: Sequence[str], winning: str | None = None) -> list[Placement]:
        """The standing tiles face up, and last any winning tile, at the end that is away from the melds."""
        y = self._hand + 0.4
        row = [(tile, self._hand_x(n, len(tiles)), y, 0.0) for n, tile in enumerate(tiles)]
        if winning:
            gap = self._habits.win_gap
            row.append((winning, self._hand_x(-1 - gap if self._end > 0 else len(tiles) + gap, len(tiles)), y, 0.0))
        return self._laid(row)

    def meld(self, tiles: Sequence[str], sideways: int | None) -> list[Placement]:
        """Room is left for a fourth tile only above it."""
        widths = [self._body.height + 0.04 if n == sideways else _PITCH for n in range(len(tiles))]
        width, y = sum(widths), self._hand
        if self._style == "front":
            left, y = -7.5 + self._along, self._front
        elif self._style == "stacked":
            left, y = self._corner - width, self._hand + self._melds * (self._body.height + 0.1)
        else:
            left = self._corner - self._along - width if self._end > 0 else self._along - self._corner
        self._along, self._melds = self._along + width + self._meld_gap, self._melds + 1
        return self._laid(
            (tile, left + sum(widths[:n]) + widths[n] / 2, y, 90.0 * (n == sideways)) for n, tile in enumerate(tiles)
        )

    def added(self, tile: str, pung: Sequence[Placement]) -> Placement:
        """Beyond the pung's sideways or middle tile, or at its end where melds lie in several rows."""
        own = moved(list(pung), 0, 0, -90 * self._seat)
        if self._style == "stacked":
            return self._laid([(tile, min(piece.x for piece in own) - 1.25, own[1].y, 0.0)])[0]
        turned = [piece for piece in own if abs(math.sin(math.radians(piece.turn))) > 0.7]
        beside, depth = (turned[0], 1.05) if turned else (own[1], self._body.height + 0.05)
        return self._laid([(tile, beside.x, beside.y + depth, 90.0 * bool(turned))])[0]

    def flower(self, tile: str) -> Placement:
        count, self._flowers = self._flowers, self._flowers + 1
        if self._habits.flowers == "front" and self._style != "front":
            return self._laid([(tile, -6 + count * _PITCH, self._front, 0.0)])[0]
        x, y = self._corner - 5.7 + count % 2 * _PITCH, self._front + 0.2 + count // 2 * (self._body.height + 0.05)
        return self._laid([(tile, -self._end * x, y, 0.0)])[0]

    def discard(self, tile: str, pool: Sequence[Placement]) -> Placement:
        """The first free place in the player's rows, or any free one in the middle."""
        rng, clear = self._rng, math.hypot(1, self._body.height) * self._habits.room
        for tries in range(10_000):
            if self._habits.discards == "rows":
                row = min(tries // _ROW, 2)
                x, y = (tries - row * _ROW - 2.5) * 1.07, _FIRST_ROW - row * (self._body.height + 0.1)
                [piece], clear = self._laid([(tile, x, y, 0.0)]), 0.6
            else:
                spread = min(2.5 + tries / 8, _POOL)
                x, y = rng.uniform(-spread, spread), max(rng.uniform(-spread, spread) - 1, -_POOL)
                [piece] = at_seat(self._seat, [Placement(tile, x, y, rng.uniform(0, 360))])
                clear *= 0.999
            if all(math.hypot(piece.x - other.x, piece.y - other.y) > clear for other in pool):
                break
        return piece
