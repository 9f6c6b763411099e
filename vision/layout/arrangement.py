"""From the runs chosen as a hand to its parts: standing tiles, melds, winning tile and flowers."""

from collections import Counter
from dataclasses import dataclass
from itertools import pairwise

from ...engine.tiles.deck import Deck
from ...engine.tiles.tile import tile
from ..seen import BACK, is_flower
from .choose import Choice, Chooser, tiles_of
from .geometry import Frame
from .roles import Role, Roles, Set, can_claim
from .rows import TOUCHING, Run, Table
from .winning import turned_for_a_claim, turned_for_the_win, winning_tile

HAND_SIZE = 14
_TIDY = 3.5  # the most that a hand may cost and still count as laid down
_FLOWER_REACH = 5.0  # tile widths
ALIKE_UPSIDE_DOWN = {BACK, "5z", "1p", "2p", "3p", "4p", "5p", "8p", "9p", "2s", "4s", "5s", "6s", "8s", "9s"}


@dataclass(frozen=True)
class Laid:
    """A set on the table. It is not `certain` where it may only have been pushed aside, or been concealed."""

    set: Set
    certain: bool


@dataclass(frozen=True)
class Arrangement:
    """A hand's parts, as indices of tiles."""

    standing: tuple[int, ...]
    melds: tuple[Laid, ...] = ()
    winning: int | None = None
    flowers: tuple[int, ...] = ()
    melds_known: bool = False
    tidy: bool = False
    disputed: tuple[int, ...] = ()

    @property
    def loose(self) -> tuple[int, ...]:
        return self.standing + (() if self.winning is None else (self.winning,))

    @property
    def tiles(self) -> tuple[int, ...]:
        return self.loose + tuple(index for meld in self.melds for index in meld.set.tiles) + self.flowers

    @property
    def size(self) -> int:
        return len(self.loose) + 3 * len(self.melds)


def arrange(table: Table, deck: Deck, size: int = HAND_SIZE) -> Arrangement | None:
    """The hand among these tiles, if there is one. A winning hand has `size` tiles, counting three to a kong."""
    choice = Chooser(table, deck, size).best()
    found = _from_choice(table, choice, deck, size) if choice else None
    if found and size - found.size in (0, 1):
        return found
    return _everything(table, deck, size) or found


def _everything(table: Table, deck: Deck, size: int) -> Arrangement | None:
    """However they lie, the only faces in the picture are the hand, unless they are too many."""
    faces = [index for index, seen in enumerate(table.tiles) if seen.tile != BACK]
    flowers = tuple(index for index in faces if is_flower(table.tiles[index].tile))
    standing = tuple(index for index in faces if index not in flowers)
    if not faces or len(standing) > size + 4:
        return None
    role = Role(Run(faces, 0, table.frames[0]), standing)
    for each in (role, *Roles(table, deck).with_kongs(role)):
        if each.size == size or (each is role and each.size < size):
            return Arrangement(each.standing, tuple(Laid(kong, False) for kong in each.sets), flowers=flowers)
    return None


def _from_choice(table: Table, choice: Choice, deck: Deck, size: int) -> Arrangement:
    roles = choice.roles
    pieces = [role for role in roles if role.standing]
    complete = sum(role.size for role in roles) == size
    winning = winning_tile(table, pieces) if complete else None
    rows = [role for role in pieces if role.standing != (winning,)]
    standing = [index for role in pieces for index in role.standing if index != winning]
    melds = []
    unclear = turned_for_the_win(table, roles) if complete and winning is None else []
    for role in roles:
        in_line = any(row.run.row == role.run.row for row in rows)
        for each in role.sets:
            if each.plain and (
                not can_claim(table.names(each.tiles), deck)
                or (not role.standing and _only_spaced(table, role, roles, rows))
            ):
                standing += each.tiles
            else:
                apart = each.plain and len(role.sets) == len(rows) == 1 and (winning is not None or not in_line)
                melds.append(Laid(each, (each.marked and each not in unclear) or apart))
    # A player who lays any set apart would have done so with the claimed ones.
    shows_claims = any(
        not role.standing or (each.marked and each.kind == "meld" and each not in unclear)
        for role in roles
        for each in role.sets
    )
    in_groups = len(standing) > sum(len(role.standing) for role in pieces) or len(rows) > 1
    if not shows_claims and (claim := turned_for_a_claim(table, rows, winning, deck)):
        melds.append(Laid(claim, certain=False))
        standing = [index for index in standing if index not in claim.tiles]
        winning = None if winning in claim.tiles else winning
    return Arrangement(
        tuple(standing),
        tuple(melds),
        winning,
        _flowers(table, tiles_of(roles)),
        melds_known=shows_claims and not in_groups,
        tidy=choice.cost < _TIDY and not _like_discards(table, rows),
        disputed=(
            choice.disputed
            + _rival_kongs(table, standing, roles)
            + _against_own_pung(table, pieces, melds)
            + _beside_a_back(table, rows)
            + _short_of_a_back(table, melds)
        ),
    )


def _only_spaced(table: Table, role: Role, roles: tuple[Role, ...], rows: list[Role]) -> bool:
    """Whether a set lies apart only because the whole hand is laid out in groups, or runs on into a second row."""
    if not rows:
        return True
    if len(roles) == 2 and len(role.sets) > 1 and role.run.row != rows[0].run.row:
        return _sorted_across(table, role.run, rows[0].run) or _in_front(table, role.run, rows[0].run)
    if sum(row.run.row == role.run.row for row in rows) > 1:
        return True
    if max(len(row.standing) for row in rows) > 3:
        return False
    beside_pair = any(other.run.row == row.run.row and other.sets for other in roles for row in rows)
    return (beside_pair or sum(len(row.standing) > 1 for row in rows) > 1) and all(
        len(other.sets) == 1 and not other.sets[0].marked for other in roles if other.sets
    )


def _sorted_across(table: Table, first: Run, second: Run) -> bool:
    """Whether the second row carries on where the first, in sorted order, left off."""
    names = (table.names(run.tiles) for run in (first, second))
    low, high = ([tile(name) for name in row if name != BACK and not is_flower(name)] for row in names)
    in_order = all(row in (sorted(row), sorted(row, reverse=True)) for row in (low, high))
    return in_order and max(low) <= min(high)


def _in_front(table: Table, run: Run, other: Run) -> bool:
    """Whether a run lies nearer the player than another, going by the way that most faces read."""
    behind = other.frame.measure(run.frame.centre - other.frame.centre).imag * other.frame.up
    faces = [table.tiles[index] for index in run.tiles + other.tiles]
    votes = [Frame.of(seen).measure(behind).imag > 0 for seen in faces if seen.tile not in ALIKE_UPSIDE_DOWN]
    return len(votes) >= 3 and sum(votes) < 0.3 * len(votes)


def _like_discards(table: Table, rows: list[Role]) -> bool:
    """Discards are put in rows too, but in no order. A hand in two rows mostly has like tiles together."""
    if len({row.run.row for row in rows}) < 2:
        return False
    pairs = [pair for row in rows for pair in pairwise(table.names(row.standing))]
    alike = sum(a[1] == b[1] and (a[1] not in "mps" or abs(int(a[0]) - int(b[0])) <= 2) for a, b in pairs)
    return alike < 0.45 * len(pairs)


def _rival_kongs(table: Table, standing: list[int], roles: tuple[Role, ...]) -> tuple[int, ...]:
    """Where a kong was picked out of the row by the count alone, any other four alike there might be it instead."""
    if not any(role.standing and len(each.tiles) == 4 and not each.marked for role in roles for each in role.sets):
        return ()
    copies = Counter(table.names(standing))
    return tuple(index for index in standing if copies[table.tiles[index].tile] == 4)


def _against_own_pung(table: Table, pieces: list[Role], melds: list[Laid]) -> tuple[int, ...]:
    """A standing tile that touches a pung of its own kind may be the fourth of a kong, in a hand still waiting."""
    return tuple(
        index
        for role in pieces
        for index in role.standing
        for pung in (list(meld.set.tiles) for meld in melds)
        if table.names(pung) == table.names([index] * 3) and table.clearance[index, pung].min() < TOUCHING
    )


def _beside_a_back(table: Table, rows: list[Role]) -> tuple[int, ...]:
    """A pair and an odd tile, apart from the row and against a back, may be a concealed kong with a back misread."""
    scraps = (row.standing for row in rows if len(row.standing) == len(row.run.tiles) == 3 and len(rows) > 1)
    pairs = (scrap for scrap in scraps if len(set(table.names(scrap))) == 2)
    return next(filter(table.touches_lone_back, pairs), ())


def _short_of_a_back(table: Table, melds: list[Laid]) -> tuple[int, ...]:
    """A face and two backs beside it pass for a concealed kong, but may be any set with two tiles turned over."""
    threes = (meld.set.tiles for meld in melds if len(meld.set.tiles) == 3)
    return next(
        (three for three in threes if table.names(three).count(BACK) == 2 and table.names(three)[1] == BACK), ()
    )


def _flowers(table: Table, hand: set[int]) -> tuple[int, ...]:
    """The flowers that lie by the hand, and not among another player's tiles."""
    flowers = {index for index, seen in enumerate(table.tiles) if is_flower(seen.tile)}
    outside = [index for index, seen in enumerate(table.tiles) if seen.tile != BACK and index not in hand | flowers]
    if not outside:
        return tuple(sorted(flowers))
    ours: list[int] = []
    for run in table.runs:
        if found := [index for index in run.tiles if index in flowers]:
            nearest = table.clearance[found].min(axis=0)
            distance = nearest[list(hand)].min()
            if hand.intersection(run.tiles) or distance < min(_FLOWER_REACH, nearest[outside].min() + 2.2):
                ours += found
    return tuple(ours)
