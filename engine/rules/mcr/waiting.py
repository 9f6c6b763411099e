"""Edge, closed and single waits, which score only when no other tile would have completed the hand."""

from ...shapes.splitting import divides
from ...shapes.usual import Split, WaitKind
from ...tiles.hand import Hand
from ...tiles.tile import FACES

_WAIT_FANS: dict[WaitKind, str] = {"edge": "edge_wait", "closed": "closed_wait", "pair": "single_wait"}


def wait_fans(hand: Hand, split: Split, kinds: list[WaitKind]) -> list[str]:
    """At most one wait fan, given the kinds of wait that the winning tile can be said to have filled."""
    for kind, fan in _WAIT_FANS.items():
        if kind in kinds:
            return [] if _had_other_wait(hand, split) else [fan]
    return []


def _had_other_wait(hand: Hand, split: Split) -> bool:
    """Shape alone decides: a tile counts even if the winner holds all four of it."""
    counts = bytearray(len(FACES))
    for tile in hand.standing:
        counts[tile] += 1
    unpaired = [face for face in set(hand.standing) if counts[face] % 2]
    if not hand.melds and len(unpaired) == 1 and unpaired != [hand.winning]:
        return True  # it was waiting for seven pairs too
    for tile in split.singles:
        counts[tile] -= 1
    for face in {tile + step for tile in hand.standing for step in (-1, 0, 1)} - {-1, len(FACES), hand.winning}:
        counts[face] += 1
        if divides(bytes(counts)):
            return True
        counts[face] -= 1
    return False
