"""The tiles that a game is played with, and the melds that it knows."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from ..errors import TilesightError
from ..text import Text, listed
from .hand import MOST_TILES, Hand
from .tile import COPIES, FACES, FIVES, FLOWERS, JOKER, JOKER_AS, Tile, count_faces

_JOKERS = frozenset((JOKER, *JOKER_AS))
_FLOWERS = Text("flowers")


@dataclass(frozen=True)
class Deck:
    """Four of each of `faces`, with so many flowers and jokers.

    `flower_copies` is how often one flower may repeat. `chows` says whether a chow can be claimed.
    With `red_fives`, one five of each suit is red and that counts. With `indicators`, a few tiles are turned up apart
    from every hand.
    """

    faces: tuple[Tile, ...] = FACES
    flowers: int = 0
    jokers: int = 0
    flower_copies: int = 1
    chows: bool = True
    kongs: bool = True
    eggs: bool = False
    red_fives: bool = False
    indicators: bool = False

    @cached_property
    def copies(self) -> dict[Tile, int]:
        """The most of each tile that one table can show. A tile that is not in the game is left out."""
        flowers = dict.fromkeys(FLOWERS if self.flowers else (), self.flower_copies)
        return dict.fromkeys(self.faces, COPIES) | flowers | ({JOKER: self.jokers} if self.jokers else {})

    @cached_property
    def _faces(self) -> frozenset[Tile]:
        return frozenset(self.faces)

    def limits(self, hand: Hand) -> bytes:
        """The most of each face that this hand could ever hold outside its melds. A joker may be a fifth copy."""
        if self.jokers:
            return bytes(MOST_TILES if face in self._faces else 0 for face in FACES)
        melded = count_faces(tile for meld in hand.melds for tile in meld.tiles)
        return bytes(COPIES - melded[face] if face in self._faces else 0 for face in FACES)

    def strangers(self, hand: Hand) -> list[Tile]:
        """The hand's suit and honour tiles that this game does not use."""
        if self._faces.issuperset(hand.tiles):
            return []
        return [face for face in FACES if hand.all_counts[face] and face not in self._faces]

    def written(self, hand: Hand, doubts: bool = False) -> str:
        """The hand's notation, with its red fives where they count."""
        return hand.notation(doubts, self.red_fives)

    def check_tiles(self, hand: Hand, game: Text) -> None:
        """Refuse more flowers, jokers or fives of one colour than the game has."""
        if self.red_fives and (hand.red_fives or COPIES in hand.all_counts):
            check_fives(hand.tiles, hand.red_fives, FIVES)
        if not _JOKERS.isdisjoint(hand.tiles):
            _check_count("jokers", Text("jokers"), sum(tile.is_joker for tile in hand.tiles), self.jokers, game)
        if flowers := hand.flowers:
            _check_count("flowers", _FLOWERS, len(flowers), self.flowers, game)
            if len(set(flowers)) < len(flowers) and max(map(flowers.count, flowers)) > self.flower_copies:
                repeated = sorted({tile for tile in flowers if flowers.count(tile) > self.flower_copies})
                message = Text("The hand repeats {tiles} more often than {game} has it; check the flowers and seasons.")
                raise TilesightError("too_many_copies", message.format(tiles=listed(repeated), game=game))

    def check_melds(self, hand: Hand, game: Text) -> None:
        """Refuse a kong or an egg where there are none."""
        for meld in hand.melds:
            if meld.egg and not self.eggs:
                message = Text(
                    "{meld} is an egg, and {game} has none with these options; check the tiles and the rules."
                )
                raise TilesightError("no_eggs", message.format(meld=meld, game=game))
            if not self.kongs and meld.kind == "kong":
                message = Text(
                    "{meld} is a kong, and {game} has none with these options; check the tiles and the rules."
                )
                raise TilesightError("no_kongs", message.format(meld=meld, game=game))


def check_fives(tiles: Sequence[Tile], red_fives: Sequence[Tile], fives: Iterable[Tile]) -> None:
    """Each of these `fives` has one red copy and three plain ones."""
    for five in fives:
        if (red := red_fives.count(five)) > 1:
            message = Text("There is only one red {tile} in the set, and {count} were given; check those fives.")
        elif tiles.count(five) - red >= COPIES:
            message = Text("One of the four {tile} is red; write it as {code}, or play without red fives.")
        else:
            continue
        raise TilesightError("too_many_copies", message.format(tile=five, count=red, code=f"0{five.suit}"))


def _check_count(id: str, what: Text, held: int, most: int, game: Text) -> None:
    if held <= most:
        return
    if most:
        message = Text("The hand has {held} {what} but {game} has only {most}; check those tiles.")
    else:
        message = Text(
            "The hand has {what} but {game} has none with these options; take them out, or choose a game or an option "
            "that has them."
        )
    raise TilesightError(f"too_many_{id}", message.format(held=held, what=what, most=most, game=game))
