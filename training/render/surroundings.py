"""What else is on the table beside a hand: walls, discards and other players' tiles."""

import math
from dataclasses import replace

from tilesight.vision.seen import BACK

from .hands import Stock, in_order, pick
from .placement import Body, Placement


def surroundings(stock: Stock, body: Body, hand: list[Placement], cards: bool) -> list[Placement]:
    rng = stock.rng
    y = max(piece.y for piece in hand) + body.height + rng.uniform(0.8, 3.0)
    pieces: list[Placement] = []
    if not cards and rng.random() < 0.55:
        pieces += _moved(_wall(stock, body), rng.normal(0, 3), y + 0.5, rng.normal(0, 4))
        y += body.height + rng.uniform(1.2, 2.5)
    if rng.random() < 0.85:
        discards = _heap(stock, body) if rng.random() < 0.65 else _discard_rows(stock, body)
        pieces += _moved(discards, rng.normal(0, 2.5), y + 0.4 - min(piece.y for piece in discards), 0.0)
    reach = max(9.0, *(abs(piece.x) + 2.5 for piece in pieces + hand))
    for side in (-1, 1):
        if rng.random() < 0.3:
            pieces += _moved(_neighbour(stock, cards), side * (reach + rng.uniform(0, 2)), y + 5, side * 90.0)
    return pieces


def _moved(pieces: list[Placement], x: float, y: float, turn: float) -> list[Placement]:
    cos, sin = math.cos(math.radians(turn)), math.sin(math.radians(turn))
    return [replace(p, x=x + cos * p.x - sin * p.y, y=y + sin * p.x + cos * p.y, turn=p.turn + turn) for p in pieces]


def _wall(stock: Stock, body: Body) -> list[Placement]:
    tiles = int(stock.rng.integers(5, 35))
    return [Placement(BACK, (n // 2 - tiles / 4) * 1.01, 0.0, lift=n % 2 * body.thickness) for n in range(tiles)]


def _heap(stock: Stock, body: Body) -> list[Placement]:
    rng, pieces = stock.rng, list[Placement]()
    wanted = int(rng.integers(3, 36))
    spread, clear = math.sqrt(wanted) * rng.uniform(1.0, 1.5), math.hypot(1, body.height) * 0.92
    for _ in range(wanted * 12):
        x, y = rng.uniform(-1, 1, 2) * [spread * 1.2, spread * 0.8]
        if len(pieces) < wanted and all(math.hypot(x - piece.x, y - piece.y) > clear for piece in pieces):
            pieces.append(Placement(stock.single(), x, y, rng.uniform(0, 360)))
    return pieces


def _discard_rows(stock: Stock, body: Body) -> list[Placement]:
    rng = stock.rng
    across = pick(rng, {6: 3, 8: 1, 10: 1})
    return [
        Placement(stock.single(), (n % across - across / 2) * 1.05, -(n // across) * (body.height + 0.06), slip)
        for n, slip in enumerate(rng.normal(0, 1.5, rng.integers(4, 20)))
    ]


def _neighbour(stock: Stock, cards: bool) -> list[Placement]:
    """Another player's tiles, seen from their own seat: some melds, and the rest standing or face down."""
    rng = stock.rng
    melds = [stock.set(pick(rng, {"chow": 1, "pung": 1})).tiles for _ in range(rng.integers(3))]
    count = 13 - 3 * len(melds)
    if cards or rng.random() < 0.3:
        pieces = [Placement(BACK, n * 1.02 - 6, 0.0) for n in range(count)]
    else:
        tiles = in_order([stock.single() for _ in range(count)])
        pieces = [Placement(tile, n * 1.02 - 6, 0.0, lean=90.0) for n, tile in enumerate(tiles)]
    for number, meld in enumerate(melds):
        pieces += [Placement(tile, count - 5 + number * 3.6 + n * 1.02, 0.0) for n, tile in enumerate(meld)]
    return pieces
