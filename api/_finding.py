"""From what a user gave, a photo or typed tiles with any corrections, to the hand to be judged."""

import os
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Self, TypeAlias

from ._rules import find_rules
from .engine.errors import TilesightError
from .engine.scoring.ruleset import RuleSet
from .engine.text import Text
from .engine.tiles.hand import Hand, Meld
from .engine.tiles.notation import LooseTiles, is_written_in_tiles, parse_melds, parse_tile
from .engine.tiles.tile import COPIES, Tile
from .vision.reading import Reading
from .vision.seen import BACK

if TYPE_CHECKING:
    from .vision.pictures.loading import Picture, PictureSource
    from .vision.taught_set import TaughtSet

Source: TypeAlias = "Hand | Reading | Picture | PictureSource"

_LOOKS_LIKE_A_PATH = re.compile(r"[/\\]|\.[A-Za-z]\w{1,4}$")
_NO_TILE = ("none", "remove", "无", "無")
_RED_FIVES = ("0m", "0p", "0s")


@dataclass(frozen=True)
class Corrections:
    """What a user says about the tiles. `fix` is by the number that people see, from 1; None removes that tile."""

    fix: Mapping[int, str | None] = field(default_factory=dict)
    add: tuple[Tile, ...] = ()
    melds: tuple[Meld, ...] | None = None
    win_tile: Tile | None = None
    red_added: tuple[Tile, ...] = ()
    red_winning: bool = False

    @classmethod
    def parse(
        cls,
        fix: Mapping[int, str | None] | None = None,
        add: Iterable[str] = (),
        melds: str | None = None,
        win_tile: str | None = None,
    ) -> Self:
        added = [LooseTiles.parse(typed) for typed in add]
        return cls(
            {number: _tile_name(typed) for number, typed in (fix or {}).items()},
            tuple(tile for each in added for tile in each.tiles),
            None if melds is None else parse_melds(melds),
            None if win_tile is None else parse_tile(str(win_tile)),
            tuple(five for each in added for five in each.red_fives),
            win_tile is not None and bool(LooseTiles.parse(str(win_tile)).red_fives),
        )

    def completing(self, hand: Hand, rules: RuleSet) -> Self:
        """With the winning tile added, if the hand is one short in a game where that tile may stay in the pool."""
        is_short = hand.winning is None and hand.size + len(self.add) == rules.hand_size - 1
        if not (self.win_tile and is_short and rules.winning_discard_stays):
            return self
        return replace(self, add=(*self.add, self.win_tile))

    def applied_to(self, hand: Hand) -> Hand:
        if self.add:
            hand = replace(hand, standing=hand.standing + self.add, red_fives=hand.red_fives + self.red_added)
        if self.melds is not None:
            hand = hand.with_melds(self.melds)
        if self.win_tile is None:
            return hand
        hand = hand.with_winning(self.win_tile)
        if self.red_winning:
            unsaid = () if self.win_tile in hand.red_fives else (self.win_tile,)
            return replace(hand, red_fives=hand.red_fives + unsaid, red_winning=True)
        return hand


def _tile_name(typed: str | None) -> str | None:
    name = str(typed).strip().lower()
    if name in _NO_TILE:
        return None
    return name if name in (BACK, *_RED_FIVES) else str(parse_tile(name))


@dataclass(frozen=True)
class Found:
    """A hand with its corrections made. For a photo, `reading` is corrected too, and `as_seen` is not."""

    hand: Hand
    source: str | None = None
    corrections: Corrections = field(default_factory=Corrections)
    reading: Reading | None = None
    as_seen: Reading | None = None

    def named(self, source: str) -> Self:
        return replace(self, source=source)


def is_picture(source: object) -> bool:
    """Text is a picture if a file has that name, or if it is written like a file's name and not like tiles."""
    if not isinstance(source, str):
        return not isinstance(source, Hand)
    if os.path.lexists(source):
        return True
    if not _LOOKS_LIKE_A_PATH.search(source):
        return False
    return not is_written_in_tiles(source)


def rules_if_any(name: str | os.PathLike[str] | None, options: Mapping[str, object] | None) -> RuleSet | None:
    """For reading alone, where the game may be left out."""
    if name is None and options:
        message = Text("Options belong to a game; name the game too.")
        raise TilesightError("wrong_value", message)
    return None if name is None else find_rules(name, options)


def see(source: "Picture | PictureSource", rules: RuleSet | None = None, taught: "TaughtSet | None" = None) -> Reading:
    """Read a picture. The models are loaded here, so that typed hands never wait for them."""
    from .vision.reader import read_picture

    if rules is None:
        return read_picture(source, taught=taught)
    return read_picture(source, rules.deck, taught, hand_size=rules.hand_size)


def fixed(reading: Reading, fix: Mapping[int, str | None], rules: RuleSet | None = None) -> Reading:
    """The reading laid out for these rules, with tiles renamed or removed. The others keep their numbers."""
    if not fix and (rules is None or reading.deck == rules.deck):
        return reading
    from .vision.reader import fix_tiles

    indices = {number: index for index, number in enumerate(reading.numbers)}
    if unknown := [number for number in fix if number not in indices]:
        message = Text("The photo has no tile {number}; use the numbers on the annotated photo.")
        raise TilesightError("no_such_tile", message.format(number=repr(unknown[0])))
    by_index = {indices[number]: name for number, name in fix.items()}
    mended = fix_tiles(reading, by_index, rules.deck, rules.hand_size) if rules else fix_tiles(reading, by_index)
    return mended.numbered([number for number in reading.numbers if number not in fix or fix[number]])


def find_hand(
    source: Source, rules: RuleSet, corrections: Corrections | None = None, taught: "TaughtSet | None" = None
) -> Found:
    """The hand in a picture, a reading or the notation. Text may name a file, so a server passes a Hand instead."""
    corrections = corrections or Corrections()
    name = os.fspath(source) if isinstance(source, str | os.PathLike) else None
    if isinstance(source, str) and not is_picture(source):
        source = Hand.parse(source)
    if isinstance(source, Hand):
        if corrections.fix:
            message = Text("Only a photo has numbered tiles to fix; type this hand with the right tiles instead.")
            raise TilesightError("no_such_tile", message)
        corrections = corrections.completing(source, rules)
        return Found(corrections.applied_to(source), name, corrections)
    as_seen = source if isinstance(source, Reading) else see(source, rules, taught)
    reading = fixed(as_seen, corrections.fix, rules)
    corrections = corrections.completing(reading.require_hand(), rules)
    with saying_what_was_read(reading, reading.require_hand()):
        return Found(corrections.applied_to(_restacked(reading, corrections)), name, corrections, reading, as_seen)


@contextmanager
def saying_what_was_read(reading: Reading | None, hand: Hand) -> Iterator[None]:
    """A complaint about the tiles of a photo makes sense only beside what they were read as."""
    try:
        yield
    except TilesightError as error:
        if reading is None:
            raise
        message = Text("{problem} The photo was read as {hand}.")
        text = message.format(problem=error.text, hand=hand)
        if why := [doubt.text for doubt in reading.hand_doubts if doubt.id != "tile_count"]:
            text = Text("{text} {why}").format(text=text, why=why[-1])  # the photo's own flaws come last
        raise TilesightError(error.id, text) from None


def _restacked(reading: Reading, said: Corrections) -> Hand:
    """The hand with its stacked kongs as the user gives them, since a photo cannot show the tile underneath."""
    hand = reading.require_hand()
    if said.melds is None:
        return hand
    kongs = {meld.tiles[0] for meld in said.melds if meld.kind == "kong"}
    laid = [[reading.tiles[index].tile for index in group.tiles] for group in reading.groups if group.kind == "meld"]
    stacked = [kong for kong in hand.kongs if [str(tile) for tile in kong.tiles[1:]] in laid]
    denied = [kong for kong in stacked if kong.tiles[0] not in kongs]
    melds = tuple(Meld(meld.tiles[1:]) if meld in denied else meld for meld in hand.melds)
    underneath = tuple(face for face in kongs if (hand.tiles + said.add).count(face) == COPIES - 1)
    return replace(hand, standing=hand.standing + underneath, melds=melds)
