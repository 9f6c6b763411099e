"""Hands as people lay them out, with the rest of the table around them.

The true hand is what a person would write down from the picture alone: sets that lie in the row like any other are
not melds, and there is a winning tile only where one is set apart or turned.
"""

from dataclasses import dataclass, replace
from itertools import pairwise

import numpy as np

from tilesight.vision.layout import HAND_SIZE
from tilesight.vision.seen import BACK

from .hands import Deal, Set, Stock, deal, in_order, pick, shuffled
from .placement import Body, Placement
from .surroundings import moved, surroundings

STYLES = {
    "row": 5.0,
    "two_rows": 1.0,
    "rack": 1.2,
    "loose": 1.2,
    "melds_beside": 2.5,
    "melds_behind": 3.0,
    "melds_touching": 0.5,
    "melds_in_corner": 2.0,
}
_NOT_WITH_CARDS = ("rack", "melds_touching", "melds_in_corner")
CARD_THICKNESS = 0.1  # anything thinner is a card


@dataclass(frozen=True)
class Layout:
    placements: list[Placement]
    hand: str  # in the notation
    of_hand: list[int]  # which placements are the hand's; they come first
    style: str
    rules: str | None  # the game, where the hand cannot be read without knowing it


@dataclass(frozen=True)
class Block:
    """Pieces that lie together, from x = 0 to `width`."""

    pieces: list[Placement]
    width: float

    def at(self, x: float, y: float = 0.0) -> list[Placement]:
        return [replace(piece, x=piece.x + x, y=piece.y + y) for piece in self.pieces]


class Player:
    """One person's habits in laying tiles down."""

    def __init__(self, rng: np.random.Generator, body: Body) -> None:
        self.rng, self.body = rng, body
        self.cards = body.thickness < CARD_THICKNESS
        self.sloppiness = pick(rng, {0.3: 3, 1.0: 4, 2.0: 1.5})
        self.spacing = pick(rng, {0.01: 6, 0.05: 2, 0.12: 1})
        self.overlap = rng.uniform(0.35, 0.65) if self.cards and rng.random() < 0.5 else 0.0
        self.upside_down = pick(rng, {0.0: 3, 0.25: 1}) * (not self.cards)
        self.turns_claims = not self.cards and rng.random() < 0.3

    def row(self, tiles: list[str], sideways: int | None = None, lean: float = 0.0) -> Block:
        rng, pieces, x = self.rng, [], 0.0
        for index, tile in enumerate(tiles):
            turned = index == sideways
            width = self.body.height if turned else 1.0
            turn = pick(rng, {90.0: 1, -90.0: 1}) if turned else 180.0 * (not lean and rng.random() < self.upside_down)
            slip = rng.normal(0, 0.9 * self.sloppiness)
            y = rng.normal(0, 0.035 * self.sloppiness) - turned * (self.body.height - 1) / 2
            lift = index * self.body.thickness * bool(self.overlap)
            pieces.append(Placement(tile, x + width / 2, y, turn + slip, lean, lift))
            x += width + (-self.overlap if self.overlap else self.spacing * rng.uniform(0.3, 1.7) + abs(slip) / 80)
        return Block(pieces, x + self.overlap)

    def meld(self, meld: Set, marked: bool = False) -> Block:
        """`marked` melds always show a sideways or face-down tile."""
        rng, tiles = self.rng, meld.tiles
        if meld.kind == "concealed_kong":
            return self._concealed_kong(tiles[0])
        if meld.kind == "chow" and rng.random() < 0.35:
            tiles = shuffled(rng, tiles)
        turned = marked or (self.turns_claims and meld.kind != "egg")
        if meld.kind == "kong" and not self.cards and rng.random() < 0.3:
            return self._added_beside(tiles) if turned else self._stacked(tiles[:3], tiles[3])
        return self.row(tiles, int(rng.integers(len(tiles))) if turned else None)

    def _concealed_kong(self, tile: str) -> Block:
        pattern = pick(self.rng, {"bffb": 5, "fbbf": 1.5, "bbbf": 1, "bfbb": 0.5, "stack": 1.5 * (not self.cards)})
        if pattern == "stack":
            return self._stacked([BACK] * 3, tile)
        return self.row([tile if side == "f" else BACK for side in pattern])

    def _stacked(self, below: list[str], top: str) -> Block:
        block = self.row(below)
        return Block([*block.pieces, replace(block.pieces[1], tile=top, lift=self.body.thickness)], block.width)

    def _added_beside(self, tiles: list[str]) -> Block:
        turned = int(self.rng.integers(3))
        block = self.row(tiles[:3], turned)
        return Block([*block.pieces, replace(block.pieces[turned], y=block.pieces[turned].y + 1.03)], block.width)

    def line(self, blocks: list[Block], gaps: tuple[float, float]) -> Block:
        pieces, x, usual = [], 0.0, self.rng.uniform(*gaps)
        for block in blocks:
            x += bool(pieces) * (usual * self.rng.uniform(0.85, 1.2) + self.spacing)
            pieces += block.at(x, self.rng.normal(0, 0.05 * self.sloppiness))
            x += block.width
        return Block(pieces, x)

    def concealed(self, hand: Deal, lean: float = 0.0, room_behind: bool = True) -> Block:
        """The concealed tiles in a row. Sets the hand's winning tile, if the row shows one."""
        rng = self.rng
        tiles = [tile for group in hand.groups for tile in group]
        ways = {"no": 4.0, "apart": 3.0, "unfinished": 8.0 if lean else 1.2}
        if not self.cards:
            ways |= {"turned": 1.2 * (not lean), "above": 2.0 * room_behind}
        shown = pick(rng, ways)
        last = tiles.pop(rng.integers(len(tiles))) if shown != "no" else None
        order = pick(rng, {"sorted": 5, "by_set": 4, "any": 1})
        tiles = in_order(tiles) if order == "sorted" else shuffled(rng, tiles) if order == "any" else tiles
        hand.groups = [tiles]
        if last is None or shown == "unfinished":
            return self.row(tiles, lean=lean)
        hand.winning = last
        if shown == "turned":
            return self.row([*tiles, last], len(tiles))
        if shown == "above":
            return self._above(self.row(tiles, lean=lean), last)
        single = self.row([last], 0 if not self.cards and rng.random() < 0.2 else None)
        return self.line([self.row(tiles, lean=lean), single][:: pick(rng, {1: 5, -1: 1})], (0.35, 1.5))

    def _above(self, row: Block, tile: str) -> Block:
        """The winning tile on top of the row, against its far side, or alone on the table behind it."""
        rng, body, lean = self.rng, self.body, row.pieces[0].lean
        x, quarter = rng.uniform(0.5, row.width - 0.5), pick(rng, {0.0: 1, 90.0: 1, -90.0: 1})
        depth = (body.height + (1.0 if quarter else body.height)) / 2
        if lean and rng.random() < 0.7:
            piece = Placement(tile, x, 0.0, lean=lean, lift=body.height, spin=quarter)
        elif lean:
            piece = Placement(tile, x, 0.0, quarter, lift=body.height)
        elif (way := pick(rng, {"on": 1, "against": 3, "behind": 3})) == "on":
            piece = Placement(tile, x, rng.uniform(0.5, 0.8) * depth, quarter, lift=body.thickness)
        elif way == "against":
            piece = Placement(tile, x, depth + rng.uniform(0.05, 0.3), quarter + rng.normal(0, 3))
        else:
            piece = Placement(tile, x, depth + rng.uniform(0.4, 2.7), pick(rng, {0.0: 3, 90.0: 1}) + rng.normal(0, 20))
        return Block([*row.pieces, piece], row.width)

    def in_corner(self, row: Block, melds: list[Block]) -> Block:
        """Melds pushed together on the right: along the near rim, one behind another, or up the side."""
        rng, x = self.rng, row.width + self.rng.uniform(1.0, 6.0)
        way = pick(rng, {"along": 3, "piled": 2 * (len(melds) > 1), "up_the_side": 1, "at_an_angle": 1})
        if way == "piled":
            right, y, pieces = x + max(meld.width for meld in melds), -rng.uniform(0, 1.5), []
            for meld in melds:
                pieces += meld.at(right - meld.width, y)
                y += self.body.height + 0.08 + 0.7 * any(piece.y > 0.6 for piece in meld.pieces)
        else:
            turn = {"along": rng.normal(0, 2), "up_the_side": 90.0, "at_an_angle": rng.uniform(15, 60)}[way]
            pieces = moved(self.line(melds, (0.0, 0.08)).pieces, x + 0.7, -pick(rng, {0: 1, 1: 1}) * rng.random(), turn)
        return Block(row.pieces + pieces, max(piece.x for piece in pieces) + 0.7)

    def behind(self, front: Block, back: Block, gaps: tuple[float, float] = (0.05, 1.3)) -> Block:
        left = pick(self.rng, {0.0: 3, 0.5: 2, 1.0: 1}) * (front.width - back.width) + self.rng.normal(0, 0.5)
        depth = max(piece.y for piece in front.pieces) + self.body.height + self.rng.uniform(*gaps)
        pieces = Block(front.pieces + back.at(left, depth), 0).at(-min(left, 0))
        return Block(pieces, max(front.width, left + back.width) - min(left, 0))


def _arrange(player: Player, hand: Deal, style: str) -> Block:
    rng = player.rng
    if style == "two_rows":
        return _two_rows(player, hand)
    if style == "loose":
        return _loose(player, hand)
    if style == "rack":
        return _rack(player, hand)
    standing = not player.cards and style != "melds_touching" and rng.random() < 0.3
    lean = pick(rng, {90.0: 2, 70.0: 1}) if standing else 0.0
    row = player.concealed(hand, lean, room_behind=style != "melds_behind")
    marked = style == "melds_touching" or (style == "melds_in_corner" and rng.random() < 0.75)
    melds = [player.meld(meld, marked) for meld in hand.melds]
    if style == "melds_in_corner":
        return player.in_corner(row, melds)
    if style == "melds_touching":
        return player.line([row, *melds], (0.0, 0.05))
    if style == "row":
        return row
    sets = player.line(melds, pick(rng, {(0.45, 1.1): 3, (0.0, 0.05): 1 * (not player.overlap)}))
    if style == "melds_behind":
        return player.behind(row, sets, (0.4, 2.5) if standing else (0.05, 1.3))
    return player.line([row, sets][:: pick(rng, {1: 3, -1: 2})], (0.6, 2.2))


def _two_rows(player: Player, hand: Deal) -> Block:
    """Sorted and cut in the middle, or set by set with the pair in the far row."""
    rng = player.rng
    if rng.random() < 0.65:
        tiles = in_order([tile for group in hand.groups for tile in group])
        split = len(tiles) // 2 + pick(rng, {0: 6, 1: 1.5, -1: 1, -2: 0.5})
    else:
        tiles = [tile for group in sorted(hand.groups, key=len) for tile in group]
        split = pick(rng, {5: 1, 8: 1})
    return player.behind(player.row(tiles[split:]), player.row(tiles[:split]), (0.05, 0.8))


def _rack(player: Player, hand: Deal) -> Block:
    """A hand in play, standing in a few groups: by suit, or as its owner thinks of it."""
    rng = player.rng
    tiles = [tile for group in hand.groups for tile in group]
    if rng.random() < 0.7:
        tiles.pop(rng.integers(len(tiles)))
    hand.groups = [tiles := in_order(tiles) if rng.random() < 0.6 else tiles]
    cuts = sorted(rng.choice(range(2, len(tiles) - 1), pick(rng, {1: 2, 2: 3, 3: 1}), replace=False))
    lean = pick(rng, {70.0: 2, 90.0: 1})
    groups = [tiles[start:stop] for start, stop in pairwise([0, *cuts, len(tiles)])]
    return player.line([player.row(group, lean=lean) for group in groups], (0.25, 1.2))


def _loose(player: Player, hand: Deal) -> Block:
    """Every set by itself. Nothing then shows which were claimed."""
    rng = player.rng
    if rng.random() < 0.25:
        hand.winning = hand.groups[-1].pop()
    blocks = [player.row(group) for group in hand.groups] + [player.row([tile]) for tile in [hand.winning] if tile]
    if rng.random() < 0.5:
        return player.line(blocks, (0.35, 1.2))
    if rng.random() < 0.25:  # strewn, as for a picture
        places = shuffled(rng, [(5.0 * (n % 3) + rng.random(), 3.3 * (n // 3)) for n in range(len(blocks))])
        strewn = (moved(block.pieces, *at, rng.normal(0, 12)) for block, at in zip(blocks, places, strict=True))
        return Block([piece for pieces in strewn for piece in pieces], 14.0)
    split = len(blocks) // 2
    return player.behind(player.line(blocks[split:], (0.5, 1.4)), player.line(blocks[:split], (0.5, 1.4)), (0.3, 1.2))


def _with_flowers(player: Player, block: Block, flowers: list[str]) -> Block:
    if not flowers:
        return block
    if player.rng.random() < 0.55:
        return player.behind(block, player.row(flowers), (0.1, 1.4))
    return player.line([block, player.row(flowers)][:: pick(player.rng, {1: 1, -1: 1})], (0.3, 2.0))


def random_layout(
    rng: np.random.Generator, body: Body, style: str | None = None, busy: float = 0.55, size: int = HAND_SIZE
) -> Layout:
    """A hand centred on x = 0 with its front row at y = 0. A `busy` share have walls, discards or other players too."""
    player, stock = Player(rng, body), Stock(rng)
    style = style or pick(rng, STYLES | dict.fromkeys(_NOT_WITH_CARDS if player.cards else (), 0.0))
    sets = size // 3
    melds = pick(rng, {1: 4, 2: 4, sets - 1: 2, sets: 0.4}) if style.startswith("melds") else 0
    if melds == sets and style == "melds_beside":
        style = "melds_behind"  # in one line with a pair, they would be the very picture of a hand in loose groups
    eggs = style in ("melds_beside", "melds_behind") and not player.cards and rng.random() < 0.08
    hand = deal(stock, sets, melds, eggs, jokers=rng.random() < (0.4 if player.cards else 0.03 * (not eggs)))
    block = _with_flowers(player, _arrange(player, hand, style), hand.flowers)
    own = block.at(-block.width / 2)
    others = surroundings(stock, body, own, player.cards, size) if rng.random() < busy else []
    return Layout(own + others, hand.notation, list(range(len(own))), style, "changchun" if eggs else None)
