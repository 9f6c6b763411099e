"""Reads tiles and hands from text: `123m456p[777z]99s78s+9s`."""

import re
from collections.abc import Iterator
from dataclasses import replace

from ..errors import TilesightError, quoted
from ..text import Text
from .hand import Hand, Meld
from .spellings import plain_notation
from .tile import FACES, JOKER, JOKER_AS, SUIT_NAMES, Tile, tile

LONGEST_TEXT = 1000

_TOKEN = re.compile(r"([0-9]+)([mpszfj])|([0-9]+)|(.)", re.DOTALL)
_RUN_WITH_RED = re.compile(r"(?<![0-9=])([1-9]*0[0-9]*)([mps])")
_CLOSING = {"[": "]", "(": ")", "{": "}"}
_SYMBOLS = "[](){}+=?"
_RANGES = {"z": "1z-7z", "f": "1f-8f", "j": "1j"}

_Token = str | list[Tile]


def parse_hand(text: str) -> Hand:
    """Read a hand in any of its spellings."""
    standing: list[Tile] = []
    melds: list[Meld] = []
    after_plus: list[Tile] | None = None
    melds_known = True
    plain = _plain(text)
    tokens = _tokens(plain)
    previous: _Token = ""
    for token in tokens:
        if isinstance(token, list):
            (standing if after_plus is None else after_plus).extend(token)
        elif token in _CLOSING:
            melds.append(_read_meld(token, tokens))
        elif token == "+" and after_plus is None:
            after_plus = []
        elif token == "?" and not previous:
            melds_known = False
        elif token == "?" and isinstance(previous, str) and previous in _CLOSING:
            melds[-1] = replace(melds[-1], certain=False)
        else:
            raise _misplaced(token)
        previous = token
    if not (standing or melds or after_plus):
        raise _slip(
            "No tiles were given; type a hand like 123m456p[777z]99s78s+9s.",
            "没有给出牌；请像这样输入：123m456p[777z]99s78s+9s。",
        )
    red = tuple(tile(f"5{suit}") for digits, suit in _RUN_WITH_RED.findall(plain) for _ in range(digits.count("0")))
    if after_plus is None:
        return Hand(tuple(standing), tuple(melds), melds_known=melds_known, red_fives=red)
    winning = [each for each in after_plus if not each.is_flower]
    if len(winning) != 1:
        raise _slip(
            "Exactly one tile, the winning tile, goes after the + and it cannot be a flower; write it like 78s+9s.",
            "+ 后面只写和的那一张牌，且不能是花牌；例如 78s+9s。",
        )
    flowers = tuple(each for each in after_plus if each.is_flower)
    return Hand(tuple(standing), tuple(melds), flowers, winning[0], melds_known, red)


def parse_tiles(text: str) -> tuple[Tile, ...]:
    """Read a plain run of tiles, keeping their order and allowing any number of copies."""
    tiles: list[Tile] = []
    for token in _tokens(_plain(text)):
        if isinstance(token, str):
            raise _slip(
                "{mark} does not belong here; give tiles only, like 123m55p.",
                "这里不能有 {mark}；请只写牌，例如 123m55p。",
                mark=quoted(token),
            )
        tiles += token
    return tuple(tiles)


def parse_tile(text: str) -> Tile:
    """Read one tile."""
    tiles = parse_tiles(text)
    if len(tiles) != 1:
        raise _slip(
            "{text} is not one tile; write one like 5p or 7z.",
            "{text} 不是一张牌；请写成 5p 或 7z 这样。",
            text=quoted(text),
        )
    return tiles[0]


def parse_melds(text: str) -> tuple[Meld, ...]:
    """Read melds alone, such as `[123m](5555p)`. Nothing, or "none", means that there are no melds."""
    if text.strip().lower() in ("", "none", "[]", "无"):
        return ()
    hand = parse_hand(text)
    if hand.loose or hand.flowers:
        raise _slip(
            "Each meld goes in brackets, like [123m](5555p); write none if there are no melds.",
            "每副亮出的牌都要写在括号里，例如 [123m](5555p)；没有就写 none。",
        )
    return hand.melds


def _read_meld(opening: str, tokens: Iterator[_Token]) -> Meld:
    tiles: list[Tile] = []
    for token in tokens:
        if token == _CLOSING[opening]:
            return Meld(tuple(tiles), concealed=opening == "(", egg=opening == "{")
        if isinstance(token, str):
            break
        tiles += token
    raise _slip(
        "A {opening} is never closed; put {closing} after the last tile of that set.",
        "{opening} 没有闭合；请在这副牌的最后加上 {closing}。",
        opening=opening,
        closing=_CLOSING[opening],
    )


def _plain(text: str) -> str:
    if len(text) > LONGEST_TEXT:
        raise TilesightError(
            "text_too_long",
            Text(
                "That is more than {limit} characters, too long for a hand; give one hand at a time.",
                "输入超过 {limit} 个字符，对一手牌来说太长了；请一次只给一手牌。",
            ).format(limit=LONGEST_TEXT),
        )
    return plain_notation(text)


def _tokens(plain: str) -> Iterator[_Token]:
    """Runs of tiles and single marks, with each `1j=9s` already joined into one tile."""
    tokens: list[_Token] = []
    for digits, suit, bare_digits, mark in _TOKEN.findall(plain):
        if bare_digits:
            raise _slip(
                "{digits} has no suit; follow the numbers with m (characters), p (dots), s (bamboo) or z (honours).",
                "{digits} 后面缺少花色；请在数字后加上 m（万）、p（筒）、s（条）或 z（字牌）。",
                digits=quoted(bare_digits),
            )
        if suit:
            tokens.append([_tile(digit, suit) for digit in digits])
        elif mark in _SYMBOLS:
            tokens.append(mark)
        elif mark != "|":
            raise _slip(
                "{mark} is not a tile; write numbers and then their suit, like 123m456p[777z]99s78s+9s.",
                "{mark} 不是牌；请先写数字再写花色，例如 123m456p[777z]99s78s+9s。",
                mark=quoted(mark),
            )
    while "=" in tokens:
        at = tokens.index("=")
        before = tokens[at - 1] if at else ""
        after = tokens[at + 1] if at + 1 < len(tokens) else ""
        tokens[at - 1 : at + 2] = [_stated_jokers(before, after)]
    return iter(tokens)


def _tile(digit: str, suit: str) -> Tile:
    try:
        return tile(("5" if digit == "0" and suit in SUIT_NAMES else digit) + suit)
    except KeyError:
        raise _slip(
            "There is no tile {code}; use {range}.",
            "没有 {code} 这张牌；请用 {range}。",
            code=digit + suit,
            range=_RANGES[suit],
        ) from None


def _stated_jokers(jokers: _Token, faces: _Token) -> list[Tile]:
    if isinstance(jokers, list) and isinstance(faces, list):
        unstated = len(jokers) - len(faces)
        if unstated >= 0 and jokers[-1] is JOKER and all(face < len(FACES) for face in faces):
            return jokers[:unstated] + [JOKER_AS[face] for face in faces]
    raise _slip(
        "An = goes between a joker and the suit or honour tile that it stands for, like [78s1j=9s].",
        "= 应写在百搭和它所代表的牌（不能是花牌）之间，例如 [78s1j=9s]。",
    )


def _misplaced(mark: str) -> TilesightError:
    if mark == "+":
        return _slip(
            "There is more than one +; keep only the one before the winning tile.",
            "+ 不止一个；只保留和的那张牌前面的一个。",
        )
    return _slip(
        "{mark} is out of place; remove it or check the brackets.",
        "{mark} 的位置不对；请删去它或检查括号。",
        mark=quoted(mark),
    )


def _slip(english: str, chinese: str, **fields: object) -> TilesightError:
    return TilesightError("notation", Text(english, chinese).format(**fields))
