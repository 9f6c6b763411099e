"""The grammar of `123m456p[777z]99s78s+9s`. It finds the parts of a hand, and leaves `Hand` to check them."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from ..errors import TilesightError, quoted
from ..text import Text
from .spellings import plain_notation
from .tile import FACES, JOKER, JOKER_AS, SUIT_NAMES, Tile, tile

LONGEST_TEXT = 1000

_TOKEN = re.compile(r"([0-9]+)([mpszfj])|([0-9]+)|(.)", re.DOTALL)
_RUN_WITH_RED = re.compile(r"(?<![0-9=])([1-9]*0[0-9]*)([mps])")
_BRACKETED = re.compile(r"[\[({][^\])}]*")
_CLOSING = {"[": "]", "(": ")", "{": "}"}
_SYMBOLS = "[](){}+=?"
_RANGES = {"z": "1z-7z", "f": "1f-8f", "j": "1j"}

_Token = str | list[Tile]


class WrittenMeld(NamedTuple):
    tiles: tuple[Tile, ...]
    concealed: bool
    egg: bool
    certain: bool = True
    red: bool = False


class WrittenHand(NamedTuple):
    standing: tuple[Tile, ...]
    melds: list[WrittenMeld]
    winning: Tile | None
    melds_known: bool
    red_fives: tuple[Tile, ...]
    red_winning: bool


def read_hand(text: str) -> WrittenHand:
    standing: list[Tile] = []
    melds: list[WrittenMeld] = []
    after_plus: list[Tile] | None = None
    melds_known = True
    plain = plain_text(text)
    tokens = tokenise(plain)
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
            melds[-1] = melds[-1]._replace(certain=False)
        else:
            raise _misplaced(token)
        previous = token
    if not (standing or melds or after_plus):
        raise slip(Text("No tiles were given; type a hand like 123m456p[777z]99s78s+9s."))
    winning = [each for each in after_plus or () if not each.is_flower]
    if after_plus is not None and len(winning) != 1:
        raise slip(
            Text(
                "Exactly one tile, the winning tile, goes after the + and it cannot be a flower; write it like 78s+9s."
            )
        )
    standing += [each for each in after_plus or () if each.is_flower]
    red_winning = False
    if red := red_fives_in(plain):
        parts = zip(melds, _BRACKETED.findall(plain), strict=True)
        melds = [meld._replace(red=bool(red_fives_in(part))) for meld, part in parts]
        red_winning = bool(red_fives_in(_BRACKETED.sub("", plain).partition("+")[2]))
    return WrittenHand(tuple(standing), melds, winning[0] if winning else None, melds_known, red, red_winning)


def red_fives_in(plain: str) -> tuple[Tile, ...]:
    """A plain five for each that is written as 0."""
    return tuple(tile(f"5{suit}") for digits, suit in _RUN_WITH_RED.findall(plain) for _ in range(digits.count("0")))


def _read_meld(opening: str, tokens: Iterator[_Token]) -> WrittenMeld:
    tiles: list[Tile] = []
    for token in tokens:
        if token == _CLOSING[opening]:
            return WrittenMeld(tuple(tiles), concealed=opening == "(", egg=opening == "{")
        if isinstance(token, str):
            break
        tiles += token
    raise slip(
        Text("A {opening} is never closed; put {closing} after the last tile of that set."),
        opening=opening,
        closing=_CLOSING[opening],
    )


def plain_text(text: str) -> str:
    if len(text) > LONGEST_TEXT:
        raise TilesightError(
            "text_too_long",
            Text("That is more than {limit} characters, too long for a hand; give one hand at a time.").format(
                limit=LONGEST_TEXT
            ),
        )
    return plain_notation(text)


def tokenise(plain: str) -> Iterator[_Token]:
    """Runs of tiles and single marks, with each `1j=9s` already joined into one tile."""
    tokens: list[_Token] = []
    for digits, suit, bare_digits, mark in _TOKEN.findall(plain):
        if bare_digits:
            raise slip(
                Text(
                    "{digits} has no suit; follow the numbers with m (characters), p (dots), s (bamboo) or z (honours)."
                ),
                digits=quoted(bare_digits),
            )
        if suit:
            tokens.append([_tile(digit, suit) for digit in digits])
        elif mark in _SYMBOLS:
            tokens.append(mark)
        elif mark != "|":
            raise slip(
                Text("{mark} is not a tile; write numbers and then their suit, like 123m456p[777z]99s78s+9s."),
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
        raise slip(Text("There is no tile {code}; use {range}."), code=digit + suit, range=_RANGES[suit]) from None


def _stated_jokers(jokers: _Token, faces: _Token) -> list[Tile]:
    if isinstance(jokers, list) and isinstance(faces, list):
        unstated = len(jokers) - len(faces)
        if unstated >= 0 and jokers[-1] is JOKER and all(face < len(FACES) for face in faces):
            return jokers[:unstated] + [JOKER_AS[face] for face in faces]
    raise slip(Text("An = goes between a joker and the suit or honour tile that it stands for, like [78s1j=9s]."))


def _misplaced(mark: str) -> TilesightError:
    if mark == "+":
        return slip(Text("There is more than one +; keep only the one before the winning tile."))
    return slip(Text("{mark} is out of place; remove it or check the brackets."), mark=quoted(mark))


def slip(text: Text, /, **fields: object) -> TilesightError:
    return TilesightError("notation", text.format(**fields))
