"""Which tile was laid down as the winning one, and where a sideways tile could mean either that or a claim."""

from itertools import pairwise

from ...engine.tiles.deck import Deck
from ...engine.tiles.tile import tile
from ..seen import BACK
from .choose import tiles_of
from .roles import Role, Set, can_claim
from .rows import Table

_ASKEW = 12.0  # degrees
_AGAINST = 0.05  # tile widths
_LONG_ROW = 8


def winning_tile(table: Table, pieces: list[Role]) -> int | None:
    """The one tile that lies alone, or else the one that is turned."""
    alone = [role.standing[0] for role in pieces if len(role.standing) == 1]
    # A tile against two others is only the crooked third of their group.
    twos = [index for role in pieces if len(role.run.tiles) == 2 for index in role.standing]
    alone = [index for index in alone if all(table.clearance[index, other] > _AGAINST for other in twos)]
    turned = [index for role in pieces for index in role.standing if index in table.sideways]
    if len(alone) == 2 and len(set(table.names(alone))) == 1:
        return alone[1]  # a pair, laid apart
    askew = [index for role in pieces for index in _askew_ends(table, role.standing)]
    return next((shown[0] for shown in (alone, turned, askew) if len(shown) == 1), None)


def turned_for_the_win(table: Table, roles: tuple[Role, ...]) -> list[Set]:
    """The sets against the row whose sideways tile may mark the winning tile, and not a claim."""
    turns_claims = len(table.sideways & tiles_of(roles)) > 1
    found = []
    for role in roles:
        place = {index: at for at, index in enumerate(role.run.tiles)}
        for each in role.sets if role.standing else ():
            steps = [min(abs(place[index] - place[other]) for other in role.standing) for index in each.tiles]
            turned = [step for step, index in zip(steps, each.tiles, strict=True) if index in table.sideways]
            if sorted(steps) == [1, 2, 3] and len(turned) == 1 and (turned == [3] or not turns_claims):
                found.append(each)
    return found


def turned_for_a_claim(table: Table, rows: list[Role], winning: int | None, deck: Deck) -> Set | None:
    """The set that a sideways tile makes at the end of the row: it may mark a claim, and not the winning tile."""
    for row in (each.standing for each in rows if len(each.standing) > 3):
        for end in (row[:3], row[-3:]):
            names = table.names(end)
            turned = len(table.sideways.intersection(end)) == 1
            if turned and BACK not in names and can_claim(names, deck) and not _sorted_up_to(table, row, winning):
                return Set("meld", end, marked=True)
    return None


def _sorted_up_to(table: Table, row: tuple[int, ...], winning: int | None) -> bool:
    """Whether a long row is in order right up to the winning tile at its end. A claimed set seldom carries that on."""
    names = table.names(index for index in row if index != winning)
    if winning not in (row[0], row[-1]) or len(row) < _LONG_ROW or BACK in names:
        return False
    faces = [tile(name) for name in names]
    return faces in (sorted(faces), sorted(faces, reverse=True))


def _askew_ends(table: Table, row: tuple[int, ...]) -> list[int]:
    """A tile at the end of a straight row that was set at an angle to it."""
    if len(row) < 4:
        return []
    slants = [table.frames[first].slant(table.frames[second].across) for first, second in pairwise(row)]
    least = max(_ASKEW, 2.5 * max(slants[1:-1]))
    return [row[end] for end in (0, -1) if slants[end] > least]
