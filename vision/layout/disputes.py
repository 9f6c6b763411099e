"""The tiles that are asked about however cheap the hand is, since a wrong guess there would go unnoticed."""

from collections import Counter
from collections.abc import Iterator, Sequence

from ...engine.tiles.tile import COPIES
from ..seen import BACK, is_flower
from . import tolerances as tol
from .arrangement import Arrangement
from .choose import Choice
from .costs import CLOSE_CALL, WEIGHTS
from .geometry import Frame
from .roles import is_set
from .rows import Table

Tiles = tuple[int, ...]


def disputed_anyway(table: Table, hand: Arrangement, choices: Sequence[Choice], size: int) -> Tiles:
    found = (
        *_other_hands(hand, choices, size),
        *_left_beside(table, hand, size),
        *_unclear_kongs(table, hand),
    )
    return next(filter(None, found), ())


def in_play(table: Table, hand: Arrangement, size: int) -> bool:
    """One tile short of a whole hand. A flower that still stands in the row counts, as it is yet to be replaced."""
    row = max(table.rows, key=lambda row: len(set(hand.standing).intersection(row.tiles)))
    return size - 1 in (hand.size, hand.size + len(set(hand.flowers).intersection(row.tiles[1:-1])))


def miscounted(table: Table, hand: Arrangement, size: int) -> bool:
    """A tile too few or too many, in a row. That has a doubt of its own, which a corrected count settles."""
    own = set(hand.tiles)
    in_a_row = max(len(own.intersection(row.tiles)) for row in table.rows) > size // 2
    return hand.size in (size - 2, size + 1) and not in_play(table, hand, size) and len(hand.standing) > 1 and in_a_row


def part_of_a_table(table: Table, hand: Arrangement, size: int, most_rows: int) -> Tiles:
    """All of these tiles, if they are strewn over more rows, or there are other faces or a wall in the picture."""
    if miscounted(table, hand, size):
        return ()
    own = hand.parts.keys()
    others = [seen.tile for index, seen in enumerate(table.tiles) if index not in own and not is_flower(seen.tile)]
    strewn = sum(not own.isdisjoint(row.tiles) for row in table.rows) > most_rows
    return tuple(sorted(own)) if strewn or set(others) - {BACK} or len(others) > COPIES else ()


def _other_hands(hand: Arrangement, choices: Sequence[Choice], size: int) -> Iterator[Tiles]:
    """Another row that could be a whole hand, however much further off."""
    for choice in choices:
        one_row = len({role.run.row for role in choice.roles if len(role.standing) > 1}) < 2
        whole = size - choice.size in (0, 1) and sum(len(role.standing) == 1 for role in choice.roles) < 2
        if (
            one_row
            and whole
            and choice.cost.total < WEIGHTS["no_hand"] - CLOSE_CALL
            and choice.tiles.isdisjoint(hand.tiles)
        ):
            yield tuple(sorted(choice.tiles))


def _left_beside(table: Table, hand: Arrangement, size: int) -> Iterator[Tiles]:
    """A set that the hand has no room for, or a face against a hand that has room for it."""
    own = list(hand.tiles)
    for run in table.runs:
        faces = tuple(index for index in run.tiles if not is_flower(table.tiles[index].tile))
        names = tuple(table.names(faces))
        if faces and BACK not in names and not set(faces).intersection(own):
            reach = tol.BESIDE if is_set(names) else tol.CLOSE * (len(faces) == 1 and hand.size < size)
            clear = table.clearance[list(faces)][:, own]
            if clear.min() < reach:
                # What shows just over a standing row may lie far behind it, and is then smaller.
                ruler = Frame.of(table.tiles[own[int(clear.min(axis=0).argmin())]])
                if ruler.scale(Frame.of(table.tiles[faces[0]])) > 1 - 2 * tol.SAME_SIZE:
                    yield faces


def _unclear_kongs(table: Table, hand: Arrangement) -> Iterator[Tiles]:
    copies = Counter(table.names(hand.standing))
    for laid in (meld.set for meld in hand.melds):
        names = table.names(laid.tiles)
        if (
            len(names) == COPIES
            and not laid.marked
            and table.clearance[laid.tiles[0], hand.standing].min() < tol.BESIDE
        ):
            # It was picked out of the row by the count alone, so any other four alike might be the kong instead.
            yield tuple(index for index in hand.standing if copies[table.tiles[index].tile] == COPIES)
        if len(names) == 3 and names.count(BACK) == 2 and names[1] == BACK:
            yield laid.tiles  # it may be any set with two tiles turned over
        # A standing tile that touches a pung of its own kind may be the fourth of a kong, in a hand still waiting.
        fourths = (index for index in hand.loose if names == table.names([index] * 3))
        yield tuple(index for index in fourths if table.clearance[index, laid.tiles].min() < tol.TOUCHING)
    for run in table.runs:
        # A pair and an odd tile, apart from the row and against a back, may be a concealed kong with a back misread.
        scrap = len(run.tiles) == 3 < len(hand.standing) and set(hand.standing).issuperset(run.tiles)
        if scrap and len(set(table.names(run.tiles))) == 2 and table.touches_lone_back(run.tiles):
            yield tuple(run.tiles)
