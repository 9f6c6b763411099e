"""Seats are numbers from 0 in turn order, and are written E S W N or 1-6."""

import unicodedata
from functools import cache

from ..errors import TilesightError, quoted
from ..text import OR, Text, listed

_LETTERS = "ESWN"
_WINDS = (Text("East", "东家"), Text("South", "南家"), Text("West", "西家"), Text("North", "北家"))
_SPELLINGS = {
    spelling: seat
    for seat, spellings in enumerate(
        ("e east 东 東 东家 东风 1z", "s south 南 南家 南风 2z", "w west 西 西家 西风 3z", "n north 北 北家 北风 4z")
    )
    for spelling in spellings.split()
} | {str(seat + 1): seat for seat in range(9)}


@cache
def seat_codes(players: int) -> tuple[str, ...]:
    """Every seat as commands and JSON write it."""
    return tuple(_LETTERS[:players] if players <= len(_LETTERS) else map(str, range(1, players + 1)))


def seat_code(seat: int, players: int = 4) -> str:
    return seat_codes(players)[seat]


def seat_name(seat: int, players: int = 4) -> Text:
    """A seat as a sentence says it."""
    return _WINDS[seat] if players <= len(_WINDS) else Text(f"player {seat + 1}", f"{seat + 1}号玩家")


def parse_seat(typed: object, players: int = 4) -> int:
    """The seat that a user means by `S`, `south`, `南` or `2`. Numbers count from 1, as users write them."""
    seat = _SPELLINGS.get(unicodedata.normalize("NFKC", str(typed)).strip().lower())
    if seat is None or seat >= players:
        seats = listed(seat_codes(players), OR)
        message = Text(
            "{typed} is not a seat at a table of {players}; use {seats}.",
            "{players} 人的牌桌上没有 {typed} 这个座位；请用 {seats}。",
        )
        raise TilesightError("unknown_seat", message.format(typed=quoted(typed), players=players, seats=seats))
    return seat
