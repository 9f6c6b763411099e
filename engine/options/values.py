"""The kinds of value that a fact or an option can take: how each is read, written and described to a form."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from ..errors import TilesightError, quoted, suggestion
from ..text import Joined, Term, TermKind, Text
from ..tiles.grammar import LONGEST_TEXT
from ..tiles.notation import LooseTiles, parse_tile
from ..tiles.seats import parse_seat, seat_code
from ..tiles.tile import Tile

_YES = {"on", "true", "yes", "y", "1", "是", "开", "開"}
_NO = {"off", "false", "no", "n", "0", "否", "关", "關"}
_NOTHING = {"none", "null", "off", "false", "no", "", "无", "無"}


def word(typed: object) -> str:
    """A name as we spell it: lower case, with underscores."""
    return re.sub(r"[\s-]+", "_", unicodedata.normalize("NFKC", str(typed)[:LONGEST_TEXT]).strip().lower())


def means_nothing(typed: object) -> bool:
    return word(typed) in _NOTHING


def tidy(number: float) -> float:
    """A whole number as an int, and any other without the noise of binary fractions."""
    if isinstance(number, int):
        return number
    rounded = round(number, 6)
    return int(rounded) if rounded.is_integer() else rounded


def as_typed(value: object) -> str:
    """A fact's or an option's value as it is typed."""
    if isinstance(value, Mapping):
        value = [f"{key}:{each}" for key, each in value.items()]
    if isinstance(value, list | tuple):
        return ",".join(map(str, value)) or "none"
    return "none" if value is None else "on" if value is True else "off" if value is False else str(value)


def as_flag(flag: str, name: str, value: object) -> str:
    """`--fact kong_bloom`, or `--option cap=3`."""
    return f"{flag} {name}" if value is True else f"{flag} {name}={as_typed(value)}"


class WrongValueError(Exception):
    """A value is not of its kind; `advice` ends the sentence that tells the user so."""

    def __init__(self, advice: Text) -> None:
        self.advice = advice


class Kind:
    """A kind of value. `parse` takes what a command line, a form or a TOML file gives, and what `dump` wrote."""

    id: str

    def parse(self, typed: object, players: int) -> Any:
        raise NotImplementedError

    def dump(self, value: Any, players: int) -> Any:
        return value

    def describe(self) -> dict[str, Any]:
        return {"type": self.id}


@dataclass(frozen=True)
class Flag(Kind):
    """On or off, as a bool."""

    id = "flag"

    def parse(self, typed: object, players: int) -> bool:
        if word(typed) not in _YES | _NO:
            raise WrongValueError(Text("use on or off."))
        return word(typed) in _YES


@dataclass(frozen=True)
class Number(Kind):
    """A number from `least` to `most`."""

    least: float = 0
    most: float = 1_000_000
    whole: bool = True
    id = "number"

    def parse(self, typed: object, players: int) -> float:
        try:
            number = float(unicodedata.normalize("NFKC", str(typed)))
        except ValueError:
            number = float("nan")
        if not self.least <= number <= self.most or (self.whole and not number.is_integer()):
            advice = (
                Text("use a whole number from {least} to {most}.")
                if self.whole
                else Text("use a number from {least} to {most}.")
            )
            raise WrongValueError(advice.format(least=self.least, most=self.most))
        return tidy(number)

    def describe(self) -> dict[str, Any]:
        return {"type": self.id, "least": self.least, "most": self.most, "whole": self.whole}


@dataclass(frozen=True)
class Choice(Kind):
    """One of some named strings."""

    choices: Mapping[str, Text]
    id = "choice"

    def parse(self, typed: object, players: int) -> Any:
        spelt = word(typed)
        if spelt in self.choices:
            return spelt
        for choice, name in self.choices.items():
            if spelt in map(word, name.in_every_language()) or spelt in {"on": _YES, "off": _NO}.get(choice, ()):
                return choice
        raise WrongValueError(suggestion(spelt, self.choices))

    def describe(self) -> dict[str, Any]:
        return {"type": self.id, "choices": [{"id": id, **name.to_json("name")} for id, name in self.choices.items()]}


@dataclass(frozen=True)
class Choices(Choice):
    """Any number of some named strings, as a tuple: `wait,all_pungs`."""

    id = "choices"

    def parse(self, typed: object, players: int) -> tuple[str, ...]:
        chosen = {Choice.parse(self, item, players) for item in _items(typed)}
        return tuple(choice for choice in self.choices if choice in chosen)

    def dump(self, value: tuple[str, ...], players: int) -> list[str]:
        return list(value)


@dataclass(frozen=True)
class OneTile(Kind):
    """A tile."""

    id = "tile"

    def parse(self, typed: object, players: int) -> Tile:
        try:
            return parse_tile(str(typed))
        except TilesightError:
            raise WrongValueError(Text("give one tile, like 5p.")) from None

    def dump(self, value: Tile, players: int) -> str:
        return str(value)


@dataclass(frozen=True)
class SomeTiles(Kind):
    """Up to `most` tiles that are on the table and in no hand, as LooseTiles."""

    most: int
    id = "tiles"

    def parse(self, typed: object, players: int) -> LooseTiles:
        try:
            given = LooseTiles.parse(" ".join(map(str, typed)) if isinstance(typed, list | tuple) else str(typed))
        except TilesightError:
            given = LooseTiles()
        if not 0 < len(given.tiles) <= self.most:
            raise WrongValueError(Text("give 1 to {most} tiles, like 3m7z.").format(most=self.most))
        return given

    def dump(self, value: LooseTiles, players: int) -> str:
        return str(value)

    def describe(self) -> dict[str, Any]:
        return {"type": self.id, "most": self.most}


@dataclass(frozen=True)
class Seat(Kind):
    """A seat, as its number from 0."""

    id = "seat"

    def parse(self, typed: object, players: int) -> Any:
        try:
            return parse_seat(typed, players)
        except TilesightError:
            seats = " ".join(seat_code(seat, players) for seat in range(players))
            raise WrongValueError(Text("the seats are {seats}.").format(seats=seats)) from None

    def dump(self, value: Any, players: int) -> Any:
        return seat_code(value, players)


@dataclass(frozen=True)
class Seats(Seat):
    """Some seats, as a sorted tuple of their numbers: `S,W` or `SW`. With `repeats`, as given."""

    repeats: bool = False
    id = "seats"

    def parse(self, typed: object, players: int) -> tuple[int, ...]:
        is_run = isinstance(typed, str) and re.fullmatch("[eswn1-6东東南西北]+", word(typed))
        seats = [Seat.parse(self, item, players) for item in (word(typed) if is_run else _items(typed))]
        return tuple(seats if self.repeats else sorted(set(seats)))

    def dump(self, value: tuple[int, ...], players: int) -> list[str]:
        return [seat_code(seat, players) for seat in value]

    def describe(self) -> dict[str, Any]:
        return {"type": self.id, "repeats": self.repeats}


@dataclass(frozen=True)
class Numbers(Kind):
    """A number for any of some keys, as a dict: `plain:1,all_pungs:3`, or a TOML table."""

    keys: Mapping[str, Text]
    each: Number = Number()
    id = "numbers"

    def parse(self, typed: object, players: int) -> dict[str, float]:
        keys = Choice(self.keys)
        return {keys.parse(key, players): self.each.parse(number, players) for key, number in entries(typed)}

    def describe(self) -> dict[str, Any]:
        return {**self.each.describe(), **Choice(self.keys).describe(), "type": self.id}


def entries(typed: object) -> list[tuple[object, object]]:
    """The keys and values of a mapping, or of text like `a:1,b:2`."""
    if isinstance(typed, Mapping):
        return list(typed.items())
    parts = [re.split("[:=]", str(item)) for item in _items(typed)]
    if any(len(part) != 2 for part in parts):
        raise WrongValueError(Text("write it like name:1,other:2."))
    return [(key, value) for key, value in parts]


def _items(typed: object) -> list[object]:
    if isinstance(typed, list | tuple | set | frozenset):
        return list(typed)
    if means_nothing(typed):
        return []
    return [item for item in re.split(r"[\s,;+、]+", unicodedata.normalize("NFKC", str(typed))) if item]


def mention(kind: TermKind, id: str, name: Text | None = None) -> Term:
    """A fact, an option or another setting, as a sentence names it."""
    return Term(kind, id, Joined(f"'{id}'"), name)


def read_value(kind: Kind, typed: object, what: Text, name: str | Term, players: int = 4) -> Any:
    """Parse the value given for a fact or an option, or refuse it by name."""
    try:
        return kind.parse(typed, players)
    except WrongValueError as wrong:
        if typed is True:
            message = Text("The {what} {name} needs a value, written {id}=VALUE; {advice}")
        else:
            message = Text("The {what} {name} cannot be {typed}; {advice}")
        named = name if isinstance(name, Term) else mention("setting", name)
        text = message.format(what=what, name=named, id=named.code, typed=quoted(typed), advice=wrong.advice)
        raise TilesightError("wrong_value", text) from None
