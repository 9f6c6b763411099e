"""Edge, closed and single waits, which score only when no other tile would have completed the hand."""

from ...shapes.splitting import completing
from ...shapes.usual import Split, WaitKind
from ...tiles.hand import Hand

_WAIT_FANS: dict[WaitKind, str] = {"edge": "edge_wait", "closed": "closed_wait", "pair": "single_wait"}


def wait_fans(hand: Hand, split: Split, kinds: list[WaitKind]) -> list[str]:
    """At most one wait fan, given the kinds of wait that the winning tile can be said to have filled."""
    if "two_sided" in kinds or "pung" in kinds:
        return []  # each of these waits on a second tile
    for kind, fan in _WAIT_FANS.items():
        if kind in kinds:
            return [] if _had_other_wait(hand, split) else [fan]
    return []


def _had_other_wait(hand: Hand, split: Split) -> bool:
    """Shape alone decides: a tile counts even if the winner holds all four of it."""
    counts = bytearray(hand.counts)
    for tile in (hand.winning, *split.singles):
        if tile is not None:
            counts[tile] -= 1
    if not hand.melds:
        unpaired = [face for face in set(hand.standing) if hand.standing.count(face) % 2]
        if len(unpaired) == 1 and unpaired != [hand.winning]:
            return True  # it was waiting for seven pairs too
    return completing(bytes(counts)) != [hand.winning]
