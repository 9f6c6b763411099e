"""A win's fu line by line, and the basic points that its han and fu come to."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from ...scoring.patterns import Breakdown
from ...shapes.usual import Split
from ...text import COMMA, Text, joined
from .yaku import YAKUMAN_HAN, with_japanese

FuLines = Sequence[Mapping[str, Any]]
"""As the `mahjong` package gives them: each has `fu` and a `reason`."""

MANGAN_HAN = 5
_BASE, _SEVEN_PAIRS = 20, 25
_ROUNDED_UP_TO_MANGAN = ((4, 30), (3, 60))
_NAMES = {
    "open_pon": with_japanese(Text("Open pung"), "明刻 minkou"),
    "open_terminal_pon": with_japanese(Text("Open pung of terminals or honours"), "么九明刻 yaochuu minkou"),
    "closed_pon": with_japanese(Text("Concealed pung", context="riichi"), "暗刻 ankou"),
    "closed_terminal_pon": with_japanese(Text("Concealed pung of terminals or honours"), "么九暗刻 yaochuu ankou"),
    "open_kan": with_japanese(Text("Open kong"), "明槓 minkan"),
    "open_terminal_kan": with_japanese(Text("Open kong of terminals or honours"), "么九明槓 yaochuu minkan"),
    "closed_kan": with_japanese(Text("Concealed kong"), "暗槓 ankan"),
    "closed_terminal_kan": with_japanese(Text("Concealed kong of terminals or honours"), "么九暗槓 yaochuu ankan"),
    "valued_pair": with_japanese(Text("Pair of a valued honour"), "役牌 yakuhai"),
    "double_valued_pair": with_japanese(Text("Pair of a double wind"), "連風牌 renfonpai"),
    "penchan": with_japanese(Text("Edge wait", context="riichi"), "辺張 penchan"),
    "kanchan": with_japanese(Text("Closed wait", context="riichi"), "嵌張 kanchan"),
    "pair_wait": with_japanese(Text("Pair wait", context="riichi"), "単騎 tanki"),
    "tsumo": with_japanese(Text("Self-draw"), "自摸 tsumo"),
    "hand_without_fu": with_japanese(Text("Open hand with no fu"), "喰い平和 kuipinfu"),
}
_LIMIT_NAMES = {
    MANGAN_HAN: Text("mangan"),
    6: Text("haneman"),
    8: Text("baiman"),
    11: Text("sanbaiman"),
    YAKUMAN_HAN: Text("yakuman"),
}


class ScoredSplit(Split):
    """A split with its fu, once rounded up. Its sets are found when first read, since no payment needs them."""

    __slots__ = ("_find", "fu", "lines")

    def __init__(self, find: Callable[[], Split], fu: int, lines: FuLines) -> None:
        self._find, self.fu, self.lines = find, fu, lines

    def __getattr__(self, name: str) -> Any:
        if name not in Split.__slots__:
            raise AttributeError(name)
        return getattr(self._find(), name)


def limit_of(han: float, fu: int, mangan: float, option: Mapping[str, Any]) -> int | None:
    """The han at which a hand of ordinary yaku is looked up among the limits, or None if it is below them all."""
    if han >= MANGAN_HAN:
        return int(min(han, YAKUMAN_HAN - (option["kazoe_limit"] == "sanbaiman")))
    is_rounded_up = option["kiriage"] and (han, fu) in _ROUNDED_UP_TO_MANGAN
    return MANGAN_HAN if is_rounded_up or below_limit(han, fu) >= mangan else None


def below_limit(han: float, fu: int) -> float:
    return float(fu * 2 ** (han + 2))


def breakdown(fu: int, lines: FuLines, limit: int | None, yakuman: int) -> Breakdown:
    """A yakuman's fu count for nothing, so they are not listed."""
    if yakuman:
        summary = Text("{count} yakuman").format(count=yakuman) if yakuman > 1 else _LIMIT_NAMES[YAKUMAN_HAN]
        return Breakdown("fu", Text("Fu"), (), fu, summary)
    parts = [Text("{fu} fu").format(fu=fu)] * bool(fu)
    parts += [_LIMIT_NAMES[max(han for han in _LIMIT_NAMES if han <= limit)]] if limit else []
    return Breakdown("fu", Text("Fu"), _itemised(fu, lines), fu, joined(parts, COMMA))


def _itemised(fu: int, lines: FuLines) -> tuple[tuple[Text, float], ...]:
    if not lines:
        return ()
    base = next(line["fu"] for line in lines if line["reason"] == "base")
    if base == _SEVEN_PAIRS:
        return ((with_japanese(Text("Seven Pairs", context="riichi"), "七対子 chiitoitsu"), base),)
    items = (
        (with_japanese(Text("Base", context="riichi"), "副底 fuutei"), _BASE),
        (with_japanese(Text("Closed hand on a discard"), "門前加符 menzen kafu"), base - _BASE),
        *((_NAMES[line["reason"]], line["fu"]) for line in lines if line["reason"] != "base"),
        (with_japanese(Text("Rounded up"), "切り上げ kiriage"), fu - sum(line["fu"] for line in lines)),
    )
    return tuple(item for item in items if item[1])
