"""Tiles and hands as players see them."""

import re
from collections.abc import Iterable, Sequence
from itertools import groupby

from ...engine.shapes.usual import Split
from ...engine.text import Joined, Text, joined, one_after_another
from ...engine.tiles.deck import Deck
from ...engine.tiles.hand import Hand, with_red_fives
from ...engine.tiles.tile import NUMERALS, SUIT_NAMES, Tile, format_tiles
from ...engine.tiles.words import LAST
from ...vision.reading import Reading
from ..services.hands import Doubt
from .output import Output, Styled

_COLOURS = {"m": "red", "p": "blue", "s": "green", "z": "magenta", "f": "yellow", "j": "cyan"}
_RUN = re.compile(r"(\d+([mpszfj])(?:=\d[mpsz])?)|(.)")


def tile_label(tile: Tile) -> list[object]:
    """`5p (5 dots)`."""
    return [*coloured([tile]), Styled(Text(" ({name})").format(name=tile.name), "dim")]


def coloured(tiles: Iterable[Tile]) -> list[object]:
    """Tiles in the notation, a colour for each suit."""
    return _in_colour(format_tiles(tiles))


def _in_colour(notation: str) -> list[object]:
    return [Styled(run, f"bold {_COLOURS[suit]}") if run else mark for run, suit, mark in _RUN.findall(notation)]


def spaced(items: Iterable[object], gap: object = " ") -> list[object]:
    return [part for item in items for part in (gap, item)][1:]


def show_hand(
    out: Output, hand: Hand, source: str | None = None, split: Split | None = None, deck: Deck | None = None
) -> None:
    """The hand in the notation, and under it in words. Either line can be typed back in."""
    runs = _sets(hand, split) + _by_suit(hand.flowers)
    parts = [*map(str, hand.melds), *map(format_tiles, runs)]
    if hand.winning:
        parts.append(f"+ {hand.winning}")
    if deck and deck.red_fives:
        marked = [*(meld.red for meld in hand.melds), *[False] * len(runs), hand.red_winning]
        parts = with_red_fives(parts, hand.red_fives, marked)
    reds = (part.count("0") for part in parts)
    words: list[object] = [[str(meld)[0], _in_words(meld.tiles, next(reds)), str(meld)[-1]] for meld in hand.melds]
    words += [_in_words(run, next(reds)) for run in runs]
    if hand.winning:
        words.append(LAST.format(name=_in_words([hand.winning], next(reds))))
    if source:
        out.say(Styled(source, "bold"))
    out.say(spaced(map(_in_colour, parts)), indent=2)
    out.say(Styled(spaced(words, Text("; ")), "dim"), indent=2)


def show_red_fives(out: Output, reading: Reading | None) -> None:
    wording = Text("{tile} (tile {number})")
    numbered = zip(reading.numbers, reading.tiles, strict=True) if reading else ()
    if red := [wording.format(tile=seen.tile, number=number) for number, seen in numbered if seen.red]:
        out.say(Styled(Text("Red fives: "), "red"), spaced(red, Text(", ")), indent=2)


def _by_suit(tiles: Iterable[Tile]) -> list[list[Tile]]:
    return [list(run) for _, run in groupby(tiles, lambda tile: tile.suit)]


def _sets(hand: Hand, split: Split | None) -> list[list[Tile]]:
    """The standing tiles in the sets that they won as. A split hides jokers, so their hands go by suit."""
    if split is None or any(tile.is_joker for tile in hand.loose):
        return _by_suit(hand.standing)
    sets = sorted(list(group.tiles) for group in split.groups if not group.laid) + _by_suit(split.singles)
    # Where the winning tile could have finished either of two sets, taking it from one would suggest a wait.
    homes = [each for each in sets if hand.winning in each]
    if hand.winning and homes and all(each == homes[0] for each in homes):
        homes[0].remove(hand.winning)
    is_whole = sorted(tile for each in sets for tile in each) == list(hand.standing)
    return [each for each in sets if each] if is_whole else _by_suit(hand.standing)


def _in_words(tiles: Sequence[Tile], red_fives: int) -> Text:
    suit = tiles[0].suit
    if suit in SUIT_NAMES and all(tile.suit == suit for tile in tiles):
        reds = [at for at, tile in enumerate(tiles) if tile.rank == 5][:red_fives]
        ranks = (Joined(NUMERALS[tile.rank - 1], "r" * (at in reds)) for at, tile in enumerate(tiles))
        return one_after_another([*ranks, SUIT_NAMES[suit]])
    counts = [(tile, len(list(run))) for tile, run in groupby(tiles)]
    return joined((Joined(_name(tile), f" x{count}" * (count > 1)) for tile, count in counts), Text(", "))


def _name(tile: Tile) -> Text:
    return tile.name if tile.face is tile else Joined(tile.name, "=", tile.face.name)


def show_notice(out: Output, notice: Text | None) -> None:
    """The line that says where a game's table of values is our own reading."""
    if notice:
        out.say()
        out.say(Styled(notice, "dim"), indent=2)


def show_doubts(out: Output, doubts: Sequence[Doubt], flags: bool = True) -> None:
    """Each doubt as a question, with the flags that answer it."""
    if doubts:
        out.say()
        hint = Text("   --annotate FOLDER shows their numbers")
        numbered = flags and any(doubt.numbers for doubt in doubts)
        heading = Styled(Text("Not sure of the tiles"), "bold yellow")
        out.say(heading, Styled(hint if numbered else "", "dim"), indent=2)
    for doubt in doubts:
        answers = doubt.flags if flags else ()
        out.say(doubt.text, indent=4)
        if answers:
            out.say(Styled(spaced(answers, Text("  or  ")), "cyan"), indent=6)
