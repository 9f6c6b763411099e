"""From the runs chosen as a hand to its parts: standing tiles, melds, winning tile and flowers."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from ...engine.tiles.deck import Deck
from ..seen import BACK, is_flower
from . import tolerances as tol
from .choose import Choice
from .claims import disorder, in_order, spacings
from .costs import FREE, Cost, cost, ramp
from .roles import Role, Set, can_claim
from .rows import Table
from .winning import lone_tiles, shown_as_winning, turned_for_the_win, winning_tile

_DISORDER = (0.35, 0.75)  # of a hand that is in order, and of discards


@dataclass(frozen=True)
class Laid:
    """A set on the table. It is not `certain` where it may only have been pushed aside, or been concealed."""

    set: Set
    certain: bool


@dataclass(frozen=True)
class Arrangement:
    """A hand's parts, as indices of tiles. The `disputed` tiles might count otherwise, or not at all."""

    standing: tuple[int, ...]
    melds: tuple[Laid, ...] = ()
    winning: int | None = None
    flowers: tuple[int, ...] = ()
    melds_known: bool = False
    tidy: bool = False
    disputed: tuple[int, ...] = ()
    cost: Cost = field(default=FREE, compare=False, repr=False)

    @property
    def loose(self) -> tuple[int, ...]:
        return self.standing + (() if self.winning is None else (self.winning,))

    @property
    def tiles(self) -> tuple[int, ...]:
        return self.loose + tuple(index for meld in self.melds for index in meld.set.tiles) + self.flowers

    @property
    def size(self) -> int:
        return len(self.loose) + 3 * len(self.melds)

    @property
    def parts(self) -> dict[int, str]:
        """What each tile counts as."""
        parts = {index: meld.set.kind for meld in self.melds for index in meld.set.tiles}
        return {**parts, **dict.fromkeys(self.loose, "winning"), **dict.fromkeys(self.standing, "standing")}


def arrangements(table: Table, choice: Choice, deck: Deck, size: int) -> Iterator[Arrangement]:
    """Each way to read the chosen runs, still without flowers."""
    roles, complete = choice.roles, choice.size == size
    pieces = [role for role in roles if role.standing]
    winning, unclear_win = winning_tile(table, pieces) if complete else (None, shown_as_winning(table, pieces))
    rows = [role for role in pieces if role.standing != (winning,)]
    unclear = turned_for_the_win(table, roles) if complete and winning is None else []
    whole = choice.cost + _as_a_whole(table, roles, rows, winning, unclear)
    for spaced, price in spacings(table, roles, rows):
        standing = [index for role in pieces for index in role.standing if index != winning]
        melds, shows_claims, in_groups = [], False, len(rows) > 1
        for role in roles:
            in_line = any(row.run.row == role.run.row for row in rows)
            for each in role.sets:
                if each.plain and (role in spaced or not can_claim(table.names(each.tiles), deck)):
                    standing += each.tiles
                    in_groups = True
                    continue
                marked = each.marked and each not in unclear
                apart = each.plain and len(role.sets) == len(rows) == 1 and (winning is not None or not in_line)
                melds.append(Laid(each, marked or (apart and not price.total)))
                # A player who lays any set apart would have done so with the claimed ones.
                shows_claims |= (not role.standing and role not in spaced) or (marked and each.kind == "meld")
        known = shows_claims and not in_groups
        yield Arrangement(tuple(standing), tuple(melds), winning, (), known, False, unclear_win, whole + price)


def _as_a_whole(
    table: Table, roles: Sequence[Role], rows: Sequence[Role], winning: int | None, unclear: Sequence[Set]
) -> Cost:
    lines = len({row.run.row for row in rows if len(row.standing) > 1})
    unsorted = ramp(disorder(table, rows), *_DISORDER)
    against = [role for role in roles if role.standing and any(each.marked for each in role.sets)]
    upright = ([index for index in role.run.tiles if index not in table.sideways] for role in against)
    return cost(
        unsorted=unsorted,
        unsorted_rows=unsorted * (lines > 1),
        more_rows=max(0, lines - 2),
        lone_tiles=len(lone_tiles(table, rows[1:], rows)),
        turned_for_nothing=sum(index in table.sideways and index != winning for row in rows for index in row.standing),
        claims_against_and_apart=bool(against) and any(not role.standing for role in roles),
        claim_in_sorted_row=bool(unclear) and any(in_order(table.names(tiles)) for tiles in upright),
    )


def flowers_by(table: Table, hand: set[int]) -> tuple[int, ...]:
    """The flowers that lie by the hand, and not among another player's tiles."""
    flowers = {index for index, seen in enumerate(table.tiles) if is_flower(seen.tile)}
    outside = [index for index, seen in enumerate(table.tiles) if seen.tile != BACK and index not in hand | flowers]
    if not outside:
        return tuple(sorted(flowers))
    ours: list[int] = []
    for run in table.runs:
        if found := [index for index in run.tiles if index in flowers]:
            nearest = table.clearance[found].min(axis=0)
            reach = min(tol.FLOWER_REACH, nearest[outside].min() + tol.FLOWER_LEEWAY)
            if hand.intersection(run.tiles) or nearest[list(hand)].min() < reach:
                ours += found
    return tuple(ours)
