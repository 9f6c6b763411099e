"""The whole path from a picture to a reading, and the ways into its middle."""

import threading
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache
from typing import TYPE_CHECKING

from ..engine.tiles.deck import Deck
from ..engine.tiles.notation import parse_tile
from .doubt.missing import missing_flaws
from .doubt.quality import quality_flaws
from .interpret import interpret
from .layout import Table
from .pictures.loading import Picture, PictureSource, load_picture
from .reading import Reading
from .seen import BACK, SeenTile

if TYPE_CHECKING:
    from .recogniser import Recogniser, Sight
    from .taught_set import TaughtSet

_loading = threading.Lock()


@cache
def _load_recogniser() -> "Recogniser":
    from .recogniser import Recogniser  # onnxruntime is slow to import, and corrections do without it

    return Recogniser()


def default_recogniser() -> "Recogniser":
    """The bundled models, loaded once."""
    with _loading:
        return _load_recogniser()


def read_picture(
    source: PictureSource | Picture,
    deck: Deck | None = None,
    taught: "TaughtSet | None" = None,
    recogniser: "Recogniser | None" = None,
    hand_size: int | None = None,
) -> Reading:
    """Read a picture. Only a bad file raises: a picture with no hand in it is a reading with a `problem`."""
    picture = load_picture(source)
    sight = (recogniser or default_recogniser()).see(picture.pixels, taught)
    return read_sight(sight, picture, deck, hand_size)


def read_sight(sight: "Sight", picture: Picture, deck: Deck | None = None, hand_size: int | None = None) -> Reading:
    """Read what the recogniser saw in `picture.pixels`."""
    table = Table(sight.tiles)
    table.renumber()
    pixels = sight.as_seen(picture.pixels)
    flaws = [*missing_flaws(pixels, table, sight.faint), *quality_flaws(pixels, table)]
    reading = interpret(table, picture.size, deck, flaws, hand_size)
    if picture.scale == (1, 1):
        return reading
    return replace(reading, tiles=tuple(_scaled(seen, *picture.scale) for seen in reading.tiles))


def read_tiles(
    tiles: Sequence[SeenTile], size: tuple[int, int], deck: Deck | None = None, hand_size: int | None = None
) -> Reading:
    """Read tiles without their picture, keeping their order."""
    return interpret(Table(tiles), size, deck, (), hand_size)


def fix_tiles(
    reading: Reading, fixes: Mapping[int, str | None], deck: Deck | None = None, hand_size: int | None = None
) -> Reading:
    """The reading with tiles renamed by index, or removed by None, and its hand laid out afresh."""
    tiles = dict(enumerate(reading.tiles))
    for index, name in fixes.items():
        if name is None:
            del tiles[index]
        else:
            tiles[index] = _stated(tiles[index], name, bool(deck and deck.red_fives))
    moved = {old: new for new, old in enumerate(tiles)}
    flaws = [
        replace(flaw, tiles=tuple(moved[index] for index in flaw.tiles))
        for flaw in reading.flaws
        if all(index in moved for index in flaw.tiles)
    ]
    return interpret(Table(list(tiles.values())), reading.size, deck, flaws, hand_size)


def _stated(seen: SeenTile, name: str, red_counts: bool) -> SeenTile:
    """The tile as a person names it. `0p` is a red five; `5p` is a plain one only where the difference counts."""
    face = name if name == BACK else str(parse_tile(name).face)
    stays_red = seen.red and face == seen.tile and not red_counts
    return SeenTile(face, 1.0, seen.corners, red=name.startswith("0") or stays_red)


def _scaled(seen: SeenTile, across: float, down: float) -> SeenTile:
    a, b, c, d = ((x * across, y * down) for x, y in seen.corners)
    return replace(seen, corners=(a, b, c, d))
