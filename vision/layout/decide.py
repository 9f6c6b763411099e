"""Take the cheapest reading of the table as the hand, and dispute what another nearly as cheap reads otherwise."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from ...engine.tiles.deck import Deck
from ..seen import BACK, is_flower
from .arrangement import Arrangement, Laid, arrangements, flowers_by
from .choose import Choice, Chooser
from .costs import CLOSE_CALL, MOST_COST, WEIGHTS
from .disputes import disputed_anyway, part_of_a_table
from .roles import Role, Roles
from .rows import Run, Table

HAND_SIZE, LONG_HAND = 14, 17  # where no game says which


def arrange(table: Table, deck: Deck, size: int = HAND_SIZE) -> Arrangement | None:
    """The hand among these tiles, if there is one. A winning hand has `size` tiles, counting three to a kong."""
    choices = Chooser(table, deck, size).choices()
    ranked = rank(table, choices, deck, size, CLOSE_CALL)
    found = _settled(table, ranked, choices, size) if ranked else None
    if found and size - found.size in (0, 1):
        return found
    found = _everything(table, deck, size) or found
    return found and replace(found, disputed=found.disputed or part_of_a_table(table, found, size, most_rows=1))


def arrange_any_size(table: Table, deck: Deck) -> tuple[Arrangement | None, int]:
    """The hand and its full size. A long hand that reads the table clearly better is taken, or else asked about."""
    usual = arrange(table, deck)
    limit = usual.cost.total - CLOSE_CALL if usual and HAND_SIZE - usual.size in (0, 1) else MOST_COST
    if limit > 0 and sum(seen.tile != BACK for seen in table.tiles) >= LONG_HAND - 1:
        long = arrange(table, deck, LONG_HAND)
        if long and _is_neat(long, LONG_HAND) and not long.disputed and long.cost.total < limit:
            if not (usual and _is_neat(usual, HAND_SIZE)):
                return long, LONG_HAND
            usual = replace(usual, disputed=usual.disputed or tuple(sorted(set(long.tiles) - set(usual.tiles))))
    return usual, HAND_SIZE


def _is_neat(found: Arrangement, size: int) -> bool:
    return found.tidy and size - found.size in (0, 1)


def rank(table: Table, choices: Sequence[Choice], deck: Deck, size: int, margin: float) -> list[Arrangement]:
    """The cheapest reading, then those within `margin` of it."""
    found: list[Arrangement] = []
    limit = MOST_COST
    for choice in choices:
        if choice.cost.total > limit:
            break
        found += arrangements(table, choice, deck, size)
        limit = min(limit, margin + min(each.cost.total for each in found))
    return sorted((each for each in found if each.cost.total <= limit), key=lambda each: each.cost.total)


def _settled(table: Table, ranked: Sequence[Arrangement], choices: Sequence[Choice], size: int) -> Arrangement:
    best, parts = ranked[0], ranked[0].parts

    def named(parts: dict[int, str]) -> Counter[tuple[str, str]]:
        return Counter(zip(table.names(parts), parts.values(), strict=True))

    rival = next((each.parts for each in ranked[1:] if named(each.parts) != named(parts)), parts)
    best = replace(best, flowers=flowers_by(table, set(parts)))
    in_one_row = any(parts.keys() <= set(row.tiles) for row in table.rows)
    tidy = best.cost.total < WEIGHTS["no_hand"] - CLOSE_CALL * (not in_one_row)
    disputed = (
        disputed_anyway(table, best, choices, size)
        or tuple(sorted({index for index, _ in parts.items() ^ rival.items()}))
        or best.disputed
        or (() if tidy else part_of_a_table(table, best, size, most_rows=2))
    )
    return replace(best, tidy=tidy, disputed=disputed)


def _everything(table: Table, deck: Deck, size: int) -> Arrangement | None:
    """However they lie, the only faces in the picture are the hand, unless they are too many."""
    faces = [index for index, seen in enumerate(table.tiles) if seen.tile != BACK]
    flowers = tuple(index for index in faces if is_flower(table.tiles[index].tile))
    standing = tuple(index for index in faces if index not in flowers)
    if not faces or len(standing) > size + size // 3:
        return None
    role = Role(Run(faces, 0, table.frames[0]), standing)
    for each in (role, *Roles(table, deck, size).with_kongs(role)):
        if each.size == size or (each is role and each.size < size):
            return Arrangement(each.standing, tuple(Laid(kong, False) for kong in each.sets), flowers=flowers)
    return None
