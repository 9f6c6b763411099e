"""How many tiles must still be drawn to hold some sets and a pair."""

from functools import lru_cache, reduce
from itertools import product

from ..tiles.tile import FACES, SUIT_NAMES
from .needs import Needs
from .splitting import SUIT_BOUNDS

IMPOSSIBLE = 99
_TERMINAL, _PUNG = 1, 2
_RANKS = 9


def tiles_missing(counts: bytes, limits: bytes, sets: int) -> int:
    """The fewest tiles to add so that `sets` sets and a pair are among them, using at most `limits` of each face."""
    total: tuple[int, ...] | None = None
    for start, end in SUIT_BOUNDS:
        costs = _suit_costs(counts[start:end], limits[start:end], 0, 0, end - start == _RANKS, sets, 0, ())
        total = costs if total is None else _combined(total, costs)
    return total[2 * sets + 1] if total else IMPOSSIBLE


def tiles_missing_with(counts: bytes, limits: bytes, sets: int, needs: Needs) -> int:
    """The same, where the sets and the pair must also hold the suits, the terminal and the pung that are needed."""
    wanted = [_TERMINAL] * needs.terminal + [_PUNG] * needs.pung
    pung_pairs = tuple(len(FACES) - face for face in needs.pung_pairs)
    suits = []
    for letter, (start, end) in zip([*SUIT_NAMES, "z"], SUIT_BOUNDS, strict=True):
        part, has_chows, costs = (counts[start:end], limits[start:end]), letter in SUIT_NAMES, {}
        for wants in {0, *wanted, sum(wanted)}:
            each = _suit_costs(*part, 0, 0, has_chows, sets, wants, () if has_chows else pung_pairs)
            costs[wants] = (IMPOSSIBLE, *each[1:]) if letter in needs.suits else each
        suits.append(costs)
    best = IMPOSSIBLE
    for suppliers in product(range(len(suits)), repeat=len(wanted)):
        shares = [0] * len(suits)
        for want, supplier in zip(wanted, suppliers, strict=True):
            shares[supplier] |= want
        best = min(best, reduce(_combined, [costs[share] for costs, share in zip(suits, shares, strict=True)])[-1])
    return best


@lru_cache(maxsize=1 << 14)
def _combined(first: tuple[int, ...], second: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(
        min(first[part] + second[whole - part] for part in range(whole + 1) if part % 2 <= whole % 2)
        for whole in range(len(first))
    )


@lru_cache(maxsize=1 << 17)
def _suit_costs(
    counts: bytes,
    limits: bytes,
    ending: int,
    running: int,
    has_chows: bool,
    sets: int,
    wants: int,
    pung_pairs: tuple[int, ...],
) -> tuple[int, ...]:
    """Tiles to add to the rest of a suit, indexed by 2 * sets + pairs that start from here on.

    `ending` chows need only the first of these faces, and `running` chows the first two. These faces must supply
    the `wants`, and `pung_pairs` counts from their end to those whose pair serves as a pung.
    """
    best = [IMPOSSIBLE] * (2 * sets + 2)
    if not counts:
        return (IMPOSSIBLE if wants else 0, *best[1:])
    is_terminal = not has_chows or len(counts) in (1, _RANKS)
    # Three like chows are also three pungs, so two are enough.
    for chows in range(3 if has_chows and len(counts) > 2 else 1):
        if ending + running + chows > min(limits[0], sets):
            break
        spare = limits[0] - ending - running - chows
        for pungs in range(min(spare // 3, sets) + 1):
            for pairs in range(2 if spare - 3 * pungs >= 2 else 1):
                used, left = ending + running + chows + 3 * pungs + 2 * pairs, wants
                if used and is_terminal:
                    left &= ~_TERMINAL
                if pungs or (pairs and len(counts) in pung_pairs):
                    left &= ~_PUNG
                later = _suit_costs(counts[1:], limits[1:], running, chows, has_chows, sets, left, pung_pairs)
                cost = max(0, used - counts[0])
                shift = 2 * (chows + pungs) + pairs
                for index in range(0, len(best) - shift, 1 + pairs):
                    best[index + shift] = min(best[index + shift], cost + later[index])
    return tuple(best)
