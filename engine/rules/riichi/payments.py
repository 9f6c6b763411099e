"""Who pays what for a riichi win, given its basic points."""

from collections.abc import Mapping
from math import ceil
from typing import Any

from ...scoring.situation import Situation
from ...tiles.hand import Hand

STICK = 1000
_HONBA_EACH = 100
_LEAST_STICK = 100


def _in_hundreds(points: float) -> int:
    return ceil(points / _LEAST_STICK) * _LEAST_STICK


def on_a_discard(basic: float, situation: Situation) -> int:
    return _in_hundreds(basic * (6 if situation.winner == situation.dealer else 4))


def shares(basic: float, situation: Situation) -> dict[int, float]:
    """With three players the absent one's share of a self-draw is lost."""
    if situation.discarder is not None:
        return {situation.discarder: on_a_discard(basic, situation)}
    dealer, single, double = situation.dealer, _in_hundreds(basic), _in_hundreds(2 * basic)
    return {seat: double if dealer in (seat, situation.winner) else single for seat in situation.losers}


def with_liability(basic: float, covered: float, situation: Situation) -> dict[int, float]:
    """The liable player pays the `covered` part: all of a self-draw, and half of another player's discard."""
    owed, liable = shares(basic - covered, situation), situation.facts["liable"]
    whole = sum(shares(covered, situation).values())
    payers = (liable,) if situation.discarder is None else (liable, situation.discarder)
    for seat in payers:
        owed[seat] = owed.get(seat, 0) + whole / len(payers)
    return owed


def honba_shares(count: int, situation: Situation, option: Mapping[str, Any]) -> dict[int, float]:
    payer, liable = situation.discarder, situation.facts["liable"]
    if liable is not None and (payer is None or option["liability_honba"] == "liable"):
        payer = liable
    if payer is None:
        return dict.fromkeys(situation.losers, _HONBA_EACH * count)
    return {payer: _HONBA_EACH * count * (situation.players - 1)}


def liable_yakuman(option: Mapping[str, Any]) -> tuple[str, ...]:
    return ("big_three_dragons", "big_four_winds", *["four_kongs"] * option["four_kongs_liability"])


def may_have_been_fed(hand: Hand, option: Mapping[str, Any]) -> bool:
    """Whether all the sets of such a yakuman lie on the table, and one of them was claimed."""
    dragons = [meld for meld in hand.melds if meld.tiles[0].is_dragon]
    winds = [meld for meld in hand.melds if meld.tiles[0].is_wind]
    kongs = hand.kongs if option["four_kongs_liability"] else ()
    groups = ((dragons, 3), (winds, 4), (kongs, 4))
    return any(len(melds) == needed and any(meld.exposed for meld in melds) for melds, needed in groups)
