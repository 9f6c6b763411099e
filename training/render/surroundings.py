"""What else is on the table beside a hand: walls, discards and other players' tiles."""

import math
from dataclasses import replace

from tilesight.vision.seen import BACK

from .hands import Stock, in_order, pick
from .placement import Body, Placement


def surroundings(stock: Stock, body: Body, hand: list[Placement], cards: bool, size: int) -> list[Placement]:
    rng = stock.rng
    y = max(piece.y for piece in hand) + body.height
    pieces: list[Placement] = []
    if not cards and rng.random() < 0.6:
        y += rng.uniform(0.5, 3.5)
        pieces += moved(_wall(stock, body), rng.normal(0, 3), y, rng.normal(0, 3))
        y += body.height
    y += rng.uniform(1.2, 3.5)
    if lay := pick(rng, {_heap: 4.0, _discard_rows: 2.0, _rivers: 3.0 * (not cards), None: 1.5}):
        discards = lay(stock, body)
        pieces += moved(discards, rng.normal(0, 2), y + 0.4 - min(piece.y for piece in discards), 0.0)
    reach = max(9.0, *(abs(piece.x) + 2.5 for piece in pieces + hand))
    far = max(y + 8, *(piece.y + 4 for piece in pieces + hand))
    for x, at, turn in ((-reach, y + 5, -90.0), (reach, y + 5, 90.0), (0.0, far, 180.0)):
        if rng.random() < 0.3 and stock.left.total() > 3 * size:
            pieces += moved(_neighbour(stock, cards, size), x * rng.uniform(1, 1.2), at, turn)
    return pieces


def moved(pieces: list[Placement], x: float, y: float, turn: float) -> list[Placement]:
    cos, sin = math.cos(math.radians(turn)), math.sin(math.radians(turn))
    return [replace(p, x=x + cos * p.x - sin * p.y, y=y + sin * p.x + cos * p.y, turn=p.turn + turn) for p in pieces]


def _wall(stock: Stock, body: Body) -> list[Placement]:
    """Two layers of backs. In riichi a tile or two of the upper layer is face up."""
    rng, tiles = stock.rng, int(stock.rng.integers(6, 35))
    wall = [Placement(BACK, (n // 2 - tiles / 4) * 1.01, 0.0, lift=n % 2 * body.thickness) for n in range(tiles)]
    first = 1 + 2 * int(rng.integers(tiles // 2))
    for place in range(first, tiles, 2)[: pick(rng, {0: 5, 1: 4, 2: 1})]:
        wall[place] = replace(wall[place], tile=stock.single())
    return wall


def _heap(stock: Stock, body: Body) -> list[Placement]:
    rng, pieces = stock.rng, list[Placement]()
    wanted = int(rng.integers(1, 36))
    spread, clear = math.sqrt(wanted) * rng.uniform(1.0, 1.5), math.hypot(1, body.height) * 0.92
    for _ in range(wanted * 12):
        x, y = rng.uniform(-1, 1, 2) * [spread * 1.2, spread * 0.8]
        if len(pieces) < wanted and all(math.hypot(x - piece.x, y - piece.y) > clear for piece in pieces):
            pieces.append(Placement(stock.single(), x, y, rng.uniform(0, 360)))
    return pieces


def _discard_rows(stock: Stock, body: Body) -> list[Placement]:
    return _river(stock, body, pick(stock.rng, {6: 3, 8: 1, 10: 1, 14: 0.3}), int(stock.rng.integers(1, 20)))


def _river(stock: Stock, body: Body, across: int, count: int) -> list[Placement]:
    return [
        Placement(stock.single(), (n % across - across / 2 + 0.5) * 1.05, -(n // across) * (body.height + 0.06), slip)
        for n, slip in enumerate(stock.rng.normal(0, 1.5, count))
    ]


def _rivers(stock: Stock, body: Body) -> list[Placement]:
    """Each player's discards in rows of six, round the table's centre."""
    turns = int(stock.rng.integers(1, 17))
    rivers = (moved(_river(stock, body, 6, turns + int(stock.rng.integers(2))), 0.0, -4.1, 0.0) for _ in range(4))
    return [piece for seat, river in enumerate(rivers) for piece in moved(river, 0.0, 0.0, 90.0 * seat)]


def _neighbour(stock: Stock, cards: bool, size: int) -> list[Placement]:
    """Another player's tiles, seen from their own seat: some melds, and the rest standing, face down or shown."""
    rng = stock.rng
    melds = [stock.set(pick(rng, {"chow": 1, "pung": 1})).tiles for _ in range(rng.integers(3))]
    count = size - 1 - 3 * len(melds)
    lean = pick(rng, {None: 3.0, 90.0: 6.0 * (not cards), 0.0: 0.5})
    tiles = [BACK] * count if lean is None else in_order([stock.single() for _ in range(count)])
    pieces = [Placement(tile, n * 1.02 - size / 2, 0.0, lean=lean or 0.0) for n, tile in enumerate(tiles)]
    for number, meld in enumerate(melds):
        left = count + 1 - size / 2 + number * 3.6
        pieces += [Placement(tile, left + n * 1.02, 0.0) for n, tile in enumerate(meld)]
    return pieces
