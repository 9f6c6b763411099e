"""Seats are numbers from 0 in turn order, and are written E S W N or 1-6."""

import unicodedata
from functools import cache

from ..errors import TilesightError, quoted
from ..text import OR, Term, Text, listed

_LETTERS = "ESWN"
_WINDS = (Text("East"), Text("South"), Text("West"), Text("North"))
_SPELLINGS = {
    spelling: seat
    for seat, spellings in enumerate(
        (
            "e east 东 東 东家 東家 东风 東風 1z",
            "s south 南 南家 南风 南風 2z",
            "w west 西 西家 西风 西風 3z",
            "n north 北 北家 北风 北風 4z",
        )
    )
    for spelling in spellings.split()
} | {str(seat + 1): seat for seat in range(9)}


@cache
def seat_codes(players: int) -> tuple[str, ...]:
    """Every seat as commands and JSON write it."""
    return tuple(_LETTERS[:players] if players <= len(_LETTERS) else map(str, range(1, players + 1)))


def seat_code(seat: int, players: int = 4) -> str:
    return seat_codes(players)[seat]


@cache
def seat_name(seat: int, players: int = 4) -> Text:
    """A seat as a sentence says it."""
    words = _WINDS[seat] if players <= len(_WINDS) else Text("player {number}").format(number=seat + 1)
    return Term("seat", str(seat + 1), words)


def parse_seat(typed: object, players: int = 4) -> int:
    """The seat that a user means by `S`, `south`, `南` or `2`. Numbers count from 1, as users write them."""
    seat = _SPELLINGS.get(unicodedata.normalize("NFKC", str(typed)).strip().lower())
    if seat is None or seat >= players:
        seats = listed(seat_codes(players), OR)
        message = Text("{typed} is not a seat at a table of {players}; use {seats}.")
        raise TilesightError("unknown_seat", message.format(typed=quoted(typed), players=players, seats=seats))
    return seat
