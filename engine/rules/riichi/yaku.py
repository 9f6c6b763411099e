"""Riichi's yaku and dora, valued in han for a closed hand. Each is shown with its Japanese name."""

from typing import Any

from ...scoring.patterns import Pattern, PointTable
from ...text import Text

YAKUMAN_HAN = 13
_PINFU = "123m456p789s23s99p+4s"
_RON = {"discarder": "W"}


def with_japanese(name: Text, japanese: str) -> Text:
    return Text("{name} ({japanese})").format(name=name, japanese=japanese)


def _yaku(id: str, name: Text, japanese: str, han: int, description: Text, example: str, **given: Any) -> Pattern:
    return Pattern(id, with_japanese(name, japanese), han, description, example, given=given)


def _dora(id: str, name: Text, japanese: str, description: Text, example: str, **given: Any) -> Pattern:
    return Pattern(id, with_japanese(name, japanese), 1, description, example, given=given, repeats=True)


ORDINARY = (
    _yaku(
        "riichi",
        Text("Riichi", context="riichi"),
        "立直 riichi",
        1,
        Text("Declared ready with a closed hand, for a stick of 1,000."),
        _PINFU,
        facts={"riichi": True},
    ),
    _yaku(
        "double_riichi",
        Text("Double Riichi", context="riichi"),
        "両立直 daburu riichi",
        2,
        Text("Riichi on the first discard, before any claim."),
        _PINFU,
        facts={"double_riichi": True},
    ),
    _yaku(
        "ippatsu",
        Text("One Shot", context="riichi"),
        "一発 ippatsu",
        1,
        Text("A win within one turn of riichi, with no claim or kong between."),
        _PINFU,
        facts={"riichi": True, "ippatsu": True},
    ),
    _yaku(
        "self_draw",
        Text("Closed Self-Draw", context="riichi"),
        "門前清自摸和 menzen tsumo",
        1,
        Text("A closed hand wins on its own draw."),
        _PINFU,
        self_draw=True,
    ),
    _yaku(
        "pinfu",
        Text("No-Fu Hand", context="riichi"),
        "平和 pinfu",
        1,
        Text("Closed: four chows, a pair of no value, and a two-sided wait."),
        _PINFU,
    ),
    _yaku(
        "all_simples",
        Text("All Simples", context="riichi"),
        "断么九 tanyao",
        1,
        Text("No one, nine or honour."),
        "[234m]567p345s67s88p+8s",
    ),
    _yaku(
        "double_chow",
        Text("Double Chow", context="riichi"),
        "一盃口 iipeikou",
        1,
        Text("Closed: the same chow twice."),
        "112233m456p78s99p+9s",
    ),
    _yaku(
        "white_dragon",
        Text("White Dragons", context="riichi"),
        "白 haku",
        1,
        Text("A pung of white dragons."),
        "[555z]234m567p56s11p+4s",
    ),
    _yaku(
        "green_dragon",
        Text("Green Dragons", context="riichi"),
        "發 hatsu",
        1,
        Text("A pung of green dragons."),
        "[666z]234m567p56s11p+4s",
    ),
    _yaku(
        "red_dragon",
        Text("Red Dragons", context="riichi"),
        "中 chun",
        1,
        Text("A pung of red dragons."),
        "[777z]234m567p56s11p+4s",
    ),
    _yaku(
        "seat_wind",
        Text("Seat Wind", context="riichi"),
        "自風 jikaze",
        1,
        Text("A pung of the winner's own wind."),
        "[222z]234m567p56s11p+4s",
    ),
    _yaku(
        "round_wind",
        Text("Round Wind", context="riichi"),
        "場風 bakaze",
        1,
        Text("A pung of the round's wind; one pung may be the seat wind too."),
        "[111z]234m567p56s11p+4s",
    ),
    _yaku(
        "kong_bloom",
        Text("After a Kong", context="riichi"),
        "嶺上開花 rinshan kaihou",
        1,
        Text("Won on the replacement for a kong, or for a North set aside."),
        "[2222m]345m567p56s11p+4s",
        facts={"kong_bloom": True},
    ),
    _yaku(
        "robbing_kong",
        Text("Robbing a Kong", context="riichi"),
        "搶槓 chankan",
        1,
        Text("Won on a tile that was being added to a pung."),
        _PINFU,
        facts={"robbing_kong": True},
        **_RON,
    ),
    _yaku(
        "last_tile",
        Text("Last Draw", context="riichi"),
        "海底摸月 haitei",
        1,
        Text("Self-drawn on the last tile of the wall."),
        _PINFU,
        facts={"last_tile": True},
    ),
    _yaku(
        "last_discard",
        Text("Last Discard", context="riichi"),
        "河底撈魚 houtei",
        1,
        Text("Won on the last discard of the hand."),
        _PINFU,
        facts={"last_tile": True},
        **_RON,
    ),
    _yaku(
        "seven_pairs",
        Text("Seven Pairs", context="riichi"),
        "七対子 chiitoitsu",
        2,
        Text("Seven different pairs. Always 25 fu."),
        "1199m2244p55s336z+6z",
    ),
    _yaku(
        "mixed_triple_chow",
        Text("Three-Suit Chow", context="riichi"),
        "三色同順 sanshoku doujun",
        2,
        Text("The same chow in each suit. One han less if open."),
        "234m234p23s789s99p+4s",
    ),
    _yaku(
        "straight",
        Text("Straight", context="riichi"),
        "一気通貫 ittsuu",
        2,
        Text("123, 456 and 789 of one suit. One han less if open."),
        "123456789p23s99m+4s",
    ),
    _yaku(
        "outside_hand",
        Text("Outside Hand", context="riichi"),
        "混全帯么九 chanta",
        2,
        Text("A one, nine or honour in each set and the pair. One han less if open."),
        "123m789p23s999s44z+1s",
    ),
    _yaku(
        "all_pungs",
        Text("All Pungs", context="riichi"),
        "対々和 toitoi",
        2,
        Text("Four pungs or kongs and a pair."),
        "[222m][444p]666s88s99m+8s",
    ),
    _yaku(
        "three_concealed_pungs",
        Text("Three Concealed Pungs", context="riichi"),
        "三暗刻 san'ankou",
        2,
        Text("Three pungs or kongs made with no discard."),
        "222m444p666s78s99m+9s",
    ),
    _yaku(
        "triple_pung",
        Text("Three-Suit Pung", context="riichi"),
        "三色同刻 sanshoku doukou",
        2,
        Text("A pung of the same number in each suit."),
        "[222m][222p]222s78s99m+9s",
    ),
    _yaku(
        "three_kongs",
        Text("Three Kongs", context="riichi"),
        "三槓子 sankantsu",
        2,
        Text("Three kongs of any kind."),
        "[2222m][4444p](6666s)78s99m+9s",
    ),
    _yaku(
        "little_three_dragons",
        Text("Little Three Dragons", context="riichi"),
        "小三元 shousangen",
        2,
        Text("Two dragon pungs and a pair of the third; the pungs score too."),
        "[555z][666z]123m456p7z+7z",
    ),
    _yaku(
        "mixed_terminals",
        Text("Terminals and Honours", context="riichi"),
        "混老頭 honroutou",
        2,
        Text("Only ones, nines and honours."),
        "[111m][999p]111s333z9s+9s",
    ),
    _yaku(
        "two_double_chows",
        Text("Two Double Chows", context="riichi"),
        "二盃口 ryanpeikou",
        3,
        Text("Closed: two chows, each twice."),
        "112233m66778p99s+8p",
    ),
    _yaku(
        "half_flush",
        Text("Half Flush", context="riichi"),
        "混一色 hon'itsu",
        3,
        Text("One suit and honours. One han less if open."),
        "333z234p567p99p88p+8p",
    ),
    _yaku(
        "pure_outside_hand",
        Text("Pure Outside Hand", context="riichi"),
        "純全帯么九 junchan",
        3,
        Text("A one or nine in each set and the pair. One han less if open."),
        "123m789p23s999s11p+1s",
    ),
    _yaku(
        "renhou",
        Text("Blessing of Man", context="riichi"),
        "人和 renhou",
        5,
        Text("With its option: a discard won before the first draw. A mangan, in place of a lesser hand."),
        _PINFU,
        facts={"renhou": True},
        options={"renhou": True},
        **_RON,
    ),
    _yaku(
        "full_flush",
        Text("Full Flush", context="riichi"),
        "清一色 chin'itsu",
        6,
        Text("One suit, and no honours. One han less if open."),
        "123s345s678s999s2s+2s",
    ),
)

YAKUMAN = (
    _yaku(
        "thirteen_orphans",
        Text("Thirteen Orphans", context="riichi"),
        "国士無双 kokushi musou",
        YAKUMAN_HAN,
        Text("Every one, nine and honour, and a second of one of them."),
        "119m19p19s123456z+7z",
    ),
    _yaku(
        "four_concealed_pungs",
        Text("Four Concealed Pungs", context="riichi"),
        "四暗刻 suuankou",
        YAKUMAN_HAN,
        Text("Four pungs or kongs made with no discard."),
        "222m444p666s88s99m+8s",
    ),
    _yaku(
        "big_three_dragons",
        Text("Big Three Dragons", context="riichi"),
        "大三元 daisangen",
        YAKUMAN_HAN,
        Text("Pungs of all three dragons."),
        "[555z][666z][777z]23m99p+4m",
    ),
    _yaku(
        "little_four_winds",
        Text("Little Four Winds", context="riichi"),
        "小四喜 shousuushii",
        YAKUMAN_HAN,
        Text("Three wind pungs and a pair of the fourth."),
        "[111z][222z]333z456m4z+4z",
    ),
    _yaku(
        "big_four_winds",
        Text("Big Four Winds", context="riichi"),
        "大四喜 daisuushii",
        YAKUMAN_HAN,
        Text("Pungs of all four winds."),
        "[111z][222z]333z444z9m+9m",
    ),
    _yaku(
        "all_honours",
        Text("All Honours", context="riichi"),
        "字一色 tsuuiisou",
        YAKUMAN_HAN,
        Text("Only winds and dragons."),
        "[111z][222z]555z666z3z+3z",
    ),
    _yaku(
        "all_terminals",
        Text("All Terminals", context="riichi"),
        "清老頭 chinroutou",
        YAKUMAN_HAN,
        Text("Only ones and nines."),
        "[111m][999p]111s999m9s+9s",
    ),
    _yaku(
        "all_green",
        Text("All Green", context="riichi"),
        "緑一色 ryuuiisou",
        YAKUMAN_HAN,
        Text("Only 2, 3, 4, 6 and 8 of bamboo, and green dragons."),
        "[234s]234s666s888s6z+6z",
    ),
    _yaku(
        "nine_gates",
        Text("Nine Gates", context="riichi"),
        "九蓮宝燈 chuuren poutou",
        YAKUMAN_HAN,
        Text("Closed: 1112345678999 of a suit, and one more of it."),
        "1112245678999p+3p",
    ),
    _yaku(
        "four_kongs",
        Text("Four Kongs", context="riichi"),
        "四槓子 suukantsu",
        YAKUMAN_HAN,
        Text("Four kongs of any kind."),
        "[2222m][4444p][6666s](8888s)9m+9m",
    ),
    _yaku(
        "heavenly_win",
        Text("Blessing of Heaven", context="riichi"),
        "天和 tenhou",
        YAKUMAN_HAN,
        Text("The dealer wins on the tiles as dealt."),
        _PINFU,
        winner="E",
        facts={"heavenly_win": True},
    ),
    _yaku(
        "earthly_win",
        Text("Blessing of Earth", context="riichi"),
        "地和 chiihou",
        YAKUMAN_HAN,
        Text("Another player wins on their first draw, before any claim."),
        _PINFU,
        facts={"earthly_win": True},
    ),
)

DORA = (
    _dora(
        "dora",
        Text("Dora", context="riichi"),
        "ドラ dora",
        Text("Each tile that comes next after an indicator. No dora is a yaku."),
        _PINFU,
        facts={"dora": "8p"},
    ),
    _dora(
        "red_fives",
        Text("Red Fives", context="riichi"),
        "赤ドラ akadora",
        Text("With its option: each red five."),
        "123m406p789s23s99p+4s",
        options={"has_aka_dora": True},
    ),
    _dora(
        "ura_dora",
        Text("Hidden Dora", context="riichi"),
        "裏ドラ uradora",
        Text("After riichi, the tiles beneath the indicators are indicators too."),
        _PINFU,
        facts={"riichi": True, "ura_dora": "8p"},
    ),
    _dora(
        "norths",
        Text("Norths", context="riichi"),
        "抜きドラ nukidora",
        Text("With three players: each North that was set aside."),
        "123456p789s23s99p+4s",
        players=3,
        facts={"norths": 1},
    ),
)

YAKUMAN_IDS = frozenset(pattern.id for pattern in YAKUMAN)
YAKU_IDS = YAKUMAN_IDS | {pattern.id for pattern in ORDINARY}
LESS_WHEN_OPEN = frozenset(
    {"mixed_triple_chow", "straight", "outside_hand", "half_flush", "pure_outside_hand", "full_flush"}
)

LIMITS = PointTable("limits", Text("Basic points of a limit hand"), {5: 2000, 6: 3000, 8: 4000, 11: 6000, 13: 8000})
