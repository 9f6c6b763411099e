"""Turns the many ways of typing tiles into the plain notation. Where one could mean two things, it says so."""

import re
import unicodedata

from ..errors import TilesightError, quoted
from ..text import Text
from .words import CHOW, CONCEALED_KONG, KONG, PUNG, RED, SUIT_SIGNS, TILE_SIGNS, as_signs

_PLAIN = re.compile(r"(?:[0-9]+[mpszfj]|[][(){}+=?])*")
_INVISIBLE = re.compile("[\u200b-\u200f\u2060\ufe0e\ufe0f\ufeff]")
_GAP = re.compile("[\\s,;:/|、。'\"“”‘’]+")

_CODES = {sign: code for code, sign in TILE_SIGNS.items()}
_HONOURS = {letter: f"{rank}z" for rank, letter in enumerate("eswnpfc", 1)}
_SUIT_LETTERS = {sign: letter for letter, sign in SUIT_SIGNS.items()}
_SUIT = f"[mpszfjMPSZFJ{''.join(_SUIT_LETTERS)}]"
_DIGITS = "[0-9](?: ?[0-9])*"
_SUIT_LAST = re.compile(f"(?P<digits>{_DIGITS})(?P<gap> ?)(?P<suit>{_SUIT})")
_SUIT_FIRST = re.compile(f"(?P<suit>{_SUIT})(?P<gap> ?)(?P<digits>{_DIGITS})")
_PLAIN_SUIT = f"[mpsz{''.join(_SUIT_LETTERS)}]"
_WORD_WITH_SUIT_FIRST = re.compile(f"(?<![^ ])({_PLAIN_SUIT})([0-9]+)(?![^ ])")
_WORD_WITH_SUIT_LAST = re.compile(f"(?<![^ ])(?:[0-9]+{_PLAIN_SUIT})+(?![^ ])")
_LEFT_OVER = re.compile(f"[0-9mzjMZJ{''.join(_SUIT_LETTERS)}]")

_ONE_BY_ONE = re.compile(r"(?:[wbtfjmpsz][0-9]|[][(){}+? " + CHOW + PUNG + KONG + CONCEALED_KONG + "])+", re.IGNORECASE)
_BOTZONE = re.compile("([wbtfj])([0-9])", re.IGNORECASE)
_BOTZONE_TILES = {
    **{f"{letter}{rank}": f"{rank}{suit}" for letter, suit in zip("wbt", "mps", strict=True) for rank in range(1, 10)},
    **{f"f{rank}": f"{rank}z" for rank in range(1, 5)},
    **{f"j{rank}": f"{8 - rank}z" for rank in range(1, 4)},
}
_STRAY_BOTZONE = re.compile(f"(?<![^ ])[wfWF][1-9][0-9]*(?= |$)(?! (?![PSF]){_SUIT}(?![0-9]))")

_RED_OR_DRAGON = re.compile(r"(?<!red )\bred +(5|five)\b", re.IGNORECASE)
_RED_AFTER_SUIT = re.compile(f"5([0-9]*{_SUIT})[rR](?=(5[0-9]*{_SUIT}?)?)")
_RED_BESIDE_FIVE = re.compile(f"5[rR]|[rR]5|{RED} ?5")

# How often, as a sign that is not taken for a rank.
_TIMES = "¹²³⁴⁵⁶⁷⁸"
_TYPED_TIMES = re.compile("(?<![a-z])[x×*] ?([1-8])|(?<=[mpsz])[x×*]([1-8])", re.IGNORECASE)
_REPEATED = re.compile(f"((?:1j ?=[ |]*)?[0-9]+[mpszfj]) ?([{_TIMES}])")
_CALLS = {CHOW: (3, "[]"), PUNG: (3, "[]"), KONG: (4, "[]"), CONCEALED_KONG: (4, "()")}
_CALL = re.compile(f"([{''.join(_CALLS)}])( ?)((?:[ |]*[0-9]+[mpszfj])*)")
_RUN = re.compile("([0-9]+)([mpszfj])")


def plain_notation(typed: str) -> str:
    """The text in lower-case ASCII notation, with nothing between tiles but perhaps "|"."""
    if _PLAIN.fullmatch(packed := typed.replace(" ", "")):
        return packed
    text = _INVISIBLE.sub("", unicodedata.normalize("NFKC", typed))
    if unclear := _RED_OR_DRAGON.search(text):
        raise _ambiguous(unclear[0], Text("a red five, 0p or 5pr"), Text("a red dragon and a five, 7z 5p"))
    text = _TYPED_TIMES.sub(lambda times: _TIMES[int(times[1] or times[2]) - 1], _GAP.sub(" ", text).strip())
    text = _with_suits(_with_red_fives(_from_botzone(as_signs(text))), typed)
    text = _REPEATED.sub(lambda run: run[1] * (_TIMES.index(run[2]) + 1), text)
    return _CALL.sub(_called_set, text).replace(" ", "")


def _ambiguous(typed: str, first: object, second: object) -> TilesightError:
    message = Text("{typed} could mean {first}, or {second}; write the one that you mean in that way.")
    return TilesightError("ambiguous", message.format(typed=quoted(typed), first=first, second=second))


def _from_botzone(text: str) -> str:
    """Botzone's codes, as in `W1 B9 F1`, count only where every tile is written so."""
    if not (_ONE_BY_ONE.fullmatch(text) and (first := _BOTZONE.search(text))):
        return text
    if re.search("[mpsz]", text, re.IGNORECASE):
        if first[1] in "bBtT":
            return text  # which have no other meaning, and are refused later
        raise _botzone_or_not(first[0])
    return _BOTZONE.sub(lambda code: TILE_SIGNS.get(_BOTZONE_TILES.get(code[0].lower(), ""), code[0]), text)


def _botzone_or_not(typed: str) -> TilesightError:
    letter, digits = typed[0].lower(), typed[1:]
    meant = "".join(_BOTZONE_TILES.get(letter + digit, "") for digit in digits) or typed
    otherwise = {"w": Text("the West wind, 3z"), "f": Text("a flower, {tile}"), "j": Text("a joker, 1j")}[letter]
    return _ambiguous(typed, Text("Botzone's {tile}").format(tile=meant), otherwise.format(tile=f"{digits}f"))


def _with_red_fives(text: str) -> str:
    """`5sr`, `5rs` and `r5s` are all `0s`."""

    def after_suit(match: re.Match[str]) -> str:
        if match[2] and match[2][-1].lower() != match[1][-1].lower():
            raise _ambiguous(match[0] + match[2], f"0{match[1]}{match[2]}", f"5{match[1]}0{match[2][1:]}")
        return f"0{match[1]}"

    return _RED_BESIDE_FIVE.sub("0", _RED_AFTER_SUIT.sub(after_suit, text))


def _with_suits(text: str, typed: str) -> str:
    """A suit follows its numbers throughout, or leads them throughout, unless gaps leave no doubt.

    Any other letter is an honour.
    """
    if _WORD_WITH_SUIT_LAST.search(text):
        turned = _WORD_WITH_SUIT_FIRST.sub(r"\2\1", text)
        text = text if re.search("[0-9](?![^ ])", turned) else turned
    (last, odd_last), (first, odd_first) = _reading(text, _SUIT_LAST), _reading(text, _SUIT_FIRST)
    if odd_first is not None and odd_first == odd_last and first != last:
        raise _ambiguous(typed, *(re.sub("[ |]", "", each) for each in (last, first)))
    if odd_first is not None and (odd_last is None or odd_first < odd_last):
        return first
    if stray := _STRAY_BOTZONE.search(text):
        raise _botzone_or_not(stray[0])
    return last


def _reading(text: str, run: re.Pattern[str]) -> tuple[str, int | None]:
    """The notation, and how many things were typed oddly if it was meant so; None if it cannot have been.

    People write a suit in lower case against its numbers, and an honour in capitals.
    """
    plain, between, odd, end = [], "", 0, 0
    for match in run.finditer(text):
        between += (before := text[end : match.start()])
        digits, suit, end = match["digits"].replace(" ", ""), match["suit"], match.end()
        plain += [*map(_whole_tile, before), digits + _SUIT_LETTERS.get(suit, suit.lower())]
        odd += bool(match["gap"]) + suit.isupper()
    between += text[end:]
    plain += map(_whole_tile, text[end:])
    return "".join(plain), None if _LEFT_OVER.search(between) else odd + sum(map(between.count, "psf"))


def _whole_tile(sign: str) -> str:
    """It is set off by "|", so that digits left without a suit cannot run into it."""
    code = _CODES.get(sign) or _HONOURS.get(sign.lower())
    return f"|{code}" if code else sign.lower()


def _called_set(call: re.Match[str]) -> str:
    """`碰 中中中`, or just `碰 中`, is `[777z]`. What follows the set stays as it was."""
    (size, brackets), after = _CALLS[call[1]], call.string[call.end() : call.end() + 1]
    runs = _RUN.findall(call[3])
    if not runs and after in ("[", "("):
        return ""
    follows_tiles = call.start() and call.string[call.start() - 1].isalpha()
    if not runs or (follows_tiles and call[2]):
        message = Text(
            "A call such as {call} could belong to the tiles before it or to those after it; put it straight before "
            "its own, or put that set in brackets."
        )
        raise TilesightError("ambiguous", message.format(call=call[1]))
    tiles = [digit + suit for digits, suit in runs for digit in digits]
    if call[1] != CHOW and len(runs[0][0]) == 1 and tiles[1:2] != tiles[:1] and "1j" not in tiles[:size]:
        tiles[:1] *= size
    return brackets[0] + "".join(tiles[:size]) + brackets[1] + "".join(tiles[size:])
