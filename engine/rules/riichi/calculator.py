"""Yaku and fu from the `mahjong` package. Only this module imports it, and only once a riichi hand is scored."""

import threading
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from functools import cache, lru_cache, partial
from operator import attrgetter
from typing import Any, NamedTuple

from mahjong.hand_calculating.hand import HandCalculator
from mahjong.hand_calculating.hand_config import HandConfig, OptionalRules
from mahjong.hand_calculating.scores import ScoresCalculator
from mahjong.hand_calculating.yaku import Yaku
from mahjong.hand_calculating.yaku_config import YakuConfig
from mahjong.meld import Meld

from ...scoring.situation import Situation
from ...shapes.usual import Split
from ...tiles.hand import Hand
from ...tiles.tile import COPIES, FACES
from .fu import FuLines, ScoredSplit
from .yaku import LESS_WHEN_OPEN, YAKUMAN_HAN

_WINDS = ("east", "south", "west", "north")
# Each of our patterns, with the attributes of YakuConfig that award it.
_THEIR_NAMES = {
    "riichi": ("riichi",),
    "double_riichi": ("daburu_riichi",),
    "ippatsu": ("ippatsu",),
    "self_draw": ("tsumo",),
    "pinfu": ("pinfu",),
    "all_simples": ("tanyao",),
    "double_chow": ("iipeiko",),
    "white_dragon": ("haku",),
    "green_dragon": ("hatsu",),
    "red_dragon": ("chun",),
    "seat_wind": tuple(f"seat_wind_{wind}" for wind in _WINDS),
    "round_wind": tuple(f"round_wind_{wind}" for wind in _WINDS),
    "kong_bloom": ("rinshan",),
    "robbing_kong": ("chankan",),
    "last_tile": ("haitei",),
    "last_discard": ("houtei",),
    "seven_pairs": ("chiitoitsu",),
    "mixed_triple_chow": ("sanshoku",),
    "straight": ("ittsu",),
    "outside_hand": ("chantai",),
    "all_pungs": ("toitoi",),
    "three_concealed_pungs": ("sanankou",),
    "triple_pung": ("sanshoku_douko",),
    "three_kongs": ("sankantsu",),
    "little_three_dragons": ("shosangen",),
    "mixed_terminals": ("honroto",),
    "two_double_chows": ("ryanpeiko",),
    "half_flush": ("honitsu",),
    "pure_outside_hand": ("junchan",),
    "full_flush": ("chinitsu",),
    "thirteen_orphans": ("kokushi", "daburu_kokushi"),
    "four_concealed_pungs": ("suuankou", "suuankou_tanki"),
    "big_three_dragons": ("daisangen",),
    "little_four_winds": ("shosuushi",),
    "big_four_winds": ("daisuushi",),
    "all_honours": ("tsuisou",),
    "all_terminals": ("chinroto",),
    "all_green": ("ryuisou",),
    "nine_gates": ("chuuren_poutou", "daburu_chuuren_poutou"),
    "four_kongs": ("suukantsu",),
    "heavenly_win": ("tenhou",),
    "earthly_win": ("chiihou",),
    "dora": ("dora",),
    "red_fives": ("aka_dora",),
    "ura_dora": ("ura_dora",),
}
_ALL = YakuConfig()
_OUR_IDS = {getattr(_ALL, name).yaku_id: id for id, names in _THEIR_NAMES.items() for name in names}
_DOUBLE = {each.yaku_id for each in vars(_ALL).values() if each.han_closed == 2 * YAKUMAN_HAN}
_DORA = {each.yaku_id for each in (_ALL.dora, _ALL.aka_dora, _ALL.ura_dora)}
_OF_THE_CHOWS = {each.yaku_id for each in (_ALL.sanshoku, _ALL.ittsu, _ALL.chantai, _ALL.junchan)}
_LAST_NUMBERS = [COPIES * face + COPIES - 1 for face in FACES]
_ID_AND_HAN = attrgetter("yaku_id", "han_closed")

Splitter = Callable[[Hand], Sequence[Split]]
Found = tuple[tuple[int, int], ...]
"""The package's yaku and dora, each as its id and its han."""


class _Win(NamedTuple):
    """How a hand was won, as arguments of HandConfig."""

    is_tsumo: bool
    is_riichi: bool
    is_ippatsu: bool
    is_rinshan: bool
    is_chankan: bool
    is_haitei: bool
    is_houtei: bool
    is_daburu_riichi: bool
    is_tenhou: bool
    is_chiihou: bool
    player_wind: int
    round_wind: int | None
    num_nuki_dora: int


class _Configs(threading.local):
    """A HandConfig is slow to make, so each is kept. The package writes dora into it, so no threads share one."""

    def __init__(self) -> None:
        self.made: dict[Hashable, HandConfig] = {}


_CONFIGS = _Configs()


class _Prices(ScoresCalculator):
    """The package prices every reading of a hand to find the best, and the same few prices come up again and again."""

    calculate_scores = staticmethod(lru_cache(4096)(ScoresCalculator.calculate_scores))


class Calculator:
    """`values` are the han that house rules have replaced."""

    def __init__(self, option: Mapping[str, Any], values: Mapping[str, float], players: int) -> None:
        self._option = option
        self._values = tuple((id, value) for id, value in values.items() if id in _THEIR_NAMES)
        self._rules = option["has_open_tanyao"], players == 3

    def count(self, hand: Hand, splits: Splitter, situation: Situation) -> tuple[Found, ScoredSplit] | None:
        """The best reading of a full hand: its yaku and dora, and its fu. None if it has no shape or no yaku."""
        tiles, melds = _numbered(hand), []
        at = len(tiles)
        for meld in reversed(hand.melds):
            end, at = at, at - len(meld.tiles)
            melds.append(_meld(meld.concealed, *tiles[at:end]))
        dora, ura_dora = situation.facts["dora"], situation.facts["ura_dora"]
        response = HandCalculator.estimate_hand_value(
            tiles,
            tiles[at - 1],
            melds,
            dora and [COPIES * tile for tile in dora.tiles],
            self._config(hand, situation),
            _Prices,
            ura_dora_indicators=ura_dora and [COPIES * tile for tile in ura_dora.tiles],
        )
        if not (yaku := response.yaku):
            return None
        lines = response.fu_details or []
        split = ScoredSplit(partial(_as_counted, splits, hand, yaku, lines), response.fu or 0, lines)
        return tuple(map(_ID_AND_HAN, yaku)), split

    def patterns(self, found: Found, norths: int) -> Iterator[tuple[str, int]]:
        """Each of our patterns, and how often it counts."""
        for yaku_id, han in found:
            id = _OUR_IDS[yaku_id]
            if id == "dora" and norths:  # the package counts them among the dora
                yield from (("norths", norths), (id, han - norths))
            elif yaku_id in _DORA:
                yield id, han
            else:
                yield id, 2 if yaku_id in _DOUBLE and self._option["has_double_yakuman"] else 1

    def _config(self, hand: Hand, situation: Situation) -> HandConfig:
        facts, tsumo = situation.facts, situation.discarder is None
        seat_wind, round_wind = situation.seat_wind, situation.round_wind
        is_one_wind = seat_wind is round_wind and hand.all_counts[seat_wind] == 2
        win = (  # a plain tuple is quicker to make than a _Win
            tsumo,
            facts["riichi"],
            facts["ippatsu"],
            facts["kong_bloom"],
            facts["robbing_kong"],
            facts["last_tile"] and tsumo,
            facts["last_tile"] and not tsumo,
            facts["double_riichi"],
            facts["heavenly_win"],
            facts["earthly_win"],
            int(seat_wind),
            None if is_one_wind and self._option["double_wind_fu"] == "2" else int(round_wind),
            facts["norths"],
        )
        counts_red = self._option["has_aka_dora"] and bool(hand.red_fives or COPIES in hand.all_counts)
        key = (win, counts_red, self._rules, self._values)
        if (config := _CONFIGS.made.get(key)) is None:
            config = _CONFIGS.made[key] = self._new_config(_Win(*win), counts_red)
        return config

    def _new_config(self, win: _Win, counts_red: bool) -> HandConfig:
        open_tanyao, three_players = self._rules
        options = OptionalRules(open_tanyao, counts_red, has_double_yakuman=False, is_three_player=three_players)
        config = HandConfig(**win._asdict(), options=options)
        for id, value in self._values:  # so that it picks the reading that is best at this table
            for name in _THEIR_NAMES[id]:
                yaku = getattr(config.yaku, name)
                yaku.han_closed, yaku.han_open = value, max(0, value - (id in LESS_WHEN_OPEN))
                yaku.is_yakuman = yaku.is_yakuman and value >= YAKUMAN_HAN
        return config


@cache
def _meld(concealed: bool, *numbers: int) -> Meld:
    is_chow = numbers[0] // COPIES != numbers[1] // COPIES
    return Meld(Meld.CHI if is_chow else Meld.KAN if len(numbers) == COPIES else Meld.PON, numbers, not concealed)


def _numbered(hand: Hand) -> list[int]:
    """The package has a number for each copy of a tile, and a five's first is the red one. Plain ones get it last."""
    unused, numbers = _LAST_NUMBERS.copy(), []
    for tile in hand.tiles:
        numbers.append(unused[tile])
        unused[tile] -= 1
    for five in set(hand.red_fives):
        numbers[numbers.index(unused[five] + 1)] = COPIES * five
    return numbers


def _as_counted(splits: Splitter, hand: Hand, yaku: Sequence[Yaku], lines: FuLines) -> Split:
    """The package does not say which split it chose, so take the one that its fu and yaku describe."""
    reasons = [line["reason"] for line in lines]
    pungs = sum(reason.endswith(("_pon", "_kan")) for reason in reasons)
    is_pairs = any(each.yaku_id == _ALL.chiitoitsu.yaku_id for each in yaku)
    of_the_chows = [each for each in yaku if each.yaku_id in _OF_THE_CHOWS]

    def agreement(split: Split) -> tuple[bool, ...]:
        groups = [list(group.tiles) for group in split.groups]
        return (
            bool(split.pairs) == is_pairs,
            len(split.pungs) == pungs,
            all(each.is_condition_met(groups) for each in of_the_chows),
            any((wait == "pair") == ("pair_wait" in reasons) for _, wait in split.homes(hand.winning)),
        )

    return max(splits(hand), key=agreement)
