"""Which of Taiwan's patterns a hand shows, before options leave any out or one replaces another."""

from collections.abc import Iterator, Sequence

from ...scoring.situation import Situation
from ...shapes.splitting import completing
from ...shapes.usual import Shape, Split, WaitKind
from ...tiles.hand import Hand
from ...tiles.tile import COPIES, FLOWERS, WINDS, Tile
from .shapes import EIGHT_AND_A_HALF, FIVE_SETS

_FACT_PATTERNS = ("kong_bloom", "robbing_kong", "heavenly_win", "earthly_win", "human_win", "ready")
_CONCEALED_PUNGS = {3: "three_concealed_pungs", 4: "four_concealed_pungs", 5: "five_concealed_pungs"}
_FLOWER_SETS = (frozenset(FLOWERS[:4]), frozenset(FLOWERS[4:]))
_SINGLE_WAITS = ("pair", "closed", "edge")


def own_wind(situation: Situation) -> int:
    """The winner's wind, from 0. The player whose wall was broken is East."""
    east: int | None = situation.facts["break_seat"]
    return (situation.winner - (situation.dealer if east is None else east)) % situation.players


def of_the_situation(situation: Situation) -> list[str]:
    facts = situation.facts
    found = [*filter(facts.get, _FACT_PATTERNS)]
    if situation.self_draw:
        found.append("self_draw")
    if facts["last_tile"]:
        found.append("last_draw" if situation.self_draw else "last_discard")
    if facts["early_ready"]:
        found.append("heavenly_ready" if situation.winner == situation.dealer else "earthly_ready")
    return found


def of_the_tiles(hand: Hand, split: Split, situation: Situation) -> list[str]:
    """Those that do not depend on which group the winning tile completed."""
    found, has_honours = of_the_situation(situation), hand.has_honours
    if (suits := len(hand.suits)) < 2:
        found.append("all_honours" if not suits else "half_flush" if has_honours else "full_flush")
    if has_honours:
        found += _of_honours(split, situation)
    if hand.flowers:
        found += _of_flowers(hand.flowers, own_wind(situation))
    elif not has_honours:
        found.append("bare_hand")
    for kong in hand.kongs:
        found.append("concealed_kong" if kong.concealed else "exposed_kong")
    if split.shape == EIGHT_AND_A_HALF.id:
        found.append(split.shape)
    elif not hand.is_open:
        found.append("concealed_hand")
    elif len(hand.melds) == FIVE_SETS.sets and all(meld.exposed for meld in hand.melds):
        found.append("half_claimed" if situation.self_draw else "all_claimed")
    return found


def of_each_wait(hand: Hand, split: Split, situation: Situation, shapes: Sequence[Shape]) -> Iterator[list[str]]:
    """The other patterns, for each kind of wait that the winning tile may have filled."""
    pungs = split.pungs
    concealed = sum([not pung.exposed for pung in pungs])
    kinds: dict[WaitKind, None] = {kind: None for _, kind in split.homes(hand.winning)}
    for kind in kinds:
        found = ["all_pungs"] if len(pungs) == FIVE_SETS.sets else []
        if id := _CONCEALED_PUNGS.get(concealed - (kind == "pung" and not situation.self_draw)):
            found.append(id)
        if kind in _SINGLE_WAITS:
            if _has_one_wait(hand, shapes):
                found.append("single_wait")
        elif not (pungs or situation.self_draw or hand.flowers or hand.has_honours or _has_one_wait(hand, shapes)):
            found.append("all_chows")
        yield found


def _has_one_wait(hand: Hand, shapes: Sequence[Shape]) -> bool:
    """A tile of which the winner holds all four is no wait."""
    if (winning := hand.winning) is None:
        return False
    counts = bytearray(hand.counts)
    counts[winning] -= 1
    waits = completing(bytes(counts))
    if EIGHT_AND_A_HALF in shapes and not hand.melds:
        short = hand.without(winning)
        waits += [
            face for face in set(short.standing) if counts[face] < COPIES and EIGHT_AND_A_HALF.fits(short.plus(face))
        ]
    return all(face is winning or hand.all_counts[face] == COPIES for face in waits)


def _of_flowers(flowers: Sequence[Tile], wind: int) -> list[str]:
    found = ["flower"] * len(flowers) + ["own_flower" for own in FLOWERS[wind::4] if own in flowers]
    return found + ["flower_set" for whole in _FLOWER_SETS if whole.issubset(flowers)]


def _of_honours(split: Split, situation: Situation) -> list[str]:
    pungs = [group.tile for group in split.sets if group.tile.is_honour]
    if not pungs:
        return []
    dragons = sum([tile.is_dragon for tile in pungs])
    winds = len(pungs) - dragons
    found = ["dragon_pung"] * dragons + ["wind_pung"] * winds
    if dragons == 3:
        found.append("big_three_dragons")
    elif dragons == 2 and split.pair and split.pair.tile.is_dragon:
        found.append("little_three_dragons")
    if winds == 4:
        found.append("big_four_winds")
    elif winds == 3 and split.pair and split.pair.tile.is_wind:
        found.append("little_four_winds")
    if WINDS[own_wind(situation)] in pungs:
        found.append("seat_wind")
    if situation.round_wind in pungs:
        found.append("round_wind")
    return found
