"""The words that people use for tiles, numbers, suits and calls, each turned into one sign for `spellings`."""

import re
from functools import cache

from ..text import Text
from .tile import FLOWERS, HONOURS, JOKER, NUMERALS, SUIT_NAMES

LAST = Text("last, {name}")
"""How the winning tile is printed."""

_UNICODE_ORDER = (
    "1z 2z 3z 4z 7z 6z 5z 1m 2m 3m 4m 5m 6m 7m 8m 9m 1s 2s 3s 4s 5s 6s 7s 8s 9s "
    "1p 2p 3p 4p 5p 6p 7p 8p 9p 1f 2f 4f 3f 5f 6f 7f 8f 1j"
)
TILE_SIGNS = {code: chr(0x1F000 + offset) for offset, code in enumerate(_UNICODE_ORDER.split())}
"""A whole tile's sign is its Unicode character."""
SUIT_SIGNS = {"m": "万", "p": "筒", "s": "条"}
"""Unlike the letters p and s, these cannot be honours."""
CHOW, PUNG, KONG, CONCEALED_KONG = "吃碰杠暗"
RED = "赤"

# Besides each name that we print, in any language. A hyphen stands for a space.
_TILES = {
    "1s": "幺鸡 幺雞 么鸡 么雞 小鸡 小雞",
    "1z": "东 東 east",
    "2z": "南 south",
    "3z": "西 west",
    "4z": "北 north",
    "5z": "白 white",
    "6z": "绿发 綠發 青发 青發 发 發 発 green",
    "7z": "中 red",
    "1j": "癞子 癩子 \U0001f0cf",
}
_SUITS = {
    "m": "万子 萬子 character char crak crack man",
    "p": "饼 餅 筒子 饼子 餅子 dot circle ball pin",
    "s": "條 条子 條子 索子 bam stick sou",
}
_OTHERS = {
    "1": "壹 幺 么 one",
    "2": "贰 貳 两 兩 two",
    "3": "叁 參 three",
    "4": "肆 four",
    "5": "伍 five",
    "6": "陆 陸 six",
    "7": "柒 seven",
    "8": "捌 eight",
    "9": "玖 nine",
    "+": "和 胡 糊 和牌 胡牌 食糊 自摸 点炮 點炮 放炮 放槍 荣和 榮和 self-draw self-drawn tsumo ron",
    "[": "【 〔",
    "]": "】 〕",
    CHOW: "上 chow chi chii",
    PUNG: "叉 pung pong pon",
    KONG: "槓 明杠 明槓 加杠 加槓 补杠 補槓 kong kan",
    CONCEALED_KONG: "暗杠 暗槓 concealed-kong",
    RED: "红 紅",
}


@cache
def _signs() -> dict[str, str]:
    """By the word in lower case."""
    typed = {TILE_SIGNS[code]: words for code, words in _TILES.items()}
    typed |= {SUIT_SIGNS[suit]: words for suit, words in _SUITS.items()} | _OTHERS
    printed = {TILE_SIGNS[str(tile)]: tile.name for tile in (*HONOURS, *FLOWERS, JOKER)}
    printed |= {SUIT_SIGNS[suit]: name for suit, name in SUIT_NAMES.items()}
    printed |= {str(rank): numeral for rank, numeral in enumerate(NUMERALS, 1)} | {"+": LAST.format(name="")}
    signs = {word.replace("-", " "): sign for sign, words in typed.items() for word in words.split()}
    for sign, name in printed.items():
        signs |= {word.lower().strip(" ,:："): sign for word in name.in_every_language() if word != sign}
    return signs


@cache
def _any_word() -> re.Pattern[str]:
    """A Latin word stands apart from other letters, and may be plural. A Chinese one may have spaces in it."""
    words = sorted(_signs(), key=len, reverse=True)
    latin = "|".join(word.replace(" ", "[ -]") for word in words if word.isascii())
    others = "|".join(" ?".join(word) for word in words if not word.isascii())
    return re.compile(f"(?<![a-z])({latin})s?(?![a-z])|({others})", re.IGNORECASE | re.ASCII)


def as_signs(text: str) -> str:
    """The text, whose gaps are single spaces, with a sign for each word."""

    def sign(match: re.Match[str]) -> str:
        return _signs()[(match[1].replace("-", " ") if match[1] else match[2].replace(" ", "")).lower()]

    return _any_word().sub(sign, text)
