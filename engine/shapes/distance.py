"""How many tiles must still be drawn to hold some sets and a pair."""

from functools import lru_cache

from .splitting import SUIT_BOUNDS

IMPOSSIBLE = 99


def tiles_missing(counts: bytes, limits: bytes, sets: int) -> int:
    """The fewest tiles to add so that `sets` sets and a pair are among them, using at most `limits` of each face."""
    total: tuple[int, ...] | None = None
    for start, end in SUIT_BOUNDS:
        costs = _suit_costs(counts[start:end], limits[start:end], 0, 0, end - start == 9, sets)
        total = costs if total is None else _combined(total, costs)
    return total[2 * sets + 1] if total else IMPOSSIBLE


@lru_cache(maxsize=1 << 14)
def _combined(first: tuple[int, ...], second: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(
        min(first[part] + second[whole - part] for part in range(whole + 1) if part % 2 <= whole % 2)
        for whole in range(len(first))
    )


@lru_cache(maxsize=1 << 17)
def _suit_costs(counts: bytes, limits: bytes, ending: int, running: int, has_chows: bool, sets: int) -> tuple[int, ...]:
    """Tiles to add to the rest of a suit, indexed by 2 * sets + pairs that start from here on.

    `ending` chows need only the first of these faces, and `running` chows the first two.
    """
    best = [IMPOSSIBLE] * (2 * sets + 2)
    if not counts:
        return (0, *best[1:])
    # Three like chows are also three pungs, so two are enough.
    for chows in range(3 if has_chows and len(counts) > 2 else 1):
        if ending + running + chows > min(limits[0], sets):
            break
        later = _suit_costs(counts[1:], limits[1:], running, chows, has_chows, sets)
        spare = limits[0] - ending - running - chows
        for pungs in range(min(spare // 3, sets) + 1):
            for pairs in range(2 if spare - 3 * pungs >= 2 else 1):
                cost = max(0, ending + running + chows + 3 * pungs + 2 * pairs - counts[0])
                shift = 2 * (chows + pungs) + pairs
                for index in range(0, len(best) - shift, 1 + pairs):
                    best[index + shift] = min(best[index + shift], cost + later[index])
    return tuple(best)
