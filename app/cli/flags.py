"""The flags that several commands share, and how their values are read."""

from collections.abc import Iterable
from pathlib import Path
from typing import Annotated

from typer import Option

from ...engine.options.values import as_typed
from ...engine.text.languages import Language
from ..services.hands import read_corrections as read_corrections

Json = Annotated[bool, Option("--json", help="Print one JSON object a line, for programs.")]
Lang = Annotated[
    Language | None,
    Option("--lang", envvar="TILESIGHT_LANG", case_sensitive=False, help="The language; else the system's."),
]
Rules = Annotated[
    str, Option("--rules", metavar="NAME", help="The game, or your house rules. `tilesight rules` lists them.")
]
Options = Annotated[list[str] | None, Option("--option", metavar="NAME=VALUE", help="A house option. May be repeated.")]
Facts = Annotated[
    list[str] | None,
    Option("--fact", metavar="NAME[=VALUE]", help="Something the tiles do not show, like kong_bloom. May be repeated."),
]
Players = Annotated[int | None, Option("--players", metavar="N", help="How many play (4).")]
Winner = Annotated[str | None, Option("--winner", metavar="SEAT", help="Whose hand it is: E, S, W, N or 1-6 (S).")]
Dealer = Annotated[str | None, Option("--dealer", metavar="SEAT", help="Who deals (E).")]
Round = Annotated[str | None, Option("--round", metavar="WIND", help="The round's wind (E).")]
Discarder = Annotated[str | None, Option("--from", metavar="SEAT", help="Who discarded the winning tile.")]
SelfDraw = Annotated[bool, Option("--self-draw", help="The winning tile came from the wall.")]
WinTile = Annotated[str | None, Option("--win-tile", metavar="TILE", help="The tile that won.")]
Melds = Annotated[
    str | None, Option("--melds", metavar="SETS", help='The claimed sets and kongs, like "[123m](5555p)", or none.')
]
Fixes = Annotated[
    list[str] | None,
    Option("--fix", metavar="N=TILE", help="Tile N of the photo is this tile, back, or none. May be repeated."),
]
Added = Annotated[list[str] | None, Option("--add", metavar="TILE", help="A tile of the hand that the photo missed.")]
TaughtSet = Annotated[str | None, Option("--set", metavar="NAME", help="Read with a set that you have taught.")]
Learn = Annotated[
    str | None, Option("--learn", metavar="NAME", help="Remember each --fix in this set, new or old, and read with it.")
]
Annotate = Annotated[
    Path | None,
    Option("--annotate", metavar="FOLDER", help="Write each photo there with its tiles outlined, numbered and named."),
]


def named_values(pairs: Iterable[str] | None) -> dict[str, object]:
    """The values of --fact or --option. A name alone means on, and one that is repeated makes a list."""
    values: dict[str, object] = {}
    for each in pairs or ():
        name, equals, value = each.replace("＝", "=").partition("=")
        new = value if equals else True
        values[name] = new if values.get(name, new) == new else f"{as_typed(values[name])},{as_typed(new)}"
    return values


def quoting(name: str) -> str:
    """A name as a shell needs it."""
    return f'"{name}"' if any(char in name for char in " '&();#!") else name
