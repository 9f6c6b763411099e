"""Turns the many ways of typing tiles into the plain notation."""

import re
import unicodedata

_UNICODE_TILES = (
    "1z 2z 3z 4z 7z 6z 5z 1m 2m 3m 4m 5m 6m 7m 8m 9m 1s 2s 3s 4s 5s 6s 7s 8s 9s "
    "1p 2p 3p 4p 5p 6p 7p 8p 9p 1f 2f 4f 3f 5f 6f 7f 8f 1j"
)
_FIRST_UNICODE_TILE = 0x1F000

_TILE_NAMES = {
    "1s": "幺鸡 幺雞 小鸡 小雞",
    "1z": "东风 東風 东 東",
    "2z": "南风 南風 南",
    "3z": "西风 西風 西",
    "4z": "北风 北風 北",
    "5z": "白板 白",
    "6z": "发财 發財 绿发 綠發 青发 青發 发 發 発",
    "7z": "红中 紅中 中",
    "1f": "梅",
    "2f": "兰 蘭",
    "3f": "菊",
    "4f": "竹",
    "5f": "春",
    "6f": "夏",
    "7f": "秋",
    "8f": "冬",
    "1j": "百搭 癞子 癩子 \U0001f0cf",
}
_SYMBOL_NAMES = {
    "1": "一 壹 幺",
    "2": "二 贰 貳 两 兩",
    "3": "三 叁 參",
    "4": "四 肆",
    "5": "五 伍",
    "6": "六 陆 陸",
    "7": "七 柒",
    "8": "八 捌",
    "9": "九 玖",
    "m": "万 萬 万子 萬子",
    "p": "筒 饼 餅 筒子 饼子 餅子",
    "s": "条 條 索 条子 條子 索子",
    "+": "和 胡 糊",
    "[": "【 〔",
    "]": "】 〕",
}

# A whole tile is set off by "|", so that digits left without a suit cannot run into it.
_PLAIN = {
    **{chr(_FIRST_UNICODE_TILE + offset): f"|{code}" for offset, code in enumerate(_UNICODE_TILES.split())},
    **{name: f"|{code}" for code, names in _TILE_NAMES.items() for name in names.split()},
    **{name: symbol for symbol, names in _SYMBOL_NAMES.items() for name in names.split()},
}
_SPELLING = re.compile("|".join(sorted(_PLAIN, key=len, reverse=True)))
_IGNORED = re.compile("[\\s,;、。'\"“”‘’\u200b-\u200f\u2060\ufe0e\ufe0f\ufeff]")


def plain_notation(typed: str) -> str:
    """The text in lower-case ASCII notation, with nothing between tiles but perhaps "|"."""
    text = _IGNORED.sub("", unicodedata.normalize("NFKC", typed).lower())
    return _SPELLING.sub(lambda match: _PLAIN[match[0]], text)
