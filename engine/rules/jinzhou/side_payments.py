"""What Jinzhou pays apart from a win: kongs, following the dealer and a drawn hand."""

from collections.abc import Collection

DRAW_PAYMENT = 4
"""What the dealer pays each other player when nobody wins."""

_EXPOSED_KONG, _CONCEALED_KONG, _FIRST_LAP = 4, 8, 4


def kong_shares(others: Collection[int], *, concealed: bool, red: bool, feeder: int | None = None) -> dict[int, float]:
    """What each seat pays for one kong. Whoever fed it pays for all the `others`."""
    share = (_CONCEALED_KONG if concealed else _EXPOSED_KONG) * (2 if red else 1)
    return dict.fromkeys(others, share) if feeder is None else {feeder: share * len(others)}


def lap_payment(lap: int, red: bool) -> int:
    """What the dealer pays each other player for being followed in this lap, counting from 1."""
    return (_FIRST_LAP << (lap - 1)) * (2 if red else 1)
