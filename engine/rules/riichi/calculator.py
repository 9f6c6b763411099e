"""Yaku and fu from the `mahjong` package. Only this module imports it, and only once a riichi hand is scored."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from mahjong.hand_calculating.hand import HandCalculator
from mahjong.hand_calculating.hand_config import HandConfig, OptionalRules
from mahjong.hand_calculating.yaku import Yaku
from mahjong.hand_calculating.yaku_config import YakuConfig
from mahjong.meld import Meld

from ...scoring.situation import Situation
from ...shapes.usual import Split
from ...tiles.hand import Hand
from ...tiles.tile import COPIES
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
_MELD_KINDS = {"chow": Meld.CHI, "pung": Meld.PON, "kong": Meld.KAN}


class Count(NamedTuple):
    """The best reading of a hand: how often each pattern counts, and its sets with their fu."""

    patterns: tuple[tuple[str, int], ...]
    split: ScoredSplit


class Calculator:
    """`values` are the han that house rules have replaced."""

    def __init__(self, option: Mapping[str, Any], values: Mapping[str, float]) -> None:
        self._option = option
        self._values = {id: value for id, value in values.items() if id in _THEIR_NAMES}
        self._rules = {
            players: OptionalRules(
                has_open_tanyao=option["has_open_tanyao"],
                has_aka_dora=option["has_aka_dora"],
                has_double_yakuman=False,
                is_three_player=players == 3,
            )
            for players in (3, 4)
        }

    def count(self, hand: Hand, splits: Sequence[Split], situation: Situation) -> Count | None:
        """For a hand that has these splits. None if no reading of it has a yaku."""
        facts = situation.facts
        tiles, melds = _numbered(hand), []
        at = len(tiles)
        for meld in reversed(hand.melds):
            at -= len(meld.tiles)
            melds.append(Meld(_MELD_KINDS[meld.kind], tiles[at : at + len(meld.tiles)], not meld.concealed))
        response = HandCalculator.estimate_hand_value(
            tiles,
            tiles[at - 1],
            melds,
            facts["dora"] and [COPIES * tile for tile in facts["dora"].tiles],
            self._config(hand, situation),
            ura_dora_indicators=facts["ura_dora"] and [COPIES * tile for tile in facts["ura_dora"].tiles],
        )
        if not response.yaku:
            return None
        patterns = []
        for yaku in response.yaku:
            id, times = _OUR_IDS[yaku.yaku_id], 1
            if yaku.yaku_id in _DORA:
                times = yaku.han_closed
                if id == "dora" and facts["norths"]:  # the package counts them among the dora
                    patterns.append(("norths", facts["norths"]))
                    times -= facts["norths"]
            elif yaku.yaku_id in _DOUBLE and self._option["has_double_yakuman"]:
                times = 2
            patterns.append((id, times))
        lines = response.fu_details or []
        split = splits[0] if len(splits) == 1 else _as_counted(splits, hand, response.yaku, lines)
        scored = ScoredSplit(split.shape, split.sets, split.pair, split.pairs, split.singles, response.fu or 0, lines)
        return Count(tuple(patterns), scored)

    def _config(self, hand: Hand, situation: Situation) -> HandConfig:
        """A new one for each hand, since the package writes the dora into it."""
        facts, tsumo = situation.facts, situation.discarder is None
        seat_wind, round_wind = situation.seat_wind, situation.round_wind
        counts_once = seat_wind is round_wind and hand.all_counts[seat_wind] == 2
        config = HandConfig(
            is_tsumo=tsumo,
            is_riichi=facts["riichi"],
            is_ippatsu=facts["ippatsu"],
            is_rinshan=facts["kong_bloom"],
            is_chankan=facts["robbing_kong"],
            is_haitei=facts["last_tile"] and tsumo,
            is_houtei=facts["last_tile"] and not tsumo,
            is_daburu_riichi=facts["double_riichi"],
            is_tenhou=facts["heavenly_win"],
            is_chiihou=facts["earthly_win"],
            player_wind=int(seat_wind),
            round_wind=None if counts_once and self._option["double_wind_fu"] == "2" else int(round_wind),
            options=self._rules[situation.players],
            num_nuki_dora=facts["norths"],
        )
        for id, value in self._values.items():  # so that it picks the reading that is best at this table
            for name in _THEIR_NAMES[id]:
                yaku = getattr(config.yaku, name)
                yaku.han_closed, yaku.han_open = value, max(0, value - (id in LESS_WHEN_OPEN))
                yaku.is_yakuman = yaku.is_yakuman and value >= YAKUMAN_HAN
        return config


def _numbered(hand: Hand) -> list[int]:
    """The package has a number for each copy of a tile, and a five's first is the red one. Plain ones get it last."""
    red, given, numbers = list(hand.red_fives), [0] * len(hand.counts), []
    for tile in hand.tiles:
        if tile in red:
            red.remove(tile)
            numbers.append(COPIES * tile)
        else:
            given[tile] += 1
            numbers.append(COPIES * tile + given[tile] % COPIES)
    return numbers


def _as_counted(splits: Sequence[Split], hand: Hand, yaku: Sequence[Yaku], lines: FuLines) -> Split:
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

    return max(splits, key=agreement)
